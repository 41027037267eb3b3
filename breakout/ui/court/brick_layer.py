"""The bricks' sprites, which stay as they are until an event says otherwise."""

from collections.abc import Iterable

import arcade

from breakout.art.bricks import brick_image
from breakout.game.court import CELL_HEIGHT
from breakout.game.events import Event
from breakout.game.field import Field
from breakout.game.pieces import Brick
from breakout.ui.sprites import texture


class BrickLayer:
    """A field holds only the bricks in view, so a tower costs no more to draw than any level."""

    def __init__(self) -> None:
        self._list: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._sprites: dict[int, arcade.BasicSprite] = {}
        self._shown: tuple[Field, int, int] | None = None
        self._changed: set[int] = set()
        self._row_pixels = 1

    def note(self, events: Iterable[Event]) -> None:
        self._changed.update(event.brick_id for event in events if event.brick_id is not None)

    def sync(self, field: Field, row_pixels: int) -> None:
        if self._shown != (field, field.unseen_rows, row_pixels):
            self._shown, self._row_pixels = (field, field.unseen_rows, row_pixels), row_pixels
            self._changed = {*self._sprites, *field.bricks}
        for brick_id in self._changed:
            brick = field.bricks.get(brick_id)
            if brick is not None and brick.visible:
                self._show(brick)
            elif brick_id in self._sprites:
                self._list.remove(self._sprites.pop(brick_id))
        self._changed.clear()

    def place(self, brick_id: int, x: float, y: float) -> None:
        if sprite := self._sprites.get(brick_id):
            scale, height = self._row_pixels / CELL_HEIGHT, self._row_pixels
            # Its edges lie on whole pixels, which keeps the picture sharp.
            sprite.position = round(x * scale), round(y * scale - height / 2) + height / 2

    def draw(self, opacity: float) -> None:
        self._list.alpha_normalized = opacity
        self._list.draw(pixelated=True)

    def _show(self, brick: Brick) -> None:
        image = texture(brick_image, brick.spec, self._row_pixels, brick.hits)
        if brick.id in self._sprites:
            self._sprites[brick.id].texture = image
        else:
            self._sprites[brick.id] = arcade.BasicSprite(image)
            self._list.append(self._sprites[brick.id])
        self.place(brick.id, brick.x, brick.y)

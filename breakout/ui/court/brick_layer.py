"""The bricks' sprites, which stay as they are until an event says otherwise."""

from collections.abc import Iterable

import arcade

from breakout.art.bricks import brick_image
from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.model.pieces import Brick
from breakout.game.units import CELL_HEIGHT
from breakout.ui.sprites import texture


class BrickLayer:
    """It holds only the bricks in view, so a tower costs no more to draw than any level."""

    def __init__(self) -> None:
        self._list: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._sprites: dict[int, arcade.BasicSprite] = {}
        self._shown: tuple[float, int] | None = None
        self._changed: set[int] = set()
        self._row_pixels = 1

    def note(self, events: Iterable[Event]) -> None:
        self._changed.update(event.brick_id for event in events if event.brick_id is not None)

    def forget(self) -> None:
        """The game has jumped, so any brick may have changed."""
        self._shown = None

    def sync(self, game: Game, row_pixels: int) -> None:
        # A tower's next row comes into view, with no event, as the ceiling passes into it.
        shown = -game.court.top // CELL_HEIGHT, row_pixels
        if self._shown != shown:
            self._shown, self._row_pixels = shown, row_pixels
            self._changed = {*self._sprites, *(brick.id for brick in game.bricks_in_view)}
        for brick_id in self._changed:
            brick = game.brick(brick_id)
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

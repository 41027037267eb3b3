"""The cells in view as one texture. Thousands of small sprites would not scroll smoothly."""

from functools import lru_cache

import arcade
from PIL import Image, ImageDraw

from breakout.art.bricks import brick_image
from breakout.art.palette import BACKGROUND, COURT, EDGE, INK, WHITE, alpha, mix
from breakout.art.pen import Pen
from breakout.art.powerups import power_up_image
from breakout.editing.gesture import drawable_rows, plan_row
from breakout.editing.plan import Plan, Row
from breakout.formats.legend import EMPTY, Entry
from breakout.game.level import DIRECTIONS
from breakout.ui.editor.viewport import Viewport
from breakout.ui.sprites import to_texture

OPEN_SPACE = mix(BACKGROUND, COURT, 0.55)


class BoardPicture:
    def __init__(self) -> None:
        self._texture: arcade.Texture | None = None
        self._shape: tuple[int, int, int] | None = None
        self._rows: list[Row | bool] = []
        """What the picture shows. Outside the layout, whether a brick can be drawn there."""

    def texture(self, plan: Plan, view: Viewport) -> arcade.Texture:
        height = view.row_pixels
        size = 2 * height * view.columns, height * view.rows
        if self._texture is None or self._texture.size != size:
            self._texture, self._shape = to_texture(Image.new("RGBA", size)), None
        rows = [_shown_in(plan, row) for row in range(view.top, view.top + view.rows)]
        shape = height, view.left, view.columns
        old = self._rows if shape == self._shape else []
        if len(old) == len(rows) and all(a is b for a, b in zip(old, rows, strict=True)):
            return self._texture

        picture = self._texture.image
        before, was_at = picture.copy(), {id(row): index for index, row in enumerate(old)}
        images: dict[int, Image.Image] = {}  # By identity, since hashing a brick is slow.
        for index, row in enumerate(rows):
            if id(row) in was_at:
                top = was_at[id(row)] * height
                picture.paste(before.crop((0, top, size[0], top + height)), (0, index * height))
                continue
            for column in range(view.columns):
                cell = row if isinstance(row, bool) else row[view.left + column]
                if id(cell) not in images:
                    images[id(cell)] = _cell_image(cell, height)
                picture.paste(images[id(cell)], (2 * height * column, index * height))
        self._rows, self._shape = rows, shape
        atlas = arcade.get_window().ctx.default_atlas
        if atlas.has_texture(self._texture):
            atlas.update_texture_image(self._texture)
        return self._texture


def _shown_in(plan: Plan, court_row: int) -> Row | bool:
    row = plan_row(plan, court_row)
    return court_row < drawable_rows(plan) if row is None else plan.rows[row]


@lru_cache(maxsize=1024)
def _cell_image(cell: Entry | bool, height: int) -> Image.Image:
    image = Image.new("RGB", (2 * height, height), OPEN_SPACE if isinstance(cell, bool) else COURT)
    draw = ImageDraw.Draw(image, "RGBA")
    if cell is True or cell == EMPTY:
        line = alpha(EDGE, (0.16 if cell is True else 0.42) * min(height / 12, 1))
        draw.line([(0, height - 1), (2 * height - 1, height - 1), (2 * height - 1, 0)], line)
    if isinstance(cell, Entry):
        if cell.brick:
            brick = brick_image(cell.brick, height)
            image.paste(brick, mask=brick)
        if cell.brick and cell.brick.moves:
            arrow = _start_arrow(cell.brick.moves, height)
            image.paste(arrow, mask=arrow)
        if cell.drop:
            # It sits to the right, where it leaves most of the brick's own mark in sight.
            badge = power_up_image(cell.drop, max(round(height * 0.66), 2))
            x, y = 2 * height - badge.width - height // 10, (height - badge.height) // 2
            for across, down in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                image.paste(INK, (x + across, y + down), badge)
            image.paste(badge, (x, y), badge)
    return image.convert("RGBA")


def _start_arrow(moves: str, height: int) -> Image.Image:
    """The game's picture of a mover shows its axis, but not which way it sets off."""
    across, up = DIRECTIONS[moves]
    x, y = (21 * across, -0.5) if across else (-21, -3 * up)

    def triangle(size: float) -> list[tuple[float, float]]:
        corners = ((1.15, 0), (-0.7, 1.05), (-0.7, -1.05))
        return [
            (x + size * (a * across + b * up), y - size * (a * up + b * across)) for a, b in corners
        ]

    pen = Pen((2 * height, height), 30, INK, INK)
    pen.cut_polygon(triangle(8.5))
    pen.ink = WHITE
    pen.polygon(*triangle(5.6))
    return pen.finish()

"""The cells in view as one texture. Thousands of small sprites would not scroll smoothly."""

from functools import lru_cache

import arcade
from PIL import Image, ImageDraw

from breakout.art.bosses import Parts, parts_around
from breakout.art.bricks import brick_image
from breakout.art.palette import BACKGROUND, COURT, EDGE, INK, WHITE, alpha, mix
from breakout.art.pen import Pen
from breakout.art.powerups import power_up_image
from breakout.art.theme import Theme
from breakout.editing.design import Design, Row
from breakout.editing.gesture import design_row, drawable_rows
from breakout.formats.legend import EMPTY, Entry
from breakout.game.kinds import KINDS
from breakout.game.level import DIRECTIONS, Level
from breakout.ui.editor.viewport import Viewport
from breakout.ui.textures import to_texture

OPEN_SPACE = mix(BACKGROUND, COURT, 0.55)


class BoardPicture:
    def __init__(self) -> None:
        self._texture: arcade.Texture | None = None
        self._shape: tuple[int, int, int, Theme] | None = None
        self._rows: list[Row | bool] = []
        """What the picture shows, and a row more at each end, since a boss's parts join up.

        Outside the layout, whether a brick can be drawn there.
        """

    def texture(self, design: Design, view: Viewport, theme: Theme) -> arcade.Texture:
        height = view.row_pixels
        size = 2 * height * view.columns, height * view.rows
        if self._texture is None or self._texture.size != size:
            self._texture, self._shape = to_texture(Image.new("RGBA", size)), None
        rows = [_shown_in(design, row) for row in range(view.top - 1, view.top + view.rows + 1)]
        shape = height, view.left, view.columns, theme
        old = self._rows if shape == self._shape else []
        if len(old) == len(rows) and all(a is b for a, b in zip(old, rows, strict=True)):
            return self._texture

        picture = self._texture.image
        before = picture.copy()
        was_at = {tuple(map(id, old[at : at + 3])): at for at in range(len(old) - 2)}
        images: dict[object, Image.Image] = {}  # By identity, since hashing a brick is slow.
        for index, row in enumerate(rows[1:-1]):
            near = rows[index : index + 3]
            if (found := was_at.get(tuple(map(id, near)))) is not None:
                strip = before.crop((0, found * height, size[0], (found + 1) * height))
                picture.paste(strip, (0, index * height))
                continue
            for at, column in enumerate(range(view.left, view.left + view.columns)):
                cell = row if isinstance(row, bool) else row[column]
                around = _parts_around(near, column) if _is_of_boss(cell) else frozenset()
                if (id(cell), around) not in images:
                    images[id(cell), around] = _cell_image(cell, height, theme, around)
                picture.paste(images[id(cell), around], (2 * height * at, index * height))
        self._rows, self._shape = rows, shape
        atlas = arcade.get_window().ctx.default_atlas
        if atlas.has_texture(self._texture):
            atlas.update_texture_image(self._texture)
        return self._texture


def _shown_in(design: Design, court_row: int) -> Row | bool:
    row = design_row(design, court_row)
    return court_row < drawable_rows(design) if row is None else design.rows[row]


def _is_of_boss(cell: Entry | bool) -> bool:
    return isinstance(cell, Entry) and bool(cell.brick and KINDS[cell.brick.kind].of_boss)


def _parts_around(three_rows: list[Row | bool], column: int) -> Parts:
    start = max(column - 1, 0)
    rows = [
        (EMPTY,) * 3 if isinstance(row, bool) else row[start : column + 2] for row in three_rows
    ]
    cells = tuple((*(entry.brick for entry in row), None, None)[:3] for row in rows)
    return parts_around(Level(cells), 1, column - start)


@lru_cache(maxsize=1024)
def _cell_image(cell: Entry | bool, height: int, theme: Theme, around: Parts) -> Image.Image:
    image = Image.new("RGB", (2 * height, height), OPEN_SPACE if isinstance(cell, bool) else COURT)
    draw = ImageDraw.Draw(image, "RGBA")
    if cell is True or cell == EMPTY:
        line = alpha(EDGE, (0.16 if cell is True else 0.42) * min(height / 12, 1))
        draw.line([(0, height - 1), (2 * height - 1, height - 1), (2 * height - 1, 0)], line)
    if isinstance(cell, Entry):
        if cell.brick:
            brick = brick_image(cell.brick, height, theme=theme, around=around)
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

"""A whole level as one picture."""

from PIL import Image

from breakout.art.bosses import parts_around
from breakout.art.bricks import brick_image
from breakout.art.palette import COURT
from breakout.art.pieces import paddle_image
from breakout.art.theme import BARE, Theme
from breakout.game.level import Level

_MOST_PIXELS = 30_000_000


def render_level(level: Level, cell_width: int = 60) -> Image.Image:
    """The layout with a margin of one row's height. A huge level gets smaller cells."""
    height = max(cell_width // 2, 1)
    while (level.columns + 1) * (level.rows + 2) * 2 * height * height > _MOST_PIXELS:
        height -= 1
    image = Image.new("RGB", (2 * height * (level.columns + 1), height * (level.rows + 2)))
    image.paste(COURT, (0, 0, *image.size))
    _paste_rows(image, level, range(level.rows), height, (height, height), BARE)
    return image


def thumbnail(level: Level, size: tuple[int, int], theme: Theme = BARE) -> Image.Image:
    """As much of the layout as fits. Of a tower that is the foot."""
    shown = min(level.rows, 30)
    height = max(min(size[0] // (2 * max(level.columns, 10)), size[1] // shown), 1)
    image = Image.new("RGB", size, theme.palette.court)
    corner = ((size[0] - 2 * height * level.columns) // 2, (size[1] - height * shown) // 2)
    _paste_rows(image, level, range(level.rows - shown, level.rows), height, corner, theme)
    return image.convert("RGBA")


def _paste_rows(
    image: Image.Image,
    level: Level,
    rows: range,
    height: int,
    corner: tuple[int, int],
    theme: Theme,
) -> None:
    for row in rows:
        y = corner[1] + (row - rows.start) * height
        for column, spec in enumerate(level.cells[row]):
            if spec is not None:
                around = parts_around(level, row, column)
                brick = brick_image(spec, height, theme=theme, around=around)
                image.paste(brick, (corner[0] + 2 * height * column, y), brick)
        if row == level.rows - 1 and level.paddle_column is not None:
            paddle = paddle_image(2 * height, max(2 * height // 3, 1), theme.palette.accent, theme)
            x = corner[0] + 2 * height * level.paddle_column
            image.paste(paddle, (x, y + height // 6), paddle)

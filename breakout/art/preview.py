"""A whole level as one picture."""

from PIL import Image, ImageFilter

from breakout.art.bosses import parts_around
from breakout.art.bricks import brick_image
from breakout.art.palette import BLACK, COURT, alpha
from breakout.art.pane import pane_tint, tinted
from breakout.art.pieces import paddle_image
from breakout.art.scenery import scenery_image
from breakout.art.theme import BARE, Theme
from breakout.game.level import TOWER_ROWS, Level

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


def postcard(level: Level, size: tuple[int, int], theme: Theme, *, bright: bool) -> Image.Image:
    """The bricks before their world's scenery, which is dark, as in a court, unless `bright`."""
    scenery = scenery_image(theme, size)
    picture = (scenery if bright else tinted(scenery, pane_tint(theme))).convert("RGBA")
    bricks = _bricks_within(level, (size[0] * 9 // 10, size[1] * 9 // 10), theme)
    left, top = (size[0] - bricks.width) // 2, (size[1] - bricks.height) // 3
    shadow = Image.new("L", size)
    shadow.paste(bricks.getchannel("A"), (left, top + size[1] // 60))
    picture.paste(alpha(BLACK, 1), mask=shadow.filter(ImageFilter.GaussianBlur(size[1] / 50)))
    picture.alpha_composite(bricks, (left, top))
    return picture


def _bricks_within(level: Level, size: tuple[int, int], theme: Theme) -> Image.Image:
    """On a clear ground, as large as fits. Of a tower they are the foot."""
    shown = min(level.rows, TOWER_ROWS)
    height = min(max(2 * size[1] // shown, 4), max(2 * size[0] // level.columns, 4), 60)
    image = Image.new("RGBA", (2 * height * level.columns, height * shown))
    _paste_rows(image, level, range(level.rows - shown, level.rows), height, (0, 0), theme)
    image = image.crop(image.getbbox())
    widest = max(size[0] * min(level.columns, 10) // 10, 1)
    image.thumbnail((widest, max(size[1], 1)), Image.Resampling.LANCZOS)
    return image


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

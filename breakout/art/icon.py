"""The game's icon: a ball on its way from the paddle to a wall of bricks."""

from PIL import Image

from breakout.art.palette import ACCENT, COURT, RAISED, WHITE, rgb
from breakout.art.pen import Pen
from breakout.game.kinds import COLORS

_WALL = {"red": (-1, 0, 1), "yellow": (-1, 0, 1), "green": (-1, 0)}
"""Each row's colour, from the top, and the columns that have a brick."""


def icon_image(pixels: int) -> Image.Image:
    pen = Pen((pixels, pixels), 64, RAISED, COURT)
    pen.cut_box(31, 31, 12)
    for row, (color, columns) in enumerate(_WALL.items()):
        pen.ink = rgb(COLORS[color])
        for column in columns:
            x, y = 17 * column, 9 * row - 20
            pen.box(x - 7.5, y - 3.5, x + 7.5, y + 3.5, radius=2)
    pen.ink = WHITE
    pen.circle(12, 8, 5)
    pen.ink = ACCENT
    pen.box(-18, 19, 10, 25, radius=3)
    return pen.finish()

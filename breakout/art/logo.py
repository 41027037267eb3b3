"""The game's name, cut out of a wall of bricks."""

from PIL import Image, ImageDraw

from breakout.art.bricks import brick_image
from breakout.art.fonts import font
from breakout.art.palette import BLACK, INK, mix, rgb
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec

_COURSES = ("red", "orange", "yellow", "green", "cyan")
_OVERSAMPLE = 2


def logo_image(width: int) -> Image.Image:
    size = width * _OVERSAMPLE // 5
    typeface, weight = font(size, "bold"), size // 36
    left, top, right, bottom = map(int, typeface.getbbox("BREAKOUT", stroke_width=weight))
    letters = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(letters).text((-left, -top), "BREAKOUT", 255, typeface, stroke_width=weight)

    course = -(-letters.height // len(_COURSES))
    wall = Image.new("RGB", letters.size)
    for row, name in enumerate(_COURSES):
        brick = brick_image(brick_spec(color=COLORS[name]), course)
        wall.paste(mix(rgb(COLORS[name]), BLACK, 0.5), (0, row * course, wall.width, wall.height))
        for x in range(-course * (row % 2), wall.width, brick.width):
            wall.paste(brick, (x, row * course), brick)

    # A dark edge, thicker below, lets it stand on any sky.
    edge = size // 22
    logo = Image.new("RGBA", (wall.width + 2 * edge, wall.height + 3 * edge), (*INK, 0))
    for drop in (1, 2):
        corner = edge - left, drop * edge - top
        ImageDraw.Draw(logo).text(corner, "BREAKOUT", INK, typeface, stroke_width=weight + edge)
    logo.paste(wall, (edge, edge), letters)
    return logo.resize((width, round(width / 4.6)), Image.Resampling.LANCZOS)

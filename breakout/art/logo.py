"""The game's name, cut out of a wall of bricks."""

from PIL import Image, ImageDraw

from breakout.art.bricks import brick_image
from breakout.art.palette import BLACK, mix, rgb
from breakout.art.text import font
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
    wall.putalpha(letters)
    return wall.resize((width, width // 5), Image.Resampling.LANCZOS)

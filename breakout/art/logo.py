"""The game's name, built of bricks."""

from PIL import Image, ImageFilter

from breakout.art.bricks import brick_image
from breakout.art.palette import BACKGROUND
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec

_LETTERS = (
    "###. ###. #### .##. #..# .##. #..# #####",
    "#..# #..# #... #..# #.#. #..# #..# ..#..",
    "###. ###. ###. #### ##.. #..# #..# ..#..",
    "#..# #.#. #... #..# #.#. #..# #..# ..#..",
    "###. #..# #### #..# #..# .##. .##. ..#..",
)
_ROW_COLORS = ("red", "orange", "yellow", "green", "cyan")


def logo_image(cell: int) -> Image.Image:
    """With a soft dark halo, so that it reads over a busy court."""
    margin = 2 * cell
    size = (len(_LETTERS[0]) * cell + 2 * margin, len(_LETTERS) * cell + 2 * margin)
    letters = Image.new("RGBA", size)
    for row, (line, color) in enumerate(zip(_LETTERS, _ROW_COLORS, strict=True)):
        brick = brick_image(brick_spec(color=COLORS[color]), 2 * cell)
        square = brick.resize((cell, cell), Image.Resampling.LANCZOS)
        for column, mark in enumerate(line):
            if mark == "#":
                letters.paste(square, (margin + column * cell, margin + row * cell))
    halo = letters.getchannel("A").filter(ImageFilter.GaussianBlur(cell * 0.7))
    image = Image.new("RGBA", size, BACKGROUND)
    image.putalpha(halo.point(lambda value: min(4 * value, 240)))
    image.alpha_composite(letters)
    return image

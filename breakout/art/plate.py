"""The court in its scene: a pane that calms what lies behind it, in a frame."""

from math import tanh

from PIL import Image, ImageFilter

from breakout.art.frame import FRAME_UNITS, rail_image, stud_image
from breakout.art.palette import BLACK, Rgb, mix
from breakout.art.theme import Theme

__all__ = ["FRAME_UNITS", "Rectangle", "calmed", "paste_court", "veiled", "with_court"]

Rectangle = tuple[int, int, int, int]
"""Left, top, width and height, in pixels."""

_SHADOW_UNITS = 18
_LIGHTEST_UNDER_TEXT = 58


def with_court(scene: Image.Image, theme: Theme, court: Rectangle, scale: float) -> Image.Image:
    """A copy of the scene with a court on it. `scale` is the pixels in one of the court's units."""
    picture = scene.copy()
    paste_court(picture, calmed(scene, theme), theme, court, scale)
    return picture


def calmed(scene: Image.Image, theme: Theme) -> Image.Image:
    """The scene as it shows through a court: softer, and far darker than the ball."""
    soft = scene.filter(ImageFilter.BoxBlur(min(scene.size) / 900))
    return soft.point(_squeeze(theme.palette.court, theme.palette.court_light))


def veiled(picture: Image.Image, theme: Theme) -> Image.Image:
    """Dark enough all over for the faintest text of a menu."""
    light = theme.palette.court_light
    grey = 0.25 * light[0] + 0.65 * light[1] + 0.1 * light[2]
    darken = max(1 - _LIGHTEST_UNDER_TEXT / max(grey, 0.62 * max(light), 1), 0)
    return picture.point(_squeeze(mix(theme.palette.court, BLACK, 0.4), mix(light, BLACK, darken)))


def _squeeze(darkest: Rgb, lightest: Rgb) -> list[int]:
    """A table for `Image.point` that keeps the shadows' contrast, and flattens the lights."""
    return [
        round(low + (high - low) * tanh(value / (1.25 * abs(high - low) + 50)))
        for low, high in zip(darkest, lightest, strict=True)
        for value in range(256)
    ]


def paste_court(
    picture: Image.Image, calm: Image.Image, theme: Theme, court: Rectangle, scale: float
) -> None:
    """`calm` is the calmed scene, of the picture's size."""
    left, top, width, height = court
    right, thick = left + width, max(round(FRAME_UNITS * scale), 2)
    picture.paste(calm.crop((left, top, right, top + height)), (left, top))

    depth = max(round(_SHADOW_UNITS * scale), 1)
    fade = Image.frombytes(
        "L", (1, depth), bytes(round(130 * (1 - n / depth) ** 2) for n in range(depth))
    )
    turn = Image.Transpose
    picture.paste(BLACK, (left, top), fade.resize((width, depth)))
    side = fade.resize((height, depth)).transpose(turn.TRANSPOSE)
    picture.paste(BLACK, (left, top), side)
    picture.paste(BLACK, (right - depth, top), side.transpose(turn.FLIP_LEFT_RIGHT))

    post = rail_image(theme.frame, height, thick).transpose(turn.TRANSPOSE)
    stud = stud_image(theme.frame, thick)
    for piece, corner in (
        (rail_image(theme.frame, width, thick), (left, top - thick)),
        (post, (left - thick, top)),
        (post.transpose(turn.FLIP_LEFT_RIGHT), (right, top)),
        (stud, (left - thick, top - thick)),
        (stud.transpose(turn.FLIP_LEFT_RIGHT), (right, top - thick)),
    ):
        picture.paste(piece, corner, piece)

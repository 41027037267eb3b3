"""Pictures of the paddle and the ball."""

from collections.abc import Callable

from PIL import Image

from breakout.art.finishes import MATERIALS
from breakout.art.palette import BLACK, INK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen
from breakout.art.relief import deepened
from breakout.art.theme import BARE, PaddleStyle, Theme


def _cut_corners(pen: Pen, half: float, top: float, bottom: float) -> None:
    right = (half - top, -10), (half, top - 10), (half, 10 - bottom), (half - 1.6 * bottom, 10)
    pen.cut_polygon([*right, *((-x, y) for x, y in right[::-1])])


PADDLE_SHAPES: dict[str, Callable[[Pen, float], None]] = {
    "capsule": lambda pen, half: pen.cut_box(half, 10, 8),
    "block": lambda pen, half: _cut_corners(pen, half, 3, 3),
    "wing": lambda pen, half: _cut_corners(pen, half, 2.5, 11),
}
"""Each cuts the outline, given half the width. All keep the top edge, where the ball bounces."""


def paddle_image(width: int, height: int, trim: Rgb, theme: Theme = BARE) -> Image.Image:
    style = theme.paddle
    pen = Pen((width, height), 20, style.color, style.shadow)
    half = width / height * 10
    PADDLE_SHAPES[style.shape](pen, half)
    (_hull if theme.bricks.finish in MATERIALS else _bar)(pen, half, trim, style)
    return pen.finish()


def _hull(pen: Pen, half: float, trim: Rgb, style: PaddleStyle) -> None:
    """A rounded hull in the trim's colour, under a bright deck that sweeps down at both ends."""
    rich = deepened(trim, 1.5)
    for step in range(6):
        pen.ink = mix(mix(rich, WHITE, 0.25), mix(rich, INK, 0.4), step / 5)
        pen.box(-half, 2.6 * step - 4, half, 10)
    slot = 0.52 * half  # The charge gauge covers this, when there is one.
    pen.ink = mix(trim, WHITE, 0.6)
    pen.box(-slot - 3.5, -5, slot + 3.5, 6.2, 3)
    pen.ink = mix(rich, INK, 0.55)
    pen.box(-slot, -4, slot, 4, 1.5)
    pen.ink = trim
    pen.box(2 - slot, -1.2, slot - 2, 2, 1.5)
    knee = half - min(0.3 * half, 20)
    for ink, lower in (
        (alpha(INK, 0.7), 1.3),
        (style.shadow, 0),
        (mix(style.shadow, style.color, 0.6), -0.16),
        (style.color, -0.4),
    ):
        pen.ink = ink
        drop, depth = max(lower, 0), 1 + min(lower, 0)
        right = (knee - 5, 5.5), (knee, 8), (knee + 5, 18), (half + 1, 19)
        edge = [(x - drop, y * depth + drop - 10) for x, y in right]
        pen.polygon(*edge, (half + 1, -11), (-half - 1, -11), *((-x, y) for x, y in edge[::-1]))
    for ink, radius in ((mix(rich, INK, 0.6), 3.3), (rich, 2.3)):
        pen.ink = ink
        for way in (-1, 1):
            pen.circle(way * min((knee + half + 2) / 2, half - 5), -3, radius)


def _bar(pen: Pen, half: float, trim: Rgb, style: PaddleStyle) -> None:
    """It goes with bricks that have no relief."""
    cap = min(17, half / 2)
    for way in (-1, 1):
        inner, outer = (half - cap) * way, (half + 1) * way
        pen.ink = trim
        pen.box(min(inner, outer), -10, max(inner, outer), 10)
        pen.ink = alpha(INK, 0.75)
        pen.line((inner, -10), (inner, 10), width=1.6)
    pen.ink = alpha(BLACK, 0.22)
    pen.box(-half, 5, half, 10)
    pen.ink = alpha(WHITE, 0.55)
    pen.box(min(6 - half, 0), -8, max(half - 6, 0), -5.6, 1.2)
    pen.ink = mix(trim, INK, 0.7)
    pen.box(-half / 3 - 1.2, -3, half / 3 + 1.2, 2.6, 2.8)
    pen.ink = trim
    pen.box(-half / 3, -1.6, half / 3, 1.2, 1.4)


def ball_image(diameter: int, theme: Theme = BARE) -> Image.Image:
    """Nearly white, so that an effect can tint it."""
    style = theme.ball
    pen = Pen((diameter, diameter), 22, mix(style.shadow, WHITE, 0.65), style.shadow)
    pen.cut_box(11, 11, 11)
    for step in range(6):
        pen.ink = alpha(WHITE, 0.35)
        pen.circle(-0.5 * step, -0.7 * step - 0.4, 10 - 1.3 * step)
    if style.outline:
        pen.ink = style.outline
        pen.circle(0, 0, 11.6, line=1.7)
    return pen.finish()

"""The parts of a boss, which are drawn to run together into one body."""

from collections.abc import Callable

from breakout.art.palette import BLACK, INK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen
from breakout.art.theme import BrickStyle
from breakout.physics.shapes import Side

STEPS = {Side.LEFT: (-1, 0), Side.RIGHT: (1, 0), Side.TOP: (0, -1), Side.BOTTOM: (0, 1)}
"""The columns and rows to the neighbour on each side."""
_NEARLY_WHITE = 215


def body_part(height: int, color: Rgb, style: BrickStyle, joined: frozenset[Side]) -> Pen:
    """It is rounded and shaded only where the body ends. A joined side lies far off the picture."""
    dark = mix(color, style.shadow, 0.75)
    pen = Pen((2 * height, height), 30, dark, dark)
    left, right, top, bottom = (
        (30 * across + 15 * down) * (3 if side in joined else 1)
        for side, (across, down) in STEPS.items()
    )
    pen.cut_rounded(left, top, right, bottom, 15)
    for ink, inset, lower, higher in (
        (mix(color, style.shadow, 0.42), 1.2, 0, 0),
        (mix(color, style.shadow, 0.2), 2, 0, 3),
        (mix(color, style.light, 0.55), 1.6, -0.4, 9),
        (mix(color, style.light, 0.2), 3, 0.6, 8),
        (color, 3.4, 3, 4.5),
    ):
        pen.ink = ink
        pen.box(left + inset, top + inset + lower, right - inset, bottom - inset - higher, 12)
    return pen


def weak_spot(pen: Pen, hits: int, color: Rgb) -> None:
    """A white one is an eye. Any other is a core that glows in its socket."""
    if min(color) >= _NEARLY_WHITE:
        for ink, y, radius in ((INK, 0, 12), ((226, 64, 76), 1, 9), (INK, 0.5, 6.2)):
            pen.ink = ink
            pen.circle(0, y, radius)
        pen.ink = WHITE
        pen.circle(-4, -4, 3.2)
        return
    pen.ink = mix(color, INK, 0.85)
    pen.box(-22, -10.5, 22, 10.5, 10.5)
    for step in range(6):
        pen.ink = (
            mix(mix(color, INK, 0.4), color, step / 2)
            if step < 3
            else mix(color, WHITE, step / 5.5)
        )
        wide, high = 19.5 - 2.6 * step, 8.2 - 1.15 * step
        pen.box(-wide, -high, wide, high, high)


def scales(pen: Pen, hits: int, color: Rgb) -> None:
    for ink, lower in ((alpha(WHITE, 0.14), -1.6), (alpha(BLACK, 0.2), 0)):
        pen.ink = ink
        for y, first in ((-12, -30), (3, -20)):
            for x in range(first, 31, 20):
                pen.arc((x, y + lower), 10, (10, 170), 1.7)


def _fur(pen: Pen, hits: int, color: Rgb) -> None:
    for index, x in enumerate(range(-26, 29, 5)):
        y = index * 7 % 17 - 12
        pen.ink = alpha(BLACK, 0.11) if index % 3 else alpha(WHITE, 0.14)
        pen.polygon((x - 1.4, y), (x + 1.4, y), (x + 0.6, y + 6), (x - 1.6, y + 11))


def _plates(pen: Pen, hits: int, color: Rgb) -> None:
    for ink, shift in ((alpha(WHITE, 0.25), 1), (alpha(BLACK, 0.35), 0)):
        pen.ink = ink
        pen.line((shift - 8, -15), (shift - 8, shift), (shift + 8, shift), (shift + 8, 15), width=1)
        for x, y in ((-14, -5), (-14, 5), (14, -5), (14, 5)):
            pen.circle(x + shift / 2, y + shift / 2, 1.6)


HIDES: dict[str, Callable[[Pen, int, Rgb], None]] = {
    "scales": scales,
    "fur": _fur,
    "plates": _plates,
}
"""What a theme can cover a boss's armor with."""

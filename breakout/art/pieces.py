"""Pictures of the paddle and the ball."""

from PIL import Image

from breakout.art.palette import BLACK, INK, WHITE, Rgb, alpha, mix
from breakout.art.pen import Pen


def paddle_image(width: int, height: int, trim: Rgb) -> Image.Image:
    pen = Pen((width, height), 20, (250, 252, 255), (150, 164, 204))
    half = width / height * 10
    pen.cut_box(half, 10, 8)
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
    pen.box(6 - half, -8, half - 6, -5.6, 1.2)
    pen.ink = mix(trim, INK, 0.35)
    pen.box(-half / 4, -1.8, half / 4, 1.2, 1.5)
    return pen.finish()


def ball_image(diameter: int) -> Image.Image:
    """Nearly white, so that an effect can tint it."""
    pen = Pen((diameter, diameter), 22, (226, 232, 246), (176, 187, 218))
    pen.cut_box(11, 11, 11)
    for step in range(6):
        pen.ink = alpha(WHITE, 0.35)
        pen.circle(-0.5 * step, -0.7 * step - 0.4, 10 - 1.3 * step)
    return pen.finish()

"""The colours of everything but the bricks."""

Rgb = tuple[int, int, int]
Rgba = tuple[int, int, int, int]

WHITE: Rgb = (255, 255, 255)
BLACK: Rgb = (0, 0, 0)
BACKGROUND: Rgb = (9, 11, 23)
COURT: Rgb = (17, 21, 44)
PANEL: Rgb = (25, 31, 59)
RAISED: Rgb = (39, 48, 86)
EDGE: Rgb = (62, 75, 128)
TEXT: Rgb = (234, 238, 250)
MUTED: Rgb = (148, 158, 192)
INK: Rgb = (12, 18, 36)
ACCENT: Rgb = (92, 211, 255)
GOLD: Rgb = (255, 205, 96)
GOOD: Rgb = (116, 232, 170)
BAD: Rgb = (255, 107, 122)


def rgb(color: str) -> Rgb:
    """From `#rrggbb`."""
    return int(color[1:3], 16), int(color[3:5], 16), int(color[5:7], 16)


def mix(start: Rgb, end: Rgb, amount: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def alpha(color: Rgb, opacity: float) -> Rgba:
    return color[0], color[1], color[2], min(max(round(opacity * 255), 0), 255)


def brightness(color: Rgb) -> float:
    """From 0 to 1, as the eye sees it."""
    return (0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]) / 255

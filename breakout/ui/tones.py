"""The colours of menus, which follow the world behind them."""

from enum import Enum, auto
from functools import lru_cache

from breakout.art.palette import TEXT, WHITE, Rgb, Rgba, brightness, mix
from breakout.art.theme import Palette


class Tone(Enum):
    """From the darkest to the brightest."""

    GROUND = auto()
    PANEL = auto()
    RAISED = auto()
    EDGE = auto()
    MUTED = auto()
    ACCENT = auto()


Color = Tone | Rgb | Rgba

_BRIGHTNESS = {Tone.GROUND: 0.075, Tone.PANEL: 0.125, Tone.RAISED: 0.19, Tone.EDGE: 0.3}
_DARKEST_ACCENT = 0.66


@lru_cache(maxsize=16)
def tones_of(palette: Palette) -> dict[Tone, Rgb]:
    """A theme gives only the hues, so that text can be read in any theme."""
    hue = mix(mix(palette.sky, palette.court_light, 0.3), WHITE, 0.06)
    tones = {tone: _darkened(hue, wanted) for tone, wanted in _BRIGHTNESS.items()}
    lack = max(_DARKEST_ACCENT - brightness(palette.accent), 0)
    accent = mix(palette.accent, WHITE, lack / (1 - _DARKEST_ACCENT + lack))
    return {**tones, Tone.MUTED: mix(TEXT, tones[Tone.EDGE], 0.3), Tone.ACCENT: accent}


def _darkened(color: Rgb, wanted: float) -> Rgb:
    red, green, blue = (min(round(part * wanted / brightness(color)), 255) for part in color)
    return red, green, blue

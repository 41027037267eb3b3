"""The colours of a scene."""

from typing import NamedTuple

from breakout.art.palette import ACCENT, COURT, Rgb


class Palette(NamedTuple):
    accent: Rgb = ACCENT
    glow: Rgb = ACCENT
    court: Rgb = COURT


class Theme(NamedTuple):
    palette: Palette = Palette()

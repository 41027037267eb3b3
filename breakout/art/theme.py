"""How a world looks. Each default is that of the classic theme."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from breakout.art.palette import ACCENT, BACKGROUND, COURT, EDGE, GOLD, Rgb


class Palette(NamedTuple):
    accent: Rgb = ACCENT
    """Of the paddle's trim, the ball's trail and the bars beside the court."""
    glow: Rgb = GOLD
    """Of light and sparks."""
    sky: Rgb = BACKGROUND
    """Stands for the whole scenery, as on a map, or until the scenery is painted."""
    court: Rgb = COURT
    """The darkest that the scenery gets behind the court."""
    court_light: Rgb = (36, 40, 72)
    """The lightest that it gets there."""


class BorderStyle(NamedTuple):
    pattern: str = "line"
    color: Rgb = EDGE
    trim: Rgb = ACCENT


class BrickStyle(NamedTuple):
    finish: str = "classic"
    hits: str = "dots"
    """How the hits that are left are shown."""
    hide: str = "scales"
    """Of a boss."""
    light: Rgb = (255, 255, 255)
    shadow: Rgb = (0, 0, 0)
    lift: float = 0.0
    """The least brightness of a brick, from 0 to 1. A darker one is made lighter."""


class PaddleStyle(NamedTuple):
    shape: str = "capsule"
    color: Rgb = (250, 252, 255)
    shadow: Rgb = (150, 164, 204)


class BallStyle(NamedTuple):
    shadow: Rgb = (176, 187, 218)
    outline: Rgb | None = None


class Layer(NamedTuple):
    """One call of a painter. The name seeds its random choices."""

    name: str
    painter: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Theme:
    """It equals only itself, so it is a cheap key for a cache."""

    name: str = "classic"
    title: str = "Classic"
    music: str = ""
    """A track's name."""
    palette: Palette = field(default_factory=Palette)
    border: BorderStyle = field(default_factory=BorderStyle)
    bricks: BrickStyle = field(default_factory=BrickStyle)
    paddle: PaddleStyle = field(default_factory=PaddleStyle)
    ball: BallStyle = field(default_factory=BallStyle)
    backdrop: tuple[Layer, ...] = field(default=(), repr=False)
    """From the furthest layer to the nearest."""


BARE = Theme()
"""The classic pieces with no backdrop, for pictures that belong to no world."""

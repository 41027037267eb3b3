"""How a world looks. Each default is that of the classic theme."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from breakout.art.palette import ACCENT, BACKGROUND, COURT, EDGE, GOLD, Rgb


@dataclass(frozen=True)
class Palette:
    accent: Rgb = ACCENT
    """Of the paddle's trim, the ball's trail and the bars beside the court."""
    glow: Rgb = GOLD
    """Of light and sparks."""
    sky: Rgb = BACKGROUND
    """Stands for the whole scene, as on a map, or until the scene is painted."""
    court: Rgb = COURT
    """The darkest that the scene gets behind the court."""
    court_light: Rgb = (36, 40, 72)
    """The lightest that it gets there."""


@dataclass(frozen=True)
class FrameStyle:
    pattern: str = "line"
    color: Rgb = EDGE
    trim: Rgb = ACCENT


@dataclass(frozen=True)
class BrickStyle:
    finish: str = "classic"
    hits: str = "dots"
    """How the hits that are left are shown."""
    hide: str = "scales"
    """Of a boss."""
    light: Rgb = (255, 255, 255)
    shadow: Rgb = (0, 0, 0)
    lift: float = 0.0
    """The least brightness of a brick, from 0 to 1. A darker one is made lighter."""


@dataclass(frozen=True)
class PaddleStyle:
    shape: str = "capsule"
    color: Rgb = (250, 252, 255)
    shadow: Rgb = (150, 164, 204)


@dataclass(frozen=True)
class BallStyle:
    shadow: Rgb = (176, 187, 218)
    outline: Rgb | None = None


@dataclass(frozen=True)
class Layer:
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
    palette: Palette = Palette()
    frame: FrameStyle = FrameStyle()
    bricks: BrickStyle = BrickStyle()
    paddle: PaddleStyle = PaddleStyle()
    ball: BallStyle = BallStyle()
    backdrop: tuple[Layer, ...] = field(default=(), repr=False)
    """From the furthest layer to the nearest."""


BARE = Theme()
"""The classic pieces with no backdrop, for pictures that belong to no world."""

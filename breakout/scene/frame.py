"""One moment of a court, as pictures with their places."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import atan2, degrees, dist, sin, tau
from typing import NamedTuple

from PIL import Image

from breakout.art import effects, stencils
from breakout.art.palette import WHITE, Rgb, Rgba, alpha
from breakout.art.themes import Theme

Point = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Picture:
    """An image that is made when it is first drawn. It hashes by identity, which is quick."""

    make: Callable[..., Image.Image]
    arguments: tuple[Hashable, ...] = ()
    is_stencil: bool = False
    """A stencil is stretched to any size. Any other picture is made for the size it is shown at."""
    share: float = 1.0
    """Of the size that it is put at. Leaving off a faint edge spares a software renderer much."""

    @cached_property
    def image(self) -> Image.Image:
        return self.make(*self.arguments)


@lru_cache(maxsize=512)
def picture(make: Callable[..., Image.Image], *arguments: Hashable) -> Picture:
    return Picture(make, arguments)


def _stencil(make: Callable[..., Image.Image], *arguments: Hashable) -> Picture:
    return Picture(make, arguments, is_stencil=True)


BLOCK, STREAK = map(_stencil, (stencils.block, stencils.streak))
GLOW = Picture(stencils.glow, is_stencil=True, share=stencils.GLOW_SHARE)
RAY, FLARE, WAVE = map(_stencil, (effects.ray, effects.flare, effects.wave))
CHEVRON, BRACKETS = map(_stencil, (effects.chevron, effects.brackets))
DISC = _stencil(stencils.disc, 32)
SHARDS = tuple(_stencil(effects.shard, shape) for shape in range(len(effects.SHARDS)))


class PlacedPicture(NamedTuple):
    """A picture centred on a point of the level, in the game's units."""

    picture: Picture
    x: float
    y: float
    width: float
    height: float
    tint: Rgba = (255, 255, 255, 255)
    angle: float = 0.0
    """In degrees, anticlockwise."""


class Look(NamedTuple):
    theme: Theme
    calm: bool = False
    """Reduced motion: what shows only fades, and nothing flies, shakes or throbs."""
    full_effects: bool = True
    """Without it there are fewer sparks, and none of the wide lights, which cost the most."""
    smallest_ball: int = 8
    """In pixels. However wide the court, a ball and a drop stay large enough to follow."""


class PictureList(list[PlacedPicture]):
    """Later pictures lie over earlier ones."""

    def put(
        self, shape: Picture, at: Point, size: Point, color: Rgb, opacity: float, angle: float = 0.0
    ) -> None:
        if opacity > 0.01:
            width, height = size[0] * shape.share, size[1] * shape.share
            self.append(PlacedPicture(shape, *at, width, height, alpha(color, opacity), angle))

    def spot(self, shape: Picture, at: Point, size: float, color: Rgb, opacity: float) -> None:
        self.put(shape, at, (size, size), color, opacity)

    def line(
        self, shape: Picture, start: Point, end: Point, width: float, color: Rgb, opacity: float
    ) -> None:
        """A stencil stretched so that its left edge is at `start` and its right edge at `end`."""
        (x0, y0), (x1, y1) = start, end
        middle, angle = ((x0 + x1) / 2, (y0 + y1) / 2), degrees(atan2(y1 - y0, x1 - x0))
        self.put(shape, middle, (dist(start, end), width), color, opacity, angle)


@dataclass(slots=True)
class Frame:
    """Draw its lists in the order in which they stand here."""

    look: Look
    scale: float
    """The pixels in one unit, for which its pictures are made."""
    clock: float
    heat: float
    """From 0 to 1, as the combo builds."""
    bottom: float
    """The height in the level of the lower edge of the view."""
    shake: Point
    brick_opacity: float

    still_bricks: frozenset[PlacedPicture] = frozenset()
    """The same object from frame to frame, until a brick changes."""
    loose_bricks: PictureList = field(default_factory=PictureList)
    lights: PictureList = field(default_factory=PictureList)
    """These add their colour to what is under them."""
    pieces: PictureList = field(default_factory=PictureList)

    def pixels(self, length: float, least: int = 2) -> int:
        return max(round(length * self.scale), least)

    def show(
        self,
        shown: Picture,
        at: Point,
        color: Rgb = WHITE,
        opacity: float = 1.0,
        stretch: Point = (1.0, 1.0),
    ) -> None:
        """Add a piece at its picture's own size."""
        width, height = shown.image.size
        size = width * stretch[0] / self.scale, height * stretch[1] / self.scale
        self.pieces.put(shown, at, size, color, opacity)

    def throb(self, hertz: float) -> float:
        """A slow swing between 0 and 1."""
        return 0.5 + 0.5 * sin(self.clock * hertz * tau)

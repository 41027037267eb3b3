"""The painter of things that move: it leaves them on the painting for the window to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sin, tau
from random import Random

from PIL import Image

from breakout.art.palette import WHITE, Rgb
from breakout.art.scenery.painting import Painting, Span, ease
from breakout.art.scenery.silhouettes import shape_image
from breakout.art.scenery.silhouettes.pen import Coat

MOST_DRIFTERS = 200
_VARIANTS = 2
_LARGEST_PICTURE = 256
_MOST_AREA = 1.5
"""What the scenery's drifters may cover in all, in square units. They are drawn in every frame."""
_MOST_CROSSINGS_A_SECOND = 0.4
"""A drifter fades out and in each time that it has crossed its span, and must not flash."""


@dataclass(frozen=True, slots=True)
class Drifter:
    """Places and lengths are fractions of the window's width and height."""

    picture: Image.Image
    size: Span
    start: Span
    velocity: Span
    down: Span
    """It fades out at one end of this span of heights, and comes back in at the other."""
    sway: float
    spin: float
    opacity: float
    phase: float
    rank: float
    """From 0 to 1, within its layer. The low ones are kept when there is no time for all."""
    combo: float
    """How far the combo must have built for it to be seen in full."""

    def pose(self, seconds: float) -> tuple[float, float, float, float]:
        """Its x, y, clockwise angle and opacity."""
        swing = sin(seconds * 0.7 + self.phase)
        x, y = self.start[0] + self.velocity[0] * seconds, self.start[1]
        x = (x + self.size[0]) % (1 + 2 * self.size[0]) - self.size[0] if self.velocity[0] else x
        opacity = self.opacity * (1 if self.spin else 0.8 + 0.2 * sin(seconds + 3 * self.phase))
        top, bottom = self.down
        if self.velocity[1] and top != bottom:
            along = (y - top + self.velocity[1] * seconds) / (bottom - top) % 1
            y, opacity = top + along * (bottom - top), opacity * ease(6 * min(along, 1 - along))
            x += self.sway * swing
        else:
            y += self.sway * swing
        return x, y, self.spin * (seconds + 9 * self.phase), opacity


def drift(
    painting: Painting,
    *,
    shape: str = "mote",
    count: int = 20,
    across: Span = (0.0, 1.0),
    down: Span = (0.0, 1.0),
    size: Span = (0.01, 0.02),
    angle: float = 0.0,
    colors: Sequence[Rgb] = (WHITE,),
    light: Rgb = WHITE,
    opacity: float = 1.0,
    wind: float = 0.0,
    rise: float = 0.0,
    sway: float = 0.0,
    spin: float = 0.0,
    combo: Span = (0.0, 0.0),
) -> None:
    """`wind` and `rise` are lengths a second, and `spin` is degrees a second."""
    random, coat = painting.random, Coat(tuple(colors), light)
    pixels = min(painting.pixels(max(size)), _LARGEST_PICTURE)
    seeds = [random.random() for _ in range(min(count, _VARIANTS))]
    pictures = [shape_image(shape, pixels, coat, Random(seed)) for seed in seeds]
    if wind < 0:
        pictures = [picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) for picture in pictures]
    pictures = [picture.rotate(angle, Image.Resampling.BICUBIC) for picture in pictures]
    wide, high = painting.unit / painting.width, painting.unit / painting.height
    places = painting.spread(count, across)[: MOST_DRIFTERS - len(painting.drifters)]
    area = sum(other.size[0] / wide * other.size[1] / high for other in painting.drifters)
    fastest = _MOST_CROSSINGS_A_SECOND * abs(down[1] - down[0])
    for index, x in enumerate(places):
        length = random.uniform(*size)
        if (area := area + length**2) > _MOST_AREA:
            break
        pace = length / max(size)  # The smaller ones are further off, and so seem slower.
        drifter = Drifter(
            pictures[index % len(pictures)],
            size=(length * wide, length * high),
            start=(x, random.uniform(*down)),
            velocity=(wind * pace * wide, min(max(-rise * pace * high, -fastest), fastest)),
            down=down,
            sway=sway * pace * min(wide, high),
            spin=spin * (-1) ** index,
            opacity=opacity,
            phase=random.uniform(0, tau),
            rank=index / len(places),
            combo=combo[0] + (combo[1] - combo[0]) * index / len(places),
        )
        painting.drifters.append(drifter)

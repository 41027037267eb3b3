"""Puts pictures on a Pillow image."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageChops

from breakout.art.palette import BLACK, Rgba
from breakout.art.pane import with_court
from breakout.art.scenery import scenery_image
from breakout.art.themes import Theme
from breakout.scene.frame import Frame, Picture, PlacedPicture

_MOST_PIXELS_KEPT = 128 * 128
"""Larger pieces are few, seldom the same twice, and would fill the memory."""
_Rectangle = tuple[int, int, int, int]


@dataclass(frozen=True, slots=True)
class Paster:
    """How the level's units lie on an image."""

    size: tuple[int, int]
    scale: tuple[float, float]
    top: float
    theme: Theme
    plain: bool
    """Whether the court is of one colour, with no scenery behind it."""

    def rectangle(self, placed: PlacedPicture) -> _Rectangle:
        """Each edge is rounded by itself, so that bricks that touch neither overlap nor part."""
        (across, up), (_, x, y, width, height, _, _) = self.scale, placed
        left, right = (x - width / 2) * across, (x + width / 2) * across
        top, foot = (self.top - y - height / 2) * up, (self.top - y + height / 2) * up
        return round(left), round(top), round(right), round(foot)

    def paste_brick(self, image: Image.Image, placed: PlacedPicture, opacity: float) -> None:
        left, top, right, foot = self.rectangle(placed)
        size, tint = (max(right - left, 1), max(foot - top, 1)), _coarse(placed.tint, opacity)
        brick = _prepared(placed.picture, size, tint, 0, 1.0)
        image.paste(brick, (left, top), brick)

    def paste(self, image: Image.Image, placed: PlacedPicture) -> None:
        piece, corner = self._placed(placed, _prepared)
        image.paste(piece, corner, piece)

    def add(self, image: Image.Image, placed: PlacedPicture) -> None:
        light, (left, top) = self._placed(placed, _as_light)
        under = image.crop((left, top, left + light.width, top + light.height))
        image.paste(ImageChops.add(under, light), (left, top))

    def _placed(
        self, placed: PlacedPicture, prepare: Callable[..., Image.Image]
    ) -> tuple[Image.Image, tuple[int, int]]:
        (across, up), angle = self.scale, round(placed.angle) % 360
        # It is turned before it is stretched, or its angle would change.
        scale, stretch = ((up, up), across / up) if angle else (self.scale, 1.0)
        size = max(round(placed.width * scale[0]), 1), max(round(placed.height * scale[1]), 1)
        if size[0] * size[1] > _MOST_PIXELS_KEPT:
            prepare = prepare.__wrapped__  # type: ignore[attr-defined]
        piece = prepare(placed.picture, size, _coarse(placed.tint), angle, stretch)
        x, y = placed.x * across, (self.top - placed.y) * up
        return piece, (round(x - piece.width / 2), round(y - piece.height / 2))


class StillImage:
    """The court's plate with the bricks that keep still."""

    def __init__(self, paster: Paster, opacity: float) -> None:
        self._paster, self._opacity = paster, opacity
        self._plate = _plate(paster.theme, paster.size, paster.scale[0], paster.plain)
        self._image = self._plate.copy()
        self._bricks: frozenset[PlacedPicture] = frozenset()

    def suits(self, paster: Paster, frame: Frame) -> bool:
        return (paster, frame.brick_opacity) == (self._paster, self._opacity)

    def showing(self, bricks: frozenset[PlacedPicture]) -> Image.Image:
        if bricks is not self._bricks:
            for placed in self._bricks - bricks:
                rectangle = self._paster.rectangle(placed)
                self._image.paste(self._plate.crop(rectangle), rectangle[:2])
            for placed in bricks - self._bricks:
                self._paster.paste_brick(self._image, placed, self._opacity)
            self._bricks = bricks
        return self._image


@lru_cache(maxsize=8)
def _plate(theme: Theme, size: tuple[int, int], scale: float, plain: bool) -> Image.Image:
    if plain:
        return Image.new("RGB", size, theme.palette.court)
    return with_court(scenery_image(theme, size), theme, (0, 0, *size), scale).convert("RGB")


def _coarse(tint: Rgba, opacity: float = 1.0) -> Rgba:
    """In sixteen steps of opacity, so that a fade reuses its pictures."""
    return tint[0], tint[1], tint[2], round(tint[3] * opacity / 17) * 17


@lru_cache(maxsize=1024)
def _prepared(
    shown: Picture, size: tuple[int, int], tint: Rgba, angle: int, stretch: float
) -> Image.Image:
    image = shown.image.convert("RGBA").resize(size, Image.Resampling.BILINEAR)
    if tint != (255, 255, 255, 255):
        image = ImageChops.multiply(image, Image.new("RGBA", size, tint))
    if angle:
        image = image.rotate(angle, Image.Resampling.BILINEAR, expand=True)
    return image.resize((max(round(image.width * stretch), 1), image.height))


@lru_cache(maxsize=256)
def _as_light(
    shown: Picture, size: tuple[int, int], tint: Rgba, angle: int, stretch: float
) -> Image.Image:
    shape = _prepared.__wrapped__(shown, size, tint, angle, stretch)
    light = Image.new("RGB", shape.size, BLACK)
    light.paste(shape, mask=shape)
    return light

"""Draws a scene's frames with arcade's sprites."""

import arcade
from PIL import Image, ImageOps

from breakout.art.bricks import brick_image
from breakout.scene.frame import Frame, Picture, PictureList, PlacedPicture
from breakout.ui.sprites import SpritePool
from breakout.ui.textures import texture

_MARGIN = 2


class FrameSprites:
    def __init__(self) -> None:
        self._still_list: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._still_sprites: dict[PlacedPicture, arcade.BasicSprite] = {}
        self._still: frozenset[PlacedPicture] = frozenset()
        self._loose = SpritePool(smooth=False)
        self._lights = SpritePool(smooth=True, additive=True)
        self._pieces = SpritePool(smooth=True)

    def draw(self, frame: Frame, opacity: float) -> None:
        """With the camera that is in use, in pixels from the level's bottom left corner."""
        brick_opacity = opacity * frame.brick_opacity
        self._renew_still_bricks(frame)
        self._still_list.alpha_normalized = brick_opacity
        self._still_list.draw(pixelated=True)
        for placed in frame.loose_bricks:
            image = texture(_plain, placed.picture)
            self._loose.put(image, *_on_whole_pixels(placed, frame.scale), *image.size, placed.tint)
        self._loose.draw(brick_opacity)
        for pool, pictures in ((self._lights, frame.lights), (self._pieces, frame.pieces)):
            _put(pool, pictures, frame.scale)
            pool.draw(opacity)

    def _renew_still_bricks(self, frame: Frame) -> None:
        before, now = self._still, frame.still_bricks
        if now is before:
            return
        self._still = now
        for placed in before - now:
            self._still_list.remove(self._still_sprites.pop(placed))
        for placed in now - before:
            image = texture(_plain, placed.picture)
            sprite = arcade.BasicSprite(image, 1, *_on_whole_pixels(placed, frame.scale))
            self._still_sprites[placed] = sprite
            self._still_list.append(sprite)


def _on_whole_pixels(placed: PlacedPicture, scale: float) -> tuple[float, float]:
    """With its edges on whole pixels, a brick's picture stays sharp."""
    half = placed.picture.image.height / 2
    return round(placed.x * scale), round(placed.y * scale - half) + half


def _put(pool: SpritePool, pictures: PictureList, scale: float) -> None:
    for shown, x, y, width, height, tint, angle in pictures:
        # A beaten boss's parts all fly off in one frame, with the textures that they had.
        has_margin = not (shown.is_stencil or shown.make is brick_image)
        image = texture(_with_margin if has_margin else _plain, shown)
        if has_margin:
            # arcade samples from the middle of the outermost pixels, so it shows one pixel fewer.
            width *= (image.width - 1) / shown.image.width
            height *= (image.height - 1) / shown.image.height
        pool.put(image, x * scale, y * scale, width * scale, height * scale, tint, -angle)


def _plain(shown: Picture) -> Image.Image:
    return shown.image


def _with_margin(shown: Picture) -> Image.Image:
    """A clear margin lets the edge fade out, where it would otherwise be cut off square."""
    return ImageOps.expand(shown.image, _MARGIN, (128, 136, 160, 0))

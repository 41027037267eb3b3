"""Sprites that are reused from frame to frame."""

import arcade

from breakout.art.palette import Rgba


class SpritePool:
    """Lets a frame say afresh what it shows, yet draws it in one call and rewrites only changes."""

    def __init__(self, *, smooth: bool, additive: bool = False) -> None:
        self._smooth = smooth
        self._blend = (arcade.gl.SRC_ALPHA, arcade.gl.ONE) if additive else None
        self._list: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        self._sprites: list[arcade.Sprite] = []
        self._looks: list[tuple[object, ...]] = []
        self._used = 0

    def put(
        self,
        image: arcade.Texture,
        x: float,
        y: float,
        width: float,
        height: float,
        color: Rgba,
        angle: float = 0.0,
    ) -> None:
        """Show a texture centred on a point, in pixels, over all that was put before."""
        index = self._used
        self._used += 1
        if index == len(self._sprites):
            self._sprites.append(arcade.Sprite(image))
            self._list.append(self._sprites[index])
            self._looks.append((None,) * 7)
        look, old = (image, x, y, width, height, color, angle), self._looks[index]
        if look == old:
            return
        self._looks[index] = look
        sprite = self._sprites[index]
        if image is not old[0]:
            sprite.texture = image
        if image is not old[0] or width != old[3] or height != old[4]:
            sprite.size = width, height
        sprite.position = x, y
        if color != old[5]:
            sprite.color = color
        if angle != old[6]:
            sprite.angle = angle

    def draw(self, opacity: float = 1.0) -> None:
        """Draw what was put since the last call."""
        while len(self._sprites) > self._used:
            self._sprites.pop()
            self._looks.pop()
            self._list.pop()
        self._used = 0
        self._list.alpha_normalized = opacity
        self._list.draw(pixelated=not self._smooth, blend_function=self._blend)

"""Textures, which are made on demand, and the atlas that holds them for drawing."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import count
from weakref import WeakValueDictionary

import arcade
from PIL import Image

_FIRST_SIZE = 2048, 1024
_MOST_IN_USE = 1 / 3
"""Of the atlas. One that is fuller than this after a tidying would soon be full again."""

_serial = count()
_on_show: WeakValueDictionary[tuple[Hashable, ...], arcade.Texture] = WeakValueDictionary()
"""A sprite keeps its texture here even when the cache has let it go."""


@lru_cache(maxsize=512)
def texture(make: Callable[..., Image.Image], *arguments: Hashable) -> arcade.Texture:
    """The texture of `make(*arguments)`."""
    key = make, *arguments
    found = _on_show[key] = _on_show.get(key) or to_texture(make(*arguments))
    return found


def to_texture(image: Image.Image) -> arcade.Texture:
    # A name of our own and a plain hit box spare arcade two passes over the pixels.
    return arcade.Texture(
        image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=f"breakout-{next(_serial)}"
    )


class Atlas(arcade.DefaultTextureAtlas):
    """When it is full it keeps only what is on show. To write all the rest again would stall.

    arcade rebuilds a full atlas if a texture has left it, and otherwise resizes it.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        super().__init__(_FIRST_SIZE, ctx=context, capacity=1)  # That is 4,096 textures.

    def rebuild(self) -> None:
        texture.cache_clear()
        super().rebuild()
        in_use = sum(each.width * each.height for each in self.unique_textures)
        if in_use > _MOST_IN_USE * self.width * self.height:
            larger = min(2 * self.width, self.max_width), min(2 * self.height, self.max_height)
            super().resize(larger)

    def resize(self, size: tuple[int, int], force: bool = False) -> None:
        if texture.cache_info().currsize:
            self.rebuild()
        else:
            super().resize(size, force)

"""A picture as large as the window, which a software renderer shows for less than a clear."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import arcade
from arcade.gl.geometry import quad_2d_fs
from PIL import Image
from pyglet import gl

from breakout.art.plate import Rectangle

_Corners = tuple[int, int, int, int]

_LAYOUT = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
_STRIP_ROWS = 48
_VERTEX_SHADER = """#version 330
uniform vec4 band;
in vec2 in_uv;
out vec2 place;
out float opacity;
void main() {
    float height = mix(band[0], band[1], in_uv.y);
    gl_Position = vec4(2.0 * vec2(in_uv.x, height) - 1.0, 0.0, 1.0);
    place = vec2(in_uv.x, 1.0 - height);
    opacity = mix(band[2], band[3], in_uv.y);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 place;
in float opacity;
out vec4 color;
void main() {
    color = vec4(texture(picture, place).rgb, opacity);
}"""


class Band(NamedTuple):
    """A strip across the window, between two shares of its height."""

    bottom: float
    top: float
    opacity_at_bottom: float = 1.0
    opacity_at_top: float = 1.0


class WindowPicture:
    """It is stored as Mesa stores a window: blue first, and the top row first.

    Only then is a blit a plain copy of memory, which takes a fifteenth of the time.
    """

    def __init__(self, context: arcade.ArcadeContext, size: tuple[int, int]) -> None:
        self.size = size
        self._texture: Any = context.texture(size, filter=(context.NEAREST, context.NEAREST))
        self.use()
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, *_LAYOUT, None)
        self._framebuffer: Any = context.framebuffer(color_attachments=[self._texture])

    def load(self, image: Image.Image, corner: tuple[int, int] = (0, 0)) -> None:
        """From an RGB image. Strips stay in the processor's cache, which is quicker."""
        self.use()
        for top in range(0, image.height, _STRIP_ROWS):
            strip = image.crop((0, top, image.width, min(top + _STRIP_ROWS, image.height)))
            pixels = strip.convert("RGBA").tobytes("raw", "BGRA")
            at = corner[0], corner[1] + top
            gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, *at, *strip.size, *_LAYOUT, pixels)

    def copy_to_window(self, size: tuple[int, int], band: Band) -> None:
        """A copy is solid, whatever the band's opacity."""
        width, height = self.size
        source = 0, height - round(height * band.bottom), width, height - round(height * band.top)
        target = 0, round(size[1] * band.bottom), size[0], round(size[1] * band.top)
        self._blit([(source, target)])

    def copy_parts(self, parts: Iterable[Rectangle], shift: tuple[int, int]) -> None:
        """To their own places in a window of its size, moved right and down by `shift`."""
        across, foot = shift[0], self.size[1] - shift[1]
        self._blit(
            ((x, y + high, x + wide, y), (x + across, foot - y - high, x + wide + across, foot - y))
            for x, y, wide, high in parts
        )

    def use(self) -> None:
        self._texture.use(0)

    def delete(self) -> None:
        self._framebuffer.delete()
        self._texture.delete()

    def _blit(self, sources_and_targets: Iterable[tuple[_Corners, _Corners]]) -> None:
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer.glo)
        for source, target in sources_and_targets:
            gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)


class Blender:
    """Lays a band of a picture over the window, partly clear."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context, self._quad = context, quad_2d_fs()
        self._program = context.program(
            vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER
        )

    def draw(self, picture: WindowPicture, band: Band) -> None:
        picture.use()
        self._program["band"] = band
        self._context.blend_func = self._context.BLEND_DEFAULT
        with self._context.enabled(self._context.BLEND):
            self._quad.render(self._program)

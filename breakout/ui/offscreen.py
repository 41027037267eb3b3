"""A picture as large as the window, which a software renderer shows for less than a clear."""

from typing import Any

import arcade
from arcade.gl.geometry import quad_2d_fs
from pyglet import gl

_VERTEX_SHADER = """#version 330
uniform vec2 depths, opacities;
in vec2 in_uv;
out vec2 place;
out float opacity;
void main() {
    place = vec2(in_uv.x, mix(depths[0], depths[1], in_uv.y));
    opacity = mix(opacities[0], opacities[1], in_uv.y);
    gl_Position = vec4(2.0 * place.x - 1.0, 1.0 - 2.0 * place.y, 0.0, 1.0);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 place;
in float opacity;
out vec4 color;
void main() {
    color = vec4(texture(picture, place).rgb, opacity);
}"""


class OffscreenPicture:
    """It is stored as Mesa stores a window: blue first, and the top row first.

    Only then is a blit a plain copy of memory. Any other costs nearly as much as all the bricks.
    """

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context, self._quad = context, quad_2d_fs()
        self._program = context.program(
            vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER
        )
        # A driver may force antialiasing on, and OpenGL copies nothing into such a window.
        self._can_copy = not context.info.get(gl.GL_SAMPLE_BUFFERS)
        self._framebuffer: Any = None

    def framebuffer(self, size: tuple[int, int]) -> Any:
        """For drawing the picture afresh."""
        if self._framebuffer is None or self._framebuffer.size != size:
            texture = self._context.texture(size, filter=(gl.GL_NEAREST, gl.GL_NEAREST))
            texture.use()
            layout = gl.GL_BGRA, gl.GL_UNSIGNED_BYTE
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, *layout, None)
            self._framebuffer = self._context.framebuffer(color_attachments=[texture])
        return self._framebuffer

    def draw(self, from_depth: float = 0.0) -> None:
        """A depth is a share of the window's height, from its top."""
        if not self._can_copy:
            self.blend([from_depth, 1.0], [1.0, 1.0])
            return
        (width, height), window = self._framebuffer.size, self._context.screen
        source = 0, height, width, round(height * from_depth)
        target = 0, 0, window.width, window.height - round(window.height * from_depth)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer.glo)
        gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def blend(self, depths: list[float], opacities: list[float]) -> None:
        """Draw the band between two depths, with an opacity at each."""
        self._framebuffer.color_attachments[0].use()
        self._program["depths"], self._program["opacities"] = depths, opacities
        self._context.blend_func = self._context.BLEND_DEFAULT
        with self._context.enabled(self._context.BLEND):
            self._quad.render(self._program)

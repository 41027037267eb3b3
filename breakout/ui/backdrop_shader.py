"""Has the graphics card draw the scenery and the courts on it, as `art.pane` describes them."""

import arcade
from arcade.gl.geometry import quad_2d_fs

from breakout.art.pane import TINT_GAMMA, Rectangle, court_patches, dim_tint, pane_tint
from breakout.ui.scenery import Scenery, Size

_VERTEX_SHADER = """#version 330
uniform vec4 rectangle;
uniform vec2 window_size;
uniform bool is_top_row_first;
in vec2 in_uv;
out vec2 in_image, in_window;
void main() {
    in_image = in_uv;
    in_window = (rectangle.xy + in_uv * rectangle.zw) / window_size;
    float y = is_top_row_first ? in_window.y : 1.0 - in_window.y;
    gl_Position = vec4(2.0 * vec2(in_window.x, y) - 1.0, 0.0, 1.0);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D image, scenery;
uniform vec3 pane_darkest, pane_lightest, dim_darkest, dim_lightest;
uniform float gamma;
uniform bool is_pane, is_dimmed;
in vec2 in_image, in_window;
out vec4 color;
vec3 tinted(vec3 rgb, vec3 darkest, vec3 lightest) {
    return mix(darkest, lightest, pow(rgb, vec3(gamma))) / 255.0;
}
void main() {
    color = texture(image, in_image);
    if (is_pane) color.rgb = tinted(texture(scenery, in_window).rgb, pane_darkest, pane_lightest);
    if (is_dimmed) color.rgb = tinted(color.rgb, dim_darkest, dim_lightest);
}"""
_IMAGE_UNIT, _SCENERY_UNIT = 0, 1


class BackdropShader:
    """It fills the window or the `OffscreenPicture` that is active, whatever the camera."""

    def __init__(self, context: arcade.ArcadeContext) -> None:
        self._context, self._quad = context, quad_2d_fs()
        self._program = context.program(
            vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER
        )
        self._program["image"], self._program["scenery"] = _IMAGE_UNIT, _SCENERY_UNIT
        self._program["gamma"] = TINT_GAMMA

    def load(self, scenery: Scenery) -> None:
        self._theme = scenery.theme
        self._scenery = self._context.texture(scenery.size, components=3, data=scenery.pixels)
        self._scenery.wrap_x = self._scenery.wrap_y = self._context.CLAMP_TO_EDGE
        self._program["pane_darkest"], self._program["pane_lightest"] = pane_tint(scenery.theme)
        self._program["dim_darkest"], self._program["dim_lightest"] = dim_tint(scenery.theme)

    def draw_scenery(self, size: Size, *, dimmed: bool) -> None:
        """It is stretched to the size. The courts that follow take that size and dimming too."""
        self._size = self._program["window_size"] = size
        self._program["is_dimmed"] = dimmed
        self._draw(self._scenery, (0, 0, *size), is_pane=False)

    def draw_court(self, court: Rectangle, scale: float) -> None:
        context = self._context
        context.blend_func = context.BLEND_DEFAULT
        with context.enabled(context.BLEND):
            for patch in court_patches(self._theme, court, scale, self._size[1]):
                texture = context.texture(patch.image.size, data=patch.image.tobytes())
                texture.filter = context.NEAREST, context.NEAREST
                self._draw(texture, patch.rectangle, is_pane=patch.is_pane)

    def _draw(self, texture: arcade.gl.Texture2D, rectangle: Rectangle, *, is_pane: bool) -> None:
        self._scenery.use(_SCENERY_UNIT)
        texture.use(_IMAGE_UNIT)
        self._program["rectangle"], self._program["is_pane"] = rectangle, is_pane
        self._program["is_top_row_first"] = not self._context.active_framebuffer.is_default
        self._quad.render(self._program)

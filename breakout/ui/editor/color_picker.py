"""The form for a colour: a square of shades, a bar of hues, and the level's own colours."""

from collections.abc import Callable, Sequence
from colorsys import hsv_to_rgb, rgb_to_hsv
from contextlib import suppress
from functools import partial

from PIL import Image

from breakout.art.palette import INK, WHITE, rgb
from breakout.ui.canvas import Box, Canvas
from breakout.ui.editor.buttons import grid
from breakout.ui.editor.fields import color_field
from breakout.ui.editor.form import Form
from breakout.ui.window import BreakoutWindow

_SWATCHES_ACROSS, _MOST_SWATCHES = 7, 35


class ColorPicker(Form):
    def __init__(
        self,
        window: BreakoutWindow,
        color: str,
        swatches: Sequence[str],
        accept: Callable[[str], None],
    ) -> None:
        super().__init__(window, "Brick colour", [color_field("Colour", color)], accept)
        self._swatches = swatches[:_MOST_SWATCHES]
        self._color, self._hsv = color, _hsv_of(color)
        """Grey has no hue, so the hue is kept apart from the colour."""
        self._square = self._bar = Box(0, 0, 1, 1)
        self._held: Box | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        with suppress(ValueError):
            if (color := str(self.focused.read(self.focused.text))) != self._color:
                self._color, self._hsv = color, _hsv_of(color)

    def body_height(self) -> float:
        return 300

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        hue, saturation, value = self._hsv
        square = self._square = Box(body.x + 10, body.y, 380, 256)
        bar = self._bar = Box(square.x, square.bottom + 14, square.width, 28)
        canvas.fill(square, rgb(_color_of(hue, 1, 1)))
        for box, image, x, y in (
            (square, _shades_image, saturation, 1 - value),
            (bar, _hues_image, hue, 0.5),
        ):
            canvas.picture(*box.center, image, canvas.pixels(box.width), canvas.pixels(box.height))
            self.buttons.add(box, partial(self._hold, box))
            for radius, ink in ((9, INK), (7, WHITE)):
                canvas.circle(box.x + x * box.width, box.y + y * box.height, radius, ink, 2)

        x = square.right + 36
        canvas.fill(Box(x, body.y, 120, 60), rgb(self._color), 8)
        self.draw_field(canvas, self.focused, Box(x + 136, body.y + 10, 164, 40), labelled=False)
        if self._swatches:
            self.buttons.heading("In this level", x + 3, body.y + 94)
        boxes = grid(x, body.y + 108, _SWATCHES_ACROSS, 43, 38, len(self._swatches))
        for color, box in zip(self._swatches, boxes, strict=True):
            take = partial(self.focused.take, color)
            self.buttons.swatch(box, take, color, selected=color == self._color)
            canvas.fill(box.grown(-4), rgb(color), 3)

    def on_pointer_move(self, x: float, y: float) -> None:
        super().on_pointer_move(x, y)
        if box := self._held:
            across = min(max((x - box.x) / box.width, 0), 1)
            up = min(max((box.bottom - y) / box.height, 0), 1)
            hue, saturation, value = self._hsv
            self._hsv = (across, saturation, value) if box == self._bar else (hue, across, up)
            self._color = _color_of(*self._hsv)
            self.focused.take(self._color)

    def on_pointer_release(self, x: float, y: float, button: int) -> None:
        self._held = None

    def _hold(self, box: Box) -> None:
        self._held = box
        self.on_pointer_move(*self.buttons.pointer or box.center)


def _hsv_of(color: str) -> tuple[float, float, float]:
    return rgb_to_hsv(*(part / 255 for part in rgb(color)))


def _color_of(hue: float, saturation: float, value: float) -> str:
    return "#" + bytes(round(part * 255) for part in hsv_to_rgb(hue, saturation, value)).hex()


def _shades_image(width: int, height: int) -> Image.Image:
    """Laid over a pure hue, it pales it to the left and darkens it downward."""
    ramp = Image.linear_gradient("L")
    white, black = (Image.new("RGBA", (width, height), name) for name in ("white", "black"))
    white.putalpha(ramp.rotate(-90).resize((width, height)))
    black.putalpha(ramp.resize((width, height)))
    return Image.alpha_composite(white, black)


def _hues_image(width: int, height: int) -> Image.Image:
    hues = Image.linear_gradient("L").rotate(90).resize((width, height))
    full = Image.new("L", (width, height), 255)
    return Image.merge("HSV", (hues, full, full)).convert("RGBA")

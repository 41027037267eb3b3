"""The form for a colour: a square of shades, a bar of hues, and the level's own colours."""

from collections.abc import Callable, Sequence
from colorsys import hsv_to_rgb, rgb_to_hsv
from contextlib import suppress
from functools import partial

from PIL import Image

from breakout.art.palette import INK, WHITE, rgb
from breakout.language import tr
from breakout.ui.app import App
from breakout.ui.box import Point
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.editor.fields import color_field
from breakout.ui.editor.form import Form
from breakout.ui.textures import texture
from breakout.ui.widgets.buttons import Tile
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Columns, Grid, Row
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import Label
from breakout.ui.widgets.widget import Control, Span, Widget

_MOST_SWATCHES = 35
_STEP = 0.05


def swatch(color: str, size: float = 10) -> Widget:
    return Panel(padding=size, ground=rgb(color))


class Pad(Control):
    """A picture on which a point is chosen. Both of its numbers run from 0 to 1."""

    def __init__(
        self,
        image: Callable[[int, int], Image.Image],
        ground: str,
        point: Point,
        move: Callable[[float, float], None],
        *,
        is_bar: bool = False,
    ) -> None:
        super().__init__()
        self._image, self._ground, self._point, self._move = image, ground, point, move
        self._is_bar = is_bar

    def measure_height(self, width: float) -> Span:
        return (28, 28) if self._is_bar else (150, 240)

    def paint(self) -> None:
        canvas, box, (x, y) = self.canvas, self.box, self._point
        canvas.fill(box, rgb(self._ground))
        canvas.stretch(
            texture(self._image, canvas.pixels(box.width), canvas.pixels(box.height)), box
        )
        for radius, ink in ((9, INK), (7, WHITE)):
            canvas.circle((box.x + x * box.width, box.y + y * box.height), radius, ink, 2)

    def on_command(self, command: Command) -> bool:
        (x, y), (right, down) = self._point, WAYS.get(command, (0, 0))
        return self._move_to(x + _STEP * right, y + _STEP * down)

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self.on_mouse_drag(x, y)

    def on_mouse_drag(self, x: float, y: float) -> None:
        self._move_to((x - self.box.x) / self.box.width, (y - self.box.y) / self.box.height)

    def _move_to(self, x: float, y: float) -> bool:
        point = min(max(x, 0), 1), 0.5 if self._is_bar else min(max(y, 0), 1)
        self._move(*point)
        return point != self._point


class ColorPicker(Form):
    def __init__(
        self, app: App, color: str, swatches: Sequence[str], accept: Callable[[str], None]
    ) -> None:
        self._field = color_field(tr("Colour"), color)
        self._field.changed = self._follow_text
        super().__init__(app, tr("Brick colour"), [self._field.default()], accept)
        self._swatches = swatches[:_MOST_SWATCHES]
        self._color, self._hsv = color, _hsv_of(color)
        """Grey has no hue, so the hue is kept apart from the colour."""

    def shortcuts(self) -> Sequence[Shortcut]:
        """Enter takes the colour that a pad has just been moved to."""
        return [Shortcut(self.finish, "Enter")] if isinstance(self.widgets.focused, Pad) else []

    def body(self) -> Widget:
        hue, saturation, value = self._hsv
        pads = Column(
            Pad(_shades_image, _color_of(hue, 1, 1), (saturation, 1 - value), self._choose_shade),
            Pad(_hues_image, self._color, (hue, 0.5), self._choose_hue, is_bar=True),
            gap=14,
        )
        own = (
            Tile(
                swatch(color, 14),
                partial(self.take, self._field, color),
                color,
                selected=color == self._color,
            )
            for color in self._swatches
        )
        chosen = Row(swatch(self._color, 19).wide(100), self.entry(self._field).growing())
        others = Column(
            chosen, Label(tr("In this level")) if self._swatches else None, Row(Grid(own, gap=4))
        )
        return Columns(pads.wide(400).growing(), others.wide(310), gap=20)

    def _choose_shade(self, saturation: float, darkness: float) -> None:
        self._choose(self._hsv[0], saturation, 1 - darkness)

    def _choose_hue(self, hue: float, _: float) -> None:
        self._choose(hue, *self._hsv[1:])

    def _choose(self, hue: float, saturation: float, value: float) -> None:
        self._hsv, self._color = (hue, saturation, value), _color_of(hue, saturation, value)
        self._field.take(self._color)

    def _follow_text(self, text: str) -> None:
        with suppress(ValueError):
            if (color := str(self._field.read(text))) != self._color:
                self._color, self._hsv = color, _hsv_of(color)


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

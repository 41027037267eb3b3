"""Things to press, to turn and to slide."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from breakout.art.palette import BLACK, TEXT, WHITE, mix
from breakout.ui.box import Box
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.controls.keyboard import key_label
from breakout.ui.tones import Tone
from breakout.ui.widgets.layout import Column, Grid, Row, abreast
from breakout.ui.widgets.shortcut import Action, Shortcut
from breakout.ui.widgets.text import CENTER, RIGHT, SMALLEST, Line, Text
from breakout.ui.widgets.widget import Bar, Control, Span, Widget

if TYPE_CHECKING:
    from breakout.ui.widgets.tree import WidgetTree

_LIP = 3


class Button(Control, Row):
    """A brick with a label, which lights up when it has the focus."""

    def __init__(
        self,
        label: str,
        act: Action,
        hint: str = "",
        *,
        keys: str = "",
        button: str = "",
        value: str = "",
        selected: bool = False,
        enabled: bool = True,
        small: bool = False,
    ) -> None:
        """`keys` and `button` are its `Shortcut`. It shows a `value` at its right."""
        Row.__init__(self, padding=5 if small else 9, align=CENTER)
        self.label, self.hint, self.value, self.selected = label, hint, value, selected
        self._act, self._enabled, self._size = act, enabled, 15 if small else 20
        self.shortcut, self.opacity = Shortcut(self.press, keys, button), 1 if enabled else 0.4

    def attach(self, tree: "WidgetTree", parent: Widget | None, path: tuple[int, ...]) -> None:
        self.adopt(*self.content(using_controller=tree.devices.using_controller))
        super().attach(tree, parent, path)

    def content(self, *, using_controller: bool) -> list[Widget | None]:
        assert self.shortcut
        chord = self.shortcut.keys.split(" ")[0].upper()
        first_key = "+".join(map(key_label, chord.split("+")))
        way = self.shortcut.button.title() if using_controller else first_key
        color = Tone.ACCENT if self.selected else TEXT
        if self.value:
            label = Text(self.label, self._size, color, "bold").growing()
            return [label, Text(self.value, self._size - 1, Tone.MUTED, align=RIGHT)]
        label = Text(self.label, self._size, color, "bold", CENTER)
        return [label, Text(way, SMALLEST, Tone.MUTED) if way else None]

    def press(self) -> None:
        if self._enabled:
            self.tree.speaker.play("menu-accept")
            self._act()

    def measure_width(self) -> Span:
        return abreast([super().measure_width()], self.padding - 3)

    def paint(self) -> None:
        canvas, box = self.canvas, self.box
        tone = Tone.ACCENT if self.has_focus else Tone.EDGE if self.selected else Tone.RAISED
        color = canvas.rgb(tone)
        canvas.fill(Box(box.x, box.bottom - 16, box.width, 16), mix(color, BLACK, 0.42), 8)
        canvas.fill(box._replace(height=box.height - _LIP), color, 8)
        if self.selected:
            canvas.fill(box, Tone.ACCENT, 8, line=2)
        shine = mix(color, WHITE, 0.5 if self.has_focus else 0.13)
        canvas.fill(Box(box.x + 7, box.y + 2, box.width - 14, 2), shine)

    def draw_children(self) -> None:
        self.tree.on_accent = self.has_focus
        super().draw_children()
        self.tree.on_accent = False

    def on_command(self, command: Command) -> bool:
        if command is Command.ACCEPT:
            self.press()
        return command is Command.ACCEPT


class Tile(Button):
    """A button that holds any widgets, and leaves them their colours."""

    def __init__(
        self,
        content: Widget,
        act: Action,
        hint: str = "",
        *,
        keys: str = "",
        selected: bool = False,
        padding: float = 4,
    ) -> None:
        super().__init__("", act, hint, keys=keys, selected=selected)
        self._content, self.padding = content.growing(), padding

    def content(self, *, using_controller: bool) -> list[Widget | None]:
        return [self._content]

    def measure_width(self) -> Span:
        return abreast([self._content.width], self.padding)

    def paint(self) -> None:
        self.canvas.fill(
            self.box, Tone.RAISED if self.has_focus or self.selected else Tone.PANEL, 8
        )
        if self.selected:
            self.canvas.fill(self.box, Tone.ACCENT, 8, line=2)

    def draw_children(self) -> None:
        self._content.draw()


class Choice(Button):
    """One of several values. Left and right go through them, and so does a click on an arrow."""

    def __init__(
        self,
        label: str,
        value: str,
        turn: Callable[[int], object],
        hint: str = "",
        *,
        act: Action | None = None,
        small: bool = False,
    ) -> None:
        """`turn` gets -1 or 1. Unless there is an `act`, a press turns it on by one."""
        super().__init__(label, act or partial(turn, 1), hint, value=value, small=small)
        self._turn = turn
        self._arrows = {
            way: Line(sign, SMALLEST, Tone.MUTED) for way, sign in ((-1, "◄"), (1, "►"))
        }

    def content(self, *, using_controller: bool) -> list[Widget | None]:
        value = Text(self.value, self._size - 1, align=CENTER).growing()
        label = Text(self.label, self._size, face="bold").growing() if self.label else None
        picker = Row(self._arrows[-1], value, self._arrows[1], gap=4)
        return [label, picker.wide(9 * self._size) if label else picker.growing()]

    def on_command(self, command: Command) -> bool:
        if way := WAYS.get(command, (0, 0))[0]:
            self.tree.speaker.play("menu-move")
            self._turn(way)
        return bool(way) or super().on_command(command)

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        near = [way for way, arrow in self._arrows.items() if abs(arrow.box.center[0] - x) < 24]
        self.on_command({-1: Command.LEFT, 1: Command.RIGHT}[near[0]] if near else Command.ACCEPT)


class Slider(Choice):
    """One of a range of values, which can also be dragged to."""

    def __init__(
        self,
        label: str,
        words: str,
        value: int,
        values: range,
        change: Callable[[int], object],
        hint: str = "",
    ) -> None:
        """`words` say what the value is. With none, the bar takes all the room."""

        def turn(way: int) -> None:
            change(min(max(value + way * values.step, values[0]), values[-1]))

        super().__init__(label, words, turn, hint, small=not words)
        self._values, self._change, self._holds_bar = values, change, False
        self._bar = Bar((value - values[0]) / max(values[-1] - values[0], 1), Tone.MUTED)

    def content(self, *, using_controller: bool) -> list[Widget | None]:
        label = Text(self.label, self._size, face="bold", changing=not self.value)
        if not self.value:
            return [label, Column(self._bar.growing(), padding=8).growing()]
        words = Line(self.value, self._size - 1, align=RIGHT).wide(62)
        return [label.growing(), Column(self._bar.growing(), padding=6).wide(122), words]

    def draw_children(self) -> None:
        super().draw_children()
        bar = self._bar.box
        knob = bar.x + bar.width * self._bar.share, bar.center[1]
        self.canvas.circle(knob, 9, Tone.GROUND)
        self.canvas.circle(knob, 7, TEXT)

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self._holds_bar = self._bar.box.x - 14 < x < self._bar.box.right + 14
        self.on_mouse_drag(x, y)

    def on_mouse_drag(self, x: float, y: float) -> None:
        if self._holds_bar:
            share = min(max((x - self._bar.box.x) / self._bar.box.width, 0), 1)
            self._change(self._values[round(share * (len(self._values) - 1))])


class Tabs(Grid):
    """Buttons of which one is selected. If it `turns_on_focus`, the arrows alone select."""

    def __init__(
        self,
        labels: Iterable[str | Widget],
        selected: int,
        select: Callable[[int], object],
        *,
        turns_on_focus: bool = False,
    ) -> None:
        def tab(index: int, label: str | Widget) -> Button:
            act, is_shown = partial(select, index), index == selected
            if isinstance(label, str):
                button = Button(label, act, selected=is_shown, small=True)
            else:
                button = Tile(label, act, selected=is_shown, padding=6)
            button.on_reached = act if turns_on_focus else None
            return button

        super().__init__((tab(*each) for each in enumerate(labels)), gap=6)

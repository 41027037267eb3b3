"""A line to type in, and the keys on the screen with which a controller fills it."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase, digits

import arcade
from arcade import key

from breakout.art.palette import alpha
from breakout.language import tr, tr_in
from breakout.ui.box import Box
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Grid
from breakout.ui.widgets.shortcut import Action, has_ctrl
from breakout.ui.widgets.text import CENTER, Text, cut_short
from breakout.ui.widgets.widget import Control, Widget

_SIZE, _HEIGHT, _PADDING = 19, 38, 11
_NOT_TYPED = (key.ENTER, key.NUM_ENTER, key.ESCAPE, key.TAB, key.UP, key.DOWN, key.LEFT, key.RIGHT)
_CHARACTERS = f"{ascii_lowercase}.,-#{digits}"


class TextField(Control):
    """Its screen keeps it, since it holds the text. Typing replaces the text that it comes with."""

    width_needed, height_needed = (60, 160), (_HEIGHT, _HEIGHT)
    keeps_focus = True
    is_labelled = False
    """Whether its label stands beside it. If not, that shows inside it while it is empty."""

    def __init__(
        self,
        label: str,
        text: str = "",
        hint: str = "",
        *,
        submit: Action | None = None,
        longest: int = 300,
    ) -> None:
        """The label heads the keys on the screen. Enter calls `submit`."""
        super().__init__()
        self.label, self.text, self.hint, self.submit = label, text, hint, submit
        self.changed: Callable[[str], object] = str
        self._longest = longest
        self._caret: int | None = None
        """None while all the text is selected."""
        self._capitals = True

    def set_text(self, text: str, caret: int | None = None) -> None:
        self.text, self._caret = text, caret
        self.changed(text)

    def show_keys(self) -> None:
        self.tree.pop_up(self._keys_on_screen)

    def paint(self) -> None:
        canvas, box = self.canvas, self.box
        canvas.fill(box, Tone.EDGE, 8)
        canvas.fill(box.grown(-2), Tone.GROUND, 6)
        room = Box.around(box.center, max(box.width - 2 * _PADDING, 1), 24)
        before = self._halves()[0] if self.has_focus else ""
        start = max(len(before) - 100, 0)
        while before[start:] and canvas.text_width(before[start:], _SIZE) > room.width - 24:
            start += 1
        shown = cut_short(canvas, self.text[start:], _SIZE, room.width)
        if self.has_focus and self.text and self._caret is None:
            width = canvas.text_width(shown, _SIZE) + 2
            canvas.fill(room._replace(width=width), alpha(canvas.rgb(Tone.ACCENT), 0.35))
        elif self.has_focus and canvas.seconds % 1 < 0.7:
            x = room.x + canvas.text_width(before[start:], _SIZE)
            canvas.fill(room._replace(x=x, width=2), Tone.ACCENT)
        canvas.text(shown, (room.x, room.center[1]), _SIZE, align=0)
        if not (self.text or self.is_labelled):
            label = cut_short(canvas, self.label, 16, room.width)
            canvas.text(label, (room.x + 4, room.center[1]), 16, Tone.MUTED, align=0)

    def on_focus(self) -> None:
        self._caret = None

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if symbol in (key.BACKSPACE, key.DELETE):
            rub_out = partial(self._rub_out, forward=symbol == key.DELETE)
            self.tree.devices.repeat(rub_out)
            rub_out()
        elif symbol in (key.HOME, key.END):
            self._caret = len(self.text) * (symbol == key.END)
        elif has_ctrl(modifiers) and symbol == key.A:
            self._caret = None
        elif has_ctrl(modifiers) and symbol == key.V:
            self.on_text(arcade.get_window().get_clipboard_text())
        return symbol not in _NOT_TYPED

    def on_text(self, text: str) -> None:
        typed, (before, after) = "".join(filter(str.isprintable, text)), self._halves()
        # A Space that was meant to serve must not wipe the text.
        if typed.strip() or (typed and self._caret is not None):
            before += typed[: max(self._longest - len(before + after), 0)]
            self.set_text(before + after, len(before))

    def on_command(self, command: Command) -> bool:
        if command is Command.ACCEPT and self.tree.devices.using_controller:
            self.show_keys()
        elif command is Command.ACCEPT and self.submit:
            self.submit()
        elif (way := WAYS.get(command, (0, 0))[0]) and not self.tree.devices.using_controller:
            before = self._caret
            caret = len(self.text) * (way > 0) if before is None else before + way
            self._caret = min(max(caret, 0), len(self.text))
            return self._caret != before and bool(self.text)
        else:
            return False
        return True

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self._caret = len(self.text)

    def _halves(self) -> tuple[str, str]:
        caret = self._caret
        return ("", "") if caret is None else (self.text[:caret], self.text[caret:])

    def _rub_out(self, *, forward: bool = False) -> None:
        before, after = self._halves()
        before, after = (before, after[1:]) if forward else (before[:-1], after)
        self.set_text(before + after, len(before))

    def _keys_on_screen(self) -> Widget:
        def press(character: str) -> None:
            self.on_text(character)
            self._capitals = False

        def toggle_capitals() -> None:
            self._capitals = not self._capitals

        characters = _CHARACTERS.upper() if self._capitals else _CHARACTERS
        letters = [Button(each, partial(press, each)).wide(36) for each in characters]
        others = [
            Button(tr("Capitals"), toggle_capitals, selected=self._capitals),
            Button(tr_in("key", "Space"), partial(self.on_text, " "), button="y"),
            Button(tr("Delete"), self._rub_out, button="x"),
            Button(tr("Done"), self.tree.close_pop_up, button="start"),
        ]
        typed = Panel(Text(self.text, 24, face="bold", align=CENTER))
        return Card(
            self.label, typed, Grid(letters, most_across=10, gap=5), Grid(others), width=640
        )

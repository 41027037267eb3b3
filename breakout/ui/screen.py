"""The base of every screen, and the question that any of them may ask."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import inf
from pathlib import Path

from breakout.art.themes import Themes
from breakout.language import tr, tr_later
from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.controls.bindings import action_of_button, action_of_mouse_button
from breakout.ui.controls.commands import BUTTON_COMMANDS, KEY_COMMANDS, Command
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Column, Grid, Row
from breakout.ui.widgets.shortcut import Action, Shortcut, has_ctrl
from breakout.ui.widgets.text import CENTER, Heading, Hint, Text
from breakout.ui.widgets.tree import WidgetTree
from breakout.ui.widgets.widget import Widget


class Screen:
    """A menu gives only its `CAPTION` and its `content`.

    The handlers are those of an `arcade.View`, but their places are in the canvas's units.
    """

    CAPTION = ""
    """The message for a `caption` that never changes."""
    _caption = ""
    overlay = False
    """Whether the screen below is still drawn, dimmed."""
    dims_backdrop = False
    is_home = False
    """Whether it stays open when a game starts."""
    hides_pointer = False
    """Whether the mouse steers a paddle. It is then captured too, if the settings say so."""
    time_scale = 1.0
    """How fast the fixed steps come."""
    themes: Themes | None = None
    """Those of the levels that it shows. They hold for the screens above it too."""
    returns_to: "Screen | None" = None

    def __init__(self, app: App) -> None:
        self.app = app
        self.widgets = WidgetTree(
            app.canvas, app.devices, app.speaker, self.content, self.shortcuts
        )
        self.strays = StrayPresses(0)
        self.seconds_on_top = 0.0

    def content(self) -> Widget:
        """What it holds just now."""
        return Widget()

    def shortcuts(self) -> Sequence[Shortcut]:
        """Those that have no button."""
        return ()

    def music(self, below: Cue) -> Cue:
        """What is to be heard, given what the screen below asks for."""
        return below

    def back(self) -> None:
        """What Escape does."""
        self.close()

    @property
    def caption(self) -> str:
        """Follows the game's name in the window's title."""
        return self._caption or tr(self.CAPTION)

    @caption.setter
    def caption(self, words: str) -> None:
        self._caption = words

    # For the screens themselves

    @property
    def is_on_top(self) -> bool:
        return self.app.screens.top is self

    @property
    def age(self) -> float:
        """Seconds on top, for what comes in little by little. Under reduced motion, all is in."""
        return inf if self.app.settings.reduced_motion else self.seconds_on_top

    def open(self, screen: "Screen") -> None:
        self.app.screens.push_over(self, screen)

    def close(self) -> None:
        """With whatever is over it."""
        self.app.screens.return_to(self.returns_to)

    def give_way_to(self, screen: "Screen") -> None:
        self.app.screens.push_over(self.returns_to, screen)

    def page(
        self,
        *children: Widget | None,
        buttons: Sequence[Widget | None] = (),
        title: str = "",
        width: float = 920,
        tall: bool = False,
    ) -> Card:
        """A card under the caption, with the hint, a way back and any other buttons at its foot."""
        back = Button(tr("Back"), self.back).wide(120)
        footer = Column(Hint(), Row(Grid([back, *buttons]), align=CENTER))
        return Card(title or self.caption, *children, footer=footer, width=width, tall=tall)

    # What the window calls

    def on_fixed_update(self, delta_time: float) -> None:
        """One 64 Hz tick."""

    def on_update(self, delta_time: float) -> None:
        """Once a frame, with the real time that has passed."""
        self.seconds_on_top += delta_time
        self.strays.update(delta_time)
        self.widgets.on_update()

    def on_draw(self) -> None:
        self.widgets.draw()

    def on_draw_covered(self) -> None:
        """In place of `on_draw` under an overlay: what is still worth seeing."""

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        devices = self.app.devices
        name = devices.keyboard.name_of(symbol)
        command = None if has_ctrl(modifiers) else KEY_COMMANDS.get(name)
        return (
            self.strays.catches(devices.bindings.action_of_key(symbol), command)
            or self.widgets.on_key_press(symbol, modifiers)
            or self.on_command(command)
        )

    def on_button_press(self, name: str) -> None:
        """A controller's button."""
        command = BUTTON_COMMANDS.get(name)
        is_stray = self.strays.catches(action_of_button(name), command)
        if not (is_stray or self.widgets.on_button_press(name)):
            self.on_command(command)

    def on_command(self, command: Command | None) -> bool:
        """What a key or a button means in a menu, if anything."""
        if command and not self.widgets.on_command(command):
            self.back()
        return command is not None

    def on_text(self, text: str) -> None:
        self.widgets.on_text(text)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        """Also while a button is down. Of a captured mouse, only `dx` means anything."""
        self.widgets.on_mouse_motion(x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if not self.strays.catches(action_of_mouse_button(button)):
            self.widgets.on_mouse_press(x, y, button)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.widgets.on_mouse_motion(x, y)
        self.widgets.on_mouse_release()

    def on_mouse_scroll(self, x: float, y: float, scroll_x: int, scroll_y: int) -> None:
        """In whole notches of a wheel. Positive is up."""
        self.widgets.on_mouse_scroll(x, y, scroll_y)

    def on_file_drop(self, path: Path) -> bool:
        """Whether it deals with the file. Each open screen is asked, from the top down."""
        return False

    def on_deactivate(self) -> None:
        """The window is no longer in front, or a controller was unplugged."""
        self.widgets.on_mouse_release()

    def on_show_view(self) -> None:
        """It has come to the top, for the first time or again."""

    def may_close(self) -> bool:
        """Asked of every screen before all are closed at once. One that says no must say why."""
        return True

    def on_leave(self) -> None:
        """It has been closed."""

    def on_crash(self) -> str | None:
        """Rescue what can be rescued after an unexpected error, and say where it is."""
        return None


class Question(Screen):
    """Asks before something is lost. Any answer closes it first; Escape gives none."""

    CAPTION = tr_later("Question")
    overlay = True

    def __init__(
        self, app: App, heading: str, detail: str, answers: Mapping[str, Action | None]
    ) -> None:
        super().__init__(app)
        self._heading, self._detail, self._answers = heading, detail, answers

    def content(self) -> Widget:
        answers = (Button(label, partial(self._answer, label)) for label in self._answers)
        detail = Text(self._detail, 19, align=CENTER)
        return Card(Heading(self._heading, 36), detail, footer=Column(*answers), width=560)

    def _answer(self, label: str) -> None:
        self.close()
        if act := self._answers[label]:
            act()

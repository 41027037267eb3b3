"""What is held down on the keyboard, the mouse and the controllers, and which was used last."""

from collections.abc import Callable

from breakout.language import tr
from breakout.ui.controls.bindings import (
    ACTIONS,
    Bindings,
    action_of_button,
    action_of_mouse_button,
)
from breakout.ui.controls.controllers import Controllers
from breakout.ui.controls.keyboard import Keyboard

_FIRST_REPEAT_SECONDS = 0.35
_REPEAT_SECONDS = 0.07


class Devices:
    def __init__(self, keyboard: Keyboard, bindings: Bindings, controllers: Controllers) -> None:
        self.keyboard, self.bindings, self.controllers = keyboard, bindings, controllers
        self.mouse_buttons: set[int] = set()
        self.using_controller = self.mouse_is_captured = False
        self.last_pressed: int | str | None = None
        """A key's symbol, or the name of a controller's button."""
        self._repeated: Callable[[], object] | None = None
        self._wait = 0.0

    def held_actions(self) -> set[str]:
        actions = {self.bindings.action_of_key(symbol) for symbol in self.keyboard.held}
        actions |= {action_of_button(name) for name in self.controllers.held}
        actions |= {action_of_mouse_button(button) for button in self.mouse_buttons}
        return {action for action in actions if action}

    def is_held(self, source: int | str | None) -> bool:
        return source in self.keyboard.held or source in self.controllers.held

    def label(self, action: str) -> str:
        """The action's key, or its button if a controller was used last."""
        return self.bindings.label(action, controller=self.using_controller)

    def ways(self, action: str) -> str:
        """Such as "X or right-click", or a controller's button."""
        label, row = self.label(action), ACTIONS[action]
        if self.using_controller or not row.either_way:
            return label
        return tr(row.either_way, key=label) if label else tr(row.by_mouse)

    def note_press(self, source: int | str) -> None:
        self.last_pressed, self.using_controller = source, isinstance(source, str)
        self.repeat(None)

    def repeat(self, act: Callable[[], object] | None) -> None:
        """Have it called again and again, while what was just pressed stays down."""
        self._repeated, self._wait = act, _FIRST_REPEAT_SECONDS

    def update(self, seconds: float) -> None:
        self._wait -= seconds
        if not self.is_held(self.last_pressed):
            self._repeated = None
        elif self._repeated and self._wait <= 0:
            self._wait = _REPEAT_SECONDS
            self._repeated()

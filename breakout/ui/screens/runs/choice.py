"""Between two levels of a run: take a perk, or pass. The game stands still meanwhile."""

from collections.abc import Callable, Sequence

import arcade

from breakout.art.palette import GOLD, MUTED
from breakout.formats.wording import display_name
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.ui.canvas import MIDDLE, Canvas
from breakout.ui.controls.bindings import action_of_button, action_of_mouse_button
from breakout.ui.controls.commands import Command
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.screen import Screen
from breakout.ui.screens.runs.cards import answer_boxes, draw_offers
from breakout.ui.window import BreakoutWindow

_DIGITS = {
    getattr(arcade.key, f"{row}_{index + 1}"): index for row in ("KEY", "NUM") for index in range(3)
}
_KEYS = "Arrows and Enter, a number, or a click.    Esc: pause"
_BUTTONS = "Choose with the stick, and take with A.    Start: pause"


class ChoiceScreen(Screen):
    caption = "Choose a perk"
    overlay = True

    def __init__(
        self,
        window: BreakoutWindow,
        game: Game,
        answer: Callable[[Intent], None],
        pause: Callable[[], None],
        unlocked: Sequence[str] = (),
    ) -> None:
        """It closes itself before it calls either function."""
        super().__init__(window)
        self._game, self._answer, self._pause = game, answer, pause
        self._unlocked = unlocked
        self._boxes = answer_boxes(self._game)
        self._pass = len(self._game.offers)
        self.selected = self._last_card = self._pass // 2
        self._strays = StrayPresses()

    def update(self, seconds: float) -> None:
        self._strays.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        selected = None if self._strays.expected else self.selected
        draw_offers(canvas, self._game, selected, self.caption)
        if self._unlocked:
            news = f"Unlocked for later runs: {', '.join(map(display_name, self._unlocked))}"
            canvas.text(news, MIDDLE, 612, 18, GOLD, align="center")
        hint = _BUTTONS if self.window.using_controller else _KEYS
        canvas.text(hint, MIDDLE, 646, 16, MUTED, align="center")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        action = self.window.bindings.action_of_key(symbol)
        if self._strays.catches("fire" if symbol == arcade.key.ENTER else action):
            return True
        if _DIGITS.get(symbol, self._pass) < self._pass:
            self._take(_DIGITS[symbol])
        elif action == "pause":
            self.on_command(Command.BACK)
        elif action == "mute":
            self.window.toggle_mute()
        else:
            return False
        return True

    def on_button(self, name: str) -> bool:
        if action_of_button(name) == "pause":
            self.on_command(Command.BACK)
            return True
        return self._strays.catches(action_of_button(name))

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
            self._pause()
        elif command is Command.ACCEPT:
            self._take(self.selected)
        elif command in (Command.LEFT, Command.RIGHT):
            step = 1 if command is Command.RIGHT else -1
            self._select(min(max(self._last_card + step, 0), self._pass - 1))
        elif command in (Command.UP, Command.DOWN):
            self._select(self._pass if command is Command.DOWN else self._last_card)

    def on_pointer_move(self, x: float, y: float) -> None:
        if (index := self._index_at(x, y)) is not None:
            self._select(index)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        stray, index = self._strays.catches(action_of_mouse_button(button)), self._index_at(x, y)
        if not stray and index is not None and button == arcade.MOUSE_BUTTON_LEFT:
            self._take(index)

    def on_scroll(self, steps: float) -> None:
        self.on_command(Command.BACK)

    def _index_at(self, x: float, y: float) -> int | None:
        return next((index for index, box in enumerate(self._boxes) if box.contains(x, y)), None)

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self._last_card = self._last_card if index == self._pass else index
            self.window.speaker.play("menu-move")

    def _take(self, index: int) -> None:
        self.window.pop()
        self._answer(Intent(skip=True) if index == self._pass else Intent(choose=index))

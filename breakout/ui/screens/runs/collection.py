"""Every perk, in the order in which they are unlocked."""

from breakout.art.palette import ACCENT, BAD, GOLD, MUTED, PANEL
from breakout.formats.wording import counted, display_name
from breakout.game.rulesets import MODERN
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.menu import BACK_BUTTON, draw_button, draw_card, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.screens.runs.cards import draw_perk
from breakout.ui.window import BreakoutWindow

_COLUMNS = 11
_GRID = Box(40, 112, 880, 340)
_DETAIL = Box(42, 476, 876, 164)
_STEPS = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -_COLUMNS, Command.DOWN: _COLUMNS}
_LOCKED_OPACITY = 0.22


class CollectionScreen(Screen):
    caption = "Perks"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._history = window.store.runs.read()
        self._needs = MODERN.unlocks
        self._names = list(self._needs)
        self._unlocked = MODERN.unlocked(self._history.levels_cleared)
        self.selected = 0
        width, height = _GRID.width / _COLUMNS, _GRID.height / -(-len(self._names) // _COLUMNS)
        self._boxes = [
            Box(_GRID.x + width * column, _GRID.y + height * row, width, height)
            for row, column in (divmod(index, _COLUMNS) for index in range(len(self._names)))
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Perks")
        draw_button(canvas, BACK_BUTTON, "Back")
        count = f"{len(self._unlocked)} of {len(self._names)} unlocked"
        canvas.text(count, 920, 52, 18, MUTED, align="right")
        canvas.text("The daily run offers them all", 920, 683, 17, MUTED, align="right")
        canvas.fill(_GRID.grown(4), PANEL, 14)
        canvas.outline(self._boxes[self.selected].grown(-2), ACCENT, 3)
        opacity = canvas.opacity
        for name, box in zip(self._names, self._boxes, strict=True):
            canvas.opacity = opacity * (1 if name in self._unlocked else _LOCKED_OPACITY)
            draw_perk(canvas, name, *box.center, min(box.width, box.height) - 16)
        canvas.opacity = opacity
        self._draw_detail(canvas, self._names[self.selected])

    def on_command(self, command: Command) -> None:
        self._select(self.selected + _STEPS.get(command, 0))
        super().on_command(command)

    def on_pointer_move(self, x: float, y: float) -> None:
        for index, box in enumerate(self._boxes):
            if box.contains(x, y):
                self._select(index)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        if BACK_BUTTON.contains(x, y):
            self.window.pop()

    def _select(self, index: int) -> None:
        if index != self.selected and 0 <= index < len(self._names):
            self.selected = index
            self.window.speaker.play("menu-move")

    def _draw_detail(self, canvas: Canvas, name: str) -> None:
        perk, x, y = MODERN.perks[name], _DETAIL.x + 164, _DETAIL.y
        draw_card(canvas, _DETAIL)
        draw_perk(canvas, name, _DETAIL.x + 82, _DETAIL.center[1], 116)
        used = canvas.text(display_name(name), x, y + 36, 28, face="bold") + 16
        if perk.most > 1:
            canvas.text(f"Stacks up to {perk.most}", x + used, y + 39, 17, MUTED)
        canvas.text(perk.description, x, y + 72, 20, room=_DETAIL.right - x - 16)
        if perk.price:
            canvas.text(f"Price: {perk.price}", x, y + 100, 18, BAD)
        if name in self._unlocked:
            runs = [run for run in self._history.runs if name in run.perks]
            won = sum(run.outcome == "won" for run in runs)
            use = f"Taken in {counted(len(runs), 'run')}, {won} won" if runs else "Not taken yet"
            canvas.text(use, x, y + 132, 17, MUTED)
        else:
            wait = counted(self._needs[name] - self._history.levels_cleared, "more level")
            canvas.text(f"Locked: clear {wait} in runs", x, y + 132, 17, GOLD)

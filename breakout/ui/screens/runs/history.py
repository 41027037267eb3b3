"""Every run so far, newest first, beside the build of the one that is selected."""

from breakout.art.palette import ACCENT, GOLD, INK, MUTED, PANEL, TEXT
from breakout.game.rulesets import MODERN, VERSIONS
from breakout.storage.run_history import RunRecord
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.controls.shortcuts import Shortcut, use_shortcut
from breakout.ui.menu import BACK_BUTTON, draw_button, draw_card, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.screens.runs import wording
from breakout.ui.screens.runs.cards import draw_build
from breakout.ui.screens.scores import describe
from breakout.ui.scrolling import ScrollingList
from breakout.ui.window import BreakoutWindow

_ROWS = [Box(40, 104 + 68 * row, 320, 62) for row in range(8)]
_DETAIL = Box(382, 106, 536, 534)


class HistoryScreen(Screen):
    caption = "History"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self.runs = window.store.runs.read().runs[::-1]
        self._rows = ScrollingList(_ROWS, len(self.runs), window.speaker)
        self._share = Shortcut(Box(162, 664, 198, 38), "C", "x", self._copy)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "History of your runs")
        draw_button(canvas, BACK_BUTTON, "Back")
        if not self.runs:
            canvas.text("Your runs will be here.", MIDDLE, 330, 20, MUTED, align="center")
            return
        won = sum(run.outcome == "won" for run in self.runs)
        canvas.text(f"{len(self.runs):,} played, {won:,} won", 920, 52, 18, MUTED, align="right")
        for index, box in self._rows.shown():
            _draw_row(canvas, self.runs[index], box, selected=index == self._rows.selected)
        self._rows.draw_bar(canvas)
        _draw_detail(canvas, self.runs[self._rows.selected])
        label = self._share.label("Copy to share", self.window.using_controller)
        draw_button(canvas, self._share.box, label)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        return use_shortcut([self._share], key=symbol)

    def on_button(self, name: str) -> bool:
        return use_shortcut([self._share], button=name)

    def on_command(self, command: Command) -> None:
        self._rows.select(self._rows.index_after(command))
        super().on_command(command)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        if (index := self._rows.index_at(x, y)) is not None:
            self._rows.select(index)
        elif BACK_BUTTON.contains(x, y):
            self.window.pop()
        else:
            use_shortcut([self._share], point=(x, y))

    def on_scroll(self, steps: float) -> None:
        self._rows.scroll(steps)

    def _copy(self) -> None:
        if self.runs:
            wording.copy_share_line(self.window, self.runs[self._rows.selected])


def _draw_row(canvas: Canvas, run: RunRecord, box: Box, *, selected: bool) -> None:
    strong, soft = (INK, INK) if selected else (GOLD if run.outcome == "won" else TEXT, MUTED)
    left, right = box.x + 16, box.right - 16
    canvas.fill(box, ACCENT if selected else PANEL, 10)
    canvas.text("Daily run" if run.daily else "Run", left, box.y + 20, 20, strong, face="bold")
    canvas.number(f"{run.score:,}", right, box.y + 20, 20, strong, align="right")
    canvas.text(wording.outcome(run), left, box.y + 44, 16, soft, room=195)
    canvas.text(str(run.daily or run.date), right, box.y + 44, 16, soft, align="right")


def _draw_detail(canvas: Canvas, run: RunRecord) -> None:
    draw_card(canvas, _DETAIL)
    inside = _DETAIL.grown(-16)
    facts = f"{wording.run_name(run)}  ·  {describe(run.conditions)}"
    canvas.text(facts, inside.x, inside.y + 12, 19, face="bold", room=inside.width)
    figures = wording.figures(run)
    for place, (label, value) in enumerate(figures.items()):
        x = inside.x + inside.width / len(figures) * (place + 0.5)
        canvas.number(value, x, inside.y + 52, 22, ACCENT, align="center")
        canvas.text(label, x, inside.y + 76, 14, MUTED, align="center")
    build = Box(inside.x, inside.y + 98, inside.width, inside.height - 98)
    draw_build(canvas, VERSIONS.get(run.conditions.version, MODERN), run.perks, build)

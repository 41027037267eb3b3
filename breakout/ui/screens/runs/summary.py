"""The end of a run: its build, its figures and what it unlocked."""

from collections.abc import Callable

import arcade

from breakout.art.palette import ACCENT, GOLD, MUTED, RAISED, TEXT
from breakout.formats.wording import display_name
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs import daily
from breakout.storage.run_history import RunRecord
from breakout.ui.canvas import Box, Canvas
from breakout.ui.menu import EndMenu, Item, draw_card
from breakout.ui.screens.replays import keep_item
from breakout.ui.screens.runs import wording
from breakout.ui.screens.runs.cards import draw_build, draw_perk
from breakout.ui.screens.scores import describe
from breakout.ui.window import BreakoutWindow

_CARD = Box(24, 20, 912, 680)
_BUILD = Box(48, 172, 540, 400)
_FIGURES = Box(628, 182, 280, 170)


class RunSummaryScreen(EndMenu):
    def __init__(
        self, window: BreakoutWindow, playthrough: Playthrough, run_again: Callable[[], None]
    ) -> None:
        super().__init__(window)
        assert playthrough.run_keeper
        self._playthrough, self._run_again = playthrough, run_again
        self._keeper, self._run = playthrough.run_keeper, playthrough.run_keeper.record
        self._history = window.store.runs.read()
        self.caption = "Run won" if self._run.outcome == "won" else "Run over"

    def items(self) -> list[Item]:
        window, day = self.window, self._run.daily
        again = "Try again" if day == daily.today() else "Today's run" if day else "Another run"
        items = [Item(again, self._run_again)]
        if self._keeper.counts:
            items.append(
                Item(f"Copy to share ({'X' if window.using_controller else 'C'})", self._copy)
            )
        return [*items, keep_item(window, self._playthrough), *self.ways_out()]

    def draw(self, canvas: Canvas) -> None:
        run = self._run
        draw_card(canvas, _CARD)
        color = GOLD if run.outcome == "won" else TEXT
        canvas.text(self.caption, _BUILD.x, 76, 54, color, face="bold")
        canvas.number(f"{run.score:,} points", _FIGURES.right, 78, 36, ACCENT, align="right")
        facts = [f"Level {run.level}", wording.run_name(run), describe(run.conditions)]
        canvas.text("  ·  ".join(facts), _BUILD.x, 130, 18, MUTED, room=570)
        canvas.text(self._standing(), _FIGURES.right, 130, 18, GOLD, align="right", room=290)
        canvas.fill(Box(_BUILD.x, 158, _FIGURES.right - _BUILD.x, 1), RAISED)
        draw_build(canvas, self._playthrough.game.ruleset, run.perks, _BUILD)
        draw_figures(canvas, run, _FIGURES)
        if self._keeper.counts and run.daily and (streak := self._history.streak(run.daily)):
            canvas.text("Streak", _FIGURES.x, _FIGURES.bottom + 17, 19, MUTED)
            words = wording.streak_words(streak)
            canvas.text(words, _FIGURES.right, _FIGURES.bottom + 17, 20, GOLD, align="right")
        if self._keeper.counts:
            self._draw_unlocks(canvas)
        top = _CARD.bottom - 40 - 52 * len(self.items())
        self.draw_menu(canvas, top, width=_FIGURES.width, x=_FIGURES.center[0])

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == arcade.key.C:
            self._copy()
        return super().on_key(symbol, modifiers)

    def on_button(self, name: str) -> bool:
        if name == "x":
            self._copy()
        return super().on_button(name)

    def _copy(self) -> None:
        if self._keeper.counts:
            wording.copy_share_line(self.window, self._run)

    def _standing(self) -> str:
        run, to_beat = self._run, self._keeper.to_beat
        if (
            self._keeper.counts
            and run.daily
            and (best := self._history.daily_bests().get(run.daily))
        ):
            return "Your best of the day" if best == run else f"The day's best: {best.score:,}"
        if not to_beat:
            return ""
        return "Your best run yet" if run.score > to_beat else f"Your best: {to_beat:,}"

    def _draw_unlocks(self, canvas: Canvas) -> None:
        names, left, y = self._keeper.unlocked(), _BUILD.x, _BUILD.bottom + 28
        canvas.fill(Box(left, y - 22, _BUILD.width, 1), RAISED)
        next_one = wording.next_unlock(self._history.levels_cleared)
        if not names:
            canvas.text(f"Perks: {next_one.lower()}", left, y, 17, MUTED)
            return
        canvas.text("Unlocked", left, y, 19, GOLD, face="bold")
        canvas.text(next_one, _BUILD.right, y, 16, MUTED, align="right")
        step = _BUILD.width / max(len(names), 5)
        for place, name in enumerate(names):
            x = left + step * (place + 0.5)
            draw_perk(canvas, name, x, y + 40, 42)
            canvas.text(display_name(name), x, y + 76, 15, align="center", room=step)


def draw_figures(canvas: Canvas, run: RunRecord, box: Box) -> None:
    figures = wording.figures(run)
    for row, (label, value) in enumerate(figures.items()):
        y = box.y + box.height / len(figures) * (row + 0.5)
        canvas.text(label, box.x, y, 19, MUTED)
        canvas.number(value, box.right, y, 21, align="right")

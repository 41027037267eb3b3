"""The way into a run, beside the state of the daily one."""

from datetime import date, timedelta

from breakout.art.palette import ACCENT, GOLD, INK, MUTED, RAISED, TEXT
from breakout.game.rulesets import MODERN
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.starting import RunPlan
from breakout.ui.canvas import Box, Canvas
from breakout.ui.menu import Item, MenuScreen, draw_card, draw_heading
from breakout.ui.screens.runs import wording
from breakout.ui.screens.runs.cards import draw_badges
from breakout.ui.screens.runs.collection import CollectionScreen
from breakout.ui.screens.runs.history import HistoryScreen
from breakout.ui.screens.settings import difficulty_item
from breakout.ui.screens.starting import start_run
from breakout.ui.window import BreakoutWindow

_DAILY = Box(480, 152, 438, 262)
_PERKS = Box(480, 436, 438, 150)
_DAYS_SHOWN = 7


class RunsScreen(MenuScreen):
    caption = "Runs"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self.on_uncover()

    def on_uncover(self) -> None:
        self._history = self.window.store.runs.read()
        self._bests = self._history.daily_bests()

    def items(self) -> list[Item]:
        window = self.window
        return [
            Item("New run", self._start, note="Nine new levels, and a perk after each"),
            Item(
                "Daily run",
                lambda: start_run(window, RunPlan.of_day(daily.today())),
                note=f"The same for everyone today, at {daily.DAILY_DIFFICULTY} difficulty",
            ),
            difficulty_item(window),
            Item("Perks", lambda: window.push(CollectionScreen(window))),
            Item("History", lambda: window.push(HistoryScreen(window))),
            Item("Back", self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Runs")
        self.draw_menu(canvas, 150, width=390, row=52, x=235)
        self._draw_daily(canvas, daily.today())
        self._draw_perks(canvas)

    def _start(self) -> None:
        start_run(self.window, RunPlan.fresh(self.window.store, self.window.settings.difficulty))

    def _draw_daily(self, canvas: Canvas, today: date) -> None:
        draw_card(canvas, _DAILY)
        box, best = _DAILY.grown(-24), self._bests.get(today)
        canvas.text("Daily run", box.x, box.y + 12, 24, face="bold")
        canvas.text(f"{today} (UTC)", box.right, box.y + 14, 17, MUTED, align="right")
        if best:
            canvas.number(f"{best.score:,} points", box.x, box.y + 56, 28, ACCENT)
            canvas.text(
                f"Your best today  ·  {wording.outcome(best)}", box.x, box.y + 88, 17, MUTED
            )
        else:
            canvas.text("Not finished yet today", box.x, box.y + 56, 24, ACCENT)
            canvas.text("Try as often as you like: your best is kept", box.x, box.y + 88, 17, MUTED)
        for place in range(_DAYS_SHOWN):
            day = today - timedelta(_DAYS_SHOWN - 1 - place)
            x, y = box.x + 21 + (box.width - 42) * place / (_DAYS_SHOWN - 1), box.y + 144
            played = day in self._bests
            canvas.circle(x, y, 21, GOLD if played else RAISED)
            canvas.number(str(day.day), x, y, 17, INK if played else MUTED, align="center")
            if day == today:
                canvas.circle(x, y, 26, TEXT, 2)
        streak = self._history.streak(today)
        words = (
            f"Streak: {wording.streak_words(streak)}"
            if streak
            else "Finish one each day for a streak"
        )
        canvas.text(words, box.x, box.y + 200, 19, GOLD if streak else MUTED)

    def _draw_perks(self, canvas: Canvas) -> None:
        draw_card(canvas, _PERKS)
        box, cleared = _PERKS.grown(-24), self._history.levels_cleared
        names = MODERN.unlocked(cleared)
        canvas.text("Perks", box.x, box.y + 10, 24, face="bold")
        canvas.text(
            f"{len(names)} of {len(MODERN.unlocks)}",
            box.right,
            box.y + 12,
            17,
            MUTED,
            align="right",
        )
        draw_badges(canvas, names[-9:], box.x, box.y + 54, box.width / 9)
        canvas.text(wording.next_unlock(cleared), box.x, box.y + 98, 17, MUTED)

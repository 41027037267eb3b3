"""The way into a run, beside the state of the daily one."""

from datetime import date, timedelta
from functools import partial

from breakout.art.palette import GOLD, INK, TEXT
from breakout.game.rulesets import MODERN
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.starting import RunPlan
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.icons import perk_icons
from breakout.ui.options.settings import difficulty_choice
from breakout.ui.play import run_wording as wording
from breakout.ui.play.starting import start_run
from breakout.ui.screen import Screen
from breakout.ui.screens.collection import CollectionScreen
from breakout.ui.screens.history import HistoryScreen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.text import Note, Text, dotted
from breakout.ui.widgets.widget import Bar, Drawing, Widget
from breakout.ui.wording import describe

_DAYS_SHOWN = 7


class RunsScreen(Screen):
    caption = "Runs"

    def on_show_view(self) -> None:
        self._history = self.app.store.runs.read()
        self._bests = self._history.daily_bests()

    def content(self) -> Widget:
        app = self.app
        menu = Column(
            Button("New run", self._start, "Nine new levels, and a perk after each"),
            Button(
                "Daily run",
                lambda: start_run(app, RunPlan.of_day(daily.today())),
                f"The same for everyone today, at {daily.DAILY_DIFFICULTY} difficulty",
            ),
            difficulty_choice(app),
            Button("Perks", lambda: self.open(CollectionScreen(app)), "What each one does"),
            Button("History", lambda: self.open(HistoryScreen(app)), "Every run so far"),
        )
        news = Column(self._daily(daily.today()), self._perks())
        return self.page(Columns(menu.wide(380), news.wide(430).growing()), width=880)

    def _start(self) -> None:
        start_run(self.app, RunPlan.fresh(self.app.store, self.app.settings.difficulty))

    def _daily(self, today: date) -> Widget:
        if best := self._bests.get(today):
            headline = f"{best.score:,} points"
            detail = dotted("Your best today", wording.outcome(best), describe(best.conditions))
        else:
            headline = "Not finished yet today"
            detail = "Try as often as you like: your best is kept"
        days = (today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN)))
        streak = self._history.streak(today)
        return Panel(
            _header("Daily run", f"{today} (UTC)"),
            Column(Text(headline, 25, Tone.ACCENT, "bold"), Note(detail), gap=0),
            Row(*(Drawing(partial(self._paint_day, day), 48, 48).growing() for day in days), gap=0),
            Text(f"Streak: {wording.streak_words(streak)}", 17, GOLD)
            if streak
            else Note("Finish one each day for a streak"),
        )

    def _paint_day(self, day: date, canvas: Canvas, box: Box) -> None:
        played = day in self._bests
        canvas.circle(box.center, 19, GOLD if played else Tone.RAISED)
        canvas.text(str(day.day), box.center, 17, INK if played else Tone.MUTED, "bold")
        if day == daily.today():
            canvas.circle(box.center, 24, TEXT, 2)

    def _perks(self) -> Widget:
        cleared = self._history.levels_cleared
        names = MODERN.unlocked(cleared)
        return Panel(
            _header("Perks", f"{len(names)} of {len(MODERN.unlocks)}"),
            Bar(len(names) / len(MODERN.unlocks), GOLD),
            Row(*(icon.growing() for icon in perk_icons(names[-9:], 38)), gap=0),
            Note(wording.next_unlock(cleared)),
        )


def _header(title: str, aside: str) -> Widget:
    return Row(Text(title, 22, face="bold").growing(), Note(aside))

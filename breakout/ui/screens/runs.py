"""The way into a run, beside the state of the daily one."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from breakout.art.palette import GOLD, INK, TEXT
from breakout.game.rulesets import MODERN
from breakout.game.runs.new_run import twist_of
from breakout.language import as_date, title_of, tr, tr_count, tr_in, tr_later
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.feats import FEATS, feats_done
from breakout.playthrough.runs.starting import RunPlan
from breakout.playthrough.runs.unlocks import (
    TOP_TIER,
    campaign_medals,
    highest_open_tier,
    open_paddles,
)
from breakout.storage.level_set import LevelSet
from breakout.ui.app import App
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.icons import perk_icon
from breakout.ui.options.settings import difficulty_choice
from breakout.ui.play import run_wording as wording
from breakout.ui.play.starting import continue_game, start_run
from breakout.ui.screen import Screen
from breakout.ui.screens.collection import CollectionScreen
from breakout.ui.screens.feats import FeatsScreen
from breakout.ui.screens.history import HistoryScreen
from breakout.ui.screens.save_wording import describe_save
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Choice
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Columns, Row, Table
from breakout.ui.widgets.text import Note, Text, dotted
from breakout.ui.widgets.widget import Bar, Drawing, Widget
from breakout.ui.wording import describe

_DAYS_SHOWN = 7


class RunsScreen(Screen):
    CAPTION = tr_later("Runs")

    def __init__(self, app: App, campaign: LevelSet | None) -> None:
        super().__init__(app)
        self._medals = campaign_medals(app.store, campaign) if campaign else 0
        self._history = history = app.store.runs.read()
        self._bests, self._streak_days = history.daily_bests(), history.streak_days()
        self._paddles = [None, *open_paddles(history, self._medals)]
        self._feats_done, self._top_tier = len(feats_done(history)), highest_open_tier(history)
        last = next((run for run in reversed(history.runs) if not run.daily), None)
        self._paddle = last.paddle if last and last.paddle in self._paddles else None
        self._tier = min(last.tier, self._top_tier) if last else 0
        self._saved = next((save for save in app.store.saved_games() if save.run), None)

    def content(self) -> Widget:
        app, paddle = self.app, MODERN.paddles.get(self._paddle or "")
        # Translators: other paddles.
        about_paddle = tr("Campaign medals and feats unlock others: see the Collection")
        if paddle:
            gain, price = tr(paddle.description), tr(paddle.price)
            # Translators: two sentences, on what a paddle does and on its drawback.
            about_paddle = tr("{description}. Price: {price}", description=gain, price=price)
        about_tier = wording.tier_words(MODERN, self._tier) or tr(
            "Each tier adds a hardship. A win unlocks the next"
        )
        menu = Column(
            self._continue_button(),
            Button(tr("New run"), self._start, tr("Nine new levels, with a perk before each")),
            Choice(
                tr("Paddle"),
                title_of(self._paddle) if self._paddle else tr_in("paddle", "Standard"),
                self._turn_paddle,
                about_paddle,
            ),
            Choice(tr("Tier"), str(self._tier), self._turn_tier, about_tier),
            difficulty_choice(app),
            Button(
                tr("Daily run"),
                lambda: start_run(app, RunPlan.of_day(daily.today())),
                tr(
                    "The same for everyone today. Difficulty: {difficulty}",
                    difficulty=title_of(daily.DAILY_DIFFICULTY),
                ),
            ),
            Button(tr("Collection"), self._open_collection, tr("Perks, fusions and paddles")),
            Button(tr("Feats"), lambda: self.open(FeatsScreen(app)), tr("Things to try")),
            Button(tr("History"), lambda: self.open(HistoryScreen(app)), tr("Every run so far")),
        )
        news = Column(self._daily(daily.today()), self._standing())
        return self.page(Columns(menu.wide(380), news.wide(430).growing()), width=880)

    def _continue_button(self) -> Widget | None:
        if (save := self._saved) is None:
            return None
        hint = describe_save(save)
        return Button(tr("Continue"), partial(continue_game, self.app, save.slot), hint)

    def _turn_paddle(self, by: int) -> None:
        self._paddle = self._paddles[(self._paddles.index(self._paddle) + by) % len(self._paddles)]

    def _turn_tier(self, by: int) -> None:
        self._tier = (self._tier + by) % (self._top_tier + 1)

    def _open_collection(self) -> None:
        self.open(CollectionScreen(self.app, self._medals))

    def _start(self) -> None:
        plan = RunPlan.fresh(self.app.store, self.app.settings.difficulty)
        start_run(self.app, replace(plan, tier=self._tier, paddle=self._paddle))

    def _daily(self, today: date) -> Widget:
        if best := self._bests.get(today):
            headline = tr_count("{count} point", "{count} points", best.score)
            detail = dotted(tr("Your best today"), wording.outcome(best), describe(best.conditions))
        else:
            headline = tr("Not finished yet today")
            detail = tr("Try as often as you like: your best is kept")
        days = (today - timedelta(ago) for ago in reversed(range(_DAYS_SHOWN)))
        streak = self._history.streak(today)
        twist = MODERN.twists[twist_of(daily.seed_of(today), MODERN) or ""]
        about = Column(
            Text(title_of(twist.name), 17, face="bold"), Note(tr(twist.description)), gap=0
        )
        return Panel(
            _header(tr("Daily run"), f"{as_date(today)} (UTC)"),
            Row(perk_icon(twist.name, 42), about.growing()),
            Column(Text(headline, 25, Tone.ACCENT, "bold"), Note(detail), gap=0),
            Row(*(Drawing(partial(self._paint_day, day), 48, 48).growing() for day in days), gap=0),
            Text(tr("Streak: {days}", days=wording.streak_words(streak)), 17, GOLD)
            if streak
            else Note(tr("Clear a level of it each day for a streak")),
        )

    def _paint_day(self, day: date, canvas: Canvas, box: Box) -> None:
        played = day in self._streak_days
        canvas.circle(box.center, 19, GOLD if played else Tone.RAISED)
        canvas.text(str(day.day), box.center, 17, INK if played else Tone.MUTED, "bold")
        if day == daily.today():
            canvas.circle(box.center, 24, TEXT, 2)

    def _standing(self) -> Widget:
        cleared = self._history.levels_cleared
        counts = [
            (tr("Perks"), len(MODERN.unlocked(cleared)), len(MODERN.unlocks)),
            (tr("Paddles"), len(self._paddles) - 1, len(MODERN.paddles)),
            (tr("Tiers"), self._top_tier, TOP_TIER),
            (tr("Feats"), self._feats_done, len(FEATS)),
        ]
        rows = [
            Row(
                Text(label, 17),
                Bar(some / most, GOLD),
                Note(tr("{number} of {total}", number=some, total=most)),
            )
            for label, some, most in counts
        ]
        return Panel(Table(rows, growing=[1], gap=10), Note(wording.next_unlock(cleared)))


def _header(title: str, aside: str) -> Widget:
    return Row(Text(title, 22, face="bold").growing(), Note(aside))

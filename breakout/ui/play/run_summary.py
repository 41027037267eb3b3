"""The end of a run: the road that it took, its build, its figures and what it unlocked."""

from breakout.art.palette import BAD, GOLD
from breakout.formats.wording import display_name
from breakout.game.rulesets import MODERN
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs import daily
from breakout.storage.run_history import RunRecord
from breakout.ui.app import App
from breakout.ui.icons import perk_icon
from breakout.ui.level_picture import LevelPicture
from breakout.ui.play import run_wording as wording
from breakout.ui.play.game_over import EndMenu
from breakout.ui.play.perks import build
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Action
from breakout.ui.widgets.text import CENTER, Heading, Note, Text, dotted
from breakout.ui.widgets.widget import Bar, Widget
from breakout.ui.wording import describe


class RunSummaryScreen(EndMenu):
    def __init__(
        self, app: App, game_screen: Screen, playthrough: Playthrough, run_again: Action
    ) -> None:
        super().__init__(app, game_screen, playthrough)
        assert playthrough.run_keeper
        self._keeper, self._run = playthrough.run_keeper, playthrough.run_keeper.record
        self._run_again, self._history = run_again, app.store.runs.read()
        self.caption = "Run won" if self._run.outcome == "won" else "Run over"
        self._standing = self._find_standing()

    def content(self) -> Widget:
        run, game, day = self._run, self.playthrough.game, self._run.daily
        again = "Try again" if day == daily.today() else "Today's run" if day else "Another run"
        share = Button("Copy to share", self._copy, keys="C", button="x")
        menu = Column(
            Button(again, self._run_again).default(),
            share if self._keeper.counts else None,
            *self.ways_out(),
        )
        last_stand = self.last_stand(100) if len(run.perks) < 2 and not game.won else None
        gains = Scroll(last_stand, self._unlocks(), *build(game.ruleset, run.perks))
        facts = dotted(wording.outcome(run), wording.run_name(run), describe(run.conditions))
        standing = Text(self._standing, 18, GOLD, align=CENTER) if self._standing else None
        return Card(
            Heading(self.caption, 56, GOLD if run.outcome == "won" else Tone.ACCENT),
            Column(self.score(), Note(facts, CENTER), standing, gap=0),
            Row(*map(self._stop, range(len(game.levels))), gap=5),
            Columns(Column(figures(run), gains).wide(560).growing(), menu.wide(270)),
            width=920,
        )

    def _stop(self, index: int) -> Widget:
        """One level on the road, over a bar that says how it went."""
        game, level = self.playthrough.game, self.playthrough.game.levels[index]
        theme = self.app.appearance.theme_of(level, index)
        is_reached = index <= game.level_index and self.age > 0.08 * index
        picture = LevelPicture(level, theme, 44 if self.app.canvas.is_narrow else 62)
        color = GOLD if index < game.level_index or game.won else BAD
        stop = Column(picture.faded(1 if is_reached else 0.3), Bar(is_reached, color, 5), gap=3)
        return stop.growing()

    def _unlocks(self) -> Widget | None:
        """What this run has unlocked, or else the perk that is next."""
        cleared, names = self._history.levels_cleared, self._keeper.unlocked()
        locked = [*MODERN.unlocks][len(MODERN.unlocked(cleared)) :]
        if not (self._keeper.counts and (names or locked)):
            return None
        news = f"Unlocked: {', '.join(map(display_name, names))}" if names else ""
        icons = [perk_icon(name, 42) for name in names[:4]] or [perk_icon(locked[0], 42).faded(0.4)]
        title = Text(news or f"Next perk: {display_name(locked[0])}", 18, GOLD, "bold")
        words = Column(title, Note(wording.next_unlock(cleared)), gap=0)
        return Panel(Row(*icons, words.growing()), padding=8)

    def _copy(self) -> None:
        wording.copy_share_line(self.app, self._run)

    def _find_standing(self) -> str:
        run, to_beat, day = self._run, self._keeper.to_beat, self._run.daily
        if self._keeper.counts and day and (best := self._history.daily_bests().get(day)):
            streak = self._history.streak(day)
            return dotted(
                "Your best of the day" if best == run else f"The day's best: {best.score:,}",
                f"Streak: {wording.streak_words(streak)}" if streak else "",
            )
        if not to_beat:
            return ""
        return "Your best run yet" if run.score > to_beat else f"Your best: {to_beat:,}"


def figures(run: RunRecord) -> Widget:
    def figure(label: str, value: str) -> Widget:
        words = Text(label, 14, Tone.MUTED, align=CENTER)
        return Column(Text(value, 23, Tone.ACCENT, "bold", CENTER), words, gap=0).growing()

    return Panel(Row(*(figure(*each) for each in wording.figures(run).items())), padding=8)

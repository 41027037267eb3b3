"""The end of a run: the road that it took, its build, its figures and what it unlocked."""

from breakout.art.palette import BAD, GOLD
from breakout.game.rulesets import MODERN
from breakout.language import title_of, tr, tr_later
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.unlocks import KEYS
from breakout.storage.run_history import RunRecord
from breakout.ui.app import App
from breakout.ui.level_picture import LevelPicture
from breakout.ui.play import run_wording as wording
from breakout.ui.play.game_over import EndMenu
from breakout.ui.play.perks import ledger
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

# Translators: Only this screen offers to go on. A floor is the power-up that saves a ball.
_ABOUT_GOING_ON = tr_later("Only from here: harder levels, and no floors")


class RunSummaryScreen(EndMenu):
    def __init__(
        self,
        app: App,
        game_screen: Screen,
        playthrough: Playthrough,
        run_again: Action,
        go_on: Action,
    ) -> None:
        super().__init__(app, game_screen, playthrough)
        assert playthrough.run_keeper
        self._keeper, self._run = playthrough.run_keeper, playthrough.run_keeper.record
        self._run_again, self._history = run_again, app.store.runs.read()
        self._go_on, self._feats, self._tier = go_on, self._keeper.feats(), self._keeper.opened_tier
        self.caption = tr("Run won") if playthrough.game.won else tr("Run over")
        self._standing = self._find_standing()

    def content(self) -> Widget:
        run, game, day = self._run, self.playthrough.game, self._run.daily
        if day:
            again = tr("Try again") if day == daily.today() else tr("Today's run")
        else:
            again = tr("Another run")
        share = Button(tr("Copy to share"), self._copy, keys="C", button="x")
        further = Button(tr("Go on, for score"), self._close_and_go_on, tr(_ABOUT_GOING_ON))
        menu = Column(
            further.default() if game.may_go_on else None,
            Button(again, self._run_again).default(not game.may_go_on),
            share if self._keeper.counts else None,
            *self.ways_out(),
        )
        last_stand = self.last_stand(100) if len(run.perks) < 2 and not game.won else None
        gains = Scroll(last_stand, self._news(), ledger(game))
        last = max(game.level_index + 1, len(game.levels))
        facts = dotted(
            wording.outcome(run),
            wording.run_name(run),
            *wording.terms(run),
            describe(run.conditions),
        )
        standing = Text(self._standing, 18, GOLD, align=CENTER) if self._standing else None
        return Card(
            Heading(self.caption, 56, GOLD if run.outcome == "won" else Tone.ACCENT),
            Column(self.score(), Note(facts, CENTER), standing, gap=0),
            Row(*map(self._stop, range(last - len(game.levels), last)), gap=5),
            Columns(Column(figures(run), gains).wide(560).growing(), menu.wide(270)),
            width=920,
        )

    def _stop(self, index: int) -> Widget:
        """One level on the road, over a bar that says how it went."""
        game, level = self.playthrough.game, self.playthrough.game.level_at(index)
        theme = self.app.appearance.theme_of(level, index)
        is_reached = index <= game.level_index and self.age > 0.08 * (index % len(game.levels))
        picture = LevelPicture(level, theme, 44 if self.app.canvas.is_narrow else 62)
        color = GOLD if index < game.level_index or game.won else BAD
        stop = Column(picture.faded(1 if is_reached else 0.3), Bar(is_reached, color, 5), gap=3)
        return stop.growing()

    def _news(self) -> Widget | None:
        done = [feat.name for feat in self._feats]
        tier = wording.tier_words(MODERN, self._tier or 0)
        paddles = ", ".join(title_of(name) for name, key in KEYS.items() if key.feat in done)
        perks = ", ".join(map(title_of, self._keeper.unlocked()))
        news = (
            tier and tr("Unlocked: {tier}", tier=tier),
            wording.feats_news(self._feats),
            paddles and tr("New paddles: {paddles}", paddles=paddles),
            perks and tr("New perks: {perks}", perks=perks),
        )
        lines = [Text(words, 16, GOLD) for words in news if words]
        return Panel(*lines, gap=2, padding=8) if lines else None

    def _close_and_go_on(self) -> None:
        self.close()
        self._go_on()

    def _copy(self) -> None:
        wording.copy_share_line(self.app, self._run)

    def _find_standing(self) -> str:
        run, to_beat, day = self._run, self._keeper.to_beat, self._run.daily
        if self._keeper.counts and day and (best := self._history.daily_bests().get(day)):
            streak = self._history.streak(day)
            days_best = tr("The day's best: {score}", score=best.score)
            return dotted(
                tr("Your best of the day") if best == run else days_best,
                tr("Streak: {days}", days=wording.streak_words(streak)) if streak else "",
            )
        if not to_beat:
            return ""
        if run.score > to_beat:
            return tr("Your best run yet")
        return tr("Your best: {score}", score=to_beat)


def figures(run: RunRecord) -> Widget:
    def figure(label: str, value: str) -> Widget:
        words = Text(label, 14, Tone.MUTED, align=CENTER)
        return Column(Text(value, 23, Tone.ACCENT, "bold", CENTER), words, gap=0).growing()

    return Panel(Row(*(figure(*each) for each in wording.figures(run))), padding=8)

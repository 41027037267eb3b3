"""Before a level of a run: take a perk, reroll, or pass. The game stands still meanwhile."""

from collections.abc import Callable, Sequence

from breakout.art.palette import GOLD
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.model.rows import Perk
from breakout.language import title_of, tr, tr_count, tr_later
from breakout.ui.app import App
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.icons import perk_icon
from breakout.ui.play.pause import BackOnPause
from breakout.ui.play.perks import offers
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Row
from breakout.ui.widgets.text import CENTER, Heading, Line, Note, Text, dotted
from breakout.ui.widgets.widget import Widget

_FUSING_SECONDS = 0.5
_EARNED_BY: dict[tuple[str, ...], str] = {
    ("under par",): tr_later("Rerolls earned: under par"),
    ("no life lost",): tr_later("Rerolls earned: no life lost"),
    ("under par", "no life lost"): tr_later("Rerolls earned: under par and no life lost"),
}


class ChoiceScreen(BackOnPause):
    CAPTION = tr_later("Choose a perk")

    def __init__(
        self,
        app: App,
        game: Game,
        answer: Callable[[Intent], None],
        pause: Callable[[], None],
        news: Sequence[str] = (),
    ) -> None:
        """It closes itself before it calls either function, unless the answer is a reroll."""
        super().__init__(app)
        self._game, self._answer, self._pause, self._news = game, answer, pause, news
        self.strays = StrayPresses(menu_keys_too=True)

    def content(self) -> Widget:
        game, pause = self._game, tr("{key}: pause", key=self.app.devices.ways("pause"))
        most = game.modifiers.most_rerolls
        if game.rerolls >= most:
            rerolls = tr_count(
                "You can keep {count} reroll at most", "You can keep {count} rerolls at most", most
            )
        elif game.merits:
            rerolls = tr(_EARNED_BY[tuple(game.merits)])
        else:
            rerolls = tr("Earn rerolls: clear a level under par, or with no life lost")
        hint = dotted(rerolls if game.ruleset.first_rerolls else "", pause)
        return offers(
            self.app.canvas, game, self.caption, answer=self._give, news=self._news, hint=hint
        )

    def on_draw(self) -> None:
        self.widgets.draw(with_focus=not self.strays.expected)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: int, scroll_y: int) -> None:
        """The wheel pauses, as it does in play, unless there is something to scroll."""
        if not self.widgets.on_mouse_scroll(x, y, scroll_y):
            self.back()

    def back(self) -> None:
        self.close()
        self._pause()

    def _give(self, answer: Intent) -> None:
        if not answer.reroll:
            self.close()
        self._answer(answer)


class FusionScreen(BackOnPause):
    """Shows two perks become one."""

    CAPTION = tr_later("Fusion!")

    def __init__(self, app: App, fusion: Perk) -> None:
        super().__init__(app)
        self._fusion = fusion

    def content(self) -> Widget:
        fusion, (first, second) = self._fusion, self._fusion.parts
        sum_of_icons = Row(
            perk_icon(first, 72),
            Line("+", 36, face="bold"),
            perk_icon(second, 72),
            Line("=", 36, face="bold"),
            perk_icon(fusion.name, 128).faded(self.age / _FUSING_SECONDS),
            align=CENTER,
        )
        # Translators: The places are the names of two perks, which have become one.
        parts = tr(
            "All that {first} and {second} do, and more:",
            first=title_of(first),
            second=title_of(second),
        )
        return Card(
            Heading(title_of(fusion.name), 52, GOLD),
            sum_of_icons,
            Note(parts, CENTER),
            Text(tr(fusion.description), 22, align=CENTER),
            footer=Row(Button(tr("Play on"), self.back).wide(220), align=CENTER),
            width=560,
        )

"""The menus that come up over a race: the pause, and the result."""

from collections.abc import Sequence

from breakout.art.palette import TEXT
from breakout.language import as_number, tr, tr_later
from breakout.playthrough.race.referee import Race, Verdict
from breakout.ui.app import App
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.play.pause import PauseMenu
from breakout.ui.race import wording
from breakout.ui.race.board import COLORS
from breakout.ui.screen import Question, Screen
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.shortcut import Action
from breakout.ui.widgets.text import CENTER, Heading, Hint, Line, Note, Text
from breakout.ui.widgets.widget import Bar, Widget


class RacePauseScreen(PauseMenu):
    def __init__(
        self, app: App, race_screen: Screen, race: Race, rematch: Action, *, shared: bool
    ) -> None:
        """If the race is `shared`, only one of the two has asked for this. The other steers on."""
        super().__init__(app)
        self._race_screen, self._race, self._rematch = race_screen, race, rematch
        if shared:
            self.strays = StrayPresses(menu_keys_too=True)

    def content(self) -> Widget:
        menu = Column(
            Button(tr("Resume"), self.close),
            Button(tr("Start again"), self._ask_to_start_again),
            Button(tr("Settings"), lambda: self.open(SettingsScreen(self.app))),
            Button(tr("Leave the race"), self._race_screen.close, tr("A race is not saved")),
            Hint(),
        )
        return self.card(wording.standing(self._race), menu, self._race.lanes[0].game)

    def _ask_to_start_again(self) -> None:
        answers = {tr("Keep this race"): None, tr("Start again"): self._rematch}
        # Translators: "lost" as in thrown away, not as in defeated.
        detail = tr("This race will be lost.")
        self.open(Question(self.app, tr("Start again?"), detail, answers))


class ResultScreen(Screen):
    CAPTION = tr_later("Race result")
    overlay = True

    def __init__(
        self,
        app: App,
        race_screen: Screen,
        race: Race,
        verdict: Verdict,
        wins: Sequence[int],
        rematch: Action,
        *,
        may_play_on: bool,
    ) -> None:
        super().__init__(app)
        self._race_screen, self._race, self._verdict, self._wins = race_screen, race, verdict, wins
        self._rematch, self._may_play_on = rematch, may_play_on
        self.strays = StrayPresses(menu_keys_too=True)

    def content(self) -> Widget:
        race, verdict = self._race, self._verdict
        color = TEXT if verdict.winner is None else COLORS[verdict.winner]
        play_on = Button(tr("Play on"), self.close, tr("To the finish. The result stands"))
        return Card(
            Heading(wording.outcome(race, verdict), 50, color),
            Text(wording.reason(verdict), 19, align=CENTER),
            Row(*(self._side(index).wide(280).growing() for index in range(len(race.lanes)))),
            footer=Column(
                Button(tr("Rematch"), self._rematch, keys="R"),
                play_on if self._may_play_on else None,
                Button(tr("Leave"), self._race_screen.close),
                Hint(),
            ),
            width=660,
        )

    def back(self) -> None:
        if not self.strays.expected:  # Until then, Escape was meant to pause.
            self._race_screen.close()

    def _side(self, index: int) -> Widget:
        lane = self._race.lanes[index]
        figures = [
            (tr("Bricks to go"), lane.to_go),
            (tr("Points"), lane.game.score),
            (tr("Races won"), self._wins[index]),
        ]
        return Panel(
            Line(wording.name(lane), 22, COLORS[index], "bold", CENTER),
            Bar(self._race.progress(lane), COLORS[index], 8),
            Note(tr(lane.halt) if lane.halt else tr("Still in play"), CENTER).growing(),
            *(
                Row(Note(label).growing(), Text(as_number(figure), 20, face="bold"))
                for label, figure in figures
            ),
            gap=5,
        )

"""The menus that come up over a race: the pause, and the result."""

from collections.abc import Callable, Sequence

import arcade

from breakout.art.palette import MUTED, TEXT
from breakout.playthrough.race.referee import Race, Verdict
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.menu import Item, MenuScreen, PauseMenu, draw_card
from breakout.ui.race import wording
from breakout.ui.race.board import COLORS
from breakout.ui.screens.settings import SettingsScreen
from breakout.ui.window import BreakoutWindow


class _OverRace(MenuScreen):
    """The keys that work a menu also work the paddles, so one that comes unasked ignores them."""

    overlay = True

    def __init__(self, window: BreakoutWindow, *, unasked: bool) -> None:
        super().__init__(window)
        self._strays = StrayPresses() if unasked else StrayPresses(0)

    def update(self, seconds: float) -> None:
        self._strays.update(seconds)

    def on_command(self, command: Command) -> None:
        if command is Command.ACCEPT:
            self._strays.catches("fire")
        if not self._strays.expected:
            super().on_command(command)


class RacePauseScreen(_OverRace, PauseMenu):
    def __init__(
        self, window: BreakoutWindow, race: Race, rematch: Callable[[], None], *, shared: bool
    ) -> None:
        """If the race is `shared` by two people, only one of them has asked for this."""
        super().__init__(window, unasked=shared)
        self._race, self._rematch = race, rematch

    def items(self) -> list[Item]:
        window = self.window
        return [
            Item("Resume", window.pop),
            Item("Start again", self._rematch),
            Item("Settings", lambda: window.push(SettingsScreen(window))),
            Item("Leave the race", lambda: window.pop(2), note="A race is not saved"),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_card(canvas, Box(MIDDLE - 250, 150, 500, 398))
        canvas.text("Paused", MIDDLE, 202, 48, face="bold", align="center")
        canvas.text(wording.standing(self._race), MIDDLE, 250, 19, MUTED, align="center", room=470)
        self.draw_menu(canvas, 294)


class ResultScreen(_OverRace):
    caption = "Race result"

    def __init__(
        self,
        window: BreakoutWindow,
        race: Race,
        verdict: Verdict,
        wins: Sequence[int],
        rematch: Callable[[], None],
        *,
        may_play_on: bool,
    ) -> None:
        super().__init__(window, unasked=True)
        self._race, self._verdict, self._wins = race, verdict, wins
        self._rematch, self._may_play_on = rematch, may_play_on

    def items(self) -> list[Item]:
        play_on = Item("Play on", self.window.pop, note="To the finish. The result stands")
        return [
            Item("Rematch" if self.window.using_controller else "Rematch (R)", self._rematch),
            *[play_on] * self._may_play_on,
            Item("Leave", self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        race, verdict = self._race, self._verdict
        color = TEXT if verdict.winner is None else COLORS[verdict.winner]
        draw_card(
            canvas,
            Box(MIDDLE - 330, 116, 660, 338 + 30 * self._may_play_on + 52 * len(self.items())),
        )
        heading = wording.outcome(race, verdict)
        canvas.text(heading, MIDDLE, 166, 44, color, face="bold", align="center", room=620)
        canvas.text(wording.reason(verdict), MIDDLE, 212, 20, MUTED, align="center")
        for row, label in enumerate(("Bricks to go", "Points", "Races won")):
            canvas.text(label, MIDDLE, 328 + 32 * row, 18, MUTED, align="center")
        for index, lane in enumerate(race.lanes):
            x, tint = MIDDLE + (index - 0.5) * 360, COLORS[index]
            canvas.text(lane.name, x, 262, 22, tint, face="bold", align="center", room=270)
            canvas.text(lane.halt or "Still in play", x, 290, 17, MUTED, align="center")
            for row, figure in enumerate((lane.to_go, lane.game.score, self._wins[index])):
                canvas.number(f"{figure:,}", x, 328 + 32 * row, 22, align="center")
        self.draw_menu(canvas, 432)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == arcade.key.R:
            self._rematch()
        return symbol == arcade.key.R

    def back(self) -> None:
        self.window.pop(2)

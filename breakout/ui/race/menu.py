"""Choosing a rival and a course."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from breakout.art.palette import MUTED
from breakout.formats.wording import counted
from breakout.game.rulesets import DIFFICULTIES
from breakout.playthrough.race.plans import RIVALS, SECOND_PLAYER, LivePlan, ReplayPlan
from breakout.playthrough.replay_files import find_replays
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import ReplayError
from breakout.ui.canvas import MIDDLE, Canvas
from breakout.ui.menu import Item, MenuScreen, draw_heading
from breakout.ui.race import wording
from breakout.ui.race.screen import RaceScreen
from breakout.ui.window import BreakoutWindow

_REPLAY = "replay"
_LENGTHS = (1, 2, 3, 5, 8)
_RIVAL_NOTES = {
    SECOND_PLAYER: "Any two of: each half of the keyboard, the mouse, controllers",
    _REPLAY: "Your last game, a day's best run, or a friend's replay",
}


def usual_plan(window: BreakoutWindow, level_set: LevelSet) -> LivePlan:
    settings = window.settings
    return LivePlan(level_set, difficulty=settings.difficulty, ruleset=settings.ruleset)


class RaceMenu(MenuScreen):
    caption = "Races"

    def __init__(self, window: BreakoutWindow, plan: LivePlan) -> None:
        super().__init__(window)
        self._plan = plan
        self._replays = [file for file in find_replays(window.store) if file.header]
        levels = plan.level_set.levels
        self._playable = [index for index, level in enumerate(levels) if level.breakable]

    def items(self) -> list[Item]:
        rival = self._plan.rival
        name = {SECOND_PLAYER: "Second player", _REPLAY: "A replay"}.get(rival, rival.title())
        note = _RIVAL_NOTES.get(rival, "The autopilot, playing as a person of this skill might")
        return [
            Item("Start", self._start),
            Item("Rival", None, name, self._turner("rival", (*RIVALS, _REPLAY)), note),
            *(self._replay_items() if rival == _REPLAY else self._course_items()),
            Item("Back", self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.caption)
        by_replay = self._plan.rival == _REPLAY
        goal = "Outrun a recorded game" if by_replay else wording.goal(self._length)
        canvas.text(goal, MIDDLE, 150, 28, face="bold", align="center")
        canvas.text(wording.IF_ONE_HALTS, MIDDLE, 188, 18, MUTED, align="center")
        self.draw_menu(canvas, 232, width=520, row=48)

    @property
    def _length(self) -> int:
        plan = self._plan
        return min(plan.length, sum(index >= plan.first_level for index in self._playable))

    def _course_items(self) -> list[Item]:
        plan = self._plan
        first = f"Level {plan.first_level + 1}"
        name = plan.level_set.levels[plan.first_level].name or plan.title
        difficulties = self._turner("difficulty", list(DIFFICULTIES))
        return [
            Item("From", None, first, self._turner("first_level", self._playable), name),
            Item("Length", None, counted(plan.length, "level"), self._turner("length", _LENGTHS)),
            Item("Difficulty", None, plan.difficulty.title(), difficulties, "For both sides"),
        ]

    def _replay_items(self) -> list[Item]:
        if not self._replays or not (header := self._replays[0].header):
            return [Item("Replay", None, "None yet", note="Play a game, and it will be here")]
        name = self._replays[0].path.stem
        note = f"{name}: {header.title}, from level {header.first_level + 1}"
        return [Item("Replay", None, name, self._turn_replays, note)]

    def _turner(self, field: str, values: Sequence[Any]) -> Callable[[int], None]:
        def turn(by: int) -> None:
            now = getattr(self._plan, field)
            index = values.index(now) + by if now in values else 0
            self._plan = replace(self._plan, **{field: values[index % len(values)]})

        return turn

    def _turn_replays(self, by: int) -> None:
        self._replays = self._replays[by:] + self._replays[:by]

    def _start(self) -> None:
        window = self.window
        if self._plan.rival != _REPLAY:
            window.push(RaceScreen(window, self._plan))
        elif not self._replays:
            window.notices.add(f"There is no replay in {window.store.replays_folder} yet.")
        else:
            try:
                window.push(RaceScreen(window, ReplayPlan.load(self._replays[0].path)))
            except ReplayError as error:
                window.notices.add(str(error))

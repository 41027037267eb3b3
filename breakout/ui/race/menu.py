"""Choosing a rival and a course."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from breakout.autopilot.bot import Bot
from breakout.formats.wording import counted, short_name
from breakout.game.rulesets import DIFFICULTIES
from breakout.language import mark
from breakout.playthrough.race.plans import RIVALS, SECOND_PLAYER, LivePlan, ReplayPlan
from breakout.playthrough.replay_files import find_replays
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import ReplayError
from breakout.ui.app import App
from breakout.ui.level_picture import LevelPicture
from breakout.ui.race import wording
from breakout.ui.race.screen import RaceScreen
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button, Choice
from breakout.ui.widgets.layout import Row
from breakout.ui.widgets.text import CENTER, Text
from breakout.ui.widgets.widget import Widget

_REPLAY = "replay"
_LENGTHS = (1, 2, 3, 5, 8)
_OTHER_RIVALS = {
    SECOND_PLAYER: (
        "Second player",
        "Any two of: each half of the keyboard, the mouse, controllers",
    ),
    _REPLAY: ("A replay", "Your last game, a day's best run, or a friend's replay"),
}


def _describe(rival: str | Bot) -> tuple[str, str]:
    """Its name, and a hint."""
    if isinstance(rival, Bot):
        return short_name(rival.path), "The bot that you named on the command line"
    skill = rival.title(), "The autopilot, playing as a person of this skill might"
    return _OTHER_RIVALS.get(rival, skill)


def usual_plan(app: App, level_set: LevelSet) -> LivePlan:
    settings = app.settings
    return LivePlan(level_set, difficulty=settings.difficulty, ruleset=settings.ruleset)


class RaceMenu(Screen):
    CAPTION = mark("Races")

    def __init__(self, app: App, plan: LivePlan) -> None:
        super().__init__(app)
        self._plan = plan
        self._rivals = list(dict.fromkeys((*RIVALS, _REPLAY, plan.rival)))
        self._replays = [file for file in find_replays(app.store) if file.header]
        levels = plan.level_set.levels
        self._playable = [index for index, level in enumerate(levels) if level.breakable]

    def content(self) -> Widget:
        plan, rival = self._plan, self._plan.rival
        name, hint = _describe(rival)
        goal = "Outrun a recorded game" if rival == _REPLAY else wording.goal(len(self._course))
        levels, theme_of = plan.level_set.levels, self.app.appearance.theme_of
        pictures = (LevelPicture(levels[n], theme_of(levels[n], n), 84) for n in self._course)
        return self.page(
            Text(goal, 24, face="bold", align=CENTER),
            None if rival == _REPLAY else Row(*pictures, gap=5, align=CENTER),
            Button("Start", self._start, wording.IF_ONE_HALTS),
            Choice("Rival", name, self._turner("rival", self._rivals), hint),
            *([self._replay_choice()] if rival == _REPLAY else self._course_choices()),
            width=640,
        )

    @property
    def _course(self) -> list[int]:
        plan = self._plan
        return [index for index in self._playable if index >= plan.first_level][: plan.length]

    def _course_choices(self) -> list[Widget]:
        plan = self._plan
        first = f"Level {plan.first_level + 1}"
        name = plan.level_set.levels[plan.first_level].name or plan.title
        difficulties = self._turner("difficulty", list(DIFFICULTIES))
        return [
            Choice("From", first, self._turner("first_level", self._playable), name),
            Choice("Length", counted(plan.length, "level"), self._turner("length", _LENGTHS)),
            Choice("Difficulty", plan.difficulty.title(), difficulties, "For both sides"),
        ]

    def _replay_choice(self) -> Widget:
        if not self._replays or not (header := self._replays[0].header):
            return Choice(
                "Replay", "None yet", self._turn_replays, "Play a game, and it will be here"
            )
        hint = f"{header.title}, from level {header.first_level + 1}"
        return Choice("Replay", self._replays[0].path.stem, self._turn_replays, hint)

    def _turner(self, field: str, values: Sequence[Any]) -> Callable[[int], None]:
        def turn(by: int) -> None:
            now = getattr(self._plan, field)
            index = values.index(now) + by if now in values else 0
            self._plan = replace(self._plan, **{field: values[index % len(values)]})

        return turn

    def _turn_replays(self, by: int) -> None:
        self._replays = self._replays[by:] + self._replays[:by]

    def _start(self) -> None:
        app = self.app
        if self._plan.rival != _REPLAY:
            self.open(RaceScreen(app, self._plan))
        elif not self._replays:
            app.notices.add(f"There is no replay in {app.store.replays_folder} yet.")
        else:
            try:
                self.open(RaceScreen(app, ReplayPlan.load(self._replays[0].path)))
            except ReplayError as error:
                app.notices.add(str(error))

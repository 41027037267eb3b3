"""Choosing a rival and a course."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from breakout.autopilot.bot import Bot
from breakout.formats.wording import short_name
from breakout.game.rulesets import DIFFICULTIES
from breakout.language import title_of, tr, tr_count, tr_in, tr_later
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
from breakout.ui.wording import level_name, set_name

_REPLAY = "replay"
_LENGTHS = (1, 2, 3, 5, 8)


def _describe(rival: str | Bot) -> tuple[str, str]:
    """Its name, and a hint."""
    if isinstance(rival, Bot):
        return short_name(rival.path), tr("The bot that you named on the command line")
    if rival == SECOND_PLAYER:
        hint = tr("Any two of: each half of the keyboard, the mouse, controllers")
        return tr("Second player"), hint
    if rival == _REPLAY:
        return tr("A replay"), tr("Your last game, a day's best run, or a friend's replay")
    return title_of(rival), tr("The autopilot, playing as a person of this skill might")


def usual_plan(app: App, level_set: LevelSet) -> LivePlan:
    settings = app.settings
    return LivePlan(level_set, difficulty=settings.difficulty, ruleset=settings.ruleset)


class RaceMenu(Screen):
    CAPTION = tr_later("Races")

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
        goal = tr("Outrun a recorded game") if rival == _REPLAY else wording.goal(len(self._course))
        levels, theme_of = plan.level_set.levels, self.app.appearance.theme_of
        pictures = (LevelPicture(levels[n], theme_of(levels[n], n), 84) for n in self._course)
        return self.page(
            Text(goal, 24, face="bold", align=CENTER),
            None if rival == _REPLAY else Row(*pictures, gap=5, align=CENTER),
            Button(tr("Start"), self._start, tr(wording.IF_ONE_HALTS)),
            Choice(tr("Rival"), name, self._turner("rival", self._rivals), hint),
            *([self._replay_choice()] if rival == _REPLAY else self._course_choices()),
            width=640,
        )

    @property
    def _course(self) -> list[int]:
        plan = self._plan
        return [index for index in self._playable if index >= plan.first_level][: plan.length]

    def _course_choices(self) -> list[Widget]:
        plan = self._plan
        first = tr("Level {number}", number=plan.first_level + 1)
        name = level_name(plan.level_set.levels[plan.first_level]) or set_name(plan.title)
        length = tr_count("{count} level", "{count} levels", plan.length)
        difficulties = self._turner("difficulty", list(DIFFICULTIES))
        return [
            Choice(
                tr_in("first level of a race", "From"),
                first,
                self._turner("first_level", self._playable),
                name,
            ),
            Choice(tr("Length"), length, self._turner("length", _LENGTHS)),
            Choice(tr("Difficulty"), title_of(plan.difficulty), difficulties, tr("For both sides")),
        ]

    def _replay_choice(self) -> Widget:
        if not self._replays or not (header := self._replays[0].header):
            return Choice(
                tr("Replay"),
                tr_in("replay", "None yet"),
                self._turn_replays,
                tr("Play a game, and it will be here"),
            )
        title, number = set_name(header.title), header.first_level + 1
        hint = tr("{title}, from level {number}", title=title, number=number)
        return Choice(tr("Replay"), self._replays[0].path.stem, self._turn_replays, hint)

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
            app.notices.add(
                tr("There is no replay in {folder} yet.", folder=app.store.replays_folder)
            )
        else:
            try:
                self.open(RaceScreen(app, ReplayPlan.load(self._replays[0].path)))
            except ReplayError as error:
                app.notices.add(str(error))

"""What is settled before a race, and again for each rematch."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from breakout.autopilot.bot import Bot
from breakout.autopilot.players import Player, new_player
from breakout.autopilot.skills import SKILLS
from breakout.formats.wording import short_name
from breakout.game.game import Game
from breakout.game.rules import Rules
from breakout.playthrough.playback import Playback
from breakout.playthrough.race.lanes import LiveLane, Racer, RecordedLane
from breakout.playthrough.race.referee import Race
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import Replay, ReplayError, load_replay

SECOND_PLAYER = "player"
RIVALS = (SECOND_PLAYER, *SKILLS)
USUAL_RIVAL = "average"
USUAL_LENGTH = 3


@dataclass(frozen=True)
class LivePlan:
    """Against a second player, the autopilot or a bot."""

    level_set: LevelSet
    rival: str | Bot = USUAL_RIVAL
    first_level: int = 0
    length: int = USUAL_LENGTH
    """In levels that have something to break. The set may end sooner."""
    difficulty: str = "normal"
    ruleset: str = "modern"
    seed: int | None = None
    """None for a new one in each race."""

    @property
    def people(self) -> int:
        return 2 if self.rival == SECOND_PLAYER else 1

    @property
    def title(self) -> str:
        return self.level_set.title

    def new_race(self, people: Sequence[Player], new_seed: int) -> Race:
        seed, levels = new_seed if self.seed is None else self.seed, self.level_set.levels
        playable = [i for i in range(self.first_level, len(levels)) if levels[i].breakable]
        course = levels[: playable[: self.length][-1] + 1]
        rules = Rules.preset(self.difficulty, self.ruleset)
        left, right = (Game(course, seed, rules, self.first_level) for _ in range(2))
        if self.rival == SECOND_PLAYER:
            return Race(
                LiveLane("1", left, people[0], Racer.PLAYER),
                LiveLane("2", right, people[1], Racer.PLAYER),
            )
        if isinstance(self.rival, Bot):
            rival = LiveLane(short_name(self.rival.path), right, self.rival)
        else:
            rival = LiveLane(self.rival, right, new_player(self.rival, seed), Racer.AUTOPILOT)
        return Race(LiveLane("", left, people[0], Racer.YOU), rival)


@dataclass(frozen=True)
class ReplayPlan:
    """The replay's first snapshot gives both sides their levels, rules and seed."""

    replay: Replay
    name: str
    people = 1

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises ReplayError."""
        plan = cls(load_replay(path), short_name(path))
        if Playback(plan.replay).game.went_on:
            raise ReplayError(f"{path}: it starts after its run was won, so it has no finish")
        lane = RecordedLane(plan.name, plan.replay)
        if lane.halt or not lane.to_go:
            raise ReplayError(f"{path}: nothing is played in it, so there is nothing to race")
        return plan

    @property
    def title(self) -> str:
        return self.replay.title

    @cached_property
    def ending(self) -> Game:
        playback = Playback(self.replay)
        playback.seek(playback.length)
        if playback.game.went_on:  # A race ends at the win.
            win = bisect_left(range(playback.length), True, key=partial(_has_gone_on, playback))
            playback.seek(win - 1)
        return playback.game

    @property
    def difficulty(self) -> str:
        return self.replay.conditions.difficulty

    def new_race(self, people: Sequence[Player], new_seed: int) -> Race:
        rival = RecordedLane(self.name, self.replay)
        return Race(LiveLane("", rival.game.copy(), people[0], Racer.YOU), rival)


RacePlan = LivePlan | ReplayPlan


def _has_gone_on(playback: Playback, position: int) -> bool:
    playback.seek(position)
    return playback.game.went_on

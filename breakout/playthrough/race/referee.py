"""Who is ahead, and who has won."""

from enum import Enum, auto
from typing import NamedTuple

from breakout.game.events import Event
from breakout.game.units import TICK_RATE
from breakout.playthrough.race.lanes import Lane


class Reason(Enum):
    FINISHED_FIRST = auto()
    WENT_FURTHER = auto()
    """Than a rival who has halted."""
    SCORED_MORE = auto()
    """Both halted at the same place, which may be the finish."""
    DEAD_HEAT = auto()


class Verdict(NamedTuple):
    winner: int | None
    """An index into the lanes."""
    reason: Reason
    seconds: float


class Race:
    """Both lanes start from the same place."""

    def __init__(self, left: Lane, right: Lane) -> None:
        self.lanes = left, right
        self.ticks = 0
        self.verdict: Verdict | None = None
        """Once given it stands, though the games may be played on."""
        game = left.game
        ahead = range(game.level_index, len(game.levels))
        self.levels = [index for index in ahead if game.levels[index].breakable]
        """The indexes of those on the course."""
        self._length = max(left.to_go, 1)
        self.milestones = [self._share(left.bricks_after[index]) for index in self.levels[:-1]]
        """Where each level but the first begins, from 0 to 1."""

    def step(self) -> list[list[Event]]:
        """Play one tick of both games, and return the events of each."""
        self.ticks += 1
        events = [[] if lane.halt else lane.step() for lane in self.lanes]
        self.verdict = self.verdict or self._judge()
        return events

    @property
    def seconds(self) -> float:
        return self.ticks / TICK_RATE

    @property
    def leader(self) -> int | None:
        """The lane with fewer bricks to go."""
        left, right = self.lanes
        return _greater(-left.to_go, -right.to_go)

    @property
    def lead(self) -> int:
        """In bricks."""
        left, right = self.lanes
        return abs(left.to_go - right.to_go)

    def progress(self, lane: Lane) -> float:
        """From 0 at the start to 1 at the finish."""
        return self._share(lane.to_go)

    def _share(self, to_go: int) -> float:
        # Bricks that grow can leave more to go than there was at the start.
        return max(1 - to_go / self._length, 0.0)

    def _judge(self) -> Verdict | None:
        left, right = self.lanes
        if (first := _greater(left.game.won, right.game.won)) is not None:
            return Verdict(first, Reason.FINISHED_FIRST, self.seconds)
        if (leader := self.leader) is not None:
            can_be_caught = not self.lanes[1 - leader].halt
            return None if can_be_caught else Verdict(leader, Reason.WENT_FURTHER, self.seconds)
        if not (left.halt and right.halt):
            return None
        richer = _greater(left.game.score, right.game.score)
        reason = Reason.DEAD_HEAT if richer is None else Reason.SCORED_MORE
        return Verdict(richer, reason, self.seconds)


def _greater(left: int, right: int) -> int | None:
    return None if left == right else int(right > left)

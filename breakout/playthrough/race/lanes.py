"""One side of a race: a game, and whoever or whatever plays it."""

from dataclasses import replace
from enum import Enum, auto
from itertools import accumulate

from breakout.autopilot.players import Player
from breakout.game.events import Event
from breakout.game.game import Game, Status
from breakout.game.level import Level
from breakout.game.units import TICK_RATE
from breakout.language import tr_later
from breakout.playthrough.playback import Playback
from breakout.storage.replay import Replay

REST_TICKS = TICK_RATE * 5 // 4
STALL_TICKS = 30 * TICK_RATE


def _bricks_in(level: Level) -> int:
    """A boss counts as one brick for each hit that it takes."""
    return level.boss.health if level.has_boss else level.breakable


class Racer(Enum):
    """Who plays a lane, which says what the lane's `name` holds."""

    YOU = auto()
    """The only person in the race, who needs no name."""
    PLAYER = auto()
    """One of two people, named by a number."""
    AUTOPILOT = auto()
    """Named by its skill."""
    FILE = auto()
    """A bot or a replay."""


class Lane:
    def __init__(self, name: str, game: Game, racer: Racer = Racer.FILE) -> None:
        self.name, self.game, self.racer = name, game, racer
        from_the_end = accumulate(map(_bricks_in, game.levels[:0:-1]), initial=0)
        self.bricks_after = list(from_the_end)[::-1]
        """For each level, those of all the later ones."""

    def step(self) -> list[Event]:
        raise NotImplementedError

    @property
    def halt(self) -> str | None:
        """Why it goes no further, if it does not. It is a message for `tr`."""
        if self.game.is_over:
            # Translators: this side has reached the finish of a race.
            return tr_later("Finished") if self.game.won else tr_later("Out of lives")
        return None

    @property
    def to_go(self) -> int:
        """The bricks between it and the finish."""
        game = self.game
        later = self.bricks_after[game.level_index]
        if game.won or game.status is Status.CLEARED:
            return later
        return later + (game.boss.health if game.boss else game.bricks_left)


class LiveLane(Lane):
    """It moves on by itself after a level, or from a dead end, so that nobody needs a key."""

    def __init__(self, name: str, game: Game, player: Player, racer: Racer = Racer.FILE) -> None:
        super().__init__(name, game, racer)
        self._player = player
        self._nearest = self.to_go
        self._stalled_ticks = self._rested_ticks = 0

    def step(self) -> list[Event]:
        game = self.game
        intent = self._player.intent(game)
        self._rested_ticks = self._rested_ticks + 1 if game.status is Status.CLEARED else 0
        if self._rested_ticks >= REST_TICKS:
            intent = replace(intent, fire=True)
        if self._has_stalled():
            intent = replace(intent, skip=True)
        return game.step(intent)

    def _has_stalled(self) -> bool:
        """The rules refuse a skip that is not due. That is slow to find, so it is tried seldom."""
        if (to_go := self.to_go) < self._nearest:
            self._nearest, self._stalled_ticks = to_go, 0
        if not (self.game.in_flight and self.game.status is Status.PLAYING):
            return False
        self._stalled_ticks += 1
        return self._stalled_ticks >= STALL_TICKS and self._stalled_ticks % TICK_RATE == 0


class RecordedLane(Lane):
    """It stops where the game first differs from the recording, so no snapshot can carry it on."""

    def __init__(self, name: str, replay: Replay) -> None:
        self._playback = Playback(replay)
        super().__init__(name, self._playback.game)

    def step(self) -> list[Event]:
        return self._playback.step()

    @property
    def halt(self) -> str | None:
        playback = self._playback
        if playback.drifted or playback.error:
            return tr_later("The replay is faulty")
        ended = playback.position == playback.length
        return super().halt or (tr_later("The replay ends here") if ended else None)

"""Playing a replay back, to watch it or to verify it."""

from bisect import bisect_right
from dataclasses import replace
from itertools import accumulate
from typing import Any

from breakout.game.events import Event
from breakout.game.game import Game, SkipReason
from breakout.game.intent import Intent
from breakout.game.rules import Rules
from breakout.game.rulesets import DIFFICULTIES
from breakout.game.snapshot import up_to_date
from breakout.game.tick_check import passes_check
from breakout.storage import documents, embedded
from breakout.storage.records import Conditions
from breakout.storage.replay import Replay, ReplayError


class Playback:
    """Positions count ticks from the replay's start. A step or a seek may replace `game`."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.length = replay.length
        self.drifted = False
        """Whether the game has been seen to differ from the recording: the rules have changed.

        It is then put right at each snapshot.
        """
        self.error: Exception | None = None
        """What the game raised, if it did. It then stands still until the next snapshot."""
        self._starts = [0, *accumulate(segment.ticks for segment in replay.segments[:-1])]
        self._index = 0
        self._jump_to(0)

    @property
    def next_intent(self) -> Intent | None:
        if self.position == self.length:
            return None
        return self.replay.segments[self._index].intent(self.position - self._starts[self._index])

    def step(self) -> list[Event]:
        """Play one tick. At the end, do nothing."""
        if self.position == self.length:
            return []
        events = [] if self.error else self._play(self.position - self._starts[self._index])
        self.position += 1
        following = self._index + 1
        if following < len(self._starts) and self.position == self._starts[following]:
            recorded = documents.parse(self.replay.segments[following].snapshot, dict[str, Any])
            if self.error or not _agrees(up_to_date(recorded), self.game.snapshot()):
                self.drifted = True
                self._jump_to(following)
            self._index = following
        return events

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self.length)
        index = bisect_right(self._starts, position) - 1
        if index != self._index or position < self.position:
            self._jump_to(index)
        while self.position < position:
            self.step()

    def _jump_to(self, index: int) -> None:
        self._index = index
        self.position: int = self._starts[index]
        self.game: Game = embedded.restore(self.replay.levels, self.replay.segments[index].snapshot)
        self.error = None

    def _play(self, offset: int) -> list[Event]:
        segment = self.replay.segments[self._index]
        try:
            events = self.game.step(self._as_it_acted(segment.intent(offset)))
        except Exception as error:
            # The replay of a crash is meant to end like this, and a forged snapshot might.
            self.error = error
            return []
        check = segment.check(offset)
        if check and not passes_check(self.game, check):
            self.drifted = True
        return events

    def _as_it_acted(self, intent: Intent) -> Intent:
        may_differ = intent.skip and not self.replay.header.skips_when_stuck
        is_idle = may_differ and self.game.skip_reason is SkipReason.STUCK
        return replace(intent, skip=False) if is_idle else intent


def verify(replay: Replay) -> Playback:
    """Play it to the end. Raises ReplayError, which names the first tick that differs."""
    playback = Playback(replay)
    _check_header(replay.conditions, playback.game.rules)
    while playback.position < playback.length:
        playback.step()
        tick = replay.first_tick + playback.position
        if playback.error:
            raise ReplayError(f"tick {tick} raises {playback.error!r}") from playback.error
        if playback.drifted:
            raise ReplayError(
                f"tick {tick} is the first that differs from the recording; "
                "the rules have changed since, or the file was altered"
            )
    return playback


def _check_header(claimed: Conditions, played: Rules) -> None:
    """The menus and a race go by the header, so it must say what the snapshots do."""
    fitting = (name for name in DIFFICULTIES if Rules.preset(name, played.version) == played)
    difficulty = next(fitting, "no known difficulty")
    if (claimed.version, claimed.difficulty) != (played.version, difficulty):
        raise ReplayError(
            f"its header names {claimed.version} at {claimed.difficulty}, but it was played by "
            f"{played.version} at {difficulty}; the file was altered"
        )


def _agrees(recorded: object, actual: object) -> bool:
    """Like ==, but for the fields that a later version of the snapshot has added."""
    if recorded == actual:
        return True
    if isinstance(recorded, list) and isinstance(actual, list):
        return len(recorded) == len(actual) and all(map(_agrees, recorded, actual))
    if isinstance(recorded, dict) and isinstance(actual, dict):
        names = recorded.keys() - {"format"}
        return all(name in actual and _agrees(recorded[name], actual[name]) for name in names)
    return False

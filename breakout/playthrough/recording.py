"""A replay in the making."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import cache
from gzip import decompress
from typing import NamedTuple

import msgspec

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.tick_check import CHECK_SIZE, tick_check
from breakout.game.units import TICK_RATE
from breakout.playthrough.replay_themes import ThemeLines
from breakout.storage import documents, embedded, replay
from breakout.storage.level_set import LevelSet, stored_title
from breakout.storage.records import Conditions
from breakout.storage.replay import Segment

SEGMENT_TICKS = 5 * TICK_RATE
_SNAPSHOT_BYTES_A_TICK = 8
"""A large snapshot gets a longer segment, so that a crowded level makes no huge file."""

_ROOM_FOR_SEGMENTS = (
    replay.MAX_BYTES
    - replay.MAX_LEVEL_BYTES
    - replay.MAX_THEMES * replay.LONGEST_THEME
    - embedded.LONGEST_SNAPSHOT
)


class _Finished(NamedTuple):
    packed: bytes
    size: int
    first_tick: int
    level_index: int


class Recording:
    """Each segment is compressed as it ends, so that making the file takes next to no time."""

    def __init__(
        self, game: Game, level_set: LevelSet, level_lines: embedded.LevelLines | None = None
    ) -> None:
        self._title = stored_title(level_set.title)
        self._level_lines = level_lines or embedded.LevelLines(level_set.levels)
        self._theme_lines = ThemeLines(level_set)
        self._finished: deque[_Finished] = deque()
        self._size = 0
        self._first_tick: int
        self._open_segment(game)

    @property
    def interrupted(self) -> bool:
        """Whether the last tick raised an error, which leaves the game half-way through it."""
        return len(self._segment.checks) < self._segment.ticks * CHECK_SIZE

    def step(self, game: Game, intent: Intent) -> list[Event]:
        """Play a tick. The intent goes in first, so that a replay holds even one that raises."""
        if self.interrupted:
            raise RuntimeError("this game cannot go on after an error in its last tick")
        segment = self._segment
        wanted = max(SEGMENT_TICKS, len(segment.snapshot) // _SNAPSHOT_BYTES_A_TICK)
        if segment.ticks >= min(wanted, replay.MAX_SEGMENT_TICKS):
            self._finish_segment()
            self._open_segment(game)
        self._segment.add_intent(intent)
        events = game.step(intent)
        self._segment.checks += tick_check(game)
        return events

    def cut(self, tick: int) -> None:
        """Forget all that came after this tick of the game."""
        while tick < self._first_tick:
            packed, size, self._first_tick, self._level_index = self._finished.pop()
            self._size -= size
            self._segment = documents.parse(decompress(packed), Segment)
        self._segment.cut(tick - self._first_tick)

    def go_on_from(self, segments: Sequence[Segment], game: Game) -> None:
        """Take up the recording that a save holds, which ends where the game stands."""
        for segment in segments:
            start = embedded.restore(game.levels, segment.snapshot)
            self._segment, self._first_tick = segment, start.tick
            self._level_index = start.level_index
            if segment is not segments[-1]:
                self._finish_segment()

    def packed_segments(self) -> list[bytes]:
        """All so far, for a save."""
        last = documents.pack([msgspec.json.encode(self._segment)])
        return [*(segment.packed for segment in self._finished), last]

    def prepare(self, game: Game, conditions: Conditions) -> Callable[[], bytes]:
        """A function that makes the file as of now. Any thread may call it."""
        packed = [segment.packed for segment in self._finished]
        last_segments = [msgspec.json.encode(self._segment)]
        if self._segment.ticks and not self.interrupted:
            # With this the replay ends on the true result even if the rules have changed.
            ending = Segment(msgspec.Raw(embedded.encode_snapshot(game)))
            last_segments.append(msgspec.json.encode(ending))

        # A level ends in victory unless another follows, so the next one is carried too.
        first = self._finished[0].level_index if self._finished else self._level_index
        last = game.next_level_index or game.level_index
        if game.run:  # It is verified against all that its seed gives.
            first, last = 0, len(game.levels) - 1
        carried = range(first, last + 1)

        @cache
        def make() -> bytes:
            levels, themes = self._level_lines.of(carried), self._theme_lines.of(carried)
            header = replay.Header(
                title=self._title,
                first_level=first,
                level_count=len(levels),
                theme_count=len(themes),
                segment_count=len(packed) + len(last_segments),
                **msgspec.structs.asdict(conditions),
            )
            head = documents.pack([documents.encode(replay.KIND, header), *levels, *themes])
            return b"".join([head, *packed, documents.pack(last_segments)])

        return make

    def _open_segment(self, game: Game) -> None:
        self._segment = Segment(msgspec.Raw(embedded.encode_snapshot(game)))
        self._first_tick = game.tick
        self._level_index = game.level_index

    def _finish_segment(self) -> None:
        line = msgspec.json.encode(self._segment)
        packed = documents.pack([line])
        self._finished.append(_Finished(packed, len(line), self._first_tick, self._level_index))
        self._size += len(line)
        # A game of many hours loses its start, rather than make a file that would be refused.
        while self._size > _ROOM_FOR_SEGMENTS or len(self._finished) + 2 > replay.MAX_SEGMENTS:
            self._size -= self._finished.popleft().size

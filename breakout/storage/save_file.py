"""The file of a game in progress, which holds the whole set of levels.

The lines of a save are a `SaveInfo`, a snapshot, and then one for each level. Those of a run go on
with the segments of its replay, which can be verified only if it is whole.
"""

from hashlib import sha256
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from breakout.formats.limits import MAX_LEVELS
from breakout.game.game import Game
from breakout.game.rulesets import DIFFICULTIES
from breakout.game.units import Count
from breakout.storage import documents, embedded
from breakout.storage.level_set import CAMPAIGN, LevelSet, stored_title
from breakout.storage.records import Speed
from breakout.storage.replay import MAX_SEGMENTS, Segment, check_segments, read_segments
from breakout.storage.run_history import RunRecord

_KIND = "save"
_LIMIT = 256 * documents.MIB


class SaveInfo(Struct):
    slot: str
    """What it is stored under."""
    set_key: str
    title: str
    mode: str
    version: str = msgspec.field(name="rules")
    difficulty: str
    speed: Speed
    """The slowest so far."""
    first_level: Annotated[int, Meta(ge=0, lt=MAX_LEVELS)] | None
    """The index of the level that the game began on. Format 1 did not record it."""
    last_level_number: embedded.LevelCount
    """The game is won when this level is."""
    level_number: embedded.LevelCount
    level_count: embedded.LevelCount
    score: Count
    rewound: bool
    """Whether this level was rewound, so that it sets no best."""
    life_lost: bool
    """On this level."""
    saved_at: float
    """In seconds since 1970, but always later than the saves before it."""
    run: RunRecord | None = None
    segment_count: Annotated[int, Meta(ge=0, le=MAX_SEGMENTS)] = 0
    path: str = ""
    """Where the set was read from, if that is known."""

    def __post_init__(self) -> None:
        if self.difficulty not in DIFFICULTIES:
            raise ValueError("its difficulty is unknown")
        if not self.slot.startswith(self.set_key):
            raise ValueError("it is the save of another set")
        if not (self.first_level or 0) < self.last_level_number <= self.level_count:
            raise ValueError("its first or last level is not in its set")
        self.title = stored_title(self.title)

    @property
    def has_progress(self) -> bool:
        return self.score > 0 or self.level_number - 1 > (self.first_level or 0)


class SavedGame(NamedTuple):
    info: SaveInfo
    level_set: LevelSet
    level_lines: embedded.LevelLines
    game: Game
    segments: list[Segment]


def encode_save(
    info: SaveInfo, snapshot: bytes, levels: embedded.LevelLines, segments: list[bytes]
) -> bytes:
    """The segments are compressed already."""
    head = documents.pack([documents.encode(_KIND, info)]) + documents.pack([snapshot])
    return b"".join([head, levels.packed, *segments])


def file_name(slot: str) -> str:
    stem = CAMPAIGN if slot == CAMPAIGN else sha256(slot.encode()).hexdigest()[:24]
    return f"{stem}.save"


def read_info(path: Path) -> SaveInfo:
    with documents.unpack(path, _LIMIT) as lines:
        return _decode_info(lines.header())


def _decode_info(line: bytes) -> SaveInfo:
    info = documents.decode(_KIND, line, SaveInfo)
    embedded.check_version(info.version)
    return info


def read_game(path: Path) -> SavedGame:
    with documents.unpack(path, _LIMIT) as lines:
        info = _decode_info(lines.header())
        if path.name != file_name(info.slot):
            raise documents.DamagedError("it is the save of another set")
        snapshot = lines.next(embedded.LONGEST_SNAPSHOT)
        found = [embedded.read_level(lines) for _ in range(info.level_count)]
        segments = read_segments(lines, info.segment_count)
        lines.expect_end()
    source = Path(info.path) if info.path and "\0" not in info.path else None
    level_set = LevelSet(info.set_key, info.title, [level for level, _ in found], source)
    game = embedded.restore(level_set.levels[: info.last_level_number], snapshot)
    if segments:
        first_tick = check_segments(segments, game.levels, 0)
        if first_tick + sum(segment.ticks for segment in segments) != game.tick:
            raise documents.DamagedError("its replay does not end where the game stands")
    level_lines = embedded.LevelLines(level_set.levels, [line for _, line in found])
    return SavedGame(info, level_set, level_lines, game, segments)

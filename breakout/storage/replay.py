"""The replay file. It may come from a stranger, so all of it is checked before any is played.

Its lines are a `Header`, one for each level that was played and for each theme that those name,
and then one for each `Segment`.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from breakout.formats import printable
from breakout.formats.limits import MAX_LEVELS
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.tick_check import CHECK_SIZE
from breakout.game.units import TICK_RATE
from breakout.storage import documents, embedded
from breakout.storage.documents import DamagedError, NewerError
from breakout.storage.level_set import stored_title
from breakout.storage.records import Conditions, Speed
from breakout.system import when_free

KIND = "replay"
MAX_BYTES = 64 * documents.MIB
MAX_LEVEL_BYTES = 16 * documents.MIB
MAX_THEMES = 32
LONGEST_THEME = 64 * 1024
"""In bytes, as a line. The shipped ones take less than a tenth of that."""
MAX_SEGMENTS = 5000
MAX_SEGMENT_TICKS = 30 * TICK_RATE
MAX_CELLS = 4_000_000
"""Short rows are padded, so a little text can ask for a lot of level."""
MAX_BALLS = 256
"""Far more than power-ups can make. Thousands would take seconds a tick."""

BUTTONS = {"fire": 1, "boost": 2, "skip": 4, "special": 8, "reroll": 16, "go_on": 32}
"""The bit that stores each button of an `Intent`. A bit never changes its meaning."""

_Offset = Annotated[int, Meta(ge=0, le=MAX_SEGMENT_TICKS)]
_Buttons = Annotated[int, Meta(ge=0, le=sum(BUTTONS.values()))]
_A_SEGMENT_LONG = Meta(max_length=MAX_SEGMENT_TICKS)


class ReplayError(ValueError):
    """Its text is a whole message, safe to print."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


class Header(Struct, omit_defaults=True):
    title: str
    difficulty: str
    first_level: Annotated[int, Meta(ge=0, lt=MAX_LEVELS)]
    """The index in its set of the first level that is carried."""
    level_count: embedded.LevelCount
    segment_count: Annotated[int, Meta(ge=1, le=MAX_SEGMENTS)]
    version: str = msgspec.field(name="rules")
    speed: Speed
    """The slowest that was used."""
    theme_count: Annotated[int, Meta(ge=0, le=MAX_THEMES)]
    skips_when_stuck: bool = True
    carries_themes: bool = True
    """Only `migrations` turns these two off."""

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.version, stored_title(self.difficulty), self.speed)


class Segment(Struct):
    """A snapshot and the ticks after it, as one column for each part of an intent.

    JSON has no NaN or infinity, and the decoder refuses a number that overflows.
    """

    snapshot: msgspec.Raw
    move: Annotated[list[float], _A_SEGMENT_LONG] = msgspec.field(default_factory=list)
    target_x: Annotated[list[float | None], _A_SEGMENT_LONG] = msgspec.field(default_factory=list)
    buttons: Annotated[list[_Buttons], _A_SEGMENT_LONG] = msgspec.field(default_factory=list)
    choices: dict[_Offset, int] = msgspec.field(default_factory=dict)
    """`Intent.choose`, for the few ticks that have one."""
    checks: bytearray = msgspec.field(default_factory=bytearray)
    """A `tick_check` after each tick. A tick that raised an error has none."""

    @property
    def ticks(self) -> int:
        return len(self.buttons)

    def intent(self, index: int) -> Intent:
        pressed = {name: bool(self.buttons[index] & bit) for name, bit in BUTTONS.items()}
        move, target_x, choose = self.move[index], self.target_x[index], self.choices.get(index)
        return Intent(move=move, target_x=target_x, choose=choose, **pressed)

    def check(self, index: int) -> bytearray:
        return self.checks[index * CHECK_SIZE : (index + 1) * CHECK_SIZE]

    def add_intent(self, intent: Intent) -> None:
        if intent.choose is not None:
            self.choices[self.ticks] = intent.choose
        self.move.append(float(intent.move))
        self.target_x.append(None if intent.target_x is None else float(intent.target_x))
        self.buttons.append(sum(bit for name, bit in BUTTONS.items() if getattr(intent, name)))

    def cut(self, ticks: int) -> None:
        del self.move[ticks:], self.target_x[ticks:], self.buttons[ticks:]
        self.choices = {tick: choice for tick, choice in self.choices.items() if tick < ticks}
        del self.checks[ticks * CHECK_SIZE :]


@dataclass(frozen=True)
class Replay:
    header: Header
    levels: tuple[Level, ...]
    """At their indexes in the set. The first that was played stands in for those before it."""
    themes: dict[str, str]
    """The text of each theme's file, by the theme's name."""
    segments: list[Segment]
    first_tick: int
    """The game's tick at the start: 0, unless the game was resumed."""
    path: Path

    @property
    def title(self) -> str:
        return stored_title(self.header.title)

    @property
    def conditions(self) -> Conditions:
        return self.header.conditions

    @property
    def length(self) -> int:
        return sum(segment.ticks for segment in self.segments)

    @property
    def score(self) -> int:
        """As recorded at its end."""
        return embedded.restore(self.levels, self.segments[-1].snapshot).score


def load_replay(path: Path) -> Replay:
    try:
        return when_free(path, lambda: read_replay(path))
    except FileNotFoundError:
        raise ReplayError(f"{path}: there is no such file") from None
    except OSError as error:
        raise ReplayError(f"{path}: {error.strerror or error}") from None
    except NewerError:
        raise ReplayError(f"{path}: a newer version recorded this; update the game") from None
    except DamagedError as error:
        raise ReplayError(f"{path}: not a replay, or a damaged one: {error}") from None


def check_record_path(path: Path) -> None:
    """Raise ReplayError unless a replay can go there and destroy nothing but an older one."""
    try:
        folder = Path(os.path.realpath(path)).parent
        if not folder.is_dir():
            raise ReplayError(f"{path}: its folder does not exist; create it first")
        with suppress(FileNotFoundError):
            if path.stat().st_size or not path.is_file():
                when_free(path, lambda: read_header(path))
        if not all(os.access(place, os.W_OK) for place in (folder, path) if place.exists()):
            raise ReplayError(f"{path}: it or its folder is read-only; record somewhere else")
    except OSError as error:
        raise ReplayError(f"{path}: {error.strerror or error}") from None
    except NewerError:
        raise ReplayError(f"{path}: a newer version recorded this; choose another name") from None
    except DamagedError:
        raise ReplayError(f"{path}: it exists and is not a replay; choose another name") from None


def read_header(path: Path) -> Header:
    with documents.unpack(path, MAX_BYTES) as lines:
        return _decode_header(lines.header())


def _decode_header(line: bytes) -> Header:
    header = documents.decode(KIND, line, Header)
    embedded.check_version(header.version)
    return header


def read_replay(path: Path) -> Replay:
    with documents.unpack(path, MAX_BYTES) as lines:
        header = _decode_header(lines.header())
        levels = _read_levels(lines, header)
        theme_lines = (lines.next(LONGEST_THEME) for _ in range(header.theme_count))
        themes = dict(documents.parse(line, tuple[str, str]) for line in theme_lines)
        segments = read_segments(lines, header.segment_count)
        lines.expect_end()
    first_tick = check_segments(segments, levels, header.first_level)
    return Replay(header, levels, themes, segments, first_tick, path)


def _read_levels(lines: documents.Lines, header: Header) -> tuple[Level, ...]:
    levels, cells, size = [], 0, 0
    for _ in range(header.level_count):
        level, line = embedded.read_level(lines)
        levels.append(level)
        cells += level.rows * level.columns
        size += len(line)
        if cells > MAX_CELLS or size > MAX_LEVEL_BYTES:
            raise DamagedError("its levels are too large")
    return (levels[0],) * header.first_level + tuple(levels)


def read_segments(lines: documents.Lines, count: int) -> list[Segment]:
    return [documents.parse(lines.next(embedded.LONGEST_SNAPSHOT), Segment) for _ in range(count)]


def check_segments(segments: list[Segment], levels: tuple[Level, ...], first_level: int) -> int:
    """Returns the first tick."""
    first_tick = tick = embedded.restore(levels, segments[0].snapshot).tick
    for segment in segments:
        is_last = segment is segments[-1]
        unchecked = segment.ticks * CHECK_SIZE - len(segment.checks)
        if not (
            len(segment.move) == len(segment.target_x) == segment.ticks
            and (segment.ticks or is_last)
            and (unchecked == 0 or (unchecked == CHECK_SIZE and is_last))
        ):
            raise DamagedError(f"the inputs after tick {tick} are incomplete")
        game = embedded.restore(levels, segment.snapshot)
        if game.tick != tick or game.level_index < first_level:
            raise DamagedError(f"the snapshot at tick {tick} is out of place")
        if len(game.balls) > MAX_BALLS:
            raise DamagedError(f"it has more than {MAX_BALLS} balls at once, the limit")
        tick += segment.ticks
    return first_tick

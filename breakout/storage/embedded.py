"""Levels and snapshots inside a save or a replay."""

from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, Any

import msgspec

from breakout.formats import LevelError, parse_toml, to_toml
from breakout.formats.limits import MAX_BYTES, MAX_LEVELS
from breakout.formats.wording import storable
from breakout.game.game import Game
from breakout.game.level import Level
from breakout.game.rulesets import NewerRulesetError, find_ruleset
from breakout.storage.documents import MIB, DamagedError, Lines, NewerError, pack, parse

LONGEST_SNAPSHOT = 4 * MIB

LevelCount = Annotated[int, msgspec.Meta(ge=1, le=MAX_LEVELS)]


def encode_level(level: Level) -> bytes:
    """One line: the level's TOML text as a JSON string."""
    return msgspec.json.encode(storable(to_toml(level)))


class LevelLines:
    """The lines of a set's levels. None is encoded until a file needs it, on whichever thread."""

    def __init__(self, levels: Sequence[Level], known: Sequence[bytes] = ()) -> None:
        self._levels = levels
        self._lines = dict(enumerate(known))

    def of(self, indexes: range) -> list[bytes]:
        for index in indexes:
            if index not in self._lines:
                self._lines[index] = encode_level(self._levels[index])
        return [self._lines[index] for index in indexes]

    @cached_property
    def packed(self) -> bytes:
        """All of them, compressed."""
        return pack(self.of(range(len(self._levels))))


def read_level(lines: Lines) -> tuple[Level, bytes]:
    """The next level, and its line."""
    line = lines.next(2 * MAX_BYTES)
    try:
        return parse_toml(parse(line, str)), line
    except LevelError as error:
        raise DamagedError(f"a level in it cannot be read: {error.message}") from None


def encode_snapshot(game: Game) -> bytes:
    return msgspec.json.encode(game.snapshot())


def restore(levels: Sequence[Level], snapshot: bytes | msgspec.Raw) -> Game:
    try:
        return Game.restore(levels, parse(snapshot, dict[str, Any]))
    except ValueError as error:
        raise _refusal(error) from None


def check_version(version: str) -> None:
    """For a header, which is all that is read of a file before it is replaced."""
    try:
        find_ruleset(version)
    except ValueError as error:
        raise _refusal(error) from None


def _refusal(error: ValueError) -> ValueError:
    return NewerError() if isinstance(error, NewerRulesetError) else DamagedError(error)

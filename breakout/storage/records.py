"""High scores and level bests, each filed under the conditions that it was played in."""

import datetime
import secrets
from functools import reduce
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from breakout.formats import printable
from breakout.game.rulesets import family
from breakout.game.units import Count
from breakout.storage.documents import PlainFile
from breakout.storage.level_set import stored_title

TABLE_SIZE = 10
FULL_SPEED = 100
STEPPED = 0
"""The speed of a game that was played one tick at a time."""

_LONGEST_NAME = 100

Seconds = Annotated[float, Meta(ge=0)]
Speed = Annotated[int, Meta(ge=STEPPED, le=FULL_SPEED)]


class Conditions(Struct, frozen=True):
    """Two results are compared only if these are equal."""

    version: str = msgspec.field(name="rules")
    """Of the rules, such as `modern-1`."""
    difficulty: str
    speed: Speed = FULL_SPEED
    """The slowest that was used in the game, in percent."""

    @property
    def of_any_version(self) -> "Conditions":
        """The same for all versions of `modern`. `classic` is another game."""
        return Conditions(family(self.version), self.difficulty, self.speed)


class TableKey(Struct, frozen=True):
    set_key: str
    conditions: Conditions
    first_level: Count | None = 0
    """Format 2 had a table for each level that games began on. None is the table of format 1."""


class Score(Struct):
    name: str
    score: Count
    level: Count
    date: datetime.date = msgspec.field(default_factory=datetime.date.today)
    id: str = msgspec.field(default_factory=lambda: secrets.token_hex(8))
    """Tells two equal scores apart, and finds this one again to change its name."""
    first_level: Count = 0
    """The index of the level that the game began on."""

    def __post_init__(self) -> None:
        self.name = printable(self.name[:_LONGEST_NAME])


class Table(Struct):
    key: TableKey
    scores: list[Score]
    """Best first."""


class Best(Struct, frozen=True):
    """Each part may come from a different game."""

    score: Count
    seconds: Seconds
    no_life_lost: bool = False
    reached_goal: bool = False
    """Stored, since a medal outlasts the version of the rules and a score does not."""

    def joined(self, other: "Best") -> "Best":
        return Best(
            max(self.score, other.score),
            min(self.seconds, other.seconds),
            self.no_life_lost or other.no_life_lost,
            self.reached_goal or other.reached_goal,
        )


class FiledBest(Struct):
    conditions: Conditions
    best: Best


class OldBest(Struct):
    """From format 1, which kept no conditions and knew a level only by its place in its set."""

    index: Count
    best: Best
    fingerprint: str | None = None
    """That of the level that stood there, once it is known."""
    level_name: str = ""

    def __post_init__(self) -> None:
        self.level_name = stored_title(self.level_name)


class Records(PlainFile):
    """All of scores.json. Making the same change twice is the same as making it once."""

    KIND = "scores"

    titles: dict[str, str]
    """By the set's key."""
    tables: list[Table]
    bests: dict[str, list[FiledBest]]
    """By the level's fingerprint."""
    old_bests: dict[str, list[OldBest]]
    """By the set's key."""

    def __post_init__(self) -> None:
        self.titles = {key: stored_title(title) for key, title in self.titles.items()}

    @classmethod
    def empty(cls) -> "Records":
        return cls({}, [], {}, {})

    def scores(self, key: TableKey) -> list[Score]:
        return next((table.scores for table in self.tables if table.key == key), [])

    def best(self, fingerprint: str, conditions: Conditions) -> Best | None:
        """Only the score is kept apart by version. It is 0 if all clears were under others."""
        wanted = conditions.of_any_version
        bests = [
            each.best if each.conditions == conditions else replace(each.best, score=0)
            for each in self.bests.get(fingerprint, [])
            if each.conditions.of_any_version == wanted
        ]
        return reduce(Best.joined, bests) if bests else None

    def top_scores(self) -> dict[str, int]:
        """By fingerprint, the most that each cleared level has given under any conditions."""
        found = [(each.best.score, key) for key, filed in self.bests.items() for each in filed]
        found += [
            (old.best.score, old.fingerprint)
            for olds in self.old_bests.values()
            for old in olds
            if old.fingerprint
        ]
        return {fingerprint: score for score, fingerprint in sorted(found)}

    def put_score(self, key: TableKey, title: str, entry: Score) -> None:
        """It replaces an entry with its id. Of two equal scores, the older stays ahead."""
        scores = list(({each.id: each for each in self.scores(key)} | {entry.id: entry}).values())
        scores.sort(key=lambda each: -each.score)
        others = [table for table in self.tables if table.key != key]
        self.tables = [*others, Table(key, scores[:TABLE_SIZE])]
        self.titles[key.set_key] = stored_title(title)

    def add_best(self, fingerprint: str, conditions: Conditions, result: Best) -> None:
        best = result.joined(self.best(fingerprint, conditions) or result)
        others = [each for each in self.bests.get(fingerprint, []) if each.conditions != conditions]
        self.bests[fingerprint] = [*others, FiledBest(conditions, best)]

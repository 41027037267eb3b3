"""Turns what happens in a game into level bests and a high score."""

from typing import NamedTuple

from breakout.game.events import EventKind
from breakout.game.game import Game, Status
from breakout.game.level import Level
from breakout.playthrough.medals import Medal, medals
from breakout.playthrough.setup import Setup
from breakout.storage.fingerprint import fingerprint
from breakout.storage.records import FULL_SPEED, Best, Conditions, Score, TableKey
from breakout.storage.store import Store

_NO_NAME = "Player"


class Result(NamedTuple):
    """Of a level that was cleared, and that counts."""

    played: Best
    best_before: Best | None

    def new_medals(self, level: Level) -> set[Medal]:
        return medals(level, self.played) - medals(level, self.best_before)


class Scorekeeper:
    def __init__(self, store: Store, setup: Setup) -> None:
        self.speed = FULL_SPEED
        """The slowest so far."""
        self.rewound = self.life_lost = False
        """On this level."""
        self.result: Result | None = None
        """Until the next level starts, or the clear is rewound."""
        self._store, self._setup = store, setup
        self._records_before = store.records()  # Now, since a tick must not wait for the disk.
        self._entry: Score | None = None
        self._fingerprints: dict[int, str] = {}
        """Made as they are needed: those of a whole set would hold up a frame."""

    @property
    def conditions(self) -> Conditions:
        return Conditions(self._setup.version, self._setup.difficulty, self.speed)

    @property
    def table_key(self) -> TableKey:
        """A game that begins part-way has fewer levels to score on, so it needs no table apart."""
        is_of_format_1 = self._setup.first_level is None
        return TableKey(self._setup.level_set.key, self.conditions, None if is_of_format_1 else 0)

    @property
    def is_a_best(self) -> bool:
        """Whether the finished game has topped its table."""
        rivals = (entry.score for entry in self._records_before.scores(self.table_key))
        return self._entry is not None and self._entry.score > max(rivals, default=0)

    def to_beat(self, game: Game) -> int | None:
        """The next score up in this game's table, or its top. With no table, the level's best."""
        mode = self._setup.mode
        table = self._records_before.scores(self.table_key) if mode.ranked else []
        if table:
            ahead = (entry.score for entry in table if entry.score >= game.score)
            return min(ahead, default=table[0].score)
        best = self._best_before(game) if mode.sets_bests else None
        return game.score - game.level_points + best.score if best and best.score else None

    def note(self, kind: EventKind, game: Game) -> None:
        mode = self._setup.mode
        if kind is EventKind.LEVEL_STARTED:
            self.rewound = self.life_lost = False
            self.result = None
        elif kind is EventKind.LIFE_LOST:
            self.life_lost = True
        elif kind is EventKind.LEVEL_CLEARED and mode.sets_bests and not self.rewound:
            self._add_best(game)
        elif kind in (EventKind.GAME_OVER, EventKind.VICTORY) and mode.ranked and game.score:
            # At once, under the last name used: the game may be killed while it asks for one.
            first = self._setup.first_level or 0
            self._entry = Score("", game.score, game.level_index + 1, first_level=first)
            self.sign(self._store.settings.player_name)

    def note_rewind(self, earlier: Game) -> None:
        self.rewound = True
        if earlier.status is Status.PLAYING:
            self.result = None

    def sign(self, name: str) -> None:
        """Put a name to the finished game's score."""
        if entry := self._entry:
            kept = entry.score, entry.level, entry.date, entry.id, entry.first_level
            signed = Score(name or _NO_NAME, *kept)
            self._store.put_score(self.table_key, self._setup.level_set.title, signed)

    def table(self) -> tuple[list[Score], int | None]:
        """The high scores that this game competes with, and its own place among them."""
        scores = self._store.records().scores(self.table_key) if self._setup.mode.ranked else []
        ids = [score.id for score in scores]
        return scores, ids.index(self._entry.id) if self._entry and self._entry.id in ids else None

    def _best_before(self, game: Game) -> Best | None:
        return self._records_before.best(self._fingerprint(game), self.conditions)

    def _add_best(self, game: Game) -> None:
        reached_goal = game.tally is not None and game.level_points >= game.level.goal_points
        played = Best(game.level_points, game.level_seconds, not self.life_lost, reached_goal)
        self.result = Result(played, self._best_before(game))
        self._store.add_best(self._fingerprint(game), self.conditions, played)

    def _fingerprint(self, game: Game) -> str:
        if game.level_index not in self._fingerprints:
            self._fingerprints[game.level_index] = fingerprint(game.level)
        return self._fingerprints[game.level_index]

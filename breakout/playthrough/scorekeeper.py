"""Turns what happens in a game into level bests and a high score."""

from typing import NamedTuple

from breakout.game.events import EventKind
from breakout.game.game import Game, Status
from breakout.playthrough.setup import Setup
from breakout.storage.fingerprint import fingerprint
from breakout.storage.records import FULL_SPEED, Best, Conditions, Score, TableKey
from breakout.storage.store import Store

_NO_NAME = "Player"


class Result(NamedTuple):
    """Of a level that was cleared, and that counts."""

    played: Best
    best_before: Best | None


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
        return TableKey(self._setup.level_set.key, self.conditions, self._setup.first_level)

    @property
    def is_a_best(self) -> bool:
        """Whether the finished game has topped the table of those from the set's first level."""
        rivals = (entry.score for entry in self._records_before.scores(self.table_key))
        is_whole = not self._setup.first_level
        return is_whole and self._entry is not None and self._entry.score > max(rivals, default=0)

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
            self._entry = Score("", game.score, game.level_index + 1)
            self.sign(self._store.settings.player_name)

    def note_rewind(self, earlier: Game) -> None:
        self.rewound = True
        if earlier.status is Status.PLAYING:
            self.result = None

    def sign(self, name: str) -> None:
        """Put a name to the finished game's score."""
        if entry := self._entry:
            signed = Score(name or _NO_NAME, entry.score, entry.level, entry.date, entry.id)
            self._store.put_score(self.table_key, self._setup.level_set.title, signed)

    def table(self) -> tuple[list[Score], int | None]:
        """The high scores that this game competes with, and its own place among them."""
        scores = self._store.records().scores(self.table_key) if self._setup.mode.ranked else []
        ids = [score.id for score in scores]
        return scores, ids.index(self._entry.id) if self._entry and self._entry.id in ids else None

    def _best_before(self, game: Game) -> Best | None:
        return self._records_before.best(self._fingerprint(game), self.conditions)

    def _add_best(self, game: Game) -> None:
        played = Best(game.level_points, game.level_seconds, no_life_lost=not self.life_lost)
        self.result = Result(played, self._best_before(game))
        self._store.add_best(self._fingerprint(game), self.conditions, played)

    def _fingerprint(self, game: Game) -> str:
        if game.level_index not in self._fingerprints:
            self._fingerprints[game.level_index] = fingerprint(game.level)
        return self._fingerprints[game.level_index]

"""Turns what happens in a game into level bests and a high score."""

from breakout.game.events import EventKind
from breakout.game.game import Game
from breakout.playthrough.setup import Setup
from breakout.storage.fingerprint import fingerprint
from breakout.storage.records import FULL_SPEED, Best, Conditions, Score, TableKey
from breakout.storage.store import Store

_NO_NAME = "Player"


class Scorekeeper:
    def __init__(self, store: Store, setup: Setup) -> None:
        self.speed = FULL_SPEED
        """The slowest so far."""
        self.rewound = self.life_lost = False
        """On this level."""
        self.best_before: Best | None = None
        """What the level that was just cleared had to beat."""
        self._store, self._setup = store, setup
        self._records_before = store.records()  # Now, since a tick must not wait for the disk.
        self._entry: Score | None = None

    @property
    def conditions(self) -> Conditions:
        return Conditions(self._setup.rules, self._setup.difficulty, self.speed)

    @property
    def table_key(self) -> TableKey:
        return TableKey(self._setup.level_set.key, self.conditions, self._setup.first_level)

    def note(self, kind: EventKind, game: Game) -> None:
        mode = self._setup.mode
        if kind is EventKind.LEVEL_STARTED:
            self.rewound = self.life_lost = False
            self.best_before = None
        elif kind is EventKind.LIFE_LOST:
            self.life_lost = True
        elif kind is EventKind.LEVEL_CLEARED and mode.sets_bests and not self.rewound:
            self._add_best(game)
        elif kind in (EventKind.GAME_OVER, EventKind.VICTORY) and mode.ranked and game.score:
            # At once, under the last name used: the game may be killed while it asks for one.
            self._entry = Score("", game.score, game.level_index + 1)
            self.sign(self._store.settings.player_name)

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

    def _add_best(self, game: Game) -> None:
        level = fingerprint(game.level)
        self.best_before = self._records_before.best(level, self.conditions)
        result = Best(game.level_points, game.level_seconds, no_life_lost=not self.life_lost)
        self._store.add_best(level, self.conditions, result)

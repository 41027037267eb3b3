"""One game being played, with its recording, its autosave, its rewind and its bests."""

import os
import time
from pathlib import Path
from typing import Self

from breakout.game.events import Event, EventKind
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.rules import DIFFICULTIES
from breakout.game.units import TICK_RATE
from breakout.playthrough.recording import Recording
from breakout.playthrough.rewind import Rewinder
from breakout.storage import documents, embedded
from breakout.storage.files import write_atomically
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import ReplayError, check_record_path, read_header
from breakout.storage.saves import SaveInfo, slot_of
from breakout.storage.scores import Best
from breakout.storage.store import Store

AUTOSAVE_TICKS = 2 * TICK_RATE
REPLAY_WRITE_TICKS = 30 * TICK_RATE
"""So that even a killed game leaves most of its replay."""

_WORTH_SAVING = {
    EventKind.LIFE_LOST,
    EventKind.LEVEL_CLEARED,
    EventKind.LEVEL_SKIPPED,
    EventKind.LEVEL_STARTED,
}


class Playthrough:
    """Make one with `begin` or `resume`. Change its game only through `step` and `rewind`."""

    def __init__(
        self,
        store: Store,
        level_set: LevelSet,
        difficulty: str,
        game: Game,
        level_lines: list[bytes],
        *,
        keep: bool = True,
        record_to: Path | None = None,
    ) -> None:
        self.game = game
        self.level_set = level_set
        self.difficulty = difficulty
        self.can_rewind = difficulty == "practice"
        self.ranked = keep and not self.can_rewind
        """Whether the score may enter a high-score table."""
        self.keep = keep
        self._store = store
        self._first_level = 0
        self._second = False
        self._played = False
        self._record_to = record_to
        self._packed_levels = documents.pack(level_lines) if keep else b""
        self._recording = Recording(game, level_set.title, difficulty, level_lines)
        self._rewinder = Rewinder(game) if self.can_rewind else None
        self._rewound = False
        self._spare_old_save = False
        self._unsaved_ticks = 0
        self._closed = False
        self._replay_path: Path | None = None

    @classmethod
    def begin(
        cls,
        store: Store,
        level_set: LevelSet,
        difficulty: str,
        *,
        seed: int,
        first_level: int = 0,
        record_to: Path | None = None,
        keep: bool = True,
        second: bool = False,
    ) -> Self:
        """Without `keep` there is no save, best or high score; there is still a replay.

        With `second` it is saved beside the set's first save, which it leaves alone.
        """
        game = Game(level_set.levels, seed, DIFFICULTIES[difficulty], first_level)
        # On the writer thread this would fight the first frames for the interpreter.
        lines = [embedded.encode_level(level) for level in level_set.levels]
        new = cls(store, level_set, difficulty, game, lines, keep=keep, record_to=record_to)
        new._first_level, new._second = first_level, second
        # A game that was started by mistake costs nothing until its first serve.
        new._spare_old_save = keep and store.saves.exists(new._slot)
        return new

    @classmethod
    def resume(cls, store: Store, slot: str) -> Self | None:
        saved = store.saves.load(slot)
        if saved is None:
            return None
        resumed = cls(store, saved.level_set, saved.info.difficulty, saved.game, saved.level_lines)
        resumed._rewound, resumed._second = saved.info.rewound, saved.info.second
        return resumed

    def again(self, *, seed: int) -> Self:
        """Close this game and begin one like it, which leaves the `record_to` file alone."""
        self.close()
        return self.begin(
            self._store,
            self.level_set,
            self.difficulty,
            seed=seed,
            first_level=self._first_level,
            keep=self.keep,
            second=self._second,
        )

    @property
    def level_number(self) -> int:
        return self.game.level_index + 1

    def step(self, intent: Intent) -> list[Event]:
        was_over, self._played = self.game.is_over, True
        events = self._recording.step(self.game, intent)
        if self._rewinder:
            self._rewinder.add(self.game, intent)
        self._unsaved_ticks += not was_over
        for event in events:
            self._note(event.kind)
        if self._unsaved_ticks >= AUTOSAVE_TICKS:
            self._save_soon()
        if self.game.tick % REPLAY_WRITE_TICKS == 0 and not was_over:
            make = self._recording.prepare(self.game)
            self._store.background.submit("replay", lambda: self._write_replay(make()))
        return events

    def rewind(self, ticks: int) -> bool:
        """Go back, ten seconds at most in all. False if the game can go back no further."""
        earlier = self._rewinder.go_back(self.game, ticks) if self._rewinder else None
        if earlier is None:
            return False
        self.game = earlier
        self._recording.cut(earlier.tick)
        self._rewound = True
        return True

    def save(self) -> None:
        """Save now, and wait for the disk."""
        self._save_soon()
        self._store.flush()

    def close(self) -> Path | None:
        """Save, and write the replay. Returns where that is, if it could be written."""
        if not self._closed:
            self.save()
            # A save that was opened and left again must not cost the replay of the game before.
            if self._played or self._record_to:
                self._replay_path = self._write_replay(self._recording.prepare(self.game)())
            self._closed = True
        return self._replay_path

    def save_crash_replay(self) -> Path | None:
        """A replay that the next game will not replace. It includes a tick that raised."""
        name = f"crash-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.replay"
        path = self._store.replays_folder / name
        data = self._recording.prepare(self.game)()
        return path if self._store.disk.write(path, data, read_header) else None

    @property
    def is_saved(self) -> bool:
        """Whether Continue can come back to this game."""
        return self.keep and not self._spare_old_save

    @property
    def _slot(self) -> str:
        return slot_of(self.level_set.key, self._second)

    def _note(self, kind: EventKind) -> None:
        if kind in _WORTH_SAVING:
            self._unsaved_ticks = AUTOSAVE_TICKS
        if kind is EventKind.SERVE:
            self._spare_old_save = False
        elif kind is EventKind.LEVEL_STARTED:
            self._rewound = False
        elif kind is EventKind.LEVEL_CLEARED and self.keep and not self._rewound:
            result = Best(self.game.level_points, self.game.level_seconds)
            self._store.add_best(self.level_set.key, self.game.level_index, result)

    def _save_soon(self) -> None:
        self._unsaved_ticks = 0
        # Half a tick is no state to resume from, so after an error the last save stands.
        if not self.is_saved or self._closed or self._recording.interrupted:
            return
        if self.game.is_over:
            self._store.saves.remove_soon(self._slot)
            return
        info = SaveInfo(
            set_key=self.level_set.key,
            title=self.level_set.title,
            difficulty=self.difficulty,
            level_number=self.level_number,
            score=self.game.score,
            level_count=len(self.level_set.levels),
            rewound=self._rewound,
            saved_at=time.time(),
            second=self._second,
        )
        self._store.saves.write_soon(info, embedded.encode_snapshot(self.game), self._packed_levels)

    def _write_replay(self, data: bytes) -> Path | None:
        last_game = self._store.replays_folder / "last-game.replay"
        written = last_game if self._store.disk.write(last_game, data, read_header) else None
        if self._record_to is None:
            return written
        try:
            check_record_path(self._record_to)
            write_atomically(self._record_to, data)
        except (ReplayError, OSError) as error:
            cause = f"{self._record_to}: {error.strerror}" if isinstance(error, OSError) else error
            copy = f" The replay is at {written}." if written else ""
            self._store.disk.warn_once(self._record_to, f"Cannot record to {cause}.{copy}")
            return written
        return self._record_to

"""One game being played, with its recording, its autosave, its rewind and its records."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Self

from breakout.formats.finding import campaign
from breakout.formats.limits import MAX_LEVELS
from breakout.formats.wording import storable
from breakout.game.events import Event, EventKind
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.rulesets import family, find_ruleset
from breakout.game.units import TICK_RATE
from breakout.playthrough.modes import MODES, Mode, usual_mode
from breakout.playthrough.recording import Recording
from breakout.playthrough.replay_files import write_crash_replay, write_if_best_of_its_day
from breakout.playthrough.replay_keeper import ReplayKeeper
from breakout.playthrough.rewind import Rewinder
from breakout.playthrough.runs.keeper import RunKeeper
from breakout.playthrough.scorekeeper import Scorekeeper
from breakout.playthrough.setup import Setup
from breakout.storage import embedded
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.storage.records import FULL_SPEED
from breakout.storage.run_history import RunRecord
from breakout.storage.save_file import SaveInfo, encode_save
from breakout.storage.saves import Slot
from breakout.storage.store import Store

AUTOSAVE_TICKS = 2 * TICK_RATE
REPLAY_WRITE_TICKS = 30 * TICK_RATE
"""So that even a killed game leaves most of its replay."""

_WORTH_SAVING = {
    EventKind.LIFE_LOST,
    EventKind.LEVEL_CLEARED,
    EventKind.LEVEL_SKIPPED,
    EventKind.LEVEL_STARTED,
    EventKind.REROLLED,
}


class Playthrough:
    """Make one with `begin`, `resume` or a `RunPlan`. Only `step` and `rewind` change its game."""

    def __init__(
        self,
        store: Store,
        setup: Setup,
        game: Game,
        slot: Slot | None,
        level_lines: embedded.LevelLines | None = None,
        record_to: Path | None = None,
        run: RunRecord | None = None,
    ) -> None:
        level_set = setup.level_set
        level_lines = level_lines or embedded.LevelLines(level_set.levels)
        self.game = game
        self.setup = setup
        self.level_set, self.mode = level_set, setup.mode
        self.scorekeeper = Scorekeeper(store, setup)
        self.run_keeper = RunKeeper(store, run, counts=self.mode.in_history) if run else None
        self.slot = slot
        """Where it is saved, if it is."""
        self.replay_keeper = ReplayKeeper(store, setup, record_to)
        self._store = store
        self._level_lines = level_lines
        self._recording = Recording(game, level_set, level_lines)
        self._rewinder = Rewinder(game) if setup.mode.rewinds else None
        self._resumed = game.tick > 0
        self._under_way = False
        """Until a game is served, or goes on from its save, it replaces no save and no replay."""
        self._unsaved_ticks = 0
        self._closed = False

    @classmethod
    def begin(
        cls,
        store: Store,
        level_set: LevelSet,
        difficulty: str,
        *,
        seed: int,
        mode: Mode | None = None,
        ruleset: str | None = None,
        first_level: int = 0,
        replace_save: bool = False,
        record_to: Path | None = None,
    ) -> Self:
        """By default: the difficulty's usual mode and the settings' ruleset."""
        mode = mode or usual_mode(difficulty)
        version = find_ruleset(ruleset or store.settings.ruleset).version
        setup = Setup(level_set, mode, difficulty, version, first_level)
        slot = store.saves.new_slot(setup.usual_slot, replace_save=replace_save)
        return cls(store, setup, setup.new_game(seed), slot, record_to=record_to)

    @classmethod
    def resume(cls, store: Store, slot: str) -> Self | None:
        saved = store.saves.load(slot)
        if saved is None:
            return None
        info, game = saved.info, saved.game
        if info.mode not in MODES:
            store.disk.warn_once(
                slot, f"The save of {info.title} needs a newer version of the game."
            )
            return None
        mode, version = MODES[info.mode], game.rules.version
        setup = Setup(saved.level_set, mode, info.difficulty, version, info.first_level)
        resumed = cls(store, setup, game, Slot(slot, info), saved.level_lines, run=info.run)
        resumed._recording.go_on_from(saved.segments, game)
        keeper = resumed.scorekeeper
        keeper.speed, keeper.rewound, keeper.life_lost = info.speed, info.rewound, info.life_lost
        return resumed

    def again(self, *, seed: int, first_level: int | None = None) -> Self:
        """Close this game and begin one like it, which leaves the `record_to` file alone.

        It plays the newest version of the rules, and replaces no save that has progress.
        """
        self.close()
        if first_level is None:
            first_level = self.setup.first_level or 0
        newest = find_ruleset(family(self.setup.version)).version
        setup = replace(self.setup, first_level=first_level, version=newest)
        lines: embedded.LevelLines | None = self._level_lines
        if setup.level_set.key == CAMPAIGN and self._resumed:
            # A save may hold it as an earlier release had it, with other bosses and no goals.
            shipped = replace(setup.level_set, levels=campaign())
            if shipped.fingerprints == setup.level_set.fingerprints:
                setup, lines = replace(setup, level_set=shipped), None
        slot = self._store.saves.new_slot(setup.usual_slot, replace_save=False)
        return type(self)(self._store, setup, setup.new_game(seed), slot, lines)

    @property
    def numbers_its_levels(self) -> bool:
        """A secret level is a set of its own, and has no number."""
        return len(self.level_set.levels) > 1 or self.mode.whole_set

    @property
    def level_number(self) -> int:
        return self.game.level_index + 1

    @property
    def to_beat(self) -> int | None:
        return self.run_keeper.to_beat if self.run_keeper else self.scorekeeper.to_beat(self.game)

    @property
    def is_saved(self) -> bool:
        """Whether Continue can come back to this game."""
        return self.slot is not None and (self._under_way or self._resumed)

    def step(self, intent: Intent, speed: int = FULL_SPEED) -> list[Event]:
        """`speed` is how fast the player is being shown the game, in percent."""
        game, was_over = self.game, self.game.is_over
        events = self._recording.step(game, intent)
        if self._rewinder:
            self._rewinder.add(game, intent)
        if was_over and game.is_over:
            return events
        if was_over:  # A run that was won goes on, and will end anew.
            self._closed, self.replay_keeper.kept = False, None
        eventful = was_over or any(event.kind in _WORTH_SAVING for event in events)
        self._under_way |= self._resumed or eventful or game.in_flight
        if self._under_way:
            self.scorekeeper.speed = min(self.scorekeeper.speed, speed)
        for event in events:
            self.scorekeeper.note(event.kind, game)
        if self.run_keeper:
            self.run_keeper.note(events, game, self.scorekeeper.conditions)
        self._unsaved_ticks += 1
        if game.is_over:
            self._finish_soon()
        elif eventful or self._unsaved_ticks >= AUTOSAVE_TICKS:
            self._save_soon()
        if game.is_over or game.tick % REPLAY_WRITE_TICKS == 0:
            self._write_replay_soon()
        return events

    def rewind(self, ticks: int) -> bool:
        """Go back, ten seconds at most in all. False if the game can go back no further."""
        earlier = self._rewinder.go_back(self.game, ticks) if self._rewinder else None
        if earlier is None:
            return False
        self.game = earlier
        self._recording.cut(earlier.tick)
        self.scorekeeper.note_rewind(earlier)
        return True

    def save(self) -> None:
        """Save now, and wait for the disk."""
        self._save_soon()
        self._store.flush()

    def close(self) -> Path | None:
        """Save, and write the replay. Returns where that is, if it was written."""
        if not self._closed:
            self._write_replay_soon()
            self.save()
            self._closed = True
        return self.replay_keeper.path

    def keep_replay(self) -> bool:
        """Under a name that no later game will take. Returns whether that worked."""
        return self.replay_keeper.keep(self._prepare_replay()(), self.game.score)

    def save_crash_replay(self) -> Path | None:
        """A replay that the next game will not replace. It includes a tick that raised."""
        return write_crash_replay(self._store, self._prepare_replay()())

    def _prepare_replay(self) -> Callable[[], bytes]:
        return self._recording.prepare(self.game, self.scorekeeper.conditions)

    def _write_replay_soon(self) -> None:
        self.replay_keeper.write_soon(self._prepare_replay(), may_replace=self._under_way)

    def _finish_soon(self) -> None:
        """The save goes once the result, and any replay that it has earned, are on the disk."""
        make, score, runs = self._prepare_replay(), self.game.score, self.run_keeper
        jobs = [self._store.runs.write if runs else self._store.write_scores]
        if (runs or self.scorekeeper).is_a_best:
            jobs.append(lambda: self.replay_keeper.keep(make(), score, as_best=True))
        if runs and runs.record.daily:
            jobs.append(lambda: write_if_best_of_its_day(self._store, make(), runs.record))
        if self.slot:  # A mode that is not saved keeps no result either.
            self._store.saves.remove_soon(self.slot, after=jobs)

    def _save_soon(self) -> None:
        self._unsaved_ticks = 0
        setup, game, keeper = self.setup, self.game, self.scorekeeper
        # Half a tick is no state to resume from, so after an error the last save stands.
        has_ended = game.is_over or self._closed or self._recording.interrupted
        if has_ended or not (self.slot and self._under_way):
            return
        segments = self._recording.packed_segments() if game.run else []
        info = SaveInfo(
            slot=self.slot.name,
            set_key=setup.level_set.key,
            title=setup.level_set.title,
            mode=setup.mode.name,
            version=setup.version,
            difficulty=setup.difficulty,
            speed=keeper.speed,
            first_level=setup.first_level,
            last_level_number=len(game.levels),
            level_number=min(self.level_number, MAX_LEVELS),
            level_count=len(setup.level_set.levels),
            score=game.score,
            rewound=keeper.rewound,
            life_lost=keeper.life_lost,
            saved_at=0.0,
            run=self.run_keeper.record if self.run_keeper else None,
            segment_count=len(segments),
            path=storable(str(path.absolute())) if (path := setup.level_set.path) else "",
        )
        snapshot = embedded.encode_snapshot(game)
        encode = partial(
            encode_save, snapshot=snapshot, levels=self._level_lines, segments=segments
        )
        self._store.saves.write_soon(self.slot, info, encode)

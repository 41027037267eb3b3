"""Turns what happens in a run into its entry in the history."""

from collections.abc import Sequence

from msgspec.structs import replace

from breakout.game.events import Event, EventKind
from breakout.game.game import Game
from breakout.game.rulesets import MODERN
from breakout.storage.records import Conditions
from breakout.storage.run_history import RunHistory, RunRecord
from breakout.storage.store import Store

_COUNTED = {
    EventKind.BRICK_BROKEN: "bricks_broken",
    EventKind.LEVEL_CLEARED: "levels_cleared",
    EventKind.LIFE_LOST: "lives_lost",
}
_WORTH_ENTERING = {EventKind.LEVEL_CLEARED, EventKind.GAME_OVER, EventKind.VICTORY}


class RunKeeper:
    def __init__(self, store: Store, record: RunRecord, *, counts: bool) -> None:
        """A run that does not count has its figures, but enters no history and unlocks nothing."""
        self.record, self.counts = record, counts
        self._store = store
        history = store.runs.read()  # Now, since a tick must not wait for the disk.
        self._others = others = RunHistory([run for run in history.runs if run.id != record.id])
        self._cleared_in_others = others.levels_cleared
        self._top_scores = others.top_scores(record.daily) if counts else {}

    @property
    def to_beat(self) -> int:
        """Under the conditions as they are now: the game may be slowed at any time."""
        return self._top_scores.get(self.record.conditions, 0)

    @property
    def is_a_best(self) -> bool:
        """Once the run is over."""
        return self.counts and self._others.is_beaten_by(self.record)

    def note(self, events: Sequence[Event], game: Game, conditions: Conditions) -> None:
        record = self.record
        for event in events:
            if figure := _COUNTED.get(event.kind):
                record = replace(record, **{figure: getattr(record, figure) + 1})
        self.record = record = replace(
            record,
            conditions=conditions,
            outcome="won" if game.won else "lost" if game.is_over else "unfinished",
            score=game.score,
            level=game.level_index + 1,
            perks=tuple(game.perks),
            ticks=game.tick,
            best_combo=max(record.best_combo, game.best_combo),
        )
        if self.counts and any(event.kind in _WORTH_ENTERING for event in events):
            self._store.runs.change_soon(lambda history: history.put(record))

    def unlocked(self, *, by_last_level: bool = False) -> list[str]:
        """The perks that this run has unlocked for later ones."""
        after = self._cleared_in_others + self.record.levels_cleared
        before = after - 1 if by_last_level else self._cleared_in_others
        return MODERN.unlocked(after)[len(MODERN.unlocked(before)) :] if self.counts else []

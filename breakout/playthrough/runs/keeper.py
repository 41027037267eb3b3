"""Turns what happens in a run into its entry in the history."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from breakout.game.events import Event, EventKind
from breakout.game.game import Game
from breakout.game.rulesets import MODERN
from breakout.physics.shapes import Side
from breakout.playthrough.runs.feats import Feat, feats_done
from breakout.playthrough.runs.unlocks import highest_open_tier
from breakout.storage.records import Conditions
from breakout.storage.run_history import RunHistory, RunRecord
from breakout.storage.store import Store

_COUNTED = {
    EventKind.BRICK_BROKEN: "bricks_broken",
    EventKind.LEVEL_CLEARED: "levels_cleared",
    EventKind.LIFE_LOST: "lives_lost",
}
_DEEDS = {
    EventKind.ATTACK_ANSWERED,
    EventKind.BEAM,
    EventKind.COMET,
    EventKind.EXPLOSION,
    EventKind.REROLLED,
}
_HITS = {EventKind.BRICK_HIT, EventKind.BRICK_BROKEN}
_FACES = {Side.TOP: "top", Side.LEFT: "side", Side.RIGHT: "side"}
_WORTH_ENTERING = {
    EventKind.LEVEL_CLEARED,
    EventKind.PERKS_FUSED,
    EventKind.GAME_OVER,
    EventKind.VICTORY,
}


class RunKeeper:
    def __init__(self, store: Store, record: RunRecord, *, counts: bool) -> None:
        """A run that does not count has its figures, but enters no history and unlocks nothing."""
        self.record, self.counts = record, counts
        self._store = store
        history = store.runs.read()  # Now, since a tick must not wait for the disk.
        self._others = others = RunHistory([run for run in history.runs if run.id != record.id])
        self._cleared_in_others = others.levels_cleared
        self._top_scores = others.top_scores(record.daily, record.tier) if counts else {}
        self._as_the_level_began = record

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
            if event.kind is EventKind.LEVEL_STARTED:
                self._as_the_level_began = record
            if deeds := Counter(dict(_deeds(event, game, record))):
                record = replace(record, deeds=dict(deeds + Counter(record.deeds)))
        is_won = game.won or game.went_on
        self.record = record = replace(
            record,
            conditions=conditions,
            outcome="won" if is_won else "lost" if game.is_over else "unfinished",
            score=game.score,
            level=game.level_index + 1,
            perks=tuple(game.perks),
            ticks=game.tick,
            best_combo=max(record.best_combo, game.best_combo),
            earnings=game.earnings,
        )
        if self.counts and any(event.kind in _WORTH_ENTERING for event in events):
            self._store.runs.change_soon(lambda history: history.put(record))

    def unlocked(self, *, by_last_level: bool = False) -> list[str]:
        """The perks that this run has unlocked for later ones."""
        after = self._cleared_in_others + self.record.levels_cleared
        before = after - 1 if by_last_level else self._cleared_in_others
        return MODERN.unlocked(after)[len(MODERN.unlocked(before)) :] if self.counts else []

    def feats(self, *, by_last_level: bool = False) -> list[Feat]:
        """Those that this run has been the first to do."""
        before = [self._as_the_level_began] * by_last_level
        known = feats_done(RunHistory([*self._others.runs, *before]))
        return [feat for feat in feats_done(self._with_this) if feat not in known]

    @property
    def opened_tier(self) -> int | None:
        tier = highest_open_tier(self._with_this)
        return tier if tier > highest_open_tier(self._others) else None

    @property
    def _with_this(self) -> RunHistory:
        return RunHistory([*self._others.runs, self.record]) if self.counts else self._others


def _deeds(event: Event, game: Game, record: RunRecord) -> Iterator[tuple[str, int]]:
    """What the event adds to those that feats ask about."""
    if event.kind in _DEEDS:
        yield event.kind.value, 1
    elif event.kind in _HITS and event.side in _FACES:
        yield _FACES[event.side], 1
    elif event.kind is EventKind.BOSS_DEFEATED:
        yield game.level.boss.name, 1
    elif event.kind is EventKind.LEVEL_CLEARED:
        yield from ((merit, 1) for merit in game.merits)
    elif event.kind is EventKind.VICTORY:
        # As it stands at the win, since the run may go on.
        yield "ticks to win", game.tick
        yield "won with no life lost", not record.lives_lost
        yield "won on the last life", game.lives == 1
        yield "perks at the win", len(game.perks)
        yield "priced at the win", sum(bool(game.ruleset.perks[name].price) for name in game.perks)

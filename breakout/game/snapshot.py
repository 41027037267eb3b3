"""A game's state as plain data, and back. Resume, rewind and replays all rest on this."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from math import sqrt
from typing import Any

import msgspec

from breakout.game.level import Level
from breakout.game.model.state import State, Status, Stored
from breakout.game.rules import Rules
from breakout.game.rulesets import NewerRulesetError, find_ruleset
from breakout.game.stored_bodies import Bodies, require, restore_bodies, take_bodies
from breakout.migrations import FORMAT, may_lack, migrate

_FIELDS = [field.name for field in fields(Stored)]


def take(state: State, rules: Rules) -> dict[str, Any]:
    data = {
        "format": FORMAT,
        "rules": msgspec.to_builtins(rules) | {"ruleset": rules.version},
        **{name: getattr(state, name) for name in _FIELDS},
        **msgspec.structs.asdict(take_bodies(state)),
    }
    # Through JSON, so that it is just what a stored one reads as.
    return msgspec.json.decode(msgspec.json.encode(data, order="deterministic"), type=dict)


def up_to_date(data: dict[str, Any]) -> dict[str, Any]:
    """A snapshot of any format, in the names and shapes of today's."""
    written_as = data.get("format") if isinstance(data, dict) else None
    require(written_as in range(1, FORMAT + 1), f"its format is {written_as!r}, not 1 to {FORMAT}")
    return migrate("snapshot", data)


def restore(levels: tuple[Level, ...], data: dict[str, Any]) -> tuple[State, Rules]:
    try:
        data = up_to_date(data)
        # First, as newer rules may have brought names that would only look like damage.
        rules = msgspec.convert(data.get("rules"), Rules)
        return _restore_state(levels, rules, data), rules
    except ValueError as error:
        if isinstance(error.__cause__, NewerRulesetError):
            raise error.__cause__ from None
        raise ValueError(f"cannot restore this snapshot: {error}") from error


def _restore_state(levels: tuple[Level, ...], rules: Rules, data: dict[str, Any]) -> State:
    stored = msgspec.convert(data, Stored)
    for name in (*_lacking(data, stored), *_lacking(data["rules"], rules)):
        require(may_lack(data, name), f"it lacks {name!r}")
    index, ruleset = stored.level_index, find_ruleset(rules.ruleset)
    if stored.run:
        stored.run.check(ruleset)
    has_no_end = bool(stored.run and ruleset.make_further_level)
    require(has_no_end or not stored.went_on, "it goes on after a win, and cannot")
    require(index < len(levels) or stored.went_on, f"it is of level {index + 1}")
    state = rules.new_state(levels, min(index, len(levels) - 1), seed=0)
    if index >= len(levels):
        state.run = stored.run
        state.open_level(index)
    state.take_fields(stored)
    _check(state)
    if state.run:
        state.make_it_a_run(state.run)
    require(state.perk_counts.keys() <= set(state.holdings), "it counts for a perk that it lacks")
    state.set_effects(state.effects)
    for ball in (ball for ball in state.balls if not ball.id):  # Older than ids.
        ball.id, state.next_ball_id = state.next_ball_id, state.next_ball_id + 1
    state.drops = []
    for drop in stored.drops:
        with state.acting_for(drop.perk):
            state.let_fall(drop.name, drop.x, drop.y, drop.speed)
    restore_bodies(state, msgspec.convert(data, Bodies))
    return state


def _lacking(data: Any, read: object) -> Iterator[str]:
    """The fields, at any depth, that were not in the data and so took their defaults."""
    if isinstance(read, list):
        for pair in zip(data, read, strict=True):
            yield from _lacking(*pair)
    elif is_dataclass(read):
        for name in (field.name for field in fields(read)):
            yield from _lacking(data[name], getattr(read, name)) if name in data else [name]


def _check(state: State) -> None:
    """What the bounds of the fields cannot say."""
    require(state.lives > 0 or state.status is Status.GAME_OVER, "it plays on with no lives")
    for name in (*(drop.name for drop in state.drops), *state.effects):
        require(name in state.ruleset.power_ups, f"the power-up {name!r} is unknown")
    for ball in state.balls:
        length = sqrt(ball.vx * ball.vx + ball.vy * ball.vy)
        require(abs(length - ball.speed) < 0.01, "a ball's speed does not match its velocity")

    perks, pool = state.ruleset.perks, state.run.pool if state.run else ()
    for name in (*pool, *state.perks, *state.offers):
        require(state.run is not None, "it has perks, and is no run")
        require(name in perks, f"the perk {name!r} is unknown")
        require(state.perks.count(name) <= perks[name].most, f"it holds too many of {name!r}")
    is_between = state.status in (Status.OPENING, Status.CLEARED)
    require(is_between or not state.offers, "it offers perks in mid-level")

"""Power-ups on their way down."""

from breakout.game.effects import collect
from breakout.game.model.pieces import Brick, Drop
from breakout.game.model.rows import Benefit
from breakout.game.model.state import State
from breakout.game.units import TICK_RATE


def release_drop(state: State, brick: Brick) -> None:
    """Let fall whatever a brick held."""
    if power_up := _held_by(state, brick):
        state.let_fall(power_up, brick.x, brick.y)


def pick_power_up(state: State, benefit: Benefit) -> str:
    rows, lottery = state.ruleset.power_ups, state.ruleset.lottery
    return state.dice.pick([name for name in lottery if rows[name].benefit is benefit])


def move_drops(state: State) -> None:
    if not state.drops:
        return
    paddle, ruleset = state.paddle, state.ruleset
    caught, falling = [], []
    for drop in state.drops:
        drop.y -= drop.speed / TICK_RATE
        if _is_attracted(state, drop):
            most = ruleset.magnet_speed * state.scale / TICK_RATE
            drop.x += min(max(paddle.x - drop.x, -most), most)
        if (
            abs(drop.y - paddle.y) <= ruleset.drop_half_height + paddle.half_height
            and abs(drop.x - paddle.x) <= ruleset.drop_half_width + paddle.half_width
            and paddle.solid
        ):
            caught.append(drop)
        elif drop.y > state.court.bottom - ruleset.drop_half_height:
            falling.append(drop)
    state.drops = falling
    for drop in caught:
        with state.acting_for(drop.perk):
            collect(state, drop.name)


def _held_by(state: State, brick: Brick) -> str | None:
    ruleset = state.ruleset
    if brick.drop:
        return brick.drop
    by_chance = state.modifiers.random_drops and state.level.random_drops
    if by_chance and state.dice.roll() < state.modifiers.drop_chance:
        return state.dice.pick(ruleset.lottery)
    if by_chance and (chance := state.modifiers.bad_drop_chance) and state.dice.roll() < chance:
        return pick_power_up(state, Benefit.BAD)
    return ruleset.gold_rush_drop if state.modifiers.gold_rush else None


def _is_attracted(state: State, drop: Drop) -> bool:
    if drop.harmful:
        return state.modifiers.attracts_bad
    rows = state.ruleset.power_ups
    return state.modifiers.attracts_good and rows[drop.name].benefit is Benefit.GOOD

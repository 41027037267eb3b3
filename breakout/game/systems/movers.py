"""Moving bricks and bosses against other boxes: stop, then turn back."""

from collections.abc import Iterable
from functools import partial

from breakout.game.model.pieces import Brick
from breakout.game.model.state import State
from breakout.game.sub_steps import SubStep
from breakout.physics.body import Body
from breakout.physics.contacts import Contact
from breakout.physics.sweep import TOLERANCE, in_the_way, stop_flush

_JAMMED = 2
"""A mover that could not budge this many times in a row has tried both ways."""


def movers_under_way(state: State) -> list[Brick]:
    """All but a tower's row that is not yet wholly under the ceiling, and the jammed.

    A jammed mover tries again now and then, each at a tick of its own, which spreads the cost.
    """
    highest, tick, period = state.court.highest_mover, state.tick, state.ruleset.jam_retry_ticks
    return state.bricks.boss_parts + [
        mover
        for mover in state.bricks.movers
        if mover.y <= highest and (mover.jams < _JAMMED or (tick + mover.id) % period == 0)
    ]


def turn_movers(state: State, sub_step: SubStep) -> None:
    if not (state.bricks.fastest_mover and sub_step.mover_dt):
        return
    _turn_boss(state)
    movers = [mover for mover in state.bricks.movers if mover.dx or mover.dy]
    stopped = stop_flush(movers, partial(_boxes_near, state))
    for mover in movers:
        state.bricks.grid.refresh(mover)
        if stopped.get(mover):
            _turn(mover)
        stuck = mover in stopped and abs(mover.dx + mover.dy) < TOLERANCE
        mover.jams = min(mover.jams + 1, _JAMMED) if stuck else 0
        if mover.jams == _JAMMED and state.ruleset.jam_retry_ticks > 1:
            mover.dx = mover.dy = 0.0  # It is at rest, and not just to within rounding.


def hold_back_movers(state: State, pinches: Iterable[Contact]) -> None:
    """All movers miss this sub-step, since one may have moved into the place that another left."""
    pinching = {
        body for body, _, _, normal in pinches if body.vx * normal.x + body.vy * normal.y > 0
    }
    parts = state.bricks.boss_parts
    if not pinching.isdisjoint(parts):
        pinching.update(parts)
    for mover in state.bricks.movers + parts:
        mover.undo_move()
        state.bricks.grid.refresh(mover)
        if mover in pinching:
            _turn(mover)


def _turn_boss(state: State) -> None:
    """It moves as one, so if any part could meet another box, all go back and turn."""
    parts = state.bricks.boss_parts
    own: set[Body] = set(parts)
    blocked = any(not own.issuperset(in_the_way(p, _boxes_near(state, p))) for p in parts)
    for part in parts:
        if blocked:
            part.undo_move()
            _turn(part)
        state.bricks.grid.refresh(part)


def _boxes_near(state: State, mover: Body) -> tuple[Body, ...]:
    return (*state.bricks.grid.near(mover.x, mover.y), *state.court.mover_bounds)


def _turn(mover: Body) -> None:
    mover.vx, mover.vy = -mover.vx, -mover.vy

"""Moving bricks and bosses against other boxes: stop, then turn back."""

from collections.abc import Iterable
from functools import partial

from breakout.game.model.pieces import Brick
from breakout.game.model.state import State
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


def turn_movers(state: State) -> None:
    _turn_boss(state)
    movers = [mover for mover in state.bricks.movers if mover.dx or mover.dy]
    stopped = stop_flush(movers, partial(_boxes_near, state))
    for mover in movers:
        state.bricks.spatial_hash.refresh(mover)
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
        state.bricks.spatial_hash.refresh(mover)
        if mover in pinching:
            _turn(mover)


def _turn_boss(state: State) -> None:
    """It moves as one, so if any part could meet another box, all go back and turn."""
    parts = state.bricks.boss_parts
    if not parts:
        return
    others = [brick for brick in state.bricks.by_id.values() if not brick.in_boss]
    close = in_the_way(_hull(parts), (*others, *state.court.mover_bounds))
    blocked = bool(close) and any(in_the_way(part, close) for part in parts)
    for part in parts:
        if blocked:
            part.undo_move()
            _turn(part)
        state.bricks.spatial_hash.refresh(part)


def _hull(parts: list[Brick]) -> Body:
    """A box a little larger than all the parts together, which rules out most boxes at once."""
    xs, ys, first = [part.x for part in parts], [part.y for part in parts], parts[0]
    half_width = (max(xs) - min(xs)) / 2 + first.half_width + 1
    half_height = (max(ys) - min(ys)) / 2 + first.half_height
    x, y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return Body(0, x, y, half_width, half_height, first.dx)


def _boxes_near(state: State, mover: Body) -> tuple[Body, ...]:
    return (*state.bricks.spatial_hash.near(mover.x, mover.y), *state.court.mover_bounds)


def _turn(mover: Body) -> None:
    mover.vx, mover.vy = -mover.vx, -mover.vy

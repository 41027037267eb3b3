"""The systems around the chain, in the order in which a tick runs them."""

from breakout.game import assists, balls, bricks, drops, effects, gun, paddle, progress, tower
from breakout.game.chain import run_chain
from breakout.game.intent import Intent
from breakout.game.state import State

UPKEEP_TICKS = 32
"""Slow changes are looked at twice a second."""


def play_tick(state: State, intent: Intent) -> None:
    """Most systems have nothing to do in most ticks, and a test costs less than a call."""
    if intent.skip and assists.can_skip(state):
        progress.finish_level(state, skipped=True)
        return
    if intent.fire:
        balls.launch_held_balls(state)
        gun.shoot(state)
    court = state.court
    if court.top < court.summit and not state.field.breakable_by_row[court.lowest_row]:
        tower.climb(state)

    start_x = state.paddle.x
    run_chain(state, intent)
    if state.paddle.x != start_x:
        paddle.note_movement(state, start_x)

    if state.shots:
        gun.move_shots(state)
    if state.fuses:
        bricks.burn_fuses(state)
    if state.sprouting:
        bricks.sprout(state)
    if state.healing:
        bricks.heal(state)
    if state.effects:
        effects.count_down(state)
    if state.drops:
        drops.move_drops(state)
    if state.effects or not state.paddle.solid:
        paddle.haunt_paddle(state)
    if state.events or not state.paddle.fitted:
        paddle.fit_paddle(state)
    if state.tick % UPKEEP_TICKS == 0:
        _upkeep(state)
    balls.carry_held_balls(state)

    # The win comes first: the last brick and the last ball may go in the same tick.
    if not state.field.breakable_in_view and state.level.breakable and not state.field.bricks_left:
        progress.finish_level(state)
    elif not state.balls:
        progress.lose_life(state)


def _upkeep(state: State) -> None:
    if state.in_flight:
        state.flight_ticks += UPKEEP_TICKS
        state.dry_ticks += UPKEEP_TICKS
        balls.update_speed(state)
        balls.recall_stalled_balls(state)
        assists.end_dry_spell(state)

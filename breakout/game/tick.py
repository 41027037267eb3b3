"""One tick: the systems in their order, and in their middle the chain that moves and collides."""

from functools import partial

from breakout.game.effects import count_down_effects
from breakout.game.intent import Intent
from breakout.game.model.state import State
from breakout.game.nearby import find_solids_near_balls, relieve_pinches
from breakout.game.responses import burn_through_bricks, respond
from breakout.game.sub_steps import SubStep, split_tick
from breakout.game.systems.assists import count_free_misses, help_in_a_lull
from breakout.game.systems.balls import (
    carry_held_balls,
    lose_ball,
    recall_stalled_balls,
    serve,
    steepen,
    update_speed,
)
from breakout.game.systems.beam import fire_beam
from breakout.game.systems.boss_fight import fight_boss
from breakout.game.systems.comets import move_comets, send_earned_comets
from breakout.game.systems.damage import burn_fuses, heal_bricks
from breakout.game.systems.drops import move_drops
from breakout.game.systems.growth import grow_bricks
from breakout.game.systems.gun import move_shots, shoot
from breakout.game.systems.held_perks import trigger_perks
from breakout.game.systems.lives_and_levels import end_level_or_life
from breakout.game.systems.movers import movers_under_way, turn_movers
from breakout.game.systems.paddle import (
    fit_paddle,
    note_paddle_movement,
    stop_paddle,
    update_ghost_paddle,
)
from breakout.game.systems.score import hold_the_clock
from breakout.game.systems.tower import climb_tower
from breakout.physics.contacts import collide


def play_tick(state: State, intent: Intent) -> None:
    paddle_start = state.paddle.x
    hold_the_clock(state)
    serve(state, intent)
    shoot(state, intent)
    fire_beam(state, intent)
    climb_tower(state)
    run_chain(state, intent)
    note_paddle_movement(state, paddle_start)
    move_shots(state)
    move_comets(state)
    burn_fuses(state)
    grow_bricks(state)
    heal_bricks(state)
    count_down_effects(state)
    move_drops(state)
    trigger_perks(state)
    fight_boss(state)
    send_earned_comets(state)
    count_free_misses(state)
    update_ghost_paddle(state)
    fit_paddle(state)
    make_slow_changes(state)
    carry_held_balls(state)
    end_level_or_life(state)


def run_chain(state: State, intent: Intent) -> None:
    """Everything moves first; contacts are settled afterwards."""
    for sub_step in split_tick(state, intent):
        move_paddle(state, sub_step)
        apply_velocity(state, sub_step)
        check_collisions(state, sub_step)


def move_paddle(state: State, sub_step: SubStep) -> None:
    """Walls are not this function's business: `check_collisions` stops the paddle flush."""
    paddle = state.paddle
    paddle.x += sub_step.paddle_dx
    paddle.dx = sub_step.paddle_dx


def apply_velocity(state: State, sub_step: SubStep) -> None:
    dt = sub_step.ball_dt
    for ball in state.balls:
        ball.x += ball.vx * dt
        ball.y += ball.vy * dt

    if state.bricks.fastest_mover and (dt := sub_step.mover_dt):
        for mover in movers_under_way(state):
            mover.move(mover.vx * dt, mover.vy * dt)


def check_collisions(state: State, sub_step: SubStep) -> None:
    """Boxes first, then balls. `collide` asks `hit_side` which face each ball has hit."""
    if state.paddle.dx:
        stop_paddle(state)
    if state.bricks.fastest_mover and sub_step.mover_dt:
        turn_movers(state)
    if not (nearby := find_solids_near_balls(state)):
        return
    if relieve_pinches(state, sub_step, nearby):
        nearby = find_solids_near_balls(state)
    for ball, solids in nearby.items():
        on_contact = partial(respond, state, ball.velocity)
        if collide(ball, solids, sub_step.ball_dt, on_contact).wedged:
            steepen(state, ball)
        if state.modifiers.pierces:
            burn_through_bricks(state, ball)
        if ball.y < state.court.bottom:
            lose_ball(state, ball)


def make_slow_changes(state: State) -> None:
    """Their clocks run only while a ball is in flight."""
    ticks = state.ruleset.slow_ticks
    if state.tick % ticks == 0 and state.in_flight:
        state.flight_ticks += ticks
        state.lull_ticks += ticks
        state.stuck_ticks += ticks
        update_speed(state)
        recall_stalled_balls(state)
        help_in_a_lull(state)

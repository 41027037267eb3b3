"""One tick: the chain, and the systems around it, in order."""

from breakout.game.chain import run_chain
from breakout.game.effects import count_down_effects
from breakout.game.intent import Intent
from breakout.game.model.state import State
from breakout.game.systems.assists import help_in_a_lull
from breakout.game.systems.balls import carry_held_balls, recall_stalled_balls, serve, update_speed
from breakout.game.systems.beam import fire_beam
from breakout.game.systems.boss_fight import fight_boss
from breakout.game.systems.comets import move_comets, send_earned_comets
from breakout.game.systems.damage import burn_fuses, heal_bricks
from breakout.game.systems.drops import move_drops
from breakout.game.systems.growth import grow_bricks
from breakout.game.systems.gun import move_shots, shoot
from breakout.game.systems.lives_and_levels import end_level_or_life
from breakout.game.systems.paddle import fit_paddle, note_paddle_movement, update_ghost_paddle
from breakout.game.systems.perk_triggers import trigger_perks
from breakout.game.systems.tower import climb_tower

SLOW_TICKS = 32
"""Slow changes are looked at twice a second."""


def play_tick(state: State, intent: Intent) -> None:
    paddle_start = state.paddle.x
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
    update_ghost_paddle(state)
    fit_paddle(state)
    make_slow_changes(state)
    carry_held_balls(state)
    end_level_or_life(state)


def make_slow_changes(state: State) -> None:
    """Their clocks run only while a ball is in flight."""
    if state.tick % SLOW_TICKS == 0 and state.in_flight:
        state.flight_ticks += SLOW_TICKS
        state.lull_ticks += SLOW_TICKS
        state.stuck_ticks += SLOW_TICKS
        update_speed(state)
        recall_stalled_balls(state)
        help_in_a_lull(state)

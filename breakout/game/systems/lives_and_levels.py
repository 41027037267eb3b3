"""The course of a game: lives, levels, and the end."""

from collections.abc import Sequence

from breakout.game.events import Event, EventKind
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.model.state import State, Status
from breakout.game.systems.balls import add_held_ball
from breakout.game.systems.boss_fight import begin_phase
from breakout.game.systems.damage import start_healing
from breakout.game.systems.held_perks import take_perk
from breakout.game.systems.offers import earn_rerolls, offer_perks, reroll
from breakout.game.systems.paddle import fit_paddle
from breakout.game.systems.score import lower_combo, pay_for_clearing
from breakout.game.systems.tower import reveal_rows
from breakout.game.units import MAX_LIVES


def next_playable(levels: Sequence[Level], start: int) -> int | None:
    """The first level from `start` on that has something to break."""
    return next((index for index in range(start, len(levels)) if levels[index].breakable), None)


def next_level_index(state: State) -> int | None:
    """None if clearing this level wins the game."""
    index = state.level_index + (state.status is not Status.OPENING)
    return index if state.went_on else next_playable(state.levels, index)


def open_run(state: State) -> None:
    ruleset = state.ruleset
    state.rerolls = ruleset.first_rerolls
    for name in state.holdings:
        if on_take := ruleset.held_row(name).on_take:
            on_take(state)
    if ruleset.opens_with_a_choice and state.run and state.run.pool:
        _enter(state, Status.OPENING)
        offer_perks(state)


def start_level(state: State) -> None:
    """Fill the court that `State.open_level` set up."""
    reveal_rows(state)
    if state.level.paddle_column is not None:
        for brick in state.bricks.bring_into_view(state.level.rows - 1):
            start_healing(state, brick)
    if state.boss:
        begin_phase(state, state.boss)
    _start_life(state)


def end_level_or_life(state: State) -> None:
    # The win comes first: the last brick and the last ball may go in the same tick.
    if not state.bricks.breakable_in_view and not state.bricks.left and state.level.breakable:
        finish_level(state)
    elif not state.balls:
        lose_life(state)


def finish_level(state: State, *, skipped: bool = False) -> None:
    bonus = 0 if skipped else pay_for_clearing(state)
    kind = EventKind.LEVEL_SKIPPED if skipped else EventKind.LEVEL_CLEARED
    state.events.append(Event(kind, points=bonus))
    state.set_effects({})
    state.drops.clear()
    state.shots.clear()
    state.comets.clear()
    state.beam_ticks = 0
    if next_level_index(state) is None:
        _enter(state, Status.VICTORY)
        state.events.append(Event(EventKind.VICTORY))
    else:
        _enter(state, Status.CLEARED)
        if not skipped:
            _reward(state)


def may_go_on(state: State) -> bool:
    return bool(state.status is Status.VICTORY and state.run and state.ruleset.make_further_level)


def go_on(state: State) -> None:
    """The last boss becomes a level like any other, with its perk."""
    state.went_on, state.status = True, Status.CLEARED
    _reward(state)


def _reward(state: State) -> None:
    earn_rerolls(state)
    offer_perks(state)
    if state.lives < state.modifiers.lives_refilled_to:
        add_life(state)


def rest(state: State, intent: Intent) -> None:
    """Before a level."""
    index = next_level_index(state)
    ready = _answer_offers(state, intent) if state.offers else _has_rested(state, intent)
    if ready and index is not None:
        kept = int(state.combo * state.modifiers.combo_kept)
        state.open_level(index)
        state.combo = state.best_combo = kept
        start_level(state)
        state.events.append(Event(EventKind.LEVEL_STARTED))


def _has_rested(state: State, intent: Intent) -> bool:
    """Fire cuts the rest short, but a press that was meant for the last level does not."""
    ticks = state.ruleset.shortest_rest_ticks if intent.fire else state.ruleset.rest_ticks
    return state.tick - state.status_since >= ticks


def _answer_offers(state: State, intent: Intent) -> bool:
    """Take a perk, or pass for a life. Returns whether the player has done either."""
    if intent.choose is not None:
        take_perk(state, state.offers[intent.choose])
    elif intent.skip:
        add_life(state)
    else:
        if intent.reroll:
            reroll(state)
        return False
    state.offers = ()
    return True


def add_life(state: State, count: int = 1) -> None:
    state.lives = min(state.lives + count, MAX_LIVES)


def pay_a_life(state: State) -> None:
    state.lives = max(state.lives - 1, 1)


def lose_life(state: State) -> None:
    state.events.append(Event(EventKind.LIFE_LOST, state.paddle.x, state.paddle.y))
    lower_combo(state, state.combo)
    state.clear_life()
    if state.ruleset.tallies:
        state.life_lost = True
    if state.boss:
        state.boss.waited, state.boss.marks = 0, ()
    if not state.modifiers.endless_lives:
        state.lives -= 1
    if state.lives:
        _start_life(state)
    else:
        _enter(state, Status.GAME_OVER)
        state.events.append(Event(EventKind.GAME_OVER))


def _start_life(state: State) -> None:
    fit_paddle(state)
    add_held_ball(state)


def _enter(state: State, status: Status) -> None:
    state.status = status
    state.status_since = state.tick

"""The `when` of a perk's row: each says whether an event sets the perk off."""

from math import inf

from breakout.game.events import Event, EventKind
from breakout.game.model.rows import Benefit, Trigger
from breakout.game.model.state import State
from breakout.physics.shapes import Side

_DAMAGE = (EventKind.BRICK_HIT, EventKind.BRICK_BROKEN, EventKind.BOSS_HIT)


def on(kind: EventKind) -> Trigger:
    return lambda state, event: event.kind is kind


def hit_on(*sides: Side) -> Trigger:
    """A ball damages a brick on one of these faces."""
    return lambda state, event: (
        bool(event.ball_id) and event.kind in _DAMAGE and event.side in sides
    )


def paid(state: State, event: Event) -> bool:
    """Any blow earns points."""
    return event.kind in _DAMAGE and event.points > 0


def paid_with_balls(least: int, most: float = inf) -> Trigger:
    return lambda state, event: paid(state, event) and least <= len(state.balls) <= most


def paid_by_comet(state: State, event: Event) -> bool:
    return paid(state, event) and event.by_comet


def paid_by_shot_or_beam(state: State, event: Event) -> bool:
    return paid(state, event) and event.side is not None and not event.ball_id


def glance(state: State, event: Event) -> bool:
    """A ball meets a closed face."""
    return event.kind is EventKind.SHIELD_HIT and bool(event.ball_id)


def wasted_shot(state: State, event: Event) -> bool:
    return event.kind is EventKind.SHIELD_HIT and not event.ball_id


def court_hit_on(*sides: Side) -> Trigger:
    """A ball meets one of these faces of the court: the ceiling's is its bottom."""
    return lambda state, event: (
        event.kind is EventKind.WALL_HIT
        and event.side in sides
        and event.brick_id is None
        and event.y > state.court.lane_top
    )


def first_serve(state: State, event: Event) -> bool:
    """Of a life or a level. Later balls and releases are serves too.

    It knows the ball by its id, as another perk may have split it already.
    """
    is_early_serve = event.kind is EventKind.SERVE and not state.flight_ticks
    return is_early_serve and event.ball_id == min((ball.id for ball in state.balls), default=None)


def dent(state: State, event: Event) -> bool:
    """A ball hits a brick, and does not break it."""
    return bool(event.ball_id) and event.kind is EventKind.BRICK_HIT


def shot_or_beam_break(state: State, event: Event) -> bool:
    return event.kind is EventKind.BRICK_BROKEN and event.side is not None and not event.ball_id


def catch(benefit: Benefit) -> Trigger:
    return lambda state, event: (
        event.kind is EventKind.PICKUP
        and state.ruleset.power_ups[event.power_up or ""].benefit is benefit
    )


def return_in_a_crowd(state: State, event: Event) -> bool:
    return event.kind is EventKind.PADDLE_HIT and len(state.balls) >= 2


def return_off_an_end(state: State, event: Event) -> bool:
    return event.kind is EventKind.PADDLE_HIT and abs(event.offset) > 0.6


def return_off_the_middle(state: State, event: Event) -> bool:
    return event.kind is EventKind.PADDLE_HIT and abs(event.offset) < 1 / 3


def return_far_from_the_paddle(state: State, event: Event) -> bool:
    """From where the paddle is at the end of the tick, which a fast hand has moved since."""
    paddle = state.paddle
    return event.kind is EventKind.PADDLE_HIT and abs(event.x - paddle.x) > paddle.half_width * 0.6

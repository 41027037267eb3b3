"""The paddle: how it moves, how wide it is, and when it is there at all."""

from breakout.game.intent import Intent
from breakout.game.model.state import State
from breakout.game.units import TICK_RATE
from breakout.physics.body import Body
from breakout.physics.contacts import SKIN
from breakout.physics.sweep import stop_flush


def paddle_travel(state: State, intent: Intent) -> float:
    """How far the paddle tries to go in this tick."""
    if state.modifiers.frozen:
        return 0.0
    if intent.target_x is not None:
        most = state.ruleset.mouse_speed * state.scale / TICK_RATE
        wanted = intent.target_x - state.paddle.x
    elif intent.move:
        speed = state.ruleset.key_speed * (state.ruleset.boost if intent.boost else 1.0)
        most = speed * state.scale / TICK_RATE
        wanted = intent.move * most
    else:
        return 0.0
    # Sub-steps add up to the target only to within rounding, which must not count as a move.
    if -1e-9 < wanted < 1e-9:
        return 0.0
    return most if wanted > most else -most if wanted < -most else wanted


def stop_paddle(state: State) -> None:
    """Flush against a wall or the fence, if it has moved into one."""
    paddle = state.paddle
    reach = paddle.half_width + SKIN
    if state.bricks.fence or not reach < paddle.x < state.court.width - reach:
        stop_flush((paddle,), lambda _: (*state.court.sides, *state.bricks.fence))


def note_paddle_movement(state: State, start_x: float) -> None:
    paddle = state.paddle
    if not -1e-6 <= paddle.x - start_x <= 1e-6:
        paddle.facing = 1 if paddle.x > start_x else -1
        paddle.moved_at = state.tick


def resize_paddle(state: State, steps: int) -> None:
    if state.paddle.size + steps in state.ruleset.width_by_size:
        state.paddle.size += steps


def fit_paddle(state: State) -> None:
    """Give the paddle the width that is due to it, as far as its fence allows."""
    paddle = state.paddle
    left, right = fence_span(state)
    width = state.modifiers.paddle_width * (1 + state.modifiers.paddle_wider)
    wanted = width * state.scale * state.ruleset.width_by_size[paddle.size]
    half_width = (wanted if wanted < right - left else right - left) / 2
    if paddle.half_width != half_width:
        x = min(max(paddle.x, left + half_width), right - half_width)
        if not ball_in_the_way(state, Body(0, x, paddle.y, half_width, paddle.half_height)):
            paddle.x, paddle.half_width = x, half_width


def fence_span(state: State) -> tuple[float, float]:
    """The left and right ends of the stretch that the paddle can travel."""
    left, right = 0.0, state.court.width
    for brick in state.bricks.fence:
        if brick.x < state.paddle.x:
            left = max(left, brick.x + brick.half_width)
        else:
            right = min(right, brick.x - brick.half_width)
    return left, right


def update_ghost_paddle(state: State) -> None:
    """A ghost paddle vanishes while it is at rest, unless it is holding a ball."""
    paddle = state.paddle
    vanished = (
        state.modifiers.ghost
        and state.tick - paddle.moved_at >= state.ruleset.ghost_ticks
        and not any(ball.held for ball in state.balls)
    )
    if vanished:
        paddle.solid = False
    elif not paddle.solid:
        paddle.solid = not ball_in_the_way(state, paddle)


def ball_in_the_way(state: State, body: Body) -> bool:
    """A solid that appears at once waits for room, as a ball may have nowhere to be pushed to."""
    return any(not ball.held and ball.touches(body) for ball in state.balls)

"""Where to stand with the gun."""

from breakout.game.court import CELL_HEIGHT, CELL_WIDTH
from breakout.game.paddle import fence_span
from breakout.game.pieces import Brick
from breakout.game.state import State


def firing_position(state: State) -> float:
    """Under the nearest brick that a shot can reach and harm."""
    paddle = state.paddle
    lowest: dict[float, Brick] = {}
    for brick in state.field.bricks.values():
        column = (brick.x - state.court.layout_left) // CELL_WIDTH
        if brick.y > paddle.y + CELL_HEIGHT and brick.y <= lowest.get(column, brick).y:
            lowest[column] = brick
    left, right = fence_span(state)
    margin = paddle.half_width - CELL_WIDTH / 2
    places = [
        brick.x
        for brick in lowest.values()
        if brick.kind.breakable and left + margin < brick.x < right - margin
    ]
    return min(places, key=lambda x: (abs(x - paddle.x), x), default=paddle.x)

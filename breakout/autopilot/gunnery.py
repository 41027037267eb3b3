"""Where to stand with the gun."""

from breakout.game.game import Game
from breakout.game.model.pieces import Brick
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH


def firing_position(game: Game) -> float:
    """Under the nearest brick that a shot can reach and harm."""
    paddle = game.paddle
    lowest: dict[float, Brick] = {}
    for brick in game.bricks_in_view:
        column = (brick.x + CELL_WIDTH / 4) // CELL_WIDTH  # Centres lie on half cells.
        if brick.y > paddle.y + CELL_HEIGHT and brick.y <= lowest.get(column, brick).y:
            lowest[column] = brick
    left, right = game.paddle_span
    margin = paddle.half_width - CELL_WIDTH / 2
    places = [
        brick.x
        for brick in lowest.values()
        if brick.kind.breakable and left + margin < brick.x < right - margin
    ]
    return min(places, key=lambda x: (abs(x - paddle.x), x), default=paddle.x)

"""Where to stand with the gun, the laser or the beam, and when to fire the beam."""

from breakout.game.game import Game
from breakout.game.model.pieces import Brick
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.shapes import Side


def firing_position(game: Game) -> float | None:
    """The nearest place from which a weapon would do harm, if there is a weapon and a place."""
    paddle = game.paddle
    if game.charge >= 1 or game.beam_ticks:
        places = [brick.x for brick in _targets(_overhead(game))]
    elif game.modifiers.gun:
        places = [brick.x for brick in _targets(_unsheltered(game))]
    elif game.modifiers.laser:
        end = paddle.half_width - game.ruleset.laser_inset
        places = [brick.x + by for brick in _targets(_unsheltered(game)) for by in (-end, end)]
    else:
        return None
    left, right = game.paddle_span
    margin = paddle.half_width - CELL_WIDTH / 2
    places = [x for x in places if left + margin < x < right - margin]
    return min(places, key=lambda x: (abs(x - paddle.x), x), default=None)


def should_fire_beam(game: Game) -> bool:
    """When it would hit something. It is saved for a boss that it can harm."""
    if game.charge < 1 or game.beam_target is None:
        return False
    return any(abs(brick.x - game.paddle.x) <= CELL_WIDTH for brick in _targets(_overhead(game)))


def _targets(bricks: list[Brick]) -> list[Brick]:
    """Those that a hit from below harms; and of those only a boss's, if it has any."""
    open_below = [brick for brick in bricks if brick.yields_to(Side.BOTTOM)]
    return [brick for brick in open_below if brick.in_boss] or open_below


def _overhead(game: Game) -> list[Brick]:
    above = game.paddle.y + CELL_HEIGHT
    return [brick for brick in game.bricks_in_view if brick.y > above]


def _unsheltered(game: Game) -> list[Brick]:
    """The lowest brick of each column."""
    lowest: dict[float, Brick] = {}
    for brick in _overhead(game):
        column = (brick.x + CELL_WIDTH / 4) // CELL_WIDTH  # Centres lie on half cells.
        if brick.y <= lowest.get(column, brick).y:
            lowest[column] = brick
    return list(lowest.values())

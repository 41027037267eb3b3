"""A bot that gets under the ball and aims: breakout play --bot docs/examples/bot.py"""

from breakout import Game, Intent


def intent(game: Game) -> Intent:
    """Called once a tick."""
    if game.offers:
        return Intent(choose=0)
    paddle, court = game.paddle.box, game.court
    falling = [ball for ball in game.balls if ball.velocity.y < 0]
    bricks = [brick for brick in game.bricks_in_view if brick.kind.breakable]
    if not falling or not bricks:
        gifts = [drop.position for drop in game.drops if not drop.harmful]
        lowest = min(gifts, key=lambda position: position.y, default=paddle.center)
        return Intent(target_x=lowest.x, fire=True)

    # Where does the soonest ball land? Fold its straight line at the walls.
    ball = min(falling, key=lambda ball: (paddle.top - ball.position.y) / ball.velocity.y)
    seconds = (paddle.top + ball.radius - ball.position.y) / ball.velocity.y
    span = court.right - 2 * ball.radius
    unfolded = ball.position.x + ball.velocity.x * seconds - ball.radius
    landing = ball.radius + span - abs(unfolded % (2 * span) - span)

    # The further from its middle the paddle is hit, the flatter the ball leaves.
    target = min(bricks, key=lambda brick: brick.box.center.y).box.center
    slope = (target.x - landing) / max(target.y - paddle.top, 1)
    offset = max(-0.7, min(0.7, slope)) * paddle.half_size.x
    under_a_brick = any(brick.box.left < paddle.center.x < brick.box.right for brick in bricks)
    return Intent(target_x=landing - offset, fire=True, special=under_a_brick)

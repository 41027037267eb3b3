"""The paddle, the balls, the drops and the floor."""

from itertools import pairwise
from math import dist, inf

from breakout.art import effects, stencils
from breakout.art.palette import BAD, GOLD, GOOD, INK, MUTED, WHITE, Rgb, mix
from breakout.art.pieces import ball_image, paddle_image
from breakout.art.powerups import power_up_image
from breakout.game.game import Game
from breakout.game.model.court import FLOOR_HEIGHT, PADDLE_THICKNESS
from breakout.game.model.pieces import Ball
from breakout.game.modifiers import Modifiers
from breakout.game.units import BALL_RADIUS, TICK_RATE
from breakout.scene.frame import BLOCK, GLOW, RAY, STREAK, Frame, Point, picture
from breakout.scene.tracks import Tracks
from breakout.scene.weapons import CHARGE

_MOST_TRAILS = 16
_LIT_AREA = 3 * 230.0**2
"""The balls share this much light, so that a dozen neither glare nor cost more than three."""


def draw_paddle(
    frame: Frame, game: Game, at: Point, width: float, give: float, opacity: float
) -> None:
    """`width` eases toward the true one, and `give` is how far a hit has pressed it down, to 1."""
    modifiers, theme = game.modifiers, frame.look.theme
    trim = _paddle_color(game) or theme.palette.accent
    x, y = at[0], at[1] - 8 * give
    if frame.look.full_effects:
        frame.lights.put(GLOW, (x, y - 4), (2.1 * width, 84), trim, (0.4 + 0.4 * give) * opacity)
    reach = width / 2 - game.ruleset.laser_inset
    for muzzle in [0.0] * modifiers.gun + [-reach, reach] * modifiers.laser:
        frame.show(picture(effects.cannon, frame.pixels(22)), (x + muzzle, y + 15), BAD, opacity)
    true_width = 2 * game.paddle.half_width
    size = frame.pixels(true_width, 4), frame.pixels(PADDLE_THICKNESS)
    stretch = width / true_width * (1 + 0.08 * give), 1 - 0.2 * give
    frame.show(picture(paddle_image, *size, trim, theme), (x, y), WHITE, opacity, stretch)
    if modifiers.charge_rate:
        _draw_charge(frame, game, (x, y), width * 0.52, opacity)


def draw_balls(frame: Frame, game: Game, tracks: Tracks) -> None:
    look, balls, special = frame.look, game.balls, _ball_color(game.modifiers)
    color = special or mix(look.theme.palette.accent, GOLD, frame.heat)
    places = [_place(ball, game, tracks) for ball in balls]
    reach = min((_LIT_AREA / max(len(balls), 1)) ** 0.5, 230 + 60 * frame.heat)
    for ball, at in list(zip(balls, places, strict=True))[:_MOST_TRAILS]:
        if look.full_effects:
            light = special or mix(look.theme.palette.glow, GOLD, frame.heat)
            frame.lights.spot(GLOW, at, reach, light, 0.3 + 0.12 * frame.heat)
        elif special:
            frame.lights.spot(GLOW, at, 66, special, 0.9)
        if not look.calm:
            _draw_trail(frame, tracks.trail(ball, round(11 + 8 * frame.heat)), color)
    size = frame.pixels(2 * BALL_RADIUS, look.smallest_ball)
    rim = frame.pixels(1.5, 0)
    for at in places:
        if rim:  # It sets the ball off from a pale brick or a blast.
            frame.show(picture(stencils.disc, size + 2 * rim), at, INK, 0.7)
        frame.show(picture(ball_image, size, look.theme), at, mix(special or WHITE, WHITE, 0.82))


def draw_drops(frame: Frame, game: Game, tracks: Tracks) -> None:
    height = frame.pixels(32, 2 * frame.look.smallest_ball)
    for drop in game.drops:
        x, y = drop.x, drop.y + drop.speed * tracks.lag
        if drop.speed > game.ruleset.fall_speed:  # A boss's bolt.
            frame.lights.line(STREAK, (x, y + 170), (x, y), 50, BAD, 1.0)
            frame.lights.line(STREAK, (x, y + 110), (x, y), 20, GOLD, 1.0)
            frame.lights.spot(GLOW, (x, y), 120, BAD, 0.9)
        elif frame.look.full_effects:
            frame.lights.put(GLOW, (x, y), (110, 84), BAD if drop.harmful else GOOD, 0.5)
        frame.show(picture(power_up_image, drop.name, height), (x, y))


def draw_floor(frame: Frame, game: Game) -> None:
    if game.modifiers.floor:
        # It fades as the effect that holds it up runs out.
        rows, running, court = game.ruleset.power_ups, game.effects, game.court
        ticks = max((running[n] for n in running if rows[n].modifiers.floor), default=inf)
        opacity = min(0.25 + ticks / (2 * TICK_RATE), 1.0)
        at = court.center.x, court.bottom
        frame.pieces.put(BLOCK, at, (court.width, 2 * FLOOR_HEIGHT), GOOD, opacity)
        if frame.look.full_effects:
            frame.lights.put(RAY, at, (court.width, 44), GOOD, opacity / 2)


def _draw_charge(frame: Frame, game: Game, at: Point, width: float, opacity: float) -> None:
    """A gauge in the paddle, where the player's eyes already are. It fills from the middle."""
    share = game.charge or game.beam_ticks / TICK_RATE
    frame.pieces.put(BLOCK, at, (width + 2, 7), INK, 0.6 * opacity)
    if share:
        color = mix(CHARGE, WHITE, 0.7 * frame.throb(1.2)) if share == 1 else CHARGE
        frame.pieces.put(BLOCK, at, (width * share, 5), color, opacity)


def _draw_trail(frame: Frame, trail: list[Point], color: Rgb) -> None:
    """A tapering streak over the straight stretch that the ball has just flown."""
    head, tail = trail[0], trail[-1]
    for later, earlier in pairwise(trail):
        if dist(head, earlier) < dist(head, later) + dist(later, earlier) - 0.5:
            tail = later  # It bounced here.
            break
    if dist(head, tail) > BALL_RADIUS:
        width = (1.9 + 0.5 * frame.heat) * BALL_RADIUS
        frame.lights.line(STREAK, tail, head, width, color, 0.8 + 0.2 * frame.heat)


def _place(ball: Ball, game: Game, tracks: Tracks) -> Point:
    if ball.held_at is None:
        return tracks.place(ball)
    x, y = tracks.place(game.paddle)
    return x + ball.held_at, y + ball.y - game.paddle.y


def _ball_color(modifiers: Modifiers) -> Rgb | None:
    looks: tuple[tuple[object, Rgb], ...] = (
        (modifiers.pierces, (130, 240, 255)),
        (modifiers.explodes, (255, 196, 120)),
        (modifiers.miss_chance, MUTED),
        (modifiers.scatters, (225, 160, 255)),
        (modifiers.arcs, (255, 250, 150)),
    )
    return next((color for applies, color in looks if applies), None)


def _paddle_color(game: Game) -> Rgb | None:
    modifiers = game.modifiers
    looks = (
        (modifiers.frozen, WHITE),
        (modifiers.gun or modifiers.laser, BAD),
        (modifiers.sticky, GOOD),
        (game.in_finale, GOLD),
    )
    return next((color for applies, color in looks if applies), None)

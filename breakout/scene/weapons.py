"""What the paddle sends up: shots, the beam, and comets."""

from itertools import pairwise
from math import cos, sin, tau

from breakout.art.palette import BAD, GOLD, WHITE, Rgb, mix
from breakout.game.game import Game
from breakout.game.model.pieces import Brick
from breakout.scene.frame import BLOCK, BRACKETS, FLARE, GLOW, RAY, STREAK, Frame
from breakout.scene.tracks import Tracks

CHARGE: Rgb = (110, 225, 255)
FIRE: Rgb = (255, 140, 50)
_TAIL_TICKS = 18
_RINGS_A_SECOND = 2.5
"""That pass any point of the beam. From three up, it would flash."""


def draw_shots(frame: Frame, game: Game, tracks: Tracks) -> None:
    for shot in game.shots:
        x, y = shot.x, shot.y - game.ruleset.shot_speed * tracks.lag
        frame.lights.line(STREAK, (x, y - 64), (x, y + 4), 13, BAD, 1.0)
        frame.pieces.put(BLOCK, (x, y - 8), (3.5, 24), (255, 226, 220), 1.0)


def draw_beam(frame: Frame, game: Game, tracks: Tracks) -> None:
    """While it fires; or, once it is charged, a sight that shows what it would hit."""
    if not game.beam_ticks and game.charge < 1:
        return
    (x, y), target, lights = tracks.place(game.paddle), game.beam_target, frame.lights
    start = x, y + game.paddle.half_height
    end = x, tracks.place(target)[1] - target.half_height if target else game.court.top
    if not game.beam_ticks:
        lights.line(RAY, start, end, 7, CHARGE, 0.22)
        lights.spot(FLARE, start, 56 + 18 * frame.throb(1.2), CHARGE, 1.0)
        if target:
            _mark(frame, tracks, target, CHARGE, 0.9)
        return
    # It swells and dies away, and is steady in between.
    strength = min((game.full_beam_ticks - game.beam_ticks + 1) / 6, game.beam_ticks / 8, 1.0)
    width = 2 * game.ruleset.beam_half_width * strength
    if frame.look.full_effects:
        lights.line(RAY, start, end, 6 * width, CHARGE, 0.32)
    lights.line(RAY, start, end, 2.3 * width, CHARGE, 0.9)
    frame.pieces.line(RAY, start, end, 0.9 * width, mix(CHARGE, WHITE, 0.8), 0.95)
    for ring in range(0 if frame.look.calm else int((end[1] - start[1]) / 56)):
        along = (ring + frame.clock * _RINGS_A_SECOND % 1) * 56
        lights.put(GLOW, (x, start[1] + along), (3.6 * width, 20), WHITE, 0.8)
    for at in (start, end):
        lights.spot(GLOW, at, 170 * strength, CHARGE, 0.55)
        lights.put(FLARE, at, (230 * strength, 120 * strength), WHITE, 1.0)


def draw_comets(frame: Frame, game: Game, tracks: Tracks) -> None:
    """A star of fire, so that none is taken for a ball."""
    lights = frame.lights
    share = min(2 / max(len(game.comets), 1), 1) ** 0.5  # A volley must not outshine the balls.
    for comet in game.comets:
        head = x, y = tracks.place(comet)
        tail = tracks.trail(comet, _TAIL_TICKS)[:: 2 if frame.look.full_effects else 3]
        for index, (later, earlier) in enumerate(pairwise([] if frame.look.calm else tail)):
            left = 1 - index / (len(tail) - 1)
            lights.line(
                RAY, earlier, later, 8 + 34 * left, mix(FIRE, GOLD, left**2), 1.3 * left * share
            )
        lights.line(STREAK, (x - comet.vx / 22, y - comet.vy / 22), head, 17, WHITE, share)
        lights.spot(GLOW, head, 130 if frame.look.full_effects else 70, FIRE, 0.85 * share)
        frame.pieces.put(
            FLARE, head, (40 + 38 * share,) * 2, (255, 240, 190), 1.0, frame.clock * 300
        )
        if target := game.brick(comet.target_id):
            _mark(frame, tracks, target, GOLD, 1.0)


def draw_finale(frame: Frame, game: Game, tracks: Tracks) -> None:
    """The last bricks glow, and the comets of the next return circle the paddle."""
    if not game.in_finale:
        return
    for brick in game.bricks_in_view:
        if brick.kind.breakable and not game.modifiers.darkness:
            glow = 0.16 + 0.14 * frame.throb(1)
            frame.lights.put(GLOW, tracks.place(brick), (150, 96), GOLD, glow)
    (x, y), count = tracks.place(game.paddle), game.ruleset.finale_comets + game.useful_multiplier
    for index in range(count):
        turn = tau * (index / count + frame.clock / 2)
        at = x + (game.paddle.half_width + 20) * cos(turn), y + 22 * sin(turn)
        frame.lights.spot(GLOW, at, 40, FIRE, 0.9)
        frame.lights.spot(FLARE, at, 32, GOLD, 1.0)


def _mark(frame: Frame, tracks: Tracks, brick: Brick, color: Rgb, opacity: float) -> None:
    frame.pieces.put(BRACKETS, tracks.place(brick), (74, 44), color, opacity)

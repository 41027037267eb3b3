"""A boss's glow, and the warnings of its attacks. Its body is bricks, and its bolts are drops."""

from breakout.art import effects
from breakout.art.palette import BAD, GOLD, INK, mix, rgb
from breakout.game.game import Game
from breakout.game.model.pieces import Boss
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH, TICK_RATE
from breakout.physics.shapes import Vec2
from breakout.scene.frame import BLOCK, BRACKETS, CHEVRON, GLOW, Frame, picture
from breakout.scene.tracks import Tracks

_LANE_WIDTH = 48.0
"""As wide as the bolt that will come down it."""
_CHEVRON_GAP = 64.0
_MOST_GLOWS = 8


def draw_boss(frame: Frame, game: Game, tracks: Tracks) -> None:
    if (boss := game.boss) is None:
        return
    parts = [brick for brick in game.moving_bricks if brick.in_boss]
    nearness = _nearness_of_attack(boss, game.ruleset.warning_ticks)
    for part in [part for part in parts if part.kind.breakable][:_MOST_GLOWS]:
        color = mix(rgb(part.spec.color), GOLD, nearness)
        size = 1 + 0.15 * frame.throb(0.7) + 0.5 * nearness
        glow = (0.22 + 0.3 * nearness) * frame.brick_opacity
        frame.lights.put(GLOW, tracks.place(part), (130 * size, 90 * size), color, glow)
    for mark in boss.marks:
        if mark.y > game.paddle.y:
            _draw_building_site(frame, mark, nearness)
        else:
            _draw_lane(frame, mark, min(part.y for part in parts) - CELL_HEIGHT / 2, nearness)


def _nearness_of_attack(boss: Boss, warning_ticks: int) -> float:
    """From 0 when it is announced to 1 when it comes."""
    ticks_left = boss.phase.every * TICK_RATE - boss.waited
    return min(max(1 - ticks_left / warning_ticks, 0.0), 1.0) if boss.marks else 0.0


def _draw_lane(frame: Frame, mark: Vec2, top: float, nearness: float) -> None:
    """It fills from the middle, and is full as the bolt sets out."""
    pieces, foot, opacity = frame.pieces, frame.bottom, min(0.3 + 5 * nearness, 1.0)
    x, middle, height = mark.x, (top + foot) / 2, top - foot
    shade = mix(INK, BAD, 0.12)  # Dark, so that it shows on a red sky too.
    pieces.put(BLOCK, (x, middle), (_LANE_WIDTH * nearness, height), shade, 0.6)
    for edge in (x - _LANE_WIDTH / 2, x + _LANE_WIDTH / 2):
        pieces.put(BLOCK, (edge, middle), (2.5, height), BAD, opacity)
    for index in range(int((top - mark.y - 90) / _CHEVRON_GAP)):
        y = top - (index + frame.clock * 2 % 1) * _CHEVRON_GAP - 12
        pieces.put(CHEVRON, (x, y), (30, 18), BAD, opacity)
    sign = picture(effects.warning_sign, frame.pixels(40))
    frame.show(sign, (x, mark.y + 52), GOLD, opacity)
    frame.lights.put(GLOW, (x, mark.y), (150, 90), BAD, opacity)


def _draw_building_site(frame: Frame, mark: Vec2, nearness: float) -> None:
    frame.pieces.put(BRACKETS, mark, (CELL_WIDTH - 8, CELL_HEIGHT), GOLD, 1.0)
    frame.pieces.put(BLOCK, mark, (46 * nearness, 22 * nearness), GOLD, 0.55)

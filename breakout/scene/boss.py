"""A boss's glow, and the warnings of its attacks. Its body is bricks, and its bolts are drops."""

from statistics import fmean

from breakout.art import effects
from breakout.art.attacks import WEAPONS, weapon_image
from breakout.art.palette import BAD, GOLD, GOOD, INK, mix, rgb
from breakout.game.game import Game
from breakout.game.model.pieces import Boss
from breakout.game.model.rows import Attack
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH, TICK_RATE
from breakout.physics.shapes import Side, Vec2
from breakout.scene.frame import BLOCK, BRACKETS, CHEVRON, GLOW, RAY, Frame, Point, picture
from breakout.scene.tracks import Tracks

_LANE_WIDTH = 48.0
"""As wide as the bolt that will come down it."""
_CHEVRON_GAP = 64.0
_HOVER = 130.0
_MOST_GLOWS = 8


def draw_boss(frame: Frame, game: Game, tracks: Tracks) -> None:
    if (boss := game.boss) is None:
        return
    parts = [brick for brick in game.moving_bricks if brick.in_boss]
    nearness = _nearness_of_attack(boss, game.ruleset.warning_ticks)
    for part in [part for part in parts if part.kind.breakable and part.open_faces][:_MOST_GLOWS]:
        color = mix(rgb(part.spec.color), GOLD, nearness)
        size = 1 + 0.15 * frame.throb(0.7) + 0.5 * nearness
        glow = (0.22 + 0.3 * nearness) * frame.brick_opacity
        (x, y), is_plated_below = tracks.place(part), not part.yields_to(Side.BOTTOM)
        frame.lights.put(
            GLOW, (x, y + CELL_HEIGHT * 0.8 * is_plated_below), (130 * size, 90 * size), color, glow
        )
    top = min(part.y for part in parts) - CELL_HEIGHT / 2
    places = [tracks.place(part) for part in parts]
    middle = fmean(x for x, _ in places), fmean(y for _, y in places)
    if boss.phase.guard == "brood":
        _draw_brood(frame, game, (middle[0], top))
    if boss.phase_index and boss.phase_index + 1 == len(boss.spec.phases):
        frame.lights.put(GLOW, middle, (520, 300), BAD, 0.2 + 0.2 * frame.throb(1.2))
    for mark in boss.marks:
        if attack := game.marked_attack:
            _draw_weapon(frame, game, attack, mark, boss.ticks_to_attack + tracks.lag * TICK_RATE)
        elif mark.y > game.paddle.y:
            _draw_building_site(frame, mark, nearness)
        else:
            _draw_lane(frame, mark, top, nearness)


def _draw_brood(frame: Frame, game: Game, boss: Point) -> None:
    """A thread from each of its bricks to the boss shows what keeps the plates up."""
    for brick in game.bricks_in_view:
        if brick.grown:
            frame.lights.line(RAY, (brick.x, brick.y), boss, 9, GOLD, 0.5 + 0.3 * frame.throb(1))
            frame.pieces.put(BRACKETS, (brick.x, brick.y), (70, 40), GOLD, 1.0)


def _draw_weapon(frame: Frame, game: Game, attack: Attack, mark: Vec2, ticks_left: float) -> None:
    """It hovers while it follows the paddle. Once it is aimed it rears, and then falls."""
    along = 1 - min(max(ticks_left / game.ruleset.aimed_ticks, 0.0), 1.0)
    color, width, size = (
        GOOD if attack.to_catch else BAD,
        2 * attack.reach,
        WEAPONS[attack.name].size,
    )
    rest = mark.y + size / 2 - 14
    y = rest + _HOVER * (1 + 0.6 * along - 1.6 * along**5)
    height = _HOVER + size
    middle = mark.x, frame.bottom + height / 2
    frame.pieces.put(BLOCK, middle, (width, height), color, 0.18 + 0.2 * along if along else 0.07)
    for edge in (mark.x - attack.reach, mark.x + attack.reach):
        frame.pieces.put(BLOCK, (edge, middle[1]), (3, height), color, 1.0 if along else 0.4)
    frame.pieces.put(BLOCK, (mark.x, frame.bottom + 6), (width, 12), color, 1.0 if along else 0.4)
    if attack.to_catch:
        frame.lights.spot(GLOW, (mark.x, y), 170, GOLD, 0.8)
    shown = picture(weapon_image, attack.name, frame.pixels(size))
    frame.show(shown, (mark.x, y), opacity=1.0 if along else 0.6)


def _nearness_of_attack(boss: Boss, warning_ticks: int) -> float:
    """From 0 when it is announced to 1 when it comes."""
    return min(max(1 - boss.ticks_to_attack / warning_ticks, 0.0), 1.0) if boss.marks else 0.0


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

"""What each event looks like. An event with no row here is not shown."""

from collections.abc import Callable
from math import hypot
from typing import TYPE_CHECKING

from breakout.art.palette import BAD, GOLD, GOOD, TEXT, WHITE, Rgb, mix, rgb
from breakout.art.perks import perk_image
from breakout.game.events import Event, EventKind
from breakout.game.game import Status
from breakout.game.model.rows import Benefit
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.language import as_number, title_of, tr, tr_in
from breakout.physics.shapes import Side, Vec2
from breakout.scene.bricks import brick_picture
from breakout.scene.frame import BLOCK, DISC, FLARE, RAY, Point, picture
from breakout.scene.sparks import Spark
from breakout.scene.tracks import between
from breakout.scene.weapons import CHARGE, FIRE

if TYPE_CHECKING:
    from breakout.scene.scene import Scene

_STEEL: Rgb = (205, 220, 255)
_LIGHTNING: Rgb = (150, 170, 255)
_BADGE_SECONDS, _BADGE_ASIDE = 0.9, 55
_INWARD: dict[Side | None, Point] = {
    Side.LEFT: (1, 0),
    Side.RIGHT: (-1, 0),
    Side.TOP: (0, -1),
    Side.BOTTOM: (0, 1),
    None: (0, 0),
}
"""The way that a blow on each face pushes."""


def _brick_hit(scene: "Scene", event: Event) -> None:
    (across, up), color = _INWARD[event.side], _color(event)
    if event.brick_id and (brick := scene.game.brick(event.brick_id)):
        scene.bricks.push(brick, (8 * across, 8 * up) if event.side else (0, 4))
    face = event.x - 30 * across, event.y - 15 * up
    scene.sparks.spray(face, mix(color, WHITE, 0.4), 5, 300, (-across, -up))
    if scene.look.full_effects:
        scene.sparks.light(face, color, 110, 0.25)


def _brick_broken(scene: "Scene", event: Event) -> None:
    sparks, at, color = scene.sparks, _place(event), _color(event)
    if any(part.id == event.brick_id for part in scene.boss_parts):
        return  # It flies off whole.
    sparks.add(Spark(BLOCK, mix(color, WHITE, 0.45), *at, 56, 26, 0.1, growth=-0.7))
    away = _INWARD[event.side]
    sparks.shatter(at, away, color, 7)
    if sparks.look.full_effects:
        sparks.spray(at, mix(color, WHITE, 0.3), round(2 + 5 * scene.heat), 380, away)
        sparks.light(at, color, 170, 0.35)
        _push_neighbours(scene, at, 3)
    if event.points and scene.game.bricks_left:
        hot = scene.game.multiplier > 1
        sparks.score(event.points, at, GOLD if hot else TEXT, 18 if hot else 15)


def _brick_crumbled(scene: "Scene", event: Event) -> None:
    scene.sparks.shatter(_place(event), (0, -0.3), _color(event), 5, force=0.5)


def _brick_mended(scene: "Scene", event: Event) -> None:
    scene.sparks.add(Spark(BLOCK, GOOD, event.x, event.y, 56, 26, 0.35, opacity=0.5))


def _explosion(scene: "Scene", event: Event) -> None:
    sparks, at = scene.sparks, _place(event)
    sparks.light(at, FIRE, 380, 0.6)
    sparks.wave(at, FIRE, 200, 0.4)
    sparks.spray(at, GOLD, 10, 620)
    _push_neighbours(scene, at, 8)
    scene.shake(1.0)


def _shield_hit(scene: "Scene", event: Event) -> None:
    """The plate lights up from end to end, and the sparks glance off it."""
    at, side = _place(event), event.side or Side.BOTTOM  # Only a shot has no side.
    (across, up), sparks = _INWARD[side], scene.sparks
    near = scene.game.bricks_near(Vec2(*at))
    if brick := min(near, key=lambda brick: brick.distance_squared(*at), default=None):
        face = brick.x - across * brick.half_width, brick.y - up * brick.half_height
        length, angle = (38, 90) if across else (68, 0)
        sparks.add(Spark(RAY, CHARGE, *face, length, 34, 0.45, angle=angle, shines=True))
        sparks.add(Spark(RAY, WHITE, *face, length, 11, 0.4, angle=angle))
    sparks.add(Spark(FLARE, WHITE, *at, 70, 70, 0.25, shines=True))
    sparks.spray(at, _STEEL, 6, 420, (-across, -up))


def _zap(scene: "Scene", event: Event) -> None:
    if event.source:
        scene.sparks.lightning(event.source, _place(event), _LIGHTNING)
        scene.sparks.light(_place(event), _LIGHTNING, 170, 0.4)


def _wall_hit(scene: "Scene", event: Event) -> None:
    scene.sparks.wave(_place(event), scene.look.theme.palette.accent, 56, 0.3)


def _paddle_hit(scene: "Scene", event: Event) -> None:
    scene.press_paddle()
    scene.sparks.spray(_place(event), scene.look.theme.palette.accent, 5, 300, (0, 1))


def _shot(scene: "Scene", event: Event) -> None:
    scene.sparks.add(Spark(FLARE, BAD, event.x, event.y + 26, 56, 56, 0.18, shines=True))


def _comet(scene: "Scene", event: Event) -> None:
    scene.sparks.spray(_place(event), FIRE, 4, 460, (0, 1))


def _charged(scene: "Scene", event: Event) -> None:
    scene.sparks.wave(_place(event), CHARGE, 260, 0.6)
    if scene.game.status is Status.PLAYING:
        scene.say_over_paddle(tr("Beam ready"), CHARGE)


def _beam(scene: "Scene", event: Event) -> None:
    scene.sparks.spray(_place(event), CHARGE, 16, 760, (0, 1))
    scene.press_paddle()
    scene.shake(1.0)


def _finale(scene: "Scene", event: Event) -> None:
    scene.sparks.wave(_place(event), GOLD, 560, 0.6)
    scene.sparks.spray(_place(event), GOLD, 12, 1500, (0, 1))
    # Translators: Comets now break the last bricks of the level.
    scene.announce(tr("FINALE"), GOLD)


def _boss_hit(scene: "Scene", event: Event) -> None:
    (across, up), at = _INWARD[event.side or Side.BOTTOM], _place(event)
    for part in scene.boss_parts:
        scene.bricks.push(part, (9 * across, 9 * up))
    if not scene.game.beam_ticks:  # The beam is bright enough, and hits twelve times a second.
        scene.sparks.light(at, _color(event), 260, 0.45)
        scene.sparks.wave(at, WHITE, 130, 0.35)
    scene.sparks.spray(at, GOLD, 10, 560, (-across, -up))
    if event.points:
        scene.sparks.score(event.points, (event.x, event.y - 30), GOLD, 18)
    scene.shake(0.5)


def _boss_attack(scene: "Scene", event: Event) -> None:
    scene.sparks.wave(_place(event), BAD, 340, 0.5)
    scene.shake(0.7)


def _attack_answered(scene: "Scene", event: Event) -> None:
    _scatter_weapons(scene)
    scene.sparks.wave(_place(event), GOOD, 220, 0.45)


def _attack_suffered(scene: "Scene", event: Event) -> None:
    _scatter_weapons(scene)
    scene.sparks.light(_place(event), BAD, 420, 0.7)
    scene.sparks.spray(_place(event), BAD, 16, 900, (0, 1))
    scene.shake(2.2)
    if any(other.kind is EventKind.LIFE_LOST for other in scene.game.events):
        # Translators: A boss's attack has hit the paddle, and cost a life.
        scene.announce(tr("SMASHED"), BAD)
    if scene.game.boss and scene.game.boss.healed:
        middle = scene.boss_parts[len(scene.boss_parts) // 2]
        lowest = min(part.y for part in scene.boss_parts)
        scene.sparks.light((middle.x, middle.y), GOOD, 520, 0.9)
        # Translators: The boss regains health.
        scene.sparks.say(tr("It heals"), (middle.x, lowest - 60), GOOD, 26, 1.2)


def _scatter_weapons(scene: "Scene") -> None:
    for mark in scene.last_marks:
        scene.sparks.shatter(mark, (0, 0.8), _STEEL, 6)


def _boss_opened(scene: "Scene", event: Event) -> None:
    scene.sparks.wave(_place(event), GOLD, 460, 0.6)
    # Translators: The boss's guard is down, so it can be hurt.
    scene.announce(tr_in("boss", "OPEN!"), GOLD, 40)


def _boss_phase(scene: "Scene", event: Event) -> None:
    at, boss = _place(event), scene.game.boss
    scene.sparks.wave(at, BAD, 560, 0.8)
    scene.sparks.light(at, BAD, 460, 0.9)
    scene.sparks.shatter(at, (0, 0), _STEEL, 14, force=2.6)
    scene.shake(1.6)
    if boss:
        number = boss.phase_index + 1
        is_last = number == len(boss.spec.phases)
        scene.announce(tr("FINAL PHASE") if is_last else tr("PHASE {number}", number=number), BAD)


def _boss_defeated(scene: "Scene", event: Event) -> None:
    sparks, uniform = scene.sparks, scene.sparks.random.uniform
    for part in scene.boss_parts:
        shown = brick_picture(scene.game, part, scene.look.theme, scene.row_pixels)
        piece = Spark(shown, WHITE, part.x, part.y, CELL_WIDTH, CELL_HEIGHT, uniform(0.9, 1.3))
        piece.vx = (part.x - event.x) * uniform(0.6, 2.2) + uniform(-40, 40)
        piece.vy = (part.y - event.y) * 2 + uniform(40, 200)
        piece.gravity, piece.spin = -900, uniform(-260, 260)
        sparks.add(piece, "wreckage")
    for blast in range(7):
        at, wait = (event.x + uniform(-150, 150), event.y + uniform(-70, 70)), blast * 0.07
        sparks.wave(at, (FIRE, GOLD)[blast % 2], 200, 0.35, wait)
        sparks.spray(at, GOLD, 10, 900, wait=wait)
    sparks.light(_place(event), FIRE, 460, 0.7)
    sparks.wave(_place(event), GOLD, 560, 0.6)
    scene.announce(tr_in("boss", "Defeated").upper(), GOLD)
    scene.shake(2.4)


def _pickup(scene: "Scene", event: Event) -> None:
    if event.power_up:
        power_up = scene.game.ruleset.power_ups[event.power_up]
        words = f"+{as_number(event.points)}" if power_up.points else title_of(power_up.name)
        color = BAD if power_up.benefit is Benefit.BAD else GOLD if power_up.points else GOOD
        scene.sparks.wave(_place(event), color, 170, 0.4)
        scene.say_over_paddle(words, color)


def _perk_acted(scene: "Scene", event: Event) -> None:
    """Its badge rises from the place, one at a time. A price that is paid sinks, in red."""
    name, court, is_price = event.perk or "", scene.game.court, event.kind is EventKind.PERK_FORFEIT
    if event.points > 0:
        scene.sparks.score(event.points, _place(event), GOLD, 18)
    if name not in scene.lit_perks:
        scene.lit_perks[name] = _BADGE_SECONDS
        x = min(max(event.x + _BADGE_ASIDE, CELL_HEIGHT), court.width - CELL_HEIGHT)
        y = min(max(event.y, court.bottom + 100), court.top - 2 * CELL_HEIGHT)
        shown, color = picture(perk_image, name, scene.row_pixels), BAD if is_price else WHITE
        badge = Spark(shown, color, x, y, CELL_HEIGHT, CELL_HEIGHT, _BADGE_SECONDS)
        badge.vy = -40 if is_price else 40
        scene.sparks.add(badge, "badges")


def _perks_fused(scene: "Scene", event: Event) -> None:
    scene.announce(tr("FUSION: {name}", name=title_of(event.perk or "")), GOLD, 40)


def _ball_lost(scene: "Scene", event: Event) -> None:
    at = event.x, scene.game.court.bottom
    scene.sparks.wave(at, BAD, 140, 0.45)
    scene.sparks.spray(at, BAD, 8, 520, (0, 1))


def _ball_returned(scene: "Scene", event: Event) -> None:
    """A string of beads that fades from where the ball was to where it is."""
    paddle, color = scene.game.paddle, scene.look.theme.palette.accent
    scene.sparks.wave(_place(event), color, 70, 0.5)
    # Translators: The ball is given back, and costs no life.
    scene.say_over_paddle(tr("Free ball"), color)
    for bead in range(17):
        at = between(_place(event), (paddle.x, paddle.y + 21), bead / 16)
        scene.sparks.add(Spark(DISC, color, *at, 10, 10, 0.3 + 0.7 * bead / 16))


def _level_started(scene: "Scene", event: Event) -> None:
    """A band of light sweeps down ahead of the bricks."""
    court, color = scene.game.court, scene.look.theme.palette.glow
    scene.bricks.fly_in()
    if scene.look.full_effects and not scene.look.calm:
        band = Spark(RAY, color, court.center.x, court.top, court.width, 40, 0.8, shines=True)
        band.vy, band.opacity = -court.height / 0.8, 0.45
        scene.sparks.add(band, "waves")


def _level_cleared(scene: "Scene", event: Event) -> None:
    """A burst where the last brick was."""
    scene.slow_motion.celebrate(scene.game)
    broken = [other for other in scene.game.events if other.kind is EventKind.BRICK_BROKEN]
    if broken and not scene.game.level.has_boss:
        at, color = _place(broken[-1]), _color(broken[-1])
        scene.sparks.light(at, GOLD, 520, 0.9)
        scene.sparks.wave(at, GOLD, 640, 0.8)
        scene.sparks.wave(at, color, 380, 0.7, wait=0.08)
        scene.sparks.spray(at, GOLD, 36, 1300)
        scene.sparks.shatter(at, (0, 0), color, 14, force=3)
        scene.shake(1.4)


def _push_neighbours(scene: "Scene", at: Point, by: float) -> None:
    for brick in scene.game.bricks_near(Vec2(*at)):
        across, up = brick.x - at[0], brick.y - at[1]
        if brick.kind.breakable and not brick.in_boss and 0 < (far := hypot(across, up)) < 23 * by:
            scene.bricks.push(brick, (across / far * by, up / far * by))


def _place(event: Event) -> Point:
    return event.x, event.y


def _color(event: Event) -> Rgb:
    return rgb(event.color) if event.color else WHITE


REACTIONS: dict[EventKind, Callable[["Scene", Event], None]] = {
    EventKind.BRICK_HIT: _brick_hit,
    EventKind.BRICK_BROKEN: _brick_broken,
    EventKind.BRICK_CRUMBLED: _brick_crumbled,
    EventKind.BRICK_HEALED: _brick_mended,
    EventKind.BRICK_GROWN: _brick_mended,
    EventKind.EXPLOSION: _explosion,
    EventKind.SHIELD_HIT: _shield_hit,
    EventKind.ZAP: _zap,
    EventKind.WALL_HIT: _wall_hit,
    EventKind.PADDLE_HIT: _paddle_hit,
    EventKind.SHOT: _shot,
    EventKind.COMET: _comet,
    EventKind.CHARGED: _charged,
    EventKind.BEAM: _beam,
    EventKind.FINALE: _finale,
    EventKind.BOSS_HIT: _boss_hit,
    EventKind.BOSS_ATTACK: _boss_attack,
    EventKind.ATTACK_ANSWERED: _attack_answered,
    EventKind.ATTACK_SUFFERED: _attack_suffered,
    EventKind.BOSS_OPENED: _boss_opened,
    EventKind.BOSS_PHASE: _boss_phase,
    EventKind.BOSS_DEFEATED: _boss_defeated,
    EventKind.PICKUP: _pickup,
    EventKind.PERK_ACTED: _perk_acted,
    EventKind.PERK_FORFEIT: _perk_acted,
    EventKind.PERKS_FUSED: _perks_fused,
    EventKind.BALL_LOST: _ball_lost,
    EventKind.BALL_RETURNED: _ball_returned,
    EventKind.LEVEL_STARTED: _level_started,
    EventKind.LEVEL_CLEARED: _level_cleared,
}

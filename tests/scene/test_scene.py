"""What a frame says of a game."""

from statistics import mean

import pytest

from breakout import Side
from breakout.art import effects as art
from breakout.art.bricks import brick_image
from breakout.art.palette import WHITE
from breakout.art.pieces import ball_image, paddle_image
from breakout.art.powerups import power_up_image
from breakout.art.theme import BARE
from breakout.game.units import TICK
from breakout.scene.bricks import ARRIVAL_SECONDS
from breakout.scene.frame import BLOCK, BRACKETS, RAY, SHARDS, Look
from breakout.scene.guide import guide_paths
from breakout.scene.scene import Scene
from breakout.scene.slow_motion import SLOWEST
from breakout.scene.sparks import LIMITS
from breakout.scene.weapons import CHARGE
from tests.game.support import arrange, give_at_once, holding
from tests.scene.support import BOSS, WALL, new_game, pictures, scene_of, step, step_until, throw

LONE = "..........\n" * 4 + "....{}.....\n" + "..........\n" * 4 + "R" * 10 + "\n"
"""A brick at (270, 585), with room all around."""
THROWS = {
    Side.LEFT: ((180, 585), (400, 0)),
    Side.RIGHT: ((360, 585), (-400, 0)),
    Side.TOP: ((270, 660), (0, -400)),
    Side.BOTTOM: ((270, 510), (0, 400)),
}


def places(found):
    return sorted((placed.x, placed.y) for placed in found)


def gauge(scene):
    return [s.width for s in pictures(scene, BLOCK) if s.y == scene.game.paddle.y]


def uproar(**look):
    """Three balls with lightning, lasers and the beam, among explosives."""
    game = new_game("R*R*R*R*R*\n2222222222\n" * 4)
    throw(game, (300, 300), (150, 400))
    for name in ("multiball", "lightning", "laser", "full-charge", "floor", "comet-swarm"):
        give_at_once(game, name)
    return scene_of(game, **look)


@pytest.mark.parametrize("side", THROWS)
def test_a_brick_shatters_away_from_the_side_that_was_hit(side):
    scene, (start, way) = scene_of(new_game(LONE.format("R"))), THROWS[side]
    throw(scene.game, start, way)
    assert step_until(scene, "brick-broken").side is side
    step(scene, 8)
    shards = [placed for shape in SHARDS for placed in pictures(scene, shape)]
    assert mean((s.x - 270) * way[0] + (s.y - 585) * way[1] for s in shards) / 400 > 15


@pytest.mark.parametrize("side", THROWS)
def test_a_brick_recoils_from_a_hit_and_comes_to_rest(side):
    scene, (start, way) = scene_of(new_game(LONE.format("3"))), THROWS[side]
    throw(scene.game, start, way)
    step_until(scene, "brick-hit")
    (brick,) = scene.describe(30).loose_bricks
    assert ((brick.x - 270) * way[0] + (brick.y - 585) * way[1]) / 400 > 3
    scene.update(0.3)
    assert (270, 585) in places(scene.describe(30).still_bricks)


def test_the_closed_face_that_was_hit_lights_up():
    scene = scene_of(new_game(LONE.format("s")))
    throw(scene.game, *THROWS[Side.BOTTOM])
    step_until(scene, "shield-hit")
    assert set(places(pictures(scene, RAY))) == {(270, 570)}


def test_the_bricks_of_a_new_level_fly_to_their_places():
    scene = scene_of(new_game("R", WALL))
    throw(scene.game, (300, 600), (0, 400))
    step_until(scene, "level-started", fire=True)
    homes = places(scene.game.bricks)
    scene.update(ARRIVAL_SECONDS / 4)
    flying = scene.describe(30).loose_bricks
    assert flying
    assert not set(places(flying)) & set(homes)
    scene.update(ARRIVAL_SECONDS)
    assert places(scene.describe(30).still_bricks) == homes


def test_the_paddle_gives_under_the_ball():
    scene = scene_of(new_game())
    throw(scene.game, (300, 100), (0, -400))
    step_until(scene, "paddle-hit")
    assert pictures(scene, paddle_image)[0].y < scene.game.paddle.y - 4
    scene.update(0.5)
    assert pictures(scene, paddle_image)[0].y == scene.game.paddle.y


def test_the_paddle_shows_its_charge_only_under_rules_that_have_a_beam():
    assert gauge(scene_of(new_game(ruleset="classic"))) == []
    scene, widths = scene_of(new_game()), []
    for charge in (0.25, 0.5):
        arrange(scene.game, charge=charge)
        widths.append(min(gauge(scene)))
    assert widths[1] == 2 * widths[0]


def test_a_long_beam_swells_as_a_plain_one_does():
    def thickness(*perks):
        scene = scene_of(holding(new_game("9999999999\n"), *perks))
        arrange(scene.game, charge=1.0)
        step(scene, 3, special=True)
        return [ray.height for ray in pictures(scene, RAY)]

    assert thickness("long-beam") == thickness() != []


def test_the_beam_reaches_from_the_paddle_to_its_target():
    scene = scene_of(new_game("9999999999\n"))
    arrange(scene.game, charge=1.0)
    assert places(pictures(scene, BRACKETS)) == places([scene.game.beam_target])
    step(scene, 9, special=True)
    rays = [ray for ray in pictures(scene, RAY) if ray.tint[:3] == CHARGE]
    assert {(ray.y - ray.width / 2, ray.y + ray.width / 2, ray.angle) for ray in rays} == {
        (55, 690, 90)
    }


def test_a_laser_has_two_cannons_where_its_shots_start():
    scene = scene_of(new_game())
    give_at_once(scene.game, "laser")
    step_until(scene, "shot", fire=True)
    assert [x for x, _ in places(pictures(scene, art.cannon))] == [s.x for s in scene.game.shots]


def test_an_attack_is_marked_where_its_bolts_then_fall_at_their_own_speed():
    scene = scene_of(new_game(BOSS, more="[[boss.phases]]\nattacks = ['barrage']\nevery = 2"))
    throw(scene.game, (20, 300), (1, 20))
    give_at_once(scene.game, "floor")
    assert not pictures(scene, art.warning_sign)
    step_until(scene, "boss-warning")
    marked = [x for x, _ in places(pictures(scene, art.warning_sign))]
    step_until(scene, "boss-attack")
    bolts = places(scene.game.drops)
    assert marked == [x for x, _ in bolts] != []
    between = [s for s in scene.describe(30, 0.5).pieces if s.picture.make is power_up_image]
    assert places(between) == [(x, y + scene.game.ruleset.bolt_speed * TICK / 2) for x, y in bolts]


def test_a_weak_spot_shows_the_faces_that_are_open_in_this_phase():
    phases = "[boss]\nhealth = 2\n[[boss.phases]]\n[[boss.phases]]\nopen = ['top']"
    scene = scene_of(new_game(BOSS, more=phases))

    def eyes():
        return {s.picture.image.tobytes() for s in pictures(scene, brick_image) if s.y < 660}

    before = eyes()
    scene.game.boss.health = 1
    step_until(scene, "boss-phase")
    assert eyes()
    assert not before & eyes()


def test_a_beaten_boss_flies_apart_in_slow_motion():
    scene = scene_of(new_game(BOSS, WALL))
    scene.game.boss.health = 0
    step_until(scene, "boss-defeated")
    before = places(pictures(scene, brick_image))
    step(scene, 30)
    after = places(pictures(scene, brick_image))
    assert (len(before), len(after), scene.slow_motion.pace) == (6, 6, SLOWEST)
    assert not set(before) & set(after)


def test_nothing_is_drawn_over_a_ball_or_a_drop():
    scene, drops = uproar(), 0
    for _ in range(120):
        step(scene, special=True)
        game, pieces = scene.game, scene.describe(30).pieces
        drops += len(game.drops)
        # Each ball has a dark rim under it.
        on_top = pieces[len(pieces) - len(game.drops) - 2 * len(game.balls) :]
        shown = [s for s in on_top if s.picture.make in (ball_image, power_up_image)]
        if game.bricks_left:
            for placed, thing in zip(shown, [*game.drops, *game.balls], strict=True):
                assert (placed.x, placed.y, placed.tint[3]) == pytest.approx(
                    (thing.x, thing.y, 255)
                )
    assert drops


def test_watching_changes_nothing():
    watched, alone = uproar(), uproar().game
    for _ in range(150):
        step(watched)
        watched.describe(20, 0.5)
        alone.step()
    assert watched.game.snapshot() == alone.snapshot()


def test_reduced_motion_stills_everything_that_the_game_does_not_move():
    def moves(**look):
        scene, moved = uproar(**look), 0
        for _ in range(100):
            step(scene, special=True)
            before = scene.describe(30)
            scene.update(1e-3)
            after = scene.describe(30)
            was = {s[:5] + s[6:] for s in (*before.loose_bricks, *before.lights, *before.pieces)}
            every = (*after.loose_bricks, *after.lights, *after.pieces)
            now = {s[:5] + s[6:] for s in every if s.tint[3] > 4}  # A light may just fade in.
            moved += bool(now - was) or any(after.shake) or scene.slow_motion.pace < 1
        return moved

    assert moves(calm=True) == 0 < moves()


@pytest.mark.parametrize(
    ("full_effects", "most"), [*zip((True, False), LIMITS["bits"], strict=True)]
)
def test_there_is_a_limit_to_the_sparks(full_effects, most):
    scene = scene_of(new_game(), full_effects=full_effects)
    for _ in range(200):
        scene.sparks.shatter((300, 300), (0, 1), (255, 0, 0), 7)
    assert sum(len(pictures(scene, shape)) for shape in SHARDS) == most


def test_the_scene_builds_with_the_combo():
    scene, light = scene_of(new_game()), []
    for combo in (0, 20, 40):
        arrange(scene.game, combo=combo)
        scene.settle()
        light.append(sum(s.width * s.height * s.tint[3] for s in scene.describe(30).lights))
    assert light[0] < light[1] < light[2]


@pytest.mark.parametrize(("layout", "slowest"), [("R", SLOWEST), ("2", 1), ("RR", 1)])
def test_only_the_last_blow_comes_in_slow_motion(layout, slowest):
    scene, paces = scene_of(new_game(layout, WALL, ruleset="classic")), []
    throw(scene.game, (scene.game.bricks[0].x, 500), (0, 400))
    for _ in range(200):
        step(scene)
        paces.append(scene.slow_motion.pace)
    assert (paces[0], min(paces), paces[-1]) == (1, slowest, 1)
    assert (paces[26] < 1) == (slowest < 1)  # The ball has not yet arrived.


def test_the_aim_guide_stays_out_of_a_finale():
    game = new_game("RR")
    throw(game, (300, 300), (0, -400))
    assert guide_paths(game, 20)
    arrange(game, finale=True)
    assert not guide_paths(game, 20)


def test_a_scene_whose_ticks_cannot_be_slowed_keeps_its_pace():
    scene = Scene(new_game("R", WALL, ruleset="classic"), Look(BARE), slows=False)
    throw(scene.game, (scene.game.bricks[0].x, 500), (0, 400))
    step_until(scene, "level-cleared")
    step(scene, 10)
    assert scene.slow_motion.celebration_left > 0
    assert scene.slow_motion.pace == 1


def words(scene):
    """Each text, with its placed."""
    labels = [s for s in scene.describe(30).pieces if label_of(s)]
    return {label_of(placed): placed for placed in labels}


def label_of(placed):
    return placed.picture.make is art.label and placed.picture.arguments[0]


def test_points_that_are_won_close_together_add_up():
    scene = scene_of(new_game())
    for points, x in ((100, 100), (200, 160), (500, 500)):
        scene.sparks.score(points, (x, 600), WHITE, 18)
    scene.update(0.4)
    scene.sparks.score(700, (100, 600), WHITE, 18)
    assert words(scene).keys() == {"300", "500", "700"}


def test_words_fade_where_a_ball_passes():
    scene = scene_of(new_game())
    throw(scene.game, (100, 400), (0, 400))
    scene.sparks.say("Near", (110, 400), WHITE, 18, 1)
    scene.sparks.say("Far", (300, 400), WHITE, 18, 1)
    assert [words(scene)[text].tint[3] for text in ("Near", "Far")] == [89, 255]


def test_a_higher_combo_takes_the_place_of_the_last():
    scene = scene_of(new_game())
    for combo in (10, 20):
        arrange(scene.game, combo=combo)
        step(scene)
    assert [text[-1] for text in words(scene)] == ["3"]


def test_no_words_are_left_to_stand_under_a_menu():
    scene = scene_of(new_game())
    scene.announce("FINALE", WHITE)
    assert words(scene)
    scene.settle()
    assert not words(scene)

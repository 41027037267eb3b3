"""What a frame says of the combo and of a boss's attacks."""

import pytest

from breakout.art import effects
from breakout.art.attacks import WEAPONS, weapon_image
from breakout.art.perks import perk_image
from breakout.game.attacks import ATTACKS
from tests.game.support import arrange, holding
from tests.scene.support import BOSS, new_game, pictures, scene_of, step, step_until, throw


def words(scene):
    return [placed.picture.arguments[0] for placed in pictures(scene, effects.label)]


def test_hits_from_above_are_celebrated_and_a_broken_combo_is_mourned():
    scene = scene_of(new_game("..........\n" * 2 + "RRRRRRRRRR\n" * 2))
    for x in (30, 150, 270):
        assert "BREAKOUT!" not in words(scene)
        ball = scene.game.balls[0] if x > 30 else throw(scene.game, (x, 675), (0, 0))
        ball.position, ball.velocity = (x, 675), (0, -380)
        step_until(scene, "brick-broken")
    assert {"BREAKOUT!", "\N{MULTIPLICATION SIGN}4"} <= set(words(scene))
    arrange(scene.game, balls=[])
    step(scene)
    assert "Combo \N{MULTIPLICATION SIGN}4 lost" in words(scene)


@pytest.mark.parametrize("name", [name for name, attack in ATTACKS.items() if attack.reach])
def test_a_weapon_hovers_over_each_mark_and_reaches_the_paddle_as_the_attack_lands(name):
    scene = scene_of(new_game(BOSS, more=f"[[boss.phases]]\nattacks = '{name}'\nevery = 2"))
    game = scene.game
    throw(game, (15, 110), (0, 0))
    step_until(scene, "boss-aimed")
    hovering = pictures(scene, weapon_image)
    assert [weapon.x for weapon in hovering] == [mark.x for mark in game.boss.marks]
    step(scene, game.boss.ticks_to_attack - 1)
    tips = [
        weapon.y - WEAPONS[name].size / 2
        for weapon in (hovering[0], pictures(scene, weapon_image)[0])
    ]
    assert tips[0] > game.paddle.y + 100
    assert tips[1] == pytest.approx(game.paddle.y, abs=15)


def test_a_perk_shows_one_badge_at_a_time_where_it_acts():
    scene = scene_of(holding(new_game("..........\n" * 2 + "RRRRRRRRRR\n" * 2), "redline"))
    for x in (150, 450):
        ball = scene.game.balls[0] if x > 150 else throw(scene.game, (x, 675), (0, 0))
        ball.position, ball.velocity = (x, 675), (0, -380)
        step_until(scene, "perk-acted")
    [badge] = pictures(scene, perk_image)
    assert (badge.x, list(scene.lit_perks)) == (pytest.approx(150, abs=60), ["redline"])
    scene.update(1.0)
    assert (pictures(scene, perk_image), scene.lit_perks) == ([], {})

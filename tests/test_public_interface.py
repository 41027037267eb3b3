"""The names that outside programs rely on."""

import json
import math
import subprocess
import sys

import numpy as np
import pytest

import breakout
from breakout import (
    Aabb,
    Circle,
    Game,
    Intent,
    Level,
    LevelError,
    Rules,
    Side,
    Vec2,
    campaign,
    hit_side,
    load_levels,
    reflect,
)


@pytest.fixture
def levels(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text("layout = 'RR..#...2R'")
    return load_levels(path)


def test_the_list_of_names():
    promised = "Aabb Circle Game Intent Level LevelError Rules Side Vec2"
    promised += " campaign hit_side load_levels move_ball new_run reflect render"
    assert breakout.__all__ == promised.split()


def test_playing_imports_no_arcade(levels, tmp_path):
    program = (
        "import sys, breakout;"
        "breakout.Game(breakout.load_levels(sys.argv[1])).step(breakout.Intent(fire=True));"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    command = [sys.executable, "-c", program, str(tmp_path / "level.toml")]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "breakout" in imported
    assert not {"arcade", "pyglet", "numpy"} & set(imported)


def test_the_collision_functions():
    box = Aabb(center=Vec2(0, 0), half_size=Vec2(30, 15))
    assert hit_side(Circle(center=Vec2(0, 20), radius=11), box) is Side.TOP
    assert reflect(Vec2(3, -4), Side.TOP) == Vec2(3, 4)


def test_loading(levels, tmp_path):
    assert [type(level) for level in levels] == [Level]
    with pytest.raises(LevelError):
        load_levels(tmp_path / "missing.toml")


def test_a_game(levels):
    game = Game(levels, seed=1, rules=Rules(ball_speed=380, top_speed=640, random_drops=False))
    assert (game.tick, game.score, game.lives, game.bricks_left) == (0, 0, 3, 4)
    assert game.court == Aabb(Vec2(300, 360), Vec2(300, 360))
    assert game.paddle.box == Aabb(Vec2(300, 45), Vec2(55, 10))
    assert [brick.box for brick in game.bricks] == [
        Aabb(Vec2(x, 705), Vec2(30, 15)) for x in (30, 90, 270, 510, 570)
    ]

    events = game.step(Intent(move=-1.0, fire=True))
    assert [event.kind for event in events] == ["serve"]
    assert (game.tick, game.paddle.box.center.x) == (1, pytest.approx(300 - 700 / 64))

    game.step(Intent(target_x=200.0))
    assert game.paddle.box.center.x == pytest.approx(200)

    restored = Game.restore(levels, json.loads(json.dumps(game.snapshot())))
    assert restored.snapshot() == game.snapshot()


def test_an_added_ball_is_live_and_replaces_only_a_waiting_serve(levels):
    game = Game(levels)
    ball = game.add_ball(Vec2(100, 300), Vec2(228, 304))
    assert game.balls == [ball]

    game.step(Intent())
    assert ball.position == Vec2(100 + 228 / 64, 300 + 304 / 64)
    assert (ball.velocity, ball.radius) == (Vec2(228, 304), 11)

    ball.position, ball.velocity = Vec2(50, 200), Vec2(64, 0)
    game.step(Intent())
    assert ball.position == Vec2(51, 200)

    for _ in range(199):
        game.add_ball(Vec2(100, 300), Vec2(228, 304))
    assert len(game.balls) == 200


def test_a_balls_speed_is_capped(levels):
    assert Game(levels).add_ball(Vec2(100, 300), Vec2(0, 1e9)).velocity == (0, 20_000)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda levels: Game([]), "at least one level"),
        (lambda levels: Rules(ball_speed=0), "ball_speed must be from 1"),
        (lambda levels: Rules(top_speed=math.nan), "top_speed must be from 1"),
        (lambda levels: Rules(lives=0), "lives must be from 1"),
        (lambda levels: Intent(move=math.nan), "finite"),
        (lambda levels: Intent(target_x=math.inf), "finite"),
        (lambda levels: Game(levels).add_ball(Vec2(math.nan, 0), Vec2(0, 1)), "position"),
        (lambda levels: Game(levels).add_ball(Vec2(50, 99), Vec2(0, math.inf)), "velocity"),
        (lambda levels: Rules(lives=2.5), "whole number"),
        (lambda levels: Rules(ruleset="Modern"), "ruleset must be 'modern' or 'classic'"),
        (lambda levels: Rules.preset("brutal"), "one of easy, normal, hard, practice"),
        (lambda levels: Game(levels, first_level=1), "first_level must be from 0 to 0"),
        (lambda levels: Game(levels, first_level=-1), "first_level"),
        (lambda levels: Circle(Vec2(0, 0), -11), "Circle"),
        (lambda levels: Circle(Vec2(math.nan, 0), 11), "Circle"),
        (lambda levels: Aabb(Vec2(0, 0), Vec2(30, -15)), "Aabb"),
        (lambda levels: Game.restore(levels, {}), "cannot restore"),
    ],
)
def test_a_bad_argument_is_a_value_error(levels, mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake(levels)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda levels: reflect(Vec2(3, -4), "top"), "such as Side.TOP"),
        (lambda levels: Intent(fire="no"), "fire must be of type bool"),
        (lambda levels: Rules(random_drops="false"), "random_drops must be of type bool"),
        (lambda levels: Game("levels"), "list of Level"),
        (lambda levels: Game(levels, rules="modern"), "must be a Rules"),
        (lambda levels: Game(levels, seed=0.5), "integer"),
        (lambda levels: Game(levels).step(1.0), "takes an Intent"),
    ],
)
def test_an_argument_of_the_wrong_type_is_a_type_error(levels, mistake, message):
    with pytest.raises(TypeError, match=message):
        mistake(levels)


def test_numpy_numbers_act_like_pythons(levels):
    def outcome(whole, real, flag):
        rules = Rules(ball_speed=real(400), lives=whole(2), random_drops=flag(True))
        game = Game(levels, whole(7), rules, first_level=whole(0))
        game.add_ball(Vec2(real(100), real(300)), Vec2(whole(228), whole(304)))
        for tick in range(200):
            game.step(Intent(move=real(0.25), fire=flag(tick % 2)))
            game.step(Intent(target_x=real(tick + 0.5)))
        return json.dumps(game.snapshot())

    assert outcome(np.int64, np.float32, np.bool_) == outcome(int, float, bool)


def test_the_campaign_is_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    levels = campaign()
    game = Game(levels, first_level=2)
    assert (game.levels, game.level_index) == (tuple(levels), 2)
    assert game.bricks_left == levels[2].breakable


def test_what_a_bot_reads(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text("layout = 'ab?#......'\nlegend.a.drop = 'darkness'\nlegend.b.drop = 'gun'")
    game = Game(load_levels(path), rules=Rules(paddle_width=600, random_drops=False))
    assert [ball.held for ball in game.balls] == [True]
    assert [(b.hits, b.visible, b.kind.name, b.kind.breakable) for b in game.bricks[2:]] == [
        (2, False, "hidden", True),
        (1, True, "wall", False),
    ]

    for x in (30, 90):
        game.add_ball(Vec2(x, 678), Vec2(0, 380))
    game.step()
    assert [(drop.name, drop.position.x, drop.harmful) for drop in game.drops] == [
        ("darkness", 30, True),
        ("gun", 90, False),
    ]
    while game.drops:
        game.step()
    assert game.effects == {"darkness": 20 * 64, "gun": 5 * 64}
    with pytest.raises(TypeError):
        game.effects["gun"] = 1
    assert (game.is_over, game.won) == (False, False)

import pytest

from breakout import Game, Intent, Rules, Vec2
from breakout.game.dead_ends import shut_in_cells
from breakout.game.reach import sealed_cells
from tests.game.support import hit, kinds, level, new_game, run, run_until


def test_a_skip_needs_four_bricks_in_five_gone_and_pays_no_bonus():
    game = new_game("RRRRRRRRRR", "R")
    for brick in game.bricks[:8]:
        assert "level-skipped" not in kinds(game.step(Intent(skip=True)))
        hit(game, brick)
    assert kinds(game.step(Intent(skip=True))) == ["level-skipped"]
    assert (game.score, game.status) == (800, "cleared")


@pytest.mark.parametrize(
    ("layout", "sealed", "for_good"),
    [
        ("R#........ #.........", True, True),
        ("R=........ #.........", True, False),
        ("R#........ .#........", False, False),
        ("R#........ M.........", False, False),
        ("R#........ #*........", False, False),
        ("R# ##", False, False),
    ],
    ids=["walls", "armor", "a way in", "a moving wall", "a blast", "a narrow layout's open side"],
)
def test_sealed_bricks(layout, sealed, for_good):
    assert bool(new_game(layout).skip_reason) == sealed
    assert sealed_cells(level(layout)) == ([(0, 0)] if for_good else [])


@pytest.mark.parametrize(("random_drops", "names"), [(True, ["energy-ball"]), (False, [])])
def test_a_lull_of_twenty_seconds_brings_help(random_drops, names):
    rules = Rules(random_drops=random_drops, paddle_width=600)
    game = Game([level("R=........ =.........")], rules=rules)
    while game.tick < 20 * 64:
        assert game.drops == []
        game.step(Intent(fire=True))
    assert [drop.name for drop in game.drops] == names


DOOR = "RRRRRRRRRR ####MM####"
SHUTTER = "RRRRRRRRRR .......... NNNNNNNNNN"


each_dead_end = pytest.mark.parametrize("layout", [DOOR, SHUTTER], ids=["door", "shutter"])


@each_dead_end
def test_under_modern_comets_win_a_level_that_moving_walls_shut(layout):
    run_until(new_game(layout, ruleset="modern", paddle_width=600), "victory", 40 * 64, fire=True)


@each_dead_end
def test_under_classic_it_can_be_skipped(layout):
    game = new_game(layout, paddle_width=600)
    assert "level-skipped" not in kinds(run(game, 9 * 64, fire=True, skip=True))
    run_until(game, "level-skipped", limit=3 * 64, fire=True, skip=True)
    assert len(shut_in_cells(level(layout))) == 10


@pytest.mark.parametrize(
    "layout",
    [
        "RRRRRRRRRR ####M.####",
        "RRRRRRRRRR ###RMM####",
        "R......... . MMMMMMMMM.",
        "R#........ #..>......",
    ],
    ids=[
        "a door with room",
        "a door that a broken brick frees",
        "a gap that travels",
        "still walls",
    ],
)
def test_moving_walls_that_can_part_shut_nothing_in(layout):
    assert shut_in_cells(level(layout)) == []


def test_under_modern_any_level_can_be_skipped_after_long_with_no_progress():
    game = new_game("h#........ .#........", ruleset="modern", paddle_width=600)
    ball = game.add_ball(Vec2(400, 300), Vec2(0, 0))
    while not game.skip_reason and game.tick < 60 * 64:
        ball.position, ball.velocity = Vec2(400, 300), Vec2(0, 1)
        run(game, 32)
    assert 45 * 64 <= game.tick <= 50 * 64

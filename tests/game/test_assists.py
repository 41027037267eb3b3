import pytest

from breakout import Game, Intent, Rules
from breakout.game.reach import sealed_cells
from tests.game.support import hit, kinds, level, new_game


def test_a_skip_needs_four_bricks_in_five_gone_and_pays_no_bonus():
    game = new_game("RRRRRRRRRR", "R")
    for brick in game.bricks[:8]:
        assert "level-skipped" not in kinds(game.step(Intent(skip=True)))
        hit(game, brick)
    assert kinds(game.step(Intent(skip=True))) == ["level-skipped"]
    assert (game.score, game.state.phase) == (800, "cleared")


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
        assert game.state.drops == []
        game.step(Intent(fire=True))
    assert [drop.name for drop in game.state.drops] == names

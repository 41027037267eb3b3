"""A shielded brick takes damage only on its open faces, as `hit_side` names them."""

import pytest

from breakout import Game, Rules, Side, Vec2
from breakout.game.reach import sealed_cells
from tests.game.support import give, hit, kinds, level, new_game, run

APPROACHES = {Side.LEFT: (-1, 0), Side.RIGHT: (1, 0), Side.TOP: (0, 1), Side.BOTTOM: (0, -1)}


@pytest.mark.parametrize("struck", Side)
@pytest.mark.parametrize("face", Side)
def test_only_the_open_face_takes_damage_and_every_face_bounces(face, struck):
    legend = f'legend.s = {{ kind = "shielded", open = ["{face.value}"] }}'
    game = Game([level("R......... . . ....s.....", legend)], rules=Rules(random_drops=False))
    brick, (x, y) = game.bricks[1], APPROACHES[struck]
    ball = game.add_ball(Vec2(brick.x + 43 * x, brick.y + 28 * y), Vec2(-380 * x, -380 * y))
    [event] = game.step()
    assert (event.kind, event.side) == ("brick-broken" if face is struck else "shield-hit", struck)
    assert ball.vx * x + ball.vy * y > 0


def test_a_closed_underside_stops_shots_and_the_explosive_ball():
    game = new_game("....SS....")
    give(game, "gun", "explosive-ball")
    assert kinds(hit(game, game.bricks[0])) == ["shield-hit"]
    assert "shield-hit" in kinds(run(game, 60, fire=True))
    assert game.bricks_left == 2


def test_a_blast_and_the_energy_ball_get_through():
    game = new_game("S*......SR")
    hit(game, game.bricks[1])
    run(game, 12)
    give(game, "energy-ball")
    hit(game, game.bricks[0])
    assert game.bricks_left == 1


@pytest.mark.parametrize(
    ("layout", "sealed"),
    [("#S#.......", [(0, 1)]), ("#SR.......", []), ("SSSSSSSSSS", [(0, n) for n in range(10)])],
)
def test_a_brick_whose_open_faces_are_all_covered_is_sealed(layout, sealed):
    assert sealed_cells(level(layout)) == sealed

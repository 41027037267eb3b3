import random

from breakout.physics.body import Body
from breakout.physics.grid import Grid
from tests.game.support import distance


def test_it_finds_all_within_reach_through_moves_and_removals():
    rng, grid = random.Random(1), Grid(60, 30, reach=59, slack=14)
    bodies = [
        Body(number, rng.uniform(-300, 300), rng.uniform(-300, 300), 30, 15, top_speed=90)
        for number in range(60)
    ]
    for body in bodies:
        grid.add(body)
    while bodies:
        moved = rng.choice(bodies)
        moved.move(rng.uniform(-100, 100), rng.uniform(-100, 100))
        grid.refresh(moved)
        grid.remove(bodies.pop())
        for _ in range(10):
            x, y = rng.uniform(-300, 300), rng.uniform(-300, 300)
            found = grid.near(x, y)
            assert len(found) == len(set(found))
            assert {body for body in bodies if distance(x, y, body) <= 59} <= set(found)
            assert set(found) <= set(bodies)


def test_a_mover_may_go_its_slack_unreported():
    grid, mover = Grid(60, 30, reach=59, slack=14), Body(1, 30, 15, 30, 15, top_speed=90)
    grid.add(mover)
    mover.move(14, 0)
    assert mover in grid.near(mover.box.right + 59, 15)


def test_a_query_in_a_full_tower_gives_fifteen_boxes():
    grid = Grid(60, 30, reach=59, slack=14)
    for number in range(11 * 100):
        grid.add(Body(number, number % 11 * 60 + 30, number // 11 * 30 + 15, 30, 15))
    assert len(grid.near(333, 1234)) == 15

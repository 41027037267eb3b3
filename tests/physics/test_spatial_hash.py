import random

from breakout.physics.body import Body
from breakout.physics.spatial_hash import SpatialHash
from tests.game.support import distance


def test_it_finds_all_within_reach_through_moves_and_removals():
    rng, spatial_hash = random.Random(1), SpatialHash(60, 30, reach=59)
    bodies = [
        Body(number, rng.uniform(-300, 300), rng.uniform(-300, 300), 30, 15, top_speed=90)
        for number in range(60)
    ]
    for body in bodies:
        spatial_hash.add(body)
    while bodies:
        moved = rng.choice(bodies)
        moved.move(rng.uniform(-100, 100), rng.uniform(-100, 100))
        spatial_hash.refresh(moved)
        spatial_hash.remove(bodies.pop())
        for _ in range(10):
            x, y = rng.uniform(-300, 300), rng.uniform(-300, 300)
            found = spatial_hash.near(x, y)
            assert len(found) == len(set(found))
            assert {body for body in bodies if distance(x, y, body) <= 59} <= set(found)
            assert set(found) <= set(bodies)


def test_touching_is_exact_and_in_the_order_of_ids():
    spatial_hash = SpatialHash(60, 30, reach=59)
    right, left = Body(2, 90, 15, 30, 15), Body(1, 30, 15, 30, 15)
    spatial_hash.add(right)
    spatial_hash.add(left)
    assert spatial_hash.touching(60, 41, 11) == [left, right]
    assert spatial_hash.touching(59, 41, 11) == [left]
    assert not spatial_hash.touching(60, 41.001, 11)


def test_a_query_in_a_full_tower_gives_fifteen_boxes():
    spatial_hash = SpatialHash(60, 30, reach=59)
    for number in range(11 * 100):
        spatial_hash.add(Body(number, number % 11 * 60 + 30, number // 11 * 30 + 15, 30, 15))
    assert len(spatial_hash.near(333, 1234)) == 15

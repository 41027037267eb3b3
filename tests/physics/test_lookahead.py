import random

import pytest

from breakout.physics.body import Body
from breakout.physics.lookahead import ball_time_clear, ball_time_inside, box_time_clear
from tests.game.support import distance, gap

BOX = Body(1, 0, 0, 30, 15)


def mover(x, y, vx, vy):
    return Body(2, x, y, 30, 15, top_speed=abs(vx + vy), vx=vx, vy=vy)


@pytest.mark.parametrize(
    ("y", "vy", "time"),
    [(126, -100, 1), (126, 100, 9), (126, 0, 9), (26, 100, 0)],
    ids=["approaching", "leaving", "at rest", "touching"],
)
def test_a_ball_and_a_box(y, vy, time):
    assert ball_time_clear(0, y, 0, vy, 11, [BOX], limit=9) == pytest.approx(time, abs=1e-4)


@pytest.mark.parametrize(
    ("x", "vx", "vy", "time"),
    [(50, 39, 0, 1), (50, -13, 0, 3), (50, 1, 39, 1), (50, 0, -13, 3), (50, 0, 0, 9), (5, 9, 0, 0)],
)
def test_a_ball_in_a_room(x, vx, vy, time):
    room = (0, 100, 0, 100)
    assert ball_time_inside(x, 50, vx, vy, 11, room, limit=9) == pytest.approx(time, abs=1e-3)


def test_a_box_need_not_look_at_the_row_that_it_slides_along():
    """
    [mover]-->
       [solid]
    """
    assert box_time_clear(mover(-20, 30, 90, 0), [BOX], limit=9) == 9
    assert box_time_clear(mover(-150, 0, 90, 0), [BOX], limit=9) == pytest.approx(1, abs=1e-4)


def test_nor_at_the_box_that_it_follows():
    assert box_time_clear(mover(0, 0, 90, 0), [mover(60, 0, 90, 0)], limit=9) == 9


def test_nothing_meets_within_the_time():
    rng = random.Random(1)
    for _ in range(1500):
        x, y = rng.uniform(-150, 150), rng.uniform(-150, 150)
        vx, vy, speed = (rng.uniform(-600, 600) for _ in range(3))
        own = mover(x, y, *rng.choice([(vx, 0), (0, vy)]))
        other = mover(0, 0, *rng.choice([(speed, 0), (0, speed)]))
        share, turn = rng.choice([1, rng.random()]), rng.choice([-1, 1])

        def after(time, body, turn=1):
            return mover(body.x + body.vx * time * turn, body.y + body.vy * time * turn, 0, 0)

        if time := ball_time_clear(x, y, vx, vy, 11, [other], limit=1) * share:
            assert distance(x + vx * time, y + vy * time, after(time, other, turn)) > 11
        if time := box_time_clear(own, [other], limit=1) * share:
            assert gap(after(time, own), after(time, other)) >= 0

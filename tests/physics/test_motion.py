"""`move_ball`: a ball among still boxes, at any speed."""

import math
import random

import numpy as np
import pytest

from breakout import Aabb, Circle, Side, Vec2, hit_side, move_ball

at_any_speed = pytest.mark.parametrize("speed", [50, 380, 700, 2000, 10_000, 1_000_000])


def box(x, y, half_width=30, half_height=15):
    return Aabb(Vec2(x, y), Vec2(half_width, half_height))


def ball(x, y):
    return Circle(Vec2(x, y), 11)


def heading(degrees, speed):
    return Vec2(speed * math.cos(math.radians(degrees)), speed * math.sin(math.radians(degrees)))


def fly(start, velocity, boxes, distance):
    """A tick at a time, or the whole way in one call if a tick is longer than that."""
    seconds, hits = distance / math.hypot(*velocity), []
    ticks = math.ceil(seconds * 64)
    for _ in range(ticks):
        center, velocity, new_hits = move_ball(start, velocity, boxes, seconds / ticks)
        start, hits = Circle(center, start.radius), hits + new_hits
        assert not any(hit_side(start, each) for each in boxes)
    return start.center, velocity, hits


def test_in_open_space_it_flies_straight():
    move = move_ball(ball(0, 0), Vec2(64, -128), [], 0.5)
    assert (move.center, move.velocity, move.hits) == (pytest.approx((32, -64)), (64, -128), [])


@at_any_speed
def test_a_flat_row_has_no_seams(speed):
    rng, row = random.Random(1), [box(x, 0) for x in range(-120, 121, 60)]
    for _ in range(60):
        rng.shuffle(row)
        before = heading(rng.uniform(-150, -30), speed)
        _, after, hits = fly(ball(rng.uniform(15, 45), rng.uniform(27, 33)), before, row, 30)
        assert (after, [side for _, side in hits]) == ((before.x, -before.y), [Side.TOP])


@at_any_speed
def test_it_does_not_tunnel_through_a_wall_with_no_thickness(speed):
    for gap in range(12, 40):
        center, after, hits = fly(ball(-gap, 0), Vec2(speed, 0), [box(0, 0, 0, 99)], 60)
        assert (center.x < -11, after, hits) == (True, (-speed, 0), [(0, Side.LEFT)])


@at_any_speed
def test_a_corner_turns_it_away_with_one_hit(speed):
    for around in range(5, 90, 10):
        for slant in (-40, -20, 0, 20, 40):
            out, before = heading(around, 11.5), heading(around + 180 + slant, speed)
            center, after, hits = fly(ball(30 + out.x, 15 + out.y), before, [box(0, 0)], 20)
            assert len(hits) == 1
            assert (center.x - 30) * after.x + (center.y - 15) * after.y > 0


@at_any_speed
def test_an_inside_corner_gives_both_hits_in_order(speed):
    before, boxes = heading(225, speed), [box(-30, 50, 30, 50), box(50, -15, 50, 15)]
    _, after, hits = fly(ball(30, 22), before, boxes, 50)
    assert (after, hits) == ((-before.x, -before.y), [(1, Side.TOP), (0, Side.RIGHT)])


@at_any_speed
@pytest.mark.parametrize("gap", [0, 10, 20, 21])
def test_a_gap_narrower_than_the_ball_lets_none_through(speed, gap):
    rng, boxes = random.Random(gap), [box(side * (60 + gap / 2), 0, 60) for side in (-1, 1)]
    for _ in range(20):
        start = ball(rng.uniform(-2, 2), rng.uniform(-32, -27))
        center, after, hits = fly(start, heading(rng.uniform(85, 95), speed), boxes, 45)
        assert (center.y < -15, after.y < 0, bool(hits)) == (True, True, True)


def test_a_wedged_ball_goes_back_the_way_it_came():
    r"""
    [##]  [##]   The gap is 20 units, and the ball 22.
         \
          o
    """
    move = move_ball(ball(0.25, -21), Vec2(-10, 320), [box(-40, 0), box(40, 0)], 1 / 64)
    assert (move.center, move.velocity) == ((0.25, -21), (10, -320))
    assert {index for index, _ in move.hits} == {0, 1}
    straight = move_ball(ball(0, -21), Vec2(0, 320), [box(-40, 0), box(40, 0)], 1 / 64)
    assert len(straight.hits) == 2


@at_any_speed
def test_in_clutter_it_stays_in_the_room_and_keeps_its_speed(speed):
    rng = random.Random(speed)
    room = [box(-100, 0, 1, 101), box(100, 0, 1, 101), box(0, -100, 101, 1), box(0, 100, 101, 1)]
    for _ in range(5):
        clutter = [box(rng.uniform(-99, 99), rng.uniform(-99, 99), 12, 6) for _ in range(12)]
        boxes = room + [each for each in clutter if not hit_side(ball(0, 0), each)]
        before = heading(rng.uniform(0, 360), speed)
        center, after, _ = fly(ball(0, 0), before, boxes, min(speed * 2, 2000))
        assert max(abs(center.x), abs(center.y)) < 88
        assert (abs(after.x), abs(after.y)) == (abs(before.x), abs(before.y))


def test_a_ball_that_starts_in_a_box_is_pushed_out_and_hits_only_if_approaching():
    leaving, falling = (move_ball(ball(0, 10), Vec2(0, vy), [box(0, 0)], 0) for vy in (5, -5))
    assert leaving == (pytest.approx((0, 26)), (0, 5), [])
    assert falling == (pytest.approx((0, 26)), (0, 5), [(0, Side.TOP)])


def test_a_ball_that_starts_with_no_room_stays_put():
    assert move_ball(ball(0, 0), Vec2(3, 4), [box(-40, 0), box(40, 0)], 1) == ((0, 0), (3, 4), [])


def test_numpy_numbers_and_plain_pairs_act_like_pythons():
    expected = move_ball(ball(1.5, 40), Vec2(100, -300), [box(0, 0)], 0.125)
    real = np.float32
    boxes = iter([Aabb(np.zeros(2, real), (np.int64(30), 15))])
    start = Circle(np.array([1.5, 40], real), real(11))
    assert repr(move_ball(start, np.array([100, -300]), boxes, real(0.125))) == repr(expected)


@pytest.mark.parametrize(
    ("wrong", "error", "message"),
    [
        ({"ball": Vec2(0, 0)}, TypeError, "ball must be a Circle"),
        ({"ball": Circle(Vec2(0, 0), 0)}, ValueError, "radius must be more than 0"),
        ({"ball": Circle(Vec2(0, 0), math.inf)}, ValueError, "radius must be finite"),
        ({"velocity": 5}, TypeError, "velocity must be two numbers"),
        ({"velocity": ("3", "4")}, TypeError, "velocity needs a number"),
        ({"velocity": Vec2(math.nan, 0)}, ValueError, "velocity must be finite"),
        ({"velocity": Vec2(1e200, 0)}, ValueError, "too long"),
        ({"boxes": box(0, 0)}, TypeError, "a list of Aabb"),
        ({"boxes": None}, TypeError, "a list of Aabb"),
        ({"boxes": [box(0, 0), (0, 0, 60, 30)]}, TypeError, r"boxes\[1\] must be an Aabb"),
        ({"dt": "1"}, TypeError, "dt needs a number"),
        ({"dt": -1}, ValueError, "dt must be 0 or more"),
    ],
)
def test_a_wrong_argument_is_named(wrong, error, message):
    with pytest.raises(error, match=message):
        move_ball(**{"ball": ball(0, 40), "velocity": Vec2(3, 4), "boxes": [], "dt": 1} | wrong)

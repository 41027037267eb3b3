import itertools
import math

import pytest

from breakout import Circle, Side, Vec2, hit_side, reflect
from breakout.physics.body import Body
from breakout.physics.contacts import bounce, bounce_off, collide
from breakout.physics.motion import PlainBall


def brick(number, x, y):
    return Body(number, x, y, 30, 15)


def ball(x, y):
    return Circle(Vec2(x, y), 11)


def push_out(circle, solids):
    """Where the ball comes to rest, or None if it is wedged, and its contacts."""
    resting = PlainBall(*circle.center, 0, 0, circle.radius)
    contacts, wedged = collide(resting, solids, 0, bounce_off)
    return None if wedged else Vec2(resting.x, resting.y), contacts


def test_a_free_ball_stays_where_it_is():
    assert push_out(ball(0, 27), [brick(1, 0, 0)]) == (Vec2(0, 27), [])


@pytest.mark.parametrize("order", [1, -1])
def test_nearest_first_hides_a_seam(order):
    """
            o
    +--------+--------+
    |  left  | right  |
    """
    left, right = brick(1, -30, 0), brick(2, 30, 0)
    sunk = ball(-7, 20)
    assert hit_side(sunk, right.box) is Side.LEFT, "alone, the far brick would turn it sideways"

    center, contacts = push_out(sunk, [left, right][::order])

    assert center == pytest.approx((-7, 26))
    assert [(contact.body, contact.side) for contact in contacts] == [(left, Side.TOP)]


@pytest.mark.parametrize("order", [1, -1])
def test_right_on_a_seam_the_lower_id_is_hit(order):
    bricks = [brick(1, -30, 0), brick(2, 30, 0)]
    _, contacts = push_out(ball(0, 20), bricks[::order])
    assert [contact.body.id for contact in contacts] == [1]


def test_an_inside_corner_gives_two_contacts():
    """
    |wall|o
    +----+-----+
         |floor|
    """
    center, contacts = push_out(ball(9, 7), [brick(1, -30, 15), brick(2, 30, -15)])
    assert center == pytest.approx((11, 11))
    assert [contact.side for contact in contacts] == [Side.TOP, Side.RIGHT]


def test_a_centre_inside_leaves_by_the_nearest_face():
    center, [contact] = push_out(ball(27, 3), [brick(1, 0, 0)])
    assert (center, contact.side) == (pytest.approx((41, 3)), Side.RIGHT)


def test_a_gap_narrower_than_the_ball_has_no_way_out():
    """
    |    |o|    |
    """
    center, contacts = push_out(ball(0, 0), [brick(1, -40, 0), brick(2, 40, 0)])
    assert center is None
    assert {contact.side for contact in contacts} == {Side.LEFT, Side.RIGHT}


@pytest.mark.parametrize(("steers", "velocity"), [(False, (-3, -8)), (True, (3, 8))])
def test_a_wedged_ball_leaves_the_way_it_came_unless_it_is_steered(steers, velocity):
    wedged = PlainBall(0, 0, 3, 8, 11)
    collide(wedged, [brick(1, -40, 0), brick(2, 40, 0)], 2, lambda ball, contact: steers)
    assert wedged == PlainBall(-6, -16, *velocity, 11)


def test_a_corner_can_need_the_adjoining_face():
    """
            o <--   It is more above than beside, so the face is TOP; but it is rising.
    ------+
          |
    """
    _, [contact] = push_out(ball(36, 22), [brick(1, 0, 0)])
    velocity = Vec2(-10, 1)
    assert reflect(velocity, contact.side) == velocity
    assert bounce(velocity, contact) == Vec2(10, 1)


def test_no_ball_heads_into_a_box_after_its_bounce():
    box = brick(1, 0, 0)
    for around, course in itertools.product(range(0, 360, 7), range(0, 360, 11)):
        nx, ny = math.cos(math.radians(around)), math.sin(math.radians(around))
        touching = ball(math.copysign(30, nx) + 9 * nx, math.copysign(15, ny) + 9 * ny)
        before = Vec2(math.cos(math.radians(course)), math.sin(math.radians(course)))
        _, [contact] = push_out(touching, [box])

        after = bounce(before, contact)

        assert after.x * nx + after.y * ny >= -1e-12
        assert (abs(after.x), abs(after.y)) == (abs(before.x), abs(before.y))

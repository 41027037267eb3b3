import random

import pytest

from breakout.physics.body import Body
from breakout.physics.sweep import stop_flush
from tests.game.support import gap


def box(x, y=0.0, dx=0.0, dy=0.0):
    """A 60 x 30 box that has just made this move from (x, y)."""
    body = Body(0, x, y, 30, 15)
    body.move(dx, dy)
    return body


def settle(*bodies):
    """Returns those that hit a solid."""
    return {body for body, hit in stop_flush(bodies, lambda _: bodies).items() if hit}


@pytest.mark.parametrize("move", [40.001, 55.5, 100, 159, 1e6])
def test_it_stops_flush_at_any_speed(move):
    """
    [mover]-->  [solid]
    """
    mover, solid = box(0, dx=move), box(100)
    assert settle(mover, solid) == {mover}
    assert (mover.x, solid.x) == (40, 100)


@pytest.mark.parametrize(("dx", "dy"), [(-5, 0), (0, 5), (0, -5)])
def test_a_flush_box_is_free_to_leave_or_slide(dx, dy):
    mover = box(40, 0, dx, dy)
    assert not settle(mover, box(100))
    assert (mover.x, mover.y) == (40 + dx, dy)


def test_it_slides_over_a_seam():
    """
    [mover]-->
    [solid][solid]
    """
    mover = box(0, 30, dx=50)
    assert not settle(mover, box(0), box(60))
    assert mover.x == 50


def test_head_on_both_give_way_along_their_paths():
    """
    [fast]------>  <--[slow]
    """
    fast, slow = box(0, dx=60), box(100, dx=-20)
    assert settle(fast, slow) == {fast, slow}
    assert (fast.x, slow.x) == (30, 90)


def test_a_box_that_is_run_into_from_behind_is_not_turned():
    """
    [fast]------>  [slow]->
    """
    fast, slow = box(0, dx=50), box(80, dx=10)
    assert settle(fast, slow) == {fast}
    assert (fast.x, slow.x) == (25, 85)


def test_a_hit_on_the_flank_stops_only_the_box_that_hits():
    """
    [across]-->
       ^
    [rising]
    """
    across, rising = box(0, 40, dx=10), box(0, 0, dy=20)
    assert settle(across, rising) == {rising}
    assert (across.x, rising.y) == (10, 10)


def test_a_train_stops_as_one():
    """
    [a]>[b]>[c]>  [solid]
    """
    train = [box(x, dx=25) for x in (0, 60, 120)]
    assert settle(*train, box(190)) == set(train)
    assert [car.x for car in train] == [10, 70, 130]


def test_boxes_at_rest_are_left_alone_even_if_they_overlap():
    one, other = box(0), box(10)
    assert not settle(one, other)
    assert (one.x, other.x) == (0, 10)


@pytest.mark.parametrize(("start", "dx", "end"), [(-10, 5, -10), (-10, -5, -15), (0, 5, 5)])
def test_after_an_overlapped_start_it_may_leave_but_goes_no_deeper(start, dx, end):
    mover = box(start, dx=dx)
    settle(mover, box(0))
    assert mover.x == end


def crowd(seed, spacing):
    """Round numbers make for ties, and the others for rounding."""
    rng = random.Random(seed)
    cells = rng.sample([(x, y) for x in range(5) for y in range(5)], 14)
    bodies = []
    for x, y in cells:
        move = rng.choice([0, 10, -10, 30, -30, rng.uniform(-90, 90), rng.uniform(-90, 90)])
        dx, dy = rng.choice([(move, 0), (0, move)])
        bodies.append(box(x * 60 * spacing, y * 30 * spacing, dx, dy))
    return bodies


@pytest.mark.parametrize("spacing", [1, 1.1, 1.5])
def test_in_a_crowd_nothing_overlaps_or_leaves_its_path(spacing):
    for seed in range(60):
        bodies = crowd(seed, spacing)
        paths = [(body.x - body.dx, body.x, body.y - body.dy, body.y) for body in bodies]
        settle(*bodies)
        for body, (x0, x1, y0, y1) in zip(bodies, paths, strict=True):
            assert min(x0, x1) - 1e-9 <= body.x <= max(x0, x1) + 1e-9
            assert min(y0, y1) - 1e-9 <= body.y <= max(y0, y1) + 1e-9
            assert all(gap(body, other) > -1e-9 for other in bodies if other is not body)


def test_along_one_line_every_contact_is_flush():
    contacts = 0
    for seed in range(200):
        rng = random.Random(seed)
        bodies = [box(70.7 * place, dx=rng.choice([0, rng.uniform(-99, 99)])) for place in range(6)]
        for body in settle(*bodies):
            contacts += 1
            assert abs(min(gap(body, other) for other in bodies if other is not body)) < 1e-9
    assert contacts > 200


@pytest.mark.parametrize("spacing", [0.8, 1, 1.5], ids=["overlapped", "flush", "apart"])
def test_the_order_of_storage_changes_nothing(spacing):
    for seed in range(60):
        bodies, twins = crowd(seed, spacing), crowd(seed, spacing)
        blocked = settle(*bodies)
        blocked_twins = settle(*random.Random(seed).sample(twins, len(twins)))
        assert [(b.x, b.y, b in blocked) for b in bodies] == [
            (b.x, b.y, b in blocked_twins) for b in twins
        ]

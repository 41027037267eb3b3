"""Each exercise passes a right answer of another method, and knows its typical mistakes."""

import re
from math import hypot
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import LineString, Point
from shapely import box as rectangle

import breakout
from breakout import Circle, Vec2
from breakout.lab.answers import time_of_impact
from breakout.lab.case import BOX
from breakout.lab.course import mistake_in
from breakout.lab.exercise import alike
from breakout.lab.exercises import EXERCISES
from breakout.lab.marking import call_in_words
from tests.lab.solutions import BODIES, fill_in, solved, spoil

each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda each: each.name)

OFFSET = "x, y = closest_point(box, ball.center); dx, dy = ball.center.x - x, ball.center.y - y; "
SLAB = """
    if touches(ball, box): return 0
    enter, leave = 0, 1
    for at, way, middle, half in zip(ball.center, move, box.center, box.half_size):
        reach = half + ball.radius
        if way:
            near, far = sorted([(middle - reach - at) / way, (middle + reach - at) / way])
            enter, leave = max(enter, near), min(leave, far)
        elif abs(at - middle) > reach: return None
    return enter if enter <= leave else None
"""
SAMPLING = """
    for step in range(201):
        center = Vec2(ball.center.x + move.x * step / 200, ball.center.y + move.y * step / 200)
        if touches(Circle(center, ball.radius), box): return step / 200
"""
SHORTEST = "math.dist(ball.center, closest_point(box, ball.center))"

# A whole body, or a change to the right one; and words of the hint.
MISTAKES = {
    "closest_point": [
        ("x = min(max(point.x, box.right), box.left)\n"
         "return Vec2(x, min(max(point.y, box.top), box.bottom))", "swapped"),
        (("[box.bottom, point.y, box.top]", "[-7.5, point.y, 7.5]"), "Its y must come"),
        (("Vec2(x, y)", "Vec2(x, y if x == point.x else point.y)"), "both must change"),
        (("box.left", "-box.half_size.x"), "not for one elsewhere"),
        (("Vec2(x, y)", "Vec2(x, 0) + Vec2(0, y)"), "+ joins two of them"),
        ("return (undefined for _ in point)", "Return a Vec2"),
        ("x = 1; raise NotImplementedError", "Delete the line"),
        ("point.y = box.top", "make a new one"),
    ],
    "touches": [
        (("closest_point(box, ball.center)", "box.center"), "measures to the box's centre"),
        (("<=", ">"), "says the opposite"),
        (("ball.radius", "ball.radius ** 2"), "squared only if"),
        (OFFSET + "return abs(dx) <= ball.radius and abs(dy) <= ball.radius", "A ball is round"),
        (OFFSET + "return 0 < math.hypot(dx, dy) <= ball.radius", "that is a hit too"),
        (f"if {SHORTEST} <= ball.radius: return True", "Does every path end in a return"),
        (("(box, ball.center)", "(ball.center, box)"), "wrong arguments for closest_point(box"),
        (OFFSET + "return dx^2 + dy^2 <= ball.radius^2", "^ is not a power"),
    ],
    "hit_side": [
        (("Side.RIGHT, Side.LEFT", "Side.LEFT, Side.RIGHT"), "left and right swapped"),
        (("not touches(ball, box)", "False"), "Return None"),
        (("min(gaps)", "min(gaps, key=abs)"), "from the box's closest point"),
    ],
    "reflect": [
        ("return Vec2(-velocity.x, -velocity.y)", "flips both parts"),
        ("x, y = velocity; return (x, -y) if side == 'top' else (-x, y)", "not a string"),
        ("if side == Side.TOP or Side.BOTTOM: return velocity.x, -velocity.y", "always true"),
        (("(vx, abs(vy))", "(vx, -vy)"), "Flip only if it is approaching"),
        (("(-abs(vx), vy)", "(abs(vx), vy)"), "approaches LEFT if vx > 0"),
        ("x, y = velocity; return (-x, y) if side.name in 'TOP BOTTOM' else (x, -y)", "wrong part"),
    ],
    "push_out": [
        (("end = closest", "end = center"), "by a whole radius"),
        ((" / abs(center - closest)", ""), "Divide the offset by its length"),
        (("closest + (center", "closest - (center"), "pushes the ball in"),
        (("center == closest", "False"), "divides by something that is 0"),
        (("not touches(ball, box)", "False"), "Leave this ball where it is"),
        (("center == closest", "True"), "slanted"),
        (("min(exits", "max(exits"), "the nearest face"),
    ],
    "sub_steps": [
        ((" + 1", ""), "Round up"),
        (("2 * travel", "travel"), "only half the radius"),
        ((" * dt", ""), "Multiply the speed by dt"),
        (("math.hypot(*velocity)", "max(map(abs, velocity))"), "the velocity's length"),
        ("return math.ceil(math.hypot(*velocity) * dt / (ball.radius / 2))", "at least 1"),
        (("int(2 * travel / ball.radius)", "2 * travel // ball.radius"), "Return an int"),
        ((" + 1", " + 2"), "Divide the travel"),
        ("return 1000", "Divide the travel"),
    ],
    "nearest_box": [
        ("return next((box for box in boxes if touches(ball, box)), None)", "the first box"),
        (("closest_point(box, ball.center)", "box.center"), "each box's centre"),
        ((" and touches(ball, boxes[0])", ""), "Return None if even the nearest"),
        (("math.dist(ball.center, closest_point(box, ball.center))",
          "sum(abs(a - b) for a, b in zip(ball.center, closest_point(box, ball.center)))"), "sqrt"),
        (("touches(ball, boxes[0])", "touches(Circle(ball.center, ball.radius - 1e-9), boxes[0])"),
         "differs only on ties"),
        (("boxes and ", ""), "With no boxes"),
        (("return boxes[0]", "return 0"), "not an index"),
    ],
    "flush_stop": [
        (("min(dx, wall.left - box.right)", "dx * (dx < wall.left - box.right)"), "leaves a gap"),
        (("max(dx, wall.right - box.left)", "max(dx, box.left - wall.right)"), "is negative"),
        (("box.top <= wall.bottom or box.bottom >= wall.top", "False"), "only if box.bottom"),
        (("box.top <= wall.bottom or box.bottom >= wall.top",
          "not (wall.bottom < box.top < wall.top or wall.bottom < box.bottom < wall.top)"),
         "Any overlap in y counts"),
        (("wall.left - box.right", "wall.left - box.center.x"), "leading edge"),
        (("box.top <= wall.bottom", "box.top <= wall.bottom or abs(dx) > 120"), "jumps over"),
        (("box.top <= wall.bottom", "box.top < wall.bottom"), "differs only on ties"),
    ],
    "reflect_about_normal": [
        (("abs(v.real)", "max(v.real, 0)"), "Take it away twice"),
        (("v.real, v.imag)\n", "round(v.real), round(v.imag))\n"), "not within 0.01"),
        (("abs(v.real)", "-v.real"), "Unless the dot product is negative"),
        (OFFSET + "d = min(dx * velocity.x + dy * velocity.y, 0)\n"
         "return velocity.x - 2 * d * dx, velocity.y - 2 * d * dy", "must be 1 long"),
        (("closest_point(box, ball.center)", "box.center"), "from the box's closest point"),
    ],
    "time_of_impact": [
        (SLAB, "round corners"),
        (SAMPLING.replace("201", "11").replace("200", "10"), "too long steps"),
        ((" - ball.radius", ""), "a radius sooner"),
        (("time <= 1", "time <= 1.9"), "above 1"),
        (("return time", "return time * length"), "That is the distance"),
        ((" if length else 2", ""), "divides by something that is 0"),
    ],
}  # fmt: skip


@each_exercise
def test_a_right_answer_of_another_method_passes(exercise, tmp_path):
    assert mistake_in(solved(tmp_path, [exercise.name])[exercise.name]) == ""


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("closest_point", "import numpy\n"
         "return numpy.clip(point, (box.left, box.bottom), (box.right, box.top))"),
        ("sub_steps", "n = 1\n"
         "while math.hypot(*velocity) * dt / n > ball.radius / 2: n += 1\nreturn n"),
        ("push_out", BODIES["push_out"].replace("ball.radius", "ball.radius + 0.005")),
        ("push_out", "assert Side.TOP\n" + dedent(BODIES["push_out"])),
        ("time_of_impact", SAMPLING),
    ],
)  # fmt: skip
def test_so_do_others(name, body, tmp_path):
    fill_in(path := solved(tmp_path, [])[name], body)
    assert mistake_in(path) == ""


@pytest.mark.parametrize(
    ("name", "mistake", "words"),
    [
        pytest.param(name, mistake, words, id=f"{name}: {words}")
        for name in BODIES
        for mistake, words in MISTAKES[name]
    ],
)
def test_a_typical_mistake_gets_a_hint_that_fits(name, mistake, words, tmp_path):
    path = solved(tmp_path, [name])[name]
    spoil(path, *mistake) if isinstance(mistake, tuple) else fill_in(path, mistake)
    assert words in " ".join(mistake_in(path).split())


@each_exercise
def test_every_situation_is_tried_and_each_case_can_be_pasted_and_drawn(exercise):
    firsts = {trial.situation: trial for trial in reversed(exercise.trials)}
    assert set(firsts) == set(exercise.situations.values())
    assert exercise.first_trial == exercise.trials[0]
    for trial in firsts.values():
        right = exercise.right(*trial.arguments)
        names = vars(breakout) | {exercise.name: exercise.right}
        assert eval(call_in_words(exercise, trial.arguments), names) == right
        assert max(exercise.sketch(right, *trial.arguments).view.half_size) < 100


@each_exercise
def test_each_known_mistake_is_one(exercise):
    for function, hint in exercise.mistakes:
        answers = ((function(*trial.arguments), trial.arguments) for trial in exercise.trials)
        assert not all(exercise.accepts(*each) for each in answers), hint


@each_exercise
def test_a_blank_is_not_started_and_its_example_is_true(exercise, tmp_path):
    path = solved(tmp_path, [])[exercise.name]
    assert mistake_in(path) == f"{path.name} is not started."
    call, result = re.search(r"    (.*)\n    gives (.*)", path.read_text()).groups()
    names = vars(breakout) | {exercise.name: exercise.right}
    assert alike(eval(call, names), eval(result, names))


vectors = st.builds(Vec2, st.integers(-90, 90), st.integers(-90, 90))


@given(vectors, vectors, st.integers(1, 25))
def test_the_time_of_impact_agrees_with_shapely(start, move, radius):
    solid = rectangle(BOX.left, BOX.bottom, BOX.right, BOX.top)

    def gap_until(time):
        end = start.x + move.x * time, start.y + move.y * time
        path = LineString([start, end]) if hypot(*move) * time else Point(start)
        return path.distance(solid) - radius

    time = time_of_impact(Circle(start, radius), move, BOX)
    if time is None:
        assert gap_until(1) > -1e-6
    elif time == 0:
        assert gap_until(0) <= 0
    else:
        assert gap_until(time) == pytest.approx(0, abs=1e-6)
        assert gap_until(time * 0.99) > 0

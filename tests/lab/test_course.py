"""Exercises are marked apart, and again when they are saved; and then they are played."""

from math import hypot

import pytest

from breakout import Circle, Vec2
from breakout.lab.answers import offset
from breakout.lab.case import BOX
from breakout.lab.course import Course, files_in, mistake_in
from breakout.lab.exercises import EXERCISES, HIT_SIDE, RIGHT
from breakout.lab.small_game import SmallGame
from tests.lab.solutions import BODIES, fill_in, solved, spoil


@pytest.fixture
def quick(monkeypatch):
    """These tests are not about the cases, and the two largest exercises have 48,000."""
    for exercise in EXERCISES:
        monkeypatch.setitem(vars(exercise), "trials", exercise.trials[:40])
    monkeypatch.setattr("breakout.lab.imports._SECONDS_TO_LOAD", 0.2)


def unfinished(course):
    return [exercise.name for exercise in course.unfinished]


@pytest.mark.parametrize(
    "text", ["", "def closest_point(", "def closest_point(a, b): return b", "while 1: pass", None]
)
def test_whatever_is_wrong_with_one_file_fails_only_that(text, tmp_path, quick):
    path = solved(tmp_path)["closest_point"]
    path.unlink() if text is None else path.write_text(text)
    assert unfinished(Course(files_in(tmp_path))) == ["closest_point"]


@pytest.mark.parametrize(
    "way",
    [
        "from ex01_closest_point import closest_point as near, TWO",
        "import ex01_closest_point as one; near, TWO = one.closest_point, one.TWO",
        "from ex01_closest_point import *; near = closest_point",
    ],
)
def test_an_earlier_files_helpers_can_be_imported_too(way, tmp_path, quick):
    paths = solved(tmp_path, [])
    paths["closest_point"].write_text("TWO = 2\ndef closest_point(box, point): return box.center")
    paths["touches"].write_text(f"""{way}
def touches(ball, box):
    x, y = near(box, ball.center)
    return (x - ball.center.x) ** TWO + (y - ball.center.y) ** TWO <= ball.radius**TWO
""")
    assert mistake_in(paths["touches"]) == ""


def test_a_helper_from_a_file_that_cannot_be_loaded_names_that_files_error(tmp_path, quick):
    paths = solved(tmp_path, [])
    paths["closest_point"].write_text("def clamp(")
    paths["touches"].write_text("from ex01_closest_point import clamp")
    assert "ex01_closest_point.py:1: SyntaxError" in mistake_in(paths["touches"])


def test_two_exercises_cannot_pass_on_each_others_answers(tmp_path, quick):
    path = solved(tmp_path, [])["touches"]
    fill_in(path, "from ex03_hit_side import hit_side\nreturn hit_side(ball, box) is not None")
    assert mistake_in(path)


def test_saving_marks_that_file_again_and_those_that_import_a_helper(tmp_path, quick):
    paths, helper = solved(tmp_path), tmp_path / "helper.py"
    helper.write_text("def up(x):\n    return abs(x)")
    spoil(paths["reflect"], "(vx, abs(vy))", "(vx, __import__('helper').up(vy))")
    course = Course(files_in(tmp_path))
    assert (course.reload(), course.unfinished) == ([], [])

    helper.write_text("def up(x):\n    return abs(y)")
    [saved] = course.reload()
    assert (course.mark_for(0), course.verdicts[saved].grade.value) == ([], "being marked")
    assert course.mark_for(60) == [saved]
    assert course.verdicts[saved].error.in_brief.startswith("helper.py:2: NameError")
    spoil(paths["closest_point"], "Vec2(x, y)", "point")
    assert [exercise.name for exercise in course.reload()] == ["closest_point"]
    course.mark_for(60)
    assert unfinished(course) == ["closest_point", "reflect"]
    assert not (tmp_path / "__pycache__").exists()


def played(course, seconds, speed=700):
    game = SmallGame(course)
    game.plays_itself, game.speed = True, speed
    for _ in range(64 * seconds):
        game.tick()
        yield game


@pytest.mark.parametrize("done", range(len(EXERCISES)))
def test_each_exercise_has_a_fault_that_shows_until_it_is_written(done, tmp_path, quick):
    solved(tmp_path, list(BODIES)[:done])
    game = next(
        game for game in played(Course(files_in(tmp_path)), 60) if game.faults[EXERCISES[done]]
    )
    assert set(game.faults) <= set(EXERCISES[done:])


@pytest.mark.parametrize("speed", [380, 2500])
@pytest.mark.parametrize("done", [8, 10])
def test_on_right_answers_the_ball_never_sinks_or_changes_speed(done, speed, tmp_path, quick):
    solved(tmp_path, list(BODIES)[:done])
    fewest = 21
    for game in played(Course(files_in(tmp_path)), 10, speed):
        fewest = min(fewest, len(game.bricks))
        assert max(abs(game.ball.center.x) - 199, game.ball.center.y - 169) < 0.01
        assert all(hypot(*offset(game.ball, brick)) > 10.99 for brick in game.bricks)
        assert hypot(*game.velocity or (speed, 0)) == pytest.approx(speed)
    assert fewest < 18


def test_with_a_swept_test_a_ball_that_a_box_has_run_into_is_still_pushed_out():
    flight = RIGHT.fly(Circle(Vec2(35, 0), 10), Vec2(0, 64), [BOX], 1 / 64)
    assert flight.ball.center == pytest.approx((40, 1))


def test_a_call_that_passes_the_marking_works_in_play_too(tmp_path, quick):
    spoil(solved(tmp_path)["touches"], "(box, ball.center)", "(point=(*ball.center,), box=box)")
    *_, game = played(course := Course(files_in(tmp_path)), 4)
    assert (course.unfinished, game.errors) == ([], {})
    assert len(game.bricks) < 21


def test_it_is_the_students_code_that_plays_with_their_own_earlier_answers(tmp_path, quick):
    paths = solved(tmp_path)
    fill_in(paths["closest_point"], "return Vec2(999, 999)")
    assert {len(game.bricks) for game in played(Course(files_in(tmp_path)), 2)} == {21}


@pytest.mark.parametrize("answer", ["None", "1 / 0", "10 ** 8", "-3", "(0, 0)", "(9e8, 9e8)"])
def test_no_answer_can_crash_it(answer, tmp_path, quick):
    for path in solved(tmp_path, []).values():
        fill_in(path, f"return {answer}")
    *_, game = played(Course(files_in(tmp_path)), 1)
    assert list(game.figures())


def test_a_hit_side_alone_plays_with_the_games_other_parts(tmp_path, quick):
    (path := tmp_path / "mine.py").write_text("def hit_side(ball, box): pass")
    *_, game = played(Course({HIT_SIDE: path}), 2)
    assert (list(game.faults), len(game.bricks)) == ([HIT_SIDE], 21)


def test_a_ball_that_a_fault_lets_out_costs_no_life_and_an_error_is_kept(tmp_path, quick):
    paths = solved(tmp_path)
    fill_in(paths["touches"], "return False")
    fill_in(paths["time_of_impact"], "return None")
    fill_in(paths["sub_steps"], "return 1 / 0")
    game = SmallGame(Course(files_in(tmp_path)))
    game.serve()
    while game.velocity:
        game.tick()
    assert game.lives == 3
    assert [exercise.name for exercise in game.errors] == ["sub_steps"]


def test_the_autopilot_replaces_a_ball_that_is_trapped(tmp_path, quick):
    fill_in(solved(tmp_path)["reflect"], "return (0, 0)")
    velocities = [game.velocity for game in played(Course(files_in(tmp_path)), 10)]
    assert any(map(any, velocities[velocities.index((0, 0)) :]))


def test_three_lost_balls_end_a_game_and_a_serve_starts_the_next(tmp_path, quick):
    solved(tmp_path)
    game = SmallGame(Course(files_in(tmp_path)))
    while game.lives:
        game.serve()
        while game.velocity:
            game.target = -200 if game.ball.center.x > 0 else 200
            game.tick()
    assert game.status == "Game over"
    game.serve()
    assert game.status == "Bricks: 21   Balls: 3"

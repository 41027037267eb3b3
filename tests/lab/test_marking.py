"""The marking of a `hit_side`, on the mistakes that students make."""

from textwrap import indent

import pytest

from breakout.lab.marking import mark
from breakout.lab.subject import Subject

RIGHT = """from breakout import Side

def hit_side(ball, box):
    x, y = ball.center
    dx = x - min(max(x, box.left), box.right)
    dy = y - min(max(y, box.bottom), box.top)
    if dx * dx + dy * dy > ball.radius**2:
        return None
    if dx == dy == 0:
        gaps = [box.top - y, y - box.bottom, box.right - x, x - box.left]
        return [Side.TOP, Side.BOTTOM, Side.RIGHT, Side.LEFT][gaps.index(min(gaps))]
    if abs(dx) > abs(dy):
        return Side.RIGHT if dx > 0 else Side.LEFT
    return Side.TOP if dy > 0 else Side.BOTTOM
"""
TOO_FAR = "dx * dx + dy * dy > ball.radius**2"


@pytest.fixture
def check(tmp_path):
    def check(old, new):
        assert old in RIGHT
        (tmp_path / "mine.py").write_text(RIGHT.replace(old, new))
        return "\n".join(mark(Subject(tmp_path / "mine.py")).in_text())

    return check


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("dy > 0", "dy < 0", "top and bottom swapped"),
        ("dx > 0", "dx < 0", "left and right swapped"),
        ("radius**2", "radius", "square with the radius squared"),
        ("dx * dx + dy * dy", "abs(dx) + abs(dy)", "does not reach the box"),
        (TOO_FAR, "abs(dx) + abs(dy) > ball.radius", "not abs(dx) + abs(dy)"),
        ("> ball", ">= ball", "Exactly touching is a hit"),
        (TOO_FAR, "max(abs(dx), abs(dy)) > ball.radius", "A ball is round"),
        ("abs(dx) > abs(dy)", "dx > dy", "compare abs(dx) with abs(dy)"),
        ("abs(dx) > abs(dy)", "abs(x) > abs(y)", "not from its centre"),
        ("abs(dx) > abs(dy)", "dx", "At a corner, the longer part"),
        ("abs(dx) > abs(dy)", "abs(dx) >= abs(dy)", "Top and bottom win a tie"),
        ("dx == dy == 0", "False", "names no face"),
        ("if dx == dy == 0", "if 1 / (dx * dx + dy * dy) < 0", "names no face"),
        ("return Side.TOP if", "Side.TOP if", "Does every path return"),
        ("Side.TOP if", "'top' if", "but gives 'top' Hint: Return Side.LEFT"),
        ("return None", "return False", "but gives False"),
        ("box.left)", "-box.half_size.x)", "not for one elsewhere"),
        ("box.left)", "box.center.x - 30)", "not for a tall one"),
        ("ball.radius**2", "100", "right for a radius of 10"),
        ("= ball.center", "= map(int, ball.center)", "Does it round"),
        ("= ball.center", "= ball.x, ball.y", "4 | x, y = ball.x, ball.y Hint: A ball has center"),
        ("from breakout import Side", "", "mine.py:14: NameError"),
        ("box):", "box)", "mine.py:3: SyntaxError: expected ':' 3 | def hit_side(ball, box)"),
        ("def hit_side", "def hitSide", "no function named hit_side"),
    ],
)
def test_a_mistake_gets_its_hint(check, old, new, words):
    assert words in " ".join(check(old, new).split())


def test_the_report_draws_the_simplest_case_and_shows_only_its_prints(check):
    report = check("return Side.TOP if dy > 0", "print(dx, dy)\n    return Side.TOP if dy < 0")
    assert report.startswith("""mine.py is wrong. The simplest case is touching the top face:

              :::::
            :::::::::
            ::::O::::
    +-----------*-----------+  y = 15
    |         :::::         |
""")
    assert "hit_side(Circle(Vec2(0, 20), 10), Aabb(Vec2(0, 0), Vec2(30, 15)))" in report
    assert report.count("It printed") == report.count("It printed: 0 5") == 1


@pytest.mark.parametrize(
    "new", ["abs(dx) + abs(dy) > ball.radius", f"{TOO_FAR} or (dx and dy)", f"{TOO_FAR} / 2"]
)
def test_one_that_clamps_is_not_told_to(check, new):
    report = check(TOO_FAR, new)
    assert "is wrong" in report
    assert "clamp" not in report.lower()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("abs(dx) > abs(dy)", "abs(dx) >= abs(dy)"),
        ("> ball", ">= ball"),
        ("gaps.index(min(gaps))", "3 - gaps[::-1].index(min(gaps))"),
    ],
)
def test_one_that_differs_only_on_ties_is_told_just_that(check, old, new):
    report = check(old, new)
    assert report.startswith("mine.py differs only on ties.")
    assert "wrong" not in report


def test_a_tie_does_not_hide_a_real_mistake_of_a_later_round(check):
    assert "is wrong" in check("> ball.radius**2", ">= 100")


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while y:\n        for _ in range(999):\n            if x < 0: x += 1",
        "while x != 0.5:\n        if x < 0:\n            x += 1",
        "while True:\n        try: print(len(str(x)))\n        except Exception: pass",
        "while True:\n        def helper(): return sum(n for n in range(99))\n        helper()",
    ],
)
def test_an_endless_loop_is_stopped_and_shown(check, loop, impatient):
    report = check("x, y = ball.center", f"x, y = ball.center\n    {loop}")
    assert f"mine.py:5: it hung, and was stopped\n    5 | {loop.splitlines()[0]}\n" in report


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr("breakout.lab.subject._SECONDS_A_CALL", 0.1)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("while x < 1:\n  while 1: pass", "stopped here, or in the loop at line 6\n    5 |"),
        ("try:\n  while 1: pass\nexcept: pass", "mine.py:6: it hung"),
        ("print('so far')\nwhile 1: pass", "It printed: so far"),
        (
            "while (x, y) == (36, 23) and ball.radius == 10: pass",
            "is wrong. The simplest case is exactly touching",
        ),
        ("input()", "mine.py:5: EOFError"),
    ],
)
def test_harder_hangs(check, code, words, impatient):
    assert words in check("= ball.center", "= ball.center\n" + indent(code, "    "))


def test_a_function_that_has_hung_is_not_called_again_until_it_is_saved(tmp_path, impatient):
    (path := tmp_path / "mine.py").write_text("def hit_side(ball, box):\n    while ball: pass")
    subject = Subject(path)
    assert subject.answer(1, 1).is_hang
    assert subject.answer(0, 0).is_hang
    path.write_text(RIGHT)
    assert subject.reload_if_saved()
    assert not subject.is_out


def test_marking_gives_up_on_a_function_that_is_too_slow(check, monkeypatch):
    monkeypatch.setattr("breakout.lab.marking._MOST_SECONDS", 0.01)
    report = check("    x, y =", "    __import__('time').sleep(0.02)\n    x, y =")
    assert report.startswith("mine.py is too slow.\nHint: It is right in the first 1 ")


def test_files_beside_it_do_not_hide_the_game_or_pythons_own(check, tmp_path):
    for name in ("breakout", "math"):
        (tmp_path / f"{name}.py").write_text("1 / 0")
    assert "is right" in check("import Side", "import Side; import math")

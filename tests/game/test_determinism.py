"""Same input, same game."""

import ast
from pathlib import Path

import pytest

import breakout
from breakout.game.model.dice import Dice

PACKAGE = Path(breakout.__file__).parent
SAFE_MATH = {"ceil", "copysign", "floor", "fsum", "inf", "isfinite", "sqrt"}
SAFE_MODULES = {
    "breakout",
    "collections",
    "dataclasses",
    "enum",
    "functools",
    "itertools",
}
SAFE_MODULES |= {"contextlib", "copy", "copyreg", "msgspec", "operator", "types", "typing"}
SUMS_OF_WHOLE_NUMBERS = {"level.py", "held_perks.py"}


def hazards(source, may_sum=False):
    """Whatever reads the outside world, or rounds differently between machines or versions."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ImportFrom(module="math"):
                safe = {name.name for name in node.names} <= SAFE_MATH
            case ast.ImportFrom():
                safe = node.module.split(".")[0] in SAFE_MODULES
            case ast.Import():
                safe = {name.name.split(".")[0] for name in node.names} <= SAFE_MODULES
            case ast.BinOp(op=ast.Pow(), left=ast.Constant(int()), right=ast.Constant(int())):
                safe = True
            case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
                safe = False
            case ast.Call(func=ast.Name("pow" | "hash" | "id" | "open" | "sum" as name)):
                safe = may_sum and name == "sum"
            case _:
                safe = True
        if not safe:
            yield ast.unparse(node)


def test_the_rules_use_nothing_that_differs_between_machines():
    files = [*PACKAGE.glob("game/**/*.py"), *PACKAGE.glob("physics/*.py")]
    files.remove(PACKAGE / "game/tick_check.py")  # It only reads a game.
    assert len(files) > 30
    for file in files:
        source = file.read_text(encoding="utf-8")
        assert not list(hazards(source, file.name in SUMS_OF_WHOLE_NUMBERS)), file


@pytest.mark.parametrize(
    "source",
    ["from math import hypot", "import math", "import random", "x ** 0.5", "x **= 2", "sum(xs)"],
)
def test_that_check_sees_a_hazard(source):
    assert list(hazards(source))


def test_the_dice_are_pinned_and_even():
    dice = Dice(1)
    rolls = [dice.roll() for _ in range(5000)]
    assert rolls[0] == 0.5883937727194279
    for tenth in range(10):
        assert sum(int(roll * 10) == tenth for roll in rolls) == pytest.approx(500, abs=70)

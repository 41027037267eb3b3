"""Guesses at the mistake behind a wrong answer."""

import re
from collections.abc import Mapping
from itertools import takewhile
from math import dist

from breakout.lab.exercise import Exercise, Mistake, Trial, alike
from breakout.lab.subject import Unfit, is_right
from breakout.physics.shapes import Vec2
from breakout.user_code import HUNG, UserCodeError

_CASES_TO_MATCH = 200

TOO_SLOW = (
    "It is right in the first {:,} cases, but they took {} seconds. A game needs hundreds of "
    "answers a second. If it tries many small steps, take fewer."
)
_SHAPES = (
    "A ball has center.x, center.y and radius. A box has center, half_size, left, right, bottom "
    "and top. A Vec2 is a tuple, so do sums with its x and y, and make a new one to change it."
)
_FOR_ERRORS = {
    HUNG: "What ends this loop? Check that it changes each time round, and that it gets there "
    "in this case too. A gap that keeps shrinking may never reach exactly 0.",
    "NotImplementedError": "Delete the line that raises it, and return an answer on every path.",
    "wrong arguments": "Check the order and the sort of the arguments in this call.",
    "positional argument": "A function gets too many arguments or too few. Keep the first line "
    "of the exercise's as it was written.",
    "AttributeError": _SHAPES,
    "TypeError": _SHAPES,
    "NameError": "Check that name's spelling, and that it is set or imported before this line.",
    "math domain": "A negative number has no square root. Test for that first.",
}
"""By a part of the error's message. Any other error gets the hint of its case."""
_SLIPS = {
    r" \^ ": "In Python ^ is not a power: write x * x, or x ** 2.",
    r"(?i)\bside (==|!=|is|in) \W?'": "A Side is not a string: compare it with Side.TOP and so on.",
    r"Side\.\w+ or Side\.": "`side == A or B` is always true: write `side in (A, B)`.",
    r"radius // ": "// drops the fraction: divide with /.",
}
"""Those of Python itself, which no answer would give away."""
_BY_ZERO = "It divides by something that is 0 in this case. Deal with that first."
_NOTHING = "It returns nothing in this case. Does every path end in a return? A print is not one."
_CLOSE = "That is close, but not within 0.01. Does it round, add a margin, or take too long steps?"


def hint_for(exercise: Exercise, trial: Trial, answer: object) -> str:
    """For one answer that is wrong."""
    situation = trial.situation
    if isinstance(answer, Unfit):
        return _NOTHING if answer.words == "None" else exercise.returns.hint
    if isinstance(answer, UserCodeError):
        if answer.message.startswith("ZeroDivisionError"):
            return f"{_BY_ZERO} {situation.hint}"
        hints = (hint for words, hint in _FOR_ERRORS.items() if words in answer.message)
        return next(hints, situation.hint)
    if not trial.round_hint and _is_close(answer, exercise.right(*trial.arguments)):
        return f"{_CLOSE} If not: {situation.hint}"
    return trial.round_hint or (answer is None and situation.if_none) or situation.hint


def slips_in(statements: list[str]) -> list[str]:
    return [hint for slip, hint in _SLIPS.items() if re.search(slip, "\n".join(statements))]


def telling_trials(exercise: Exercise, failed: int) -> list[Trial]:
    """Those that are like the one that was failed, and some of all the others."""
    trials = exercise.trials
    similar = takewhile(trials[failed].is_like, trials[failed + 1 : failed + _CASES_TO_MATCH])
    return [*similar, *trials[:: len(trials) // _CASES_TO_MATCH + 1]]


def known_mistake(exercise: Exercise, failed: int, given: Mapping[Trial, object]) -> str:
    """The hint of one that first fails the same trial, and answers the same in those like it.

    Of several, it takes the one that answers the same most often in the others.
    """
    passed = exercise.trials[:failed]
    similar = list(takewhile(exercise.trials[failed].is_like, given))

    def agreements(mistake: Mistake, trials: list[Trial]) -> int:
        return sum(alike(mistake.function(*trial.arguments), given[trial]) for trial in trials)

    fitting = (
        mistake
        for mistake in exercise.mistakes
        if agreements(mistake, similar) == len(similar)
        and all(is_right(exercise, each, mistake.function(*each.arguments)) for each in passed)
    )
    best = max(fitting, key=lambda mistake: agreements(mistake, list(given)), default=None)
    return best.hint if best else ""


def _is_close(answer: object, right: object) -> bool:
    if isinstance(answer, Vec2) and isinstance(right, Vec2):
        return dist(answer, right) < 0.75
    return isinstance(answer, float) and isinstance(right, float) and abs(answer - right) < 0.1

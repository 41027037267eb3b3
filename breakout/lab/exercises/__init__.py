"""The exercises of the course, in their order. Each is a row."""

from breakout.lab.exercises.beyond import REFLECT_ABOUT_NORMAL, TIME_OF_IMPACT
from breakout.lab.exercises.bouncing import NEAREST_BOX, PUSH_OUT, REFLECT
from breakout.lab.exercises.moving import FLUSH_STOP, SUB_STEPS
from breakout.lab.exercises.touching import CLOSEST_POINT, HIT_SIDE, TOUCHES
from breakout.lab.naive import PLAINEST

__all__ = ["HIT_SIDE"]

GAMES_OWN = (
    CLOSEST_POINT,
    TOUCHES,
    HIT_SIDE,
    REFLECT,
    PUSH_OUT,
    SUB_STEPS,
    NEAREST_BOX,
    FLUSH_STOP,
)
EXERCISES = (*GAMES_OWN, REFLECT_ABOUT_NORMAL, TIME_OF_IMPACT)

RIGHT = PLAINEST.swap(**{each.name: each.right for each in EXERCISES})

MODULES = {each: f"ex{number:02}_{each.name}" for number, each in enumerate(EXERCISES, 1)}
"""Students' folders have files of these names, so a new exercise goes at the end."""

"""A step of the Gymnasium environment beside one of ALE's Breakout.

Needs: pip install ale-py opencv-python-headless
"""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

import ale_py
import gymnasium
from gymnasium.wrappers import AtariPreprocessing

from benchmarks.measuring import Job, Row, race

STEPS, ROUNDS = 2000, 9
OURS, ALE = "breakout.gym:ArcadeBreakout-v1", "ALE/Breakout-v5"

Env = gymnasium.Env[Any, Any]


def rows() -> Iterator[Row]:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    for ours, theirs, limit in (
        ("vector", "ram", 1 / 6),
        ("grid", "ram", 1 / 6),
        ("rgb", "rgb", 1 / 2),
    ):
        cost = _costs(_make(OURS, ours, 4), _make(ALE, theirs, 4))
        yield Row(f"A step, `{ours}`", cost[OURS], f"ALE, `{theirs}`", cost[ALE], limit)
    cost = _costs(*(AtariPreprocessing(_make(name, "rgb", 1)) for name in (OURS, ALE)))
    yield Row("A step of `AtariPreprocessing`", cost[OURS], "the same on ALE", cost[ALE], 1 / 2)


def _make(name: str, obs_type: str, frameskip: int) -> Env:
    """Both have sticky actions, as ALE's has unless it is told otherwise."""
    return gymnasium.make(
        name, obs_type=obs_type, frameskip=frameskip, repeat_action_probability=0.25
    )


def _costs(ours: Env, theirs: Env) -> dict[str, float]:
    return race({OURS: partial(_at_random, ours), ALE: partial(_at_random, theirs)}, STEPS, ROUNDS)


def _at_random(env: Env) -> Job:
    """The four actions that both have. The resets count too."""
    env.reset(seed=0)
    actions = cycle(Random(0).choices(range(4), k=STEPS))

    def step() -> None:
        if any(env.step(next(actions))[2:4]):
            env.reset()

    return step

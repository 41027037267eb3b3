"""A step of the Gymnasium environment beside one of ALE's Breakout. Needs: pip install ale-py"""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random
from typing import Any

import ale_py
import gymnasium

from benchmarks.measuring import Job, Row, race

STEPS, ROUNDS = 2000, 5


def rows() -> Iterator[Row]:
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    for ours, theirs, limit in (
        ("vector", "ram", 1 / 3),
        ("grid", "ram", 1 / 3),
        ("rgb", "rgb", 1),
    ):
        envs = {
            "ours": gymnasium.make("breakout.gym:ArcadeBreakout-v0", obs_type=ours, frameskip=4),
            "ale": gymnasium.make("ALE/Breakout-v5", obs_type=theirs, frameskip=4),
        }
        cost = race({name: partial(_at_random, env) for name, env in envs.items()}, STEPS, ROUNDS)
        yield Row(f"A step, `{ours}`", cost["ours"], f"ALE, `{theirs}`", cost["ale"], limit)


def _at_random(env: gymnasium.Env[Any, Any]) -> Job:
    """The four actions that both have. The resets count too."""
    env.reset(seed=0)
    actions = cycle(Random(0).choices(range(4), k=STEPS))

    def step() -> None:
        if any(env.step(next(actions))[2:4]):
            env.reset()

    return step

"""How things are timed, and the row in which a result is reported."""

import gc
import time
from collections.abc import Callable, Mapping
from statistics import median
from typing import NamedTuple

Job = Callable[[], object]


class Row(NamedTuple):
    """One line of the table: our figure beside a peer's from the same run."""

    what: str
    ours: float
    peer: str = ""
    theirs: float | None = None
    goal: float | None = None
    """The most that ours / theirs should be."""
    unit: str = "µs"


def race(contenders: Mapping[str, Callable[[], Job]], calls: int, rounds: int) -> dict[str, float]:
    """Microseconds a call for each contender, which sets up a fresh job for every round.

    CPU time, turns and medians keep the ratios steady on a busy machine.
    """
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, set_up in contenders.items():
            job = set_up()
            gc.collect()
            start = time.process_time()
            for _ in range(calls):
                job()
            times[name].append((time.process_time() - start) / calls * 1e6)
    return {name: median(values) for name, values in times.items()}

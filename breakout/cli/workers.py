"""Playing many levels on all the cores."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import TypeVar

from breakout import system
from breakout.cli.progress_bar import with_progress_bar
from breakout.game.level import Level

T = TypeVar("T")


def play_each(
    play: Callable[[Level, int], T],
    levels: Sequence[Level],
    seeds: Sequence[int],
    workers: int | None = None,
) -> list[list[T]]:
    """For each level, what `play` returns for each seed."""
    from concurrent.futures import ProcessPoolExecutor, as_completed

    plays = len(levels) * len(seeds)
    # Ctrl-C then ends each worker at once, and without a traceback.
    pool = ProcessPoolExecutor(
        max(1, min(workers or system.most_workers(), plays)),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),
    )
    with exit_on_sigterm():
        try:
            futures = [[pool.submit(play, level, seed) for seed in seeds] for level in levels]
            for future in with_progress_bar(as_completed(chain(*futures)), "Playing levels", plays):
                future.result()  # A worker's error ends the run now, not when all have finished.
            return [[future.result() for future in of_level] for of_level in futures]
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def exit_on_sigterm() -> Iterator[None]:
    """Dying at once would leave the workers behind."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)

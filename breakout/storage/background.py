"""A thread for writing, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Background:
    """Runs jobs in order. Python finishes them before it exits."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="breakout-writer")
        self._jobs: list[tuple[object, Future[object]]] = []

    def submit(self, topic: object, job: Callable[[], object]) -> None:
        """The job replaces any on the same topic that has not begun, so none pile up."""
        self._jobs = [
            (old_topic, future)
            for old_topic, future in self._jobs
            if not (old_topic == topic and future.cancel()) and not _has_succeeded(future)
        ]
        self._jobs.append((topic, self._executor.submit(job)))

    def wait(self) -> None:
        """Jobs deal with a failing disk themselves. Any other error is a bug, and is raised."""
        while self._jobs:
            self._jobs.pop(0)[1].result()


def _has_succeeded(future: Future[object]) -> bool:
    return future.done() and future.exception() is None

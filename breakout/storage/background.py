"""A thread for writing, so that a slow disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

Job = Callable[[], object]
"""Returns False if the disk refused it."""


class Background:
    """Runs jobs in order. Python finishes them before it exits.

    A job that was refused is tried again before each later one, until the disk takes it.
    """

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, thread_name_prefix="breakout-writer")
        self._jobs: list[tuple[object, Future[None]]] = []
        self._owed: dict[object, Job] = {}
        """By topic. Only the writer thread touches it."""

    def submit(self, topic: object, job: Job) -> None:
        """The job replaces any on the same topic that is not yet done, so none pile up."""
        self._jobs = [
            (old_topic, future)
            for old_topic, future in self._jobs
            if not (old_topic == topic and future.cancel()) and not _has_returned(future)
        ]
        self._jobs.append((topic, self._executor.submit(self._run, topic, job)))

    def wait(self) -> None:
        """Jobs deal with a failing disk themselves. Any other error is a bug, and is raised."""
        while self._jobs:
            self._jobs.pop(0)[1].result()

    def flush(self) -> None:
        """Try again whatever was refused, and wait."""
        self.submit(None, lambda: None)
        self.wait()

    def _run(self, new_topic: object, new_job: Job) -> None:
        self._owed.pop(new_topic, None)
        self._owed[new_topic] = new_job
        for topic in list(self._owed):
            job = self._owed.pop(topic)
            if job() is False:
                self._owed[topic] = job


def _has_returned(future: Future[None]) -> bool:
    return future.done() and future.exception() is None

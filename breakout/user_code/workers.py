"""Does jobs on all the cores, in processes that a user's code can hang or crash with no harm."""

import faulthandler
import linecache
import multiprocessing
import os
import re
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple, TextIO, TypeVar

from breakout import system
from breakout.user_code import HUNG, UserCodeError

_LOADING_PATIENCES = 10
"""Loading a bot may import PyTorch."""
_SECONDS_BETWEEN_WINDINGS = 0.5
_POLL_SECONDS = 0.2

JobT = TypeVar("JobT")


class Work(NamedTuple):
    do: Callable[[Any, Callable[[], None]], object]
    """It gets a job, and a function to call often as a sign of life."""
    patience: float
    """The seconds that may pass between two such signs."""
    shows_prints: bool = False


class Death(NamedTuple):
    """What a job gives if its process does not survive it."""

    stack: bytes
    """`faulthandler` writes it in ASCII, innermost call first."""
    exit_status: int | None

    @property
    def is_timeout(self) -> bool:
        return b"Timeout (" in self.stack

    @property
    def hung_in_loading(self) -> bool:
        return self.is_timeout and b" in run_source" in self.stack

    def error_in(self, path: Path) -> UserCodeError:
        name = re.escape(str(path).encode("ascii", "backslashreplace"))
        found = re.search(rb'File "%b", line (\d+)' % name, self.stack)
        line = int(found[1]) if found else None
        message = f"it ended its process, with exit status {self.exit_status}"
        if self.is_timeout:
            message = "it hung while it was being loaded" if self.hung_in_loading else HUNG
        return UserCodeError(path, message, line, linecache.getline(str(path), line or 0))


class Worker:
    """No two owners share a process, since each may import a `helper.py` of its own."""

    def __init__(self, work: Work, last_words: Path) -> None:
        self._work, self._last_words = work, last_words
        self._serving: object = None
        """None while there is no process."""

    def begin(self, job: object, owner: object) -> None:
        if self._serving != owner:
            self.stop()
            self._start()
            self._serving = owner
        with suppress(OSError):  # If the process has died, `finish` will say so.
            self.pipe.send(job)

    def finish(self) -> Any:
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                return self.pipe.recv()
        self.process.join(1)  # For its own exit status.
        self.stop()
        return Death(self._last_words.read_bytes(), self.process.exitcode)

    def stop(self) -> None:
        if self._serving:
            system.kill_with_children(self.process)
            self.pipe.close()
            self._serving = None

    def _start(self) -> None:
        self._last_words.write_bytes(b"")
        context = multiprocessing.get_context("spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(self._work, its_end, self._last_words))
        self.process.start()
        its_end.close()


@contextmanager
def workers_for(work: Work) -> Iterator[list[Worker]]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        workers = [Worker(work, Path(folder, str(n))) for n in range(system.most_workers())]
        try:
            yield workers
        finally:
            for worker in workers:
                worker.stop()


def share_out(
    waiting: deque[JobT], workers: list[Worker], owner_of: Callable[[JobT], object]
) -> Iterator[tuple[JobT, Any]]:
    """Each job with its result or its `Death`, as they end. The caller may withdraw jobs."""
    busy = dict[Worker, JobT]()
    while waiting or busy:
        for worker in workers:
            if waiting and worker not in busy:
                busy[worker] = job = waiting.popleft()
                worker.begin(job, owner_of(job))
        # A process that the user's code has started may hold the pipe open after the worker dies.
        ready = wait([worker.pipe for worker in busy], _POLL_SECONDS)
        for worker in [each for each in busy if each.pipe in ready or not each.process.is_alive()]:
            yield busy.pop(worker), worker.finish()


class _Watchdog:
    """It needs no turn of the interpreter, so it also ends a job that is stuck in C code."""

    def __init__(self, last_words: TextIO, patience: float) -> None:
        self._last_words, self._seconds = last_words, patience + _SECONDS_BETWEEN_WINDINGS
        self._next_winding = 0.0
        self._wind(_LOADING_PATIENCES * patience)

    def on_sign_of_life(self) -> None:
        """Winding it starts a thread, which would cost more than a game's tick does."""
        if (now := monotonic()) >= self._next_winding:
            self._next_winding = now + _SECONDS_BETWEEN_WINDINGS
            self._wind(self._seconds)

    def _wind(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, file=self._last_words, exit=True)


def _serve(work: Work, pipe: Connection, last_words: Path) -> None:
    system.keep_children_together()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C then shows no traceback.
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # Or PyTorch would take the others' cores.
    # On standard output, what the user's code prints would spoil a table or JSON.
    os.dup2(2 if work.shows_prints else os.open(os.devnull, os.O_WRONLY), 1)
    sys.stdout = os.fdopen(1, "w", buffering=1, errors="replace", closefd=False)
    with last_words.open("w") as file, suppress(EOFError, ConnectionError):
        faulthandler.enable(file)
        while True:
            job = pipe.recv()
            with chdir("."):  # It may go to its own folder.
                result = work.do(job, _Watchdog(file, work.patience).on_sign_of_life)
            faulthandler.cancel_dump_traceback_later()
            pipe.send(result)

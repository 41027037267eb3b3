"""Plays a contest on all the cores, in processes that a bot can hang or crash with no harm done."""

import faulthandler
import linecache
import multiprocessing
import os
import re
import signal
import sys
from collections import Counter, deque
from collections.abc import Generator, Iterable
from contextlib import chdir, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import TextIO

from breakout import system
from breakout.playthrough.contest.games import Entrant, Fault, Outcome, Pairing, Referee, Terms

_MOST_TIMEOUTS = 5
"""A bot that has had so many, and has finished no game, loses the rest without playing them."""
_LOADING_SECONDS = 60
_SECONDS_BETWEEN_WINDINGS = 0.5
_WITHDRAWN = Fault("it was withdrawn, as it ran out of time again and again")


def play_all(
    terms: Terms, pairings: Iterable[Pairing]
) -> Generator[tuple[Pairing, Outcome], None, None]:
    """In the order in which they end. Keep each entrant's together: a process serves only one."""
    waiting, timeouts, finishers = deque(pairings), Counter[Entrant](), set[Entrant]()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        workers = [_Worker(terms, Path(folder, str(n))) for n in range(system.most_workers())]
        idle, busy = list(workers), dict[object, _Worker]()
        try:
            while waiting or busy:
                if waiting and idle:
                    pairing = waiting.popleft()
                    entrant = pairing.entrant
                    if timeouts[entrant] >= _MOST_TIMEOUTS and entrant not in finishers:
                        yield pairing, Outcome(fault=_WITHDRAWN)
                    else:
                        worker = idle.pop()
                        busy[worker.begin(pairing)] = worker
                    continue
                worker = busy.pop(wait([each.pipe for each in busy.values()])[0])
                idle.append(worker)
                pairing, outcome = worker.finish()
                if outcome.fault:
                    timeouts[pairing.entrant] += outcome.fault.is_timeout
                else:
                    finishers.add(pairing.entrant)
                yield pairing, outcome
        finally:
            for worker in workers:
                worker.stop()


class _Worker:
    """No two entrants share a process, since each may import a `helper.py` of its own."""

    def __init__(self, terms: Terms, last_words: Path) -> None:
        self._terms, self._last_words = terms, last_words
        self._pairing: Pairing | None = None
        """The latest, while there is a process."""

    def begin(self, pairing: Pairing) -> Connection:
        if self._pairing is None or self._pairing.entrant != pairing.entrant:
            self.stop()
            self._start()
        self._pairing = pairing
        with suppress(OSError):  # If the process has died, `finish` will say so.
            self.pipe.send(pairing)
        return self.pipe

    def finish(self) -> tuple[Pairing, Outcome]:
        pairing = self._pairing
        assert pairing
        try:
            return pairing, self.pipe.recv()
        except (EOFError, OSError):
            self._process.join(1)  # For its own exit status.
            self.stop()
            return pairing, Outcome(fault=self._cause_of_death(pairing.entrant))

    def stop(self) -> None:
        if self._pairing:
            self._process.kill()
            self._process.join()
            self.pipe.close()
            self._pairing = None

    def _start(self) -> None:
        self._last_words.write_bytes(b"")
        context = multiprocessing.get_context("spawn")
        self.pipe, its_end = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(self._terms, its_end, self._last_words)
        )
        self._process.start()
        its_end.close()

    def _cause_of_death(self, entrant: Entrant) -> Fault:
        """`faulthandler` writes the stack in ASCII, innermost call first."""
        stack = self._last_words.read_bytes()
        name = re.escape(str(entrant.source).encode("ascii", "backslashreplace"))
        found = re.search(rb'File "%b", line (\d+)' % name, stack)
        line = int(found[1]) if found else None
        code = linecache.getline(str(entrant.source), line or 0)
        if b"Timeout (" in stack:
            return Fault("it hung, and was stopped", line, code, is_timeout=True)
        return Fault(f"it ended its process, with exit status {self._process.exitcode}", line, code)


class _Watchdog:
    """It needs no turn of the interpreter, so it also ends a bot that is stuck in C code."""

    def __init__(self, last_words: TextIO, patience: float) -> None:
        self._last_words, self._seconds = last_words, patience + _SECONDS_BETWEEN_WINDINGS
        self._next_winding = 0.0
        self._wind(_LOADING_SECONDS + patience)

    def on_tick(self) -> None:
        """Winding it starts a thread, which would cost more than a tick does."""
        if (now := monotonic()) >= self._next_winding:
            self._next_winding = now + _SECONDS_BETWEEN_WINDINGS
            self._wind(self._seconds)

    def _wind(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, file=self._last_words, exit=True)


def _serve(terms: Terms, pipe: Connection, last_words: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C then shows no traceback.
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # Or PyTorch would take the others' cores.
    # On standard output, what a bot prints would spoil the table and the JSON.
    os.dup2(2 if terms.shows_prints else os.open(os.devnull, os.O_WRONLY), 1)
    sys.stdout = os.fdopen(1, "w", buffering=1, errors="replace", closefd=False)
    with last_words.open("w") as file, suppress(EOFError, ConnectionError):
        faulthandler.enable(file)
        while True:
            referee = Referee(terms, pipe.recv())
            with chdir("."):  # A bot may go to its own folder.
                outcome = referee.play(_Watchdog(file, terms.patience).on_tick)
            faulthandler.cancel_dump_traceback_later()
            pipe.send(outcome)

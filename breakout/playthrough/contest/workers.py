"""Plays a contest on all the cores, in processes that a bot can hang or crash with no harm done."""

import faulthandler
import linecache
import multiprocessing
import os
import re
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import chdir, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import TextIO, cast

from breakout import system
from breakout.game.model.dice import Dice
from breakout.playthrough.contest.games import Entrant, Fault, Outcome, Pairing, Referee, Terms

_TRIAL_GAMES = 8
"""A bot that runs out of time in all of so many, picked at random, does not hold up the rest."""
_WITHDRAWN = Fault("it was withdrawn, as it ran out of time in every game that it played")
_HUNG_IN_LOADING = "it hung while it was being loaded"
_LOADING_PATIENCES = 10
"""Loading a bot may import PyTorch."""
_SECONDS_BETWEEN_WINDINGS = 0.5
_POLL_SECONDS = 0.2

Results = Generator[tuple[Pairing, Outcome], None, None]


def play_all(terms: Terms, entrants: Iterable[Entrant]) -> Results:
    """Every game of each, in the order in which they end."""
    trials, others, in_time = list[Pairing](), list[Pairing](), set[Entrant]()
    for entrant in entrants:
        pairings = Dice(0).shuffled(terms.pairings(entrant))
        trials += pairings[:_TRIAL_GAMES]
        others += pairings[_TRIAL_GAMES:]
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        workers = [_Worker(terms, Path(folder, str(n))) for n in range(system.most_workers())]
        try:
            for pairing, outcome in _share_out(trials, workers):
                if not (outcome.fault and outcome.fault.is_timeout):
                    in_time.add(pairing.entrant)
                yield pairing, outcome
            for pairing in others:
                if pairing.entrant not in in_time:
                    yield pairing, Outcome(fault=_WITHDRAWN)
            yield from _share_out([each for each in others if each.entrant in in_time], workers)
        finally:
            for worker in workers:
                worker.stop()


def _share_out(pairings: Iterable[Pairing], workers: list["_Worker"]) -> Results:
    waiting, busy = deque(pairings), dict[_Worker, Pairing]()
    while waiting or busy:
        for worker in workers:
            if waiting and worker not in busy:
                busy[worker] = waiting.popleft()
                worker.begin(busy[worker])
        # A process that a bot has started may hold the pipe open after the worker has died.
        ready = wait([worker.pipe for worker in busy], _POLL_SECONDS)
        for worker in [each for each in busy if each.pipe in ready or not each.process.is_alive()]:
            pairing = busy.pop(worker)
            outcome = worker.finish(pairing.entrant)
            yield pairing, outcome
            if outcome.fault and outcome.fault.message == _HUNG_IN_LOADING:  # It would again.
                yield from ((each, outcome) for each in waiting if each.entrant == pairing.entrant)
                waiting = deque(each for each in waiting if each.entrant != pairing.entrant)


class _Worker:
    """No two entrants share a process, since each may import a `helper.py` of its own."""

    def __init__(self, terms: Terms, last_words: Path) -> None:
        self._terms, self._last_words = terms, last_words
        self._serving: Entrant | None = None
        """None while there is no process."""

    def begin(self, pairing: Pairing) -> None:
        if self._serving != pairing.entrant:
            self.stop()
            self._start()
            self._serving = pairing.entrant
        with suppress(OSError):  # If the process has died, `finish` will say so.
            self.pipe.send(pairing)

    def finish(self, entrant: Entrant) -> Outcome:
        with suppress(EOFError, OSError):
            if self.pipe.poll():
                return cast(Outcome, self.pipe.recv())
        self.process.join(1)  # For its own exit status.
        self.stop()
        return Outcome(fault=self._cause_of_death(entrant))

    def stop(self) -> None:
        if self._serving:
            system.kill_with_children(self.process)
            self.pipe.close()
            self._serving = None

    def _start(self) -> None:
        self._last_words.write_bytes(b"")
        context = multiprocessing.get_context("spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(self._terms, its_end, self._last_words))
        self.process.start()
        its_end.close()

    def _cause_of_death(self, entrant: Entrant) -> Fault:
        """`faulthandler` writes the stack in ASCII, innermost call first."""
        stack = self._last_words.read_bytes()
        name = re.escape(str(entrant.source).encode("ascii", "backslashreplace"))
        found = re.search(rb'File "%b", line (\d+)' % name, stack)
        line = int(found[1]) if found else None
        code = linecache.getline(str(entrant.source), line or 0)
        if b"Timeout (" in stack:
            is_loading = b" in load_function" in stack
            message = _HUNG_IN_LOADING if is_loading else "it hung, and was stopped"
            return Fault(message, line, code, is_timeout=True)
        return Fault(f"it ended its process, with exit status {self.process.exitcode}", line, code)


class _Watchdog:
    """It needs no turn of the interpreter, so it also ends a bot that is stuck in C code."""

    def __init__(self, last_words: TextIO, patience: float) -> None:
        self._last_words, self._seconds = last_words, patience + _SECONDS_BETWEEN_WINDINGS
        self._next_winding = 0.0
        self._wind(_LOADING_PATIENCES * patience)

    def on_tick(self) -> None:
        """Winding it starts a thread, which would cost more than a tick does."""
        if (now := monotonic()) >= self._next_winding:
            self._next_winding = now + _SECONDS_BETWEEN_WINDINGS
            self._wind(self._seconds)

    def _wind(self, seconds: float) -> None:
        faulthandler.dump_traceback_later(seconds, file=self._last_words, exit=True)


def _serve(terms: Terms, pipe: Connection, last_words: Path) -> None:
    system.keep_children_together()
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

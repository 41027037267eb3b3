"""Stops an endless loop in a user's code, and lets the program that called it carry on."""

import ast
import ctypes
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from threading import Thread, get_ident
from time import sleep
from typing import TypeVar

from breakout.user_code import HUNG, Hung, Place, UserCodeError, places_in

_POLL_SECONDS = 0.1

T = TypeVar("T")


@dataclass(slots=True)
class _Call:
    thread: int
    seconds_left: float
    """Counted down by polls, so that a machine that was asleep has used none of them."""
    stopped_at: list[Place] | None = None
    """From the outermost call."""


_calls: list[_Call] = []
"""Those under way. Only the innermost uses up its time."""


def within(seconds: float, action: Callable[..., T], *arguments: object) -> T:
    """Python's own code is stopped. A `sleep`, or a long call into C, is waited for."""
    _start_watching()
    _calls.append(call := _Call(get_ident(), seconds))
    try:
        return action(*arguments)
    finally:
        _calls.pop()
        if call.stopped_at:  # Even if a bare `except` in the user's code has caught `Hung`.
            raise _hang_at(call.stopped_at)


def _hang_at(places: list[Place]) -> UserCodeError:
    """Any `while` that was running may be the one that never ends."""
    loops = {
        node.lineno: place._replace(line=node.lineno)
        for place in places
        for node in ast.walk(ast.parse("\n".join(place.lines)))
        if isinstance(node, ast.While) and node.lineno <= place.line <= (node.end_lineno or 0)
    }
    outermost, *inner = loops.values() or places[-1:]
    others = "".join(f", or in the loop at line {place.line}" for place in inner)
    return outermost.error(f"{HUNG} here{others}" if inner else HUNG)


@cache
def _start_watching() -> None:
    Thread(target=_watch, name="time limit", daemon=True).start()


def _watch() -> None:
    while True:
        sleep(_POLL_SECONDS)
        for call in _calls[-1:]:
            call.seconds_left -= _POLL_SECONDS
            stack = traceback.walk_stack(sys._current_frames()[call.thread])
            if call.seconds_left < 0 and (places := places_in(stack)):
                call.stopped_at = call.stopped_at or places[::-1]
                # Windows has no timer signal, and this works in any thread.
                thread, error = ctypes.c_ulong(call.thread), ctypes.py_object(Hung)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)

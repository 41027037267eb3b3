"""Stops an endless loop in a user's code, and lets the program that called it carry on."""

import ctypes
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from threading import Thread, get_ident
from time import sleep
from typing import TypeVar

from breakout.user_code import Hung, is_running_in

_POLL_SECONDS = 0.1

T = TypeVar("T")


@dataclass(slots=True)
class _Call:
    thread: int
    seconds_left: float
    """Counted down by polls, so that a machine that was asleep has used none of them."""


_calls: list[_Call] = []
"""Those under way. Only the innermost uses up its time."""


def within(seconds: float, action: Callable[..., T], *arguments: object) -> T:
    """Python's own code is stopped. A `sleep`, or a long call into C, is waited for."""
    _start_watching()
    _calls.append(_Call(get_ident(), seconds))
    try:
        return action(*arguments)
    finally:
        _calls.pop()


@cache
def _start_watching() -> None:
    Thread(target=_watch, name="time limit", daemon=True).start()


def _watch() -> None:
    while True:
        sleep(_POLL_SECONDS)
        for call in _calls[-1:]:
            call.seconds_left -= _POLL_SECONDS
            if call.seconds_left < 0 and is_running_in(sys._current_frames()[call.thread]):
                # Windows has no timer signal, and this works in any thread.
                thread, error = ctypes.c_ulong(call.thread), ctypes.py_object(Hung)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)

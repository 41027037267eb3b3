"""Tunes how the process looks after its memory."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 1 << 20


def give_back_large_blocks() -> None:
    """Have the memory of a large picture go back to the system once it is freed.

    Left alone, glibc learns to keep such blocks, and each thread hoards its own: 30 MB in all.
    """
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        set_option(_M_TRIM_THRESHOLD, 2 * _LARGE_BLOCK)


@contextmanager
def collector_off() -> Iterator[None]:
    """What is imported lives for good. Searching it for garbage only slows start-up and frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()

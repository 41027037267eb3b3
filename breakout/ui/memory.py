"""Keeps the window's process from holding on to memory that it has finished with."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE_BLOCK = 1 << 20


def give_back_large_blocks() -> None:
    """Have the memory of a large picture go back to the system once it is freed.

    Left alone, glibc learns to keep such blocks, and each thread hoards its own: 30 MB in all.
    """
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        set_option(_M_TRIM_THRESHOLD, 2 * _LARGE_BLOCK)

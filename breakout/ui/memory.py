"""Keeps the garbage collector away from what is imported."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_off() -> Iterator[None]:
    """What is imported lives for good. Searching it for garbage only slows start-up and frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()

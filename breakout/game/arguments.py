"""Turns what a program passes in, such as a NumPy number, into Python's own types."""

from typing import Any


def plain_value(name: str, value: Any, kind: Any) -> Any:
    """`kind(value)`, unless that would change the meaning, as `bool("no")` and `int(2.5)` do."""
    if isinstance(value, str | bytes) and kind is not str:
        raise TypeError(f"{name} must be of type {kind.__name__}, not the text {value!r}")
    plain = kind(value)
    if kind is int and plain != value:
        raise ValueError(f"{name} must be a whole number, not {value}")
    return plain

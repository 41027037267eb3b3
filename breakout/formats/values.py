"""Checks the values of a level file. A bad one raises ValueError with the cause and the fix."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from breakout.formats.wording import quoted, suggestion
from breakout.physics.shapes import Side

FACES = [side.value for side in Side]

_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]*)?(?:[eE][-+][0-9]+)?")
_TYPE_NAMES: dict[type, str] = {str: "text in quotes", bool: "true or false", dict: "a table"}

T = TypeVar("T")

Parsers = Mapping[str, Callable[[object], object]]
"""For each key that a table may have, the function that checks its value."""


def parse_keys(
    table: Mapping[str, object], parsers: Parsers, complain: Callable[[str, str], None]
) -> dict[str, Any]:
    """Each fault goes to `complain` with its key, and is left out."""
    fields = {}
    for key, value in table.items():
        try:
            if key not in parsers:
                raise ValueError(unknown_word("key", key, parsers))
            fields[key] = parsers[key](value)
        except ValueError as error:
            complain(key, str(error))
    return fields


def parse_word(value: object, known: Collection[str]) -> str | None:
    """One of the known words in any letter case, or None."""
    word = value.strip().lower() if isinstance(value, str) else ""
    return word if word in known else None


def unknown_word(what: str, value: object, known: Collection[str]) -> str:
    return f"unknown {what} {quoted(value)}; {suggestion(value, known)}"


def word(what: str, value: object, known: Collection[str]) -> str:
    if found := parse_word(value, known):
        return found
    raise ValueError(unknown_word(what, value, known))


def words(what: str, value: object, known: Collection[str]) -> tuple[str, ...]:
    """From a list, or from one text with spaces or commas between them."""
    if isinstance(value, str):
        value = value.replace(",", " ").split()
    return tuple(word(what, each, known) for each in (value if type(value) is list else [value]))


def faces(value: object) -> tuple[Side, ...]:
    names = words("face", value, FACES)
    if not names:
        raise ValueError(f"open needs at least one of {', '.join(FACES)}, or it could never break")
    return tuple(side for side in Side if side.value in names)


def from_text(value: object) -> object:
    """A number for text that spells one, since XML has only text."""
    is_number = isinstance(value, str) and _NUMBER.fullmatch(value.strip())
    return float(str(value)) if is_number else value


def of_type(key: str, wanted: type[T], value: object) -> T:
    if isinstance(value, wanted):
        return value
    found = f"the text {quoted(value)}" if isinstance(value, str) else quoted(value)
    raise ValueError(f"{key} must be {_TYPE_NAMES[wanted]}, not {found}")


def text(key: str, value: object) -> str:
    return of_type(key, str, value)


def number(key: str, value: object, lowest: float, highest: float) -> float:
    if (type(value) is int or type(value) is float) and lowest <= value <= highest:
        return float(value)
    raise ValueError(f"{key} must be a number from {lowest:g} to {highest:g}, not {quoted(value)}")


def whole_number(key: str, value: object, lowest: int, highest: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and lowest <= value <= highest:
        return value
    raise ValueError(
        f"{key} must be a whole number from {lowest} to {highest:,}, not {quoted(value)}"
    )

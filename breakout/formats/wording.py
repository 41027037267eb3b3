"""Putting other people's text into messages."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

# Control characters, line separators, direction overrides, and the lone surrogates that stand
# for undecodable bytes in a file's name.
_HARMFUL = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_LONGEST_QUOTE = 40


def printable(text: str) -> str:
    """Make text safe to show on one line. Its length stays the same, so columns still match."""
    return _HARMFUL.sub("\ufffd", text.replace("\t", " "))


def storable(text: str) -> str:
    """Replace lone surrogates, which a file's name or JSON can hold but UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def quoted(value: object) -> str:
    """Quote a value from a file: short, and with invisible characters spelled out."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        return "a table" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    text = str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return repr(text) if isinstance(value, str) else text


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to write in place of an unknown word: the nearest known one, or all of them."""
    choices = list(known)
    if isinstance(word, str):
        for nearest in get_close_matches(word[:_LONGEST_QUOTE].lower(), choices, n=1):
            return f"did you mean {quoted(nearest)}?"
    return "use one of: " + ", ".join(choices)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

"""Putting other people's text into messages."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

# Control characters, line separators, direction overrides, and the lone surrogates that stand
# for undecodable bytes in a file's name.
_HARMFUL = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_LONGEST_QUOTE = 40
_LONGEST_LIST = 10
_LONGEST_NAME = 20
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def printable(text: str) -> str:
    """Make text safe to show on one line. Its length stays the same, so columns still match."""
    return _HARMFUL.sub("\ufffd", text.replace("\t", " "))


def storable(text: str) -> str:
    """Replace lone surrogates, which a file's name or JSON can hold but UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def folded(name: str) -> str:
    """The same for names that Windows or macOS would take for one file."""
    return unicodedata.normalize("NFC", name).casefold()


def is_wide(character: str) -> bool:
    """As those of Chinese and Japanese are, which take the room of two letters."""
    return unicodedata.east_asian_width(character) in ("W", "F")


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


def listed(values: Sequence[object]) -> str:
    """Quote the first few of some values."""
    more = len(values) - _LONGEST_LIST
    first = ", ".join(map(quoted, values[:_LONGEST_LIST]))
    return f"{first} and {more:,} more" if more > 0 else first


def words_of(name: str) -> list[str]:
    """The words of `redBrick2` or `RED_BRICK`, in lower case."""
    return [word.lower() for word in _WORD.findall(name)]


def suggestion(word: object, known: Iterable[str]) -> str:
    """What to write in place of an unknown word: the nearest known one, or all of them."""
    choices = list(known)
    if isinstance(word, str):
        for nearest in get_close_matches(word[:_LONGEST_QUOTE].lower(), choices, n=1):
            return f"did you mean {quoted(nearest)}?"
    return "use one of: " + ", ".join(choices)


def short_name(path: Path) -> str:
    """Of a bot or a replay that plays in the window. It leaves room for words after it."""
    name = printable(path.stem)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def numbered_list(noun: str, numbers: Sequence[int]) -> str:
    """Such as `phase 2`, or `phases 1, 2 and 4`."""
    *first, last = map(str, numbers)
    return f"{noun}s {', '.join(first)} and {last}" if first else f"{noun} {last}"


def times(factor: object) -> str:
    return f"\N{MULTIPLICATION SIGN}{factor}"

"""What an author may say about how a file is to be read."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypedDict, Unpack

from breakout.formats import values
from breakout.formats.legend import ENTRY_KEYS, parse_overrides
from breakout.formats.limits import MAX_LEVELS
from breakout.formats.wording import listed, quoted
from breakout.game.level import MAX_COLUMNS

MOST_VALUES_IN_A_CELL = 12

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:(-)\s*(\d{0,9})\s*)?")


class OptionValues(TypedDict, total=False):
    """The keyword arguments of `load_levels`."""

    legend: str | None
    layer: str | Sequence[str] | None
    columns: int | None
    lines: str | None
    fields: str | None
    every: int | None
    keep_shape: bool | None


def _parse_lines(text: str) -> list[slice]:
    ranges = []
    for part in text.split(",", MAX_LEVELS - 1):
        found = _RANGE.fullmatch(part)
        if not found or not 0 < int(found[1]) <= int(found[3] or found[1]):
            raise ValueError(f"{quoted(part)} is no range of lines from 1 up; write '4-9,12-17'")
        ranges.append(slice(int(found[1]) - 1, int(found[3 if found[2] else 1] or 0) or None))
    return ranges


def _parse_fields(text: str) -> dict[str, str]:
    fields = {}
    for part in text.split(","):
        name, _, source = map(str.strip, part.partition("="))
        if not source.strip("0"):
            raise ValueError(f"{quoted(part)} names no key, nor a column from 1; write 'x=i,y=2'")
        if (field := values.word("field", name, ("x", "y", *ENTRY_KEYS))) in fields:
            raise ValueError(f"the field {field} is given twice; keep one")
        fields[field] = source
    return fields


class Option(NamedTuple):
    parse: Callable[[Any], Any]
    """Raises ValueError."""
    example: str
    """Empty for a switch."""
    job: str

    def from_text(self, text: str) -> str | int:
        """The value for what was typed. Raises ValueError."""
        is_number = self.example.isdecimal() and text.strip().isdecimal()
        self.parse(value := int(text) if is_number else text)
        return value


OPTIONS = {
    "legend": Option(parse_overrides, "b=plain,n=empty,x=red+2", "says what symbols mean"),
    "lines": Option(
        _parse_lines, "4-9,12-17", "takes only these lines of a text file, each range as a level"
    ),
    "fields": Option(
        _parse_fields, "x=i,y=j,kind=3", "names the keys, or the columns, of a list of bricks"
    ),
    "every": Option(
        partial(values.whole_number, "every", lowest=1, highest=MOST_VALUES_IN_A_CELL),
        "3",
        "takes the first of every so many values or characters in a row as the cell",
    ),
    "layer": Option(
        lambda names: list(filter(None, [names] if isinstance(names, str) else names)),
        "Bricks",
        "picks a layer of a Tiled map, or a named grid in JSON, XML or source code",
    ),
    "columns": Option(
        partial(values.whole_number, "columns", lowest=1, highest=MAX_COLUMNS),
        "24",
        "reduces a picture to so many columns, or cuts one long list of cells into rows",
    ),
    "keep_shape": Option(bool, "", "doubles the rows of a picture, so that it is not stretched"),
}


class Options:
    """The values, parsed. One that is not given is empty, or 0."""

    def __init__(self, **given: Unpack[OptionValues]) -> None:
        """Raises ValueError."""
        self.given = given
        parsed = {name: OPTIONS[name].parse(value) for name, value in _that_are_set(given)}
        self._names = [name for name in parsed if parsed[name] and name != "legend"]
        self.legend = parsed.get("legend", {})
        self.lines: list[slice] = parsed.get("lines", [])
        self.fields: dict[str, str] = parsed.get("fields", {})
        self.every: int = parsed.get("every", 0)
        self.layers: list[str] = parsed.get("layer", [])
        self.columns: int = parsed.get("columns", 0)
        self.keep_shape = bool(parsed.get("keep_shape"))

    def idle(self, used: Collection[str], symbols: Collection[str]) -> Iterator[str]:
        """A warning for each that no file had a use for."""
        if unused := [symbol for symbol in self.legend if symbol not in symbols]:
            advice = "check the spelling and the letter case"
            yield f"--legend has no effect for {listed(unused)}, which no cell holds; {advice}"
        for name in self._names:
            if name not in used:
                yield f"{flag(name)} has no effect: it {OPTIONS[name].job}; leave it out"


def as_pairs(meanings: Mapping[str, str]) -> str:
    """As `--legend` and `--fields` take them."""
    return ",".join(map("=".join, meanings.items()))


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def flags(given: OptionValues) -> list[str]:
    """The words of a command line."""
    words: list[str] = []
    for name, value in _that_are_set(given):
        if name == "layer":
            words += (f"--layer={layer}" for layer in OPTIONS[name].parse(value))
        elif str(value).startswith("-"):  # After a space, it would be taken for another option.
            words.append(f"{flag(name)}={value}")
        else:
            words += [flag(name), str(value)] if OPTIONS[name].example else [flag(name)]
    return words


def _that_are_set(given: OptionValues) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in given.items() if value or type(value) is int]

"""What symbols mean: the default legend, legend entries and the `--legend` option."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from breakout.formats.wording import quoted, suggestion
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import (
    DIRECTIONS,
    MAX_HITS,
    MAX_MOVER_SPEED,
    MAX_POINTS,
    BrickSpec,
    brick_spec,
)
from breakout.game.powerups import POWER_UPS


class Entry(NamedTuple):
    """What a symbol puts in its cell."""

    brick: BrickSpec | None
    drop: str | None = None


Legend = Mapping[str, Entry]

EMPTY = Entry(None)
PADDLE_SYMBOL = "P"

DEFAULT_LEGEND: dict[str, Entry] = {
    **dict.fromkeys(".0_- ", EMPTY),
    **{name[0].upper(): Entry(brick_spec(color=color)) for name, color in COLORS.items()},
    **{str(hits): Entry(brick_spec(hits=hits)) for hits in range(1, 10)},
    "#": Entry(brick_spec("wall")),
    "W": Entry(brick_spec("wall")),
    "=": Entry(brick_spec("armored")),
    "@": Entry(brick_spec("chaotic")),
    "*": Entry(brick_spec("explosive")),
    "+": Entry(brick_spec("healing")),
    "!": Entry(brick_spec("growing")),
    "?": Entry(brick_spec("hidden")),
    "<": Entry(brick_spec(moves="left")),
    ">": Entry(brick_spec(moves="right")),
    "^": Entry(brick_spec(moves="up")),
}
"""Letters are in upper case here, and mean the same in lower case. `P` is not a brick."""

_ALL_SPELLINGS = {
    **DEFAULT_LEGEND,
    **{symbol.lower(): entry for symbol, entry in DEFAULT_LEGEND.items()},
    "\N{NO-BREAK SPACE}": EMPTY,
    "": EMPTY,
}

ENTRY_KEYS = ("kind", "color", "hits", "points", "drop", "moves", "speed")

_HEX_COLOR = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
_OVERRIDE = re.compile(r"\s*([^,]+?|,)\s*=\s*([^,=]+?)\s*(?:,|\Z)")


def over_defaults(legend: Legend) -> dict[str, Entry]:
    """Every symbol that a layout may use, given its own legend."""
    return {**_ALL_SPELLINGS, **legend}


def numbered_brick(number: int) -> BrickSpec:
    """A one-hit brick for a tile's number. Neighbouring numbers differ in colour."""
    return brick_spec(color=list(COLORS.values())[number % len(COLORS)])


def parse_color(value: object) -> str | None:
    """A colour as lower-case `#rrggbb`, or None if it is not one."""
    text = value.strip().lower() if isinstance(value, str) else ""
    if not _HEX_COLOR.fullmatch(text):
        return COLORS.get(text)
    return text if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:])


def parse_word(value: object, known: Collection[str]) -> str | None:
    """One of the known words in any letter case, or None."""
    word = value.strip().lower() if isinstance(value, str) else ""
    return word if word in known else None


def unknown_word(what: str, value: object, known: Collection[str]) -> str:
    return f"unknown {what} {quoted(value)}; {suggestion(value, known)}"


def parse_entry(table: Mapping[str, object], complain: Callable[[str, str], None]) -> Entry:
    """Read a legend entry. Each fault goes to `complain` with its key, and is left out."""
    fields: dict[str, Any] = {}
    for key, value in table.items():
        try:
            fields[key] = _parse_field(key, value)
        except ValueError as error:
            complain(key, str(error))
    drop = fields.pop("drop", None)
    if fields.get("kind") == "empty":
        for key in fields:
            if key != "kind":
                complain(key, f"an empty cell has no {key}; remove it, or change the kind")
        return Entry(None, drop)
    if "speed" in fields and "moves" not in table:
        complain("speed", 'a speed needs a direction; add moves = "left" or another')
    return Entry(brick_spec(**fields), drop)


def entry_table(entry: Entry) -> dict[str, str | int | float]:
    """The shortest table that `parse_entry` reads as this entry."""
    brick = entry.brick
    table: dict[str, str | int | float] = {"kind": brick.kind if brick else "empty"}
    if brick:
        usual = brick_spec(brick.kind, hits=brick.hits, moves=brick.moves)
        if brick.color != usual.color:
            names = (name for name, color in COLORS.items() if color == brick.color)
            table["color"] = next(names, brick.color)
        if brick.hits != KINDS[brick.kind].hits:
            table["hits"] = brick.hits
        if brick.points != usual.points:
            table["points"] = brick.points
        if brick.moves:
            table["moves"] = brick.moves
        if brick.speed != usual.speed:
            table["speed"] = int(brick.speed) if brick.speed.is_integer() else brick.speed
    if entry.drop:
        table["drop"] = entry.drop
    return table


def kind_names() -> tuple[str, ...]:
    return ("empty", *KINDS)


def parse_overrides(text: str) -> dict[str, Entry]:
    """Read `b=plain,n=empty,x=red+2`. Raises ValueError."""
    legend, position = {}, 0
    text = text.strip()
    while position < len(text):
        match = _OVERRIDE.match(text, position)
        if match is None:
            raise ValueError(
                f"{quoted(text[position:])} is not SYMBOL=MEANING; write 'b=plain,n=empty'"
            )
        symbol, meaning = match.groups()
        if symbol in legend:
            raise ValueError(f"the symbol {quoted(symbol)} is given twice; keep one")
        legend[symbol] = _parse_meaning(meaning)
        position = match.end()
    return legend


def _parse_meaning(meaning: str) -> Entry:
    def refuse(_key: str, message: str) -> None:
        raise ValueError(message)

    table: dict[str, object] = {}
    for part in meaning.split("+"):
        word = part.strip().lower()
        if word.isdecimal():
            key = "hits"
        elif word in kind_names():
            key = "kind"
        elif word in POWER_UPS:
            key = "drop"
        elif parse_color(word):
            key = "color"
        else:
            raise ValueError(unknown_word("meaning", word, [*kind_names(), *COLORS, *POWER_UPS]))
        if key in table:
            raise ValueError(f"{quoted(meaning)} gives the {key} twice; keep one")
        table[key] = int(word) if key == "hits" else word
    return parse_entry(table, refuse)


def _parse_field(key: str, value: object) -> object:
    match key:
        case "kind":
            return _word("kind", value, kind_names())
        case "drop":
            return _word("power-up", value, POWER_UPS)
        case "moves":
            return _word("direction", value, DIRECTIONS)
        case "hits":
            return _whole_number(key, value, 1, MAX_HITS)
        case "points":
            return _whole_number(key, value, 0, MAX_POINTS)
        case "color":
            if color := parse_color(value):
                return color
            raise ValueError(
                f'unknown color {quoted(value)}; write "#rrggbb" or "#rgb", '
                f"or else {suggestion(value, COLORS)}"
            )
        case "speed":
            if (type(value) is int or type(value) is float) and 0 <= value <= MAX_MOVER_SPEED:
                return value
            raise ValueError(
                f"speed must be a number from 0 to {MAX_MOVER_SPEED:g}, not {quoted(value)}"
            )
    raise ValueError(unknown_word("key", key, ENTRY_KEYS))


def _word(what: str, value: object, known: Collection[str]) -> str:
    if word := parse_word(value, known):
        return word
    raise ValueError(unknown_word(what, value, known))


def _whole_number(key: str, value: object, lowest: int, highest: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and lowest <= value <= highest:
        return value
    raise ValueError(
        f"{key} must be a whole number from {lowest} to {highest:,}, not {quoted(value)}"
    )

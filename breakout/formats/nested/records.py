"""What one value says about a brick: a symbol, or a record such as `{"color": "red", "hp": 2}`."""

from collections.abc import Iterable
from typing import NamedTuple

from breakout.formats.colors import hex_color, parse_color
from breakout.formats.grid.cells import symbol_of
from breakout.formats.legend import ENTRY_KEYS, kind_names
from breakout.formats.syntax.tree import Form, Value

MEANINGS = {
    key: meaning
    for meaning, keys in {
        "x": "x left posx xpos",
        "y": "y top posy ypos",
        "column": "col column gridx",
        "row": "row gridy",
        "width": "w width brickwidth",
        "height": "h height brickheight",
        "place": "position pos location rect size",
        "kind": "type kind bricktype symbol value content tile",
        "color": "color colour fill",
        "hits": "hits hp health hitpoints strength lives life durability",
        "points": "points score",
        "drop": "drop powerup bonus",
        **{key: key for key in ("moves", "speed", "open", "id")},
    }.items()
    for key in keys.split()
}
_FLAGS = {
    **dict.fromkeys(("unbreakable", "indestructible", "solid", "issolid"), (True, "wall")),
    **dict.fromkeys(("breakable", "destructible"), (False, "wall")),
    **dict.fromkeys(("visible", "active", "alive", "status"), (False, "empty")),
    **dict.fromkeys(("destroyed", "broken", "empty"), (True, "empty")),
}
"""For each flag, the value that makes its brick something else, and what."""
_NOTHING = ("", "false", "null", "nil", "none", "undefined")

Details = tuple[tuple[str, str], ...]
"""Keys of a legend entry, with their values as they are written."""


class Described(NamedTuple):
    symbol: str
    details: Details = ()
    idle: tuple[Value, ...] = ()
    """The fields that mean nothing here."""


def meaning_of_key(field: Value) -> str:
    """Nothing for a key that means nothing here."""
    return MEANINGS.get(field.name, "flag" if field.name in _FLAGS else "")


def has_position(keys: Iterable[str]) -> bool:
    meanings = set(map(MEANINGS.get, keys))
    return meanings >= {"x", "y"} or meanings >= {"column", "row"}


def describe(cell: Value) -> Described:
    if not cell.is_group:
        return Described(symbol_of(cell.text))
    if color := rgb_color(cell):
        return Described(color)
    details: dict[str, str] = {}
    symbol = "plain" if cell.items else ""
    # An empty cell of a table says nothing.
    items = [item for item in cell.items if item.text or item.form is not Form.WORD]
    for item in items:
        text, meaning = _written(item), meaning_of_key(item)
        if meaning == "kind" and not item.is_group:
            symbol = text
        elif meaning in ENTRY_KEYS and meaning != "kind" and text.lower() not in _NOTHING:
            details[meaning] = text
    for item in items:
        flag = _FLAGS.get(item.name)
        if flag and flag[0] == (_written(item).lower() not in ("0", *_NOTHING)):
            symbol = flag[1]
    if details.get("hits") == "0" and symbol.lower() not in kind_names()[2:]:
        symbol = "empty"
    elif symbol == "plain" and not parse_color(details.get("color", "red")):
        symbol = details.pop("color")  # Such as the number of a colour.
    idle = tuple(item for item in items if not meaning_of_key(item))
    return Described(symbol, tuple(details.items()), idle)


def is_cell_record(value: Value) -> bool:
    """Whether a group describes one brick, leaves its place to the grid, and holds no rows."""
    lists = (item for item in value.items if item.items and item.name != "open")
    is_placed = has_position(item.name for item in value.items)
    return any(map(meaning_of_key, value.items)) and all(map(rgb_color, lists)) and not is_placed


def rgb_color(value: Value) -> str | None:
    """The colour of `(255, 128, 0)`. Small numbers are more likely a row of three cells."""
    if len(value.items) != 3 or not all(item.text.isdecimal() for item in value.items):
        return None
    red, green, blue = (int(min(item.number or 0, 256)) for item in value.items)
    return hex_color(red, green, blue) if 99 < max(red, green, blue) < 256 else None


def _written(value: Value) -> str:
    if value.form is Form.GROUP:
        return rgb_color(value) or " ".join(item.text for item in value.items[:4])
    return symbol_of(value.text)

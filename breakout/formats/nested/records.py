"""What one value says about a brick: a symbol, or a record such as `{"color": "red", "hp": 2}`."""

from typing import NamedTuple

from breakout.formats.colors import hex_color, parse_color
from breakout.formats.grid.cells import symbol_of
from breakout.formats.legend import kind_names
from breakout.formats.syntax.tree import Form, Value

CELL_KEYS = ({"col", "column", "gridx"}, {"row", "gridy"})
POSITION_KEYS = (CELL_KEYS, ({"x", "left", "posx", "xpos"}, {"y", "top", "posy", "ypos"}))
SIZE_KEYS = ({"w", "width", "brickwidth"}, {"h", "height", "brickheight"})
PLACE_GROUPS = ("position", "pos", "location", "rect", "size")

_SYMBOL_KEYS = ("type", "kind", "bricktype", "symbol", "value", "content", "tile")
_ENTRY_KEYS = {
    name: key
    for key, names in {
        "color": "color colour fill",
        "hits": "hits hp health hitpoints strength lives life durability",
        "points": "points score",
        "drop": "drop powerup bonus",
        "moves": "moves",
        "speed": "speed",
        "open": "open",
    }.items()
    for name in names.split()
}
_FLAGS = {
    **dict.fromkeys(("unbreakable", "indestructible", "solid", "issolid"), (True, "wall")),
    **dict.fromkeys(("breakable", "destructible"), (False, "wall")),
    **dict.fromkeys(("visible", "active", "alive", "status"), (False, "empty")),
    **dict.fromkeys(("destroyed", "broken", "empty"), (True, "empty")),
}
"""For each flag, the value that makes its brick something else, and what."""
_NOTHING = ("", "false", "null", "nil", "none", "undefined")
_MEANINGS = {
    **dict.fromkeys(("id", *PLACE_GROUPS, *_FLAGS, *SIZE_KEYS[0], *SIZE_KEYS[1]), "other"),
    **{
        key: axis
        for pair in POSITION_KEYS
        for axis, keys in zip("xy", pair, strict=True)
        for key in keys
    },
    **dict.fromkeys(_SYMBOL_KEYS, "kind"),
    **_ENTRY_KEYS,
}

Details = tuple[tuple[str, str], ...]
"""Keys of a legend entry, with their values as they are written."""


class Described(NamedTuple):
    symbol: str
    details: Details = ()
    idle: tuple[Value, ...] = ()
    """The fields that mean nothing here."""


def meaning_of_key(field: Value) -> str:
    """As `--fields` calls it, or nothing for a key that means nothing here."""
    return _MEANINGS.get(field.name, "")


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
        text = _written(item)
        if item.name in _SYMBOL_KEYS and not item.is_group:
            symbol = text
        elif item.name in _ENTRY_KEYS and text.lower() not in _NOTHING:
            details[_ENTRY_KEYS[item.name]] = text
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
    names = {item.name for item in value.items}
    is_placed = any(names & across and names & down for across, down in POSITION_KEYS)
    holds_more = any(
        item.items and not rgb_color(item) and item.name != "open" for item in value.items
    )
    return not (is_placed or holds_more or names.isdisjoint(_MEANINGS))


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

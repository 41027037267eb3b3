"""The fields of a map's parts, in XML or in JSON. Old maps lack many, so all are optional."""

import re

from breakout.formats.limits import MAX_MAP_VALUES, MAX_OBJECTS, TOO_MANY_OBJECTS
from breakout.formats.report import WHOLE_FILE, PlacedError
from breakout.formats.syntax.code import parse_code
from breakout.formats.syntax.elements import parse_elements
from breakout.formats.syntax.tree import Form, Value
from breakout.formats.wording import quoted

Properties = dict[str, str]

NOTHING = Value(Form.STRING, *WHOLE_FILE)

_TILE_NUMBERS = re.compile(r'("data"\s*:\s*)\[([\d\s,]*)\]')
_LARGEST = 2.0**32


def parse(text: str) -> Value:
    """A map, a tileset, a template or a project."""
    is_xml = text.lstrip().startswith("<")
    if text.count("<object " if is_xml else '"x"') > MAX_OBJECTS:
        raise PlacedError(WHOLE_FILE, TOO_MANY_OBJECTS)
    if is_xml:
        return parse_elements(text, most=MAX_MAP_VALUES // 2)
    # A layer's tiles become one string, as they are in XML, and not a value each.
    root = parse_code(_TILE_NUMBERS.sub(r"\1`\2`", text), "//", most=MAX_MAP_VALUES, is_json=True)
    for group in root.groups():
        if len({not item.key for item in group.items}) > 1 or group.form is Form.COMPUTED:
            raise PlacedError(group.place, "not valid JSON: a key, a colon or a comma is missing")
    return root


def part(node: Value, key: str) -> Value:
    for item in node.items:
        if item.key == key:
            return item
    return NOTHING


def parts(node: Value, *keys: str) -> list[Value]:
    """Those in JSON's list, or with XML's tags, in the file's order."""
    fields = (item for item in node.items if item.key in keys)
    found = (each for field in fields for each in ([field] if field.is_record else field.items))
    return sorted(found, key=lambda each: each.place)


def text(node: Value, *keys: str) -> str:
    """That of the first key that has any."""
    return next(filter(None, (part(node, key).text for key in keys)), "")


def number(node: Value, key: str) -> float:
    field = part(node, key)
    value = field.number if field.key else 0.0
    if value is None or abs(value) >= _LARGEST:
        message = f"{key} must be a number of a sensible size, not {quoted(field.text)}; correct it"
        raise PlacedError(node.place, message)
    return value


def whole(node: Value, key: str) -> int:
    if not (value := number(node, key)).is_integer():
        raise PlacedError(node.place, f"{key} must be a whole number, not {value:g}; correct it")
    return int(value)


def is_visible(node: Value) -> bool:
    return text(node, "visible") not in ("false", "0")

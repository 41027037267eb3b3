"""Parsing XML into the shape that the same data would have in JSON."""

import re

from breakout.formats.limits import MAX_VALUES, TOO_MANY_VALUES, TOO_TALL
from breakout.formats.nested.tree import Form, Value
from breakout.formats.report import WHOLE_FILE, PlacedError
from breakout.formats.xml_syntax import XmlParser
from breakout.game.level import MAX_ROWS

_ALWAYS_LISTED = ("row", "line", "brick", "block", "cell")


def parse_elements(text: str) -> Value:
    """Attributes and children are an element's fields, and children of one tag make one list.

    An element that has only text is a string. Raises PlacedError.
    """
    if text.count('="') + text.count("='") > MAX_VALUES:
        raise PlacedError(WHOLE_FILE, TOO_MANY_VALUES)
    parser = XmlParser(text)
    document: list[Value] = []
    stack = [(Value(Form.GROUP, *WHOLE_FILE), document)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        place = parser.place
        fields = [
            Value(Form.STRING, *place, value, key)
            for key, value in attributes.items()
            if ":" not in key and key != "xmlns"
        ]
        stack.append((Value(Form.GROUP, *place, key=tag.rpartition(":")[2], items=fields), []))

    def end(content: str) -> None:
        element, children = stack.pop()
        if not element.items and not children:
            element.form, element.text = Form.STRING, content
            element.column += len(element.key) + 2
        elif children:
            element.items = [*element.items, *_gathered(element, children)]
        elif content.strip():
            element.items = [*element.items, Value(Form.STRING, *element.place, content, "content")]
        siblings = stack[-1][1]
        siblings.append(element)
        if len(siblings) > 2 * MAX_ROWS and element.name in ("row", "line"):
            raise PlacedError(siblings[MAX_ROWS].place, TOO_TALL)

    parser.parse(start, end)
    return document[0]


def _gathered(parent: Value, children: list[Value]) -> list[Value]:
    by_tag: dict[str, list[Value]] = {}
    if re.fullmatch("row|line|tr", parent.name):
        # The order of `<brick/><empty/>` matters, and each tag says what its cell is.
        for child in children:
            if not child.text.strip() and not child.items and child.name not in ("cell", "td"):
                child.text = child.key
        by_tag["cells"] = children
    else:
        for child in children:
            by_tag.setdefault(child.key, []).append(child)
    fields = []
    for tag, alike in by_tag.items():
        if len(alike) == 1 and alike is not children and tag.lower() not in _ALWAYS_LISTED:
            fields += alike
        else:
            fields.append(Value(Form.GROUP, *alike[0].place, key=tag, items=alike))
            for child in alike:
                child.key = ""
    return fields

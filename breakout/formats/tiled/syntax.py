"""Tiled's XML and JSON, both parsed into the shape of its JSON, with the place of each part."""

import json
import re
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any

from breakout.formats.limits import MAX_OBJECTS, MAX_VALUES, TOO_MANY_OBJECTS, TOO_MANY_VALUES
from breakout.formats.report import WHOLE_FILE, Place, PlacedError, place_of
from breakout.formats.xml_syntax import XmlParser

Table = dict[Any, Any]
PlaceFinder = Callable[[Table], Place]

_MARK = 0
"""The key under which a table notes its place. No file can spell it."""

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_LISTS = {
    **dict.fromkeys(_LAYER_TYPES, "layers"),
    "object": "objects",
    "tileset": "tilesets",
    "tile": "tiles",
    "chunk": "chunks",
    "property": "properties",
}
_TO_NEXT_BRACE = re.compile(r'(?:[^"{}]++|"(?:[^"\\]++|\\.)*+")*+([{}]|\Z)')


def parse(text: str) -> tuple[Table, PlaceFinder]:
    """Parse a map, a tileset or a template. The root's `type` tells which it is."""
    is_xml = text.lstrip().startswith("<")
    if text.count("<object " if is_xml else '"x"') > MAX_OBJECTS:
        raise PlacedError(WHOLE_FILE, TOO_MANY_OBJECTS)
    return _parse_xml(text) if is_xml else _parse_json(text)


def _parse_json(text: str) -> tuple[Table, PlaceFinder]:
    if text.count("{") + text.count("[") > MAX_VALUES:
        raise PlacedError(WHOLE_FILE, TOO_MANY_VALUES)
    closed = count()

    def mark(table: Table) -> Table:
        table[_MARK] = next(closed)
        return table

    try:
        root = json.loads(text, object_hook=mark)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg}; mend it, or save the map again in Tiled"
        raise PlacedError((error.lineno, error.colno), message) from None
    except (RecursionError, ValueError):
        message = "a value is nested too deeply, or a number is too long; remove it"
        raise PlacedError(WHOLE_FILE, message) from None
    offsets = cache(lambda: _json_offsets(text))
    return (root if isinstance(root, dict) else {}), (
        lambda table: place_of(text, offsets()[table[_MARK]]) if _MARK in table else WHOLE_FILE
    )


def _json_offsets(text: str) -> list[int]:
    """Where each object opens, in the order in which they close."""
    offsets, still_open = [], []
    for found in _TO_NEXT_BRACE.finditer(text):
        if found[1] == "{":
            still_open.append(found.start(1))
        elif found[1]:
            offsets.append(still_open.pop())
    return offsets


def _parse_xml(text: str) -> tuple[Table, PlaceFinder]:
    return _XmlReader(text).root, lambda table: table.get(_MARK, WHOLE_FILE)


class _XmlReader:
    def __init__(self, text: str) -> None:
        self.root: Table = {}
        self.open: list[tuple[str, Table]] = []
        self.parser = XmlParser(text)
        self.parser.parse(self._start, self._end)

    def _start(self, tag: str, attributes: Table) -> None:
        table = attributes
        if not self.open:
            self.root = table
            table["type"] = tag
            table[_MARK] = self.parser.place
        else:
            parent_tag, parent = self.open[-1]
            if tag == "tile" and parent_tag in ("data", "chunk"):
                self._append(parent, "data", attributes.get("gid", "0"))
            elif tag in _LISTS:
                self._add_part(tag, table, parent)
            elif tag in ("properties", "data"):
                table = parent
                table.update(attributes)
            elif tag in ("text", "tileoffset"):
                parent[tag] = attributes
            elif tag == "image":
                parent.update({f"image{key}": value for key, value in attributes.items()})
                parent["image"] = attributes.get("source", "")
        self.open.append((tag, table))

    def _add_part(self, tag: str, table: Table, parent: Table) -> None:
        table[_MARK] = self.parser.place
        if tag in _LAYER_TYPES:
            table["type"] = _LAYER_TYPES[tag]
        self._append(parent, _LISTS[tag], table)

    def _append(self, parent: Table, key: str, item: object) -> None:
        items = parent.setdefault(key, [])
        if not isinstance(items, list):
            raise PlacedError(
                self.parser.place, f"{key} is given twice; save the map again in Tiled"
            )
        items.append(item)

    def _end(self, text: str) -> None:
        tag, table = self.open.pop()
        if tag in ("data", "chunk"):
            table.setdefault("data", text)
        elif tag == "property":
            table.setdefault("value", text)

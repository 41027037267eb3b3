"""Tiled's XML and JSON, both parsed into the shape of its JSON, with the place of each part."""

import json
import re
from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Any
from xml.parsers import expat

from breakout.formats.report import WHOLE_FILE, Place, place_of

Table = dict[Any, Any]
PlaceFinder = Callable[[Table], Place]

MOST_PARTS = 400_000
"""More tables than the largest level needs. Each costs far more memory than its text."""
MOST_OBJECTS = 60_000
"""With more, it would take over a second to find that a map is too large."""

_DEEPEST = 64
_MARK = 0
"""The key under which a table notes its place. No file can spell it."""

_TOO_MANY_PARTS = f"the map has more than {MOST_PARTS:,} parts, the limit; make it smaller"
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


class MapError(Exception):
    """A fault that ends the reading of a map."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(place, message)
        self.place, self.message = place, message


def parse(text: str) -> tuple[Table, PlaceFinder]:
    """Parse a map, a tileset or a template. The root's `type` tells which it is."""
    is_xml = text.lstrip().startswith("<")
    if text.count("<object " if is_xml else '"x"') > MOST_OBJECTS:
        message = f"the map has more than {MOST_OBJECTS:,} objects, the limit; use a tile layer"
        raise MapError(WHOLE_FILE, message)
    return _parse_xml(text) if is_xml else _parse_json(text)


def _parse_json(text: str) -> tuple[Table, PlaceFinder]:
    if text.count("{") + text.count("[") > MOST_PARTS:
        raise MapError(WHOLE_FILE, _TOO_MANY_PARTS)
    closed = count()

    def mark(table: Table) -> Table:
        table[_MARK] = next(closed)
        return table

    try:
        root = json.loads(text, object_hook=mark)
    except json.JSONDecodeError as error:
        message = f"not valid JSON: {error.msg}; mend it, or save the map again in Tiled"
        raise MapError((error.lineno, error.colno), message) from None
    except (RecursionError, ValueError):
        message = "a value is nested too deeply, or a number is too long; remove it"
        raise MapError(WHOLE_FILE, message) from None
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
    if text.count("<") - text.count("</") > MOST_PARTS:
        raise MapError(WHOLE_FILE, _TOO_MANY_PARTS)
    return _XmlReader(text).root, lambda table: table.get(_MARK, WHOLE_FILE)


class _XmlReader:
    def __init__(self, text: str) -> None:
        self.root: Table = {}
        self.open: list[tuple[str, Table, list[str]]] = []
        # Blank lines before the declaration are not XML, but they do no harm.
        body = text.lstrip()
        self.skipped_lines = text.count("\n", 0, len(text) - len(body))
        self.parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = lambda data: self.open[-1][2].append(data)
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse_declaration
        try:
            parser.Parse(body, True)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            message = f"not valid XML: {cause}; mend it, or save the map again in Tiled"
            raise MapError((error.lineno + self.skipped_lines, error.offset + 1), message) from None

    def _place(self) -> Place:
        parser = self.parser
        return parser.CurrentLineNumber + self.skipped_lines, parser.CurrentColumnNumber + 1

    def _refuse_declaration(self, *_: object) -> None:
        # A few lines of these can expand to gigabytes.
        raise MapError(self._place(), "Tiled writes no XML declarations like this one; remove it")

    def _start(self, tag: str, attributes: Table) -> None:
        table = attributes
        if not self.open:
            self.root = table
            table["type"] = tag
            table[_MARK] = self._place()
        else:
            parent_tag, parent, _ = self.open[-1]
            if tag == "tile" and parent_tag in ("data", "chunk"):
                self._append(parent, "data", attributes.get("gid", "0"))
            elif tag in _LISTS:
                self._add_part(tag, table, parent)
            elif tag in ("properties", "data"):
                table = parent
                table.update(attributes)
            elif tag == "image":
                parent.update({f"image{key}": value for key, value in attributes.items()})
                parent["image"] = attributes.get("source", "")
        if len(self.open) > _DEEPEST:
            raise MapError(self._place(), "the map is nested too deeply; use fewer groups")
        self.open.append((tag, table, []))

    def _add_part(self, tag: str, table: Table, parent: Table) -> None:
        table[_MARK] = self._place()
        if tag in _LAYER_TYPES:
            table["type"] = _LAYER_TYPES[tag]
        self._append(parent, _LISTS[tag], table)

    def _append(self, parent: Table, key: str, item: object) -> None:
        items = parent.setdefault(key, [])
        if not isinstance(items, list):
            raise MapError(self._place(), f"{key} is given twice; save the map again in Tiled")
        items.append(item)

    def _end(self, _tag: str) -> None:
        tag, table, text = self.open.pop()
        if tag in ("data", "chunk"):
            table.setdefault("data", "".join(text))
        elif tag == "property":
            table.setdefault("value", "".join(text))

"""Checked access to the parts of a parsed map. Old maps lack many fields, so all are optional."""

from dataclasses import dataclass

from breakout.formats.report import Place, PlacedError
from breakout.formats.tiled.syntax import PlaceFinder, Table
from breakout.formats.wording import quoted

_LARGEST = 2.0**32


@dataclass(slots=True)
class Node:
    table: Table
    find_place: PlaceFinder

    @property
    def place(self) -> Place:
        return self.find_place(self.table)

    def fault(self, message: str) -> PlacedError:
        return PlacedError(self.place, message)

    def _wrong(self, key: str, expected: str) -> PlacedError:
        return self.fault(f"{key} must be {expected}, not {quoted(self.table[key])}; correct it")

    def text(self, key: str) -> str:
        value = self.table.get(key, "")
        if not isinstance(value, str):
            raise self._wrong(key, "text")
        return value

    def number(self, key: str, default: float = 0.0) -> float:
        if key not in self.table:
            return default
        try:
            number = float(self.table[key])
        except (TypeError, ValueError, OverflowError):
            raise self._wrong(key, "a number") from None
        if not -_LARGEST < number < _LARGEST:
            raise self._wrong(key, "a number of a sensible size")
        return number

    def whole(self, key: str) -> int:
        number = self.number(key)
        if not number.is_integer():
            raise self._wrong(key, "a whole number")
        return int(number)

    def children(self, key: str) -> list["Node"]:
        items = self.table.get(key) or []
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise self._wrong(key, "a list of objects")
        return [Node(item, self.find_place) for item in items]

    def count(self, key: str) -> int:
        items = self.table.get(key)
        return len(items) if isinstance(items, list) else 0

    def by_name(self, key: str) -> dict[str, object]:
        """A table of values by name, which is how Tiled's older JSON stores lists."""
        table = self.table.get(key)
        items = table.items() if isinstance(table, dict) else ()
        return {name: value for name, value in items if isinstance(name, str)}

    @property
    def name(self) -> str:
        return self.text("name")

    @property
    def class_name(self) -> str:
        """What Tiled has called both the class and the type."""
        return self.text("class") or self.text("type")

    @property
    def is_visible(self) -> bool:
        return self.table.get("visible") not in (False, "0")

    def properties(self) -> dict[str, object]:
        """The custom properties that are set, by lower-case name."""
        if "properties" not in self.table:
            return {}
        if isinstance(self.table["properties"], dict):
            found = self.by_name("properties")
        else:
            found = {item.name: item.table.get("value") for item in self.children("properties")}
        return {name.lower(): value for name, value in found.items() if value not in ("", None)}

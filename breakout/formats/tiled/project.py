"""Custom properties. Tiled keeps the defaults of classes, and enums, in a project's file."""

from functools import cached_property

from breakout.formats.decoding import read_text
from breakout.formats.files import Files
from breakout.formats.report import WHOLE_FILE, FileReport, PlacedError
from breakout.formats.syntax.tree import Value
from breakout.formats.tiled.fields import NOTHING, Properties, parse, part, parts, text
from breakout.formats.wording import quoted

_FOLDERS_SEARCHED = 4
"""The map's own, and those above it."""


class Project:
    """It is looked for only once something has a class or an enum."""

    def __init__(self, report: FileReport, files: Files) -> None:
        self._report, self._files = report, files

    def properties(self, node: Value, class_name: str = "") -> Properties:
        """Those that are set, by lower-case name, over the defaults of a class."""
        of_class = self._types.get(class_name, NOTHING) if class_name else NOTHING
        members = self._named(parts(of_class, "members"))
        # Every member has a value, so a zero stands for none.
        defaults = {key: value for key, value in members.items() if value not in ("0", "false")}
        listing = part(node, "properties")
        if listing.is_record and not part(listing, "property").items:  # Tiled's older JSON.
            return defaults | {item.key.lower(): item.text for item in listing.items if item.text}
        return defaults | self._named(parts(listing, "property") or listing.items)

    def _named(self, items: list[Value]) -> Properties:
        found = {text(item, "name").lower(): self._value(item) for item in items}
        return {name: value for name, value in found.items() if value not in ("", "null")}

    def _value(self, item: Value) -> str:
        """An enum may be stored as the number of its word, or as a bit for each of its words."""
        value, enum = text(item, "value", "content"), text(item, "propertytype", "propertyType")
        if part(item, "value").items:  # Of a class, whose members are not looked into.
            return "{...}"
        if not (enum and value.isdecimal() and len(value) < 10):
            return value
        about = self._types.get(enum, NOTHING)
        names = [name.text for name in part(about, "values").items]
        if text(about, "storageType") == "string":
            return value
        if text(about, "valuesAsFlags") == "true":
            return " ".join(name for bit, name in enumerate(names) if int(value) >> bit & 1)
        if not names:
            advice = "copy the .tiled-project file along with the map"
            self._report.warn(item.place, f"the enum {quoted(enum)} is only a number; {advice}")
        return names[int(value)] if int(value) < len(names) else value

    @cached_property
    def _types(self) -> dict[str, Value]:
        folder = self._report.path.parent
        for _ in range(_FOLDERS_SEARCHED):
            for name in sorted(self._files.names_in(folder)):
                if name.endswith(".tiled-project") and self._files.is_file(folder / name):
                    try:
                        project = parse(read_text(folder / name, self._files))
                    except PlacedError:
                        message = f"{quoted(name)} is damaged, so its classes are not used"
                        self._report.warn(WHOLE_FILE, f"{message}; save the project again in Tiled")
                        return {}
                    return {text(each, "name"): each for each in parts(project, "propertyTypes")}
            folder /= ".."
        return {}

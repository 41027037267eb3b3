"""The default properties of classes, which Tiled keeps in a project's file, not in its maps."""

from functools import cached_property
from pathlib import Path

from breakout.formats.decoding import UnreadableError, read_text
from breakout.formats.files import Files
from breakout.formats.report import WHOLE_FILE, FileReport, PlacedError
from breakout.formats.tiled.node import Node
from breakout.formats.tiled.syntax import parse
from breakout.formats.wording import quoted

_FOLDERS_SEARCHED = 4
"""The map's own, and those above it."""


class Project:
    """It is looked for only once something has a class."""

    def __init__(self, report: FileReport, files: Files) -> None:
        self._report, self._files = report, files

    def defaults(self, class_name: str) -> dict[str, object]:
        return self._classes.get(class_name, {}) if class_name else {}

    @cached_property
    def _classes(self) -> dict[str, dict[str, object]]:
        path = self._find()
        if path is None:
            return {}
        try:
            table, _ = parse(read_text(path, self._files))
            types = Node(table, lambda _: WHOLE_FILE).children("propertyTypes")
            choices = {each.name: each.table.get("values") for each in types}
            return {each.name: _members(each, choices) for each in types}
        except (UnreadableError, PlacedError):
            message = f"{quoted(path.name)} is damaged, so the defaults of classes are not used"
            self._report.warn(WHOLE_FILE, f"{message}; save the project again in Tiled")
            return {}

    def _find(self) -> Path | None:
        folder = self._report.path.parent
        for _ in range(_FOLDERS_SEARCHED):
            for name in sorted(self._files.names_in(folder)):
                if name.endswith(".tiled-project") and self._files.is_file(folder / name):
                    return folder / name
            folder /= ".."
        return None


def _members(class_type: Node, choices: dict[str, object]) -> dict[str, object]:
    """Every member has a value, so a zero or an empty text stands for none."""
    members = {}
    for member in class_type.children("members"):
        value, names = member.table.get("value"), choices.get(member.text("propertyType"))
        if isinstance(names, list) and type(value) is int and 0 <= value < len(names):
            value = names[value]
        if value:
            members[member.name.lower()] = value
    return members

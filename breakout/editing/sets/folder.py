"""A folder of levels being edited. Each change goes to the disk at once, and can be undone."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from breakout.editing.design import Design, with_details
from breakout.editing.level_file import SaveError, Write, read_if_there
from breakout.editing.sets import file_changes as files
from breakout.editing.sets.contents import Member, is_editable, read_contents
from breakout.editing.sets.file_changes import Change
from breakout.editing.sets.rewriting import rewrite_set
from breakout.editing.spelling import CannotRewriteError
from breakout.editing.text_style import encode_like
from breakout.formats import (
    SET_FILE,
    SetInfo,
    read_set_file,
    set_title,
    set_toml,
    shipped_levels,
    to_toml,
)
from breakout.formats.file_names import free_path
from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.options import OptionValues

CAMPAIGN_TITLE = "The campaign"

_LONGEST_STEM = 40
_RESERVED = re.compile(r"set|con|prn|aux|nul|com\d|lpt\d")
"""The set's own file, and the names that Windows keeps for devices."""
_NOT_IN_A_NAME = re.compile(r'^[.~_]|[<>:"/\\|?*]|[. ]$|\.theme\.toml$', re.IGNORECASE)


class SetFolder:
    """A change that cannot be made raises SaveError, and leaves everything as it was."""

    def __init__(self, path: Path, write: Write, options: OptionValues | None = None) -> None:
        self.path, self._write, self.options = path, write, options or {}
        self._undo: list[Change] = []
        self._redo: list[Change] = []
        self.refresh()

    def refresh(self) -> None:
        self.info, self.members, self.problem = read_contents(self.path, self.options)

    @property
    def title(self) -> str:
        is_shipped = os.path.realpath(self.path) == os.path.realpath(shipped_levels())
        return self.info.title or (CAMPAIGN_TITLE if is_shipped else set_title(self.path))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def describe(self, info: SetInfo) -> None:
        """Take its title, author, description, theme and version."""
        self._do(
            partial(self._write_info, **{k: v for k, v in vars(info).items() if k != "levels"})
        )

    def add(self, index: int, name: str) -> None:
        level = with_details(Design.blank(name), author=self.info.author).to_level()
        self.add_files(index, [(name, to_toml(level).encode())])

    def add_files(
        self, index: int, levels: Sequence[tuple[str, bytes]], *, replacing: bool = False
    ) -> None:
        """Each is a level's name and its TOML. A member that they replace is put away."""
        new: dict[Path, Change] = {}
        for name, data in levels:
            stem = file_stem(name, "level")
            path = free_path(self.path, stem, lambda path: path in new or os.path.lexists(path))
            new[path] = partial(files.create, path, data, self._write)
        old = [partial(files.put_away, self._path_of(self.members[index]))] if replacing else []
        self._insert(index, list(new), *new.values(), *old, replacing=replacing)

    def duplicate(self, index: int) -> None:
        member = self.members[index]
        original = self._path_of(member)
        path = free_path(self.path, original.stem, suffix=original.suffix)
        changes = [partial(files.create, path, read_if_there(original) or b"", self._write)]
        if has_own_name(member):
            name = f"{member.levels[0].name} copy"
            changes.append(partial(files.rename_level, path, name, self._write))
        self._insert(index + 1, [path], *changes)

    def rename(self, index: int, file_name: str, name: str | None = None) -> None:
        """`name` is the level's own, if it `has_own_name`."""
        member = self.members[index]
        changes: list[Change] = []
        path = self._path_of(member)
        if file_name != member.name:
            names = self._names()
            names[index] = checked_file_name(file_name, path.suffix)
            old_path, path = path, self.path / names[index]
            changes += files.renaming(old_path, path, self._listing(names), self._write)
        if name is not None and (changes or name != member.levels[0].name):
            changes.append(partial(files.rename_level, path, name, self._write))
        self._do(*changes)

    def move(self, index: int, to: int) -> None:
        names = self._names()
        if 0 <= to < len(names):
            names.insert(to, names.pop(index))
            self._do(self._listing(names))

    def remove(self, index: int) -> None:
        names, report = self._names(), self.members[index].report
        del names[index]
        self._do(self._listing(names), *([partial(files.put_away, report.path)] if report else []))

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, source: list[Change], way_back: list[Change]) -> None:
        try:
            if source:
                way_back.append(source[-1]())
                source.pop()
        finally:
            self.refresh()

    def _do(self, *changes: Change) -> None:
        if not is_editable(self.path):
            raise SaveError("the set is installed or read-only")
        if changes:
            self._travel([partial(files.together, changes)], self._undo)
            self._redo.clear()

    def _insert(
        self, index: int, paths: list[Path], *changes: Change, replacing: bool = False
    ) -> None:
        added = [path.name for path in paths]
        names = [name for name in self._names() if name not in added]
        names[index : index + replacing] = added
        if len(names) > MAX_LEVELS:
            raise SaveError(TOO_MANY_LEVELS)
        self._do(*changes, self._listing(names))

    def _path_of(self, member: Member) -> Path:
        if member.report is None:
            raise SaveError(f"there is no file {member.name}")
        return member.report.path

    def _names(self) -> list[str]:
        return [member.name for member in self.members]

    def _listing(self, names: Sequence[str]) -> Change:
        return partial(self._write_info, levels=tuple(names))

    def _write_info(self, **changed: Any) -> Change:
        about = read_set_file(self.path)
        path = about.path if about else self.path / SET_FILE
        data = read_if_there(path)
        if about is None and data is not None:
            raise SaveError(f"{SET_FILE} is a level here; give that file another name first")
        text, old = (about.text, about.info) if about else (set_toml(SetInfo()), SetInfo())
        try:
            text = rewrite_set(text, old, replace(old, **changed))
        except CannotRewriteError as error:
            raise SaveError(str(error)) from None
        return files.rewrite(path, data, encode_like(data or b"", text), self._write)


def has_own_name(member: Member) -> bool:
    """Whether the editor can write a name into its file."""
    return bool(member.levels and member.report and member.report.format == "toml")


def file_stem(name: str, otherwise: str) -> str:
    """A name for a file that every system can hold."""
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:_LONGEST_STEM].rstrip("-")
    return f"{stem}-{otherwise}" if _RESERVED.fullmatch(stem) else stem or otherwise


def checked_file_name(text: str, suffix: str) -> str:
    """A file keeps its extension, and takes no name under which its set would pass it over."""
    name = text.strip().removesuffix(suffix) + suffix
    if (
        name == suffix
        or _NOT_IN_A_NAME.search(name)
        or _RESERVED.fullmatch(Path(name).stem.lower())
    ):
        raise SaveError(f"a level's file cannot be called {name}")
    return name

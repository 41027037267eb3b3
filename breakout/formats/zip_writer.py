"""Packing a set into one zip, with all that it needs to load anywhere."""

import io
import os
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

from breakout.formats.file_names import numbered, portable, toml_names
from breakout.formats.files import Files
from breakout.formats.folder_writer import themes_used
from breakout.formats.folders import is_document, is_folder, set_folder
from breakout.formats.limits import MAX_BYTES, TOO_LARGE
from breakout.formats.options import Options
from breakout.formats.reading import read_file
from breakout.formats.report import WHOLE_FILE, FileReport
from breakout.formats.set_file import (
    SET_FILE,
    SetInfo,
    SetReport,
    describe_set,
    named_set,
    set_toml,
)
from breakout.formats.toml_writer import to_toml
from breakout.formats.wording import folded
from breakout.formats.zip_reader import MAX_MEMBERS, MAX_ZIP_BYTES, ZIP_TOO_LARGE, files_at


class TooLargeError(Exception):
    """The zip would be past the limits of its reader."""


def to_zip(path: Path, reports: list[FileReport], own_themes: Path) -> bytes:
    """What was read from `path`, as one set. The same set always gives the same bytes.

    A file goes in as its author wrote it if it will load the same from there. Otherwise its levels
    go in as TOML, and its report gets a warning. Raises TooLargeError and OSError.
    """
    info, members, files_in = describe_set(path), _Members(), cache(files_at)
    order: list[str] = []
    for folder, group in groupby(reports, lambda report: report.path.parent):
        siblings = [report for report in group if report.levels]
        for report in siblings:
            order += _add_levels(members, report, info, files_in(folder))
        levels = [level for report in siblings for level in report.levels]
        for place in (folder, own_themes) if levels else ():
            members.add_each(themes_used(levels, place, files_in(place)))
    folder, files = set_folder(path)
    if is_folder(named_set(path), files):
        paths = (folder / name for name in sorted(files.names_in(folder)))
        documents = (each for each in paths if is_document(each) and files.is_file(each))
        members.add_each({document.name: files.read(document) for document in documents})

    info = replace(info, levels=tuple(order))
    as_written = (
        each.text for each in reports if isinstance(each, SetReport) and each.info == info
    )
    members.contents[SET_FILE] = next(as_written, set_toml(info)).encode()
    return _zipped(members.contents)


def _add_levels(members: "_Members", report: FileReport, info: SetInfo, files: Files) -> list[str]:
    """Returns the names that `set.toml` has to list."""
    sources = _Sources(report.path.parent, files)
    alone = read_file(report.path, Options(), sources)
    if info.themed(alone.levels) == report.levels and members.add_all(sources.noted):
        return [report.path.name]
    why = "it needs an option or a file outside its folder, or cannot keep its name"
    report.warn(WHOLE_FILE, f"packed as TOML, since {why}")
    return [
        members.add_renamed(name, to_toml(info.unthemed(level)).encode())
        for name, level in toml_names(report, prefix=f"{report.path.stem}-")
    ]


class _Sources:
    """A `Files` that notes what a reader takes, by its name from the level's folder."""

    def __init__(self, folder: Path, files: Files) -> None:
        self._folder, self._files = folder, files
        self.noted: dict[str, bytes] = {}

    def read(self, path: Path) -> bytes:
        name = Path(os.path.normpath(path.relative_to(self._folder))).as_posix()
        self.noted[name] = self._files.read(path)
        return self.noted[name]

    def is_file(self, path: Path) -> bool:
        return self._files.is_file(path)

    def names_in(self, folder: Path) -> list[str]:
        return self._files.names_in(folder)


class _Members:
    """The files of a zip, under names that any system can unpack side by side."""

    def __init__(self) -> None:
        self.contents = {SET_FILE: b""}
        self._taken = {SET_FILE}

    def add_all(self, files: Mapping[str, bytes]) -> bool:
        """Or else none. A file that is there already is shared."""
        new = {name: data for name, data in files.items() if self.contents.get(name) != data}
        parts = (part for name in new for part in name.split("/"))
        if any(part != portable(part) for part in parts) or self._taken & set(map(folded, new)):
            return False
        self._put(new)
        return True

    def add_each(self, files: Mapping[str, bytes]) -> None:
        """For files that are found by their names: the first of each name wins."""
        self._put({name: data for name, data in files.items() if folded(name) not in self._taken})

    def add_renamed(self, name: str, data: bytes) -> str:
        stem = Path(portable(name)).stem.replace(".", "-")
        names = (f"{each}.toml" for each in numbered(stem))
        name = next(name for name in names if folded(name) not in self._taken)
        self._put({name: data})
        return name

    def _put(self, files: Mapping[str, bytes]) -> None:
        self.contents |= files
        self._taken.update(map(folded, files))


def _zipped(contents: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, data in contents.items():
            if len(data) > MAX_BYTES:
                raise TooLargeError(f"{name}: {TOO_LARGE}")
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16  # An ordinary file that all may read.
            packed.writestr(member, data, zipfile.ZIP_DEFLATED)
    size = max(buffer.tell(), sum(map(len, contents.values())))
    if size > MAX_ZIP_BYTES or len(contents) > MAX_MEMBERS:
        raise TooLargeError(ZIP_TOO_LARGE)
    return buffer.getvalue()

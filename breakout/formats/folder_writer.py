"""Writing levels as a folder of TOML files that loads back equal, in the same order."""

import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from breakout.formats.file_names import holds_a_set, portable, toml_names
from breakout.formats.files import Files
from breakout.formats.folders import natural_key, theme_files
from breakout.formats.limits import MAX_LEVELS
from breakout.formats.report import FileReport
from breakout.formats.set_file import SET_FILE, SetReport, set_toml
from breakout.formats.zip_reader import files_at, zip_holding
from breakout.game.level import Level

Contents = dict[Path, Level | bytes]
"""What to write, by its path inside the new folder."""


def to_folder(source: Path, reports: list[FileReport]) -> Contents:
    """The folders inside `source` are mirrored, each with its `set.toml` and its themes."""
    about = {report.path.parent: report for report in reports if isinstance(report, SetReport)}
    reports = [report for report in reports if report.levels]
    if not reports:
        return {}
    top = source
    if reports[0].path == source or zip_holding(source) or source.name.lower() == SET_FILE:
        top = Path(os.path.commonpath([report.path.parent for report in reports]))
    contents: Contents = {}
    for folder, group in groupby(reports, lambda report: report.path.parent):
        siblings, packed = list(group), zip_holding(folder)
        files: Contents = {}
        if siblings[0].path == source:
            files |= ((Path(name), level) for name, level in toml_names(siblings[0]))
        else:
            files |= _one_folder(siblings, about.get(folder))
        levels = (level for report in siblings for level in report.levels)
        themes = themes_used(levels, folder, files_at(folder))
        files |= ((Path(name), data) for name, data in themes.items())
        for path, content in files.items():
            parts = (folder.relative_to(top) / path).parts
            contents[Path(*map(portable, parts) if packed else parts)] = content
    return contents


def themes_used(levels: Iterable[Level], folder: Path, files: Files) -> dict[str, bytes]:
    """The files in a folder that hold these levels' themes. Raises OSError."""
    names = {level.theme.strip().lower() for level in levels}
    found = theme_files(folder, files)
    return {path.name: files.read(path) for name, path in found.items() if name in names}


def _one_folder(reports: list[FileReport], about: SetReport | None) -> Contents:
    """Sets get folders of their own, unless they are parts of one set with other files."""
    too_many = sum(len(report.levels) for report in reports) > MAX_LEVELS
    sets_apart = too_many or (about is None and all(map(holds_a_set, reports)))
    contents: Contents = {}
    loose: list[tuple[str, Level]] = []
    for report in reports:
        if sets_apart and holds_a_set(report):
            contents |= (
                (Path(report.path.name, name), level) for name, level in toml_names(report)
            )
        else:
            loose += toml_names(report, prefix=f"{report.path.stem}-")
    if zip_holding(reports[0].path):
        loose = [(portable(name), level) for name, level in loose]
    paths = [Path(name.casefold()) for name, _ in loose]
    clash = len(set(paths)) < len(paths) or (about and Path(SET_FILE) in paths)
    if clash or (about is None and paths != sorted(paths, key=natural_key)):
        loose = [(f"{number:03}-{name}", level) for number, (name, level) in enumerate(loose, 1)]
    if about:
        info = replace(about.info, levels=tuple(name for name, _ in loose))
        contents[Path(SET_FILE)] = set_toml(info).encode()
        loose = [(name, info.unthemed(level)) for name, level in loose]
    return contents | {Path(name): level for name, level in loose}

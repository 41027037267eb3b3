"""Finding the level files that a path stands for. `reading.py` reads each."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from breakout.formats.folders import list_folder
from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.options import Options, OptionValues
from breakout.formats.reading import read_file
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport, LevelError
from breakout.formats.set_file import SET_FILE, read_set_file
from breakout.game.level import Level

PathLike = str | os.PathLike[str]

FOLDER_FORMAT = "folder"

_LEVEL_SUFFIXES = (".toml", ".csv", ".tsv", ".lvl", ".tmx", ".tmj")


def load_levels(
    path: PathLike,
    *,
    legend: str | None = None,
    layer: str | Sequence[str] | None = None,
    columns: int | None = None,
) -> list[Level]:
    """Read a level file, or a folder of them in natural order. Raises LevelError.

    `legend` overrides symbols, as in `"b=plain,n=empty"`. `layer` names one or more layers of a
    Tiled map. `columns` is the width that a picture is reduced to, or a flat list is cut to.
    """
    reports = read_path(path, legend=legend, layer=layer, columns=columns)
    if errors := [error for report in reports for error in report.errors]:
        raise LevelError(errors)
    return [level for report in reports for level in report.levels]


def read_path(path: PathLike, **values: Unpack[OptionValues]) -> list[FileReport]:
    """Read what `load_levels` reads, into one report a file. Some report has a level or an error.

    Bad files raise nothing; a bad option raises ValueError.
    """
    return list(iter_reports(path, **values))


def iter_reports(
    path: PathLike, *, deep: bool = False, **values: Unpack[OptionValues]
) -> Iterator[FileReport]:
    """`read_path`, a file at a time.

    The folders inside a folder are other sets. They are read if `deep` is set, or if it has no
    levels of its own.
    """
    start, options = Path(path), Options(**values)
    if start.name.lower() == SET_FILE and os.path.lexists(start) and read_set_file(start.parent):
        start = start.parent
    if not os.path.isdir(start):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        report = read_file(start, options)
        options.warn_of_unused(report)
        yield report
        return
    found = False
    for report in _read_folder(start, options, deep, set()):
        found = found or bool(report.levels or report.errors)
        yield report
    if not found:
        yield _folder_error(start, "the folder holds no level files; add one, or check the path")
        return
    report = FileReport(start, FOLDER_FORMAT)
    options.warn_of_unused(report)
    if report.warnings:
        yield report


def _read_folder(
    folder: Path, options: Options, deep: bool, seen: set[Path]
) -> Iterator[FileReport]:
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        files, folders = list_folder(folder)
    except OSError as error:
        yield _folder_error(folder, f"the folder cannot be read: {error.strerror}")
        return
    if len(files) > MAX_LEVELS:
        yield _folder_error(folder, TOO_MANY_LEVELS)
        return
    is_set = False
    for report in _read_files(folder, files, options):
        is_set = is_set or bool(report.levels or report.errors)
        yield report
    for inner in folders:
        if deep or not is_set:
            yield from _read_folder(inner, options, deep, seen)
        elif _holds_files(inner):
            report = FileReport(inner, FOLDER_FORMAT)
            report.warn(WHOLE_FILE, "passed over: a folder is a set of its own; open it by itself")
            yield report


def _read_files(folder: Path, paths: list[Path], options: Options) -> Iterator[FileReport]:
    """A folder's `set.toml`, the files that it lists, and then the rest."""
    about = read_set_file(folder)
    if about:
        yield about
        paths = [path for path in dict.fromkeys((*about.listed, *paths)) if path != about.path]
    listed = set(about.listed if about else ())
    for path in paths:
        report = read_file(path, options)
        is_meant = path in listed or path.suffix.lower() in _LEVEL_SUFFIXES
        if report.format == UNKNOWN_FORMAT and not is_meant:
            _pass_over(report)
        if about and about.info.levels and report.levels and path not in listed:
            message = f"{SET_FILE} does not list this file, so it plays last; add it to levels"
            report.warn(WHOLE_FILE, message)
        if about and about.info.theme:
            theme = about.info.theme
            report.levels = [replace(level, theme=level.theme or theme) for level in report.levels]
        yield report


def _holds_files(folder: Path) -> bool:
    try:
        return any(list_folder(folder))
    except OSError:
        return True


def _pass_over(report: FileReport) -> None:
    """A file that resembles no level must not spoil the set that it lies in."""
    report.warn(WHOLE_FILE, f"passed over: {report.errors[0].message}")
    report.errors.clear()


def _folder_error(folder: Path, message: str) -> FileReport:
    report = FileReport(folder, FOLDER_FORMAT)
    report.error(WHOLE_FILE, message)
    return report

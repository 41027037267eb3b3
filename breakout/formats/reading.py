"""Reading files and folders, whichever formats they hold."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from breakout.formats.decoding import NotTextError, UnreadableError, read_text
from breakout.formats.folders import list_folder
from breakout.formats.grid.reader import read_grid
from breakout.formats.lbreakout import is_lbreakout, read_lbreakout
from breakout.formats.legend import Legend, parse_overrides
from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.report import (
    UNKNOWN_FORMAT,
    WHOLE_FILE,
    FileReport,
    LevelError,
    StopReadingError,
)
from breakout.formats.toml_reader import read_toml
from breakout.formats.toml_syntax import is_toml
from breakout.formats.wording import storable
from breakout.game.level import Level

PathLike = str | os.PathLike[str]

FOLDER_FORMAT = "folder"

_XML_OR_JSON = re.compile(
    r"""\s*+(?:<\?xml|<!DOCTYPE|<!--\s+[A-Za-z]|<(?:map|tileset)\b|\{\s*+["}]|\[\s*+[\[{"])"""
)
_TILED_SUFFIXES = (".tmx", ".tmj", ".json")
_LEVEL_SUFFIXES = (".toml", ".csv", ".tsv", ".lvl", ".tmx", ".tmj")


def load_levels(
    path: PathLike, *, legend: str | None = None, layer: str | None = None
) -> list[Level]:
    """Read a level file, or a folder of them in natural order. Raises LevelError.

    `legend` overrides symbols, as in `"b=plain,n=empty"`. `layer` names a Tiled map's layer.
    """
    reports = read_path(path, legend=legend, layer=layer)
    if errors := [error for report in reports for error in report.errors]:
        raise LevelError(errors)
    return [level for report in reports for level in report.levels]


def read_path(
    path: PathLike, *, legend: str | None = None, layer: str | None = None
) -> list[FileReport]:
    """Read what `load_levels` reads, into one report a file. Some report has a level or an error.

    Bad files raise nothing; a bad `legend` raises ValueError.
    """
    return list(iter_reports(path, legend=legend, layer=layer))


def iter_reports(
    path: PathLike, *, legend: str | None = None, layer: str | None = None, deep: bool = False
) -> Iterator[FileReport]:
    """`read_path`, a file at a time.

    The folders inside a folder are other sets. They are read if `deep` is set, or if it has no
    levels of its own.
    """
    start, overrides = Path(path), parse_overrides(legend or "")
    if not os.path.isdir(start):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        yield _read_file(start, overrides, layer)
        return
    found = False
    for report in _read_folder(start, overrides, layer, deep, set()):
        found = found or bool(report.levels or report.errors)
        yield report
    if not found:
        yield _folder_error(start, "the folder holds no level files; add one, or check the path")


def _read_folder(
    folder: Path, overrides: Legend, layer: str | None, deep: bool, seen: set[Path]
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
    for path in files:
        report = _read_file(path, overrides, layer)
        if report.format == UNKNOWN_FORMAT and path.suffix.lower() not in _LEVEL_SUFFIXES:
            _pass_over(report)
        is_set = is_set or bool(report.levels or report.errors)
        yield report
    for inner in folders:
        if deep or not is_set:
            yield from _read_folder(inner, overrides, layer, deep, seen)
        elif _holds_files(inner):
            report = FileReport(inner, FOLDER_FORMAT)
            report.warn(WHOLE_FILE, "passed over: a folder is a set of its own; open it by itself")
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


def _read_file(path: Path, overrides: Legend, layer: str | None) -> FileReport:
    report = FileReport(path)
    try:
        report.text = read_text(path)
    except UnreadableError as error:
        if not isinstance(error, NotTextError):
            report.format = "unreadable"
        report.error(WHOLE_FILE, str(error))
        return report
    with suppress(StopReadingError):
        _read_content(report, overrides, layer)
    report.finish()
    return report


def _read_content(report: FileReport, overrides: Legend, layer: str | None) -> None:
    """The content decides the format. The extension settles only what the content leaves open."""
    text, suffix = report.text, report.path.suffix.lower()
    name = storable(report.path.stem)
    if is_lbreakout(text):
        read_lbreakout(report, overrides)
    elif _XML_OR_JSON.match(text) or (suffix in _TILED_SUFFIXES and text.startswith(("<m", "{"))):
        # Imported here, as its parsers would slow every start of the game.
        from breakout.formats.tiled.reader import read_tiled

        read_tiled(report, name, overrides, layer)
    elif is_toml(text, suffix == ".toml"):
        read_toml(report, name, overrides)
    else:
        read_grid(report, name, overrides)

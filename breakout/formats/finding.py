"""Finding the level files that a path stands for. `reading.py` reads each."""

import os
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Unpack

from breakout.formats.decoding import UnreadableError
from breakout.formats.files import ON_DISK, Files
from breakout.formats.folders import LEVEL_SUFFIXES, is_folder, list_folder
from breakout.formats.limits import (
    MAX_LEVELS,
    MAX_SET_CELLS,
    MAX_SET_PIXELS,
    TOO_MANY_CELLS,
    TOO_MANY_LEVELS,
    TOO_MANY_SET_PIXELS,
)
from breakout.formats.locations import secret_levels, shipped_levels
from breakout.formats.options import Options, OptionValues
from breakout.formats.reading import read_file
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport, LevelError, Problem
from breakout.formats.set_file import SET_FILE, SetInfo, SetReport, named_set, read_set_file
from breakout.formats.wording import quoted
from breakout.formats.zip_names import UNKNOWN_CODE_PAGE
from breakout.formats.zip_reader import ZIP_FORMAT, ZipFiles, files_at
from breakout.game.level import Level

PathLike = str | os.PathLike[str]

FOLDER_FORMAT = "folder"


def load_levels(
    path: PathLike,
    *,
    legend: str | None = None,
    lines: str | None = None,
    fields: str | None = None,
    every: int | None = None,
    layer: str | Sequence[str] | None = None,
    columns: int | None = None,
    keep_shape: bool = False,
) -> list[Level]:
    """Read a level file, or a folder or zip of them, in order. Raises LevelError.

    The options take what the commands' do, as in `legend="b=plain,n=empty"` or `lines="4-9"`.
    """
    options = OptionValues(legend=legend, lines=lines, fields=fields, every=every, layer=layer)
    reports = read_path(path, **(options | {"columns": columns, "keep_shape": keep_shape}))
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

    The folders and zips inside a folder are other sets. They are read if `deep` is set, or if it
    has no levels of its own.
    """
    start, walk = Path(path), _Walk(Options(**values), deep)
    try:
        files = files_at(start)
    except UnreadableError as error:
        yield _error(start, ZIP_FORMAT, str(error))
        return
    start = named_set(start, files)
    report = FileReport(start, FOLDER_FORMAT if files is ON_DISK else ZIP_FORMAT)
    if is_folder(start, files):
        found = yield from _noting_if_any_counts(walk.folder(start, files))
        if not found:
            advice = "add one, or check the path"
            report.error(WHOLE_FILE, f"the {report.format} holds no level files; {advice}")
    else:
        report = walk.file(start, files)
    for message in walk.idle_options() if not report.errors else ():
        report.warn(WHOLE_FILE, message)
    if report.levels or report.errors or report.warnings:
        yield report


def over_the_limit(path: Path, reports: list[FileReport]) -> list[FileReport]:
    """An error if files that are each within the limit hold too much for one game."""
    if sum(report.cells for report in reports) > MAX_SET_CELLS:
        return [_error(path, FOLDER_FORMAT, TOO_MANY_CELLS)]
    if sum(len(report.levels) for report in reports) <= MAX_LEVELS:
        return []
    message = f"its files hold more than {MAX_LEVELS:,} levels, the limit; take one of them"
    return [_error(path, FOLDER_FORMAT, message)]


@dataclass
class _Walk:
    """Goes through a folder or a zip, and the sets inside it."""

    options: Options
    deep: bool
    seen: set[str] = field(default_factory=set)
    cells: Counter[Path] = field(default_factory=Counter)
    pixels: Counter[Path] = field(default_factory=Counter)
    """For each folder on disk, and for each zip as a whole."""
    used: set[str] = field(default_factory=set)
    symbols: set[str] = field(default_factory=set)
    has_failed: bool = False

    def file(self, path: Path, files: Files) -> FileReport:
        report = read_file(path, self.options, files)
        self.used |= report.used
        self.symbols |= report.symbols.keys()
        self.has_failed |= bool(report.errors) and report.format != UNKNOWN_FORMAT
        return report

    def idle_options(self) -> Iterable[str]:
        """Any of them may have been meant for the part of a file that was never reached."""
        return () if self.has_failed else self.options.idle(self.used, self.symbols)

    def folder(self, folder: Path, files: Files) -> Iterator[FileReport]:
        real = os.path.realpath(folder) if files is ON_DISK else str(folder)
        if real in self.seen:
            return
        self.seen.add(real)
        try:
            paths, folders = list_folder(folder, files)
        except OSError as error:
            yield _error(folder, FOLDER_FORMAT, f"the folder cannot be read: {error.strerror}")
            return
        about = read_set_file(folder, files)
        if about:
            # By name, since on Windows two paths in a zip may be equal and yet be two files.
            names = dict.fromkeys(path.name for path in (*about.listed, *paths))
            paths = [folder / name for name in names if name != about.path.name]
        if len(paths) > MAX_LEVELS:
            yield _error(folder, FOLDER_FORMAT, TOO_MANY_LEVELS)
            return
        if isinstance(files, ZipFiles) and files.path == folder:
            yield from _doubts_about_names(files)
        if about:
            yield about
        is_set = yield from _noting_if_any_counts(self._files(paths, files, about))
        for inner in folders:
            if self.deep or not is_set:
                packed = not is_folder(inner, files)
                yield from self._zip(inner) if packed else self.folder(inner, files)
            elif _holds_files(inner, files) and Path(os.path.realpath(inner)) != secret_levels():
                kind = FOLDER_FORMAT if is_folder(inner, files) else ZIP_FORMAT
                message = f"passed over: a {kind} is a set of its own; open it by itself"
                yield _warning(inner, kind, message)

    def _files(
        self, paths: list[Path], files: Files, about: SetReport | None
    ) -> Iterator[FileReport]:
        info, listed = (about.info, set(about.listed)) if about else (SetInfo(), set())
        for path in paths:
            whole = files.path if isinstance(files, ZipFiles) else path.parent
            if self._excess(whole):
                return
            report = self.file(path, files)
            self.cells[whole] += report.cells
            self.pixels[whole] += report.pixels
            if excess := self._excess(whole):
                yield _error(path, report.format, f"nothing is read from here on: {excess}")
                return
            is_meant = path in listed or path.suffix.lower() in LEVEL_SUFFIXES
            if report.format == UNKNOWN_FORMAT and not is_meant:
                _pass_over(report)
            if info.levels and report.levels and path not in listed:
                message = f"{SET_FILE} does not list this file, so it plays last; add it to levels"
                report.warn(WHOLE_FILE, message)
            report.levels = info.themed(report.levels)
            yield report

    def _excess(self, whole: Path) -> str | None:
        if self.cells[whole] > MAX_SET_CELLS:
            return TOO_MANY_CELLS
        return TOO_MANY_SET_PIXELS if self.pixels[whole] > MAX_SET_PIXELS else None

    def _zip(self, path: Path) -> Iterator[FileReport]:
        """One that merely lies in a folder may be anything, so it is no error if it is bad."""
        try:
            files = ZipFiles(path)
        except UnreadableError as error:
            yield _warning(path, ZIP_FORMAT, f"passed over: {error}")
        else:
            yield from self.folder(path, files)


def _doubts_about_names(files: ZipFiles) -> Iterator[FileReport]:
    if files.repeated:
        message = f"several files are named {quoted(files.repeated[0])}; only the last is read"
        yield _warning(files.path, ZIP_FORMAT, message)
    if files.names_in_doubt:
        yield _warning(files.path, ZIP_FORMAT, f"names may show wrongly: {UNKNOWN_CODE_PAGE}")


def _noting_if_any_counts(reports: Iterable[FileReport]) -> Generator[FileReport, None, bool]:
    """Pass them on. A level or an error makes a folder a set."""
    counts = False
    for report in reports:
        counts |= bool(report.levels or report.errors)
        yield report
    return counts


def _holds_files(folder: Path, files: Files) -> bool:
    try:
        return any(list_folder(folder, files))
    except OSError:
        return True


def _pass_over(report: FileReport) -> None:
    """A file that resembles no level must not spoil the set that it lies in."""
    _, line, column, message = report.errors[0]
    report.warn((line, column), f"passed over: {message}")
    report.errors.clear()


def _error(path: Path, kind: str, message: str) -> FileReport:
    return FileReport(path, kind, errors=[Problem(path, *WHOLE_FILE, message)])


def _warning(path: Path, kind: str, message: str) -> FileReport:
    return FileReport(path, kind, warnings=[Problem(path, *WHOLE_FILE, message)])


def campaign() -> list[Level]:
    """The shipped levels in order, whatever the working folder."""
    return load_levels(shipped_levels())

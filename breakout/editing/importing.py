"""A file of another program's, with what its author has said so far about how to read it."""

import os
from pathlib import Path
from typing import cast

from breakout.editing.level_file import SaveError, Write
from breakout.editing.sets.folder import SetFolder, file_stem
from breakout.formats import PADDLE_SYMBOL, FileReport, SetInfo, read_path, to_toml
from breakout.formats.advice import can_be_named
from breakout.formats.file_names import free_path
from breakout.formats.files import ON_DISK
from breakout.formats.folder_writer import themes_used
from breakout.formats.legend import Entry, written_meanings
from breakout.formats.options import OPTIONS, OptionValues, as_pairs, flags
from breakout.formats.set_file import SetReport
from breakout.game.level import Level
from breakout.system import command_line


def is_in_doubt(report: FileReport) -> bool:
    """Whether there is something to show its author. In the game's own kinds of file, a warning
    that offers no other reading is about the level, and not about how it was read.
    """
    if isinstance(report, SetReport):
        return False
    is_ours = report.format in ("toml", "lbreakout")
    has_problems = report.errors or report.readings or (report.warnings and not is_ours)
    return bool(has_problems and (report.text.strip() or report.format == "picture"))


class Import:
    def __init__(self, path: Path, options: OptionValues) -> None:
        self.path = path
        self.start_with(options)

    def start_with(self, options: OptionValues) -> None:
        self.options = options
        [self.report] = read_path(self.path, **options)
        # What other lines held is not there to be explained any more.
        given = self._meanings()
        if self.report.levels and not given.keys() <= self.report.symbols.keys():
            self._set_meanings({each: given[each] for each in given if each in self.report.symbols})

    @property
    def preview(self) -> list[Level]:
        """The levels, or else those of the first reading that is offered."""
        offered = (each.levels for offers in self.report.readings.values() for each in offers)
        return self.report.levels or next(offered, [])

    @property
    def symbols(self) -> dict[str, Entry | None]:
        """Those that a legend can name."""
        return {
            symbol: entry
            for symbol, entry in self.report.symbols.items()
            if can_be_named(symbol)
            and (entry or symbol.upper() != PADDLE_SYMBOL or not self.report.levels)
        }

    @property
    def command(self) -> str:
        return command_line(["breakout", "play", str(self.path), *flags(self.options)])

    def change(self, change: OptionValues) -> None:
        self.start_with(self.options | change)

    def type_in(self, name: str, text: str) -> None:
        """Set an option. Raises ValueError. Commas part the names of layers."""
        value: object = OPTIONS[name].from_text(text) if text.strip() else None
        value = [layer.strip() for layer in text.split(",")] if name == "layer" else value
        self.change(cast(OptionValues, {name: value}))

    def explain(self, symbol: str, meaning: str) -> None:
        self._set_meanings(self._meanings() | {symbol: meaning})

    def has_line(self, number: int) -> bool:
        return any(first <= number <= last for first, last in self._ranges())

    def pick_line(self, number: int) -> None:
        """One line starts a range and the next ends it. A line inside a range removes that."""
        ranges = self._ranges()
        kept = [(first, last) for first, last in ranges if not first <= number <= last]
        if kept == ranges:
            begun = kept.pop()[0] if kept and kept[-1][0] == kept[-1][1] else number
            first, last = sorted((begun, number))
            kept = [*(each for each in kept if each[1] < first or each[0] > last), (first, last)]
        self.change({"lines": ",".join(f"{first}-{last}" for first, last in kept)})

    def files(self) -> list[tuple[str, bytes]]:
        """Each level's name and its TOML. A file that is TOML already keeps its comments."""
        report = self.report
        is_as_written = report.format == "toml" and not report.options.legend
        texts = [report.text] if is_as_written else map(to_toml, report.levels)
        names = [self.path.stem] if is_as_written else (level.name for level in report.levels)
        return [(name, text.encode()) for name, text in zip(names, texts, strict=True)]

    def save_in(self, folder: Path, write: Write, *, as_set: bool) -> Path:
        """As a new file or a new set, whose path it returns. Raises SaveError."""
        stem = file_stem(self.path.stem, "level")
        path = free_path(folder, stem, suffix="" if as_set else ".toml")
        if as_set:
            new_set = SetFolder(path, write)
            new_set.describe(SetInfo(self.report.name_of_level()))
            self.add_to(new_set, write)
        else:
            self._write_with_themes(folder, {path.name: self.files()[0][1]}, write)
        return path

    def add_to(self, folder: SetFolder, write: Write) -> int:
        """At its end, or in the file's own place. Returns the index. Raises SaveError."""
        paths = [member.report and member.report.path.resolve() for member in folder.members]
        is_member = self.path.resolve() in paths
        index = paths.index(self.path.resolve()) if is_member else len(paths)
        self._write_with_themes(folder.path, {}, write)
        folder.add_files(index, self.files(), replacing=is_member)
        return index

    def _write_with_themes(self, folder: Path, files: dict[str, bytes], write: Write) -> None:
        """A file that is there already stays."""
        try:
            themes = themes_used(self.report.levels, self.path.parent, ON_DISK)
            for name, data in (themes | files).items():
                if not os.path.lexists(folder / name):
                    write(folder / name, data)
        except OSError as error:
            raise SaveError(error.strerror or str(error)) from None

    def _meanings(self) -> dict[str, str]:
        return written_meanings(self.options.get("legend") or "")

    def _set_meanings(self, meanings: dict[str, str]) -> None:
        self.change({"legend": as_pairs(meanings)})

    def _ranges(self) -> list[tuple[int, int]]:
        end = len(self.report.text.splitlines())
        return [(part.start + 1, part.stop or end) for part in self.report.options.lines]

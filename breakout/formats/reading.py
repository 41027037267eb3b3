"""Reading one file, whichever format it holds."""

import re
from contextlib import suppress
from pathlib import Path

from breakout.formats.decoding import NotTextError, UnreadableError, read_text
from breakout.formats.files import ON_DISK, Files
from breakout.formats.grid.reader import read_grid
from breakout.formats.lbreakout import is_lbreakout, read_lbreakout
from breakout.formats.options import Options
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport, StopReadingError
from breakout.formats.toml_reader import read_toml
from breakout.formats.toml_syntax import is_toml
from breakout.formats.wording import storable

_XML_OR_JSON = re.compile(
    r"""\s*+(?:<\?xml|<!DOCTYPE|<!--\s+[A-Za-z]|<(?:map|tileset)\b|\{\s*+["}]|\[\s*+[\[{"])"""
)
_TILED_SUFFIXES = (".tmx", ".tmj", ".json")


def read_file(path: Path, options: Options, files: Files = ON_DISK) -> FileReport:
    """A bad file raises nothing. One that resembles no level keeps the format `unknown`."""
    report = FileReport(path)
    try:
        report.text = read_text(path, files)
    except UnreadableError as error:
        if not isinstance(error, NotTextError):
            report.format = "unreadable"
        report.error(WHOLE_FILE, str(error))
    else:
        with suppress(StopReadingError):
            _read_content(report, options, files)
    report.finish()
    if report.errors and report.format != UNKNOWN_FORMAT:
        options.note_failure()
    return report


def _read_content(report: FileReport, options: Options, files: Files) -> None:
    """The content decides the format. The extension settles only what the content leaves open."""
    text, suffix = report.text, report.path.suffix.lower()
    name = storable(report.path.stem)
    if is_lbreakout(text):
        read_lbreakout(report, options)
    elif _XML_OR_JSON.match(text) or (suffix in _TILED_SUFFIXES and text.startswith(("<m", "{"))):
        # Imported here, as its parsers would slow every start of the game.
        from breakout.formats.tiled.reader import read_tiled

        read_tiled(report, name, options, files)
    elif is_toml(text, suffix == ".toml"):
        read_toml(report, name, options)
    else:
        read_grid(report, name, options)

"""Reading one file, whichever format it holds.

The larger readers are imported only when needed, as they would slow every start of the game.
"""

import re
from pathlib import Path

from breakout.formats.decoding import NotTextError, UnreadableError, decode, read_bytes
from breakout.formats.files import ON_DISK, Files
from breakout.formats.lbreakout import is_lbreakout, read_lbreakout
from breakout.formats.limits import MAX_BYTES
from breakout.formats.options import Options
from breakout.formats.report import UNKNOWN_FORMAT, WHOLE_FILE, FileReport
from breakout.formats.signatures import SOURCE_SUFFIXES, is_picture
from breakout.formats.sniffing import is_tiled, nested_syntax
from breakout.formats.toml_reader import read_toml
from breakout.formats.toml_syntax import is_toml
from breakout.formats.wording import storable

_FENCED = "this starts with a Markdown fence; remove the two lines that start with ```"


def read_file(path: Path, options: Options, files: Files = ON_DISK) -> FileReport:
    """A bad file raises nothing. One that resembles no level keeps the format `unknown`."""
    report = FileReport(path)
    with report.reading():
        try:
            _read_content(report, options, files)
        except UnreadableError as error:
            if not isinstance(error, NotTextError):
                report.format = "unreadable"
            report.error(WHOLE_FILE, str(error))
    if report.errors and report.format != UNKNOWN_FORMAT:
        options.note_failure()
    return report


def _read_content(report: FileReport, options: Options, files: Files) -> None:
    """The content decides the format. The extension settles only what the content leaves open."""
    name, suffix = storable(report.path.stem), report.path.suffix.lower()
    data = read_bytes(report.path, files)
    if is_picture(data) and len(data) <= MAX_BYTES:
        from breakout.formats.picture import read_picture

        read_picture(report, data, name, options)
        return
    report.text = text = decode(data, report.warn)
    del data
    syntax = nested_syntax(text, suffix, options.legend)
    if is_lbreakout(text) and (not syntax or suffix not in SOURCE_SUFFIXES):
        read_lbreakout(report, options)
    elif is_tiled(text, syntax, suffix):
        from breakout.formats.tiled.reader import read_tiled

        read_tiled(report, name, options, files)
    elif not syntax and is_toml(text, suffix == ".toml"):
        read_toml(report, name, options)
    else:
        _read_other_text(report, syntax, name, options)


def _read_other_text(report: FileReport, syntax: str | None, name: str, options: Options) -> None:
    from breakout.formats.grid.reader import read_grid
    from breakout.formats.nested.reader import is_brick_table, read_nested

    text, suffix = report.text, report.path.suffix.lower()
    if syntax:
        read_nested(report, syntax, name, options)
    elif text.startswith("```") and "`" not in options.legend:
        report.stop(WHOLE_FILE, _FENCED)
    elif suffix in (".yaml", ".yml") and re.search(r"^\w+:", text, re.MULTILINE):
        report.stop(WHOLE_FILE, "this seems to be YAML; save it as JSON, or keep only its rows")
    elif is_brick_table(report, options):
        read_nested(report, "text", name, options)
    else:
        read_grid(report, name, options)

"""Reading one file, whichever format it holds.

The larger readers are imported only when needed, as they would slow every start of the game.
"""

import re
from functools import cache, partial
from pathlib import Path

from breakout.formats.decoding import NotTextError, UnreadableError, decode, read_bytes
from breakout.formats.files import ON_DISK, Files
from breakout.formats.lbreakout import is_lbreakout, read_lbreakout
from breakout.formats.limits import MAX_BYTES
from breakout.formats.offers import offer_readings
from breakout.formats.options import Options
from breakout.formats.report import WHOLE_FILE, FileReport
from breakout.formats.sniffing import PICTURE, SOURCE_SUFFIXES, is_tiled, nested_syntax
from breakout.formats.toml_reader import read_toml
from breakout.formats.toml_syntax import is_toml


def read_file(path: Path, options: Options, files: Files = ON_DISK) -> FileReport:
    """A bad file raises nothing. One that resembles no level keeps the format `unknown`."""
    content = cache(partial(read_bytes, path, files))  # A pipe can be read only once.

    def read(options: Options) -> FileReport:
        report = FileReport(path, options=options)
        with report.reading():
            try:
                _read_content(report, content(), files)
            except UnreadableError as error:
                if not isinstance(error, NotTextError):
                    report.format = "unreadable"
                raise
        return report

    report = read(options)
    offer_readings(report, read)
    return report


def _read_content(report: FileReport, data: bytes, files: Files) -> None:
    """The content decides the format. The extension settles only what the content leaves open."""
    if PICTURE.match(data) and len(data) <= MAX_BYTES:
        from breakout.formats.picture import read_picture

        read_picture(report, data)
        return
    text = report.text = decode(data, report.warn)
    suffix = report.path.suffix.lower()
    syntax = nested_syntax(text, suffix, report.options.legend)
    if report.options.lines and suffix not in (".toml", ".tmx", ".tmj"):
        _read_other_text(report, syntax)
    elif is_lbreakout(text) and (not syntax or suffix not in SOURCE_SUFFIXES):
        read_lbreakout(report)
    elif is_tiled(text, syntax, suffix):
        from breakout.formats.tiled.reader import read_tiled

        read_tiled(report, files)
    elif not syntax and is_toml(text, suffix == ".toml") and _may_be_ours(text, suffix):
        read_toml(report, report.name_of_level())
    else:
        _read_other_text(report, syntax)


def _may_be_ours(text: str, suffix: str) -> bool:
    """Other games' files have lines such as `NAME=Fort` too."""
    return suffix == ".toml" or "'''" in text or "layout" in text.lower()


def _read_other_text(report: FileReport, syntax: str | None) -> None:
    from breakout.formats.grid.reader import read_grids
    from breakout.formats.nested.reader import is_brick_table, read_nested
    from breakout.formats.sections import sections_of

    sections, legend = sections_of(report), report.options.legend
    text, suffix = sections[0].text, report.path.suffix.lower()
    if report.options.lines:
        # The lines may stand inside a string of a program, or be data in some other text.
        has_markup = re.search(r"""[\[{("']|<\w\w""", text)
        syntax = nested_syntax(text, "", legend) or (syntax if has_markup else None)
    if syntax:
        read_nested(report, syntax, sections)
    elif text.startswith("```") and "`" not in legend:
        inside = f"2-{max(len(text.rstrip().splitlines()) - 1, 2)}"
        report.stop(WHOLE_FILE, "this is in a Markdown fence; remove that", {"lines": inside})
    elif suffix in (".yaml", ".yml") and re.search(r"""^\w+:|^ *- ["']""", text, re.MULTILINE):
        advice = "save it as JSON, or keep only its rows, with no dash or quotes round them"
        report.stop(WHOLE_FILE, f"this seems to be YAML; {advice}")
    elif is_brick_table(report, sections[0]):
        read_nested(report, "text", sections)
    else:
        read_grids(report, sections)

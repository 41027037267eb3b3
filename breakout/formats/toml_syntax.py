"""Recognising TOML and parsing it, with a place and some advice for each syntax error."""

import re
import tomllib
from typing import Any

from breakout.formats.limits import TOO_DEEP
from breakout.formats.report import WHOLE_FILE, FileReport, place_of
from breakout.formats.toml_size import refuse_slow_input

_SYNTAX_ERROR = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_KNOWN_KEY = re.compile(r"""^[ \t]*+["']?(?:layout|name|author|format)["']?[ \t]*+=""", re.M | re.I)
_ANY_KEY = re.compile(r"""["'\[] *\w\w|\w = |^# .*[a-z]{3}|[a-z]{3} *[=:]""", re.M)
_SNIFFED = 2**16


def is_toml(text: str, named_so: bool) -> bool:
    """Whether a text is meant as TOML. In a `.toml` file, the least sign of it will do."""
    if named_so and (not text.strip() or _ANY_KEY.search(text, 0, _SNIFFED) or "'''" in text):
        return True
    return _KNOWN_KEY.search(text, 0, _SNIFFED) is not None


def load_document(report: FileReport) -> dict[str, Any]:
    refuse_slow_input(report)
    try:
        return tomllib.loads(report.text)
    except tomllib.TOMLDecodeError as error:
        found = _SYNTAX_ERROR.fullmatch(str(error))
        cause, line, column = found.groups() if found else (str(error), None, None)
        end = place_of(report.text, len(report.text.rstrip()))
        place = (int(line), int(column)) if line and column else end
        written = report.text.split("\n", place[0])[place[0] - 1]
        report.stop(place, f"not valid TOML: {cause[:200]}; {_advice(cause, written, report.text)}")
    except (RecursionError, ValueError):
        report.stop(WHOLE_FILE, TOO_DEEP)


def _advice(cause: str, line: str, text: str) -> str:
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "give each key only once"
    if re.search("[\\u2018\\u2019\\u201c\\u201d]", line):
        return "use straight quotes, not curly ones"
    if "\N{NO-BREAK SPACE}" in line:
        return "replace the no-break space on this line with a plain one"
    if line.startswith("```"):
        return "remove the Markdown fence"
    if text.count("'''") % 2:
        return "open and close a grid with '''"
    return 'write key = "value", with quotes round text and round any symbol such as "#"'

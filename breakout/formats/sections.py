"""The parts of a text file that each hold a level."""

import re
from itertools import islice
from typing import NamedTuple

from breakout.formats.limits import MAX_BYTES, MAX_LEVELS, TOO_LARGE, TOO_MANY_LEVELS
from breakout.formats.report import WHOLE_FILE, FileReport, place_of
from breakout.formats.wording import counted

_HEADING = re.compile(
    r"^[-=#/*;\[ ]{0,20}((?:level|stage|round) ?\d{1,4}\b.{0,80})\n(?:[ ,;]*+\n)*+", re.I | re.M
)


class Section(NamedTuple):
    text: str
    top: int = 1
    """The number of its first line."""
    name: str = ""


def sections_of(report: FileReport) -> list[Section]:
    """The ranges of `--lines`, or else the whole file."""
    if not report.options.lines:
        return [Section(report.text)]
    report.used.add("lines")
    lines, sections, size = report.text.removesuffix("\n").split("\n"), [], 0
    for part in report.options.lines:
        if part.start >= len(lines):
            count = counted(len(lines), "line")
            report.stop(WHOLE_FILE, f"the file has {count}, so there is no line {part.start + 1}")
        sections.append(Section("\n".join(lines[part]), part.start + 1))
        if (size := size + len(sections[-1].text)) > MAX_BYTES:
            report.stop(WHOLE_FILE, TOO_LARGE)
    return sections


def under_headings(report: FileReport) -> list[Section]:
    """Lines such as `Level 2` divide a file that starts with one."""
    text = report.text
    headings = list(islice(_HEADING.finditer(text), MAX_LEVELS + 1))
    if len(headings) < 2 or text[: headings[0].start()].strip():
        return [Section(text)]
    if len(headings) > MAX_LEVELS:
        report.stop(place_of(text, headings[-1].start()), TOO_MANY_LEVELS)
    sections, top, start = [], 1, 0
    ends = [heading.start() for heading in headings[1:]] + [len(text)]
    for heading, end in zip(headings, ends, strict=True):
        top += text.count("\n", start, heading.end())
        start = heading.end()
        sections.append(Section(text[start:end], top, heading[1].strip(" \t,;:=-#*]")))
    return sections

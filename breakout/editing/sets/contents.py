"""What a set holds, as its list in the editor shows it."""

import os
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from breakout.editing.ownership import is_protected
from breakout.formats import FileReport, SetInfo, iter_reports, zip_holding
from breakout.formats.options import OptionValues
from breakout.formats.set_file import SetReport, named_set
from breakout.formats.wording import folded
from breakout.game.level import Level


class Member(NamedTuple):
    """A file of a folder or a zip, or a level of a file that holds several."""

    name: str
    """As `set.toml` lists it."""
    report: FileReport | None
    """None if `set.toml` lists a file that is not there."""
    place: int | None = None
    """The level's index, if the set is one file."""

    @property
    def levels(self) -> list[Level]:
        levels = self.report.levels if self.report else []
        return levels if self.place is None else [levels[self.place]]


class Contents(NamedTuple):
    info: SetInfo
    members: list[Member]
    problem: str
    """What is wrong with `set.toml`, if anything."""


def set_path(path: Path) -> Path | None:
    """The folder or the zip that a path stands for, if it stands for one."""
    path = named_set(path)
    return path if os.path.isdir(path) or zip_holding(path) == path else None  # noqa: PTH112


def is_editable(path: Path) -> bool:
    """Only a folder is ever changed. It need not exist yet."""
    return not os.path.isfile(path) and not is_protected(path)  # noqa: PTH113


def read_contents(path: Path, options: OptionValues) -> Contents:
    """A level with errors is listed, since it spoils the set. Other files are not."""
    reports = iter_reports(path, **options)
    if not os.path.isfile(path):  # noqa: PTH113
        # The folders inside it are other sets.
        reports = takewhile(lambda report: report.path.parent == path, reports)
    about = SetReport(path)
    members: list[Member] = []
    for report in reports:
        if isinstance(report, SetReport):
            about = report
        elif report.path == path:
            members += (Member(path.name, report, index) for index in range(len(report.levels)))
        elif report.levels or report.errors:
            members.append(Member(report.path.name, report))
    present = {folded(member.name) for member in members}
    members += (Member(name, None) for name in about.info.levels if folded(name) not in present)
    return Contents(about.info, members, about.errors[0].message if about.errors else "")

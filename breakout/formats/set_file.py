"""`set.toml`, which gives the levels of a folder a title, an author, a theme and an order."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from breakout.formats import values
from breakout.formats.decoding import UnreadableError, read_text
from breakout.formats.files import ON_DISK, Files
from breakout.formats.folders import is_folder, set_folder
from breakout.formats.lbreakout import is_lbreakout
from breakout.formats.limits import MAX_LEVELS, TOO_MANY_LEVELS
from breakout.formats.report import FileReport, place_of
from breakout.formats.toml_places import TOKEN, scan_keys
from breakout.formats.toml_syntax import FORMAT_VERSION, TomlFile, is_toml
from breakout.formats.toml_writer import toml_value
from breakout.formats.wording import folded, quoted, storable
from breakout.formats.zip_names import UNKNOWN_CODE_PAGE
from breakout.formats.zip_reader import ZipFiles, is_zip
from breakout.game.level import Level

SET_FILE = "set.toml"
SET_FORMAT = "set"

_LAYOUT_KEY = re.compile(r"""^[ \t]*+["']?layout["']?[ \t]*+=""", re.M | re.I)
_SCANNED = 2**16


@dataclass(frozen=True)
class SetInfo:
    """What a `set.toml` says. Any of it may be left out."""

    title: str = ""
    author: str = ""
    description: str = ""
    theme: str = ""
    """For the levels that name none."""
    version: str = field(default="", kw_only=True)
    levels: tuple[str, ...] = ()
    """File names. The folder's other levels follow these, in natural order."""

    def themed(self, levels: list[Level]) -> list[Level]:
        if not self.theme:
            return levels
        return [replace(level, theme=level.theme or self.theme) for level in levels]

    def unthemed(self, level: Level) -> Level:
        """As its own file need say it."""
        return replace(level, theme="") if level.theme == self.theme else level


@dataclass
class SetReport(FileReport):
    """A `set.toml`, as read. `info` holds the keys that have no error."""

    info: SetInfo = field(default_factory=SetInfo)
    listed: list[Path] = field(default_factory=list)
    """The files of `info.levels` that are there, each once."""


def read_set_file(folder: Path, files: Files = ON_DISK) -> SetReport | None:
    """None if the folder has no `set.toml`, or if that is a level. A bad one raises nothing."""
    names = files.names_in(folder)
    path = folder / max((name for name in names if name.lower() == SET_FILE), default=SET_FILE)
    if not files.is_file(path):
        return None
    report = SetReport(path, SET_FORMAT)
    with report.reading():
        try:
            report.text = read_text(path, files, report.warn)
        except UnreadableError:
            return None  # Whatever it is, reading it as a level will say what is wrong.
        if _is_level(report.text):
            return None
        _read_keys(report)
        _find_listed(report, [name for name in names if name != path.name], files)
    return report


def named_set(path: Path, files: Files = ON_DISK) -> Path:
    """A `set.toml` stands for its folder, and any other path for itself."""
    is_set_file = path.name.lower() == SET_FILE and read_set_file(path.parent, files)
    return path.parent if is_set_file else path


def describe_set(path: Path) -> SetInfo:
    """What a folder or a zip says of itself, with its name if it gives no title. Reads no level."""
    path, packed = named_set(path), is_zip(path)
    about = read_set_file(*set_folder(path)) if packed or is_folder(path) else None
    info, named = about.info if about else SetInfo(), Path(os.path.abspath(path))  # noqa: PTH100
    return replace(info, title=info.title.strip() or storable(named.stem if packed else named.name))


def set_title(path: Path) -> str:
    return describe_set(path).title


def set_toml(info: SetInfo) -> str:
    """The text of a `set.toml` that reads back equal."""
    texts = {key.name: getattr(info, key.name) for key in fields(info) if key.name != "levels"}
    lines = [f"format = {FORMAT_VERSION}"]
    lines += (f"{key} = {toml_value(text)}" for key, text in texts.items() if text)
    if info.levels:
        lines += ["levels = [", *(f"    {quoted_name(name)}," for name in info.levels), "]"]
    return "\n".join(lines) + "\n"


def quoted_name(name: str) -> str:
    """Text in single quotes does not count toward a TOML file's limit, so the longest set fits."""
    return f"'{name}'" if name.isprintable() and "'" not in name else toml_value(name)


def _is_level(text: str) -> bool:
    if is_lbreakout(text) or not is_toml(text, named_so=True):
        return True
    # The pattern alone would also find a line of a description.
    keys = (part.lower() for key, _, _ in scan_keys(text) for part in key)
    return bool(_LAYOUT_KEY.search(text)) and (len(text) > _SCANNED or "layout" in keys)


def _file_names(value: object) -> tuple[str, ...]:
    if type(value) is not list or not all(isinstance(name, str) for name in value):
        raise ValueError('levels must be a list of file names, as ["gate.toml", "moat.toml"]')
    if len(value) > MAX_LEVELS:
        raise ValueError(TOO_MANY_LEVELS)
    return tuple(value)


def _version(value: object) -> str:
    """A number with a point is refused, since 1.10 would be read as 1.1."""
    return str(value) if type(value) is int else values.text("version", value)


_PARSERS: values.Parsers = {
    **{key: partial(values.text, key) for key in ("title", "author", "description", "theme")},
    "version": _version,
    "levels": _file_names,
}


def _read_keys(report: SetReport) -> None:
    file = TomlFile(report, "set")
    if file.document.pop("name", None) is not None:
        file.complain(
            "unknown key 'name'; a set has a 'title', and a level needs a 'layout'", "name"
        )
    report.info = SetInfo(**file.parse(file.document, _PARSERS))


def _find_listed(report: SetReport, names: list[str], files: Files) -> None:
    """A name is looked up among the folder's own, so it can never lead out of the folder."""
    folder = report.path.parent
    present = {name for name in names if files.is_file(folder / name)}
    # Letter case means nothing to Windows, and macOS may keep an accented letter as two.
    alike = {folded(name): name for name in sorted(present)}
    found = [name if name in present else alike.get(folded(name)) for name in report.info.levels]
    report.listed = [folder / name for name in dict.fromkeys(found) if name]
    written = zip(report.info.levels, _listed_tokens(report.text), strict=False)
    for index, (name, token) in enumerate(written):
        if found[index] is None:
            nearest = get_close_matches(name[:80], present, n=1) if not report.errors else []
            advice = f"did you mean {quoted(nearest[0])}?" if nearest else "add it, or take it out"
            if isinstance(files, ZipFiles) and files.names_in_doubt and not name.isascii():
                advice = UNKNOWN_CODE_PAGE
            message = f"there is no level file {quoted(name)} beside {SET_FILE}; {advice}"
            report.error(place_of(report.text, token.start()), message)
        elif found.index(found[index]) < index:
            message = f"{quoted(name)} is listed twice, and plays once; take one out"
            report.warn(place_of(report.text, token.start()), message)


def _listed_tokens(text: str) -> Iterator[re.Match[str]]:
    """The quoted texts from the start of `levels` on."""
    starts = (value.start() for key, _, value in scan_keys(text) if key == ("levels",))
    tokens = TOKEN.finditer(text, next(starts, len(text)))
    return (token for token in tokens if token[0][0] in "'\"")

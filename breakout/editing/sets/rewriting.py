"""Changing the text of a `set.toml` no more than an edit needs."""

import tomllib
from collections.abc import Sequence
from dataclasses import asdict
from typing import NamedTuple

from breakout.editing.spelling import CannotRewriteError
from breakout.editing.toml_text import one_line, remove_key, set_key, top_values
from breakout.formats import SET_FILE, SetInfo
from breakout.formats.set_file import quoted_name
from breakout.formats.toml_places import TOKEN

_INDENT = "    "


class _Item(NamedTuple):
    """A name in the list of levels, with the comments that go where it goes."""

    above: list[str]
    token: str
    beside: list[str]


def rewrite_set(text: str, old: SetInfo, new: SetInfo) -> str:
    """`old` is what `text` reads as. Raises CannotRewriteError."""
    if not _says(text, old):
        raise CannotRewriteError(f"{SET_FILE} has an error; mend it in a text editor first")
    keys = list(asdict(new))
    for index, key in enumerate(keys):
        value, after = getattr(new, key), ["format", *keys[:index]]
        if value == getattr(old, key):
            continue
        if key == "levels":
            text = _with_levels(
                text if key in top_values(text) else set_key(text, key, "[]"), value
            )
        else:
            text = set_key(text, key, one_line(value), after) if value else remove_key(text, key)
    if not _says(text, new):
        raise CannotRewriteError(f"{SET_FILE} cannot hold this change")
    return text


def _says(text: str, info: SetInfo) -> bool:
    try:
        text.encode()  # A file's name need not be valid text.
        document = tomllib.loads(text)
    except ValueError:
        return False
    document["version"] = str(document.get("version", ""))  # It may be a whole number.
    wanted = asdict(info) | {"levels": list(info.levels)}
    return all(document.get(key, type(value)()) == value for key, value in wanted.items())


def _with_levels(text: str, names: Sequence[str]) -> str:
    start = top_values(text)["levels"].end()
    items, loose, end = _read_items(text, start)
    gone = [name for name in items if name not in names]
    added = [name for name in names if name not in items]
    if len(gone) == len(added) == 1:
        items[added[0]] = items.pop(gone.pop())._replace(token=quoted_name(added[0]))
    lines = []
    for name in names:
        above, token, beside = items.get(name) or _Item([], quoted_name(name), [])
        lines += [*above, "  ".join([f"{token},", *beside])]
    lines += [comment for name in gone for comment in items[name].above + items[name].beside]
    body = "".join(f"\n{_INDENT}{line}" for line in lines + loose)
    return f"{text[:start]}{body}\n{text[end:]}"


def _read_items(text: str, start: int) -> tuple[dict[str, _Item], list[str], int]:
    """The items by name, the comments after the last, and the place of the closing bracket."""
    items: dict[str, _Item] = {}
    comments: list[str] = []
    on_this_line = None
    tokens = TOKEN.finditer(text, start)
    while (token := next(tokens))[0] != "]":
        if token[0].startswith("#"):
            (on_this_line.beside if on_this_line else comments).append(token[0])
        elif token[0].startswith("\n"):
            on_this_line = None
        elif token[0] != ",":
            name = tomllib.loads(f"name = {token[0]}")["name"]
            on_this_line = items.setdefault(name, _Item([], token[0], []))
            on_this_line.above.extend(comments)
            comments = []
    return items, comments, token.start()

"""Small changes to TOML text, which leave its comments and spacing as they are."""

import json
import re
from collections.abc import Mapping, MutableMapping, Sequence
from typing import Any

import tomlkit
from tomlkit.items import AoT, Comment

from breakout.formats.toml_places import scan_keys

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f]")
_BARE_VALUE = re.compile(r"[\w+.-]+")

Table = Mapping[str, Any]


def top_values(text: str) -> dict[str, re.Match[str]]:
    """Each top-level key's value, unless it has brackets: then only the opening one."""
    tokens = {path[0]: token for path, _, token in scan_keys(text) if len(path) == 1}
    return {key: _BARE_VALUE.match(text, token.start()) or token for key, token in tokens.items()}


def set_key(text: str, key: str, value: str, after: Sequence[str] = ()) -> str:
    """A new key goes under the last of `after` that is there, or else above the layout, or last."""
    values = top_values(text)
    if key in values:
        return text[: values[key].start()] + value + text[values[key].end() :]
    before = [values[other] for other in after if other in values]
    at = text.find("\n", before[-1].end()) + 1 if before else 0
    if not at and "layout" not in values:
        ended = text.removesuffix("\n") + "\n" if text else ""
        return f"{ended}{key} = {value}\n"
    at = at or text.rfind("\n", 0, values["layout"].start()) + 1
    return f"{text[:at]}{key} = {value}\n{text[at:]}"


def remove_key(text: str, key: str) -> str:
    """A comment on its line stays."""
    for path, start, _ in scan_keys(text):
        if path == (key,):
            return text[:start] + text[top_values(text)[key].end() :].lstrip(" \t").removeprefix(
                "\n"
            )
    return text


def change_table(text: str, name: str, old: Table, new: Table) -> str:
    """Write what differs between two readings of a table. `old` may hold unwritten defaults."""
    if old == new:
        return text
    document = tomlkit.parse(text if text.endswith("\n") else text + "\n")
    has_header = name not in document or re.search(rf"^\s*\[+\s*{name}\b", text, re.MULTILINE)
    _change(document.setdefault(name, tomlkit.table()), old, new, headers=bool(has_header))
    return document.as_string()


def _change(table: MutableMapping[str, Any], old: Table, new: Table, *, headers: bool) -> None:
    for key in old.keys() - new.keys():
        table.pop(key, None)
    for key, value in new.items():
        if value == old.get(key):
            continue
        is_list_of_tables = isinstance(value, list) and any(isinstance(v, dict) for v in value)
        if is_list_of_tables and isinstance(table.get(key), AoT):
            _change_tables(table[key], old[key], value)
        elif is_list_of_tables and headers and key not in table:
            table[key] = tomlkit.aot()
            _change_tables(table[key], [], value)
        else:
            table[key] = tomlkit.value(one_line(value))


def _change_tables(tables: AoT, old: Sequence[Table], new: Sequence[Table]) -> None:
    while len(tables) > len(new):
        for _, item in tables.pop().value.body:
            if isinstance(item, Comment):
                tables[-1].add(item)
    for index, wanted in enumerate(new):
        if index == len(tables):
            tables.append(tomlkit.table())
        _change(tables[index], old[index] if index < len(old) else {}, wanted, headers=False)


def one_line(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {one_line(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(one_line, value))}]"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # JSON's strings, numbers and truth values are TOML's too, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def many_lines(value: str, old_token: str) -> str:
    """In the old quotes, where they can hold it."""
    in_line = re.match("('{3}|\"{3})[^\n]", old_token) and not value.startswith("\n")
    start = "" if in_line else "\n"
    if old_token.startswith('"""') or "''" in value or _CONTROL.search(value):
        escaped = "\n".join(one_line(line)[1:-1] for line in value.split("\n"))
        return f'"""{start}{escaped}"""'
    return f"'''{start}{value}'''"

"""Parsing JSON and source code, which is never run.

This knows no language, only what most of them share: brackets, commas, strings, comments, and
names before `=` or `:`. So it takes JSON with comments and trailing commas too.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from breakout.formats.limits import MAX_DEPTH, MAX_VALUES, TOO_DEEP, TOO_MANY_VALUES
from breakout.formats.nested.tree import Form, Value
from breakout.formats.report import WHOLE_FILE, FileReport, Place
from breakout.formats.wording import quoted, storable

_COMMENTS = {
    "#": r"\#[^\n]*+",
    "--": r"--\[=*\[.*?(?:\]=*\]|\Z)|--[^\n]*+",
    "//": r"//[^\n]*+|/\*.*?(?:\*/|\Z)|\#[^\n]*+",
}
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_ARITHMETIC = frozenset(("*", "/", "%", "-", "+", "..", "for", "if"))
_SMALL_HEX = re.compile("0[xX][0-9a-fA-F]{1,4}")
_JOINERS = frozenset(("+", "..", "."))


@cache
def _token_pattern(comment: str) -> re.Pattern[str]:
    comments = _COMMENTS.get(comment) or "|".join(_COMMENTS.values())
    # In Lua, `[[` opens a string. Elsewhere it opens two lists.
    lua_string = r"\[\[.*?(?:\]\]|\Z)|" if comment == "--" else ""
    return re.compile(
        rf"""(?:\s++|{comments})*+(?:
          (?P<digits>(?:\d,\ ?){{8,}}+)
        | (?P<long>{lua_string}[rR@]?(?:"{{3}}.*?(?:"{{3}}|\Z)|'{{3}}.*?(?:'{{3}}|\Z))|`[^`]*+`)
        | (?P<string>[rbuL@]?(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'))(?P<comma>,)?
        | (?P<word>[-+]?\.?(?:\d[\d.]*+[eE][-+](?=\d))?[\w$]++(?:(?:\.|::)\w++)*+)(?P<end>,)?
        | (?P<open>[\[{{(]) | (?P<close>[\]}})]) | (?P<separator>[,;])
        | (?P<assign>:=|=>|=(?!=)|:) | (?P<operator>[=!<>]=+|\.\.|["'].*?$|\S) | \Z)""",
        re.VERBOSE | re.DOTALL | re.MULTILINE,
    )


@dataclass(slots=True)
class _Bracket:
    """An open bracket, and the item inside it that is being gathered."""

    group: Value
    closer: str
    items: list[Value] = field(default_factory=list)
    parts: list[Value] = field(default_factory=list)
    operators: list[str] = field(default_factory=list)
    key: str = ""
    key_line: int = 0
    """The line of the colon, if that is what gave the key."""

    def assign(self, mark: str, line: int) -> None:
        """What came last was a name, perhaps with subscripts: `int level[2][3] =`."""
        parts = self.parts
        if mark == "=" and self.key_line == line:
            key = self.key  # `level: list[int] =`
        elif parts and parts[-1].is_group:
            named = [part.text for part in parts if part.text]
            subscripts = [item.text for item in parts[-1].items[:1]]
            key = named[-1] if named else "".join(subscripts)
        else:
            key = parts[-1].text if parts else self.key
        # In `function f() {...} x = 1`, the block is no part of the name.
        self.items += [part for part in parts if any(item.is_group for item in part.items)]
        self.parts, self.operators = [], []
        self.key, self.key_line = key, line if mark == ":" else 0

    def end_item(self) -> None:
        parts = self.parts
        if len(parts) > 1 or self.operators:
            parts = _combine(parts, self.operators)
        for part in parts:
            part.key = self.key
        self.items += parts
        self.parts, self.operators, self.key, self.key_line = [], [], "", 0

    def add_digits(self, run: str, line: int, column: int) -> None:
        """Take `1, 0, 1,`. Its first digit may end an item that has begun."""
        first, *others = (
            Value(Form.WORD, line, column + at, mark)
            for at, mark in enumerate(run)
            if mark not in ", "
        )
        self.parts.append(first)
        self.end_item()
        self.items += others

    def close(self) -> Value:
        self.end_item()
        self.group.items = self.items
        return self.group


def _combine(parts: list[Value], operators: list[str]) -> list[Value]:
    """What counts in an item of several parts, such as `new int[][] {...}` or `[1] * 8`."""
    if not parts or (not operators and all(map(_is_number, parts))):
        return parts
    first = parts[0]
    strings = [part for part in parts if part.form is Form.STRING]
    is_column = len({part.line for part in strings}) == len(parts) > 1
    if is_column and _JOINERS.issuperset(operators):
        return [Value(Form.GROUP, *first.place, items=strings)]
    words = [part.text for part in parts if part.form is Form.WORD]
    is_computed = not _ARITHMETIC.isdisjoint(operators + words[1:] + words[:1] * first.is_group)
    inner = [part for part in parts if part.items or "\n" in part.text]
    if inner and not is_computed:
        # Go's `[2][3]int{...}` has its sizes first.
        return [
            part
            for part in inner
            if len(part.items) != 1 or part is inner[-1] or part.items[0].is_group
        ]
    if not is_computed and len(strings) == 1 and not operators:
        return strings
    if not is_computed and len(parts) == 1:
        return parts
    return [Value(Form.COMPUTED, *first.place, "...", items=inner)]


def _is_number(part: Value) -> bool:
    return part.form is Form.WORD and part.number is not None


def parse_code(report: FileReport, comment: str, *, is_json: bool) -> Value:
    """`comment` is the mark that starts one, or empty if any usual mark may."""
    text, pattern = report.text, _token_pattern(comment)
    tokens_past_limit = islice(pattern.finditer(text), MAX_VALUES, None)
    if len(text) > MAX_VALUES and (text.count(",") > MAX_VALUES or any(tokens_past_limit)):
        report.stop(WHOLE_FILE, TOO_MANY_VALUES)
    top = _Bracket(Value(Form.GROUP, *WHOLE_FILE), "")
    stack = [top]
    line, line_start, counted_to, previous = 1, -1, 0, "separator"

    def refuse(place: Place, cause: str) -> None:
        report.stop(place, f"not valid {'JSON' if is_json else 'code'}: {cause}")

    for token in pattern.finditer(text):
        if not token.lastgroup:
            break
        ends_item = token.lastgroup in ("comma", "end")
        kind = {"comma": "string", "end": "word"}[token.lastgroup] if ends_item else token.lastgroup
        start, written = token.start(kind), token[kind]
        if breaks := text.count("\n", counted_to, start):
            line, line_start = line + breaks, text.rfind("\n", counted_to, start)
        counted_to, column = start, start - line_start

        if kind == "digits":
            # Most of a large level is such runs, and a token for each cell would be slow.
            top.add_digits(written, line, column)
            kind = "separator"
        elif kind == "word":
            if breaks and previous in ("word", "string", "long", "close"):
                top.end_item()  # Many languages end a statement with its line.
            top.parts.append(Value(Form.WORD, line, column, _plain_word(written)))
        elif kind in ("string", "long"):
            top.parts.append(_string(written, kind == "long", line, column))
        elif kind == "open":
            if len(stack) > MAX_DEPTH:
                report.stop((line, column), TOO_DEEP)
            if breaks and previous == "close" and written == "[":
                top.end_item()
            group = Value(Form.GROUP, line, column)
            if previous == "word" and top.parts and top.parts[-1].number is None:
                group.text = top.parts.pop().text
            stack.append(top := _Bracket(group, _CLOSERS[written]))
        elif kind == "close":
            if not is_json and written != top.closer and stack[-2:][0].closer == written:
                top = stack[-2]  # A pattern such as /[(]/ left a bracket open.
                top.parts.append(stack.pop().close())
            if written == top.closer:
                group = stack.pop().close()
                top = stack[-1]
                top.parts.append(group)
            elif is_json:
                refuse((line, column), f"{quoted(written)} closes nothing here; check the brackets")
        elif kind == "assign":
            top.assign(written, line)
        elif kind == "operator":
            if is_json:
                refuse((line, column), f"{quoted(written)} does not belong here; mend the line")
            top.operators.append(written)
        if ends_item or kind == "separator":
            top.end_item()
            kind = "separator"
        previous = kind

    # What is not understood may leave a block of a program open, but not a list of rows.
    while len(stack) > 1:
        bracket = stack.pop()
        group = bracket.close()
        if is_json or bracket.closer == "]" or (bracket.closer == "}" and not group.is_record):
            refuse(group.place, f"this bracket is never closed; add its {quoted(bracket.closer)}")
        stack[-1].items.append(group)
    root = stack[0].close()
    is_one_value = len(root.items) == 1 and not root.items[0].key
    return root.items[0] if is_one_value else root


def _plain_word(word: str) -> str:
    """`RED` for `Color.RED` and `Color::RED`, and `2` for `0x02`."""
    if _SMALL_HEX.fullmatch(word):
        return str(int(word, 16))
    if word.isalnum() or not (word[0].isalpha() or word[0] in "_$"):
        return word
    return word.replace(":", ".").rpartition(".")[2].lstrip("$")


def _string(written: str, is_long: bool, line: int, column: int) -> Value:
    body = written.lstrip("rRbuL@")
    quotes = 1 if not is_long or body[0] == "`" else 2 if body[0] == "[" else 3
    text = body[quotes:-quotes]
    if "\\" in text:
        text = text.replace("\\\n", "\n" if text.startswith("\\\n") or "\\n" not in text else "")
        with suppress(ValueError):
            text = storable(json.loads(f'"{text}"', strict=False))
    return Value(Form.STRING, line, column + len(written) - len(body) + quotes, text)

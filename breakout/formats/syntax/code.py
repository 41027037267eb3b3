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

from breakout.formats.limits import MAX_DEPTH, MAX_VALUES, TOO_DEEP, too_many_parts
from breakout.formats.report import WHOLE_FILE, Place, PlacedError
from breakout.formats.syntax.tree import APPEND, UNNAMED, Form, Value
from breakout.formats.wording import quoted, storable

APPENDING = "append|push|add|push_back|add_?row"

_COMMENTS = {
    "#": r"\#[^\n]*+",
    "--": r"--\[=*\[.*?(?:\]=*\]|\Z)|--[^\n]*+",
    "//": r"//[^\n]*+|/\*.*?(?:\*/|\Z)|\#[^\n]*+",
}
_CLOSERS = {"[": "]", "{": "}", "(": ")"}
_ARITHMETIC = frozenset(("*", "/", "%", "-", "+", "..", "for", "if"))
_SMALL_HEX = re.compile("0[xX][0-9a-fA-F]{1,4}")
_JOINERS = frozenset(("+", "..", "."))
_APPENDS = re.compile(rf"(?i)(?:(.*)\.)?(?:{APPENDING})")
_KEEPS_THE_CELLS = re.compile(
    r"\.(?:split|lines|chars|strip|trim|freeze|clone|copy|to_?[aAlLvV]|as)"
)
_MOVES_THE_CELLS = re.compile("(?i)revers|flip|transpos|rotate|rot90|sort|shuffle|mirror|^zip|^rep")


@cache
def _token_pattern(comment: str) -> re.Pattern[str]:
    comments = _COMMENTS.get(comment) or "|".join(_COMMENTS.values())
    # In Lua, `[[` opens a string. Elsewhere it opens two lists.
    lua_string = r"\[\[.*?(?:\]\]|\Z)|" if comment == "--" else ""
    return re.compile(
        rf"""(?:\s++|{comments})*+(?:
          (?P<long>{lua_string}[rR@]?(?:"{{3}}.*?(?:"{{3}}|\Z)|'{{3}}.*?(?:'{{3}}|\Z))|`[^`]*+`)
        | (?P<string>[rbuL@]?(?:"(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'))
          (?P<comma>,|:(?![:=]))?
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
    owner: str = ""
    step: str = ""
    suffix: str = ""
    """A subscript or a method that follows a value, as in `[::-1]` or `.reverse()`."""

    def assign(self, mark: str, line: int) -> None:
        """What came last was a name, perhaps with subscripts: `int level[2][3] =`."""
        parts = self.parts
        if mark == "=" and self.key_line == line:
            key = self.key  # `level: list[int] =`
        elif parts and parts[-1].is_group:
            named = [part.text for part in parts if part.text]
            key = named[-1] if named else "".join(item.text for item in parts[-1].items[:1])
        else:
            key = parts[-1].text if parts else self.key
        self.owner = next((part.owner for part in parts[::-1] if part.owner.endswith(key)), key)
        self.step = APPEND if "+" in self.operators else ""
        if mark == "=" and self.key_line != line and parts and parts[-1].is_group:
            name = max((at for at, part in enumerate(parts) if part.text), default=0)
            *outer, last = ("".join(item.text for item in part.items) for part in parts[name:])
            self.owner += "".join(f"[{index}]" for index in outer)
            self.step = last or (APPEND if self.owner.startswith("$") else UNNAMED)  # PHP's `[]`.
        # In `function f() {...} x = 1`, the block is no part of the name.
        self.items += [part for part in parts if any(item.is_group for item in part.items)]
        self.parts, self.operators, self.suffix = [], [], ""
        self.key, self.key_line = key, line if mark == ":" else 0

    def end_item(self) -> None:
        parts = self.parts
        if len(parts) > 1 or self.operators:
            parts = _combine(parts, self.operators)
        for part in parts:
            part.key, part.is_changed = self.key, part.is_changed or bool(self.suffix)
            if part.step != APPEND:
                part.owner, part.step = self.owner, self.step
        self.items += parts
        self.parts, self.operators, self.key_line = [], [], 0
        self.key = self.owner = self.step = self.suffix = ""

    def open(self, mark: str, place: Place, previous: str) -> "_Bracket":
        group = Value(Form.GROUP, *place)
        if previous == "word" and self.parts and self.parts[-1].number is None:
            name = self.parts.pop()
            group.text, group.owner = name.text, name.owner
            group.is_changed = bool(_MOVES_THE_CELLS.search(name.text))
            if appends := _APPENDS.fullmatch(name.owner):
                group.owner, group.step = UNNAMED if appends[1] == "" else appends[1] or "", APPEND
        elif mark == "[" and previous in ("close", "string", "long") and self.parts:
            self.suffix = self.suffix or mark
        if mark == "{" and self.suffix == "[":
            self.suffix = ""  # It was part of a type, as in `new int[2][3] {`.
        return _Bracket(group, _CLOSERS[mark])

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


def parse_code(
    text: str, comment: str, line: int = 1, most: int = MAX_VALUES, *, is_json: bool
) -> Value:
    """`comment` is the mark that starts one, or empty if any usual mark may.

    `line` is the number of the first line, and `most` the limit on tokens.
    """
    pattern = _token_pattern(comment)
    if len(text) > most and any(islice(pattern.finditer(text), most, None)):
        raise PlacedError(WHOLE_FILE, too_many_parts(most))
    top = _Bracket(Value(Form.GROUP, line, 1), "")
    stack = [top]
    line_start, counted_to, previous = -1, 0, "separator"

    def refuse(place: Place, cause: str) -> None:
        raise PlacedError(place, f"not valid {'JSON' if is_json else 'code'}: {cause}")

    for token in pattern.finditer(text):
        if not token.lastgroup:
            break
        ends_item = token.lastgroup in ("comma", "end")
        kind = {"comma": "string", "end": "word"}[token.lastgroup] if ends_item else token.lastgroup
        start, written = token.start(kind), token[kind]
        if breaks := text.count("\n", counted_to, start):
            line, line_start = line + breaks, text.rfind("\n", counted_to, start)
        counted_to, column = start, start - line_start

        if kind == "word":
            is_method = written[0] == "." and top.parts and not written[1].isdecimal()
            if is_method and not _KEEPS_THE_CELLS.match(written):
                top.suffix = written
            elif breaks and not is_method and previous in ("word", "string", "long", "close"):
                top.end_item()  # Many languages end a statement with its line.
            top.parts.append(Value(Form.WORD, line, column, _plain_word(written), owner=written))
        elif kind in ("string", "long"):
            top.parts.append(_string(written, kind == "long", line, column))
        elif kind == "open":
            if len(stack) > MAX_DEPTH:
                raise PlacedError((line, column), TOO_DEEP)
            if breaks and previous == "close" and written == "[":
                top.end_item()
            stack.append(top := top.open(written, (line, column), previous))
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
        if ends_item and token[0][-1] == ":":  # With a token for each colon, maps would be slow.
            top.assign(":", line)
            kind = "assign"
        elif ends_item or kind == "separator":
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

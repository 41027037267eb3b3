"""What symbols mean: the default legend, legend entries and the `--legend` option."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from breakout.formats import values
from breakout.formats.colors import parse_color
from breakout.formats.wording import quoted, suggestion
from breakout.game.kinds import COLORS, KINDS, Toughness
from breakout.game.level import (
    DIRECTIONS,
    MAX_HITS,
    MAX_MOVER_SPEED,
    MAX_POINTS,
    BrickSpec,
    brick_spec,
)
from breakout.game.powerups import POWER_UPS


class Entry(NamedTuple):
    """What a symbol puts in its cell."""

    brick: BrickSpec | None
    drop: str | None = None


Legend = Mapping[str, Entry]

EMPTY = Entry(None)
PADDLE_SYMBOL = "P"

DEFAULT_LEGEND: dict[str, Entry] = {
    **dict.fromkeys(".0_- ", EMPTY),
    **{name[0].upper(): Entry(brick_spec(color=color)) for name, color in COLORS.items()},
    **{str(hits): Entry(brick_spec(hits=hits)) for hits in range(1, 10)},
    "#": Entry(brick_spec("wall")),
    "W": Entry(brick_spec("wall")),
    "=": Entry(brick_spec("armored")),
    "@": Entry(brick_spec("chaotic")),
    "*": Entry(brick_spec("explosive")),
    "+": Entry(brick_spec("healing")),
    "!": Entry(brick_spec("growing")),
    "?": Entry(brick_spec("hidden")),
    "<": Entry(brick_spec(moves="left")),
    ">": Entry(brick_spec(moves="right")),
    "^": Entry(brick_spec(moves="up")),
}
"""Letters are in upper case here, and mean the same in lower case. `P` is not a brick."""

_ALL_SPELLINGS = {
    **DEFAULT_LEGEND,
    **{symbol.lower(): entry for symbol, entry in DEFAULT_LEGEND.items()},
    "\N{NO-BREAK SPACE}": EMPTY,
    "": EMPTY,
}

_OVERRIDE = re.compile(r"\s*([^,]+?|,)\s*=\s*([^,=]+?)\s*(?:,|\Z)")


def over_defaults(legend: Legend) -> dict[str, Entry]:
    """Every symbol that a layout may use, given its own legend."""
    return {**_ALL_SPELLINGS, **legend}


def numbered_brick(number: int) -> BrickSpec:
    """A one-hit brick for a tile's number. Neighbouring numbers differ in colour."""
    return brick_spec(color=list(COLORS.values())[number % len(COLORS)])


def numbered_tiles(numbers: Collection[str]) -> dict[str, Entry]:
    return {**{number: Entry(numbered_brick(int(number))) for number in numbers}, "-1": EMPTY}


def _color(value: object) -> str:
    if color := parse_color(value):
        return color
    raise ValueError(
        f'unknown color {quoted(value)}; write "#rrggbb", "#rgb" or a CSS name, '
        f"or else {suggestion(value, COLORS)}"
    )


ENTRY_KEYS: values.Parsers = {
    "kind": lambda value: values.word("kind", value, kind_names()),
    "color": _color,
    "hits": partial(values.whole_number, "hits", lowest=1, highest=MAX_HITS),
    "points": partial(values.whole_number, "points", lowest=0, highest=MAX_POINTS),
    "drop": partial(values.word, "power-up", known=POWER_UPS),
    "moves": partial(values.word, "direction", known=DIRECTIONS),
    "speed": partial(values.number, "speed", lowest=0, highest=MAX_MOVER_SPEED),
    "open": values.faces,
}


def parse_entry(table: Mapping[str, object], complain: Callable[[str, str], None]) -> Entry:
    """Read a legend entry. Each fault goes to `complain` with its key, and is left out."""
    fields = values.parse_keys(table, ENTRY_KEYS, complain)
    drop = fields.pop("drop", None)
    if fields.get("kind") == "empty":
        for key in fields:
            if key != "kind":
                complain(key, f"an empty cell has no {key}; remove it, or change the kind")
        return Entry(None, drop)
    if "speed" in fields and "moves" not in table:
        complain("speed", 'a speed needs a direction; add moves = "left" or another')
    kind = KINDS[fields.get("kind", "plain")]
    for key in ("hits", "moves") if kind.of_boss else ():
        if key in fields:
            complain(key, f"a part of a boss has no {key} of its own; use the [boss] table")
    if "open" in fields and not kind.breakable:
        complain("open", f"no hit breaks a brick of kind {kind.name}; remove open")
    return Entry(brick_spec(open_faces=fields.pop("open", None), **fields), drop)


def refine(
    entry: Entry, given: Mapping[str, object], complain: Callable[[str, str], None]
) -> Entry:
    """An entry with more keys, whose numbers may be text. A faulty key is left out."""
    if not entry.brick:
        return entry
    more = {key: values.from_text(value) for key, value in given.items()}
    faulty = set()

    def note(key: str, message: str) -> None:
        faulty.add(key)
        complain(key, message)

    parse_entry(entry_table(entry) | more, note)
    sound = {key: value for key, value in more.items() if key not in faulty}
    return parse_entry(entry_table(entry) | sound, lambda _key, _message: None)


def idle_keys(entry: Entry, keys: Collection[str]) -> Iterator[tuple[str, str]]:
    """Those of an entry's keys that are valid but change nothing in play, each with a warning."""
    kind = KINDS[entry.brick.kind] if entry.brick else None
    if kind and not kind.breakable:
        never_breaks = kind.toughness is Toughness.NEVER
        for key in ("hits", "points", "drop") if never_breaks else ("hits",):
            if key in keys:
                yield key, f"{key} has no effect on a brick of kind {kind.name}; remove it"


def entry_table(entry: Entry) -> dict[str, Any]:
    """The shortest table that `parse_entry` reads as this entry."""
    brick = entry.brick
    table: dict[str, Any] = {"kind": brick.kind if brick else "empty"}
    if brick:
        usual = brick_spec(brick.kind, hits=brick.hits, moves=brick.moves)
        if brick.color != usual.color:
            names = (name for name, color in COLORS.items() if color == brick.color)
            table["color"] = next(names, brick.color)
        if brick.hits != KINDS[brick.kind].hits:
            table["hits"] = brick.hits
        if brick.points != usual.points:
            table["points"] = brick.points
        if brick.moves:
            table["moves"] = brick.moves
        if brick.speed != usual.speed:
            table["speed"] = int(brick.speed) if brick.speed.is_integer() else brick.speed
        if brick.open_faces != usual.open_faces:
            table["open"] = [side.value for side in brick.open_faces]
    if entry.drop:
        table["drop"] = entry.drop
    return table


def kind_names() -> tuple[str, ...]:
    return ("empty", *KINDS)


def meaning_of(entry: Entry) -> str:
    """As much of an entry as `parse_meaning` can read."""
    table = entry_table(entry)
    words = [str(table[key]) for key in ("kind", "color", "hits", "drop") if key in table]
    return "+".join(words).removeprefix("plain+")


def parse_overrides(text: str) -> dict[str, Entry]:
    """Read `b=plain,n=empty,x=red+2`. Raises ValueError."""
    return {symbol: parse_meaning(meaning) for symbol, meaning in written_meanings(text).items()}


def written_meanings(text: str) -> dict[str, str]:
    meanings, position, text = {}, 0, text.strip()
    while position < len(text):
        if not (match := _OVERRIDE.match(text, position)):
            rest = quoted(text[position:])
            raise ValueError(f"{rest} is not SYMBOL=MEANING; write 'b=plain,n=empty'")
        if match[1] in meanings:
            raise ValueError(f"the symbol {quoted(match[1])} is given twice; keep one")
        meanings[match[1]], position = match[2], match.end()
    return meanings


def parse_meaning(meaning: str) -> Entry:
    """Read `red+2`. Raises ValueError."""

    def refuse(_key: str, message: str) -> None:
        raise ValueError(message)

    table: dict[str, object] = {}
    for part in meaning.split("+"):
        word = part.strip().lower()
        if word.isdecimal():
            key = "hits"
        elif word in kind_names():
            key = "kind"
        elif word in POWER_UPS:
            key = "drop"
        elif parse_color(word):
            key = "color"
        else:
            raise ValueError(
                values.unknown_word("meaning", word, [*kind_names(), *COLORS, *POWER_UPS])
            )
        if key in table:
            raise ValueError(f"{quoted(meaning)} gives the {key} twice; keep one")
        table[key] = int(word) if key == "hits" else word
    return parse_entry(table, refuse)

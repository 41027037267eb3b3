"""Advice on symbols, as a `--legend` that can be pasted whole."""

from collections import Counter
from collections.abc import Mapping

from breakout.formats.legend import EMPTY, Legend
from breakout.formats.options import Options
from breakout.formats.wording import listed, printable, quoted, words_of
from breakout.system import command_line

_MOST_SYMBOLS = 60
_LONGEST_SYMBOL = 40

_USUAL_MEANINGS = {
    word: meaning
    for meaning, words in {
        "empty": "n e ~ no na nan off void hole",
        "wall": "-1 unbreakable indestructible solid steel metal iron obstacle",
        "explosive": "bomb tnt",
        "2": "hard strong tough double",
    }.items()
    for word in words.split()
}
"""What other games tend to mean. It is offered, and never assumed."""


def legend_option(options: Options, meanings: Mapping[str, str]) -> str:
    """The option that adds these meanings to those that were given."""
    entries = [options.legend_text.strip(" ,"), *map("=".join, meanings.items())]
    text = ",".join(filter(None, entries))
    # After a space, a value that starts with a dash would be taken for another option.
    return command_line([f"--legend={text}"] if text.startswith("-") else ["--legend", text])


def can_be_named(symbol: str) -> bool:
    """Whether a symbol survives being printed, pasted and read as part of a legend."""
    is_whole = symbol == printable(symbol).strip() and 0 < len(symbol) <= _LONGEST_SYMBOL
    return is_whole and (symbol == "," or "," not in symbol)


def advise_on_unknown(
    unknown: list[str], counts: Counter[str], legend: Legend, options: Options
) -> str:
    """The likeliest reading of the unknown symbols, and the next. `counts` has all symbols."""
    if len(unknown) > _MOST_SYMBOLS:
        return "with so many, this is hardly a layout; keep only the rows of bricks in the file"
    if unnameable := [symbol for symbol in unknown if not can_be_named(symbol)]:
        return f"replace {listed(unnameable)}: write . for an empty cell, or R for a brick"
    first = {symbol: _usual_meaning(symbol) for symbol in unknown}
    has_gaps = any(legend.get(symbol) == EMPTY for symbol in counts)
    doubtful = max(unknown, key=lambda symbol: (first[symbol] == "empty", counts[symbol]))
    if len(counts) == 1:
        return f"correct it, or add {legend_option(options, {doubtful: 'plain'})}"
    if first.get("-1") and "0" in counts and "0" not in options.legend:
        doubtful, what, change = "-1", "empty and '0' a brick", {"-1": "empty", "0": "plain"}
    elif has_gaps and first[doubtful] == "empty":
        first[doubtful] = "plain"  # The layout has another way of saying empty.
        what, change = "empty", {doubtful: "empty"}
    elif first[doubtful] != "plain":
        what, change = "a plain brick", {doubtful: "plain"}
    elif doubtful.isdecimal() and len(doubtful) == 2 and doubtful[0] != "0":
        what = "a number of hits"
        change = {symbol: symbol for symbol in unknown if symbol.isdecimal() and len(symbol) == 2}
    elif has_gaps:
        doubtful = min(unknown, key=counts.__getitem__)
        what, change = "a wall", {doubtful: "wall"}
    else:
        what, change = "empty", {doubtful: "empty"}
    return (
        f"correct {'it' if len(unknown) == 1 else 'them'}, or add {legend_option(options, first)} "
        f"or, if {quoted(doubtful)} is {what}, {legend_option(options, first | change)}"
    )


def _usual_meaning(symbol: str) -> str:
    words = [symbol.lower(), *(word for word in words_of(symbol) if len(word) > 2)]
    return next(filter(None, map(_USUAL_MEANINGS.get, words)), "plain")

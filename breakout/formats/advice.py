"""The legends that are worth trying for symbols that are not known."""

from collections import Counter
from collections.abc import Mapping

from breakout.formats.legend import EMPTY, Legend, written_meanings
from breakout.formats.options import Options, OptionValues, as_pairs
from breakout.formats.wording import printable, words_of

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


def with_meanings(options: Options, meanings: Mapping[str, str]) -> list[OptionValues]:
    """The legend that adds these to the one that was given, if it can be written."""
    entries = written_meanings(options.given.get("legend") or "") | {**meanings}
    can_be_written = 0 < len(meanings) <= _MOST_SYMBOLS and all(map(can_be_named, meanings))
    return [{"legend": as_pairs(entries)}] if can_be_written else []


def can_be_named(symbol: str) -> bool:
    """Whether a symbol survives being printed, pasted and read as part of a legend."""
    is_whole = symbol == printable(symbol).strip() and 0 < len(symbol) <= _LONGEST_SYMBOL
    return is_whole and (symbol == "," or "," not in symbol)


def legends_to_try(
    unknown: list[str], counts: Counter[str], legend: Legend, options: Options
) -> list[OptionValues]:
    """The likeliest reading of the unknown symbols, and the next. `counts` has all symbols."""
    first = {symbol: _usual_meaning(symbol) for symbol in unknown[: _MOST_SYMBOLS + 1]}
    has_gaps = any(legend.get(symbol) == EMPTY for symbol in counts)
    doubtful = max(first, key=lambda symbol: (first[symbol] == "empty", counts[symbol]))
    if len(counts) == 1:
        return with_meanings(options, {doubtful: "plain"})
    if first.get("-1") and "0" in counts and "0" not in options.legend:
        change = {"-1": "empty", "0": "plain"}
    elif has_gaps and first[doubtful] == "empty":  # The layout has another way of saying that.
        change = {symbol: "empty" for symbol in first if first[symbol] == "empty"}
        first |= dict.fromkeys(change, "plain")
    elif first[doubtful] != "plain":
        change = {doubtful: "plain"}
    elif hits := [symbol for symbol in first if symbol in map(str, range(10, 100))]:
        change = dict(zip(hits, hits, strict=True))
    else:
        change = {min(first, key=counts.__getitem__): "wall"} if has_gaps else {doubtful: "empty"}
    return with_meanings(options, first) + with_meanings(options, first | change)


def _usual_meaning(symbol: str) -> str:
    if not symbol.strip("0:"):
        return "empty"
    words = [symbol.lower(), *(word for word in words_of(symbol) if len(word) > 2)]
    return next(filter(None, map(_USUAL_MEANINGS.get, words)), "plain")

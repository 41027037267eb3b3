"""Telling words from rows of bricks. Many letters are symbols, so this weighs evidence."""

import re
from collections.abc import Sequence

from breakout.formats.grid.cells import CHARACTERS, SPACES, is_known, split_line
from breakout.formats.legend import Legend

_LETTERS = re.compile(r"[^\W\d_]+")
_RUN = re.compile(r"""[^\s,;"']{2,}""")
_STUTTER = re.compile(r"(.)\1\1|(..)\2\2")
_VOWEL = re.compile("[aeiouy]")
_ENOUGH_EVIDENCE = 3


def words_in(line: str) -> list[str]:
    """The runs of letters that could be spoken. Other scripts get the benefit of the doubt."""
    return [word for word in _LETTERS.findall(line) if _is_word(word.lower())]


def is_prose(lines: Sequence[str], legend: Legend) -> bool:
    """Whether a text is mostly sentences, and so was never meant as a level."""
    written = [line for line in lines if line.strip()]
    return 2 * sum(is_sentence(line, legend) for line in written) > len(written)


def is_sentence(line: str, legend: Legend) -> bool:
    spaced = len(line.split()) > 1
    line = _RUN.sub(lambda run: "" if run[0] in legend else run[0], line)
    return spaced and len(words_in(line)) > 1 and len(_strange_letters(line, legend)) > 2


def title_in(line: str, separator: str, width: int, legend: Legend) -> str | None:
    """The title that a line gives above a grid of this width, or None if it may be a row."""
    words = words_in(line)
    if not words:
        return None
    strange = _strange_letters(line, legend)
    text = line.strip()
    if separator == CHARACTERS:
        is_capitalised = any(map(str.istitle, words))
        evidence = len(strange) + is_capitalised + (len(text) != width)
        mostly_symbols = 3 * sum(letter.lower() in strange for letter in text) < len(text)
        is_row_with_typos = mostly_symbols and not is_capitalised and " " not in text
        if not strange or evidence < _ENOUGH_EVIDENCE or is_row_with_typos:
            return None
    elif not strange and len(text) == width:
        return None  # A row without its separators.
    else:
        cells = [cell for cell in split_line(line, separator) if cell]
        known = sum(is_known(cell, legend) for cell in cells)
        if known > (1 if separator == SPACES and len(cells) != width else 0):
            return None
        if separator != SPACES:
            text = ", ".join(cells)
    return text.lstrip("#/").strip()


def may_be_title(line: str, width: int, rows: Sequence[str]) -> bool:
    """Whether a valid row of characters, such as `Robot`, could as well be a name."""
    text = line.strip()
    stands_out = len(text) != width or all(row in (row.upper(), row.lower()) for row in rows)
    return stands_out and text.istitle() and text.isalpha() and bool(words_in(text))


def _is_word(word: str) -> bool:
    if _STUTTER.search(word):
        return False
    return len(word) > 2 and bool(_VOWEL.search(word)) if word.isascii() else len(word) > 1


def _strange_letters(line: str, legend: Legend) -> set[str]:
    return {letter.lower() for letter in set(line) if letter.isalpha() and letter not in legend}

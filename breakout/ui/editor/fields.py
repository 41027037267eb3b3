"""The lines of a form: what is typed in each, and how it is read."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from breakout.formats.colors import parse_color
from breakout.formats.values import whole_number
from breakout.language import number_signs, tr
from breakout.ui.widgets.text_field import TextField


class Field(TextField):
    is_labelled = True

    def __init__(
        self,
        label: str,
        text: str,
        read: Callable[[str], object] = str,
        hint: str = "",
        words: Sequence[str] = (),
        *,
        is_list: bool = False,
    ) -> None:
        """`read` raises ValueError, which says what to type. A list takes several `words`."""
        super().__init__(label, text, hint)
        self.read, self.words, self._is_list = read, words, is_list

    def take(self, word: str) -> None:
        text = f"{self.text}, {word}".lstrip(", ") if self._is_list else word
        self.set_text(text, len(text) if self._is_list else None)


def value_field(
    label: str,
    value: float | None,
    parse: Callable[[object], object],
    hint: str = "",
    *,
    optional: bool = False,
) -> Field:
    """A number, which `parse` checks just as it checks a level file's."""
    group, decimal = number_signs()
    # Whatever the language, 0.125 has no thousands, and nobody means 5 by 5,000.
    thousands = re.compile(rf"(?<!\b0)[\s{group}](?=\d{{3}}\b)|[.,](?=000\b)")

    def read(text: str) -> object:
        if optional and not text.strip():
            return None
        try:
            number: object = float(thousands.sub("", text).replace(",", "."))
        except ValueError:
            number = text
        return parse(int(number) if isinstance(number, float) and number.is_integer() else number)

    shown = "" if value is None else str(value).removesuffix(".0").replace(".", decimal)
    return Field(label, shown, read, hint)


def count_field(label: str, key: str, value: int, least: int, most: int, hint: str = "") -> Field:
    """`key` is what an error calls it."""
    parse = partial(whole_number, key, lowest=least, highest=most)
    return value_field(label, value, parse, hint)


def switch_field(label: str, hint: str, *, is_on: bool) -> Field:
    on, off = tr("On"), tr("Off")

    def read(text: str) -> bool:
        typed = text.strip().casefold()
        if typed not in (on.casefold(), off.casefold()):
            raise ValueError(tr("Type {on} or {off}", on=on, off=off))
        return typed == on.casefold()

    return Field(label, on if is_on else off, read, hint, (on, off))


def color_field(label: str, color: str) -> Field:
    def read(text: str) -> str:
        if found := parse_color(text) or parse_color("#" + text.strip()):
            return found
        raise ValueError(tr("Type a colour such as #ff8800 or #f80"))

    return Field(label, color, read)


def theme_field(theme: str, names: Sequence[str], hint: str) -> Field:
    """Any name may be typed, since the theme may come with the set."""
    # Translators: in place of a theme, or of a boss's guard.
    no_theme = tr("(none)")

    def read(text: str) -> str:
        return "" if text == no_theme else text

    return Field(tr("Theme"), theme or no_theme, read, hint, [no_theme, *names])

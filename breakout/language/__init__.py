"""The window's words in the player's language. docs/languages.md is the guide.

A message is English, whole, and names its places: `tr("Level {number}", number=3)`. Until the
window calls `speak`, all stays English, and so it does for the commands and for programs.
Babel is imported only where it is needed, since `import breakout` comes through here.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations, c2py
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale
    from babel.messages import Catalog

CATALOGUES = Path(__file__).with_name("catalogues")
ENGLISH = "en"
PLACE = re.compile(r"\{(\w+)\}")
_CODE = re.compile("[a-z]{2,3}(_[A-Z0-9][A-Za-z0-9]+)*")
_PO_LINE = re.compile(r'|#.*|(msg\S+\s+)?"([^"\\]|\\.)*"')

_spoken, _translations = ENGLISH, NullTranslations()


@cache
def languages() -> tuple[str, ...]:
    """Their codes. Each catalogue is named by one."""
    return ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.po"))


def spoken() -> str:
    return _spoken


def speak(code: str) -> None:
    """Raises ValueError, and changes nothing, if its catalogue is damaged."""
    global _spoken, _translations
    _translations = NullTranslations() if code == ENGLISH else _compiled(code)
    _spoken = code


def tr(message: str, /, **places: object) -> str:
    # gettext keeps a catalogue's header under the empty message.
    return _filled(message and _translations.gettext(message), places)


def tr_in(context: str, message: str, /, **places: object) -> str:
    """For words that another language may put otherwise here than elsewhere."""
    return _filled(_translations.pgettext(context, message), places)


def tr_count(one: str, many: str, count: int, /, **places: object) -> str:
    """`count` chooses the form, and fills the place `{count}`."""
    return _filled(_translations.ngettext(one, many, count), {"count": count, **places})


def tr_later(message: str) -> str:
    """Puts a table's message in the catalogues. It goes through `tr` where it is shown."""
    return message


def title_of(name: str) -> str:
    """What players call a row of the game's tables, such as the perk `powder-keg`."""
    return tr_in("name", english_title(name))


def english_title(name: str) -> str:
    return name.replace("-", " ").capitalize()


def as_number(number: float, decimals: int = 0) -> str:
    """With just so many `decimals`, or else with up to three."""
    from babel.numbers import format_decimal

    pattern = "#,##0." + "0" * decimals if decimals else None
    return format_decimal(number, pattern, locale_of(_spoken))


def as_percent(share: float) -> str:
    from babel.numbers import format_percent

    return format_percent(share, locale=locale_of(_spoken))


def number_signs() -> tuple[str, str]:
    """Those that group the thousands, and begin the decimals."""
    signs = locale_of(_spoken).number_symbols["latn"]
    return signs["group"], signs["decimal"]


def as_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, locale=locale_of(_spoken))


def and_list(items: Iterable[str]) -> str:
    from babel.lists import format_list

    return format_list(list(items), "standard", locale_of(_spoken))


def or_list(items: Iterable[str]) -> str:
    from babel.lists import format_list

    return format_list(list(items), "or", locale_of(_spoken))


@cache
def locale_of(code: str) -> "Locale":
    """The language's own rules. Raises ValueError if the code names no language."""
    from babel import Locale, UnknownLocaleError

    with suppress(UnknownLocaleError):
        if _CODE.fullmatch(code):
            return Locale.parse("en_GB" if code == ENGLISH else code)
    raise ValueError(f"{code!r} is not a language's code, such as it, pt_PT or zh_TW")


def read_catalogue(code: str) -> "Catalog":
    """Raises ValueError if it is damaged."""
    from babel.messages.pofile import PoFileError, read_po

    path = CATALOGUES / f"{code}.po"
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
        # Babel would take a string's last letter for the quote that it lacks.
        for number, line in enumerate(lines, start=1):
            if not _PO_LINE.fullmatch(line.strip()):
                raise ValueError(f"line {number} is neither a comment nor a text in quotes")
        catalogue = read_po(lines, locale_of(code), abort_invalid=True)
        c2py(catalogue.plural_expr)
    except UnicodeError:
        raise ValueError(f"{path.name} cannot be read: save it as UTF-8") from None
    except (OSError, PoFileError, ValueError) as error:
        raise ValueError(f"{path.name} cannot be read: {error}") from None
    catalogue.charset = "utf-8"
    return catalogue


@cache
def _compiled(code: str) -> GNUTranslations:
    """In memory, so that no way of installing the game needs a step to do it."""
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, read_catalogue(code))
    return GNUTranslations(BytesIO(compiled.getvalue()))


def _filled(message: str, places: dict[str, object]) -> str:
    """Not by `str.format`, which a translator's stray brace would stop."""

    def words(place: re.Match[str]) -> str:
        value = places.get(place[1], place[0])
        return as_number(value) if isinstance(value, int | float) else str(value)

    return PLACE.sub(words, message) if places else message

"""Chooses the window's language."""

from collections.abc import Callable

from breakout.art.fonts import can_show
from breakout.language import ENGLISH, languages, locale_of, speak, spoken, tr
from breakout.system import preferred_languages
from breakout.ui.system import this_system


def use_language(setting: str, warn: Callable[[str], None]) -> None:
    """English stands in for one that cannot be shown."""
    code = language_for(setting)
    speak(ENGLISH)
    try:
        if has_font(code):
            speak(code)
    except ValueError as error:
        warn(str(error))


def language_for(setting: str) -> str:
    """The system's, if the setting names none that there is. Another region's will do."""
    known = languages()
    for wanted in (setting, *preferred_languages()):
        alike = (code for code in known if _base(code) == _base(wanted))
        if code := wanted if wanted in known else next(alike, None):
            return code
    return ENGLISH


def has_font(code: str) -> bool:
    """Its own name is too small a sample: a Japanese font has both characters of Chinese's."""
    return code == ENGLISH or can_show("".join(_name_in(code, each) for each in languages()))


def language_name(code: str) -> str:
    """Its own if that can be shown, so that a player finds it from any other."""
    name = _name_in(code if has_font(code) else spoken(), code)
    return name[:1].upper() + name[1:]


def font_advice(code: str) -> str:
    """What to install, if the language cannot be shown."""
    return "" if has_font(code) else tr(this_system().font_advice, language=language_name(code))


def _name_in(language: str, code: str) -> str:
    """With its region only where that tells it from another."""
    try:
        locale, readers = locale_of(code), locale_of(language)
    except ValueError:  # A translator's file has a wrong name, as choosing it will say.
        return code
    is_alone = sum(_base(each) == _base(code) for each in languages()) == 1
    name = locale.get_language_name if is_alone else locale.get_display_name
    return name(readers) or code


def _base(code: str) -> str:
    return code.partition("_")[0]

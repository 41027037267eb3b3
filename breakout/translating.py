"""Brings the catalogues up to date with the game, and lists what is still wrong in them."""

import argparse
from collections.abc import Iterator
from gettext import c2py
from itertools import product
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from breakout.art.themes import SHIPPED, shipped_theme
from breakout.autopilot.players import PLAYERS
from breakout.formats import load_levels, shipped_levels
from breakout.formats.wording import counted, listed
from breakout.game.kinds import COLORS
from breakout.game.model.rows import Rarity
from breakout.game.rulesets import MODERN, RULESETS, VERSIONS
from breakout.game.runs.bosses import LAST_BOSSES, SLABS, SMALL_BOSSES
from breakout.game.runs.levels import PALETTES
from breakout.game.runs.motifs import MOTIFS
from breakout.language import (
    CATALOGUES,
    ENGLISH,
    PLACE,
    english_title,
    languages,
    locale_of,
    read_catalogue,
)
from breakout.playthrough.runs.feats import FEATS
from breakout.storage.settings import EFFECTS
from breakout.ui.wording import theme_context

_PACKAGE = Path(__file__).parent
_CALLS = {"tr": (1,), "tr_later": (1,), "tr_in": ((1, "c"), 2), "tr_count": (1, 2)}
_COMMENT_TAG = "Translators:"
_HELD = ("perks", "fusions", "paddles", "hardships", "twists")
_TABLES = {
    "kinds": ("description",),
    "power_ups": ("description",),
    "attacks": ("answer",),
    **dict.fromkeys(_HELD, ("description", "price")),
}
"""The fields of their rows that players read."""


def template() -> Catalog:
    """Every message. A new row of the game's tables, or a new level, comes in unasked."""
    catalogue = Catalog(project="Breakout")
    of_levels = ((words, theme_context(theme), about) for words, theme, about in _in_levels())
    for message, context, about in (*_in_tables(), *of_levels):
        if message:
            catalogue.add(message, context=context, auto_comments=[about])
    for path in sorted(_PACKAGE.rglob("*.py"), key=Path.as_posix):
        found = extract_from_file("python", path, _CALLS, [_COMMENT_TAG], strip_comment_tags=True)
        for _, words, comments, context in found:
            source = path.relative_to(_PACKAGE).as_posix()
            catalogue.add(words, context=context, auto_comments=[source, *comments])
    for entry in catalogue:
        entry.flags.clear()  # Babel takes "40% of" for a place.
    return catalogue


def _in_tables() -> Iterator[tuple[str, str | None, str]]:
    for ruleset, table in product(reversed(VERSIONS.values()), _TABLES):
        for name, row in getattr(ruleset, table).items():
            newest = getattr(MODERN, table)[name]
            yield english_title(name), "name", f"{table}: {newest.description}"
            for field in _TABLES[table]:
                yield getattr(row, field), None, f"{table}: the {field} of {name}"
    for guard in MODERN.guards.values():
        yield guard.clue, None, "how to get past a boss's guard"
    for feat in FEATS:
        yield feat.name, "feat", feat.task
        yield feat.task, None, "the task of a feat"
    for about, names in {
        "a difficulty": MODERN.difficulties,
        "a set of rules": RULESETS,
        "the skill of a modelled player": PLAYERS,
        "how many effects are drawn": EFFECTS,
        "a colour": COLORS,
        "how rare a perk is": [rarity.name for rarity in Rarity],
    }.items():
        yield from ((english_title(name), "name", about) for name in names)


def _in_levels() -> Iterator[tuple[str, str, str]]:
    """Each with the name of its theme."""
    for name in SHIPPED:
        yield shipped_theme(name).title, name, "a world, or another theme"
    for path in sorted(shipped_levels().rglob("*.toml"), key=Path.as_posix):
        for level in load_levels(path):
            yield level.name, level.theme, "a level"
            yield level.hint, level.theme, f"the hint of {level.name}"
            yield level.boss.name if level.has_boss else "", level.theme, "a boss"
    for boss in (*SMALL_BOSSES, *LAST_BOSSES):
        yield boss.name, boss.theme, "a boss"
        yield boss.hint, boss.theme, f"the hint of {boss.name}"
    for theme, palettes in PALETTES.items():
        yield from ((f"The {name}", theme, "a boss") for name in SLABS)
        for word, motif in product(palettes, MOTIFS):
            yield f"{word} {motif}", theme, "a run's level, named by its colours and its shape"


def untranslated(catalogue: Catalog, wanted: Catalog) -> list[str]:
    """A translation that is marked as fuzzy is not used."""

    def is_begun(message: Message) -> bool:
        found = catalogue.get(message.id, message.context)
        return bool(found and any(_forms(found.string)) and not found.fuzzy)

    return [_forms(each.id)[0] for each in wanted if each.id and not is_begun(each)]


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    """In what has been translated."""
    for message in filter(lambda each: each.id and any(_forms(each.string)), catalogue):
        english, forms = _forms(message.id)[-1], _forms(message.string)
        where = f"line {message.lineno}: {english!r}"
        if not wanted.get(message.id, message.context):
            yield f"{where} is no longer in the game"
        elif message.pluralizable and sum(map(bool, forms)) != catalogue.num_plurals:
            yield f"{where} needs all {catalogue.num_plurals} plural forms"
        elif wrong := [form for form in forms if _places(form) != _places(english)]:
            yield f"{where} has other places than {wrong[0]!r}"


def _forms(words: object) -> list[str]:
    return list(words) if isinstance(words, list | tuple) else [str(words or "")]


def _places(words: str) -> tuple[set[str], int]:
    return set(PLACE.findall(words)), sum(map(PLACE.sub("", words).count, "{}"))


def update(code: str, wanted: Catalog) -> None:
    """It keeps the translations and the translator's comments."""
    path = CATALOGUES / f"{code}.po"
    catalogue = read_catalogue(code) if path.exists() else _new_catalogue(code)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0)


def _new_catalogue(code: str) -> Catalog:
    if code == ENGLISH:
        raise ValueError("English is written in the source, and has no catalogue")
    locale = locale_of(code)
    catalogue = Catalog(locale, project="Breakout", fuzzy=False)
    form_of, about = c2py(catalogue.plural_expr), [f"# Breakout in {locale.english_name}."]
    for form in range(catalogue.num_plurals):
        counts = [str(count) for count in (*range(112), 1_000_000) if form_of(count) == form]
        about.append(
            f"# In a plural, msgstr[{form}] is for counts such as {', '.join(counts[:5])}."
        )
    catalogue.header_comment = "\n".join(about)
    return catalogue


def report(code: str, wanted: Catalog) -> list[str]:
    try:
        update(code, wanted)
        catalogue = read_catalogue(code)
    except ValueError as error:
        return [str(error)]
    found = list(faults(catalogue, wanted))
    if missing := untranslated(catalogue, wanted):
        found.append(f"{counted(len(missing), 'message')} to translate: {listed(missing)}")
    return [f"{code}.po: {each}" for each in found]


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m breakout.translating", description=__doc__)
    about = "such as it or pt_PT; a new one starts a catalogue (default: all)"
    parser.add_argument("codes", nargs="*", metavar="CODE", help=about)
    codes, wanted = parser.parse_args(arguments).codes or languages()[1:], template()
    found = [line for code in codes for line in report(code, wanted)]
    print("\n".join(found) or "Every message is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    raise SystemExit(main())

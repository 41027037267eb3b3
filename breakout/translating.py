"""Brings the catalogues up to date with the game, and lists what is still wrong in them.

python -m breakout.translating [CODE...]    # a new code, such as `it`, starts a catalogue
"""

import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from breakout.art.themes import SHIPPED, shipped_theme
from breakout.autopilot.players import PLAYERS
from breakout.formats import load_levels, shipped_levels
from breakout.game.kinds import COLORS
from breakout.game.model.rows import Rarity
from breakout.game.rulesets import MODERN, RULESETS, VERSIONS
from breakout.game.runs.bosses import LAST_BOSSES, SLABS, SMALL_BOSSES
from breakout.game.runs.levels import PALETTES
from breakout.game.runs.motifs import MOTIFS
from breakout.language import (
    CATALOGUES,
    PLACE,
    english_title,
    languages,
    locale_of,
    read_catalogue,
)
from breakout.playthrough.runs.feats import FEATS
from breakout.storage.settings import EFFECTS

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
    for message, context, about in (*_in_tables(), *_in_levels()):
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


def _in_levels() -> Iterator[tuple[str, str | None, str]]:
    """The context is the theme: see `ui/wording.py`."""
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


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    for message in filter(lambda each: each.id, wanted):
        found, english = catalogue.get(message.id, message.context), _forms(message.id)[-1]
        count = catalogue.num_plurals if message.pluralizable else 1
        forms = _forms(found.string) if found and not found.fuzzy else []
        if len(forms) != count or not all(forms):
            yield f"{english!r} is not translated"
        elif any(_places(form) != _places(english) for form in forms):
            yield f"{english!r} has other places in translation"
    for message in catalogue:
        if message.id and not wanted.get(message.id, message.context):
            yield f"{message.id!r} is no longer in the game"


def _forms(words: object) -> list[str]:
    return list(words) if isinstance(words, list | tuple) else [str(words or "")]


def _places(words: str) -> tuple[set[str], int]:
    return set(PLACE.findall(words)), sum(map(PLACE.sub("", words).count, "{}"))


def update(code: str, wanted: Catalog) -> Catalog:
    """It keeps the translations and the translator's comments."""
    path = CATALOGUES / f"{code}.po"
    catalogue = read_catalogue(code) if path.exists() else _new_catalogue(code)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=0)
    return catalogue


def _new_catalogue(code: str) -> Catalog:
    locale = locale_of(code)
    about = f"# Breakout in {locale.english_name}."
    return Catalog(locale, header_comment=about, project="Breakout", fuzzy=False)


def main(codes: list[str]) -> int:
    wanted, found = template(), []
    for code in codes or languages()[1:]:
        try:
            found += [f"{code}.po: {fault}" for fault in faults(update(code, wanted), wanted)]
        except ValueError as error:
            found.append(str(error))
    print("\n".join(found) or "Every message is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    raise SystemExit(main(sys.argv[1:]))

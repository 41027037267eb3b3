"""What a level is known by in the records, whatever its file is called and wherever it is."""

import json
from collections.abc import Mapping, Set
from dataclasses import MISSING, Field, fields, is_dataclass
from enum import Enum
from hashlib import sha256
from typing import Any

from breakout.game.level import Level
from breakout.migrations import REWORKED

_LOOKS = {"name", "author", "color", "theme", "hint", "par", "goal"}
"""These change nothing in the court. A name may even come from the file's."""

_Known = dict[int, tuple[object, str]]
"""Spellings by identity: a level's cells are a few bricks, many times over.

Each value is held too, or the id of a default that was just made could pass to another.
"""


def fingerprint(level: Level) -> str:
    """Stored bests depend on this staying the same for a level that plays the same.

    So a field that plays like its default is left out, and adding one changes no fingerprint.
    """
    digest = sha256(_spell(level, {}).encode()).hexdigest()[:16]
    return REWORKED.get(digest, digest)


def _spell(value: object, known: _Known) -> str:
    if id(value) in known:
        return known[id(value)][1]
    if is_dataclass(value):
        parts = sorted(
            f"{field.name}={spelling}"
            for field in fields(value)
            if field.name not in _LOOKS
            and (spelling := _spell(getattr(value, field.name), known))
            != _spell_default(field, known)
        )
    elif isinstance(value, Mapping):
        parts = sorted(f"{_spell(key, known)}={_spell(value[key], known)}" for key in value)
    elif isinstance(value, Set):
        parts = sorted(_spell(each, known) for each in value)
    elif isinstance(value, tuple | list):
        parts = [_spell(each, known) if each is not None else "" for each in value]
    elif isinstance(value, Enum):
        return value.name
    else:
        return json.dumps(int(value) if isinstance(value, float) and value.is_integer() else value)
    known[id(value)] = value, f"({','.join(parts)})"
    return known[id(value)][1]


def _spell_default(field: Field[Any], known: _Known) -> str | None:
    default = field.default if field.default_factory is MISSING else field.default_factory()
    return None if default is MISSING else _spell(default, known)

"""A level's `[boss]` table, read and written."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from breakout.formats import values
from breakout.formats.values import Parsers, parse_keys
from breakout.game.attacks import ATTACKS
from breakout.game.guards import GUARDS
from breakout.game.level import MAX_BOSS_HEALTH, MAX_MOVER_SPEED, BossPhase, BossSpec

MAX_PHASES = 9

PHASE_KEYS: Parsers = {
    "speed": partial(values.number, "speed", lowest=0, highest=MAX_MOVER_SPEED),
    "attacks": partial(values.words, "attack", known=ATTACKS),
    "every": partial(values.number, "every", lowest=2, highest=600),
    "open": values.faces,
    "guard": partial(values.word, "guard", known=GUARDS),
}


def _phases(value: object) -> tuple[BossPhase, ...]:
    if not (isinstance(value, list) and value and all(isinstance(each, dict) for each in value)):
        raise ValueError("phases must be one or more tables; start each with [[boss.phases]]")
    if len(value) > MAX_PHASES:
        raise ValueError(f"a boss has {MAX_PHASES} phases at most, not {len(value):,}")
    return tuple(_phase(number, table) for number, table in enumerate(value, 1))


def _phase(number: int, table: Mapping[str, object]) -> BossPhase:
    def refuse(_key: str, message: str) -> None:
        raise ValueError(f"phase {number}: {message}")

    fields = parse_keys(table, PHASE_KEYS, refuse)
    return BossPhase(open_faces=fields.pop("open", None), **fields)


_BOSS_KEYS: Parsers = {
    "name": partial(values.text, "name"),
    "health": partial(values.whole_number, "health", lowest=1, highest=MAX_BOSS_HEALTH),
    "phases": _phases,
}


def parse_boss(table: Mapping[str, object], complain: Callable[[str, str], None]) -> BossSpec:
    return replace(BossSpec(), **parse_keys(table, _BOSS_KEYS, complain))


def boss_table(boss: BossSpec) -> dict[str, Any]:
    """The table that `parse_boss` reads as this boss."""
    phases = []
    for phase in boss.phases:
        table = {"speed": phase.speed, "attacks": list(phase.attacks), "every": phase.every}
        if phase.open_faces:
            table["open"] = [side.value for side in phase.open_faces]
        if phase.guard:
            table["guard"] = phase.guard
        phases.append(table)
    return {"name": boss.name, "health": boss.health, "phases": phases}

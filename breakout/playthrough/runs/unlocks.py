"""A first run offers the simple perks. Clearing levels unlocks the rest, in the table's order.

`replay --verify` accepts only a pool that this order gives, so the order must never change.
"""

from breakout.game.perks import PERKS

LEVELS_AN_UNLOCK = 2


def levels_to_unlock() -> dict[str, int]:
    """For each perk, how many levels must have been cleared in all runs. The soonest first."""
    simple = [name for name, perk in PERKS.items() if perk.simple]
    others = [name for name in PERKS if name not in simple]
    later = {name: 1 + place * LEVELS_AN_UNLOCK for place, name in enumerate(others)}
    return dict.fromkeys(simple, 0) | later


def unlocked(levels_cleared: int) -> list[str]:
    return [name for name, needed in levels_to_unlock().items() if needed <= levels_cleared]


def unlocked_between(before: int, after: int) -> list[str]:
    return unlocked(after)[len(unlocked(before)) :]


def levels_to_next_unlock(levels_cleared: int) -> int | None:
    """None once all are unlocked."""
    waits = (needed - levels_cleared for needed in levels_to_unlock().values())
    return next((wait for wait in waits if wait > 0), None)

"""The table of the ways in which a boss shuts its weak spots."""

from math import copysign

from breakout.game.attacks import ATTACKS, cells_under_boss
from breakout.game.events import EventKind
from breakout.game.model.pieces import Brick
from breakout.game.model.rows import Guard
from breakout.game.model.state import State
from breakout.game.systems.growth import grow_brick

_BROOD = 3


def _hatch(state: State) -> None:
    places = cells_under_boss(state)
    for place in places[len(places) // 3 :][:_BROOD]:
        grow_brick(state, state.court.cell_at(*place))


def _brood_is_gone(state: State) -> bool:
    return not any(brick.grown for brick in state.bricks.by_id.values())


def _attack_was_answered(state: State) -> bool:
    return any(event.kind is EventKind.ATTACK_ANSWERED for event in state.events)


def _parts_at_the_rear(state: State) -> list[Brick]:
    """The last of its weak spots is always among them, wherever those lie on its body."""
    parts = state.bricks.boss_parts
    way = copysign(1, parts[0].vx)
    along = [part.x * way for part in parts if part.kind.breakable]
    limit = max((min(along) + max(along)) / 2 - 1, min(along) + 1)
    return [part for part in parts if part.x * way < limit]


GUARDS = {
    guard.name: guard
    for guard in (
        Guard(
            "brood",
            "Break the bricks that it hatches",
            on_raise=_hatch,
            falls=_brood_is_gone,
            down_seconds=10,
        ),
        Guard(
            "stagger",
            "It opens when its attack misses",
            falls=_attack_was_answered,
            down_seconds=4,
            needs=tuple(name for name, attack in ATTACKS.items() if attack.reach),
        ),
        Guard("front", "Hit the end that trails behind", leaves_open=_parts_at_the_rear),
        Guard(
            "shell",
            "Only the stars that you catch can hurt it",
            needs=tuple(name for name, attack in ATTACKS.items() if attack.to_catch),
        ),
    )
}

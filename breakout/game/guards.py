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


def _is_at_the_rear(state: State, part: Brick) -> bool:
    """The last of its weak spots always is, wherever they lie on its body."""
    way = copysign(1, part.vx)
    along = [each.x * way for each in state.bricks.boss_parts if each.kind.breakable]
    return part.x * way < max((min(along) + max(along)) / 2 - 1, min(along) + 1)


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
        Guard("front", "Hit the end that trails behind", leaves_open=_is_at_the_rear),
        Guard(
            "shell",
            "Only the stars that you catch can hurt it",
            needs=tuple(name for name, attack in ATTACKS.items() if attack.to_catch),
        ),
    )
}

"""`Game`, the face of the rules: read a game through it, and change it only through `step`."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from operator import attrgetter, index
from types import MappingProxyType
from typing import Any, Final, Self

from breakout.game import snapshot
from breakout.game.events import Event
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.model.pieces import Ball, Boss, Brick, Comet, Drop, Paddle, Shot, Tally
from breakout.game.model.rows import Attack
from breakout.game.model.ruleset import Ruleset
from breakout.game.model.run import Earnings, Run
from breakout.game.model.state import Status
from breakout.game.modifiers import Modifiers
from breakout.game.rules import Rules
from breakout.game.systems.assists import SkipReason, skip_reason
from breakout.game.systems.beam import beam_target
from breakout.game.systems.boss_attacks import marked_attack, safe_places
from breakout.game.systems.lives_and_levels import (
    finish_level,
    go_on,
    may_go_on,
    next_level_index,
    next_playable,
    rest,
    start_level,
)
from breakout.game.systems.offers import merits
from breakout.game.systems.paddle import fence_span
from breakout.game.tick import play_tick
from breakout.game.units import TICK_RATE
from breakout.physics.shapes import Aabb, Vec2

__all__ = ["Game", "SkipReason", "Status"]

_NO_INPUT = Intent()
_CLASSIC = Rules()


def _reads(path: str) -> Any:
    """A read-only attribute that shows this part of the state."""
    return property(attrgetter(f"state.{path}"))


class Game:
    """The same levels, seed, rules and intents give the same game, on any machine.

    Levels with nothing to break are skipped. If there are no others, the first is played as a
    court that cannot be won. docs/python.md lists the names that programs can rely on.
    """

    def __init__(
        self, levels: Iterable[Level], seed: int = 0, rules: Rules = _CLASSIC, first_level: int = 0
    ) -> None:
        levels, first_level = _checked(levels), index(first_level)
        if not 0 <= first_level < len(levels):
            raise ValueError(f"first_level must be from 0 to {len(levels) - 1}, not {first_level}")
        if not isinstance(rules, Rules):
            raise TypeError(f"rules must be a Rules, such as Rules.preset gives, not {rules!r}")
        self._rules = rules
        first_level = next_playable(levels, first_level) or first_level
        self.state = rules.new_state(levels, first_level, index(seed))
        """For the `game` package alone."""
        start_level(self.state)

    def step(self, intent: Intent = _NO_INPUT) -> list[Event]:
        """Play one tick, 1/64 s, and return what happened in it."""
        if not isinstance(intent, Intent):
            raise TypeError(f"step takes an Intent, not {intent!r}")
        state = self.state
        if (
            intent.choose is not None
            and state.offers
            and not 0 <= intent.choose < len(state.offers)
        ):
            raise ValueError(f"choose must be from 0 to {len(state.offers) - 1}: {intent}")
        state.events = []
        state.tick += 1
        if intent.skip and skip_reason(state):
            finish_level(state, skipped=True)
        elif state.status is Status.PLAYING:
            play_tick(state, intent)
        elif not self.is_over:
            rest(state, intent)
        elif intent.go_on and may_go_on(state):
            go_on(state)
        return state.events

    def add_ball(self, position: Vec2, velocity: Vec2) -> Ball:
        """Put a ball in play at once, in place of a waiting serve."""
        state = self.state
        ball = Ball(0.0, 0.0, stalled_since=state.tick)
        ball.position, ball.velocity = position, velocity
        if len(state.balls) == 1 and state.balls[0].held_at == 0:
            state.balls.clear()
        state.add_ball(ball)
        return ball

    def snapshot(self) -> dict[str, Any]:
        """The whole game but for its levels, as plain JSON data."""
        return snapshot.take(self.state, self._rules)

    @classmethod
    def restore(cls, levels: Iterable[Level], data: dict[str, Any]) -> Self:
        """The game that a snapshot was taken of. Raises ValueError if it does not fit."""
        game = cls.__new__(cls)
        game.state, game._rules = snapshot.restore(_checked(levels), data)
        return game

    def copy(self) -> Self:
        """A twin to try things on. It is much quicker to make than a restored snapshot."""
        twin = copy(self)
        twin.state = self.state.copy()
        return twin

    # The whole game

    ruleset: Final[Ruleset] = _reads("ruleset")
    """The version that `rules` names, with its tables and numbers."""
    levels: Final[tuple[Level, ...]] = _reads("levels")
    tick: Final[int] = _reads("tick")
    events: Final[Sequence[Event]] = _reads("events")
    """Those of the last tick."""
    score: Final[int] = _reads("score")
    lives: Final[int] = _reads("lives")
    status: Final[Status] = _reads("status")

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def is_over(self) -> bool:
        return self.state.status in (Status.GAME_OVER, Status.VICTORY)

    @property
    def won(self) -> bool:
        return self.state.status is Status.VICTORY

    # This level

    level: Final[Level] = _reads("level")
    level_index: Final[int] = _reads("level_index")
    bricks_left: Final[int] = _reads("bricks.left")
    """The bricks that must still go to win this level."""
    combo: Final[int] = _reads("combo")
    multiplier: Final[int] = _reads("multiplier")
    useful_multiplier: Final[int] = _reads("useful_multiplier")
    """What the combo does for the beam and the finale."""
    tally: Final[Tally | None] = _reads("tally")
    """Of a level that has been cleared, under rules that have one."""
    best_combo: Final[int] = _reads("best_combo")

    @property
    def next_level_index(self) -> int | None:
        """None if clearing this level wins the game."""
        return next_level_index(self.state)

    def level_at(self, index: int) -> Level:
        """Of `levels`, or in a run that goes on, one beyond them."""
        return self.state.level_at(index)

    @property
    def level_points(self) -> int:
        return self.state.score - self.state.level_start_score

    @property
    def level_seconds(self) -> float:
        """The time spent on this level. It stops when the level ends."""
        state = self.state
        end = state.tick if state.status is Status.PLAYING else state.status_since
        return (end - state.level_start_tick) / TICK_RATE

    @property
    def skip_reason(self) -> SkipReason | None:
        """Why `Intent(skip=True)` would leave the level now, if it would. It is slow to find."""
        return skip_reason(self.state)

    # The court

    court: Final[Aabb] = _reads("court.box")
    """The space in play. In a tower that is the view, and it climbs."""
    summit: Final[float] = _reads("court.summit")
    """The top of the whole level, which only in a tower is above the court's."""
    scale: Final[float] = _reads("scale")
    """How much a wide court enlarges the paddle and its speed."""
    paddle: Final[Paddle] = _reads("paddle")
    in_flight: Final[bool] = _reads("in_flight")
    """Whether any ball is off the paddle."""
    ball_speed: Final[float] = _reads("ball_speed")
    """The speed at which a ball would be served now."""
    in_finale: Final[bool] = _reads("finale")
    boss: Final[Boss | None] = _reads("boss")
    """None unless one is alive."""

    @property
    def marked_attack(self) -> Attack | None:
        """One that the boss has announced, and that will hit the paddle's row at once."""
        return marked_attack(self.state)

    @property
    def safe_places(self) -> list[float]:
        """Once such an attack is aimed, the places for the paddle's centre that answer it."""
        return safe_places(self.state)

    @property
    def paddle_span(self) -> tuple[float, float]:
        """The left and right ends of the stretch that the paddle can travel."""
        return fence_span(self.state)

    @property
    def balls(self) -> list[Ball]:
        return list(self.state.balls)

    @property
    def bricks(self) -> list[Brick]:
        """Every brick of this level that is left, walls and a tower's unseen rows too."""
        return self.state.bricks.unseen() + self.bricks_in_view

    @property
    def bricks_in_view(self) -> list[Brick]:
        """Those in the court. Reading them costs the same on any tower."""
        return self.state.bricks.in_view()

    @property
    def moving_bricks(self) -> list[Brick]:
        """The movers, a boss's parts, and the fence, which rises with the paddle."""
        bricks = self.state.bricks
        return [*bricks.movers, *bricks.boss_parts, *bricks.fence]

    def brick(self, brick_id: int) -> Brick | None:
        """The brick that an event names, if it is still there."""
        return self.state.bricks.by_id.get(brick_id)

    def bricks_near(self, point: Vec2) -> list[Brick]:
        """All that the collision code would test a ball at this point against."""
        return self.state.bricks.spatial_hash.near(*point)

    @property
    def drops(self) -> list[Drop]:
        return list(self.state.drops)

    @property
    def shots(self) -> list[Shot]:
        return list(self.state.shots)

    @property
    def comets(self) -> list[Comet]:
        return list(self.state.comets)

    # Power-ups and the special move

    charge: Final[float] = _reads("charge")
    """From 0 to 1. At 1, `Intent(special=True)` fires the beam."""
    beam_ticks: Final[int] = _reads("beam_ticks")
    """How much longer the beam fires."""
    full_beam_ticks: Final[int] = _reads("full_beam_ticks")
    modifiers: Final[Modifiers] = _reads("modifiers")
    """What the difficulty and the effects add up to."""

    @property
    def beam_target(self) -> Brick | None:
        """The brick that the beam would hit from where the paddle is."""
        return beam_target(self.state)

    @property
    def effects(self) -> Mapping[str, int]:
        """The ticks that each running power-up has left, by name."""
        return MappingProxyType(self.state.effects.copy())

    # A run

    run: Final[Run | None] = _reads("run")
    """None unless `new_run` made this game."""
    holdings: Final[tuple[str, ...]] = _reads("holdings")
    """All that acts: its traits, its perks and their fusions."""
    rerolls: Final[int] = _reads("rerolls")
    went_on: Final[bool] = _reads("went_on")
    """Whether it was won, and `Intent(go_on=True)` has taken it further."""

    @property
    def may_go_on(self) -> bool:
        return may_go_on(self.state)

    @property
    def merits(self) -> list[str]:
        """What has earned rerolls on the level that has been cleared."""
        return merits(self.state)

    @property
    def earnings(self) -> dict[str, Earnings]:
        """By the name of a perk, a fusion or a trait."""
        return self.state.earnings.copy()

    @property
    def offers(self) -> list[str]:
        """Perks to pick from. While there are any, the game waits for `choose` or `skip`."""
        return list(self.state.offers)

    @property
    def perks(self) -> list[str]:
        """Those held, in the order taken. One that stacks is named once for each copy."""
        return list(self.state.perks)


def _checked(levels: Iterable[Level]) -> tuple[Level, ...]:
    levels = tuple(levels)
    if not levels:
        raise ValueError("a game needs at least one level")
    if not all(isinstance(level, Level) for level in levels):
        raise TypeError("levels must be a list of Level, such as load_levels returns")
    return levels

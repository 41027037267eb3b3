"""Everything that a game is. The systems are plain functions that change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from breakout.game.events import Event
from breakout.game.level import Level
from breakout.game.model.bricks_in_play import BricksInPlay
from breakout.game.model.court import PADDLE_THICKNESS, Court
from breakout.game.model.dice import Dice
from breakout.game.model.pieces import Ball, Boss, Comet, Drop, Fuse, Paddle, Shot, Tally
from breakout.game.model.rows import Benefit
from breakout.game.model.ruleset import Ruleset
from breakout.game.model.run import Earnings, Run, further_level
from breakout.game.modifiers import Modifiers
from breakout.game.units import MAX_BALL_SPEED, MAX_LIVES, TICK_RATE, Count, Few


class Status(StrEnum):
    OPENING = "opening"
    """The choice of a perk before a run's first level."""
    PLAYING = "playing"
    CLEARED = "cleared"
    """The short rest between two levels."""
    GAME_OVER = "game-over"
    VICTORY = "victory"


@dataclass(slots=True, kw_only=True, eq=False)
class _OfALife:
    """These start afresh with each life."""

    balls: Few[Ball] = field(default_factory=list)
    drops: Few[Drop] = field(default_factory=list)
    shots: Few[Shot] = field(default_factory=list)
    effects: dict[str, Annotated[int, Meta(ge=1, le=2**53)]] = field(default_factory=dict)
    """The ticks that each has left."""
    lenders: dict[str, str] = field(default_factory=dict)
    """For an effect that a perk has started, that perk."""
    combo: Count = 0
    flight_ticks: Count = 0
    ball_speed: Annotated[float, Meta(ge=1, le=MAX_BALL_SPEED)] = 1.0
    beam_ticks: Count = 0
    gun_ready_at: Count = 0


@dataclass(slots=True, kw_only=True, eq=False)
class _OfALevel(_OfALife):
    """These start afresh with each level."""

    level_index: Count = 0
    status: Status = Status.PLAYING
    status_since: Count = 0
    level_start_tick: Count = 0
    level_start_score: Count = 0
    best_combo: Count = 0
    life_lost: bool = False
    """Noted only by rules that have a tally."""
    tally: Tally | None = None
    boss: Boss | None = None
    finale: bool = False
    comets: Few[Comet] = field(default_factory=list)
    fuses: Few[Fuse] = field(default_factory=list)
    lull_ticks: Count = 0
    """Ticks of flight since a brick last broke, or since help came."""
    stuck_ticks: Count = 0
    """Ticks of flight since a ball made any brick weaker than it had ever been."""
    rerolled: Count = 0
    """How often, in the choice at hand."""


@dataclass(slots=True, kw_only=True, eq=False)
class Stored(_OfALevel):
    """A field here or above is copied, stored and checked against its bounds with no more code."""

    dice: Dice
    lives: Annotated[int, Meta(ge=0, le=MAX_LIVES)]
    tick: Count = 0
    score: Count = 0
    charge: Annotated[float, Meta(ge=0, le=1)] = 0.0
    """The beam's."""
    free_misses: Count | None = None
    """How many more times a missed ball comes back at no cost. None until they begin."""
    next_ball_id: Count = 1
    run: Run | None = None
    perks: Annotated[tuple[str, ...], Meta(max_length=200)] = ()
    """In the order taken, a name for each copy."""
    perk_counts: dict[str, Count] = field(default_factory=dict)
    """For a perk that acts every so many times, how far it has counted."""
    offers: Annotated[tuple[str, ...], Meta(max_length=10)] = ()
    rerolls: Count = 0
    earnings: dict[str, Earnings] = field(default_factory=dict)
    went_on: bool = False
    """Whether the run was won, and is being played on for score."""


@dataclass(slots=True, kw_only=True, eq=False, repr=False)
class State(Stored):
    """The rest follows from the levels and the rules, but for the bodies: see `stored_bodies`."""

    levels: tuple[Level, ...]
    ruleset: Ruleset
    base: Modifiers
    """The modifiers that hold with no perk held and no effect running."""
    holdings: tuple[str, ...] = ()
    """Every row that acts: the run's traits, the perks, and what those have fused into."""
    lasting: Modifiers = field(init=False)
    """The base and theirs."""
    acting: str | None = None
    """Within a tick, the one of them that has the credit for what is happening."""
    modifiers: Modifiers = field(init=False)
    level: Level = field(init=False)
    scale: float = field(init=False)
    """The paddle's width and speed grow with a wide court."""
    court: Court = field(init=False)
    bricks: BricksInPlay = field(init=False)
    paddle: Paddle = field(init=False)
    events: list[Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.lasting = self.base
        self.open_level(self.level_index)

    @property
    def multiplier(self) -> int:
        return self.ruleset.multiplier(self.combo)

    @property
    def useful_multiplier(self) -> int:
        return min(self.multiplier, self.ruleset.most_useful_multiplier)

    @property
    def full_beam_ticks(self) -> int:
        return self.ruleset.beam_ticks + int(self.modifiers.beam_seconds * TICK_RATE)

    @property
    def in_flight(self) -> bool:
        """Whether any ball is off the paddle."""
        return any(not ball.held for ball in self.balls)

    def speed_range(self) -> tuple[float, float]:
        """The ball's lowest and top speed on this level."""
        modifiers, factor = self.modifiers, self.level.ball_speed
        lowest = min(max(modifiers.ball_speed * factor, 1.0), MAX_BALL_SPEED)
        return lowest, min(max(modifiers.top_speed * factor, lowest), MAX_BALL_SPEED)

    def level_at(self, index: int) -> Level:
        if self.run and index >= len(self.levels):
            return further_level(self.run, self.ruleset, index)
        return self.levels[index]

    def open_level(self, index: int) -> None:
        """Set up an empty court. `start_level` fills it."""
        self.take_fields(_OfALevel())
        self.level_index, self.level = index, self.level_at(index)
        self.status_since = self.level_start_tick = self.tick
        self.level_start_score = self.score
        self.court = court = Court(self.level)
        self.bricks = BricksInPlay(self.level, court, self.ruleset)
        if self.level.has_boss:
            self.boss = Boss(self.level.boss.health)
            self.boss.spec = self.level.boss
        self.scale = max(1.0, self.level.columns / self.ruleset.widest_unscaled_level)
        column = self.level.paddle_column
        x = court.width / 2 if column is None else court.center_of((0, column)).x
        self.paddle = Paddle(0, x, court.paddle_y, 0.0, PADDLE_THICKNESS / 2)
        self.clear_life()

    def clear_life(self) -> None:
        """Forget all that ends with a life."""
        self.take_fields(_OfALife())
        self.set_effects({})
        self.ball_speed = self.speed_range()[0]
        self.paddle.size, self.paddle.solid = 0, True

    def take_fields(self, source: _OfALife) -> None:
        for each in fields(source):
            setattr(self, each.name, getattr(source, each.name))

    def make_it_a_run(self, run: Run) -> None:
        self.run = run
        self.base += self.ruleset.run_modifiers
        self.set_perks(self.perks)

    def set_perks(self, perks: tuple[str, ...]) -> None:
        ruleset, self.perks = self.ruleset, perks
        traits = self.run.traits(ruleset) if self.run else []
        self.holdings = (*traits, *perks, *ruleset.fusions_of(perks))
        self.lasting = self.base
        for name in self.holdings:
            self.lasting += ruleset.held_row(name).modifiers
        self.set_effects(self.effects)

    def set_effects(self, effects: dict[str, int]) -> None:
        """The one way to start or end an effect, so that the modifiers are always their sum."""
        self.effects = effects
        self.lenders = {name: perk for name, perk in self.lenders.items() if name in effects}
        self.modifiers = self.lasting
        for name in sorted(effects):
            self.modifiers += self.ruleset.power_ups[name].modifiers

    @contextmanager
    def acting_for(self, perk: str | None) -> Iterator[None]:
        """Give a perk the credit for all that happens meanwhile, and for all that is made."""
        before = self.acting
        if perk and self.ruleset.credits_perks:
            self.acting = perk
        yield
        self.acting = before

    def provider_of(self, modifier: str) -> str | None:
        """The perk that has this modifier, or has lent an effect that has."""
        rows = [(name, self.ruleset.held_row(name).modifiers) for name in self.holdings]
        lent = sorted(self.lenders.items())
        rows += [(perk, self.ruleset.power_ups[name].modifiers) for name, perk in lent]
        return next((perk for perk, modifiers in rows if getattr(modifiers, modifier)), None)

    def add_ball(self, ball: Ball) -> None:
        """It gets an id that no other ball of this game has had."""
        ball.id, ball.perk = self.next_ball_id, self.acting
        self.next_ball_id += 1
        self.balls.append(ball)

    def withholds(self, power_up: str) -> bool:
        return self.went_on and power_up in self.ruleset.withheld_after_a_win

    def let_fall(self, name: str, x: float, y: float, speed: float | None = None) -> None:
        name = self.ruleset.gold_rush_drop if self.withholds(name) else name
        harmful = self.ruleset.power_ups[name].benefit is Benefit.BAD
        self.drops.append(Drop(name, x, y, speed or self.ruleset.fall_speed, harmful, self.acting))

    def copy(self) -> "State":
        """A twin that can be played on without changing this one."""
        twin = copy(self)
        for each in fields(Stored):
            value = getattr(self, each.name)
            setattr(twin, each.name, [*map(copy, value)] if type(value) is list else copy(value))
        twin.court, twin.paddle, twin.events = copy(self.court), copy(self.paddle), []
        twin.bricks = self.bricks.copy(twin.court)
        return twin

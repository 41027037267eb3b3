"""What a version of the rules is made of. `rulesets.py` makes the versions."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from breakout.game.kinds import KINDS, Kind
from breakout.game.level import BrickSpec, Level, brick_spec
from breakout.game.model.rows import Attack, Guard, Perk, PowerUp, Rarity
from breakout.game.modifiers import Modifiers
from breakout.game.units import CELL_WIDTH, TICK_RATE
from breakout.physics.shapes import Side, Vec2

# Written out, because `math.sin` may differ in its last digit between machines.
_AT_20_DEGREES = Vec2(0.9396926207859079, 0.34202014332567)
_SIN_60 = 0.8660254037844386
_WIDTH_BY_SIZE = {-2: 0.6, -1: 0.8, 0: 1.0, 1: 1.3, 2: 1.6, 3: 1.9, 4: 2.2}
_GROWN_BRICK = brick_spec(color=KINDS["growing"].color)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Ruleset:
    """All that a stored game depends on, but for the court, `physics` and a level's defaults.

    Each default is the value in `classic`, and never changes. Speeds are in units a second.
    """

    number: int = 0
    """0 is `classic`, and the versions of `modern` count from 1."""
    difficulties: Mapping[str, Mapping[str, Any]]
    """For each, the arguments of `Rules`."""
    kinds: Mapping[str, Kind]
    power_ups: Mapping[str, PowerUp]
    perks: Mapping[str, Perk]
    attacks: Mapping[str, Attack]
    guards: Mapping[str, Guard]
    modifiers: Modifiers

    # The ball
    most_balls: int = 12
    """Power-ups and perks add no more."""
    speed_up_seconds: float = 180
    """The time in flight that the ball takes to reach its top speed."""
    flattest_way: Vec2 = _AT_20_DEGREES
    split_angle: Vec2 = _AT_20_DEGREES
    """Its cosine and sine."""
    least_slant: float = 0.06
    most_slant: float = _SIN_60
    """The sines of the angles from the vertical at which a ball can leave the paddle."""
    serve_offset: float = 0.35
    free_misses: int = 0
    """For a player who has yet to steer a ball."""
    stall_ticks: int = 10 * TICK_RATE
    slow_ticks: int = 32
    """How often the speed, stalled balls and lulls are looked at."""

    # The paddle
    key_speed: float = 700.0
    boost: float = 2.0
    mouse_speed: float = 6000.0
    width_by_size: Mapping[int, float] = field(default_factory=_WIDTH_BY_SIZE.copy)
    widest_unscaled_level: int = 14
    ghost_ticks: int = 13

    # Bricks
    fuse_ticks: int = 10
    blast_cells: float = 1.4
    heal_ticks: int = 4 * TICK_RATE
    heals_up_to: int = 3
    grown_brick: BrickSpec = _GROWN_BRICK
    movers_go_first: bool = False
    """Whether moving bricks take sub-steps of their own. See `split_tick`."""
    jam_retry_ticks: int = 1
    """How often a moving brick that has no room tries again."""
    one_shove_ticks: int = 8
    climb_step: float = 2.0
    """A tower's, in units a tick. Whole numbers keep the rows exactly aligned."""
    empty_rows_to_hurry: int = 4
    """With so many above the lowest row, a tower climbs twice as fast."""

    # The combo
    combo_step: int = 10
    top_multiplier: int = 5
    combo_by_face: tuple[tuple[Side, int], ...] = ()
    """What a brick adds if a ball breaks it there. Any other adds one."""
    most_useful_multiplier: int = 5
    """A higher one does no more for the beam's charge or the finale."""
    lost_ball_combo: int = 0
    """What a ball takes with it when others are still in play."""
    harm_breaks_combo: bool = False
    """Whether catching a bad power-up does."""
    boss_keeps_combo: bool = False
    """Whether a ball that meets a boss and does no damage still counts as having hit something."""
    multiplies_drops: bool = False
    reports_combo: bool = False
    """Whether there are events for it."""

    # The end of a level
    clear_bonus: int = 2000
    tallies: bool = False
    combo_bonus: int = 1000
    """In a tally, for each step of the best multiplier."""
    percent_at_par: int = 200
    top_time_percent: int = 400
    """A level that ends in less than half its par mostly does so by luck."""
    rest_ticks: int = 4 * TICK_RATE
    shortest_rest_ticks: int = TICK_RATE // 2

    # Drops
    fall_speed: float = 170.0
    magnet_speed: float = 260.0
    drop_half_width: float = 20.0
    drop_half_height: float = 14.0
    gold_rush_drop: str = "points-1000"

    # Shots, the beam and lightning
    shot_speed: float = 960.0
    """Half a brick's height a tick, so no shot can skip one."""
    shot_radius: float = 3.0
    reload_ticks: int = 12
    laser_ticks: int = 48
    laser_inset: float = 8.0
    beam_ticks: int = TICK_RATE
    beam_half_width: float = 14.0
    beam_pulse_ticks: int = 5
    lightning_reach: float = 2.5 * CELL_WIDTH
    lightning_is_choosy: bool = False
    """Whether it passes over the brick that it comes from, and a boss that would shrug it off."""

    # Comets
    comet_speed: float = 820.0
    comet_fan: tuple[float, ...] = (0.5, -0.5, 1.3, -1.3, 0.15, -0.15, 2.5, -2.5)
    """The slopes at which those of a volley set out."""
    comet_turn: float = 0.006
    most_finale_bricks: int = 10
    finale_comets: int = 2
    """A return sends these, and as many more as the useful multiplier."""

    # Bosses
    warning_ticks: int = 5 * TICK_RATE // 4
    aimed_ticks: int = 48
    """Marks that follow the paddle hold still for this last part of the warning."""
    recovery_ticks: int = 26
    """After such an attack there is at least this long to get back to the ball."""
    attack_heals: int = 2
    caught_comets: int = 3
    bolt_speed: float = 480.0
    attack_lanes: int = 7
    shrug_ticks: int = 4
    """A boss shrugs off a hit so soon after another, as from a single blast."""
    shrug_share_of_shots: float = 0.25
    """Of `boss_shrug_seconds`, for a shot or the beam."""
    boss_bonus: int = 5000
    built_bricks_pay: bool = True
    """Whether those that grow in a boss's level give points, combo and drops. They never end."""

    # Help with the last bricks
    lull_seconds: float = 20
    """After this long in flight with no brick broken, one of the `lull_drops` falls."""
    lull_drops: tuple[str, ...] = ("gun", "energy-ball", "extra-ball", "explosive-ball")
    lull_drop_height: float = 540.0
    lull_drop_start: float = 0.2
    lull_drop_spread: float = 0.6
    """Where it may fall, as shares of the paddle's stretch."""
    unsealing_drop: str = "energy-ball"
    """It falls instead if all that is left is sealed in."""
    comet_seconds: float = inf
    """For each such time in flight with no progress, a return or a serve sends a comet."""
    boss_comet_ticks: int = 0
    """With this, a boss gets one alone, once it is unhurt for so long: more would win the fight."""
    most_lull_comets: int = 3
    skip_at_one_in: int = 5
    """A level may be skipped once only one brick in so many is left."""
    stuck_seconds: float = inf
    """After this long in flight with no progress, any level may be skipped."""
    boss_stuck_seconds: float = 45
    """A boss moves, so only time can tell that it is out of reach."""
    unhurt_boss_seconds: float = inf
    """After this long unhurt it may be skipped too, as one that builds never lets progress stop."""
    shut_out_seconds: float = 10
    """Moving walls may part again, so they count as a seal only after this long."""

    # Runs
    make_levels: Callable[[int], list[Level]]
    """Those of a seed."""
    make_further_level: Callable[[int, int], Level] | None = None
    """By seed and index. Without it, a run cannot go on after a win."""
    withheld_after_a_win: tuple[str, ...] = ()
    """Power-ups with which a build could go on for ever. A `gold_rush_drop` takes their place."""
    run_modifiers: Modifiers
    fusions: Mapping[str, Perk] = field(default_factory=dict)
    paddles: Mapping[str, Perk] = field(default_factory=dict)
    hardships: Mapping[str, Perk] = field(default_factory=dict)
    """Tier N has the first N."""
    twists: Mapping[str, Perk] = field(default_factory=dict)
    offers: int = 3
    opens_with_a_choice: bool = False
    first_rerolls: int = 0
    odds_by_rarity: Mapping[Rarity, float] = field(default_factory=dict)
    lean: float = 1
    """The factor on the odds of a perk that works with one that is held."""
    credits_perks: bool = False
    """Whether events say when a perk acts, and what it brings about."""
    lent_effects_yield: bool = True
    """Whether a perk's effect fails to start while another of its group runs."""
    levels_an_unlock: int = 2
    unlock_order: tuple[str, ...] = ()
    """Perks that are unlocked first. The others follow in the order of their table."""

    @property
    def version(self) -> str:
        """The name that a stored game knows it by."""
        return f"modern-{self.number}" if self.number else "classic"

    @property
    def by_chance(self) -> list[PowerUp]:
        """Those that chance can give. One that came later would change an old game's luck."""
        return [each for each in self.power_ups.values() if each.since <= self.number]

    @property
    def lottery(self) -> list[str]:
        """Each of those as many times as its weight."""
        return [each.name for each in self.by_chance for _ in range(each.weight)]

    @property
    def unlocks(self) -> dict[str, int]:
        """The perks that it offers, soonest first, each with the levels to clear in all runs."""
        in_order = (self.perks[name] for name in dict.fromkeys([*self.unlock_order, *self.perks]))
        perks = [perk for perk in in_order if perk.since <= self.number]
        later = [perk.name for perk in perks if not perk.simple]
        at_once = {perk.name: 0 for perk in perks if perk.simple}
        return at_once | {name: 1 + n * self.levels_an_unlock for n, name in enumerate(later)}

    def unlocked(self, levels_cleared: int) -> list[str]:
        return [name for name, needed in self.unlocks.items() if needed <= levels_cleared]

    def held_row(self, name: str) -> Perk:
        tables = self.perks, self.fusions, self.paddles, self.hardships
        return next((table for table in tables if name in table), self.twists)[name]

    def fusions_of(self, perks: Collection[str]) -> list[str]:
        return [name for name, row in self.fusions.items() if all(p in perks for p in row.parts)]

    def partners(self, name: str, perks: Collection[str]) -> list[str]:
        """Those of the rows held that this perk works with, first any that it fuses with."""
        pairs = (row.parts for row in self.fusions.values() if name in row.parts)
        fusing = [part for pair in pairs for part in pair if part != name and part in perks]
        feeding = [other for other in perks if self.perks[name].works_with(self.held_row(other))]
        return list(dict.fromkeys(fusing + feeding))

    def multiplier(self, combo: int) -> int:
        return min(1 + combo // self.combo_step, self.top_multiplier)

    def combo_for(self, face: Side | None) -> int:
        return next((worth for side, worth in self.combo_by_face if side is face), 1)

    def tuned(self, spec: BrickSpec) -> BrickSpec:
        """A level's brick, with this version's values wherever it has its kind's usual ones."""
        usual, kind = KINDS[spec.kind], self.kinds[spec.kind]
        if kind is usual:
            return spec
        hits = kind.hits if spec.hits == usual.hits else spec.hits
        is_usual_worth = spec.points == usual.points_per_hit * spec.hits
        return replace(
            spec,
            hits=hits,
            points=kind.points_per_hit * hits if is_usual_worth else spec.points,
            open_faces=kind.open_faces if spec.open_faces == usual.open_faces else spec.open_faces,
        )

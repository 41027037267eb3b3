"""All that a ruleset, a difficulty, a power-up or a perk can change about play.

A system reads `state.modifiers`, the sum, and never asks what it came from. So nothing has to be
undone when an effect ends: the sum is simply taken again without it.
"""

from dataclasses import dataclass, fields


@dataclass(frozen=True, slots=True, kw_only=True)
class Modifiers:
    """In a sum, numbers add up, and a flag is on if any part has it on."""

    # The ball
    ball_speed: float = 0.0
    top_speed: float = 0.0
    at_top_speed: bool = False
    at_lowest_speed: bool = False
    pierces: bool = False
    """It destroys every brick but a wall, and flies on."""
    explodes: bool = False
    """A hit destroys the brick and blows up its neighbours."""
    scatters: bool = False
    """It leaves a brick at a random angle."""
    miss_chance: float = 0.0
    """The share of hits that do no damage."""
    arcs: int = 0
    """When it breaks a brick, lightning hits this many others."""

    # The paddle
    paddle_width: float = 0.0
    paddle_wider: float = 0.0
    """The share that is added to that."""
    sticky: bool = False
    gun: bool = False
    laser: bool = False
    """Both its ends shoot by themselves."""
    charge_rate: float = 0.0
    """The share of the beam's charge that one brick gives, before the combo multiplies it."""
    beam_seconds: float = 0.0
    """Added to the beam's one second."""
    frozen: bool = False
    ghost: bool = False
    """It vanishes while it is still."""

    # The drops
    random_drops: bool = False
    drop_chance: float = 0.0
    bad_drop_chance: float = 0.0
    """That of a bad power-up from a brick that would have dropped nothing."""
    gold_rush: bool = False
    """A brick that holds nothing drops points."""
    attracts_good: bool = False
    attracts_bad: bool = False
    good_effects_longer: float = 0.0
    """The share that is added to their time."""
    immune: bool = False
    """A bad power-up does nothing."""

    # The court
    finale_share: float = 0.0
    """The finale begins when only this share of the bricks is left."""
    finale_bricks: int = 0
    """It begins this many bricks sooner."""
    comets_explode: bool = False
    floor: bool = False
    darkness: bool = False
    endless_lives: bool = False
    lives_refilled_to: int = 0
    """Clearing a level with fewer lives than this gives one back."""
    boss_shrug_seconds: float = 0.0
    """For this long after any hit, a boss shrugs off blasts, comets and lightning.

    It shrugs off a ball for a share of that, which is none for a lone ball and grows with a crowd.
    """

    # A run
    combo_spared: float = 0.0
    """The share of the combo that is left when it would break, a lost life apart."""
    combo_kept: float = 0.0
    """The share of it that carries into the next level."""
    most_rerolls: int = 0
    """A clear earns none beyond these."""

    def __add__(self, other: "Modifiers") -> "Modifiers":
        total = {}
        for field in fields(self):
            mine, theirs = getattr(self, field.name), getattr(other, field.name)
            total[field.name] = (mine or theirs) if field.type is bool else mine + theirs
        return Modifiers(**total)

"""A boss in play. Its body is bricks, which `BricksInPlay.boss_parts` lists."""

from dataclasses import dataclass

from breakout.game.level import BossPhase, BossSpec
from breakout.physics.shapes import Vec2


@dataclass(slots=True)
class Boss:
    spec: BossSpec
    health: int
    phase_index: int = 0
    hurt_at: int = 0
    """The tick of the last hit. It shrugs off another so soon after, as from a single blast."""
    attacks_made: int = 0
    waited: int = 0
    """Ticks of flight since the last attack."""
    marks: tuple[Vec2, ...] = ()
    """Where the attack that has been announced will land."""

    @property
    def phase(self) -> BossPhase:
        return self.spec.phases[self.phase_index]

    @property
    def next_attack(self) -> str | None:
        attacks = self.phase.attacks
        return attacks[self.attacks_made % len(attacks)] if attacks else None

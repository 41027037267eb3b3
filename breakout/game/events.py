"""What a tick reports. Sound, particles and the HUD listen; nothing answers back."""

from enum import StrEnum
from typing import NamedTuple

from breakout.physics.shapes import Side, Vec2


class EventKind(StrEnum):
    SERVE = "serve"
    WALL_HIT = "wall-hit"
    """A bounce that damaged nothing."""
    PADDLE_HIT = "paddle-hit"
    BRICK_HIT = "brick-hit"
    BRICK_BROKEN = "brick-broken"
    BRICK_HEALED = "brick-healed"
    BRICK_GROWN = "brick-grown"
    BRICK_CRUMBLED = "brick-crumbled"
    """A leftover wall made way for the climbing paddle."""
    EXPLOSION = "explosion"
    SHOT = "shot"
    SHIELD_HIT = "shield-hit"
    """A hit on a brick's closed face."""
    ZAP = "zap"
    """Lightning jumped from `source` to a brick."""
    COMET = "comet"
    CHARGED = "charged"
    BEAM = "beam"
    FINALE = "finale"
    BOSS_HIT = "boss-hit"
    BOSS_WARNING = "boss-warning"
    BOSS_AIMED = "boss-aimed"
    """Marks that followed the paddle have come to rest."""
    BOSS_ATTACK = "boss-attack"
    ATTACK_ANSWERED = "attack-answered"
    ATTACK_SUFFERED = "attack-suffered"
    BOSS_OPENED = "boss-opened"
    """Its guard has fallen."""
    BOSS_PHASE = "boss-phase"
    BOSS_DEFEATED = "boss-defeated"
    MULTIPLIER_ROSE = "multiplier-rose"
    MULTIPLIER_FELL = "multiplier-fell"
    COMBO_BROKEN = "combo-broken"
    PICKUP = "pickup"
    EFFECT_ENDED = "effect-ended"
    BALL_RETURNED = "ball-returned"
    BALL_LOST = "ball-lost"
    LIFE_LOST = "life-lost"
    LEVEL_STARTED = "level-started"
    LEVEL_CLEARED = "level-cleared"
    LEVEL_SKIPPED = "level-skipped"
    PERK_CHOSEN = "perk-chosen"
    """`perk` names it. So does `power_up`, for programs that read it there."""
    PERKS_FUSED = "perks-fused"
    PERK_ACTED = "perk-acted"
    PERK_FORFEIT = "perk-forfeit"
    """Its price was paid. The `points` may be negative."""
    REROLLED = "rerolled"
    GAME_OVER = "game-over"
    VICTORY = "victory"


class Event(NamedTuple):
    kind: EventKind
    x: float = 0.0
    y: float = 0.0
    side: Side | None = None
    """The face that a ball hit, if one did."""
    points: int = 0
    power_up: str | None = None
    brick_id: int | None = None
    ball_id: int | None = None
    """The ball that did it, or that it happened to."""
    color: str | None = None
    """The brick's, as `#rrggbb`."""
    source: Vec2 | None = None
    perk: str | None = None
    """The one that it is about, or that brought it about."""
    offset: float = 0.0
    """Where a ball met the paddle, from -1 at its left end to 1 at its right."""
    by_comet: bool = False

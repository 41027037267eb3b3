"""The numbers that a game is played by."""

from dataclasses import dataclass

TICK_RATE = 64
"""Ticks a second. A power of two, so a tick's length is exact in floating point."""

MAX_BALL_SPEED = 20_000.0
MAX_LIVES = 999


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Speeds are in units a second; a brick is 60 units wide."""

    ball_speed: float = 380.0
    top_speed: float = 640.0
    """The ball reaches it after three minutes. One below `ball_speed` counts as `ball_speed`."""
    random_drops: bool = True
    """False allows only the drops that a level places."""
    lives: int = 3
    endless_lives: bool = False
    paddle_width: float = 110.0

    def __post_init__(self) -> None:
        for name, least, most in (
            ("ball_speed", 1, MAX_BALL_SPEED),
            ("top_speed", 1, MAX_BALL_SPEED),
            ("lives", 1, MAX_LIVES),
            ("paddle_width", 50, 10_000),
        ):
            value = getattr(self, name)
            if not least <= value <= most:
                raise ValueError(f"{name} must be from {least} to {most:,.0f}, not {value}")
        # One type each, so that 380 and 380.0 give the same snapshot, byte for byte.
        for name, kind in Rules.__annotations__.items():
            object.__setattr__(self, name, kind(getattr(self, name)))


DIFFICULTIES = {
    "easy": Rules(ball_speed=300.0, top_speed=480.0, lives=5, paddle_width=140.0),
    "normal": Rules(),
    "hard": Rules(ball_speed=470.0, top_speed=780.0, paddle_width=90.0),
    "practice": Rules(endless_lives=True),
}

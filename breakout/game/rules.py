"""What a game is played by: a ruleset, and the numbers that a difficulty sets."""

from dataclasses import dataclass, fields

from breakout.game.intent import plain_value
from breakout.game.level import Level
from breakout.game.model.dice import MASK, Dice
from breakout.game.model.state import State
from breakout.game.modifiers import Modifiers
from breakout.game.rulesets import MODERN, find_ruleset
from breakout.game.units import MAX_BALL_SPEED, MAX_LIVES

_RANGES = {
    "ball_speed": (1, MAX_BALL_SPEED),
    "top_speed": (1, MAX_BALL_SPEED),
    "lives": (1, MAX_LIVES),
    "paddle_width": (50, 10_000),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """Speeds are in units a second; a brick is 60 units wide."""

    ball_speed: float = 380.0
    top_speed: float = 640.0
    """The ball speeds up toward it. One below `ball_speed` counts as `ball_speed`."""
    random_drops: bool = True
    """False allows only the drops that a level places."""
    lives: int = 3
    endless_lives: bool = False
    paddle_width: float = 110.0
    ruleset: str = "classic"
    """`classic`, `modern`, or an older version of that, such as `modern-1`."""

    def __post_init__(self) -> None:
        for name, (least, most) in _RANGES.items():
            value = getattr(self, name)
            if not least <= value <= most:
                raise ValueError(f"{name} must be from {least} to {most:,.0f}, not {value}")
        # One form each, so that 380 and 380.0 give the same snapshot, byte for byte.
        for field in fields(self):
            value = plain_value(field.name, getattr(self, field.name), field.type)
            object.__setattr__(self, field.name, value)
        if find_ruleset(self.ruleset) is MODERN:
            object.__setattr__(self, "ruleset", "modern")

    @staticmethod
    def preset(difficulty: str = "normal", ruleset: str = "modern") -> "Rules":
        """The rules that the window plays at a difficulty."""
        difficulties = find_ruleset(ruleset).difficulties
        if difficulty not in difficulties:
            known = ", ".join(difficulties)
            raise ValueError(f"difficulty must be one of {known}, not {difficulty!r}")
        return Rules(ruleset=ruleset, **difficulties[difficulty])

    @property
    def version(self) -> str:
        """The exact ruleset: `classic`, `modern-1` and so on."""
        return find_ruleset(self.ruleset).version

    def new_state(self, levels: tuple[Level, ...], level_index: int, seed: int) -> State:
        """An empty court. Its modifiers start as the ruleset's and the difficulty's."""
        difficulty = Modifiers(
            ball_speed=self.ball_speed,
            top_speed=self.top_speed,
            paddle_width=self.paddle_width,
            random_drops=self.random_drops,
            endless_lives=self.endless_lives,
        )
        ruleset = find_ruleset(self.ruleset)
        return State(
            levels=levels,
            level_index=level_index,
            dice=Dice(seed & MASK),
            lives=self.lives,
            ruleset=ruleset,
            base=ruleset.modifiers + difficulty,
        )

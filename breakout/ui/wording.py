"""Times, conditions and bests in words."""

from breakout.game.rulesets import find_ruleset
from breakout.storage.records import FULL_SPEED, STEPPED, Best, Conditions
from breakout.storage.settings import Settings


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def chosen_conditions(settings: Settings) -> Conditions:
    """Those of a game begun now."""
    version = find_ruleset(settings.ruleset).version
    return Conditions(version, settings.difficulty, settings.game_speed)


def describe(conditions: Conditions) -> str:
    """The difficulty, and whatever else is not the usual."""
    parts = [conditions.difficulty.title()]
    if conditions.version != find_ruleset("modern").version:
        parts.append(f"{conditions.version} rules")
    if conditions.speed != FULL_SPEED:
        parts.append(
            "tick by tick" if conditions.speed == STEPPED else f"{conditions.speed}% speed"
        )
    return ", ".join(parts)


def describe_best(best: Best) -> str:
    """One from an earlier version of the rules has a time, and no score to beat."""
    time = clock_time(best.seconds)
    return f"Best {best.score:,} · {time}" if best.score else f"Best time {time}"

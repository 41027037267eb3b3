"""The daily run. Its seed is the UTC date as a number, so everyone has it with no network."""

from datetime import UTC, date, datetime

from breakout.game.runs.new_run import DATE_SEEDS

DAILY_DIFFICULTY = "normal"


def today() -> date:
    return datetime.now(UTC).date()


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(seed: int) -> date | None:
    """The date that has this seed, if one has."""
    try:
        return date.fromisoformat(str(seed)) if seed in DATE_SEEDS else None
    except ValueError:
        return None

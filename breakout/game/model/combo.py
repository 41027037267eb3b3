"""Bricks that break in a row raise the points of those that follow."""

COMBO_STEP = 10
MAX_MULTIPLIER = 5


def multiplier(combo: int) -> int:
    return min(1 + combo // COMBO_STEP, MAX_MULTIPLIER)

"""The measures of time and space. The origin is the court's bottom left corner."""

TICK_RATE = 64
"""Ticks a second. A power of two, so a tick's length is exact in floating point."""
TICK = 1 / TICK_RATE

CELL_WIDTH = 60.0
CELL_HEIGHT = 30.0
BALL_RADIUS = 11.0

MAX_BALL_SPEED = 20_000.0
MAX_LIVES = 999

"""The measures of time and space. The origin is the court's bottom left corner."""

from typing import Annotated, TypeVar

from msgspec import Meta

TICK_RATE = 64
"""Ticks a second. A power of two, so a tick's length is exact in floating point."""
TICK = 1 / TICK_RATE

CELL_WIDTH = 60.0
CELL_HEIGHT = 30.0
BALL_RADIUS = 11.0

MAX_BALL_SPEED = 20_000.0
MAX_LIVES = 999

# What a snapshot may hold. It may come from a stranger's replay, and NaN fails these bounds too.
_T = TypeVar("_T")
Count = Annotated[int, Meta(ge=0, le=2**53)]
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Velocity = Annotated[float, Meta(ge=-MAX_BALL_SPEED - 1, le=MAX_BALL_SPEED + 1)]
Few = Annotated[list[_T], Meta(max_length=10_000)]

"""Makes a level of bricks for a run: a motif, in a palette, with a few features.

A run's replay is proved against how its levels play, so what a released maker uses never changes.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from breakout.game.level import MAX_HITS, BrickSpec, Cell, Level, brick_spec
from breakout.game.model.dice import Dice
from breakout.game.reach import sealed_cells
from breakout.game.runs.motifs import HALF_WIDTH, Motif, Spot
from breakout.physics.shapes import Side

_SKY_ROWS = 3
"""Left free over a figure, so that a ball can get on top."""

Half = dict[Cell, BrickSpec]
"""The right half of a layout, by row and by distance from the middle column."""
Feature = Callable[[Dice, Half], None]


class Stage(NamedTuple):
    rows: int
    extra_hits: int
    """Dealt out among the five colours. The perks grow, and the bricks keep up."""
    feature_count: int
    ball_speed: float
    features: tuple[Feature, ...]
    """Those to pick from."""
    par: float | None = None


def make_figure(dice: Dice, motif: Motif, colors: list[str], stage: Stage) -> Level:
    variant, ranks = dice.pick(range(3)), dice.shuffled(range(len(colors)))
    hits = [min(1 + (stage.extra_hits + rank) // len(colors), MAX_HITS) for rank in ranks]
    half: Half = {}
    for y in range(stage.rows):
        for x in range(HALF_WIDTH + 1):
            if (band := motif(Spot(x, y, stage.rows, variant))) is not None:
                band %= len(colors)
                half[y + _SKY_ROWS, x] = brick_spec(color=colors[band], hits=hits[band])
    _add_explosive(dice, half)
    for feature in dice.shuffled(stage.features)[: stage.feature_count]:
        featured = half.copy()
        feature(dice, featured)
        if not sealed_cells(mirrored(featured)):
            half = featured
    return replace(mirrored(half), ball_speed=stage.ball_speed, par=stage.par)


def mirrored(half: Mapping[Cell, BrickSpec]) -> Level:
    def at(y: int, x: int) -> BrickSpec | None:
        spec = half.get((y, abs(x)))
        return replace(spec, moves="left") if spec and spec.moves and x < 0 else spec

    columns = range(-HALF_WIDTH, HALF_WIDTH + 1)
    rows = range(max(y for y, _ in half) + 1)
    return Level(tuple(tuple(at(y, x) for x in columns) for y in rows))


# Features


def _add_explosive(dice: Dice, half: Half) -> None:
    half[dice.pick(sorted(half))] = brick_spec("explosive")


def add_fuse(dice: Dice, half: Half) -> None:
    y, x = dice.pick(sorted(half))
    for cell in half.keys() & {(y + step, x) for step in (-1, 0, 1)}:
        half[cell] = brick_spec("explosive")


def add_shields(dice: Dice, half: Half) -> None:
    """Under every other column, open only at the sides and on top."""
    for column in range(dice.pick((0, 1)), HALF_WIDTH + 1, 2):
        if cells := [cell for cell in half if cell[1] == column and not half[cell].moves]:
            lowest = half[max(cells)]
            if lowest.kind == "plain":
                faces = (Side.LEFT, Side.RIGHT, Side.TOP)
                half[max(cells)] = brick_spec("shielded", color=lowest.color, open_faces=faces)


def add_walls(dice: Dice, half: Half) -> None:
    y = _free_row(half)
    for x in dice.pick(((0, 1), (3, 4), (0, 5, 6), (2, 5))):
        half[y, x] = brick_spec("wall")


def add_movers(dice: Dice, half: Half) -> None:
    y, color = _free_row(half), half[min(half)].color
    speed = dice.pick((70, 100, 130))
    for x in dice.pick(((1, 4), (2, 5), (2, 3))):
        half[y, x] = brick_spec(color=color, moves="right", speed=speed)


def add_healing(dice: Dice, half: Half) -> None:
    for cell in dice.shuffled([cell for cell in sorted(half) if half[cell].kind == "plain"])[:2]:
        half[cell] = brick_spec("healing", hits=2)


def add_pocket(dice: Dice, half: Half) -> None:
    """Gold in a cup of walls, for a ball that comes from above, a blast or a comet."""
    y, x = min(half)[0] + dice.pick((1, 2, 3)), dice.pick((1, 2, 3))
    for cell in ((y, x), (y + 1, x + 1), (y + 1, x + 2), (y, x + 3)):
        half[cell] = brick_spec("wall")
    for cell in ((y, x + 1), (y, x + 2)):
        half[cell] = brick_spec(color="#ffd84a", points=1500)


def _free_row(half: Half) -> int:
    return max(y for y, _ in half) + 2

"""Makes a run's levels from its seed: a motif, in a palette, with a few twists.

A run's replay is proved against how these levels play, so that never changes: a later version of
the rules names a maker of its own. Colours and names may be replaced, but not added to.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from breakout.game.level import BossPhase, BossSpec, BrickSpec, Cell, Level, brick_spec
from breakout.game.model.dice import Dice
from breakout.game.reach import sealed_cells
from breakout.game.runs.motifs import HALF_WIDTH, MOTIFS, Motif, Spot
from breakout.physics.shapes import Side

_SKY_ROWS = 3
"""Left free over a figure, so that a ball can get on top."""

Half = dict[Cell, BrickSpec]
"""The right half of a layout, by row and by distance from the middle column."""


class _Stage(NamedTuple):
    rows: int
    extra_hits: int
    """Dealt out among the five colours. The perks grow, and the bricks keep up."""
    twists: int
    ball_speed: float


_STAGES = (
    _Stage(9, 0, 0, 0.9),
    _Stage(11, 1, 1, 0.9),
    _Stage(11, 2, 1, 0.9),
    _Stage(11, 4, 2, 0.95),
    _Stage(13, 5, 2, 0.95),
    _Stage(13, 7, 2, 0.95),
    _Stage(13, 8, 3, 1.0),
    _Stage(13, 10, 3, 1.0),
)
_BOSS_SPEED = 1.05

_PALETTES = {
    "meadow": {
        "Dawn": "#fff2a8 #ffd05a #ff9f4a #f2607a #b56be0",
        "Spring": "#f4f9a8 #b5e561 #63cc62 #2dbfa4 #ff9ec4",
    },
    "reef": {
        "Tidal": "#c9f6ff #6fdcf7 #3fa9f0 #5a76f0 #ffb38a",
        "Coral": "#ffe0c2 #ffa98a #ff6f8e #c96be0 #4fe0c8",
    },
    "foundry": {
        "Molten": "#fff0b0 #ffc233 #ff8a2b #ec4d3d #9fb0cc",
        "Copper": "#ffe3b8 #f0a860 #d4763f #4fc2a8 #a8ead8",
    },
    "glacier": {
        "Frozen": "#f2f8ff #b5dcff #7fb0f5 #8f86f0 #7af5c8",
        "Polar": "#d6ffe8 #7af5a0 #45d4d8 #5a9af5 #c77ff5",
    },
    "cosmos": {
        "Stellar": "#fff5d6 #ffc46b #ff6fae #a86bf5 #5a8cff",
        "Neon": "#5ff5f0 #58a8ff #a06bff #ff5fc8 #fff06b",
    },
}
"""By theme, and then by the word that a level's name begins with."""

_BOSSES = {
    "Sentinel": "a..a. aaaa. eaeaa ....e",
    "Mantis": "..a.. aa..a aeaaa e...e",
    "Leviathan": "aa... aaaa. eaeaa .a.e.",
    "Oracle": "a.a.. aaaa. aaaea e.e..",
}
"""Half of each row, from the middle outward: `e` is a weak spot and `a` armor."""


def make_levels(seed: int) -> list[Level]:
    dice = Dice.of(seed, -1)
    themes, motifs = dice.shuffled(list(_PALETTES)), dice.shuffled(list(MOTIFS))
    levels = []
    for number, (stage, motif) in enumerate(zip(_STAGES, motifs, strict=False)):
        theme = themes[number // 2]
        word, palette = list(_PALETTES[theme].items())[number % 2]
        level = _figure(dice, MOTIFS[motif], palette.split(), stage)
        levels.append(replace(level, name=f"{word} {motif}", theme=theme))
    return [*levels, _boss_level(dice, themes[-1])]


def _figure(dice: Dice, motif: Motif, colors: list[str], stage: _Stage) -> Level:
    variant, ranks = dice.pick(range(3)), dice.shuffled(range(len(colors)))
    hits = [1 + (stage.extra_hits + rank) // len(colors) for rank in ranks]
    half: Half = {}
    for y in range(stage.rows):
        for x in range(HALF_WIDTH + 1):
            if (band := motif(Spot(x, y, stage.rows, variant))) is not None:
                band %= len(colors)
                half[y + _SKY_ROWS, x] = brick_spec(color=colors[band], hits=hits[band])
    _add_explosive(dice, half)
    for twist in dice.shuffled(_TWISTS)[: stage.twists]:
        twisted = half.copy()
        twist(dice, twisted)
        if not sealed_cells(_mirrored(twisted)):
            half = twisted
    return replace(_mirrored(half), ball_speed=stage.ball_speed)


def _boss_level(dice: Dice, theme: str) -> Level:
    name, colors = dice.pick(list(_BOSSES)), dice.pick(list(_PALETTES[theme].values())).split()
    parts = {"a": brick_spec("boss-armor", color=colors[3]), "e": brick_spec("boss")}
    half = {
        (y + 2, x): parts[symbol]
        for y, row in enumerate(_BOSSES[name].split())
        for x, symbol in enumerate(row)
        if symbol in parts
    }
    for y in range(3):
        for x in range(HALF_WIDTH + 1):
            if (x + y) % 4 != 3:
                half[y + 9, x] = brick_spec(color=colors[y], hits=2)
    first, second, third = dice.shuffled(("barrage", "hex", "build"))
    phases = (
        BossPhase(70.0, ("strike", first), 7.0),
        BossPhase(110.0, (second, "strike"), 6.0),
        BossPhase(150.0, (third, "strike", first), 5.0),
    )
    boss = BossSpec(f"The {name}", 75, phases)
    return replace(_mirrored(half), name=boss.name, theme=theme, boss=boss, ball_speed=_BOSS_SPEED)


def _mirrored(half: Mapping[Cell, BrickSpec]) -> Level:
    def at(y: int, x: int) -> BrickSpec | None:
        spec = half.get((y, abs(x)))
        return replace(spec, moves="left") if spec and spec.moves and x < 0 else spec

    columns = range(-HALF_WIDTH, HALF_WIDTH + 1)
    rows = range(max(y for y, _ in half) + 1)
    return Level(tuple(tuple(at(y, x) for x in columns) for y in rows))


# Twists


def _add_explosive(dice: Dice, half: Half) -> None:
    half[dice.pick(sorted(half))] = brick_spec("explosive")


def _add_fuse(dice: Dice, half: Half) -> None:
    y, x = dice.pick(sorted(half))
    for cell in half.keys() & {(y + step, x) for step in (-1, 0, 1)}:
        half[cell] = brick_spec("explosive")


def _add_shields(dice: Dice, half: Half) -> None:
    """Under every other column, open only at the sides and on top."""
    for column in range(dice.pick((0, 1)), HALF_WIDTH + 1, 2):
        if cells := [cell for cell in half if cell[1] == column and not half[cell].moves]:
            lowest = half[max(cells)]
            if lowest.kind == "plain":
                faces = (Side.LEFT, Side.RIGHT, Side.TOP)
                half[max(cells)] = brick_spec("shielded", color=lowest.color, open_faces=faces)


def _add_walls(dice: Dice, half: Half) -> None:
    y = _free_row(half)
    for x in dice.pick(((0, 1), (3, 4), (0, 5, 6), (2, 5))):
        half[y, x] = brick_spec("wall")


def _add_movers(dice: Dice, half: Half) -> None:
    y, color = _free_row(half), half[min(half)].color
    speed = dice.pick((70, 100, 130))
    for x in dice.pick(((1, 4), (2, 5), (2, 3))):
        half[y, x] = brick_spec(color=color, moves="right", speed=speed)


def _add_healing(dice: Dice, half: Half) -> None:
    for cell in dice.shuffled([cell for cell in sorted(half) if half[cell].kind == "plain"])[:2]:
        half[cell] = brick_spec("healing", hits=2)


def _free_row(half: Half) -> int:
    return max(y for y, _ in half) + 2


_TWISTS: tuple[Callable[[Dice, Half], None], ...] = (
    _add_fuse,
    _add_shields,
    _add_walls,
    _add_movers,
    _add_healing,
)

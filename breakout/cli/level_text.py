"""A level as characters, for a terminal."""

from collections.abc import Iterator

from breakout.formats import DEFAULT_LEGEND
from breakout.game.level import BrickSpec, Level
from breakout.physics.shapes import Side

_ARROWS = {"left": "<", "right": ">", "up": "^", "down": "v"}
_SYMBOLS = {entry.brick: symbol for symbol, entry in reversed(DEFAULT_LEGEND.items())}
_KIND_SYMBOLS = {
    **{entry.brick.kind: sign for sign, entry in reversed(DEFAULT_LEGEND.items()) if entry.brick},
    **{"shielded": "S", "boss": "&", "boss-armor": "%"},
}


def plain_rows(level: Level, most: int) -> Iterator[str]:
    """A taller level is drawn by every second row, or every third, and so on."""
    for bricks in level.cells[:: (level.rows - 1) // most + 1]:
        yield "".join(brick_symbol(brick) if brick else "." for brick in bricks)


def brick_symbol(brick: BrickSpec) -> str:
    if brick.moves:
        return _ARROWS[brick.moves]
    if brick.open_faces != tuple(Side) and brick.kind == "plain":
        return _KIND_SYMBOLS["shielded"]
    if brick.kind != "plain":
        return _KIND_SYMBOLS.get(brick.kind, brick.kind[0])
    return _SYMBOLS.get(brick) or str(min(brick.hits, 9))

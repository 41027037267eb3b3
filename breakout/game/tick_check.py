"""A short fingerprint of a game, which a replay stores for every tick."""

import struct
import zlib
from collections.abc import Callable, Iterable

from breakout.game.game import Game

CHECK_SIZE = 2


def tick_check(game: Game) -> bytes:
    """What goes into it is part of the replay format: a change would fail every old replay.

    That is why it names its values, and is not a hash of the snapshot, which may gain fields.
    """
    return _check(game, min)


def passes_check(game: Game, check: bytes | bytearray) -> bool:
    """Format 2 placed a boss by its top row once the game was restored, and before by its lowest.

    It did not say which, and a run that was saved then carries those checks into its replay.
    """
    return check == _check(game, min) or (game.boss is not None and check == _check(game, max))


def _check(game: Game, pick_boss_row: Callable[[Iterable[int]], int]) -> bytes:
    state = game.state
    values = [
        state.tick,
        state.level_index,
        state.score,
        state.lives,
        state.combo,
        state.dice.state & 0xFFFFFFFF,
        state.bricks.left,
        len(state.bricks.by_id),
        len(state.fuses),
        state.court.bottom,
        state.paddle.x,
        state.paddle.half_width,
    ]
    for ball in state.balls:
        values += ball.x, ball.y, ball.vx, ball.vy
    for drop in state.drops:
        values += drop.x, drop.y
    for shot in state.shots:
        values += shot.x, shot.y
    # A restored game may hold its movers and effects in another order.
    values += sorted(mover.x + mover.y for mover in state.bricks.movers)
    values += sorted(state.effects.values())
    # What release 1 lacks is left out while it is absent, so that its replays still agree.
    for comet in state.comets:
        values += comet.x, comet.y
    if state.charge:
        values.append(state.charge)
    values += sorted(state.perk_counts.values())
    if state.boss:
        parts = state.bricks.boss_parts
        row = pick_boss_row(part.cell[0] for part in parts)
        values += state.boss.health, min(part.x for part in parts if part.cell[0] == row)
    checksum = zlib.crc32(struct.pack(f"<{len(values)}d", *values))
    return checksum.to_bytes(4, "little")[:CHECK_SIZE]

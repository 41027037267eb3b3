"""A short fingerprint of a game, which a replay stores for every tick."""

import struct
import zlib

from breakout.game.game import Game

CHECK_SIZE = 2


def tick_check(game: Game) -> bytes:
    """What goes into it is part of the replay format: a change would fail every old replay.

    That is why it names its values, and is not a hash of the snapshot, which may gain fields.
    """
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
        values += state.boss.health, state.bricks.boss_parts[0].x
    checksum = zlib.crc32(struct.pack(f"<{len(values)}d", *values))
    return checksum.to_bytes(4, "little")[:CHECK_SIZE]

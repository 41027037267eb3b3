"""The sizes past which input is refused, and the words for refusing it."""

from breakout.game.level import MAX_COLUMNS, MAX_ROWS

MAX_BYTES = 8 * 2**20
MAX_LEVELS = 2000

TOO_LARGE = f"the file is larger than {MAX_BYTES // 2**20} MiB, the limit; split it up"
TOO_LARGE_UNPACKED = (
    f"the map is larger than {MAX_BYTES // 2**20} MiB once unpacked, the limit; make it smaller"
)
TOO_WIDE = f"the level has more than {MAX_COLUMNS} columns, the limit; make it narrower"
TOO_TALL = f"the level has more than {MAX_ROWS:,} rows, the limit; split it into several levels"
TOO_MANY_LEVELS = f"the set has more than {MAX_LEVELS:,} levels, the limit; split it up"

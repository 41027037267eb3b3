"""The sizes past which input is refused, and the words for refusing it."""

from breakout.game.level import MAX_COLUMNS, MAX_ROWS

MAX_BYTES = 8 * 2**20
MAX_LEVELS = 2000
MAX_TOML_MARKUP = 100_000
"""The characters of a TOML file outside its grids, its comments and its text in single quotes."""
MARKUP_PER_SYMBOL = 200
"""What is added to that for each symbol that a grid uses: room for its legend entry."""

TOO_LARGE = f"the file is larger than {MAX_BYTES // 2**20} MiB, the limit; split it up"
TOO_LARGE_UNPACKED = (
    f"the map is larger than {MAX_BYTES // 2**20} MiB once unpacked, the limit; make it smaller"
)
TOO_WIDE = f"the level has more than {MAX_COLUMNS} columns, the limit; make it narrower"
TOO_TALL = f"the level has more than {MAX_ROWS:,} rows, the limit; split it into several levels"
TOO_MANY_LEVELS = f"the set has more than {MAX_LEVELS:,} levels, the limit; split it up"
TOO_MUCH_MARKUP = (
    f"by here the file has more than {MAX_TOML_MARKUP:,} characters of keys and values, "
    "the limit; remove unknown keys and unused legend entries"
)
TOO_DEEP = "a key or a value is nested too deeply, or a number is too long; remove it"

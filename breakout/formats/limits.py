"""The sizes past which input is refused, and the words for refusing it."""

from breakout.game.level import MAX_COLUMNS, MAX_ROWS

MAX_BYTES = 8 * 2**20
MAX_LEVELS = 2000
MAX_SET_CELLS = 2_000_000
"""In a file, a folder or a zip. A little of any of them can ask for a lot of level."""
MAX_VALUES = 400_000
"""In JSON, XML or source code. The largest level needs fewer, and each costs much memory."""
MAX_MAP_VALUES = 1_400_000
"""In a Tiled map, whose every object has a dozen keys."""
MAX_OBJECTS = 60_000
"""Freely placed bricks. With more, finding that a level is too large takes over a second."""
MAX_DEPTH = 64
MAX_PIXELS = 9_000_000
MAX_SET_PIXELS = 200_000_000
"""A blank picture packs to almost nothing, and is still slow to read."""
MAX_TOML_MARKUP = 400_000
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
TOO_MANY_CELLS = f"the set has more than {MAX_SET_CELLS:,} cells, the limit; split it up"
TOO_MANY_OBJECTS = f"the level has more than {MAX_OBJECTS:,} objects, the limit; write it as a grid"
TOO_MANY_PIXELS = f"the picture has more than {MAX_PIXELS:,} pixels, the limit; scale it down"
TOO_MANY_SET_PIXELS = (
    f"the set's pictures have more than {MAX_SET_PIXELS:,} pixels, the limit; scale them down"
)
TOO_MUCH_MARKUP = (
    f"by here the file has more than {MAX_TOML_MARKUP:,} characters of keys and values, "
    "the limit; remove unknown keys and unused legend entries"
)
TOO_DEEP = "a key or a value is nested too deeply, or a number is too long; remove it"


def too_many_parts(most: int) -> str:
    return f"the file has more than {most:,} parts, the limit; split it up"

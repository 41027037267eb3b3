"""Level files. `finding.py` finds them, and `reading.py` hands each to its reader:

toml_reader.py  the game's own format
grid/           bare rows of symbols
nested/         rows and lists of bricks in JSON, XML and source code
picture.py      a pixel for each brick
lbreakout.py    the sets of LBreakout2 and LBreakoutHD
tiled/          maps from the Tiled editor

The readers share `legend.py`, `symbols.py` and `advice.py` for what cells mean, `layout.py` and
`fitting.py` for where bricks go, `syntax/` for JSON, XML and code, and `report.py` for what went
wrong. `options.py` is what an author may say, and `offers.py` tries what a message suggests.
"""

from breakout.formats.finding import iter_reports, load_levels, read_path
from breakout.formats.legend import DEFAULT_LEGEND, PADDLE_SYMBOL, Entry, entry_table
from breakout.formats.locations import installed_lbreakout_sets, shipped_levels
from breakout.formats.report import FileReport, LevelError, Problem
from breakout.formats.set_file import SET_FILE, SetInfo, read_set_file, set_title, set_toml
from breakout.formats.toml_reader import parse_toml, toml_legend
from breakout.formats.toml_writer import spare_symbols, to_toml
from breakout.formats.wording import printable
from breakout.formats.zip_reader import zip_holding

__all__ = [
    "DEFAULT_LEGEND",
    "PADDLE_SYMBOL",
    "SET_FILE",
    "Entry",
    "FileReport",
    "LevelError",
    "Problem",
    "SetInfo",
    "entry_table",
    "installed_lbreakout_sets",
    "iter_reports",
    "load_levels",
    "parse_toml",
    "printable",
    "read_path",
    "read_set_file",
    "set_title",
    "set_toml",
    "shipped_levels",
    "spare_symbols",
    "to_toml",
    "toml_legend",
    "zip_holding",
]

"""Level files: TOML, bare grids, LBreakout sets and Tiled maps. Start at `finding.py`."""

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

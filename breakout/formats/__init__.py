"""Level files: TOML, bare grids, LBreakout sets and Tiled maps. Start at `finding.py`."""

from breakout.formats.finding import iter_reports, load_levels, read_path
from breakout.formats.legend import DEFAULT_LEGEND, PADDLE_SYMBOL, Entry, entry_table
from breakout.formats.locations import installed_lbreakout_sets, shipped_levels
from breakout.formats.report import FileReport, LevelError, Problem
from breakout.formats.toml_reader import parse_toml, toml_legend
from breakout.formats.toml_writer import spare_symbols, to_toml
from breakout.formats.wording import printable

__all__ = [
    "DEFAULT_LEGEND",
    "PADDLE_SYMBOL",
    "Entry",
    "FileReport",
    "LevelError",
    "Problem",
    "entry_table",
    "installed_lbreakout_sets",
    "iter_reports",
    "load_levels",
    "parse_toml",
    "printable",
    "read_path",
    "shipped_levels",
    "spare_symbols",
    "to_toml",
    "toml_legend",
]

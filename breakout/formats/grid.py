"""Bare grids."""

from dataclasses import replace

from breakout.formats.layout import Layout, build_level, trim_right_margin
from breakout.formats.legend import Legend, over_defaults
from breakout.formats.report import FileReport


def read_grid(report: FileReport, default_name: str, overrides: Legend) -> None:
    report.format = "character-grid"
    rows = trim_right_margin(report.text.rstrip().split("\n"))
    layout = Layout(rows, lambda cell: (cell[0] + 1, cell[1] + 1))
    level = build_level(report, layout, over_defaults(overrides), lambda _: "name it with --legend")
    report.add_level(replace(level, name=default_name), layout.locate)

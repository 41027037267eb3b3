"""What the benchmarks that play many levels share."""

import argparse
import sys

from breakout import Level, load_levels
from breakout.cli.common import positive_int
from breakout.formats.locations import installed_lbreakout_sets
from breakout.game.rulesets import RULESETS


def new_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description.splitlines()[0])
    parser.add_argument("--rules", choices=RULESETS, default="modern", help="(modern)")
    parser.add_argument("--jobs", type=positive_int, help="processes (one for each core)")
    return parser


def community_levels(every: int = 1) -> dict[str, Level]:
    """LBreakoutHD's installed levels, by set and number."""
    levels = [
        (f"{path.name} {number}", level)
        for path in installed_lbreakout_sets()
        for number, level in enumerate(load_levels(path), 1)
    ]
    if not levels:
        sys.exit("No LBreakout sets were found. On Debian, install lbreakouthd-data.")
    return dict(levels[::every])


def print_figures(figures: dict[str, str]) -> None:
    width = max(map(len, figures))
    for name, value in figures.items():
        print(f"{name:{width}}  {value}")

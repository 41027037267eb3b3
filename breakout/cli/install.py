"""`breakout install`: put a set in the menus."""

import argparse
import sys
from pathlib import Path

from breakout.cli.common import add_reading_options, print_problems, say
from breakout.cli.convert import read_whole_set
from breakout.formats.wording import counted
from breakout.storage.installing import InstallError, plan_installation
from breakout.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a zip, a folder or a level file")
    parser.add_argument("--force", action="store_true", help="replace another version of the set")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    reports = read_whole_set(args)
    if reports is None:
        return 1
    store = Store(lambda text: say(text, sys.stderr))
    try:
        plan = plan_installation(store, args.path, reports)
        for report in reports:
            print_problems(report)
        if plan.replaces and not args.force:
            old, new = plan.versions
            there = f"version {old}" if old else "another version"
            clash = f"{there} of {plan.title} is installed"
            clash += f", and this is version {new}" if new else ""
            raise InstallError(f"{clash}; add --force to replace {plan.path}")
        replaced = plan.carry_out(store)
    except InstallError as error:
        say(f"Nothing was installed: {error}", sys.stderr)
        return 1
    levels = counted(sum(len(report.levels) for report in reports), "level")
    if plan.data is None:
        say(f"{plan.title} is installed already, as {plan.path}")
    else:
        say(f"Installed {plan.title}, {levels}, as {plan.path}")
    if replaced:
        say(f"The version that it replaces is now {replaced}")
    if plan.namesake:
        say(f"{plan.namesake} seems to be another set of that title; if it is not, uninstall it")
    say("To play it, start the game and choose Levels.")
    return 0

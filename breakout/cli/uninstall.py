"""`breakout uninstall`: take a set out of the menus."""

import argparse
import sys

from breakout.cli.common import say
from breakout.formats import set_title
from breakout.storage.installing import InstallError, find_installed, uninstall
from breakout.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("title", metavar="TITLE", help="as Levels shows it, or the name of its zip")


def run(args: argparse.Namespace) -> int:
    store = Store(lambda text: say(text, sys.stderr))
    try:
        path = find_installed(store, args.title)
        title, kept = set_title(path), uninstall(store, path)
    except InstallError as error:
        say(f"Nothing was removed: {error}", sys.stderr)
        return 1
    say(f"Removed {title}. Its zip is now {kept}, and your scores and saves stay.")
    return 0

"""The command line. Each command is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

from breakout import system
from breakout.cli.common import say_fault
from breakout.cli.streams import Output, supply_missing_streams
from breakout.ui.memory import collector_off
from breakout.user_code import UserCodeError
from breakout.version import VERSION

COMMANDS = {
    "play": "play the campaign, or a level file or folder",
    "run": "play nine new levels with perks, or the daily run",
    "race": "race a second player, the autopilot, a bot or a replay",
    "rank": "compare bots and skills on the same levels or runs, with no window",
    "check": "validate level files and folders",
    "show": "preview a level in the terminal or as a picture",
    "convert": "write any readable levels as TOML, a zip or an LBreakout set",
    "install": "put a set of levels in the menus",
    "uninstall": "take an installed set out of the menus",
    "edit": "open a level in the editor",
    "replay": "watch or verify a recorded game",
    "lab": "see collisions fail and be cured, or write your own in a course",
}


def main(argv: list[str] | None = None) -> int:
    supply_missing_streams()
    output, errors = Output(sys.stdout), Output(sys.stderr)
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            with collector_off():
                args = _parse(system.expand_arguments(sys.argv[1:] if argv is None else argv))
                command = import_module(f"breakout.cli.{args.command or 'title'}")
            status: int = command.run(args)
        except UserCodeError as error:
            say_fault(error)
            status = 1
        except KeyboardInterrupt:
            status = 130
        except SystemExit:
            # This is how argparse ends --help, --version and bad usage.
            if _deliver(output):
                raise
            return 1
        return status if _deliver(output) else status or 1


def _deliver(output: Output) -> bool:
    """Flush what was printed, and tell whether all of it arrived."""
    output.flush()
    # A closed pipe is no news: its reader, such as `head`, has had enough.
    if output.error and not system.is_closed_pipe(output.error):
        print(f"breakout: cannot write the output: {output.error.strerror}", file=sys.stderr)
    return output.error is None


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="breakout",
        description="Breakout. With no command, it opens the title screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"breakout {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # Only the chosen command is imported, which keeps the others' libraries out of start-up.
        if argv[:1] == [name]:
            import_module(f"breakout.cli.{name}").add_arguments(command)
    if argv and argv[0] not in COMMANDS and os.path.lexists(argv[0]):
        parser.error(f"{argv[0]!r} is not a command; to play it, put `play` before it")
    return parser.parse_args(argv)

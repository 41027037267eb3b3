"""The command line. Each command is a module with `add_arguments` and `run`."""

import argparse
import os
import sys
from importlib import import_module

COMMANDS = {
    "play": "play the campaign, or a level file or folder",
    "check": "validate level files and folders",
    "show": "preview a level in the terminal or as a picture",
    "convert": "write any readable levels as TOML",
    "edit": "open a level in the editor",
    "replay": "watch or verify a recorded game",
    "lab": "explore hit_side by hand",
}


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="breakout",
        description="Breakout. With no command, it opens the title screen.",
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        # Only the chosen command is imported, which keeps the others' libraries out of start-up.
        if argv[:1] == [name]:
            import_module(f"breakout.cli.{name}").add_arguments(command)
    if argv and argv[0] not in COMMANDS and os.path.lexists(argv[0]):
        parser.error(f"{argv[0]!r} is not a command; to play it, put `play` before it")
    args = parser.parse_args(argv)

    try:
        status: int = import_module(f"breakout.cli.{args.command or 'title'}").run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python's last flush must not fail as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status

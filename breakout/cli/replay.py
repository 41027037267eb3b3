"""`breakout replay`: watch a recorded game, or verify it with no window."""

import argparse
import sys
import traceback
from pathlib import Path

from breakout.cli.common import say
from breakout.formats.wording import counted
from breakout.playthrough.playback import verify
from breakout.storage.replay import Replay, ReplayError, load_replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a replay, as --record writes")
    parser.add_argument(
        "--verify",
        action="store_true",
        help="play it with no window, and name the first tick that differs from the recording",
    )


def run(args: argparse.Namespace) -> int:
    try:
        replay = load_replay(args.file)
    except ReplayError as error:
        say(str(error), sys.stderr)
        return 1
    if args.verify:
        return _verify(args.file, replay)

    from breakout.ui.launch import watch_replay

    return watch_replay(replay)


def _verify(path: Path, replay: Replay) -> int:
    try:
        game = verify(replay).game
    except ReplayError as error:
        if error.__cause__:
            # Finding this place again is what the replay of a crash is for.
            traceback.print_tb(error.__cause__.__traceback__)
        say(f"{path}: {error}", sys.stderr)
        return 1
    say(
        f"{path}: verified {counted(replay.length, 'tick')}; "
        f"it ends on level {game.level_index + 1} with a score of {game.score}"
    )
    return 0

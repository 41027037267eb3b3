"""`breakout replay`: watch a recorded game, or verify or film it with no window."""

import argparse
import sys
import traceback
from collections.abc import Callable
from math import inf
from pathlib import Path

from breakout.cli.common import say
from breakout.formats.wording import counted
from breakout.game.game import Game
from breakout.playthrough.playback import verify
from breakout.playthrough.runs.proof import ProvenStart, prove_start
from breakout.storage.replay import Replay, ReplayError, load_replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a replay, as --record writes")
    parser.add_argument(
        "--verify",
        action="store_true",
        help="play it with no window, a run from its seed, and name the first tick that differs",
    )
    film = parser.add_argument_group("a moving picture, made with no window").add_argument
    film("--gif", type=Path, metavar="OUT", help="write the replay as a GIF")
    film("--width", type=_within(16, 2048), default=480, metavar="N", help="in pixels (480)")
    film("--start", type=_within(0, inf), default=0, metavar="S", help="from this second on")
    film("--seconds", type=_within(0, inf), default=inf, metavar="S", help="(to the end)")


def _within(lowest: float, highest: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not lowest <= float(text) <= highest:
            most = f" to {highest:g}" if highest < inf else " up"
            raise argparse.ArgumentTypeError(f"must be from {lowest:g}{most}, not {text}")
        return float(text)

    return number


def run(args: argparse.Namespace) -> int:
    try:
        replay = load_replay(args.file)
    except ReplayError as error:
        say(str(error), sys.stderr)
        return 1
    if args.verify and (status := _verify(args.file, replay)):
        return status
    if args.gif:
        from breakout.cli.film import write_gif

        return write_gif(replay, args.gif, round(args.width), args.start, args.seconds)
    if args.verify:
        return 0

    from breakout.ui.launch import watch_replay

    return watch_replay(replay)


def _verify(path: Path, replay: Replay) -> int:
    try:
        start = prove_start(replay)
        game = verify(replay).game
    except ReplayError as error:
        if error.__cause__:
            # Finding this place again is what the replay of a crash is for.
            traceback.print_tb(error.__cause__.__traceback__)
        say(f"{path}: {error}", sys.stderr)
        return 1
    proven = f" of {_describe_run(start, game)}" if start else ""
    say(
        f"{path}: verified {counted(replay.length, 'tick')}{proven}; "
        f"it ends on level {game.level_index + 1} with a score of {game.score}"
    )
    # A run is never classic, and what is printed for those rules is promised to stay as it is.
    if start is None and game.rules.version != "classic":
        say(f"{path}: it is no run, so its start is taken on trust", sys.stderr)
    return 0


def _describe_run(start: ProvenStart, game: Game) -> str:
    name = f"the daily run of {start.day}" if start.day else "a run"
    outcome = "won" if game.won or game.went_on else "lost" if game.is_over else "unfinished"
    terms = [
        start.difficulty,
        start.version,
        f"{start.perks_offered} of {start.perks_in_all} perks",
        f"tier {start.tier}" if start.tier else "",
        f"the {start.paddle}" if start.paddle else "",
    ]
    return f"{name}, from seed {start.seed} ({', '.join(filter(None, terms))}), {outcome}"

"""`breakout play`: straight to the serve."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.autopilot.bot import Bot
from breakout.autopilot.players import FULL_STRENGTH, PLAYERS, Player, new_player
from breakout.cli.common import (
    add_reading_options,
    no_such_level,
    positive_int,
    print_problems,
    reading_options,
    say,
)
from breakout.formats import shipped_levels
from breakout.game.level import Level
from breakout.game.rulesets import DIFFICULTIES, RULESETS
from breakout.playthrough.modes import AUTOPILOT, WATCH, usual_mode
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.setup import new_seed
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import ReplayError, check_record_path
from breakout.ui import launch
from breakout.ui.set_loading import LoadedSet, load_level_set

if TYPE_CHECKING:
    from breakout.ui.app import App

PlayerMaker = Callable[[int], Player]
"""It is given the game's seed."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", nargs="?", type=Path, metavar="PATH", help="a level file or a set (the campaign)")
    add("--level", type=positive_int, default=1, metavar="N", help="start at this level")
    add("--difficulty", choices=DIFFICULTIES, help="(the one in the settings)")
    add("--rules", choices=RULESETS, help="(those in the settings: modern, unless changed)")
    add("--seed", type=int, metavar="N", help="the same seed and input give the same game")
    add("--watch", action="store_true", help="start afresh whenever the file is saved")
    add_player_options(parser)
    add_reading_options(parser)


def add_player_options(parser: argparse.ArgumentParser) -> None:
    """Those that `refuse_player_options` checks."""
    add = parser.add_argument
    add("--record", type=Path, metavar="FILE", help="keep a replay of this game")
    add("--autopilot", action="store_true", help="let the autopilot play")
    add("--skill", choices=PLAYERS, help="let it play as a modelled person would")
    add("--bot", type=Path, metavar="FILE.py", help="let the file's intent(game) play")


def refuse_player_options(args: argparse.Namespace) -> int:
    """Say why they start no game, and return the exit status. That is 0 if they do."""
    try:
        if args.record:
            check_record_path(args.record)
    except ReplayError as error:
        say(str(error), sys.stderr)
        return 1
    if args.bot and (args.autopilot or args.skill):
        say("only one can play: leave out --bot, or --autopilot and --skill", sys.stderr)
        return 2
    return 0


def player_maker(args: argparse.Namespace) -> PlayerMaker | None:
    """None if a person plays. A bot is loaded now, so that one with a fault opens no window."""
    if args.bot:
        bot = Bot(args.bot)
        return lambda seed: bot
    skill = args.skill or (FULL_STRENGTH if args.autopilot else None)
    return partial(new_player, skill) if skill else None


def run(args: argparse.Namespace) -> int:
    args.path = args.path or shipped_levels()
    opened = open_set(args)
    if status := refuse_to_start(args, opened.level_set.levels) or refuse_player_options(args):
        return status
    make_player = player_maker(args)
    return launch.run(lambda app: _open_screens(app, args, opened, make_player))


def refuse_to_start(args: argparse.Namespace, levels: list[Level]) -> int:
    """Say why `--level` starts no game, and return the exit status. That is 0 if it does."""
    if not levels:
        return 1
    if args.level > len(levels):
        return no_such_level(args.path, args.level, len(levels))
    if not any(level.breakable for level in levels[args.level - 1 :]):
        where = f" from level {args.level} on" if args.level > 1 else ""
        say(f"{args.path}: there is no brick to break{where}, so nothing to play", sys.stderr)
        return 1
    return 0


def open_set(args: argparse.Namespace) -> LoadedSet:
    opened = load_level_set(args.path, **reading_options(args))
    for report in opened.reports:
        print_problems(report)
    return opened


def _open_screens(
    app: "App", args: argparse.Namespace, opened: LoadedSet, make_player: PlayerMaker | None
) -> None:
    from breakout.ui.play.screen import PlayScreen
    from breakout.ui.title import TitleScreen

    difficulty = args.difficulty or app.settings.difficulty
    mode = WATCH if args.watch else AUTOPILOT if make_player else usual_mode(difficulty)

    def start(level_set: LevelSet, first_level: int) -> PlayScreen:
        seed = new_seed() if args.seed is None else args.seed
        playthrough = Playthrough.begin(
            app.store,
            level_set,
            difficulty,
            seed=seed,
            mode=mode,
            ruleset=args.rules,
            first_level=first_level,
            record_to=args.record,
        )
        return PlayScreen(app, playthrough, autopilot=make_player(seed) if make_player else None)

    if args.watch:
        from breakout.ui.watch import Watcher

        Watcher(app, args.path, lambda: open_set(args), start)
    else:
        app.screens.push(TitleScreen(app))
    app.screens.push(start(opened.level_set, args.level - 1))
    if opened.complaint:
        app.notices.add(opened.complaint)

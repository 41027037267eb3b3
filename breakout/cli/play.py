"""`breakout play`: straight to the serve."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.autopilot.bot import Bot
from breakout.autopilot.players import FULL_STRENGTH, PLAYERS, new_player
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
from breakout.user_code import UserCodeError

if TYPE_CHECKING:
    from breakout.ui.app import App


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", nargs="?", type=Path, metavar="PATH", help="a level file or a set (the campaign)")
    add("--level", type=positive_int, default=1, metavar="N", help="start at this level")
    add("--difficulty", choices=DIFFICULTIES, help="(the one in the settings)")
    add("--rules", choices=RULESETS, help="(those in the settings: modern, unless changed)")
    add("--seed", type=int, metavar="N", help="the same seed and input give the same game")
    add("--record", type=Path, metavar="FILE", help="keep a replay of this game")
    add("--watch", action="store_true", help="start afresh whenever the file is saved")
    add("--autopilot", action="store_true", help="let the autopilot play")
    add("--skill", choices=PLAYERS, help="let it play as a modelled person would")
    add("--bot", type=Path, metavar="FILE.py", help="let the file's intent(game) play")
    add_reading_options(parser)


def can_record_to(path: Path | None) -> bool:
    """If not, it says why."""
    try:
        if path:
            check_record_path(path)
    except ReplayError as error:
        say(str(error), sys.stderr)
        return False
    return True


def run(args: argparse.Namespace) -> int:
    args.path = args.path or shipped_levels()
    opened = open_set(args)
    if status := refuse_to_start(args, opened.level_set.levels):
        return status
    if not can_record_to(args.record):
        return 1
    if args.bot and (args.autopilot or args.skill):
        say("only one can play: leave out --bot, or --autopilot and --skill", sys.stderr)
        return 2
    try:
        bot = Bot(args.bot) if args.bot else None
        return launch.run(lambda app: _open_screens(app, args, opened, bot))
    except UserCodeError as error:
        for line in filter(None, (str(error), error.excerpt)):
            say(line, sys.stderr)
        return 1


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


def _open_screens(app: "App", args: argparse.Namespace, opened: LoadedSet, bot: Bot | None) -> None:
    from breakout.ui.play.screen import PlayScreen
    from breakout.ui.title import TitleScreen

    difficulty = args.difficulty or app.settings.difficulty
    skill = args.skill or (FULL_STRENGTH if args.autopilot else None)
    mode = WATCH if args.watch else AUTOPILOT if skill or bot else usual_mode(difficulty)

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
        return PlayScreen(app, playthrough, autopilot=new_player(skill, seed) if skill else bot)

    if args.watch:
        from breakout.ui.watch import Watcher

        Watcher(app, args.path, lambda: open_set(args), start)
    else:
        app.screens.push(TitleScreen(app))
    app.screens.push(start(opened.level_set, args.level - 1))
    if opened.complaint:
        app.notices.add(opened.complaint)

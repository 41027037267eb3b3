"""`breakout run`: straight into a run."""

import argparse
import sys
from dataclasses import replace
from typing import TYPE_CHECKING

from breakout.cli.common import say
from breakout.cli.play import PlayerMaker, add_player_options, player_maker, refuse_player_options
from breakout.game.rulesets import DIFFICULTIES, MODERN
from breakout.game.runs.new_run import STANDARD_PADDLE
from breakout.playthrough.modes import AUTOPILOT
from breakout.playthrough.runs.daily import DAILY_DIFFICULTY, today
from breakout.playthrough.runs.starting import RunPlan
from breakout.playthrough.runs.unlocks import TOP_TIER
from breakout.ui import launch

if TYPE_CHECKING:
    from breakout.ui.app import App


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add_one_of("--seed", type=int, metavar="N", help="the same levels and offers, of all perks")
    add_one_of("--daily", action="store_true", help="today's run, the same for everyone")
    add("--difficulty", choices=DIFFICULTIES, help="(the one in the settings)")
    tiers, paddles = range(TOP_TIER + 1), (STANDARD_PADDLE, *MODERN.paddles)
    about_tiers = f"how many hardships, from 0 to {TOP_TIER} (0)"
    add("--tier", type=int, choices=tiers, default=0, metavar="N", help=about_tiers)
    add("--paddle", choices=paddles, help=f"the one to play with ({STANDARD_PADDLE})")
    add_player_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.daily and args.difficulty not in (None, DAILY_DIFFICULTY):
        say(
            f"breakout run: the daily run is always {DAILY_DIFFICULTY}; drop --difficulty",
            sys.stderr,
        )
        return 2
    if args.daily and (args.tier or args.paddle in MODERN.paddles):
        say("breakout run: the daily run is the same for all; drop --tier and --paddle", sys.stderr)
        return 2
    if status := refuse_player_options(args):
        return status
    make_player = player_maker(args)
    return launch.run(lambda app: _open_screens(app, args, make_player))


def _open_screens(app: "App", args: argparse.Namespace, make_player: PlayerMaker | None) -> None:
    from breakout.ui.play.screen import PlayScreen
    from breakout.ui.title import TitleScreen

    difficulty = args.difficulty or app.settings.difficulty
    if args.daily:
        plan = RunPlan.of_day(today())
    elif args.seed is None:
        plan = RunPlan.fresh(app.store, difficulty)
    else:
        plan = RunPlan(args.seed, difficulty)
    plan = replace(plan, tier=args.tier, paddle=args.paddle)
    if make_player:
        plan = replace(plan, mode=AUTOPILOT)
    playthrough = plan.begin(app.store, record_to=args.record)
    app.screens.push(TitleScreen(app))
    autopilot = make_player(plan.seed) if make_player else None
    app.screens.push(PlayScreen(app, playthrough, autopilot=autopilot))

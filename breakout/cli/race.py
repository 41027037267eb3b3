"""`breakout race`: two courts side by side."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from breakout.autopilot.bot import Bot
from breakout.cli.common import add_reading_options, positive_int, say
from breakout.cli.play import open_set, refuse_to_start
from breakout.formats import shipped_levels
from breakout.game.rulesets import DIFFICULTIES, RULESETS
from breakout.playthrough.race.plans import RIVALS, USUAL_LENGTH, USUAL_RIVAL, ReplayPlan
from breakout.storage.replay import ReplayError
from breakout.ui import launch

if TYPE_CHECKING:
    from breakout.ui.app import App

_SETTLED_BY_A_REPLAY = ("path", "level", "length", "difficulty", "rules", "seed")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", nargs="?", type=Path, metavar="PATH", help="a level file or folder (the campaign)")
    add(
        "--against",
        type=_rival,
        default=USUAL_RIVAL,
        metavar="|".join((*RIVALS, "FILE.py", "FILE.replay")),
        help=f"a second player, the autopilot at a skill, a bot or a recorded game ({USUAL_RIVAL})",
    )
    add("--level", type=positive_int, metavar="N", help="start at this level")
    add("--length", type=positive_int, metavar="N", help=f"how many levels ({USUAL_LENGTH})")
    add("--difficulty", choices=DIFFICULTIES, help="(the one in the settings)")
    add("--rules", choices=RULESETS, help="(those in the settings: modern, unless changed)")
    add("--seed", type=int, metavar="N", help="(a new one for each race)")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    if isinstance(args.against, Path) and args.against.suffix.lower() == ".py":
        args.against = Bot(args.against)
    return _race_a_replay(args) if isinstance(args.against, Path) else _race_live(args)


def _rival(text: str) -> str | Path:
    if text in RIVALS:
        return text
    if text.lower().endswith((".replay", ".py")) or Path(text).name != text or Path(text).is_file():
        return Path(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not {', '.join(RIVALS)}, a bot or a replay")


def _race_live(args: argparse.Namespace) -> int:
    args.path, args.level = args.path or shipped_levels(), args.level or 1
    opened = open_set(args)
    if status := refuse_to_start(args, opened.level_set.levels):
        return status

    def open_screens(app: "App") -> None:
        from breakout.ui.race.menu import RaceMenu, usual_plan
        from breakout.ui.race.screen import RaceScreen
        from breakout.ui.title import TitleScreen

        usual = usual_plan(app, opened.level_set)
        plan = replace(
            usual,
            rival=args.against,
            first_level=args.level - 1,
            length=args.length or usual.length,
            difficulty=args.difficulty or usual.difficulty,
            ruleset=args.rules or usual.ruleset,
            seed=args.seed,
        )
        for screen in (TitleScreen(app), RaceMenu(app, plan), RaceScreen(app, plan)):
            app.screens.push(screen)
        if opened.complaint:
            app.notices.add(opened.complaint)

    return launch.run(open_screens)


def _race_a_replay(args: argparse.Namespace) -> int:
    if given := [name for name in _SETTLED_BY_A_REPLAY if getattr(args, name) is not None]:
        extra = ", ".join("PATH" if name == "path" else f"--{name}" for name in given)
        say(f"a replay brings its own levels, rules and seed; leave out {extra}", sys.stderr)
        return 2
    try:
        plan = ReplayPlan.load(args.against)
    except ReplayError as error:
        say(str(error), sys.stderr)
        return 1

    def open_screens(app: "App") -> None:
        from breakout.ui.race.screen import RaceScreen
        from breakout.ui.title import TitleScreen

        app.screens.push(TitleScreen(app))
        app.screens.push(RaceScreen(app, plan))

    return launch.run(open_screens)

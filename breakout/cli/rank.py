"""`breakout rank`: a contest of bots and skills."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from breakout.autopilot.players import PLAYERS
from breakout.cli.common import add_reading_options, positive_int, say
from breakout.cli.play import open_set, refuse_to_start
from breakout.cli.progress_bar import with_progress_bar
from breakout.cli.rank_report import ReplayPaths, print_faults, print_json, print_table
from breakout.cli.workers import exit_on_sigterm
from breakout.formats import printable, shipped_levels
from breakout.formats.file_names import numbered, title_slug
from breakout.game.rulesets import DIFFICULTIES, MODERN
from breakout.playthrough.contest.games import Entrant, Outcome, Pairing, Terms
from breakout.playthrough.contest.standings import Standing
from breakout.playthrough.contest.workers import play_all
from breakout.playthrough.runs.unlocks import TOP_TIER
from breakout.storage.files import write_atomically
from breakout.storage.replay import ReplayError, check_record_path

_SEEDS_A_LEVEL, _RUNS = 5, 20
_LONGEST_PATIENCE = 24 * 60 * 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, add_one_of = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    about_players = f"a bot's file, or one of {', '.join(PLAYERS)}"
    add("players", nargs="+", type=_player, metavar="PLAYER", help=about_players)
    about_levels = "a game is one of these levels (the campaign's)"
    add_one_of("--levels", dest="path", type=Path, metavar="PATH", help=about_levels)
    add_one_of("--runs", action="store_true", help="a game is a run")
    about_seeds = f"how many ({_SEEDS_A_LEVEL} for each level, or {_RUNS} runs)"
    add("--seeds", type=positive_int, metavar="N", help=about_seeds)
    add("--first-seed", type=int, default=0, metavar="N", help="count the seeds from N (0)")
    add("--difficulty", choices=DIFFICULTIES, default="normal", help="(normal)")
    add("--tier", type=int, choices=range(TOP_TIER + 1), metavar="N", help="of the runs (0)")
    about_hands = f"hold every paddle to the {MODERN.key_speed:g} units/s of an agent's actions"
    add("--same-hand", action="store_true", help=about_hands)
    about_patience = "a bot that hangs for S seconds, or lags that far behind real time, loses (5)"
    add("--patience", type=positive_int, default=5, metavar="S", help=about_patience)
    add("--record", type=Path, metavar="FOLDER", help="keep a replay of each game")
    add("--json", action="store_true", help="print the result as JSON")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.tier is not None and not args.runs:
        say("breakout rank: only runs have tiers; add --runs", sys.stderr)
        return 2
    level_set = None
    if not args.runs:
        args.path, args.level = args.path or shipped_levels(), 1
        level_set = open_set(args).level_set
        if status := refuse_to_start(args, level_set.levels):
            return status
    seeds = args.seeds or (_RUNS if args.runs else _SEEDS_A_LEVEL)
    terms = Terms(
        level_set=level_set,
        seeds=range(args.first_seed, args.first_seed + seeds),
        difficulty=args.difficulty,
        tier=args.tier or 0,
        same_hand=args.same_hand,
        patience=min(args.patience, _LONGEST_PATIENCE),
        keeps_replays=bool(args.record),
        shows_prints=len(args.players) == 1,
    )
    entrants = _entrants(args.players)
    try:
        paths = _replay_paths(args.record, terms, entrants) if args.record else {}
    except ReplayError as error:
        say(str(error), sys.stderr)
        return 1
    standings = _hold_contest(terms, entrants, paths)
    print_faults(standings)
    if args.json:
        print_json(standings, paths)
    elif standings:
        print_table(terms, standings)
    return 0 if len(standings) == len(entrants) else 130


def _player(text: str) -> str | Path:
    if text in PLAYERS:
        return text
    if not os.path.isfile(text):  # noqa: PTH113 (Path.is_file can raise)
        known = ", ".join(PLAYERS)
        raise argparse.ArgumentTypeError(f"{text!r} is neither a bot's file nor one of {known}")
    return Path(text)


def _entrants(sources: list[str | Path]) -> list[Entrant]:
    """A bot goes by its file's name, or by its whole path if another has that name too."""
    stems = Counter(Path(source).stem for source in sources)
    names = (Path(each).stem if stems[Path(each).stem] == 1 else str(each) for each in sources)
    return list(map(Entrant, _each_its_own(map(printable, names)), sources))


def _each_its_own(names: Iterable[str]) -> list[str]:
    taken: list[str] = []
    for name in names:
        taken.append(next(each for each in numbered(name) if each not in taken))
    return taken


def _hold_contest(terms: Terms, entrants: list[Entrant], paths: ReplayPaths) -> list[Standing]:
    """Best first. After Ctrl-C, only those who have played all their games."""
    outcomes: dict[Entrant, dict[Pairing, Outcome]] = {entrant: {} for entrant in entrants}
    games = len(terms.pairings(entrants[0]))
    try:
        with exit_on_sigterm(), closing(play_all(terms, entrants)) as results:
            for pairing, outcome in with_progress_bar(results, "Playing", games * len(entrants)):
                if outcome.replay:
                    _keep(outcome.replay, pairing, paths)
                else:
                    paths.pop(pairing, None)
                outcomes[pairing.entrant][pairing] = replace(outcome, replay=None)
    except KeyboardInterrupt:
        say("Stopped. Players who had games left to play are not ranked.", sys.stderr)
    standings = (Standing(who, played) for who, played in outcomes.items() if len(played) == games)
    return sorted(standings, key=lambda each: -each.mean_score)


def _keep(replay: bytes, pairing: Pairing, paths: ReplayPaths) -> None:
    try:
        write_atomically(paths[pairing], replay)
    except OSError as error:
        say(f"cannot write {paths.pop(pairing)}: {error.strerror}", sys.stderr)


def _replay_paths(folder: Path, terms: Terms, entrants: list[Entrant]) -> ReplayPaths:
    """Raises ReplayError now, and not after an hour of play, if the folder will not do."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ReplayError(f"{folder}: cannot make this folder: {error.strerror}") from None
    slugs = _each_its_own(title_slug(entrant.name) for entrant in entrants)
    paths = {}
    for entrant, slug in zip(entrants, slugs, strict=True):
        for pairing in terms.pairings(entrant):
            game = "run" if pairing.level is None else f"level-{pairing.level}"
            paths[pairing] = folder / f"{slug}-{game}-seed-{pairing.seed}.replay"
            check_record_path(paths[pairing])
    return paths

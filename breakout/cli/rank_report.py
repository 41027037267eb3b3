"""What `rank` prints."""

import json
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from breakout.cli.common import say, say_fault, say_table
from breakout.formats.wording import counted
from breakout.playthrough.contest.games import Pairing, Terms
from breakout.playthrough.contest.standings import Standing
from breakout.user_code import UserCodeError

ReplayPaths = dict[Pairing, Path]


def print_table(terms: Terms, standings: list[Standing]) -> None:
    say(_heading(terms, standings[0].games))
    say("")
    scores = [each.mean_score for each in standings]
    rows = [_cells(terms, scores.index(each.mean_score) + 1, each) for each in standings]
    say_table([list(rows[0]), *(list(row.values()) for row in rows)])
    say("")
    if len(terms.seeds) == 1:
        say("One seed cannot tell skill from luck; use more --seeds.")
        return
    say("A margin is that of a 95% confidence interval. More --seeds make it smaller.")
    for ahead, behind in pairwise(standings):
        if ahead.mean_score > behind.mean_score and ahead.within_noise([behind]):
            say(f"The difference between {ahead.name} and {behind.name} may be only noise.")


def print_json(standings: list[Standing], replays: ReplayPaths) -> None:
    players = [
        {
            "name": each.name,
            "mean_score": each.mean_score,
            "margin": each.margin,
            "within_noise_of": each.within_noise(standings),
            "games": each.games,
            "wins": each.wins,
            "levels_cleared": each.levels_cleared,
            "lives_lost": each.lives_lost,
            "thinking_ms": each.thinking_ms,
            "faults": len(each.faults),
            "results": [
                {
                    "seed": pairing.seed,
                    "level": pairing.level,
                    "score": outcome.score,
                    "fault": outcome.fault and outcome.fault.message,
                    "line": outcome.fault and outcome.fault.line,
                    "replay": str(replays[pairing]) if pairing in replays else None,
                }
                for pairing, outcome in each.outcomes
            ],
        }
        for each in standings
    ]
    print(json.dumps({"players": players}, indent=2))


def print_faults(standings: list[Standing]) -> None:
    """Each kind of error on a line is shown once, however many games it cost."""
    for each in standings:
        alike = defaultdict(list)
        for pairing, fault in each.faults:
            alike[fault.line, fault.message.partition(":")[0]].append((pairing, fault))
        for games in alike.values():
            pairing, (message, line, code, _) = games[0]
            say_fault(UserCodeError(Path(each.source), message, line, code))
            first = f"level {pairing.level} with " * bool(pairing.level) + f"seed {pairing.seed}"
            lost = f"{each.name} lost {counted(len(games), 'game')} this way"
            say(f"{lost}, starting with {first}.", sys.stderr)
            say("", sys.stderr)


def _heading(terms: Terms, games: int) -> str:
    seeds = counted(len(terms.seeds), "seed")
    if terms.level_set:
        levels = counted(games // len(terms.seeds), "level")
        course = f"{terms.level_set.title}: {levels} with {seeds}"
    else:
        course = f"Runs at tier {terms.tier} with {seeds}"
    return f"{course}, on {terms.difficulty}" + ", with the same hand" * terms.same_hand


def _cells(terms: Terms, place: int, each: Standing) -> dict[str, str]:
    """By the heading of their columns."""
    wins = f"{each.wins} of {each.games}"
    cleared = f"{each.levels_cleared} of {each.games}"
    of_runs = {"Runs won": wins, "Levels a run": f"{each.levels_cleared / each.games:.1f}"}
    return {
        "Player": f"{place}. {each.name}",
        "Mean score": f"{each.mean_score:,.0f}",
        "Margin": _figure(each.margin, "{:,.0f}"),
        **({"Cleared": cleared} if terms.level_set else of_runs),
        "Lives lost": _figure(each.lives_lost, "{:.2f}"),
        "Thinking a tick": _figure(each.thinking_ms, "{:.3f} ms"),
        "Faults": str(len(each.faults)),
    }


def _figure(value: float | None, pattern: str) -> str:
    return "-" if value is None else pattern.format(value)

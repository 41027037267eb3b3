"""What `rank` prints."""

import json
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from rich.cells import cell_len

from breakout.cli.common import say, say_fault
from breakout.formats.wording import counted
from breakout.playthrough.contest.games import Terms
from breakout.playthrough.contest.standings import Standing
from breakout.user_code import UserCodeError


def print_table(terms: Terms, standings: list[Standing]) -> None:
    say(_heading(terms, standings[0].games))
    say("")
    rows = [_cells(terms, place, each) for place, each in enumerate(standings, 1)]
    table = [list(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    for name, *figures in table:
        cells = map(str.rjust, figures, widths[1:])
        say("  ".join([name + " " * (widths[0] - cell_len(name)), *cells]).rstrip())
    say("")
    if len(terms.seeds) == 1:
        say("One seed cannot tell skill from luck; use more --seeds.")
        return
    say("Over all seeds, a mean score is 95% likely to lie within its margin.")
    for ahead, behind in pairwise(standings):
        if ahead.mean_score and ahead.within_noise([behind]):
            say(f"The difference between {ahead.name} and {behind.name} may be only noise.")


def print_json(standings: list[Standing]) -> None:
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
            "faults": [
                {
                    "seed": seed,
                    "level": None if index is None else index + 1,
                    "message": fault.message,
                    "line": fault.line,
                }
                for (_, seed, index), fault in each.faults
            ],
        }
        for each in standings
    ]
    print(json.dumps({"players": players}, indent=2))


def print_faults(standings: list[Standing]) -> None:
    """Each line at fault is shown once, however many games it cost."""
    for each in standings:
        alike = defaultdict(list)
        for pairing, fault in each.faults:
            alike[fault.line or fault.message].append((pairing, fault))
        for games in alike.values():
            (_, seed, index), (message, line, code, _) = games[0]
            say_fault(UserCodeError(Path(each.source), message, line, code))
            first = f"seed {seed}" if index is None else f"level {index + 1} with seed {seed}"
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

"""Whole runs, played by modelled hands and a picker of perks."""

import random
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from breakout import Game, Intent, new_run
from breakout.autopilot.players import new_player
from breakout.game.events import EventKind

_MANUAL = (Path(__file__).parents[1] / "docs/runs.md").read_text(encoding="utf-8")
BUILDS = {
    name: perks.split(", ")
    for name, perks in re.findall(r"^\| ([\w ]+) \| ((?:[a-z-]+, ){3}[a-z-]+) \|", _MANUAL, re.M)
}
"""Those that the manual names."""


class Entry(NamedTuple):
    seed: int
    skill: str = "average"
    tier: int = 0
    build: str | None = None
    """With none, perks are picked at random."""
    paddle: str | None = None


class Outcome(NamedTuple):
    entry: Entry
    won: bool
    score: int
    perks: list[str]
    seconds: list[float]
    """For each level that was played. The choosing is left out."""
    lives_lost: list[int]
    last_boss: str
    own_share: float
    """Of the bricks that broke, those for which no perk has the credit."""

    @property
    def is_complete(self) -> bool:
        return self.entry.build is not None and set(BUILDS[self.entry.build]) <= set(self.perks)


def follow(build: Sequence[str], game: Game) -> Intent:
    """A perk that the build lacks; else a reroll; else the offer that works with most of it."""
    lacking, offers = set(build) - set(game.perks), game.offers
    if lacking and lacking.isdisjoint(offers) and game.rerolls:
        return Intent(reroll=True)
    best = max(offers, key=lambda name: (name in lacking, len(game.ruleset.partners(name, build))))
    return Intent(choose=offers.index(best))


def play_run(entry: Entry) -> Outcome:
    game = new_run(entry.seed, tier=entry.tier, paddle=entry.paddle)
    player, chance = new_player(entry.skill, entry.seed), random.Random(entry.seed)
    seconds, lives_lost, broken = [], [0] * len(game.levels), []
    while not game.is_over:
        if not game.offers:
            game.step(player.intent(game))
        elif entry.build:
            game.step(follow(BUILDS[entry.build], game))
        else:
            game.step(Intent(choose=chance.randrange(len(game.offers))))
        for event in game.events:
            if event.kind in (EventKind.LEVEL_CLEARED, EventKind.GAME_OVER):
                seconds.append(game.level_seconds)
            elif event.kind is EventKind.LIFE_LOST:
                lives_lost[game.level_index] += 1
            elif event.kind is EventKind.BRICK_BROKEN:
                broken.append(event.perk is None)
    boss, own = game.levels[-1].name, sum(broken) / max(len(broken), 1)
    return Outcome(entry, game.won, game.score, game.perks, seconds, lives_lost, boss, own)

"""The tiers and paddles that a player has opened. Perks are in `Ruleset.unlocks`."""

from typing import NamedTuple

from breakout.game.rulesets import MODERN
from breakout.playthrough.medals import medals
from breakout.playthrough.runs.feats import earnest_runs, feats_done
from breakout.storage.level_set import LevelSet
from breakout.storage.run_history import RunHistory
from breakout.storage.store import Store

TOP_TIER = len(MODERN.hardships)


class Key(NamedTuple):
    """Either of these opens a paddle."""

    medals: int
    feat: str


KEYS = {
    "barge": Key(10, "Half-way House"),
    "mitt": Key(25, "Alchemist"),
    "needle": Key(45, "Breakout"),
    "gunboat": Key(70, "Overtime"),
    "lens": Key(95, "Keeper of the Light"),
    "dealer": Key(120, "Double Bond"),
}


def highest_open_tier(history: RunHistory) -> int:
    won = (run.tier + 1 for run in earnest_runs(history) if run.outcome == "won")
    return min(max(won, default=0), TOP_TIER)


def campaign_medals(store: Store, campaign: LevelSet) -> int:
    """Each counts once, under whichever conditions it was won."""
    bests = store.records().bests
    return sum(
        len({medal for filed in bests.get(key, []) for medal in medals(level, filed.best)})
        for level, key in zip(campaign.levels, campaign.fingerprints, strict=True)
    )


def open_paddles(history: RunHistory, medal_count: int) -> list[str]:
    done = {feat.name for feat in feats_done(history)}
    return [name for name, key in KEYS.items() if medal_count >= key.medals or key.feat in done]

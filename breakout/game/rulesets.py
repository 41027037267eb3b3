"""The versions of the rules. One engine plays them all.

Saves and replays name the version that they were played by, so a released one never changes.
To change a number, add a version to `_TUNINGS`. A new power-up or perk needs only its `since`.
"""

import copyreg
from collections import ChainMap
from dataclasses import replace
from math import inf

from breakout.game import powerups
from breakout.game.effects import melt_freezing_drops
from breakout.game.model.rows import PowerUp, Ruleset
from breakout.game.modifiers import Modifiers
from breakout.game.perks import PERKS
from breakout.game.powerups import POWER_UPS

RULESETS = ("modern", "classic")
"""What a player can choose. `modern` means its newest version."""

CLASSIC = Ruleset(
    number=0,
    power_ups=POWER_UPS,
    perks=PERKS,
    modifiers=Modifiers(drop_chance=0.16),
    run_modifiers=Modifiers(drop_chance=-0.02, lives_refilled_to=3),
    speed_up_seconds=180,
    gold_rush_drop=powerups.POINTS_1000,
    lull_seconds=20,
    lull_drops=(powerups.GUN, powerups.ENERGY_BALL, powerups.EXTRA_BALL, powerups.EXPLOSIVE_BALL),
    unsealing_drop=powerups.ENERGY_BALL,
    comet_seconds=inf,
    stuck_seconds=inf,
    movers_go_first=False,
    jam_retry_ticks=1,
)


def _retuned(*rows: PowerUp) -> ChainMap[str, PowerUp]:
    return ChainMap({row.name: row for row in rows}, POWER_UPS)


MODERN_1 = replace(
    CLASSIC,
    number=1,
    power_ups=_retuned(
        replace(powerups.POINTS_200, weight=0),
        replace(powerups.POINTS_500, weight=0),
        replace(powerups.POINTS_1000, weight=0),
        replace(powerups.POINTS_2000, weight=1),
        replace(powerups.EXTRA_BALL, weight=8),
        replace(powerups.EXPLOSIVE_BALL, weight=4, seconds=7),
        replace(powerups.ENERGY_BALL, weight=4),
        replace(powerups.GUN, weight=3, seconds=8),
        replace(powerups.DARKNESS, seconds=8),
        replace(powerups.GHOST_PADDLE, seconds=10),
        replace(powerups.FAST_BALL, seconds=10),
        replace(powerups.FROZEN_PADDLE, on_collect=melt_freezing_drops),
    ),
    modifiers=Modifiers(drop_chance=0.11, charge_rate=1 / 64, finale_share=0.125),
    speed_up_seconds=150,
    lull_seconds=8,
    lull_drops=(powerups.MULTIBALL, powerups.LASER, powerups.COMET_SWARM, powerups.EXPLOSIVE_BALL),
    comet_seconds=5,
    stuck_seconds=45,
    movers_go_first=True,
    jam_retry_ticks=8,
)

_TUNINGS = (CLASSIC, MODERN_1)


class NewerRulesError(ValueError):
    """A later release of the game brought this version of the rules."""


def find_ruleset(name: str) -> Ruleset:
    """By one of `RULESETS`, or by an exact version such as `modern-1`."""
    arrivals = [row.since for row in POWER_UPS.values()] + [row.since for row in PERKS.values()]
    newest = max(_TUNINGS[-1].number, *arrivals)
    versions = {f"modern-{number}": number for number in range(1, newest + 1)}
    number = {"classic": 0, "modern": newest, **versions}.get(name)
    if number is not None:
        tuning = [each for each in _TUNINGS if each.number <= number][-1]
        return replace(tuning, number=number)
    family, _, digits = str(name).partition("-")
    if family == "modern" and digits.isdecimal() and not digits.startswith("0"):
        raise NewerRulesError(f"the rules {name!r} are from a newer version of the game")
    raise ValueError(f"ruleset must be {' or '.join(map(repr, RULESETS))}, not {name!r}")


# The tables hold functions that `pickle` cannot store, so a pickled game names its version.
copyreg.pickle(Ruleset, lambda ruleset: (find_ruleset, (ruleset.version,)))

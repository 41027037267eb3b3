"""The versions of the rules. One engine plays them all.

Saves and replays name the version that they were played by, so a released one never changes.
docs/contributing.md says how the next is made.
"""

import copyreg
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from breakout.game.attacks import ATTACKS
from breakout.game.effects import melt_freezing_drops
from breakout.game.guards import GUARDS
from breakout.game.kinds import KINDS
from breakout.game.model.rows import Rarity
from breakout.game.model.ruleset import Ruleset
from breakout.game.modifiers import Modifiers
from breakout.game.perks import PERKS
from breakout.game.powerups import POWER_UPS
from breakout.game.runs import actions, triggers
from breakout.game.runs.fusions import FUSIONS
from breakout.game.runs.levels import make_climb, make_level_of_a_climb, make_modern_1_levels
from breakout.game.runs.traits import HARDSHIPS, PADDLES, TWISTS
from breakout.game.units import TICK_RATE
from breakout.physics.shapes import Side

RULESETS = ("modern", "classic")
"""What a player can choose. `modern` means its newest version."""


def next_version(parent: Ruleset, **changes: object) -> Ruleset:
    """Like its parent in all that is not named. A dict names what differs in a table or a row."""
    child: Ruleset = _changed(parent, {"number": parent.number + 1, **changes})
    return child


def _changed(old: Any, changes: dict[str, Any]) -> Any:
    is_table = isinstance(old, Mapping)
    new = dict(changes)
    for name, change in changes.items():
        if isinstance(change, dict):
            new[name] = _changed(old[name] if is_table else getattr(old, name), change)
    # A view, so that a row that is added to a table is in every version's.
    return ChainMap(new, old) if is_table else replace(old, **new)


CLASSIC = Ruleset(
    difficulties={
        "easy": {"ball_speed": 300, "top_speed": 480, "lives": 5, "paddle_width": 140},
        "normal": {},
        "hard": {"ball_speed": 470, "top_speed": 780, "paddle_width": 90},
        "practice": {"endless_lives": True},
    },
    kinds=KINDS,
    power_ups=POWER_UPS,
    perks=PERKS,
    attacks=ATTACKS,
    guards=GUARDS,
    modifiers=Modifiers(drop_chance=0.16),
    make_levels=make_modern_1_levels,
    run_modifiers=Modifiers(drop_chance=-0.02, lives_refilled_to=3),
)

MODERN_1 = next_version(
    CLASSIC,
    power_ups={
        "points-200": {"weight": 0},
        "points-500": {"weight": 0},
        "points-1000": {"weight": 0},
        "points-2000": {"weight": 1},
        "extra-ball": {"weight": 8},
        "explosive-ball": {"weight": 4, "seconds": 7},
        "energy-ball": {"weight": 4},
        "gun": {"weight": 3, "seconds": 8},
        "darkness": {"seconds": 8},
        "ghost-paddle": {"seconds": 10},
        "fast-ball": {"seconds": 10},
        "frozen-paddle": {"on_collect": melt_freezing_drops},
    },
    modifiers={"drop_chance": 0.11, "charge_rate": 1 / 64, "finale_share": 0.125},
    speed_up_seconds=150,
    lull_seconds=8,
    lull_drops=("multiball", "laser", "comet-swarm", "explosive-ball"),
    comet_seconds=5,
    stuck_seconds=45,
    movers_go_first=True,
    jam_retry_ticks=8,
)

MODERN_2 = next_version(
    MODERN_1,
    perks={
        "sidearm": {"when": triggers.return_off_an_end},
        "broad-paddle": {"modifiers": {"paddle_width": 0, "paddle_wider": 0.2}},
        "juggler": {"do": actions.split_or_serve_a_ball},
        "clover": {"description": "Bricks drop 50% more power-ups"},
        "broadside": {"description": "A hit on a brick's side also hits the next three in its row"},
        "aegis": {
            "description": "Firing the beam raises a floor for 15 s, and adds 25 to the combo",
            "do": actions.all_of(actions.lend("floor", 15), actions.combo(25)),
        },
        "crowd-fire": {
            "description": "With two balls or more, a return fires two shots and one for each ball",
            "do": actions.shoot_for_each_ball,
        },
        "antidote": {
            "description": "Far more bad drops drift to you, do no harm, and each sends 3 comets",
            "modifiers": {"bad_drop_chance": 0.08},
        },
    },
    power_ups={
        "points-1000": {"weight": 2},
        "points-2000": {"weight": 0},
        "points-5000": {"weight": 0},
    },
    kinds={"boss": {"points_per_hit": 500}},
    modifiers={"lives_refilled_to": 3},
    run_modifiers={"lives_refilled_to": 0, "most_rerolls": 5, "boss_shrug_seconds": 1.0},
    make_levels=make_climb,
    make_further_level=make_level_of_a_climb,
    withheld_after_a_win=("floor", "extra-life"),
    fusions=FUSIONS,
    paddles=PADDLES,
    hardships=HARDSHIPS,
    twists=TWISTS,
    opens_with_a_choice=True,
    first_rerolls=2,
    odds_by_rarity={Rarity.COMMON: 1, Rarity.UNCOMMON: 0.7, Rarity.RARE: 0.35},
    lean=4,
    credits_perks=True,
    free_misses=5,
    top_multiplier=999,
    combo_by_face=((Side.TOP, 10), (Side.LEFT, 3), (Side.RIGHT, 3)),
    lost_ball_combo=10,
    harm_breaks_combo=True,
    boss_keeps_combo=True,
    multiplies_drops=True,
    reports_combo=True,
    gold_rush_drop="points-200",
    clear_bonus=0,
    tallies=True,
    rest_ticks=6 * TICK_RATE,
    boss_bonus=20_000,
    built_bricks_pay=False,
    boss_comet_ticks=9 * TICK_RATE,
    lightning_is_choosy=True,
    lent_effects_yield=False,
    unhurt_boss_seconds=60,
)

VERSIONS = {each.version: each for each in (CLASSIC, MODERN_1, MODERN_2)}
MODERN = [*VERSIONS.values()][-1]
DIFFICULTIES = tuple(MODERN.difficulties)


class NewerRulesetError(ValueError):
    """A later release of the game brought this version of the rules."""


def family(version: str) -> str:
    """The one of `RULESETS` that it is a version of."""
    return version.partition("-")[0]


def find_ruleset(name: str) -> Ruleset:
    """By one of `RULESETS`, or by an exact version such as `modern-1`."""
    if ruleset := MODERN if name == "modern" else VERSIONS.get(name):
        return ruleset
    digits = str(name).partition("-")[2]
    if family(str(name)) == "modern" and digits.isdecimal() and not digits.startswith("0"):
        raise NewerRulesetError(f"the rules {name!r} are from a newer version of the game")
    raise ValueError(f"ruleset must be {' or '.join(map(repr, RULESETS))}, not {name!r}")


# The tables hold functions that `pickle` cannot store, so a pickled game names its version.
copyreg.pickle(Ruleset, lambda ruleset: (find_ruleset, (ruleset.version,)))

"""What Help says of the rules, the bricks and the power-ups."""

from math import asin, degrees
from typing import NamedTuple

from breakout.art.palette import GOLD
from breakout.formats.wording import display_name, times
from breakout.game.level import BrickSpec, brick_spec
from breakout.game.model.rows import Benefit
from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import MODERN
from breakout.game.units import TICK_RATE
from breakout.physics.shapes import Side
from breakout.playthrough.medals import Medal
from breakout.scene.guide import GUIDE_BRICKS
from breakout.ui.icons import brick_icon, medal_icon, perk_icon, power_up_icon
from breakout.ui.widgets.text import Line
from breakout.ui.widgets.widget import Widget


class Entry(NamedTuple):
    picture: Widget
    name: str
    text: str
    aside: str = ""


def basics(ruleset: Ruleset) -> list[Entry]:
    """Only those that the ruleset has."""
    gone = f"{1 - 1 / ruleset.skip_at_one_in:.0%}"
    beam = Entry(
        _power_up("full-charge"),
        "The beam",
        "Breaking bricks charges it, and a combo does so faster. It drills upward from the paddle "
        f"for {ruleset.beam_ticks / TICK_RATE:g}\N{NO-BREAK SPACE}s, past walls and shields.",
    )
    finale = Entry(
        _power_up("comet-swarm"),
        "The finale",
        "When few bricks are left, each return of the ball sends comets after them. "
        "A higher multiplier sends more.",
    )
    combo = Entry(
        _figure(times(ruleset.top_multiplier)),
        "The combo",
        f"Every {ruleset.combo_step} bricks in a row raise your multiplier. "
        "A return that hits nothing ends the combo.",
    )
    return [
        Entry(
            _figure(f"{degrees(asin(ruleset.most_slant)):.0f}°"),
            "Aiming",
            "Where the ball meets the paddle steers it: the nearer an end, the flatter it flies.",
        ),
        *(_scoring(ruleset) if ruleset.tallies else [combo]),
        *([beam] if ruleset.modifiers.charge_rate else []),
        *([finale] if ruleset.modifiers.finale_share else []),
        Entry(
            _brick(ruleset.tuned(brick_spec("shielded"))),
            "Shields",
            "A hit on a steel plate does nothing. Get the ball round to an open face, "
            "or use a blast or the energy ball.",
        ),
        Entry(
            _brick(brick_spec("boss")),
            "Bosses",
            "Hit a weak spot on an open face until the health bar is empty. "
            "An attack marks its places first: keep off red, and get under green.",
        ),
        Entry(
            medal_icon(Medal.CLEARED, 46, won=True),
            "Medals",
            "A level has them for clearing it, for beating par, for losing no life"
            f"{' and for its goal in points' * ruleset.tallies}. They need not come in one game. "
            "Enough of a world's open its secret level.",
        ),
        Entry(
            _figure(gone),
            "The last bricks",
            f"An aim guide shows for the last {GUIDE_BRICKS}. With {gone} gone you may skip the "
            "rest, and lose the level's bonuses and medals.",
        ),
    ]


def _scoring(ruleset: Ruleset) -> list[Entry]:
    combo = (
        f"Bricks raise your multiplier. One that breaks on a side counts as "
        f"{ruleset.combo_for(Side.LEFT)}, and on its top as {ruleset.combo_for(Side.TOP)}: get the "
        "ball behind the wall! A return that hits nothing, or a bad catch, breaks the combo, "
        "and a lost ball lowers it."
    )
    tally = (
        "Clearing a level at par doubles its points, and each second sooner adds more. "
        "Losing no life doubles them again. With under three lives, you also get one back."
    )
    return [
        Entry(_figure(times(20)), "The combo", combo),
        Entry(_figure(times(2)), "The tally", tally),
    ]


def bricks(ruleset: Ruleset) -> list[Entry]:
    entries = [
        Entry(
            _brick(ruleset.tuned(brick_spec(name, hits=3 if name == "plain" else None))),
            display_name(name),
            kind.description,
        )
        for name, kind in ruleset.kinds.items()
    ]
    moving = Entry(_brick(brick_spec(moves="left")), "Moving", "Slides, and turns back at a solid")
    return [*entries, moving]


def power_ups(ruleset: Ruleset) -> list[Entry]:
    """The good ones first, with the ruleset's durations."""
    rows = sorted(
        ruleset.power_ups.values(), key=lambda row: (list(Benefit).index(row.benefit), row.points)
    )
    return [
        Entry(
            _power_up(row.name),
            "Points" if row.points else display_name(row.name),
            row.description + ", times the combo" * bool(row.points and ruleset.multiplies_drops),
            f"{row.seconds} s" if row.seconds else "",
        )
        for row in rows
    ]


def runs(ruleset: Ruleset) -> list[Entry]:
    """A run plays the newest rules, whichever are asked about."""
    step = MODERN.combo_step
    entries = (
        ("penthouse", "Hit", "A ball damages a brick. Many perks ask which face it met."),
        ("bullseye", "Return", "The ball bounces off the paddle."),
        ("magpie", "Good catch", "The paddle collects a round power-up."),
        ("keepsake", "Combo", f"Every {step} of it raise the multiplier of your points by one."),
        ("stargazer", "Comet", "It flies from the paddle to a brick, and breaks it."),
        ("powder-keg", "Blast", "It breaks the bricks all round it, however tough."),
        ("safety-net", "Floor", "While it is up, no ball can fall out."),
        ("can-opener", "Closed face", "A steel plate, on a brick or a boss."),
        ("market-day", "Reroll", "Three other offers. Beat par, or lose no life, to earn one."),
        ("supernova", "Fusion", "Some pairs of perks become one, which does more than both."),
    )
    return [Entry(perk_icon(perk, 46), name, text) for perk, name, text in entries]


def _brick(spec: BrickSpec) -> Widget:
    return brick_icon(spec, 36)


def _power_up(name: str) -> Widget:
    return power_up_icon(name, 34)


def _figure(text: str) -> Widget:
    return Line(text, 30, GOLD, "bold")

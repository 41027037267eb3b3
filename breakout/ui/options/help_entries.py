"""What Help says of the rules, the bricks and the power-ups."""

from math import asin, degrees
from typing import NamedTuple

from breakout.art.palette import GOLD
from breakout.formats.wording import times
from breakout.game.level import BrickSpec, brick_spec
from breakout.game.model.rows import Benefit
from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import MODERN
from breakout.game.units import TICK_RATE
from breakout.language import as_percent, title_of, tr, tr_count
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
    gone = as_percent(1 - 1 / ruleset.skip_at_one_in)
    aiming = tr(
        "Where the ball meets the paddle steers it: the nearer an end, the flatter it flies."
    )
    beam = tr(
        "Breaking bricks charges it, and a combo does so faster. It drills upward from the paddle "
        "for {seconds}\N{NO-BREAK SPACE}s, past walls and shields.",
        seconds=ruleset.beam_ticks / TICK_RATE,
    )
    finale = tr(
        "When few bricks are left, each return of the ball sends comets after them. "
        "A higher multiplier sends more."
    )
    shields = tr(
        "A hit on a steel plate does nothing. Get the ball round to an open face, "
        "or use a blast or the energy ball."
    )
    bosses = tr(
        "Hit a weak spot on an open face until the health bar is empty. "
        "An attack marks its places first: keep off red, and get under green."
    )
    last_bricks = tr(
        "An aim guide shows for the last {bricks}. With {percent} gone you may skip the rest, "
        "and lose the level's bonuses and medals.",
        bricks=GUIDE_BRICKS,
        percent=gone,
    )
    has_beam, has_finale = ruleset.modifiers.charge_rate, ruleset.modifiers.finale_share
    return [
        Entry(_figure(f"{degrees(asin(ruleset.most_slant)):.0f}°"), tr("Aiming"), aiming),
        *_scoring(ruleset),
        *([Entry(_power_up("full-charge"), tr("The beam"), beam)] if has_beam else []),
        *([Entry(_power_up("comet-swarm"), tr("The finale"), finale)] if has_finale else []),
        Entry(_brick(ruleset.tuned(brick_spec("shielded"))), tr("Shields"), shields),
        Entry(_brick(brick_spec("boss")), tr("Bosses"), bosses),
        Entry(medal_icon(Medal.CLEARED, 46, won=True), tr("Medals"), _medals(ruleset)),
        Entry(_figure(gone), tr("The last bricks"), last_bricks),
    ]


def _medals(ruleset: Ruleset) -> str:
    if ruleset.tallies:
        return tr(
            "A level has them for clearing it, for beating par, for losing no life and for its "
            "goal in points. They need not come in one game. Enough of a world's open its secret "
            "level."
        )
    return tr(
        "A level has them for clearing it, for beating par and for losing no life. They need not "
        "come in one game. Enough of a world's open its secret level."
    )


def _scoring(ruleset: Ruleset) -> list[Entry]:
    if not ruleset.tallies:
        combo = tr_count(
            "Every brick raises your multiplier. A return that hits nothing ends the combo.",
            "Every {count} bricks in a row raise your multiplier. "
            "A return that hits nothing ends the combo.",
            ruleset.combo_step,
        )
        return [Entry(_figure(times(ruleset.top_multiplier)), tr("The combo"), combo)]
    combo = tr(
        "Bricks raise your multiplier. One that breaks on a side counts as {side}, and on its top "
        "as {top}: get the ball behind the wall! A return that hits nothing, or a bad catch, "
        "breaks the combo, and a lost ball lowers it.",
        side=ruleset.combo_for(Side.LEFT),
        top=ruleset.combo_for(Side.TOP),
    )
    tally = tr(
        "Clearing a level at par doubles its points, and each second sooner adds more. "
        "Losing no life doubles them again. With under three lives, you also get one back."
    )
    return [
        Entry(_figure(times(20)), tr("The combo"), combo),
        Entry(_figure(times(2)), tr("The tally"), tally),
    ]


def bricks(ruleset: Ruleset) -> list[Entry]:
    entries = [
        Entry(
            _brick(ruleset.tuned(brick_spec(name, hits=3 if name == "plain" else None))),
            title_of(name),
            tr(kind.description),
        )
        for name, kind in ruleset.kinds.items()
    ]
    moving = Entry(
        _brick(brick_spec(moves="left")), tr("Moving"), tr("Slides, and turns back at a solid")
    )
    return [*entries, moving]


def power_ups(ruleset: Ruleset) -> list[Entry]:
    """The good ones first, with the ruleset's durations."""
    rows = sorted(
        ruleset.power_ups.values(), key=lambda row: (list(Benefit).index(row.benefit), row.points)
    )
    return [
        Entry(
            _power_up(row.name),
            tr("Points") if row.points else title_of(row.name),
            tr("{points}, times the combo", points=tr(row.description))
            if row.points and ruleset.multiplies_drops
            else tr(row.description),
            tr("{seconds} s", seconds=row.seconds) if row.seconds else "",
        )
        for row in rows
    ]


def runs(ruleset: Ruleset) -> list[Entry]:
    """A run plays the newest rules, whichever are asked about."""
    combo = tr(
        "Every {step} of it raise the multiplier of your points by one.", step=MODERN.combo_step
    )
    entries = (
        ("penthouse", tr("Hit"), tr("A ball damages a brick. Many perks ask which face it met.")),
        ("bullseye", tr("Return"), tr("The ball bounces off the paddle.")),
        ("magpie", tr("Good catch"), tr("The paddle collects a round power-up.")),
        ("keepsake", tr("Combo"), combo),
        ("stargazer", tr("Comet"), tr("It flies from the paddle to a brick, and breaks it.")),
        ("powder-keg", tr("Blast"), tr("It breaks the bricks all round it, however tough.")),
        ("safety-net", tr("Floor"), tr("While it is up, no ball can fall out.")),
        ("can-opener", tr("Closed face"), tr("A steel plate, on a brick or a boss.")),
        (
            "market-day",
            tr("Reroll"),
            tr("Three other offers. Beat par, or lose no life, to earn one."),
        ),
        (
            "supernova",
            tr("Fusion"),
            tr("Some pairs of perks become one, which does more than both."),
        ),
    )
    return [Entry(perk_icon(perk, 46), name, text) for perk, name, text in entries]


def _brick(spec: BrickSpec) -> Widget:
    return brick_icon(spec, 36)


def _power_up(name: str) -> Widget:
    return power_up_icon(name, 34)


def _figure(text: str) -> Widget:
    return Line(text, 30, GOLD, "bold")

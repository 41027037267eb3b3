"""What Help says of the rules, the bricks and the power-ups."""

from math import asin, degrees
from typing import NamedTuple

from breakout.art.palette import GOLD
from breakout.formats.wording import display_name
from breakout.game.level import BrickSpec, brick_spec
from breakout.game.model.rows import Benefit
from breakout.game.model.ruleset import Ruleset
from breakout.game.units import TICK_RATE
from breakout.playthrough.medals import Medal
from breakout.scene.guide import GUIDE_BRICKS
from breakout.ui.icons import brick_icon, medal_icon, power_up_icon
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
    return [
        Entry(
            _figure(f"{degrees(asin(ruleset.most_slant)):.0f}°"),
            "Aiming",
            "Where the ball meets the paddle steers it: the nearer an end, the flatter it flies.",
        ),
        Entry(
            _figure(f"×{ruleset.top_multiplier}"),  # noqa: RUF001
            "The combo",
            f"Every {ruleset.combo_step} bricks in a row raise your multiplier. "
            "A return that hits nothing ends the combo.",
        ),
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
            "An attack marks its places first: move away from them.",
        ),
        Entry(
            medal_icon(Medal.CLEARED, 46, won=True),
            "Medals",
            "Each level has three: for clearing it, for beating its par time, and for losing "
            "no life. They need not come in one game.",
        ),
        Entry(
            _figure(gone),
            "The last bricks",
            f"An aim guide shows for the last {GUIDE_BRICKS}. With {gone} gone you may skip the "
            "rest, for no bonus and no medal.",
        ),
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
            row.description,
            f"{row.seconds} s" if row.seconds else "",
        )
        for row in rows
    ]


def _brick(spec: BrickSpec) -> Widget:
    return brick_icon(spec, 36)


def _power_up(name: str) -> Widget:
    return power_up_icon(name, 34)


def _figure(text: str) -> Widget:
    return Line(text, 30, GOLD, "bold")

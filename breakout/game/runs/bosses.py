"""The bosses of runs."""

from dataclasses import replace
from typing import NamedTuple

from breakout.game.level import MAX_BOSS_HEALTH, BossPhase, BossSpec, Level, brick_spec
from breakout.game.model.dice import Dice
from breakout.game.runs.figures import Half, mirrored
from breakout.game.runs.motifs import HALF_WIDTH
from breakout.physics.shapes import Side

_NOT_FROM_BELOW = (Side.LEFT, Side.RIGHT, Side.TOP)


class Creature(NamedTuple):
    name: str
    theme: str
    hint: str
    body: str
    """Row by row. A capital is a weak spot, and any other letter is armor."""
    colors: str
    """Each letter, with its colour."""
    health: int
    phases: tuple[BossPhase, ...]


# fmt: off
SMALL_BOSSES = (
    Creature("The Toad", "meadow", "Step off the mark when it spits.",
        ".h.h. .EaE. laaal .BBB. l...l", "h#ffe0a0 E#fff6e0 a#3fae6a l#2c7a58 B#ffb040", 26,
        (BossPhase(80.0, ("sting",), 6.0), BossPhase(140.0, ("sting", "build"), 5.0))),
    Creature("The Imp", "foundry", "Keep clear of its claws.",
        "h...h aaaaa EaaaE .aMa. .F.F.", "h#ffe8c0 a#e0503c E#fff6e0 M#ffc44a F#ff8a3c", 21,
        (BossPhase(90.0, ("pinch",), 6.0), BossPhase(150.0, ("pinch", "sting"), 5.0))),
    Creature("The Snow Owl", "glacier", "Find a gap in the icicles.",
        ".a.a. .EaE. wabaw WaaaW .F.F.",
        "a#8fa8e0 E#ffffff w#f0f6ff b#ffb040 W#7fd8f7 F#ffb040", 26,
        (BossPhase(70.0, ("avalanche",), 7.0), BossPhase(130.0, ("avalanche",), 6.0))),
)

LAST_BOSSES = (
    Creature("The Mantis", "meadow", "Its scythe costs a life. When it misses, it is off guard.",
        "..f...f.. ...f.f... ..EaaaE.. s..aaa..s ss..a..ss .ssbbbss. .C..B..C.",
        "f#d8f0a0 E#f4ffd8 a#6cc84a s#3f9a50 b#a8d858 C#ff7a5a B#ffb040", 66,
        (BossPhase(90.0, ("scythe",), 5.0),
         BossPhase(140.0, ("scythe",), 4.0, guard="stagger"),
         BossPhase(190.0, ("scythe", "sting"), 3.0))),
    Creature("The Leviathan", "reef", "Its bite costs a life. Chase it: its tail end is soft.",
        "....L.... f..aaa..f ffaaaaaff .GEaaaEG. ..aaaaa.. ..t.t.t.. ..MMMMM..",
        "L#ffe866 f#58d0e0 a#3a78c8 E#f0ffff G#ff8fa8 t#f4f8ff M#ff6f8e", 80,
        (BossPhase(80.0, ("bite",), 5.0),
         BossPhase(130.0, ("bite",), 4.0, guard="front"),
         BossPhase(190.0, ("bite", "barrage"), 3.0))),
    Creature("The Sentinel", "foundry", "Catch every bomb. When its plates close, go round them.",
        "....K.... .h.aaa.h. .haaaaah. ..EaaaE.. .VaagaaV. .g.CCC.g.",
        "K#ff5a5a h#f0d8a0 a#8a98b8 E#dcffff V#ffc44a g#5c6890 C#ff8a3c", 86,
        (BossPhase(80.0, ("bomb",), 5.0),
         BossPhase(120.0, ("bomb",), 4.0, _NOT_FROM_BELOW),
         BossPhase(180.0, ("bomb", "hammer"), 3.0))),
    Creature("The Oracle", "cosmos", "Keep out of its gaze, and break what it conjures.",
        "....G.... ..H.a.H.. ...aaa... .wwEEEww. .w.b.b.w. W.......W",
        "H#ffe866 G#7affd0 a#8a60e8 E#ffffff w#c060d8 b#f0e4ff W#ff7ae0", 82,
        (BossPhase(90.0, ("gaze",), 4.0),
         BossPhase(140.0, ("gaze", "hex"), 3.0, guard="brood"),
         BossPhase(200.0, ("gaze", "hammer"), 3.0))),
)
# fmt: on

SLABS = {
    "Sentinel": "a..a. aaaa. eaeaa ....e",
    "Mantis": "..a.. aa..a aeaaa e...e",
    "Leviathan": "aa... aaaa. eaeaa .a.e.",
    "Oracle": "a.a.. aaaa. aaaea e.e..",
}
"""Half of each row, from the middle outward: `e` is a weak spot and `a` armor."""


def make_lair(creature: Creature, palette: list[str], strength: float) -> Level:
    """The creature, over a wall with gaps that feeds a build. `strength` scales its health."""
    colors = {entry[0]: entry[1:] for entry in creature.colors.split()}
    rows = [row[len(row) // 2 :] for row in creature.body.split()]
    half: Half = {
        (y + 2, x): brick_spec("boss" if symbol.isupper() else "boss-armor", color=colors[symbol])
        for y, row in enumerate(rows)
        for x, symbol in enumerate(row)
        if symbol in colors
    }
    _add_wall(half, len(rows) + 5, palette[:2], hits=1)
    health = min(int(creature.health * strength), MAX_BOSS_HEALTH)
    boss = BossSpec(creature.name, health, creature.phases)
    level = mirrored(half)
    return replace(level, name=boss.name, theme=creature.theme, hint=creature.hint, boss=boss)


def make_slab(dice: Dice, theme: str, palettes: list[str]) -> Level:
    """The boss of a `modern-1` run."""
    name, colors = dice.pick(list(SLABS)), dice.pick(palettes).split()
    parts = {"a": brick_spec("boss-armor", color=colors[3]), "e": brick_spec("boss")}
    half = {
        (y + 2, x): parts[symbol]
        for y, row in enumerate(SLABS[name].split())
        for x, symbol in enumerate(row)
        if symbol in parts
    }
    _add_wall(half, 9, colors[:3], hits=2)
    first, second, third = dice.shuffled(("barrage", "hex", "build"))
    phases = (
        BossPhase(70.0, ("strike", first), 7.0),
        BossPhase(110.0, (second, "strike"), 6.0),
        BossPhase(150.0, (third, "strike", first), 5.0),
    )
    boss = BossSpec(f"The {name}", 75, phases)
    return replace(mirrored(half), name=boss.name, theme=theme, boss=boss, ball_speed=1.05)


def _add_wall(half: Half, first_row: int, colors: list[str], hits: int) -> None:
    for y, color in enumerate(colors):
        for x in range(HALF_WIDTH + 1):
            if (x + y) % 4 != 3:
                half[first_row + y, x] = brick_spec(color=color, hits=hits)

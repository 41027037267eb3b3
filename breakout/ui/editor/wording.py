"""Bricks and drops in words."""

from breakout.formats import Entry
from breakout.formats.wording import counted
from breakout.game.kinds import COLORS
from breakout.game.level import BrickSpec, brick_spec
from breakout.game.rulesets import MODERN
from breakout.physics.shapes import Side


def describe_brick(brick: BrickSpec) -> str:
    kind = MODERN.kinds[brick.kind]
    parts = [kind.name.capitalize()]
    if brick.kind == "plain" or brick.color != kind.color:
        parts.append(
            next((name for name, rgb in COLORS.items() if rgb == brick.color), brick.color)
        )
    if kind.breakable and not kind.of_boss:
        parts.append(counted(brick.hits, "hit"))
    if brick.moves:
        parts.append(f"moves {brick.moves} at {brick.speed:g}")
    if len(brick.open_faces) < len(Side):
        parts.append("open " + "/".join(side.value for side in brick.open_faces))
    if brick.points != brick_spec(brick.kind, hits=brick.hits).points:
        parts.append(counted(brick.points, "point"))
    return ", ".join(parts)


def describe_drop(name: str) -> str:
    return f"{name}: {MODERN.power_ups[name].description}"


def describe_entry(entry: Entry) -> str:
    brick = describe_brick(entry.brick) if entry.brick else "Empty"
    return f"{brick}, drops {entry.drop}" if entry.drop else brick

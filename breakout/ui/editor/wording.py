"""Bricks, drops and sizes in words."""

from breakout.formats import Entry
from breakout.game.kinds import COLORS
from breakout.game.level import BrickSpec, Level, brick_spec
from breakout.game.rulesets import MODERN
from breakout.language import and_list, title_of, tr, tr_count, tr_in, tr_later
from breakout.physics.shapes import Side
from breakout.ui.widgets.text import dotted
from breakout.ui.wording import described

_WAYS = {
    "left": tr_later("Starts by moving left"),
    "right": tr_later("Starts by moving right"),
    "up": tr_later("Starts by moving up"),
    "down": tr_later("Starts by moving down"),
}


def describe_brick(brick: BrickSpec) -> str:
    kind = MODERN.kinds[brick.kind]
    parts = [title_of(kind.name)]
    if brick.kind == "plain" or brick.color != kind.color:
        parts.append(color_name(brick.color))
    if kind.breakable and not kind.of_boss:
        parts.append(tr_count("{count} hit", "{count} hits", brick.hits))
    if brick.moves:
        parts += describe_way(brick.moves), tr("Speed {speed}", speed=brick.speed)
    if len(brick.open_faces) < len(Side):
        parts.append(tr("Open faces: {faces}", faces=and_list(map(face_name, brick.open_faces))))
    if brick.points != brick_spec(brick.kind, hits=brick.hits).points:
        parts.append(tr_count("{count} point", "{count} points", brick.points))
    return dotted(*parts)


def describe_kind(name: str) -> str:
    return described(title_of(name), MODERN.kinds[name].description)


def describe_drop(name: str) -> str:
    return described(title_of(name), MODERN.power_ups[name].description)


def describe_entry(entry: Entry) -> str:
    # Translators: of a cell that has no brick.
    brick = describe_brick(entry.brick) if entry.brick else tr_in("editor", "Empty")
    # Translators: the power-up that a brick lets fall.
    return dotted(brick, tr("Drop: {name}", name=title_of(entry.drop)) if entry.drop else "")


def describe_way(way: str) -> str:
    return tr(_WAYS[way])


def color_name(color: str) -> str:
    """Its code, if it has no name."""
    return next((title_of(name) for name, code in COLORS.items() if code == color), color)


def face_name(side: Side) -> str:
    return {
        Side.TOP: tr_in("face of a brick", "Top"),
        Side.BOTTOM: tr_in("face of a brick", "Bottom"),
        Side.LEFT: tr_in("face of a brick", "Left"),
        Side.RIGHT: tr_in("face of a brick", "Right"),
    }[side]


def describe_size(level: Level) -> str:
    return tr("{columns} by {rows}", columns=level.columns, rows=level.rows)


def to_break(bricks: int) -> str:
    # Translators: bricks.
    return tr_count("{count} to break", "{count} to break", bricks)

"""Pictures of bricks. Each kind has a mark of its own, so none is told by colour alone."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from breakout.art import bosses
from breakout.art.finishes import FINISHES
from breakout.art.palette import BLACK, INK, WHITE, Rgb, alpha, brightness, mix, rgb
from breakout.art.pen import Pen
from breakout.art.theme import BARE, Theme
from breakout.game.kinds import KINDS
from breakout.game.level import BrickSpec, Level
from breakout.physics.shapes import Side

_CRACKS = (
    (((-17, -14), (-14, -7), (-19, -2), (-15, 5)), ((-19, -2), (-25, 1))),
    (((20, 14), (16, 7), (21, 1), (17, -5)), ((16, 7), (10, 9)), ((-15, 5), (-18, 14))),
    (((4, -14), (7, -9), (2, -6)), ((17, -5), (23, -14)), ((-4, 14), (-7, 9), (-15, 5))),
)
_MOST_COUNTED = 4


@lru_cache(maxsize=1024)
def brick_image(
    spec: BrickSpec,
    height: int,
    hits: int | None = None,
    theme: Theme = BARE,
    open_faces: tuple[Side, ...] | None = None,
    joined: frozenset[Side] = frozenset(),
) -> Image.Image:
    """A brick with `hits` left, twice as wide as it is high. The picture is shared: copy it.

    A part of a boss runs on into its neighbours on the `joined` sides.
    """
    hits = spec.hits if hits is None else hits
    color, kind, style = brick_color(spec, theme), KINDS[spec.kind], theme.bricks
    if kind.of_boss:
        pen = bosses.body_part(height, color, style, joined)
        (MARKS[spec.kind] if kind.breakable else bosses.HIDES[style.hide])(pen, hits, color)
    else:
        pen = FINISHES[style.finish](height, color, style, kind.breakable)
        HIT_COUNTERS[style.hits](pen, spec.kind, hits, color)

    pen.ink = alpha(mix(color, BLACK, 0.75), 0.75)
    lost = max(spec.hits - hits, 0)
    for cracks in _CRACKS[: -(-lost * len(_CRACKS) // spec.hits)]:
        for crack in cracks:
            pen.line(*crack, width=1.3)

    if kind.breakable:
        _shields(pen, spec.open_faces if open_faces is None else open_faces)
    if spec.moves:
        pen.ink = _ink(color)
        _arrows(pen, sideways=spec.moves in ("left", "right"))
    return pen.finish()


def brick_color(spec: BrickSpec, theme: Theme = BARE) -> Rgb:
    color = rgb(spec.color)
    lacking = theme.bricks.lift - brightness(color)
    return mix(color, WHITE, lacking / (1 - brightness(color))) if lacking > 0 else color


def joined_sides(level: Level, row: int, column: int) -> frozenset[Side]:
    """The sides on which a part of a boss touches another. No other brick has any."""

    def of_boss(row: int, column: int) -> bool:
        inside = 0 <= row < level.rows and 0 <= column < level.columns
        spec = level.cells[row][column] if inside else None
        return spec is not None and KINDS[spec.kind].of_boss

    steps = bosses.STEPS.items() if of_boss(row, column) else ()
    return frozenset(side for side, (right, down) in steps if of_boss(row + down, column + right))


def _ink(color: Rgb) -> Rgb:
    return mix(color, INK, 0.78) if brightness(color) > 0.36 else mix(color, WHITE, 0.8)


def _count_in_mark(pen: Pen, kind: str, hits: int, color: Rgb) -> None:
    pen.ink = _ink(color)
    MARKS[kind](pen, hits, color)
    if hits > 1 and kind in ("explosive", "growing"):
        pen.ink = _ink(color)
        pen.text(str(hits), 11, 15, 3)


def _count_in_layers(pen: Pen, kind: str, hits: int, color: Rgb) -> None:
    """A slab on the face for each hit beyond the last. All keep the colour, so pictures hold."""
    for layer in range(1, min(hits, _MOST_COUNTED) if KINDS[kind].breakable else 0):
        x, y = 29 - 6.6 * layer, 12.6 - 3.3 * layer
        face = mix(color, WHITE, 0.1 * layer)
        for ink, grow, top, bottom in (
            (alpha(mix(color, INK, 0.7), 0.8), 1.1, -0.8, 0.4),
            (mix(face, WHITE, 0.55), 0, -0.8, -0.8),
            (face, 0, 0.3, -0.8),
        ):
            pen.ink = ink
            pen.box(-x - grow, top - y - grow, x + grow, bottom + y + grow, 2 + grow)
    pen.ink = _ink(color)
    MARKS[kind](pen, 1, color)
    if hits > _MOST_COUNTED:
        pen.ink = alpha(mix(color, INK, 0.75), 0.9)
        pen.box(11, 0.5, 27.5, 13, 3)
        pen.ink = mix(color, WHITE, 0.85)
        pen.text(str(hits), 12, 19.2, 6.8)


HIT_COUNTERS: dict[str, Callable[[Pen, str, int, Rgb], None]] = {
    "dots": _count_in_mark,
    "layers": _count_in_layers,
}
"""Each draws a kind's mark, and the hits that are left."""


def _dots(pen: Pen, hits: int, y: float = -0.5, radius: float = 2.6) -> None:
    if hits > _MOST_COUNTED:
        pen.text(str(hits), radius * 6, 0, y)
        return
    for index in range(hits):
        pen.circle((index - (hits - 1) / 2) * radius * 3.2, y, radius)


def _plain(pen: Pen, hits: int, color: Rgb) -> None:
    if hits > 1:
        _dots(pen, hits)


def _wall(pen: Pen, hits: int, color: Rgb) -> None:
    pen.ink = alpha(BLACK, 0.26)
    for x in range(-45, 46, 15):
        pen.line((x - 16, 16), (x + 16, -16), width=4.5)


def _rivets(pen: Pen, color: Rgb) -> None:
    for x in (-24.5, 24.5):
        for y in (-7.5, 6.5):
            pen.ink = mix(color, BLACK, 0.6)
            pen.circle(x, y, 2)
            pen.ink = mix(color, WHITE, 0.7)
            pen.circle(x - 0.4, y - 0.5, 1)


def _armored(pen: Pen, hits: int, color: Rgb) -> None:
    pen.polygon((-7, -7), (0, -9), (7, -7), (6.5, 2), (0, 8.5), (-6.5, 2))
    _rivets(pen, color)


def _chaotic(pen: Pen, hits: int, color: Rgb) -> None:
    pen.line((-15, 4), (-9, -6), (-3, 5), (3, -6), (9, 5), (15, -5), width=2.6)
    _rivets(pen, color)


def _explosive(pen: Pen, hits: int, color: Rgb) -> None:
    pen.star(0, -0.5, 12, 6.4, 8)
    pen.ink = (255, 236, 150)
    pen.star(0, -0.5, 6.5, 3.4, 8)


def _healing(pen: Pen, hits: int, color: Rgb) -> None:
    if hits > 3:
        pen.text(f"+{hits}", 15, 0, -0.5)
        return
    for index in range(hits):
        pen.plus((index - (hits - 1) / 2) * 12.5, -0.5, 4.6, 3)


def _growing(pen: Pen, hits: int, color: Rgb) -> None:
    pen.line((0, 9), (0, 0), width=2.2)
    pen.polygon((0, 3), (-7, 2), (-11, -5), (-3, -4))
    pen.polygon((0, 1), (2, -7), (11, -9), (8, -1))


def _hidden(pen: Pen, hits: int, color: Rgb) -> None:
    pen.ink = alpha(INK, 0.72)
    pen.box(-26.5, -11.5, 26.5, 11.5, 3)
    for x in (-14, -2, 10):
        pen.box(x, -15, x + 4, -11.5)
        pen.box(x, 11.5, x + 4, 15)
    pen.ink = mix(color, WHITE, 0.4)
    _dots(pen, hits, 0, 2.3)


def _shielded(pen: Pen, hits: int, color: Rgb) -> None:
    if hits > 1:
        _dots(pen, hits)
    else:
        pen.polygon((-7, -0.5), (0, -6), (7, -0.5), (0, 5))


_PLATES = {
    Side.LEFT: (-30, -15, -22, 15),
    Side.RIGHT: (22, -15, 30, 15),
    Side.TOP: (-30, -15, 30, -7.5),
    Side.BOTTOM: (-30, 7.5, 30, 15),
}


def _shields(pen: Pen, open_faces: tuple[Side, ...]) -> None:
    """A steel plate over each closed face, with a dark seam that shows on any colour."""
    plates = [plate for side, plate in _PLATES.items() if side not in open_faces]
    for ink, grow in ((INK, 1.3), ((214, 222, 238), 0)):
        pen.ink = ink
        for left, top, right, bottom in plates:
            pen.box(left - grow, top - grow, right + grow, bottom + grow)
    pen.ink = (84, 94, 122)
    for left, top, right, bottom in plates:
        for along in (-1, 0, 1):
            across = (16 * along, 0) if right - left > bottom - top else (0, 8 * along)
            pen.circle((left + right) * 0.48 + across[0], (top + bottom) * 0.48 + across[1], 1.4)


def _arrows(pen: Pen, *, sideways: bool) -> None:
    for way in (-1, 1):
        if sideways:
            pen.line((19 * way, -5.5), (24 * way, -0.5), (19 * way, 4.5), width=2.4)
        else:
            for x in (-21, 21):
                pen.line((x - 4, 2 * way), (x, 6.5 * way), (x + 4, 2 * way), width=2.1)


MARKS: dict[str, Callable[[Pen, int, Rgb], None]] = {
    "plain": _plain,
    "wall": _wall,
    "armored": _armored,
    "chaotic": _chaotic,
    "explosive": _explosive,
    "healing": _healing,
    "growing": _growing,
    "hidden": _hidden,
    "shielded": _shielded,
    "boss": bosses.weak_spot,
    "boss-armor": bosses.scales,
}

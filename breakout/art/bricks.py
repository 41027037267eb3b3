"""Pictures of bricks. Each kind has a mark of its own, so none is told by colour alone."""

from collections.abc import Callable
from functools import lru_cache
from math import cos, sin, tau
from random import Random

from PIL import Image

from breakout.art import bosses
from breakout.art.finishes import FINISHES, MATERIALS, MOST_PLATES
from breakout.art.palette import BLACK, INK, WHITE, Rgb, alpha, brightness, mix
from breakout.art.pen import Pen
from breakout.art.relief import lifted
from breakout.art.theme import BARE, Theme
from breakout.game.kinds import KINDS
from breakout.game.level import BrickSpec
from breakout.physics.shapes import Side

_MOST_COUNTED = MOST_PLATES + 1


@lru_cache(maxsize=512)
def brick_image(
    spec: BrickSpec,
    height: int,
    hits: int | None = None,
    theme: Theme = BARE,
    open_faces: tuple[Side, ...] | None = None,
    around: bosses.Parts = frozenset(),
) -> Image.Image:
    """A brick with `hits` left, twice as wide as it is high. The picture is shared: copy it.

    A part of a boss runs on into the parts `around` it.
    """
    hits = spec.hits if hits is None else hits
    color, kind, style = lifted(spec.color, theme.bricks.lift), KINDS[spec.kind], theme.bricks
    if kind.of_boss:
        pen = bosses.body_part(height, spec, style, around)
    else:
        is_stacked = kind.breakable and style.hits == "layers"
        plates = min(hits - 1, MOST_PLATES) if is_stacked else 0
        pen = FINISHES[style.finish](height, color, style, kind.breakable, plates)
        HIT_COUNTERS[style.hits](pen, spec.kind, hits, color)
    if hits < spec.hits:
        _cracks(pen, spec, 1 - hits / spec.hits, color)
    if kind.breakable:
        faces = spec.open_faces if open_faces is None else open_faces
        closed = [side for side in Side if side not in faces]
        (_raised_shields if style.finish in MATERIALS else _flat_shields)(pen, closed)
    if spec.moves:
        pen.ink = _ink(color)
        _arrows(pen, sideways=spec.moves in ("left", "right"))
    return pen.finish()


def _cracks(pen: Pen, spec: BrickSpec, damage: float, color: Rgb) -> None:
    """They spread from one blow, and each sort of brick has its own. Later ones add to earlier."""
    random = Random(f"{spec.color} {spec.hits}")
    start = random.choice((-1, 1)) * random.uniform(8, 15), random.uniform(-4, 4)
    first = random.random()
    for index in range(3 + int(3 * damage)):
        (x, y), heading = start, (first + 0.382 * index) * tau  # The golden angle.
        upper, lower = [], []
        for step, half in enumerate((1.05, 0.75, 0.55, 0.35, 0)):
            turn = heading + (-1) ** step * random.uniform(0.2, 0.7)
            across, down = -half * sin(turn), half * cos(turn)
            upper.append((x + across, y + down))
            lower.append((x - across, y - down))
            stride = random.uniform(3, 5) * (0.6 + damage)
            x, y = x + 1.5 * stride * cos(turn), y + stride * sin(turn)
        # The far lip of a crack catches the light.
        for ink, shift in ((mix(color, WHITE, 0.65), 0.7), (mix(color, BLACK, 0.74), 0)):
            pen.ink = ink
            pen.polygon(*((x + shift, y + shift) for x, y in upper + lower[::-1]))


def _ink(color: Rgb) -> Rgb:
    return mix(color, INK, 0.78) if brightness(color) > 0.36 else mix(color, WHITE, 0.8)


def _count_in_mark(pen: Pen, kind: str, hits: int, color: Rgb) -> None:
    pen.ink = _ink(color)
    MARKS[kind](pen, hits, color)
    if hits > 1 and kind in ("explosive", "growing"):
        pen.ink = _ink(color)
        pen.text(str(hits), 11, 15, 3)


def _count_in_layers(pen: Pen, kind: str, hits: int, color: Rgb) -> None:
    """The finish has stacked a plate for each hit beyond the last, as far as there is room."""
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


def _flat_shields(pen: Pen, closed: list[Side]) -> None:
    """A steel plate over each closed face, with a dark seam that shows on any colour."""
    plates = [_PLATES[side] for side in closed]
    for ink, grow in ((INK, 1.3), ((214, 222, 238), 0)):
        pen.ink = ink
        for left, top, right, bottom in plates:
            pen.box(left - grow, top - grow, right + grow, bottom + grow)
    pen.ink = (84, 94, 122)
    for left, top, right, bottom in plates:
        for along in (-1, 0, 1):
            across = (16 * along, 0) if right - left > bottom - top else (0, 8 * along)
            pen.circle((left + right) * 0.48 + across[0], (top + bottom) * 0.48 + across[1], 1.4)


def _raised_shields(pen: Pen, closed: list[Side]) -> None:
    """The same plates as bars of rounded steel."""
    for ink, before, after in (
        (INK, -0.6, -0.6),
        ((70, 78, 104), 0.8, 0.8),
        ((236, 242, 255), 0.8, 2.4),
        ((196, 206, 228), 2.4, 2.4),
    ):
        pen.ink = ink
        for left, top, right, bottom in (_PLATES[side] for side in closed):
            pen.box(left + before, top + before, right - after, bottom - after)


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
}

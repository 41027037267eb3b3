"""The parts of a boss, which are drawn to run together into one body.

Each cell is drawn by itself, from the eight round it. Cells of one colour swell into one limb.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, pi, sin

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from breakout.art.features import HIDES, bare, eye, hide_greys, is_eye, sore
from breakout.art.palette import BLACK, mix, rgb
from breakout.art.pen import Pen, Point
from breakout.art.relief import deepened, dyes, lifted
from breakout.art.theme import BrickStyle
from breakout.game.kinds import KINDS
from breakout.game.level import BrickSpec, Level

Step = tuple[int, int]
"""Columns to the right and rows down."""
Part = tuple[str, bool]
"""A cell's colour, and whether it is a weak spot."""
Parts = frozenset[tuple[Step, Part]]
"""Those of a boss in a cell and the eight round it."""

_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
_CURVE = [(8 + 22 * cos(n * pi / 16), 15 * sin(n * pi / 16)) for n in range(9)]
"""A free corner. It strays from the cell that the ball hits by less than the ball's radius."""
_POINT = [(30, 0), (21, 3.5), (12, 7.5), (5, 11.5), (0, 15)]
"""A free corner of armor that ends an upright limb, such as a sting or a claw."""
_OUTLINE = 1.7
_PALE = 180
"""Armor with this much of every primary is bare, like a tusk or a wing."""
_LIGHT = ImageFilter.Kernel((3, 3), (0, 1.2, 0.6, -0.4, 0.36, 0.4, -0.6, -1.2, 0), 1, 42)
"""Turns heights into greys: slopes that face the top left are lit, and hollows are dark.

Pillow reads a kernel's rows from the bottom up.
"""


def parts_around(level: Level, row: int, column: int) -> Parts:
    """Empty for a brick that is no part of a boss."""
    own = level.cells[row][column]
    if own is None or not KINDS[own.kind].of_boss:
        return frozenset()
    top, left = row - 1 if row else 0, column - 1 if column else 0
    rows = level.cells[top : row + 2]
    near = [s and (s.color, s.kind) for cells in rows for s in cells[left : column + 2]]
    return _parts_among(column - left, row - top, len(near) // len(rows), *near)


@lru_cache(maxsize=1024)
def _parts_among(column: int, row: int, width: int, *near: tuple[str, str] | None) -> Parts:
    """`near` is each cell's colour and kind, row by row: a quick key, since every frame asks."""
    return frozenset(
        ((index % width - column, index // width - row), (cell[0], KINDS[cell[1]].breakable))
        for index, cell in enumerate(near)
        if cell and KINDS[cell[1]].of_boss
    )


def body_part(height: int, spec: BrickSpec, style: BrickStyle, around: Parts) -> Pen:
    own = spec.color, KINDS[spec.kind].breakable
    parts = dict(sorted(around)) | {(0, 0): own}
    eyes = {step for step, (color, weak) in parts.items() if weak and is_eye(rgb(color))}
    armor = [step for step, (_, weak) in parts.items() if not weak]
    if (0, 0) in eyes:  # It is set in the hide beside it, or failing that above or below.
        own = parts[min(armor, key=lambda step: abs(step[0]) + 1.5 * abs(step[1]), default=(0, 0))]
    color, body = lifted(own[0], style.lift), frozenset(parts)
    greys = _swelling(body, frozenset(step for step in parts if parts[step] == own) | eyes)
    if own[1]:
        grain = hide_greys(sore, height)
    else:
        grain = hide_greys(bare if min(color) >= _PALE else HIDES[style.hide], height)
    greys = ImageChops.add(greys.resize(grain.size, Image.Resampling.BILINEAR), grain, offset=-128)
    pen = Pen((2 * height, height), 30, BLACK, BLACK)
    pen.dye(greys, dyes(color, style.light, style.shadow))
    if (0, 0) in eyes:
        inward = sum(across for across, _ in armor)
        eye(pen, rgb(spec.color), color, (inward > 0) - (inward < 0))
    pen.ink = mix(deepened(color, 2), style.shadow, 0.8)
    is_upright = body.isdisjoint(((-1, 0), (1, 0))) and not body.isdisjoint(((0, -1), (0, 1)))
    curve = _POINT if is_upright and (0, 0) in armor else _CURVE
    for edge in _edges(body, curve):
        pen.polygon(*edge)
    pen.cut_polygon(_shape(body, (0, 0), curve))
    return pen


def _is_free(body: frozenset[Step], cell: Step, corner: Step) -> bool:
    """A corner that touches another part stays square, so that claws and tusks hold on."""
    (x, y), (across, down) = cell, corner
    return body.isdisjoint(((x + across, y), (x, y + down), (x + across, y + down)))


def _is_hinge(body: frozenset[Step], corner: Step) -> bool:
    return corner in body and body.isdisjoint(((corner[0], 0), (0, corner[1])))


def _shape(body: frozenset[Step], cell: Step, curve: Sequence[Point] = _CURVE) -> list[Point]:
    return [
        (60 * cell[0] + x * across, 30 * cell[1] + y * down)
        for across, down in _CORNERS
        for x, y in (
            curve[:: across * down] if _is_free(body, cell, (across, down)) else [(30, 15)]
        )
    ]


def _edges(body: frozenset[Step], curve: Sequence[Point]) -> Iterator[list[Point]]:
    """The body's outline in the middle cell, as polygons."""
    x, y = 30 - _OUTLINE, 15 - _OUTLINE
    for across, down in _CORNERS:
        beside, over, beyond = (step in body for step in ((across, 0), (0, down), (across, down)))
        edges: list[list[Point]] = []
        if _is_free(body, (0, 0), (across, down)):
            inner = [(8 + (a - 8) * (x - 8) / 22, b * y / 15) for a, b in curve]
            edges = [[(31, 0), *inner, (0, y), (0, 16), (31, 16)]]
        elif beside and over:
            edges = [] if beyond else [[(x, 15), (x + 0.5, y + 0.5), (30, y), (30, 15)]]
        elif beside:
            edges = [[(0, y), (30, y), (30, 16), (0, 16)]]
        elif over:
            edges = [[(x, 0), (x, 15), (31, 15), (31, 0)]]
        else:  # It thins out toward the joint, so that the two colours meet.
            edges = [[(0, y), (14, y), (24, 15.5), (0, 16)], [(x, 0), (x, 3), (30.5, 9), (31, 0)]]
        for edge in edges:
            yield [(a * across, b * down) for a, b in edge]


@lru_cache(maxsize=256)
def _swelling(body: frozenset[Step], limb: frozenset[Step]) -> Image.Image:
    """The middle cell's light and shade. It is soft, so a pixel to 1.5 units is enough."""
    heights = Image.new("L", (60, 40))
    draw = ImageDraw.Draw(heights)
    for cells, level in ((body, 60), (limb, 255)):
        for cell in cells:
            draw.polygon(
                [(29.75 + x / 1.5, 19.75 + y / 1.5) for x, y in _shape(cells, cell)], level
            )
    for across, down in _CORNERS:
        if _is_hinge(body, (across, down)):  # A knuckle, or the joint would be lost in shadow.
            draw.circle((29.5 + 20 * across, 19.5 + 10 * down), 8, 255)
    return heights.filter(ImageFilter.GaussianBlur(3.4)).filter(_LIGHT).crop((10, 10, 50, 30))

"""A case and an answer to it as a picture: moving, for the window, or drawn in text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import dist

from breakout.art.palette import MUTED, WHITE, Rgb, alpha
from breakout.lab.figures import Disc, Figure, Line, Patch, outline, solid
from breakout.lab.kit import along
from breakout.physics.collision import closest_point
from breakout.physics.shapes import Aabb, Circle, Vec2

_CELL = Vec2(2.5, 5)
"""What one character covers."""
_MARGIN = 12


@dataclass(frozen=True)
class Sketch:
    shape: Circle | Aabb
    """What moves, where the case has it."""
    boxes: Sequence[Aabb]
    start: Vec2 | None = None
    """Where it comes from."""
    after: Sequence[Vec2] = ()
    """The places to which the answer takes it."""
    lit: Aabb | None = None
    """The box or the face that the answer names."""
    aim: Vec2 | None = None
    """Where it would end with nothing in its way."""
    note: str = ""

    @property
    def path(self) -> list[Vec2]:
        return [self.start or self.shape.center, self.shape.center, *self.after]

    @property
    def view(self) -> Aabb:
        reach = self.shape.half_size if isinstance(self.shape, Aabb) else (self.shape.radius,) * 2
        places = [*self.path, self.aim or self.shape.center]
        boxes = [*self.boxes, *(Aabb(place, Vec2(*reach)) for place in places)]
        left, right = min(box.left for box in boxes), max(box.right for box in boxes)
        bottom, top = min(box.bottom for box in boxes), max(box.top for box in boxes)
        half_size = Vec2((right - left) / 2 + _MARGIN, (top - bottom) / 2 + _MARGIN)
        return Aabb(Vec2((left + right) / 2, (bottom + top) / 2), half_size)

    @property
    def outcome(self) -> Vec2 | None:
        return self.lit.center if self.lit else self.after[-1] if self.after else None

    def figures(self, share: float, color: Rgb) -> Iterator[Figure]:
        """When `share` of the path has been travelled."""
        white, ink = alpha(WHITE, 1), alpha(color, 1)
        for box in self.boxes:
            yield from solid(box)
        if self.aim:
            yield Line(self.shape.center, self.aim, alpha(MUTED, 0.6), 0.4)
        path, now = self.path, self.shape.center
        left = share * sum(dist(*leg) for leg in pairwise(path))
        for number, (start, end) in enumerate(pairwise(path)):
            length = dist(start, end)
            if length and left >= 0:
                now = along(start, Vec2(end.x - start.x, end.y - start.y), min(left / length, 1))
            left -= length
            yield Line(start, end, ink if number else alpha(MUTED, 1), 0.6)
            yield Disc(end, 1.2, ink if number else white)
            if self.lit and not number and left >= 0:
                yield Patch(Aabb(self.lit.center, along(self.lit.half_size, Vec2(1, 1))), ink)
        if isinstance(self.shape, Aabb):
            yield from outline(self.shape)
            yield Patch(self.shape._replace(center=now), alpha(WHITE, 0.6))
        else:
            radius = max(self.shape.radius, 2)
            yield Disc(self.shape.center, radius, alpha(MUTED, 1), 0.4)
            yield from (Disc(now, radius, alpha(WHITE, 0.3)), Disc(now, radius, white, 0.8))


def in_text(right: Sketch, given: Sketch, shows: str) -> list[str]:
    """The case and its legend. `shows` is what the two outcomes are, if they are to be drawn."""
    shape, cells = right.shape, _cells_of(right)
    what = "ball's centre" if shape[1] else "point"
    legend = [f"O is the {what}." if isinstance(shape, Circle) else "O is the moving box's centre."]
    if len(right.boxes) == 1:
        [box], name = right.boxes, "box" if isinstance(shape, Circle) else "wall"
        legend[0] += f" The {name} runs from x = {box.left:g} to {box.right:g}."
    ends = {}
    for sign, end in (("X", given.outcome), ("*", right.outcome)):
        if shows and end and closest_point(right.view, end) == end:
            ends[sign] = _cell(end)
    cells |= {place: sign for sign, place in ends.items()} | {_cell(shape.center): "O"}
    if "*" in ends:
        yours = f", but is at {cells[ends['X']]}" if ends.get("X", ends["*"]) != ends["*"] else ""
        legend += [f"{shows} should be at {cells[ends['*']]}{yours}."]
    elif ends:
        legend += [f"{shows} is at {cells[ends['X']]}."]
    if "." in cells.values():
        legend += [f"The dots show where it {'comes from' if right.start else 'is heading'}."]
    legend += [given.note] if given.note else []

    (columns, rows), edges = zip(*cells, strict=True), dict[int, str]()
    for box in right.boxes[:1]:
        edges = {round(y / _CELL.y): f"  y = {y:g}" for y in (box.bottom, box.top)}
    across = range(min(columns), max(columns) + 1)
    lines = (
        "".join(cells.get((x, y), " ") for x in across) + edges.get(y, "")
        for y in range(max(rows), min(rows) - 1, -1)
    )
    return [*map(str.rstrip, lines), *legend]


def _cells_of(sketch: Sketch) -> dict[tuple[int, int], str]:
    shape, cells = sketch.shape, dict[tuple[int, int], str]()
    if sketch.after and (end := sketch.start or sketch.aim):
        way = along(end, shape.center, -1)
        steps = int(max(abs(way.x) / _CELL.x / 2, abs(way.y) / _CELL.y)) + 1
        cells = {_cell(along(shape.center, way, (n + 1) / steps)): "." for n in range(steps)}
    if isinstance(shape, Circle):
        (west, south), (east, north) = _corners(sketch.view)
        for x, y in product(range(west, east + 1), range(south, north + 1)):
            if dist((x * _CELL.x, y * _CELL.y), shape.center) <= shape.radius + 1.2:
                cells[x, y] = ":"
    for box in [*sketch.boxes, *([shape] if isinstance(shape, Aabb) else [])]:
        (west, south), (east, north) = _corners(box)
        cells |= {(x, y): "|" for x in (west, east) for y in range(south, north + 1)}
        cells |= {(x, y): "-" for x in range(west, east + 1) for y in (south, north)}
        cells |= {(x, y): "+" for x in (west, east) for y in (south, north)}
    return cells


def _cell(point: Vec2) -> tuple[int, int]:
    return round(point.x / _CELL.x), round(point.y / _CELL.y)


def _corners(box: Aabb) -> tuple[tuple[int, int], tuple[int, int]]:
    return _cell(Vec2(box.left, box.bottom)), _cell(Vec2(box.right, box.top))

"""What the author has chosen to paint, and with which tool."""

from dataclasses import fields
from enum import Enum, auto
from typing import Any

from breakout.editing.brushes import BrickBrush, Brush, DropBrush
from breakout.formats import Entry
from breakout.game.kinds import KINDS
from breakout.game.level import MAX_HITS, brick_spec
from breakout.game.powerups import POWER_UPS
from breakout.physics.shapes import Side


class Tool(Enum):
    BRUSH = auto()
    RECTANGLE = auto()
    FILL = auto()
    ERASER = auto()
    PICK = auto()
    SELECT = auto()


class Material(Enum):
    BRICK = auto()
    DROP = auto()
    PADDLE = auto()


class Toolbox:
    def __init__(self) -> None:
        self.tool = Tool.BRUSH
        self.mirror = False
        self.material = Material.BRICK
        self.brick = brick_spec()
        self.drop = next(iter(POWER_UPS))
        self.drops_on_empty_cells = False
        self._chosen: dict[str, Any] = {}
        """The arguments that make the brick. What is None or missing follows its kind and hits."""

    @property
    def color(self) -> str | None:
        return self._chosen.get("color")

    @property
    def points(self) -> int | None:
        return self._chosen.get("points")

    def brush(self, *, erase: bool) -> Brush:
        if self.material is Material.DROP:
            return DropBrush(None if erase else self.drop, self.drops_on_empty_cells)
        return BrickBrush(None if erase else self.brick)

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool
        if self.material is Material.PADDLE:
            self.material = Material.BRICK

    def choose_material(self, material: Material) -> None:
        self.material = material
        if material is Material.PADDLE or self.tool in (Tool.ERASER, Tool.PICK, Tool.SELECT):
            self.tool = Tool.BRUSH

    def choose_kind(self, kind: str) -> None:
        self._chosen = {}
        self._choose(kind=kind)

    def choose_color(self, color: str | None) -> None:
        self._choose(color=color)

    def choose_hits(self, hits: int) -> None:
        """A kind that counts no hits gives way to a plain brick."""
        kind = KINDS[self.brick.kind]
        name = kind.name if kind.breakable and not kind.of_boss else "plain"
        self._choose(kind=name, hits=min(max(hits, 1), MAX_HITS))

    def choose_points(self, points: int | None) -> None:
        self._choose(points=points)

    def choose_moves(self, moves: str | None) -> None:
        self._choose(moves=moves)

    def choose_speed(self, speed: float) -> None:
        self._choose(speed=speed)

    def toggle_face(self, face: Side) -> None:
        """The last open face stays open, or the brick could never break."""
        if faces := set(self.brick.open_faces) ^ {face}:
            self._choose(open_faces=faces)

    def choose_drop(self, drop: str) -> None:
        self.drop = drop
        self.choose_material(Material.DROP)

    def toggle_empty_cells(self) -> None:
        self.drops_on_empty_cells = not self.drops_on_empty_cells

    def pick(self, entry: Entry) -> None:
        """Take a cell's brick, or its drop while drops are being painted."""
        if entry.drop and (self.material is Material.DROP or not entry.brick):
            self.choose_drop(entry.drop)
        elif brick := entry.brick:
            usual = brick_spec(brick.kind, hits=brick.hits, moves=brick.moves)
            self._chosen = {"kind": brick.kind, "hits": brick.hits, "moves": brick.moves}
            own = {field.name: getattr(brick, field.name) for field in fields(brick)}
            self._choose(
                **{key: value for key, value in own.items() if value != getattr(usual, key)}
            )

    def _choose(self, **choices: object) -> None:
        self._chosen |= choices
        self.brick = brick_spec(**self._chosen)
        self.choose_material(Material.BRICK)

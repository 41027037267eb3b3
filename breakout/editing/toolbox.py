"""What the author has chosen to paint, and with which tool."""

from dataclasses import replace
from enum import Enum, auto

from breakout.editing.brushes import BrickBrush, Brush, DropBrush
from breakout.formats import Entry
from breakout.game.kinds import KINDS
from breakout.game.level import MAX_HITS, BrickSpec, brick_spec
from breakout.game.powerups import POWER_UPS


class Tool(Enum):
    BRUSH = auto()
    RECTANGLE = auto()
    FILL = auto()
    ERASER = auto()
    PICK = auto()


class Layer(Enum):
    BRICK = auto()
    DROP = auto()
    PADDLE = auto()


class Toolbox:
    def __init__(self) -> None:
        self.tool = Tool.BRUSH
        self.mirror = False
        self.layer = Layer.BRICK
        self.brick = brick_spec()
        self.color: str | None = None
        """None leaves the colour to the brick's kind and hits."""
        self.drop = next(iter(POWER_UPS))

    def brush(self, *, erase: bool) -> Brush:
        if self.layer is Layer.DROP:
            return DropBrush(None if erase else self.drop)
        return BrickBrush(None if erase else self.brick)

    def choose_tool(self, tool: Tool) -> None:
        self.tool = tool
        if self.layer is Layer.PADDLE:
            self.layer = Layer.BRICK

    def choose_kind(self, kind: str) -> None:
        self._choose_brick(brick_spec(kind), None)

    def choose_color(self, color: str | None) -> None:
        self._choose_brick(replace(self.brick, color=color or _usual_color(self.brick)), color)

    def choose_hits(self, hits: int) -> None:
        old = self.brick
        kind = old.kind if KINDS[old.kind].breakable else "plain"
        hits = min(max(hits, 1), MAX_HITS)
        brick = brick_spec(kind, color=self.color, hits=hits, moves=old.moves, speed=old.speed)
        self._choose_brick(brick, self.color)

    def choose_moves(self, moves: str | None) -> None:
        speed = brick_spec(moves=moves, speed=self.brick.speed or None).speed
        self._choose_brick(replace(self.brick, moves=moves, speed=speed), self.color)

    def choose_drop(self, drop: str) -> None:
        self.drop = drop
        self._paint_on(Layer.DROP)

    def choose_paddle(self) -> None:
        self.tool = Tool.BRUSH
        self._paint_on(Layer.PADDLE)

    def pick(self, entry: Entry) -> None:
        """Take a cell's brick, or its drop while drops are being painted."""
        if entry.drop and (self.layer is Layer.DROP or not entry.brick):
            self.choose_drop(entry.drop)
        elif brick := entry.brick:
            self._choose_brick(brick, None if brick.color == _usual_color(brick) else brick.color)

    def _choose_brick(self, brick: BrickSpec, color: str | None) -> None:
        self.brick, self.color = brick, color
        self._paint_on(Layer.BRICK)

    def _paint_on(self, layer: Layer) -> None:
        self.layer = layer
        if self.tool in (Tool.ERASER, Tool.PICK):
            self.tool = Tool.BRUSH


def _usual_color(brick: BrickSpec) -> str:
    return brick_spec(brick.kind, hits=brick.hits).color

"""The experiments, in the order of the lesson. Each starts with the cures of those before it."""

from dataclasses import dataclass
from typing import NamedTuple

from breakout.lab import faults
from breakout.lab.naive import Cure
from breakout.physics.shapes import Aabb, Vec2

VIEW = Aabb(Vec2(0, 0), Vec2(100, 75))
"""Everything happens in here."""
SPEEDS = (100, 150, 200, 300, 380, 500, 700, 1000, 1400, 2000, 2500, 3000, 4000)


class Block(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    drift: Vec2 = Vec2(0, 0)
    """Its velocity, as a share of the experiment's speed."""


class Throw(NamedTuple):
    aim: Vec2
    """With nothing in its way, the ball would end a tick just here, whatever its speed."""
    degrees: float
    run_up: float
    """At most this far before the aim, it starts."""


@dataclass(frozen=True)
class Experiment:
    name: str
    story: str
    blocks: tuple[Block, ...]
    throw: Throw | None
    speed: int
    distance: float
    """It ends after this much travel, or when the ball leaves the view."""
    cure: Cure | None = None
    fault: str = ""
    judge: faults.Judge | None = None
    """Without one, a fault is a sub-step in which `hit_side` gave a wrong answer."""

    @property
    def starting_cures(self) -> frozenset[Cure]:
        cures = list(Cure)
        return frozenset(cures[: cures.index(self.cure)] if self.cure else cures)


EXPERIMENTS = (
    Experiment(
        "Sticking",
        "The ball clips the end of a paddle, and still touches it after the bounce. If every touch "
        "flips it, it is turned back in again and again, and crawls along the face.",
        (Block(10, -40, 120, 30),),
        Throw(Vec2(-45.7, -20.5), -30, 44),
        speed=700,
        distance=220,
        cure=Cure.APPROACH,
        fault="Flips back in",
        judge=faults.flipped_back_in,
    ),
    Experiment(
        "Tunnelling",
        "In one tick the ball jumps past the middle of the wall. There it is nearer the far face, "
        "which it is leaving, so nothing turns it. Slow it down to find the speed where that ends.",
        (Block(0, -10, 200, 30),),
        Throw(Vec2(-10, 17), -65, 45),
        speed=2500,
        distance=190,
        cure=Cure.SUB_STEPS,
        fault="Passes through",
        judge=faults.passed_through,
    ),
    Experiment(
        "Seams",
        "The ball dips into a flat row, and so also touches the corner of the next brick. That "
        "brick reports a hit on its side, and the ball goes back the way that it came.",
        (Block(60, -45, 60, 30), Block(0, -45, 60, 30), Block(-60, -45, 60, 30)),
        Throw(Vec2(22.4, -22.9), -50, 90),
        speed=700,
        distance=200,
        cure=Cure.NEAREST_FIRST,
        fault="Sideways bounces",
        judge=faults.turned_sideways,
    ),
    Experiment(
        "Sinking",
        "A block rises from its outline and catches up with the ball. The ball is moving away from "
        "the face, so no flip is due. Unless it is pushed out, the block swallows it.",
        (Block(0, -45, 190, 60, Vec2(0, 0.33)),),
        Throw(Vec2(-80, 5), 2, 0),
        speed=380,
        distance=150,
        cure=Cure.PUSH_OUT,
        fault="Sub-steps inside",
        judge=faults.sunk,
    ),
    Experiment(
        "Corners",
        "The ball is more above the corner than beside it, so the face is the top. It is rising, "
        "so the top does not turn it, and it rides over a corner that it hit.",
        (Block(-30, -25, 60, 30),),
        Throw(Vec2(6.8, -2.2), 172, 75),
        speed=380,
        distance=165,
        cure=Cure.SECOND_FLIP,
        fault="Touches still heading in",
        judge=faults.still_heading_in,
    ),
    Experiment(
        "Boxes",
        "Two bricks shuttle between walls. If they only turn round once they overlap, they sink "
        "into each other and into the walls. The flush stop takes them back to where they met.",
        (
            Block(-47, 0, 44, 30, Vec2(1, 0)),
            Block(52, 0, 44, 30, Vec2(-1, 0)),
            Block(-90, 0, 20, 110),
            Block(90, 0, 20, 110),
        ),
        None,
        speed=700,
        distance=120,
        cure=Cure.FLUSH_STOP,
        fault="Sub-steps overlapping",
        judge=faults.boxes_overlap,
    ),
)

BOUNCING = Experiment(
    "Your ball",
    "The ball on the left bounces by your hit_side. While every cure is on and your answers are "
    "right, it takes the same path as the game's. Click in a picture to aim.",
    (
        Block(0, 0, 60, 30),
        Block(-95, 0, 10, 130),
        Block(95, 0, 10, 130),
        Block(0, 70, 200, 10),
        Block(0, -70, 200, 10),
    ),
    Throw(Vec2(-50, 48), -38, 0),
    speed=380,
    distance=900,
    fault="Wrong sub-steps",
)

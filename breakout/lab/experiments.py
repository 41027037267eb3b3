"""The experiments, in the order of the lesson. Each starts with the cures of those before it."""

from dataclasses import dataclass
from typing import NamedTuple

from breakout.lab import faults
from breakout.lab.naive import GAMES_CURES, Cure
from breakout.language import tr, tr_later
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
    cure: Cure
    tally: str
    """It stands over each side, with that side's `faults`, `steps` or last `velocity` filled in."""
    judge: faults.Judge | None = None
    in_place_of: Cure | None = None
    """If it shows no fault, but another way than the game's: the game's way."""

    @property
    def starting_cures(self) -> frozenset[Cure]:
        if self.in_place_of:
            return GAMES_CURES - {self.in_place_of} | {self.cure}
        cures = list(Cure)
        return frozenset(cures[: cures.index(self.cure)])

    def titles(self, cures: frozenset[Cure]) -> tuple[str, str]:
        is_another_way = self.in_place_of and self.cure in cures
        return tr(self.cure.value) if is_another_way else tr("Naive"), tr("The game")


EXPERIMENTS = (
    Experiment(
        tr_later("Sticking"),
        tr_later(
            "The ball clips the end of a paddle, and still touches it after the bounce. If every "
            "touch flips it, it is turned back in again and again, and crawls along the face."
        ),
        (Block(10, -40, 120, 30),),
        Throw(Vec2(-45.7, -20.5), -30, 44),
        speed=700,
        distance=220,
        cure=Cure.APPROACH,
        tally=tr_later("Flips back in: {faults}"),
        judge=faults.flipped_back_in,
    ),
    Experiment(
        tr_later("Tunnelling"),
        tr_later(
            "In one tick the ball jumps past the middle of the wall. There it is nearer the far "
            "face, which it is leaving, so nothing turns it. Slow it down to find the speed where "
            "that ends."
        ),
        (Block(0, -10, 200, 30),),
        Throw(Vec2(-10, 17), -65, 45),
        speed=2500,
        distance=190,
        cure=Cure.SUB_STEPS,
        tally=tr_later("Passes through: {faults}"),
        judge=faults.passed_through,
    ),
    Experiment(
        tr_later("Seams"),
        tr_later(
            "The ball dips into a flat row, and so also touches the corner of the next brick. That "
            "brick reports a hit on its side, and the ball goes back the way that it came."
        ),
        (Block(60, -45, 60, 30), Block(0, -45, 60, 30), Block(-60, -45, 60, 30)),
        Throw(Vec2(22.4, -22.9), -50, 90),
        speed=700,
        distance=200,
        cure=Cure.NEAREST_FIRST,
        tally=tr_later("Sideways bounces: {faults}"),
        judge=faults.turned_sideways,
    ),
    Experiment(
        tr_later("Sinking"),
        tr_later(
            "A block rises from its outline and catches up with the ball. The ball is moving away "
            "from the face, so no flip is due. Unless it is pushed out, the block swallows it."
        ),
        (Block(0, -45, 190, 60, Vec2(0, 0.33)),),
        Throw(Vec2(-80, 5), 2, 0),
        speed=380,
        distance=150,
        cure=Cure.PUSH_OUT,
        tally=tr_later("Sub-steps inside: {faults}"),
        judge=faults.sunk,
    ),
    Experiment(
        tr_later("Corners"),
        tr_later(
            "The ball is more above the corner than beside it, so the face is the top. It is "
            "rising, so the top does not turn it, and it rides over a corner that it hit."
        ),
        (Block(-30, -25, 60, 30),),
        Throw(Vec2(6.8, -2.2), 172, 75),
        speed=380,
        distance=165,
        cure=Cure.SECOND_FLIP,
        tally=tr_later("Touches still heading in: {faults}"),
        judge=faults.still_heading_in,
    ),
    Experiment(
        tr_later("Boxes"),
        tr_later(
            "Two bricks shuttle between walls. If they only turn round once they overlap, they "
            "sink into each other and into the walls. The flush stop takes them back to where they "
            "met."
        ),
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
        tally=tr_later("Sub-steps overlapping: {faults}"),
        judge=faults.boxes_overlap,
    ),
    Experiment(
        tr_later("Normal"),
        tr_later(
            "The ball grazes a corner. Physics mirrors it about the normal, in blue, and it "
            "glances on. The game only flips signs, and sends it straight back. That is an "
            "arcade's choice: a player can foresee it."
        ),
        (Block(-30, -35, 60, 30),),
        Throw(Vec2(3.275, -9.515), 180, 75),
        speed=380,
        distance=140,
        cure=Cure.NORMAL,
        tally=tr_later("Leaves at {velocity}"),
        in_place_of=Cure.SECOND_FLIP,
    ),
    Experiment(
        tr_later("Sweep"),
        tr_later(
            "The ball clips a corner between two ticks. A swept test works out when, and turns it "
            "just there. The game repeats one plain test in sub-steps, which also copes with "
            "moving boxes."
        ),
        (Block(-30, -35, 60, 30),),
        Throw(Vec2(-5.3, 0.4), -50, 45),
        speed=2500,
        distance=115,
        cure=Cure.SWEEP,
        tally=tr_later("Steps: {steps}"),
        in_place_of=Cure.SUB_STEPS,
    ),
)

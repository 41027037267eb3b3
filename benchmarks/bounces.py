"""How often a bounce goes wrong: `python -m benchmarks.bounces [SHOTS]`.

It compares the game with the plainest use of `hit_side` and `reflect`: one move a tick, then
test and flip for every box.
"""

import math
import random
import sys

from breakout import Circle, Game, Level, Vec2, hit_side
from breakout.formats import parse_toml
from breakout.lab.naive import Cure, Naive
from breakout.physics.collision import closest_point

SPEEDS = (380, 700, 1000, 2000, 10_000)
RADIUS = 11
PLAIN = Naive(frozenset({Cure.APPROACH}))
Shot = tuple[Vec2, Vec2]
"""A ball's position and velocity."""


def _level(row: str) -> Level:
    """One row, far from the ceiling and the paddle."""
    return parse_toml("layout = '''\n" + ".\n" * 12 + row + "\n." * 17 + "\n'''")


ROW, BLOCK = _level("#" * 20), _level("....#.....")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    print(f"{count:,} shots each; the plain rule / the game\n")
    print("| Units/s | Sideways off a seam | Through the row | Into or through a corner |")
    print("|--:|--:|--:|--:|")
    for speed in SPEEDS:
        rng = random.Random(speed)
        faults = [*_at_a_row(rng, speed, count), _at_a_corner(rng, speed, count)]
        cells = [f"{plain / count:.1%} / {game}" for plain, game in faults]
        print(f"| {speed:,} | {' | '.join(cells)} |", flush=True)


def _at_a_row(rng: random.Random, speed: float, count: int) -> list[list[int]]:
    face = Game([ROW]).bricks[0].box.bottom - RADIUS
    shots = []
    for _ in range(count):
        velocity, lead = _heading(rng.uniform(21, 159), speed), rng.uniform(0.001, 1) / 64
        shots.append((Vec2(rng.uniform(480, 720), face - velocity.y * lead), velocity))
    sideways, through = [], []
    for method in (_plain, _game):
        ends = method(ROW, shots, 2)
        pairs = zip(shots, ends, strict=True)
        sideways.append(sum(start[1].x != end[1].x for start, end in pairs))
        through.append(sum(velocity.y > 0 for _, velocity in ends))
    return [sideways, through]


def _at_a_corner(rng: random.Random, speed: float, count: int) -> list[int]:
    """Each shot would sink at least a unit into the corner's reach within one tick."""
    box = Game([BLOCK]).bricks[0].box
    plain_faults = game_faults = 0
    for _ in range(count):
        angle = rng.uniform(-89, -1)
        out, velocity = _heading(angle, 11.5), _heading(angle + 180 + rng.uniform(-60, 60), speed)
        shot = (Vec2(box.right + out.x, box.bottom + out.y), velocity)

        [(position, after)] = _plain(BLOCK, [shot], 1)
        touched = hit_side(Circle(position, RADIUS), box) is not None
        plain_faults += not touched or _approaches(position, after, closest_point(box, position))

        game = Game([BLOCK])
        ball = game.add_ball(*shot)
        events = game.step()
        game_faults += not events or _approaches(
            ball.position, ball.velocity, Vec2(events[0].x, events[0].y)
        )
    return [plain_faults, game_faults]


def _plain(level: Level, shots: list[Shot], ticks: int) -> list[Shot]:
    bricks, ends = Game([level]).bricks, []
    for position, velocity in shots:
        for _ in range(ticks):
            near = [brick for brick in bricks if abs(brick.x - position.x - velocity.x / 64) < 60]
            flight = PLAIN.fly(Circle(position, RADIUS), velocity, near, 1 / 64)
            position, velocity = flight.ball.center, flight.velocity
        ends.append((position, velocity))
    return ends


def _game(level: Level, shots: list[Shot], ticks: int) -> list[Shot]:
    game = Game([level])
    balls = [game.add_ball(*shot) for shot in shots]
    for _ in range(ticks):
        game.step()
    return [(ball.position, ball.velocity) for ball in balls]


def _heading(degrees: float, speed: float) -> Vec2:
    return Vec2(speed * math.cos(math.radians(degrees)), speed * math.sin(math.radians(degrees)))


def _approaches(position: Vec2, velocity: Vec2, point: Vec2) -> bool:
    return (point.x - position.x) * velocity.x + (point.y - position.y) * velocity.y > 0


if __name__ == "__main__":
    main()

"""Small levels, a plain player, and the checks that must hold after every tick.

Tests read a game through `Game`. To set up what play would take long to reach, they use `arrange`
and the helpers beside it, which alone know of the state.
"""

import json
import math
import random
from collections import defaultdict
from functools import cache

import pytest

from breakout import Game, Intent, Rules, Vec2, new_run
from breakout.formats import parse_toml
from breakout.game import rulesets
from breakout.game.effects import collect
from breakout.game.model.run import Run
from breakout.game.rulesets import RULESETS
from breakout.game.systems.damage import destroy
from breakout.game.systems.held_perks import take_perk

SLACK = 1e-6

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)

LEGEND = """
[legend]
h = { hits = 99 }
d = { moves = "down" }
f = { moves = "right", speed = 600, hits = 99 }
F = { moves = "left", speed = 600, hits = 99 }
u = { moves = "up", speed = 600, hits = 99 }
s = { moves = "right", speed = 37, hits = 3, kind = "healing" }
e = { moves = "down", speed = 250, kind = "growing" }
M = { moves = "right", speed = 333, kind = "wall" }
N = { moves = "down", speed = 420, kind = "wall" }
A = { moves = "left", speed = 150, kind = "armored" }
x = { kind = "healing", hits = 1 }
S = { kind = "shielded" }
L = { kind = "shielded", open = "left", moves = "right" }
Q = { kind = "boss" }
q = { kind = "boss-armor" }
"""


@cache
def level(layout, legend=LEGEND):
    """A level from rows that are split by any white space."""
    rows = "\n".join(layout.split())
    return parse_toml(f"layout = '''\n{rows}\n'''\n{legend}")


def new_game(*layouts, speed=380, seed=0, **rules):
    """A game with no surprises: one ball speed and no random drops."""
    rules = {"ball_speed": speed, "top_speed": speed, "random_drops": False, **rules}
    return Game([level(layout) for layout in layouts], seed, Rules(**rules))


def run(game, ticks, **intent):
    return [event for _ in range(ticks) for event in game.step(Intent(**intent))]


def run_until(game, kind, limit=640, **intent):
    """Play up to the first tick with an event of this kind, and return all events so far."""
    events = []
    for _ in range(limit):
        events += game.step(Intent(**intent))
        if kind in kinds(events):
            return events
    raise AssertionError(f"no {kind} in {limit} ticks, only {kinds(events)}")


def kinds(events):
    return [event.kind for event in events]


def arrange(game, **fields):
    """Such as `arrange(game, lives=1, balls=[])`."""
    for name, value in fields.items():
        setattr(game.state, name, value)


def patch_rules(monkeypatch, name, **changes):
    """Change a version in place, as no release may."""
    old = rulesets.find_ruleset(name)
    new = rulesets.next_version(old, number=old.number, **changes)
    monkeypatch.setitem(rulesets.VERSIONS, old.version, new)
    if old is rulesets.MODERN:
        monkeypatch.setattr(rulesets, "MODERN", new)


def let_fall(game, name, x, y):
    game.state.let_fall(name, x, y)


def give(game, *names):
    """Let power-ups fall on the paddle, which takes one tick."""
    for name in names:
        let_fall(game, name, game.paddle.x, game.paddle.y)
    return game.step()


def give_at_once(game, *names):
    for name in names:
        collect(game.state, name)


def holding(game, *perks):
    """The game as a run that has taken these."""
    if game.run is None:
        game.state.make_it_a_run(Run(0, ()))
    for name in perks:
        take_perk(game.state, name)
    return game


def started_run(*arguments, **options):
    """Past its opening choice, with no perk and no life for having passed."""
    game = new_run(*arguments, **options)
    lives = game.lives
    game.step(Intent(skip=True))
    arrange(game, lives=lives)
    return game


def smash(game, *bricks):
    for brick in bricks:
        destroy(game.state, brick)


def clear_level(game):
    arrange(game, boss=None)
    smash(game, *game.bricks)
    return game.step()


def brick_at(game, row, column):
    return next((brick for brick in game.bricks if brick.cell == (row, column)), None)


def throw_at(game, brick):
    """Make the only ball one that is about to hit the brick from below."""
    arrange(game, balls=[])
    return game.add_ball(Vec2(brick.x, brick.box.bottom - 12), Vec2(0, 380))


def hit(game, brick):
    """Hit a brick once, and leave the ball at rest out of the way."""
    ball = throw_at(game, brick)
    events = game.step()
    ball.position, ball.velocity = Vec2(15, game.court.bottom + 110), Vec2(0, 0)
    return events


def heading(degrees, speed):
    """A velocity, anticlockwise from the right."""
    return Vec2(speed * math.cos(math.radians(degrees)), speed * math.sin(math.radians(degrees)))


def follow(game, rng):
    """A player who gets under the lowest ball, most of the time."""
    x = min(game.balls, key=lambda ball: ball.y).x if game.balls else 0
    return Intent(target_x=x + rng.uniform(-45, 45), fire=rng.random() < 0.2)


def through_json(game):
    return Game.restore(game.levels, json.loads(json.dumps(game.snapshot(), allow_nan=False)))


def clutter(rng, symbols, rows=14, columns=10, fence=False):
    """A random layout, with at least one brick that takes long to break."""
    fill = rng.uniform(0.15, 0.6)
    grid = [
        [rng.choice(symbols) if rng.random() < fill else "." for _ in range(columns)]
        for _ in range(rows)
    ]
    grid[0][0] = "h"
    if fence:
        grid.append([rng.choice("....#=2*!") for _ in range(columns)])
        grid[-1][rng.randrange(columns)] = "P"
    return " ".join("".join(row) for row in grid)


def scatter_balls(game, rng, count, speed):
    """Add balls at free places until there are this many in flight."""
    court = game.court
    while sum(ball.held_at is None for ball in game.balls) < count:
        x, y = rng.uniform(12, court.right - 12), rng.uniform(court.bottom + 16, court.top - 12)
        near = [game.paddle, *game.bricks_near(Vec2(x, y))]
        if all(distance(x, y, body) > 12 for body in near):
            game.add_ball(Vec2(x, y), heading(rng.uniform(0, 360), speed))


def riot(seed, symbols="##=@12h*+!?x<>^dfFuseMNASLQq", rows=14, speed=380, balls=3, **rules):
    """A game with everything in it, and a function that plays it on for one tick.

    The function returns the events. It takes its chances from the tick, so two copies of the
    game get the same balls, power-ups and input.
    """
    rng = random.Random(seed)
    layout = clutter(rng, symbols, rows, rng.choice([6, 10, 16]), fence=rng.random() < 0.5)
    game = new_game(layout, speed=speed, seed=seed, random_drops=True, endless_lives=True, **rules)
    power_ups = game.ruleset.by_chance

    def play(game):
        rng = random.Random(seed * 100_000 + game.tick)
        if game.tick % 32 == 0:
            scatter_balls(game, rng, balls, speed)
        if rng.random() < 0.04:
            let_fall(game, rng.choice(power_ups).name, game.paddle.x, game.paddle.y)
        wild = game.tick // 40 % 3 == 0
        return game.step(Intent(target_x=rng.uniform(-200, 1100)) if wild else follow(game, rng))

    return game, play


def assert_sound(game):
    """Nothing is outside the court or inside anything else. It trusts no hash and no short cut."""
    state, court, paddle = game.state, game.court, game.paddle
    rows = defaultdict(list)
    for brick in state.bricks.by_id.values():
        rows[brick.y // 30].append(brick)

    def bricks_around(thing):
        row = thing.y // 30
        bricks = rows[row - 1] + rows[row] + rows[row + 1]
        return [brick for brick in bricks if abs(brick.x - thing.x) < 60 or thing is paddle]

    lowest = state.court.floor.box.top + 11 if game.modifiers.floor else court.bottom
    for ball in game.balls:
        x, y, radius = ball.x, ball.y, ball.radius - SLACK
        assert court.left + radius <= x <= court.right - radius, f"{ball} is in a side wall"
        assert lowest - SLACK <= y <= court.top - radius, f"{ball} is in the ceiling or floor"
        assert math.isclose(math.hypot(ball.vx, ball.vy), ball.speed), f"{ball} changed speed"
        for body in bricks_around(ball) + [paddle] * paddle.solid:
            assert distance(x, y, body) >= radius, f"{ball} is inside {body.box}"

    for body in (paddle, *state.bricks.movers, *state.bricks.boss_parts):
        assert body.half_width - SLACK <= body.x <= court.right - body.half_width + SLACK
        assert body is paddle or body.y >= court.bottom + 165 - SLACK, f"{body.box} is too low"
        for other in bricks_around(body):
            assert other is body or gap(body, other) >= -SLACK, f"{body.box} is in {other.box}"


def distance(x, y, body):
    return math.hypot(
        max(abs(x - body.x) - body.half_width, 0), max(abs(y - body.y) - body.half_height, 0)
    )


def gap(one, other):
    """Between two boxes: zero if they are flush, negative if they overlap."""
    return max(
        abs(one.x - other.x) - one.half_width - other.half_width,
        abs(one.y - other.y) - one.half_height - other.half_height,
    )

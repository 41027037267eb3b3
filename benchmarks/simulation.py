"""The cost of `Game.step`: against two peers, on a tower, and with moving bricks."""

import math
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from statistics import median, quantiles

import pyglet
import pymunk

from benchmarks.measuring import Job, Row, race
from benchmarks.pickers import BUILDS
from breakout import Aabb, Game, Intent, Level, Rules, Vec2, new_run
from breakout.autopilot.players import new_player
from breakout.formats import parse_toml
from breakout.game.rulesets import MODERN
from breakout.game.systems.held_perks import take_perk

pyglet.options.shadow_window = False  # Sprites that are never drawn need no display.
pyglet.options.audio = ("silent",)

import arcade  # noqa: E402

TICK = 1 / 64
TICKS = 512
"""Eight seconds: too short for a ball to be called back as stalled."""
ROUNDS = 9
SPEED = 380.0
# A paddle as wide as the court loses no ball, so all contenders keep the same number in play.
RULES = Rules(ball_speed=SPEED, top_speed=SPEED, random_drops=False, paddle_width=10_000)


def rows() -> Iterator[Row]:
    for balls, goal in ((1, 0.6), (100, 0.15)):
        contenders = {"ours": _ours, "arcade": _arcade, "pymunk": _pymunk}
        cost = race({name: partial(job, balls) for name, job in contenders.items()}, TICKS, ROUNDS)
        what = f"`Game.step`, 140 bricks, {balls} ball{'s' * (balls > 1)}"
        yield Row(what, cost["ours"], "arcade sprites, spatial hash", cost["arcade"], goal)
        yield Row(what, cost["ours"], "pymunk `Space.step`", cost["pymunk"])

    for balls, goal in ((1, 0.6), (100, 0.2)):
        contenders = {"ours": _ours, "arcade": _arcade}
        jobs = {name: partial(job, balls, BOX_OF_WALLS) for name, job in contenders.items()}
        cost = race(jobs, TICKS, ROUNDS)
        what = f"`Game.step`, shut in a box of walls, {balls} ball{'s' * (balls > 1)}"
        yield Row(what, cost["ours"], "arcade sprites, spatial hash", cost["arcade"], goal)

    tower, small = (_level(["#RRRRRRRRR#"] * height) for height in (500, 12))
    cost = race({"tower": partial(_played, tower), "small": partial(_played, small)}, 3840, ROUNDS)
    yield Row("`Game.step`, 11 x 500 tower", cost["tower"], "11 x 12 level", cost["small"], 1.5)

    shaft = _level(["#RRRRRRRRR#"] + ["#.........#"] * 499)
    cost = race({"climbing": partial(_played, shaft)}, TICKS, ROUNDS)
    yield Row("`Game.step`, a tower that climbs in every tick", cost["climbing"])

    scenes = {
        "moving": _level([".m...m...m..m.", "w..w...w...w.."] * 5),
        "still": _level([".h...h...h..h.", "h..h...h...h.."] * 5),
    }
    cost = race({name: partial(_ours, 1, level) for name, level in scenes.items()}, TICKS, ROUNDS)
    yield Row("`Game.step`, 40 moving bricks", cost["moving"], "the same, still", cost["still"])

    for what, layout in _CROWDS.items():
        slow, usual = [], []
        for _ in range(3):
            slow.append(_slowest_ticks(_level(layout)))
            usual.append(race({"": partial(_ours, 100)}, TICKS, 1)[""])
        what = f"99th-percentile tick, 200 movers, {what}"
        yield Row(what, median(slow), "100 balls, still bricks", median(usual), 40)

    by_build = [_slowest_ticks_of_a_run(build) for build in BUILDS.values()]
    of_all = [_slowest_ticks_of_a_run(_EVERY_PERK) for _ in range(3)]
    usual_tick = race({"": partial(_ours, 100)}, TICKS, ROUNDS)[""]
    for what, slowest in (("the costliest build", max(by_build)), ("every perk", median(of_all))):
        what = f"99th-percentile tick of a run, {what}"
        yield Row(what, slowest, "100 balls, still bricks", usual_tick, 40)


_EVERY_PERK = [name for name, perk in MODERN.perks.items() for _ in range(perk.most)]
_CROWDS = {
    "free": ["m.w.m.w.m.w.m.w.m.w."] * 20,
    "in trains that all turn at once": ["wwwwwwwwww."] * 20,
    "jammed": ["w" * 10] * 20,
    "jammed, at top speed": ["f" * 10] * 20,
}
_LEGEND = """
h = { hits = 99 }
m = { hits = 99, moves = "left" }
w = { hits = 99, moves = "right" }
f = { hits = 99, moves = "right", speed = 600 }
"""


def _level(layout: list[str]) -> Level:
    return parse_toml("layout = '''\n" + "\n".join(layout) + f"\n'''\n[legend]{_LEGEND}")


def _slowest_ticks(level: Level) -> float:
    """Under the modern rules, with the paddle at full speed and a ball always just above it."""
    game = Game([level], rules=replace(RULES, ruleset="modern", paddle_width=110))
    ball, times = game.add_ball(Vec2(300, 70), Vec2(0, SPEED)), []
    for tick in range(TICKS // 2):
        ball.position, ball.velocity = Vec2(300, 70), Vec2(0, SPEED)
        intent = Intent(target_x=game.court.right * (tick // 4 % 2))
        start = time.process_time()
        game.step(intent)
        times.append((time.process_time() - start) * 1e6)
    return quantiles(times, n=100)[-1]


def _slowest_ticks_of_a_run(perks: list[str]) -> float:
    """A whole run at tier 10 that starts with these, and takes the first of any offers."""
    game, player, times = new_run(1, "practice", tier=10), new_player("good"), []
    for name in perks:
        take_perk(game.state, name)
    game.step(Intent(skip=True))
    while not game.is_over:
        intent = Intent(choose=0) if game.offers else player.intent(game)
        start = time.process_time()
        game.step(intent)
        times.append((time.process_time() - start) * 1e6)
    return quantiles(times, n=100)[-1]


WALL_OF_BRICKS = _level(["h" * 14] * 10)
BOX_OF_WALLS = _level(["h" * 14] * 10 + ["." * 14] * 19 + ["#" * 14])
"""The same bricks over a floor of walls. No ball is then known to be clear by its height alone."""


def _scene(balls: int, level: Level = WALL_OF_BRICKS) -> Game:
    """Bricks that take 99 hits, so that the scene stays as it is for the peers too."""
    game, rng = Game([level], rules=RULES), random.Random(1)
    heights = (230, 740) if level is BOX_OF_WALLS else (80, 400)
    for _ in range(balls):
        angle = math.radians(rng.uniform(30, 150)) * rng.choice((-1, 1))
        game.add_ball(
            Vec2(rng.uniform(20, game.court.right - 20), rng.uniform(*heights)),
            Vec2(SPEED * math.cos(angle), SPEED * math.sin(angle)),
        )
    return game


def _solids(game: Game) -> list[Aabb]:
    (x, y), (across, up) = game.court
    walls = [
        Aabb(Vec2(-15, y), Vec2(15, up)),
        Aabb(Vec2(2 * x + 15, y), Vec2(15, up)),
        Aabb(Vec2(x, 2 * y + 15), Vec2(across, 15)),
    ]
    return [*walls, game.paddle.box, *(brick.box for brick in game.bricks)]


def _ours(balls: int, level: Level = WALL_OF_BRICKS) -> Job:
    return _scene(balls, level).step


def _arcade(balls: int, level: Level = WALL_OF_BRICKS) -> Job:
    """Move each sprite and ask what it hits. The crude bounce only keeps it in the court."""
    game = _scene(balls, level)
    solids: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(use_spatial_hash=True, lazy=True)
    for center, (across, up) in _solids(game):
        solids.append(arcade.SpriteSolidColor(int(2 * across), int(2 * up), *center))
    sprites = []
    for ball in game.balls:
        sprite = arcade.SpriteSolidColor(22, 22, *ball.position)
        sprite.velocity = (ball.vx * TICK, ball.vy * TICK)
        sprites.append(sprite)

    def step() -> None:
        for sprite in sprites:
            (x, y), (dx, dy) = sprite.position, sprite.velocity
            sprite.position = (x + dx, y + dy)
            if hits := arcade.check_for_collision_with_list(sprite, solids):
                sprite.position = (x, y)
                sprite.velocity = (-dx, dy) if hits[0].height > hits[0].width else (dx, -dy)

    return step


def _pymunk(balls: int) -> Job:
    game, space = _scene(balls), pymunk.Space()
    shapes: list[pymunk.Shape] = []
    for box in _solids(game):
        corners = [(x, y) for x in (box.left, box.right) for y in (box.bottom, box.top)]
        shapes.append(pymunk.Poly(space.static_body, corners))
    for ball in game.balls:
        body = pymunk.Body(1, math.inf)
        body.position, body.velocity = ball.position, ball.velocity
        space.add(body)
        shapes.append(pymunk.Circle(body, ball.radius))
        shapes[-1].filter = pymunk.ShapeFilter(group=1)  # As in the game, balls ignore each other.
    for shape in shapes:
        shape.elasticity = 1.0
    space.add(*shapes)
    return partial(space.step, TICK)


def _played(level: Level) -> Job:
    """Real play from the serve, in which bricks break."""
    game, intent = Game([level], rules=RULES), Intent(fire=True)
    return partial(game.step, intent)

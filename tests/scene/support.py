from breakout import Game, Intent, Rules, Vec2
from breakout.art.themes import shipped_theme
from breakout.formats import parse_toml
from breakout.game.units import TICK
from breakout.scene.frame import Look
from breakout.scene.scene import Scene

LEGEND = """
[legend]
s = { kind = "shielded" }
a = { kind = "boss-armor" }
e = { kind = "boss" }
"""
BOSS = "..........\n...aaaa...\n....ee....\n"
WALL = "RRRRRRRRRR\n" * 4


def new_game(*layouts, more="", ruleset="modern"):
    levels = [parse_toml(f"layout = '''\n{rows}'''{LEGEND}{more}") for rows in layouts or [WALL]]
    return Game(levels, 1, Rules.preset("practice", ruleset=ruleset))


def scene_of(game, **look):
    scene = Scene(game, Look(shipped_theme("classic"), **look))
    scene.settle()
    return scene


def step(scene, ticks=1, **intent):
    for _ in range(ticks):
        scene.observe(scene.game, scene.game.step(Intent(**intent)))
        scene.update(TICK)


def step_until(scene, kind, **intent):
    for _ in range(1000):
        step(scene, **intent)
        for event in scene.game.events:
            if event.kind == kind:
                return event
    raise AssertionError(f"no {kind} came")


def throw(game, at, velocity):
    return game.add_ball(Vec2(*at), Vec2(*velocity))


def pictures(scene, shape):
    """Those of one stencil, or of the pictures that one function makes."""
    frame = scene.describe(30)
    every = [*frame.still_bricks, *frame.loose_bricks, *frame.lights, *frame.pieces]
    return [placed for placed in every if shape in (placed.picture, placed.picture.make)]

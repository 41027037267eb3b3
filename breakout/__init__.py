"""A Breakout game, and collision code that is written to be read.

The names below are the public interface. They need no display, and none imports arcade.
"""

from breakout.formats import LevelError, load_levels
from breakout.formats.campaign import campaign
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.rules import Rules
from breakout.game.runs.new_run import new_run
from breakout.physics.collision import hit_side, reflect
from breakout.physics.motion import move_ball
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

__all__ = [
    "Aabb",
    "Circle",
    "Game",
    "Intent",
    "Level",
    "LevelError",
    "Rules",
    "Side",
    "Vec2",
    "campaign",
    "hit_side",
    "load_levels",
    "move_ball",
    "new_run",
    "reflect",
]

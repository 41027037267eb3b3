"""A Breakout game, and collision code that is written to be read.

The names below are the public interface. They need no display, and none imports arcade.
"""

from typing import TYPE_CHECKING

from breakout.formats import LevelError, load_levels
from breakout.formats.finding import campaign
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.rules import Rules
from breakout.game.runs.new_run import new_run
from breakout.physics.collision import hit_side, reflect
from breakout.physics.motion import move_ball
from breakout.physics.shapes import Aabb, Circle, Side, Vec2

if TYPE_CHECKING:
    from PIL.Image import Image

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
    "render",
]


def render(game: Game, width: int = 640) -> "Image":
    """The court as it is now: an RGB Pillow image, `width` pixels wide. It needs no display."""
    # Imported here, so that a program that draws nothing does not wait for Pillow.
    from breakout.scene.renderer import Renderer

    return Renderer(width).draw(game)

"""Draws a scene's frames with Pillow, so with no display."""

from collections.abc import Sequence
from operator import index

from PIL import Image

from breakout.art.themes import Themes
from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.units import CELL_HEIGHT, TICK
from breakout.scene.frame import Look
from breakout.scene.pasting import Paster, StillImage
from breakout.scene.scene import Scene

MOST_PIXELS_A_SIDE = 8192


class Renderer:
    """Draws frame after frame, and paints again only the bricks that have changed.

    For a film with trails and sparks, call `observe` after every tick. Without that, each picture
    depends on the game's state alone.
    """

    def __init__(
        self,
        width: int = 640,
        height: int | None = None,
        *,
        plain: bool = False,
        themes: Themes | None = None,
    ) -> None:
        """A `height` stretches the court. `plain` leaves out the scenery and the lights."""
        for name, side in (("width", width), ("height", 1 if height is None else height)):
            if not 1 <= index(side) <= MOST_PIXELS_A_SIDE:
                raise ValueError(f"{name} must be from 1 to {MOST_PIXELS_A_SIDE}, not {side}")
        self._width, self._height = index(width), height and index(height)
        self._plain, self._themes = plain, themes or Themes()
        self._scene: Scene | None = None
        self._observed: tuple[Game, int] | None = None
        self._still: StillImage | None = None

    @property
    def pace(self) -> float:
        """Less than 1 in slow motion. A film can show each tick that much longer."""
        return self._scene.slow_motion.pace if self._scene else 1.0

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        scene = self._scene_of(game)
        scene.observe(game, events)
        scene.update(TICK / scene.slow_motion.pace)
        self._observed = game, game.tick

    def draw(self, game: Game) -> Image.Image:
        if not isinstance(game, Game):
            raise TypeError(f"only a Game can be drawn, not {game!r}")
        scene, court = self._scene_of(game), game.court
        if self._observed != (game, game.tick):
            scene.jump_to(game)
        size = self._width, self._height or max(round(self._width * court.height / court.width), 1)
        scale = size[0] / court.width, size[1] / court.height
        frame = scene.describe(max(round(max(scale) * CELL_HEIGHT), 2))
        paster = Paster(size, scale, frame.bottom + court.height, frame.look.theme, self._plain)
        if self._still is None or not self._still.suits(paster, frame):
            self._still = StillImage(paster, frame.brick_opacity)
        image = self._still.showing(frame.still_bricks).copy()
        for placed in frame.loose_bricks:
            paster.paste_brick(image, placed, frame.brick_opacity)
        for placed in () if self._plain else frame.lights:
            paster.add(image, placed)
        for placed in frame.pieces:
            paster.paste(image, placed)
        return image

    def _scene_of(self, game: Game) -> Scene:
        theme = self._themes.for_level(game.level, game.level_index)
        look = Look(theme, full_effects=not self._plain, smallest_ball=2 if self._plain else 5)
        if self._scene is None:
            self._scene = Scene(game, look)
        self._scene.look = look
        return self._scene

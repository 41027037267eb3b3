"""A court as a widget: it places a scene in the window. A window can hold several."""

from collections.abc import Mapping, Sequence

from arcade.clock import GLOBAL_FIXED_CLOCK

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.units import CELL_HEIGHT
from breakout.physics.shapes import Aabb
from breakout.scene.frame import Look
from breakout.scene.scene import Scene
from breakout.ui.app import App
from breakout.ui.box import Box, Point
from breakout.ui.camera import pixel_camera
from breakout.ui.court.frame_sprites import FrameSprites
from breakout.ui.widgets.widget import Widget

BORDER = 18
"""The room that a court needs above it and at its sides."""
_FAINTEST = 0.3


class CourtView(Widget):
    """Its `box` is the court itself, as large as fits the room that it is given."""

    width_needed = height_needed = 100, 100
    grows = True

    def __init__(self, app: App, game: Game, *, guides: bool = True, slows: bool = True) -> None:
        """If it `slows`, its screen must slow the ticks to its `pace`."""
        super().__init__()
        self._app = app
        self._scene = Scene(game, self._look(game), guides=guides, slows=slows)
        self._sprites = FrameSprites()
        self._row_pixels = 1
        self.is_moving = False
        """Whether ticks are being played. If not, there is nothing to draw between."""

    @property
    def game(self) -> Game:
        return self._scene.game

    @property
    def pace(self) -> float:
        """Less than 1 in slow motion."""
        return self._scene.slow_motion.pace

    @property
    def celebrating(self) -> bool:
        """Whether the level's last blow is still being shown, so that nothing should cover it."""
        return self._scene.slow_motion.celebration_left > 0

    @property
    def arriving(self) -> bool:
        """Whether the bricks are still flying in."""
        return not self._scene.bricks.have_landed

    @property
    def lit_perks(self) -> Mapping[str, float]:
        return self._scene.lit_perks

    def jump_to(self, game: Game) -> None:
        """Show a moment that does not follow from the last: a seek or a rewind."""
        self._scene.jump_to(game)

    def settle(self) -> None:
        """End every fade and glide at once. Under a menu they would stay half-way."""
        self._scene.settle()
        self.is_moving = False

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        """Call this after every tick."""
        self._scene.observe(game, events)

    def update(self, seconds: float) -> None:
        self._scene.look = self._look(self.game)
        self._scene.update(seconds)

    def to_court(self, length: float) -> float:
        """From the canvas's units."""
        return length / self.box.width * self.game.court.width

    def to_canvas(self, x: float, y: float) -> Point:
        scale = self.box.width / self.game.court.width
        return self.box.x + x * scale, self.box.bottom - (y - self._scene.bottom) * scale

    def box_of(self, box: Aabb) -> Box:
        return Box.between(self.to_canvas(box.left, box.top), self.to_canvas(box.right, box.bottom))

    def lead_backdrop(self) -> None:
        """Have the scenery follow this court. Of several, only one should lead."""
        backdrop, game = self._app.backdrop, self.game
        backdrop.show(self._look(game).theme)
        backdrop.intensity = self._scene.heat
        if (index := game.next_level_index) is not None:
            backdrop.prepare(self._app.appearance.theme_of(game.level_at(index), index))

    def place(self, box: Box) -> None:
        canvas, court = self.canvas, self.game.court
        room = Box.between((box.x + BORDER, box.y + BORDER), (box.right - BORDER, box.bottom))
        # A row is a whole number of pixels high, so that all bricks come out alike.
        fit = min(room.width / court.width, room.height / court.height) * canvas.scale
        self._row_pixels = max(int(fit * CELL_HEIGHT), 1)
        scale = self._row_pixels / CELL_HEIGHT
        width, height = round(court.width * scale), round(court.height * scale)
        x, y = canvas.to_pixels(*room.center)
        corner = canvas.from_pixels(x - width // 2, y - height // 2 + height)
        self.box = Box(*corner, width / canvas.scale, height / canvas.scale)

    def paint(self) -> None:
        canvas, box = self.canvas, self.box
        fraction = min(max(GLOBAL_FIXED_CLOCK.fraction, 0.0), 1.0) if self.is_moving else 1.0
        self._scene.look = self._look(self.game)
        frame = self._scene.describe(self._row_pixels, fraction)
        left, bottom = canvas.to_pixels(box.x, box.bottom)
        pixels = left, bottom, canvas.pixels(box.width), canvas.pixels(box.height)
        self._app.backdrop.draw_court(pixels, frame.scale)
        across, up = (round(length * frame.scale) for length in frame.shake)
        pixel_camera((left + across, bottom - round(frame.bottom * frame.scale) + up), pixels).use()
        self._sprites.draw(frame, max(canvas.opacity, _FAINTEST))

    def _look(self, game: Game) -> Look:
        app = self._app
        theme = app.appearance.theme_of(game.level, game.level_index)
        return Look(theme, app.settings.reduced_motion, not app.appearance.low_effects)

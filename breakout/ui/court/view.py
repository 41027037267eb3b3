"""A court on the screen: it places a scene in the window. A window can hold several."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pyglet.math import Mat4, Vec3

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.units import CELL_HEIGHT
from breakout.scene.frame import Look
from breakout.scene.scene import Scene
from breakout.ui.canvas import Box
from breakout.ui.court.frame_sprites import FrameSprites

if TYPE_CHECKING:
    from breakout.ui.window import BreakoutWindow


class CourtView:
    def __init__(
        self, window: "BreakoutWindow", game: Game, *, guides: bool = True, slows: bool = True
    ) -> None:
        """If it `slows`, its screen must slow the ticks to its `pace`."""
        self._window = window
        self._scene = Scene(game, self._look(game), guides=guides, slows=slows)
        self._sprites = FrameSprites()
        self.box = Box(0, 0, 1, 1)
        """Where the court was last drawn, on the canvas."""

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

    def jump_to(self, game: Game) -> None:
        """Show a moment that does not follow from the last: a seek or a rewind."""
        self._scene.jump_to(game)

    def settle(self) -> None:
        """End every fade and glide at once. Under a menu they would stay half-way."""
        self._scene.settle()

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        """Call this after every tick."""
        self._scene.observe(game, events)

    def update(self, seconds: float) -> None:
        self._scene.look = self._look(self.game)
        self._scene.update(seconds)

    def to_court_x(self, canvas_x: float) -> float:
        return (canvas_x - self.box.x) / self.box.width * self.game.court.width

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        scale = self.box.width / self.game.court.width
        return self.box.x + x * scale, self.box.bottom - (y - self._scene.bottom) * scale

    def draw(self, room: Box, fraction: float, opacity: float = 1.0) -> None:
        """Letterbox the court into the room, `fraction` of the way between the last two ticks."""
        window, court, canvas = self._window, self.game.court, self._window.stage
        # A row is a whole number of pixels high, so that all bricks come out alike.
        fit = min(room.width / court.width, room.height / court.height) * canvas.scale
        self._scene.look = self._look(self.game)
        frame = self._scene.describe(max(int(fit * CELL_HEIGHT), 1), fraction)
        scale = frame.scale
        width, height = round(court.width * scale), round(court.height * scale)
        middle_x, middle_y = canvas.to_pixels(*room.center)
        left, bottom = middle_x - width // 2, middle_y - height // 2
        corner = canvas.from_pixels(left, bottom + height)
        self.box = Box(*corner, width / canvas.scale, height / canvas.scale)

        window.backdrop.draw_court((left, bottom, width, height), scale)
        across, up = (round(length * scale) for length in frame.shake)
        foot = bottom - round(frame.bottom * scale)
        window.ctx.view_matrix = Mat4.from_translation(Vec3(left + across, foot + up, 0))
        window.ctx.screen.scissor = self._in_window_units((left, bottom, width, height))
        self._sprites.draw(frame, opacity)
        window.ctx.screen.scissor = None
        window.ctx.view_matrix = Mat4()

    def lead_backdrop(self) -> None:
        """Have the window's scenery follow this court. Of several, only one should lead."""
        window, game = self._window, self.game
        window.backdrop.show(self._scene.look.theme)
        window.backdrop.intensity = self._scene.heat
        if (index := game.next_level_index) is not None:
            window.backdrop.prepare(window.theme_of(game.levels[index], index))

    def _look(self, game: Game) -> Look:
        window = self._window
        theme = window.theme_of(game.level, game.level_index)
        return Look(theme, window.settings.reduced_motion, not window.low_effects)

    def _in_window_units(self, pixels: tuple[int, int, int, int]) -> Any:
        """arcade asks for whole numbers, but scales and truncates them, and so at 150% is off.

        Fractions come back as the very pixels.
        """
        ratio = self._window.get_pixel_ratio()
        return tuple((length + 0.01) / ratio for length in pixels)

"""The court on the screen: its place, its camera and its layers."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import exp, sin
from typing import TYPE_CHECKING, Any

from pyglet.math import Mat4, Vec3

from breakout.art.palette import BACKGROUND, COURT, EDGE, RAISED, Rgb, mix, rgb
from breakout.game.events import Event, EventKind
from breakout.game.game import Game, Phase
from breakout.game.level import Level
from breakout.game.units import CELL_HEIGHT
from breakout.ui.canvas import Box
from breakout.ui.court.brick_layer import BrickLayer
from breakout.ui.court.guide import Guide
from breakout.ui.court.pieces import Painter
from breakout.ui.court.sparks import Sparks
from breakout.ui.court.tracks import Tracks
from breakout.ui.sprites import SpritePool

if TYPE_CHECKING:
    from breakout.ui.window import BreakoutWindow

_SHAKE_UNITS = 4.0
_FRAME = 3
_BANDS = 12
"""The court is shaded in bands, which are too alike to be told apart."""


class CourtView:
    def __init__(self, window: "BreakoutWindow", game: Game, *, guides: bool = True) -> None:
        self._window = window
        self._guide = Guide() if guides else None
        self._bricks = BrickLayer()
        self._pool = SpritePool(smooth=True)
        self._sparks = Sparks()
        self.box = Box(0, 0, 1, 1)
        """Where the court was last drawn, on the canvas."""
        self._time = self._shake = self._recoil = 0.0
        self.jump_to(game)

    def jump_to(self, game: Game) -> None:
        """Show a moment that does not follow from the last: a new level, a seek or a rewind."""
        self._game, self._level_index = game, game.level_index
        self._bricks.forget()
        self._tracks = Tracks(game)
        self._sky = _sky_color(game.level)
        self._sparks.clear()
        self.settle()

    def settle(self) -> None:
        """End every fade and glide at once. Under a menu they would stay half-way."""
        game = self._game
        self._camera_y = game.court.bottom
        self._paddle_width = 2 * game.paddle.half_width
        self._paddle_light, self._brick_light = _paddle_light(game), _brick_light(game)

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        """Call this after every tick."""
        if game is not self._game or game.level_index != self._level_index:
            self.jump_to(game)
        self._tracks.record(game)
        self._bricks.note(events)
        self._sparks.calm = self._window.settings.reduced_motion
        for event in events:
            self._sparks.react(event, game)
            if event.kind is EventKind.PADDLE_HIT:
                self._recoil = 1.0
            elif event.kind is EventKind.EXPLOSION:
                self._shake = 1.0
            elif event.kind is EventKind.LEVEL_STARTED:
                self._brick_light = 0.0

    def update(self, seconds: float) -> None:
        game = self._game
        self._time += seconds
        self._sparks.update(seconds)
        self._shake = _ease(self._shake, 0.0, 9 * seconds)
        self._recoil = _ease(self._recoil, 0.0, 12 * seconds)
        self._camera_y = _ease(self._camera_y, game.court.bottom, 9 * seconds)
        self._paddle_width = _ease(self._paddle_width, 2 * game.paddle.half_width, 22 * seconds)
        self._paddle_light = _ease(self._paddle_light, _paddle_light(game), 25 * seconds)
        self._brick_light = _ease(self._brick_light, _brick_light(game), 7 * seconds)

    def to_court_x(self, canvas_x: float) -> float:
        return (canvas_x - self.box.x) / self.box.width * self._game.court.width

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        scale = self.box.width / self._game.court.width
        return self.box.x + x * scale, self.box.bottom - (y - self._camera_y) * scale

    def draw(self, room: Box, fraction: float, opacity: float = 1.0) -> None:
        """Letterbox the court into the room, `fraction` of the way between the last two ticks."""
        window, game, canvas = self._window, self._game, self._window.stage
        court, calm = game.court, window.settings.reduced_motion
        # A row is a whole number of pixels high, so that all bricks come out alike.
        fit = min(room.width / court.width, room.height / court.height) * canvas.scale
        row_pixels = max(int(fit * CELL_HEIGHT), 1)
        self._sparks.scale = scale = row_pixels / CELL_HEIGHT
        width, height = round(court.width * scale), round(court.height * scale)
        middle_x, middle_y = canvas.to_pixels(*room.center)
        left, bottom = middle_x - width // 2, middle_y - height // 2
        corner = canvas.from_pixels(left, bottom + height)
        self.box = Box(*corner, width / canvas.scale, height / canvas.scale)

        frame = canvas.pixels(_FRAME)
        for x in (left - frame, left + width):
            self._paint((x, bottom, frame, height + frame), EDGE, opacity)
        self._paint((left, bottom + height, width, frame), EDGE, opacity)
        edges = [bottom + height * band // _BANDS for band in range(_BANDS + 1)]
        for band, (low, high) in enumerate(pairwise(edges)):
            self._paint(
                (left, low, width, high - low), mix(COURT, self._sky, band / _BANDS), opacity
            )

        shake = 0.0 if calm else self._shake * _SHAKE_UNITS * scale
        shift_x = left + round(shake * sin(self._time * 71))
        shift_y = bottom + round(shake * sin(self._time * 53) - self._camera_y * scale)
        window.ctx.view_matrix = Mat4.from_translation(Vec3(shift_x, shift_y, 0))
        window.ctx.screen.scissor = self._in_window_units((left, bottom, width, height))
        self._draw_layers(row_pixels, fraction, opacity, calm=calm)
        window.ctx.screen.scissor = None
        window.ctx.view_matrix = Mat4()

    def _draw_layers(self, row_pixels: int, fraction: float, opacity: float, *, calm: bool) -> None:
        game, tracks = self._game, self._tracks
        self._bricks.sync(game, row_pixels)
        for brick, at in tracks.bricks(fraction):
            self._bricks.place(brick.id, *at)
        self._bricks.draw(opacity * self._brick_light)

        painter = Painter(self._pool, row_pixels / CELL_HEIGHT)
        self._sparks.draw(self._pool)
        if game.phase is Phase.PLAYING:
            if self._guide:
                self._guide.draw(painter, game)
            painter.floor(game)
            painter.drops(game, fraction)
            painter.balls(game, tracks, fraction, trails=not calm)
        recoil = 0.0 if calm else self._recoil
        painter.paddle(
            game, tracks.paddle(fraction), self._paddle_width, recoil, self._paddle_light
        )
        self._pool.draw(opacity)

    def _paint(self, pixels: tuple[int, int, int, int], color: Rgb, opacity: float) -> None:
        """Clearing a rectangle costs a software renderer a small part of drawing one."""
        viewport = self._in_window_units(pixels)
        self._window.clear(mix(BACKGROUND, color, opacity), viewport=viewport)

    def _in_window_units(self, pixels: tuple[int, int, int, int]) -> Any:
        """arcade asks for whole numbers, but then scales and truncates, which at 150% leaves seams.

        Fractions come back as the very pixels.
        """
        ratio = self._window.get_pixel_ratio()
        return tuple((length + 0.01) / ratio for length in pixels)


def _paddle_light(game: Game) -> float:
    return 1.0 if game.paddle.solid else 0.1


def _brick_light(game: Game) -> float:
    return 0.07 if game.modifiers.darkness else 1.0 if game.phase is Phase.PLAYING else 0.3


def _sky_color(level: Level) -> Rgb:
    """The top of the court takes on a little of the level's commonest colour."""
    colors = Counter(spec.color for row in level.cells[-30:] for spec in row if spec)
    sky = mix(COURT, RAISED, 0.3)
    return mix(sky, rgb(colors.most_common(1)[0][0]), 0.05) if colors else sky


def _ease(value: float, target: float, rate: float) -> float:
    """Close in on the target at the same pace whatever the frame rate, and land on it."""
    return target if abs(target - value) < 0.004 else target + (value - target) * exp(-rate)

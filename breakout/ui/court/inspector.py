"""F3: the colliders, the contacts, the searched cells, and what ticks and frames cost."""

from collections import deque
from collections.abc import Sequence
from statistics import median
from time import perf_counter

from breakout.art.palette import ACCENT, BAD, GOLD, GOOD, INK, TEXT, WHITE, alpha
from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.model.bricks_in_play import REACH
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.language import tr
from breakout.physics.shapes import Aabb, Side, Vec2
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.court.view import CourtView
from breakout.ui.widgets.text import dotted
from breakout.ui.widgets.widget import Widget

_CONTACT_TICKS = 48
_MOST_BALLS = 12
_BRICK_HALF = Vec2(CELL_WIDTH / 2, CELL_HEIGHT / 2)


class Inspector(Widget):
    def __init__(self, view: CourtView) -> None:
        super().__init__()
        self._view = view
        self._contacts: deque[tuple[int, Event, Aabb | None]] = deque(maxlen=16)
        self._tick_seconds: deque[float] = deque([0.0], maxlen=64)
        self._frame_seconds: deque[float] = deque([0.0], maxlen=64)
        self._last_frame = perf_counter()

    def observe(self, events: Sequence[Event], tick_seconds: float) -> None:
        self._tick_seconds.append(tick_seconds)
        for event in events:
            if event.side is not None:
                # A hit on a brick is reported at the brick's centre, and others at the contact.
                on_brick = event.kind.startswith("brick")
                box = Aabb(Vec2(event.x, event.y), _BRICK_HALF) if on_brick else None
                self._contacts.append((self._view.game.tick, event, box))

    def note_frame(self) -> None:
        now = perf_counter()
        self._frame_seconds.append(now - self._last_frame)
        self._last_frame = now

    def notes(self, keys: str) -> list[str]:
        """They take the place of the hints, where they cover nothing."""
        tick, most_tick = _milliseconds(self._tick_seconds, digits=2)
        frame, most_frame = _milliseconds(self._frame_seconds, digits=1)
        game = self._view.game
        figures = dotted(
            # Translators: How long a step of the game takes to work out, usually and at most.
            tr("Tick {usual} ms, most {most}", usual=tick, most=most_tick),
            # Translators: How long a frame takes to draw, usually and at most.
            tr("Frame {usual} ms, most {most}", usual=frame, most=most_frame),
            # Translators: The number of this step of the game, and the ball's speed.
            tr("No. {tick}, speed {speed}", tick=str(game.tick), speed=round(game.ball_speed)),
        )
        # Translators: Blue marks the cell of the grid in which the ball looks for bricks to hit.
        legend = tr("Blue: the cell read. Gold: its bricks.")
        return [figures, f"{legend} {keys}"]

    def paint(self) -> None:
        canvas, view, game = self.canvas, self._view, self._view.game
        for brick in game.bricks_in_view:
            if brick.y < game.court.top:
                canvas.fill(view.box_of(brick.box), alpha(WHITE, 0.55), line=1)
        if game.paddle.solid:
            canvas.fill(view.box_of(game.paddle.box), GOOD, line=2)
        canvas.fill(view.box, GOOD, line=1)
        self._draw_balls(canvas, game, view)
        self._draw_contacts(canvas, game, view)

    def _draw_balls(self, canvas: Canvas, game: Game, view: CourtView) -> None:
        scale = view.box.width / game.court.width
        for ball in game.balls[:_MOST_BALLS]:
            cell = _cell_under(ball.x, ball.y)
            covered = Vec2(cell.half_size.x + REACH, cell.half_size.y + REACH)
            canvas.fill(view.box_of(cell), alpha(ACCENT, 0.3))
            canvas.fill(view.box_of(Aabb(cell.center, covered)), alpha(ACCENT, 0.7), line=1)
            for brick in game.bricks_near(ball.position):
                canvas.fill(view.box_of(brick.box), GOLD, line=2)
            at = view.to_canvas(ball.x, ball.y)
            canvas.circle(at, ball.radius * scale, GOOD, 2)
            canvas.line(at, view.to_canvas(ball.x + ball.vx / 8, ball.y + ball.vy / 8), GOOD)

    def _draw_contacts(self, canvas: Canvas, game: Game, view: CourtView) -> None:
        for tick, event, box in self._contacts:
            if event.side is None or not 0 <= game.tick - tick < _CONTACT_TICKS:
                continue
            x, y = view.to_canvas(event.x, event.y)
            if box is None:
                canvas.circle((x, y), 4, BAD)
                y -= 18
            else:
                canvas.line(*_face(view.box_of(box), event.side), BAD, 4)
            width = canvas.text_width(event.side.name, 14, "bold") + 8
            canvas.fill(Box.around((x, y), width, 18), alpha(INK, 0.85))
            canvas.text(event.side.name, (x, y), 14, TEXT, "bold")


def _milliseconds(seconds: Sequence[float], digits: int) -> tuple[float, float]:
    """The median, and the most with a digit fewer."""
    return round(median(seconds) * 1e3, digits), round(max(seconds) * 1e3, digits - 1)


def _cell_under(x: float, y: float) -> Aabb:
    width, height = CELL_WIDTH, CELL_HEIGHT
    center = Vec2((x // width + 0.5) * width, (y // height + 0.5) * height)
    return Aabb(center, Vec2(width / 2, height / 2))


def _face(box: Box, side: Side) -> tuple[tuple[float, float], tuple[float, float]]:
    if side in (Side.LEFT, Side.RIGHT):
        x = box.x if side is Side.LEFT else box.right
        return (x, box.y), (x, box.bottom)
    y = box.y if side is Side.TOP else box.bottom
    return (box.x, y), (box.right, y)

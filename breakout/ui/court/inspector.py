"""F3: the colliders, the contacts, the searched cells, and what ticks and frames cost."""

from collections import deque
from collections.abc import Sequence
from time import perf_counter

from breakout.art.palette import ACCENT, BAD, GOLD, GOOD, INK, MUTED, TEXT, WHITE, alpha
from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.model.bricks_in_play import REACH
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.physics.shapes import Aabb, Side, Vec2
from breakout.ui.canvas import Box, Canvas, Face
from breakout.ui.court.hud_layout import notes_room
from breakout.ui.court.view import CourtView

_CONTACT_TICKS = 48
_MOST_BALLS = 12
_BRICK_HALF = Vec2(CELL_WIDTH / 2, CELL_HEIGHT / 2)


class Inspector:
    def __init__(self) -> None:
        self._contacts: deque[tuple[int, Event, Aabb | None]] = deque(maxlen=16)
        self._tick_seconds: deque[float] = deque([0.0], maxlen=64)
        self._frame_seconds: deque[float] = deque([0.0], maxlen=64)
        self._last_frame = perf_counter()

    def observe(self, game: Game, events: Sequence[Event], tick_seconds: float) -> None:
        self._tick_seconds.append(tick_seconds)
        for event in events:
            if event.side is not None:
                # A hit on a brick is reported at the brick's centre, and others at the contact.
                on_brick = event.kind.startswith("brick")
                box = Aabb(Vec2(event.x, event.y), _BRICK_HALF) if on_brick else None
                self._contacts.append((game.tick, event, box))

    def note_frame(self) -> None:
        now = perf_counter()
        self._frame_seconds.append(now - self._last_frame)
        self._last_frame = now

    def draw(self, canvas: Canvas, game: Game, view: CourtView, keys: str) -> None:
        for brick in game.bricks_in_view:
            if brick.y < game.court.top:
                canvas.outline(_on_canvas(view, brick.box), alpha(WHITE, 0.55))
        if game.paddle.solid:
            canvas.outline(_on_canvas(view, game.paddle.box), GOOD, 2)
        canvas.outline(view.box, GOOD)
        self._draw_balls(canvas, game, view)
        self._draw_contacts(canvas, game, view)
        self._draw_figures(canvas, game, view.box, keys)

    def _draw_balls(self, canvas: Canvas, game: Game, view: CourtView) -> None:
        scale = view.box.width / game.court.width
        for ball in game.balls[:_MOST_BALLS]:
            cell = _cell_under(ball.x, ball.y)
            covered = Vec2(cell.half_size.x + REACH, cell.half_size.y + REACH)
            canvas.fill(_on_canvas(view, cell), alpha(ACCENT, 0.3))
            canvas.outline(_on_canvas(view, Aabb(cell.center, covered)), alpha(ACCENT, 0.7))
            for brick in game.bricks_near(ball.position):
                canvas.outline(_on_canvas(view, brick.box), GOLD, 2)
            at = view.to_canvas(ball.x, ball.y)
            canvas.circle(*at, ball.radius * scale, GOOD, 2)
            canvas.line(at, view.to_canvas(ball.x + ball.vx / 8, ball.y + ball.vy / 8), GOOD)

    def _draw_contacts(self, canvas: Canvas, game: Game, view: CourtView) -> None:
        for tick, event, box in self._contacts:
            if event.side is None or not 0 <= game.tick - tick < _CONTACT_TICKS:
                continue
            x, y = view.to_canvas(event.x, event.y)
            if box is None:
                canvas.circle(x, y, 4, BAD)
                y -= 18
            else:
                canvas.line(*_face(_on_canvas(view, box), event.side), BAD, 4)
            canvas.fill(Box(x - 29, y - 9, 58, 18), alpha(INK, 0.85))
            canvas.text(event.side.name, x, y, 12, TEXT, face="bold", align="center")

    def _draw_figures(self, canvas: Canvas, game: Game, court: Box, keys: str) -> None:
        """In the place of the hints, where they cover nothing."""
        from statistics import median  # It is slow to import, and few players open this panel.

        tick, frame = self._tick_seconds, self._frame_seconds
        figures = (
            f"tick  {median(tick) * 1e3:5.2f} max {max(tick) * 1e3:4.1f} ms",
            f"frame {median(frame) * 1e3:5.1f} max {max(frame) * 1e3:4.0f} ms",
            f"no. {game.tick} speed {game.ball_speed:.0f}",
        )
        words = ["Blue: the cell read.", "Gold: its bricks.", *keys.split("  ")]
        box, zoom = notes_room(canvas, game, court)
        canvas.fill(box, INK, 10)
        if box.height > box.width / 2:
            for index, line in enumerate((*figures, *words)):
                face: Face = "mono" if line in figures else "regular"
                canvas.number(line, box.x + 9, box.y + 13 + 18 * index, 12, TEXT, face=face)
        else:
            (x, y), size = box.center, 13 * zoom**0.6
            canvas.number("   ".join(figures), x, y - 9 * zoom, size, face="mono", align="center")
            canvas.text("  ".join(words), x, y + 9 * zoom, size, MUTED, align="center")


def _cell_under(x: float, y: float) -> Aabb:
    width, height = CELL_WIDTH, CELL_HEIGHT
    center = Vec2((x // width + 0.5) * width, (y // height + 0.5) * height)
    return Aabb(center, Vec2(width / 2, height / 2))


def _on_canvas(view: CourtView, box: Aabb) -> Box:
    (left, top), (right, bottom) = (
        view.to_canvas(box.left, box.top),
        view.to_canvas(box.right, box.bottom),
    )
    return Box(left, top, right - left, bottom - top)


def _face(box: Box, side: Side) -> tuple[tuple[float, float], tuple[float, float]]:
    if side in (Side.LEFT, Side.RIGHT):
        x = box.x if side is Side.LEFT else box.right
        return (x, box.y), (x, box.bottom)
    y = box.y if side is Side.TOP else box.bottom
    return (box.x, y), (box.right, y)

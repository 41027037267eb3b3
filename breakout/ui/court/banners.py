"""Words over the court. They keep off the bricks and the ball."""

from breakout.art.palette import GOLD, INK, MUTED, TEXT, Rgb, Rgba, alpha, mix
from breakout.game.model.court import MOVER_LIMIT
from breakout.game.units import BALL_RADIUS
from breakout.ui.canvas import Box, Canvas, Face
from breakout.ui.court.hud_layout import text_zoom
from breakout.ui.court.view import CourtView

_GROUND = alpha(INK, 0.86)
_DETAIL = mix(MUTED, TEXT, 0.3)
_LINE = 25


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def draw_prompt(
    canvas: Canvas, view: CourtView, text: str, detail: str = "", hint: str = ""
) -> None:
    """A card in the open space. With no room there, or a ball in flight, a strip instead."""
    zoom, space, x = text_zoom(canvas), open_space(view), view.box.center[0]
    room = min(max(view.box.width - 60, 480), canvas.bounds.width - 60)
    lines = [(line, 18, GOLD) for line in canvas.wrap(hint, room, 18 * zoom, most_lines=3) if line]
    prompt = [(text, 22, TEXT), *([(detail, 16, _DETAIL)] if detail else [])]
    if view.game.in_flight or _height(lines + prompt) * zoom > space.height:
        strip = draw_strip(canvas, view, text, detail)
        if _height(lines) * zoom > space.height:
            space = Box(0, strip.bottom + 4, 0, _height(lines) * zoom)
    else:
        lines += prompt
    if not lines:
        return
    height = _height(lines) * zoom
    width = max(canvas.text_width(line, size * zoom, "bold") for line, size, _ in lines) + 40
    # As high as it may go, up to a third of the court, which leaves the serve's dots in sight.
    y = min(max(view.box.bottom - view.box.height / 3 - height, space.y), space.bottom - height)
    canvas.fill(Box(x - width / 2, y, width, height), _GROUND, 12)
    for index, (line, size, color) in enumerate(lines):
        at = x, y + (8 + _LINE * (index + 0.5)) * zoom
        face: Face = "bold" if color == TEXT else "regular"
        canvas.text(line, *at, size * zoom, color, face=face, align="center")


def draw_strip(
    canvas: Canvas,
    view: CourtView,
    text: str,
    detail: str = "",
    color: Rgb = TEXT,
    ground: Rgba = _GROUND,
) -> Box:
    """One line under the paddle, where no ball can still be saved. Returns its place."""
    zoom, paddle = min(text_zoom(canvas), 1.3), view.game.paddle
    top = view.to_canvas(0, paddle.y - paddle.half_height)[1] + 3
    widths = canvas.text_width(text, 19 * zoom, "bold"), canvas.text_width(detail, 15 * zoom)
    width = sum(widths) + 32 + 16 * bool(detail)
    box = Box(view.box.center[0] - width / 2, top, width, 28 * zoom)
    canvas.fill(box, ground, 9)
    canvas.text(text, box.x + 16, box.center[1], 19 * zoom, color, face="bold")
    canvas.text(detail, box.right - 16, box.center[1], 15 * zoom, color, align="right")
    return box


def draw_countdown(canvas: Canvas, view: CourtView, count: int) -> None:
    """In the open space, to one side if a ball is in the middle of it."""
    space = open_space(view)
    size, y = min(max(space.height, 30), 96), space.center[1]
    balls = [view.to_canvas(ball.x, ball.y) for ball in view.game.balls]
    x = min(
        (space.x + space.width * share for share in (0.5, 0.3, 0.7, 0.1, 0.9)),
        key=lambda x: sum(Box(x, y, 0, 0).grown(size * 0.6).contains(*ball) for ball in balls),
    )
    canvas.number(str(count), x, y, size, alpha(TEXT, 0.85), align="center")


def open_space(view: CourtView) -> Box:
    """From under the lowest that any brick can come, to over a ball that waits to be served."""
    game = view.game
    court, paddle = game.court, game.paddle
    lowest = min(
        (
            court.bottom + MOVER_LIMIT if brick.vy else brick.y - brick.half_height
            for brick in game.bricks_in_view
            if brick.y > paddle.y
        ),
        default=court.top,
    )
    top = view.to_canvas(0, lowest)[1] + 2
    foot = view.to_canvas(0, paddle.y + paddle.half_height + 2 * BALL_RADIUS)[1] - 2
    return Box(view.box.x, top, view.box.width, foot - top)


def _height(lines: list[tuple[str, int, Rgb]]) -> float:
    return 16 + _LINE * len(lines)

"""Words over the court. They keep off the bricks and the ball, where there is room."""

from breakout.art.palette import GOLD, TEXT, alpha
from breakout.game.model.court import MOVER_LIMIT
from breakout.game.units import BALL_RADIUS
from breakout.ui.box import Box
from breakout.ui.court.view import CourtView
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.card import Panel, Plate
from breakout.ui.widgets.layout import Row
from breakout.ui.widgets.text import CENTER, Heading, Line, Note, Text
from breakout.ui.widgets.widget import WANTED, Widget

_MARGIN = 20


class Strip(Widget):
    """One line under the paddle, where no ball can still be saved."""

    def __init__(
        self,
        view: CourtView,
        text: str,
        detail: str = "",
        color: Color = TEXT,
        ground: Color = Tone.GROUND,
    ) -> None:
        words = Row(
            Line(text, 19, color, "bold"), Line(detail, 15, color) if detail else None, gap=16
        )
        super().__init__(Panel(Row(words, align=CENTER), padding=2, ground=ground))
        self._view = view

    def arrange(self) -> None:
        view, [strip] = self._view, self.children
        width = min(strip.width[WANTED] + 28, self.box.width - _MARGIN)
        top = view.box_of(view.game.paddle.box).bottom + 3
        strip.place(_across(view, self.box, width, top, strip.height(width)[WANTED]))


class Prompt(Widget):
    """A plate in the open space. With no room there, or a ball in flight, a strip instead."""

    def __init__(
        self, view: CourtView, text: str, detail: str = "", *, hint: str = "", world: str = ""
    ) -> None:
        def plate(with_text: bool) -> Widget:
            return Plate(
                Heading(world, 40) if world else None,
                Text(hint[:300], 18, GOLD, align=CENTER) if hint else None,
                Text(text, 22, face="bold", align=CENTER) if with_text else None,
                Note(detail, CENTER) if detail else None,
                gap=0,
                padding=9,
            )

        self._view, self._strip = view, Strip(view, text)
        self._whole, self._news = plate(with_text=True), plate(with_text=False)
        super().__init__(self._whole, self._news, self._strip)

    def arrange(self) -> None:
        view, space = self._view, open_space(self._view)
        room = min(max(view.box.width - 60, 420), self.box.width - _MARGIN)
        has_room = self._whole.height(room)[WANTED] <= space.height and not view.game.in_flight
        plate = self._whole if has_room else self._news
        self.children = [*[plate] * bool(plate.children), *[self._strip] * (not has_room)]
        self._strip.place(self.box)
        width = min(plate.width[WANTED] + 24, room)
        height = plate.height(width)[WANTED]
        # As high as it may go, up to a third of the court, which leaves the serve's dots in sight.
        top = max(view.box.bottom - view.box.height / 3 - height, space.y)
        plate.place(_across(view, self.box, width, min(top, space.bottom - height), height))


class Countdown(Widget):
    """In the open space, to one side if a ball is in the middle of it."""

    def __init__(self, view: CourtView, count: int) -> None:
        super().__init__()
        self._view, self._count = view, count

    def paint(self) -> None:
        view, space = self._view, open_space(self._view)
        size = min(max(space.height, 30), 96)
        balls = [view.to_canvas(ball.x, ball.y) for ball in view.game.balls]
        place = min(
            (
                (space.x + space.width * share, space.center[1])
                for share in (0.5, 0.3, 0.7, 0.1, 0.9)
            ),
            key=lambda at: sum(Box.around(at, 1.2 * size, 1.2 * size).contains(*b) for b in balls),
        )
        self.canvas.text(str(self._count), place, size, alpha(TEXT, 0.85), "title")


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


def _across(view: CourtView, room: Box, width: float, top: float, height: float) -> Box:
    """In the middle of the court, as far as the room allows."""
    left = min(max(view.box.center[0] - width / 2, room.x), room.right - width)
    return Box(left, top, width, height)

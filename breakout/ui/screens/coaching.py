"""What the game tells the player over the court: a level's hint, and how to fire the beam."""

from math import sin

from breakout.art.palette import GOLD, INK, PANEL, alpha
from breakout.game.game import Game, Phase
from breakout.storage.store import Store
from breakout.ui.canvas import Box, Canvas

_SLOW_SECONDS = 2.5
_SLOW_PACE = 0.3


def draw_level_hint(canvas: Canvas, court: Box, hint: str) -> None:
    """Just above the prompt to serve."""
    room = max(court.width - 90, 300)
    lines = canvas.wrap(hint, room, 19, most_lines=3)
    width = min(max(canvas.text_width(line, 19) for line in lines), room) + 36
    x, height = court.center[0], 16 + 25.6 * len(lines)
    top = court.bottom - max(court.height * 0.3, 70) - 32 - height
    canvas.fill(Box(x - width / 2, top, width, height), alpha(PANEL, 0.92), 12)
    canvas.paragraph(hint, x, top + 21, room, 19, GOLD, align="center", most_lines=3)


class BeamLesson:
    """Until the player has fired the beam once, a full charge slows the game and names the key."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._due = False
        self._seconds_shown = 0.0

    @property
    def pace(self) -> float:
        """Time to read it, after which the game gathers speed over a second."""
        if not self._due:
            return 1.0
        return min(_SLOW_PACE + max(self._seconds_shown - _SLOW_SECONDS, 0.0), 1.0)

    def update(self, game: Game, seconds: float) -> None:
        learned = self._store.habits.learned
        if game.beam_ticks and "special" not in learned:
            learned.add("special")
            self._store.save_habits()
        ready = game.charge >= 1 and game.phase is Phase.PLAYING and game.in_flight
        self._due = ready and "special" not in learned
        self._seconds_shown += seconds * self._due

    def draw(self, canvas: Canvas, court: Box, keys: str, *, still: bool) -> None:
        if not self._due:
            return
        text, detail = f"{keys} fires the beam!", "It drills through the bricks over the paddle"
        x, y = court.center[0], court.bottom - max(court.height * 0.34, 90)
        width = max(canvas.text_width(text, 28, "bold"), canvas.text_width(detail, 17)) + 48
        box = Box(x - width / 2, y - 30, width, 84)
        # Once the game is up to speed, the ball must show through.
        opacity = 0.95 if self.pace < 1 else 0.6
        if not still:
            canvas.fill(box.grown(6), alpha(GOLD, 0.2 + 0.15 * sin(6 * self._seconds_shown)), 20)
        canvas.fill(box, alpha(GOLD, opacity), 14)
        canvas.text(text, x, y, 28, INK, face="bold", align="center")
        canvas.text(detail, x, y + 32, 17, INK, align="center")

"""Teaches the player to fire the beam."""

from math import sin

from breakout.art.palette import GOLD, INK, alpha
from breakout.game.game import Game, Status
from breakout.storage.store import Store
from breakout.ui.canvas import Canvas
from breakout.ui.court.banners import draw_strip
from breakout.ui.court.view import CourtView

_SLOW_SECONDS = 2.5
_SLOW_PACE = 0.3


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
        ready = game.charge >= 1 and game.status is Status.PLAYING and game.in_flight
        self._due = ready and "special" not in learned
        self._seconds_shown += seconds * self._due

    def draw(self, canvas: Canvas, view: CourtView, keys: str, *, still: bool) -> None:
        if not self._due:
            return
        text, detail = f"{keys} fires the beam!", "It drills through the bricks over the paddle"
        box = draw_strip(canvas, view, text, detail, INK, alpha(GOLD, 1))
        if not still:
            canvas.outline(box.grown(2), alpha(GOLD, 0.5 + 0.4 * sin(6 * self._seconds_shown)), 2)

"""Teaches the player to fire the beam."""

from math import sin

from breakout.art.palette import GOLD, INK, WHITE, mix
from breakout.game.game import Game, Status
from breakout.storage.store import Store
from breakout.ui.canvas import Canvas
from breakout.ui.court.banners import Strip
from breakout.ui.court.view import CourtView
from breakout.ui.widgets.widget import Widget

_SLOW_SECONDS = 2.5
_SLOW_PACE = 0.3


class BeamLesson:
    """Until the player has fired the beam once, a full charge slows the game and names the key."""

    def __init__(self, store: Store, canvas: Canvas) -> None:
        self._store, self._canvas = store, canvas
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

    def banner(self, view: CourtView, keys: str) -> Widget | None:
        if not self._due:
            return None
        text, detail = f"{keys} fires the beam!", "It drills through the bricks over the paddle"
        glow = mix(GOLD, WHITE, 0.25 + 0.25 * sin(6 * self._canvas.seconds))
        return Strip(view, text, "" if self._canvas.is_narrow else detail, INK, glow)

"""Teaches the player to steer, to fire the beam, and to fight a boss."""

from math import sin

from breakout.art.palette import GOLD, INK, WHITE, mix
from breakout.game.events import EventKind
from breakout.game.game import Game, Status
from breakout.game.units import TICK_RATE
from breakout.language import tr
from breakout.storage.store import Store
from breakout.ui.canvas import Canvas
from breakout.ui.court.banners import Strip
from breakout.ui.court.view import CourtView
from breakout.ui.widgets.widget import Widget

_SLOW_SECONDS = 2.5
_SLOW_PACE = 0.3
_CLUE_SECONDS = 7
"""A guard is the player's to work out for this long."""


class SteeringLesson:
    """A lost ball takes no hint with it. Only a return shows that one has been understood."""

    def __init__(self, game: Game) -> None:
        self.has_steered = game.tick > 0 and game.paddle.moved_at > 0
        self.shows_hint = not self.has_steered
        """The level's own."""

    def note(self, game: Game) -> None:
        for event in game.events:
            if event.kind is EventKind.PADDLE_HIT and game.paddle.moved_at:
                self.has_steered, self.shows_hint = True, False
            self.shows_hint |= event.kind is EventKind.LEVEL_STARTED


def boss_advice(view: CourtView) -> Widget | None:
    """How to answer the attack that is marked, or else how to get past the guard."""
    game = view.game
    if (boss := game.boss) is None or game.status is not Status.PLAYING:
        return None
    if attack := game.marked_attack:
        return Strip(view, tr(attack.answer), "", INK, GOLD)
    unhurt_seconds = min((game.tick - boss.hurt_at) / TICK_RATE, game.level_seconds)
    if boss.is_guarded and unhurt_seconds > _CLUE_SECONDS:
        return Strip(view, tr(game.ruleset.guards[boss.phase.guard or ""].clue))
    return None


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
        # Translators: {key} is such as "X or right-click".
        text = tr("{key} fires the beam!", key=keys)
        # Translators: "It" is the beam.
        detail = tr("It drills through the bricks over the paddle")
        glow = mix(GOLD, WHITE, 0.25 + 0.25 * sin(6 * self._canvas.seconds))
        return Strip(view, text, "" if self._canvas.is_narrow else detail, INK, glow)

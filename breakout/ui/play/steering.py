"""Gathers what the player does between two ticks into one `Intent`."""

from collections.abc import Collection

from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.units import TICK_RATE
from breakout.ui.app import App
from breakout.ui.court.view import CourtView


class Steering:
    """The device that was used last has the paddle.

    When the mouse takes over, the pointer is seldom above the paddle. The paddle then follows the
    pointer's every move at once, while the distance between the two melts away. So it never jumps.
    """

    def __init__(self) -> None:
        self._taps: set[str] = set()
        self._last_direction = 0
        self._pointer_x: float | None = None
        self._lag: float | None = None

    def press(self, action: str) -> None:
        """A press counts in the next tick, even if it is over by then."""
        self._taps.add(action)
        if action in ("left", "right"):
            self._last_direction = 1 if action == "right" else -1

    def follow_mouse(
        self, app: App, view: CourtView, x: float, dx: float, *, waiting: bool
    ) -> None:
        """In the canvas's units. While the game is `waiting`, the paddle has no need to glide."""
        if not view.box.width:  # The first frame is still to come.
            return
        if app.devices.mouse_is_captured:
            # It has no place of its own, so it starts and stops with the paddle.
            start = view.game.paddle.x if self._pointer_x is None else self._pointer_x
            distance = view.to_court(dx) * app.settings.mouse_speed / 100
            self._pointer_x = _within_reach(view.game, start + distance)
            self._lag = self._lag or 0.0
        else:
            self._pointer_x = view.to_court(x - view.box.x)
            self._lag = 0.0 if waiting else self._lag

    def aim(self, game: Game) -> float | None:
        """Where the mouse is sending the paddle, if the mouse has it."""
        return None if self._pointer_x is None else _within_reach(game, self._pointer_x)

    def let_go(self) -> None:
        """Forget the pointer until it moves again, and any press that is still waiting."""
        self._taps.clear()
        self._pointer_x = self._lag = None

    def intent(self, game: Game, held: Collection[str], stick: float = 0.0) -> Intent:
        """Figures are rounded here, so that a replay holds just what the live game got."""
        taps, self._taps = self._taps, set()
        left = "left" in held or "left" in taps
        right = "right" in held or "right" in taps
        move = self._last_direction if left and right else (right - left) or round(stick * 16) / 16
        if left or right or move:
            self._pointer_x = self._lag = None
        return Intent(
            move=float(move),
            target_x=self._target(game),
            fire="fire" in taps or ("fire" in held and game.modifiers.gun),
            boost="boost" in held,
            # The key that skips the last bricks must not pass up a perk as well.
            skip="skip" in taps and not game.offers,
            special="special" in taps,
        )

    def _target(self, game: Game) -> float | None:
        if self._pointer_x is None:
            return None
        pointer = min(max(self._pointer_x, 0.0), game.court.width)
        if self._lag is None or game.modifiers.frozen:
            self._lag = game.paddle.x - pointer
        glide = game.ruleset.key_speed * game.ruleset.boost / TICK_RATE * game.scale
        self._lag -= min(max(self._lag, -glide), glide)
        return round((pointer + self._lag) * 4) / 4


def _within_reach(game: Game, x: float) -> float:
    half_width, (left, right) = game.paddle.half_width, game.paddle_span
    return min(max(x, left + half_width), right - half_width)

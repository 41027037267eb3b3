"""The choice of a perk, as a replay shows it."""

from breakout.game.units import TICK_RATE
from breakout.language import title_of, tr
from breakout.playthrough.playback import Playback
from breakout.ui.canvas import Canvas
from breakout.ui.play.perks import offers
from breakout.ui.widgets.widget import Widget

_LOOK_TICKS = TICK_RATE * 3 // 2
_ANSWER_TICKS = TICK_RATE * 3 // 2


class WatchedChoice:
    """The time spent choosing is not recorded, so the viewer stops to show the cards."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._ticks_held = 0

    def hold(self) -> bool:
        """Call it in place of a tick. Returns whether the replay must wait."""
        is_due = self._answer() is not None and self._ticks_held < _LOOK_TICKS + _ANSWER_TICKS
        self._ticks_held = self._ticks_held + 1 if is_due else 0
        return is_due

    def card(self, canvas: Canvas) -> Widget:
        game, answer = self._playback.game, self._answer()
        if answer is None or self._ticks_held <= _LOOK_TICKS:
            return offers(canvas, game, tr("On offer"))
        headings = [
            # Translators: what the player in a replay did with the perks on offer.
            *(tr("Took {perk}", perk=title_of(name)) for name in game.offers),
            # Translators: the player in a replay took none of the perks on offer.
            tr("Passed"),
            # Translators: the player in a replay asked for other perks.
            tr("Rerolled"),
        ]
        return offers(canvas, game, headings[answer], taken=answer)

    def _answer(self) -> int | None:
        """The offer that the next tick takes, or past the last, one for a pass and two a reroll."""
        names = self._playback.game.offers
        intent = self._playback.next_intent if names else None
        if intent and intent.choose is not None:
            return intent.choose if 0 <= intent.choose < len(names) else None
        if intent and (intent.skip or intent.reroll):
            return len(names) + (not intent.skip)
        return None

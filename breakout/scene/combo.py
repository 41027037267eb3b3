"""Shows the multiplier climb and break, and the hits that make it climb fastest."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from breakout.art.palette import BAD, GOLD, WHITE, Rgb, mix
from breakout.formats.wording import times
from breakout.game.events import Event, EventKind
from breakout.game.game import Game, Status
from breakout.language import tr
from breakout.physics.shapes import Side
from breakout.scene.sparks import Spark
from breakout.scene.weapons import FIRE

if TYPE_CHECKING:
    from breakout.scene.scene import Scene

_DAMAGE = (EventKind.BRICK_BROKEN, EventKind.BOSS_HIT)
_HOTTEST = 10
_HEADLINE_EVERY = 5
_TOPS_FOR_A_BREAKOUT = 3
_WORTH_MOURNING = 3
_HEADROOM = 60
"""Words rise as they fade."""


def heat_of(game: Game) -> float:
    """From 0 to 1, as the combo builds."""
    steps = min(game.ruleset.top_multiplier, _HOTTEST) - 1
    return min(game.combo / (game.ruleset.combo_step * steps), 1.0)


def combo_color(game: Game) -> Rgb:
    return mix(GOLD, FIRE, heat_of(game))


class ComboShow:
    """It reads the multiplier, since the older rules have no events for it."""

    def __init__(self, game: Game) -> None:
        self._multiplier = game.multiplier
        self._tops: dict[int | None, int] = {}
        """By ball, since it last left the paddle."""
        self._words: Spark | None = None
        self._face_words: Spark | None = None
        """Each replaces the one before, or a dozen balls would fill the court with them."""

    def observe(self, scene: "Scene", events: Sequence[Event]) -> None:
        game, place = scene.game, None
        for event in events:
            if event.kind is EventKind.PADDLE_HIT:
                self._tops.pop(event.ball_id, None)
            elif event.kind in _DAMAGE and event.points:
                place = event.x, min(event.y + 34, game.court.top - _HEADROOM)
                if game.ruleset.combo_for(event.side) > 1:
                    self._show_face(scene, event)
        before, self._multiplier = self._multiplier, game.multiplier
        if game.status is not Status.PLAYING or game.multiplier == before:
            return
        scene.sparks.remove(self._words)
        if game.multiplier < before:
            self._words = _show_fall(scene, before)
        elif place and game.multiplier // _HEADLINE_EVERY == before // _HEADLINE_EVERY:
            words, size = times(game.multiplier), (26 + 12 * heat_of(game)) * game.scale
            self._words = scene.sparks.say(words, place, WHITE, size, 0.9, "headlines")
        else:
            words = tr("COMBO {multiplier}", multiplier=times(game.multiplier))
            self._words = scene.announce(words, combo_color(game), 36)

    def _show_face(self, scene: "Scene", event: Event) -> None:
        at, is_top = (event.x, event.y), event.side is Side.TOP
        scene.sparks.remove(self._face_words)
        gain = scene.game.ruleset.combo_for(event.side)
        # Translators: The face of the brick that was hit, and the combo that this gives.
        words = tr("Top +{gain}", gain=gain) if is_top else tr("Side +{gain}", gain=gain)
        under = event.x, event.y - 50
        self._face_words = scene.sparks.say(words, under, WHITE, 22 if is_top else 17, 0.8)
        if is_top:
            scene.sparks.wave(at, GOLD, 260, 0.35)
            self._tops[event.ball_id] = tops = self._tops.get(event.ball_id, 0) + 1
            if tops == _TOPS_FOR_A_BREAKOUT:
                # Translators: The ball has got through the wall, and bounces along its top.
                scene.announce(tr("BREAKOUT!"), GOLD)
                scene.shake(1.0)


def _show_fall(scene: "Scene", before: int) -> Spark:
    game, words = scene.game, tr("Combo {multiplier} lost", multiplier=times(before))
    if game.combo:
        # Translators: {multiplier} is what the combo has fallen to.
        fallen = tr("Ball lost: {multiplier}", multiplier=times(game.multiplier))
        return scene.say_over_paddle(fallen, BAD)
    if before < _WORTH_MOURNING:
        return scene.say_over_paddle(words, BAD)
    at = game.paddle.x, game.paddle.y + 48
    scene.sparks.shatter(at, (0, 0), GOLD, min(before, 16), force=1.6)
    return scene.say_over_paddle(words, BAD, 28)

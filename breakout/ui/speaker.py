"""Plays the sounds of events."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from time import monotonic

import pyglet.media

from breakout.art.sounds import HIGHEST_STEP, synthesize
from breakout.game.events import Event, EventKind
from breakout.game.powerups import POWER_UPS, Benefit
from breakout.storage.settings import Settings

MAX_VOICES = 12
"""OpenAL's thread dies if it is given too many, and the ear cannot part them anyway."""
_REPEAT_SECONDS = 0.04


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._voices: list[tuple[float, pyglet.media.Player]] = []
        self._last_played: dict[str, float] = {}
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        self._works = "Silent" not in type(driver).__name__

    def play_events(self, events: Iterable[Event], combo: int) -> None:
        for event in events:
            self.play(*sound_of(event, combo))

    def play(self, name: str, step: int = 0) -> None:
        now, settings = monotonic(), self._settings
        if not self._works or settings.muted or not settings.volume:
            return
        if now - self._last_played.get(name, 0.0) < _REPEAT_SECONDS:
            return
        self._last_played[name] = now
        self._voices.sort(key=lambda voice: voice[0])
        while self._voices and (self._voices[0][0] < now or len(self._voices) >= MAX_VOICES):
            self._voices.pop(0)[1].delete()

        source = _source(name, step)
        player = pyglet.media.Player()
        player.volume = (settings.volume / 100) ** 2
        try:
            player.queue(source)
            player.play()
        except Exception:  # Each driver has errors of its own for a device that has gone.
            self._works = False
        else:
            self._voices.append((now + source.duration + 0.25, player))


def sound_of(event: Event, combo: int) -> tuple[str, int]:
    """The sound's name, and its step on the scale, which climbs with the combo."""
    if event.kind is EventKind.BRICK_BROKEN:
        return event.kind.value, min(combo // 2, HIGHEST_STEP)
    if event.kind is EventKind.PICKUP and POWER_UPS[event.power_up or ""].benefit is Benefit.BAD:
        return "bad-pickup", 0
    return event.kind.value, 0


@cache
def _source(name: str, step: int) -> pyglet.media.StaticSource:
    stream = pyglet.media.load(f"{name}.wav", BytesIO(synthesize(name, step)))
    return pyglet.media.StaticSource(stream)

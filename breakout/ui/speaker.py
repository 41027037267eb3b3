"""Plays the sounds of events."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO
from time import monotonic
from typing import ClassVar

import pyglet.media

from breakout.art.sounds import HIGHEST_STEP, SOUNDS, synthesize
from breakout.game.events import Event, EventKind
from breakout.game.powerups import POWER_UPS, Benefit
from breakout.storage.settings import Settings
from breakout.ui.system import this_system

MAX_VOICES = 12
"""OpenAL's thread dies if it is given too many, and the ear cannot part them anyway."""
_REPEAT_SECONDS = 0.04
_RETRY_SECONDS = 1.0


class _Voice(pyglet.media.Player):
    """A player that survives the loss of its device, for which each driver has its own errors."""

    ends_at = 0.0
    _stranded: ClassVar[list["_Voice"]] = []
    """Those that played as the device went. XAudio2 calls them by weak reference on its return."""

    def dispatch_event(self, event_type: str, *args: object) -> bool | None:
        with suppress(Exception):
            return super().dispatch_event(event_type, *args)
        return None

    def delete(self) -> None:
        try:
            super().delete()
        except Exception:
            self._audio_player = None
            self._stranded.append(self)


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._voices: list[_Voice] = []
        self._last_played: dict[str, float] = {}
        self._silent_until = 0.0
        driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        this_system().mend_audio(driver)
        self._has_driver = "Silent" not in type(driver).__name__

    def play_events(self, events: Iterable[Event], combo: int) -> None:
        for event in events:
            self.play(*sound_of(event, combo))

    def play(self, name: str, step: int = 0) -> None:
        """A name that has no sound is silent."""
        now, settings = monotonic(), self._settings
        if name not in SOUNDS or not self._has_driver or settings.muted or not settings.volume:
            return
        if now < self._silent_until or now - self._last_played.get(name, 0.0) < _REPEAT_SECONDS:
            return
        self._last_played[name] = now
        self._voices.sort(key=lambda voice: voice.ends_at)
        while self._voices and (self._voices[0].ends_at < now or len(self._voices) >= MAX_VOICES):
            self._voices.pop(0).delete()

        source, voice = _source(name, step), _Voice()
        voice.ends_at = now + source.duration + 0.25
        voice.volume = (settings.volume / 100) ** 2
        self._voices.append(voice)
        try:
            voice.queue(source)
            voice.play()
        except Exception:  # The device has gone, and may come back.
            self._silent_until = now + _RETRY_SECONDS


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

"""Plays the music that the screens ask for, and the sounds of events."""

import sys
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from time import monotonic
from typing import TYPE_CHECKING

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.sound.cues import Cue
from breakout.sound.sounds import SOUNDS, Sound, sound_of
from breakout.storage.settings import Settings
from breakout.ui.voices import Voice, open_device, reopen_device

if TYPE_CHECKING:
    from breakout.sound.mixer import Mixer

MAX_VOICES = 16
"""OpenAL's thread dies if it is given too many, and the ear cannot part them anyway."""
_SIDE_PAN = 0.6
_CHECK_SECONDS = 1.0
"""A working device reads the music several times in this long."""
_TURN_SECONDS = 0.0005
"""Each call to OpenGL or NumPy gives up the GIL, and may wait this long to get it back. With
Python's own 5 ms, a frame and the worker would hold each other up."""


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._has_device = open_device()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="breakout-sound")
        self._loading: Future[Mixer] | None = None
        self._reopening: Future[None] | None = None
        self._music: Voice | None = None
        self._voices: deque[Voice] = deque()
        self._frames = 0
        self._checked_at = monotonic()

    @property
    def mixer(self) -> "Mixer | None":
        """None until the worker has imported NumPy. All is silent until then."""
        return self._loading.result() if self._loading and self._loading.done() else None

    def update(self, cue: Cue) -> None:
        """Once a frame, before it is drawn."""
        self._frames += 1
        self._check_device()
        settings = self._settings
        volume = 0.0 if settings.muted or not self._has_device else _gain(settings.volume)
        # The first frame does not share the processor with the import.
        if volume and self._frames > 1 and not self._loading:
            self._loading = self._worker.submit(self._load)
        if mixer := self.mixer:
            mixer.follow(cue, volume, volume * _gain(settings.music_volume))
            if self._music:
                self._music.set_volume(mixer.music_volume)
            elif volume:  # Even with no music to hear, its stream shows whether the device works.
                self._music = Voice(mixer.music.read, mixer.music_volume)
                self._checked_at = monotonic()

    def play_events(self, events: Iterable[Event], game: Game, side: int = 0) -> None:
        """`side` is -1 or 1 for the left or the right of two courts."""
        for event in events:
            sound = sound_of(event, game)
            self._play(sound._replace(pan=_SIDE_PAN * side + sound.pan / 5) if side else sound)

    def play(self, name: str) -> None:
        """A name that has no sound is silent."""
        self._play(Sound(name))

    def close(self) -> None:
        self._drop_voices()
        self._worker.shutdown(cancel_futures=True)

    def _check_device(self) -> None:
        seconds = monotonic() - self._checked_at
        if seconds < _CHECK_SECONDS or (self._reopening and not self._reopening.done()):
            return
        self._checked_at += seconds
        if not self._has_device or (self._music and not self._music.kept_pace(seconds)):
            self._drop_voices()
            self._has_device = False
            self._reopening = self._worker.submit(self._reopen_device)

    def _reopen_device(self) -> None:
        self._has_device = reopen_device()

    def _drop_voices(self) -> None:
        for voice in filter(None, (self._music, *self._voices)):
            voice.delete()
        self._music, self._voices = None, deque()

    def _load(self) -> "Mixer":
        sys.setswitchinterval(_TURN_SECONDS)
        from breakout.sound.mixer import Mixer

        return Mixer(self._worker)

    def _play(self, sound: Sound) -> None:
        mixer = self.mixer
        if not (mixer and sound.name in SOUNDS):
            return
        # pyglet takes the source from a voice that has ended.
        self._voices = deque(voice for voice in self._voices if voice.source)
        if samples := mixer.start_sound(sound, monotonic()):
            if len(self._voices) >= MAX_VOICES:
                self._voices.popleft().delete()
            self._voices.append(Voice(BytesIO(samples).read))


def _gain(percent: int) -> float:
    """The square makes each step of the setting sound about as large as the last."""
    return (percent / 100) ** 2

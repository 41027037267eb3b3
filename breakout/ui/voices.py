"""pyglet's players, made to survive the loss of their device, and what they play."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source
from pyglet.media.drivers.base import AbstractAudioPlayer

from breakout.sound import SAMPLE_RATE
from breakout.ui.system import this_system

_BUFFER_SECONDS = 0.3
"""The music answers this late. pyglet's own 0.9 would play on well into a pause."""
_NEVER_SECONDS = 1e9


def open_device() -> bool:
    """Whether there is one."""
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    this_system().mend_audio(driver)
    AbstractAudioPlayer.audio_buffer_length = _BUFFER_SECONDS
    # To keep up with a video, pyglet cuts or pads sound that strays from its clock. That clicks.
    AbstractAudioPlayer.audio_desync_time_minor = _NEVER_SECONDS
    AbstractAudioPlayer.audio_desync_time_critical = _NEVER_SECONDS
    return "Silent" not in type(driver).__name__


class Voice(pyglet.media.Player):
    """Each driver has its own errors for a device that has gone."""

    _stranded: ClassVar[list["Voice"]] = []
    """Those that played as the device went. XAudio2 calls them by weak reference on its return."""

    def start(self, read: Callable[[int], bytes], volume: float = 1.0) -> bool:
        """Whether it plays. pyglet's thread calls `read` for so many bytes of 16-bit stereo."""
        self.volume = volume
        try:
            self.queue(_Stream(read))
            self.play()
        except Exception:
            self.delete()
            return False
        return True

    def set_volume(self, volume: float) -> None:
        if volume != self.volume:
            with suppress(Exception):
                self.volume = volume

    def dispatch_event(self, event_type: str, *args: object) -> bool | None:
        with suppress(Exception):
            return super().dispatch_event(event_type, *args)
        return None

    def delete(self) -> None:
        with suppress(Exception):
            if self._audio_player:  # pyglet would lose the buffers that OpenAL has yet to play.
                self._audio_player.stop()
                self._audio_player.clear()
        try:
            super().delete()
        except Exception:
            self._audio_player = None
            self._stranded.append(self)


class _Stream(Source):
    audio_format = AudioFormat(2, 16, SAMPLE_RATE)  # type: ignore[assignment]

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read = read

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """pyglet rewinds a source that has ended, but none is played twice."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read(num_bytes)
        return AudioData(data, len(data)) if data else None

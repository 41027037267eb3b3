"""pyglet's players, made to survive the loss of their device, and what they play."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar

import pyglet.media
from pyglet.media.codecs.base import AudioData, AudioFormat, Source
from pyglet.media.drivers.base import AbstractAudioPlayer
from pyglet.media.exceptions import MediaException

from breakout.sound import SAMPLE_RATE
from breakout.ui.system import this_system

_BUFFER_SECONDS = 0.3
"""The music answers this late. pyglet's own 0.9 would play on well into a pause."""
_NEVER_SECONDS = 1e9
_FASTEST_PACE = 3
"""In seconds of sound read each second. OpenAL with no device swallows about 14."""


def open_device() -> bool:
    """Whether there is one."""
    driver = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
    this_system().mend_audio(driver)
    AbstractAudioPlayer.audio_buffer_length = _BUFFER_SECONDS
    # To keep up with a video, pyglet cuts or pads sound that strays from its clock. That clicks.
    AbstractAudioPlayer.audio_desync_time_minor = _NEVER_SECONDS
    AbstractAudioPlayer.audio_desync_time_critical = _NEVER_SECONDS
    return "Silent" not in type(driver).__name__


def reopen_device() -> bool:
    """Whether voices may try again. None may be left. It can block, so it is not for a frame."""
    drivers: Any = pyglet.media.drivers
    old = drivers.get_audio_driver()
    try:
        # An OpenAL that has never worked is not tried: it looks for a server only once.
        if "OpenAL" in type(old).__name__:
            old.delete()
            drivers._audio_driver = drivers.openal.create_audio_driver()
        elif pulse := sys.modules.get("pyglet.media.drivers.pulse"):
            old.delete()
            # Not `create_audio_driver`, which loses two threads each time that it cannot connect.
            drivers._audio_driver = pulse.PulseAudioDriver()
            drivers._audio_driver.connect()
    except Exception:
        return False
    return open_device()  # Any other driver is kept: XAudio2 finds a new device by itself.


class Voice(pyglet.media.Player):
    """Each driver has its own errors for a device that has gone."""

    _stranded: ClassVar[list["Voice"]] = []
    """Those that played as the device went. XAudio2 calls them by weak reference on its return."""

    def __init__(self, read: Callable[[int], bytes], volume: float = 1.0) -> None:
        """It plays at once. pyglet's thread calls `read` for so many bytes of 16-bit stereo."""
        super().__init__()
        self.volume, self._stream = volume, _Stream(read)
        try:
            self.queue(self._stream)
            self.play()
        except Exception:
            self.delete()

    def kept_pace(self, seconds: float) -> bool:
        """Over the `seconds` since it was last asked. No driver says that its device has gone,
        but it then reads nothing, or reads as fast as it can."""
        seconds_read, self._stream.seconds_read = self._stream.seconds_read, 0.0
        return 0 < seconds_read < _FASTEST_PACE * seconds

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

    def _create_audio_player(self) -> None:
        super()._create_audio_player()
        output: Any = self._audio_player
        work = output.work

        def work_quietly() -> None:
            with suppress(MediaException):  # It would end pyglet's thread, with a traceback.
                work()

        output.work = work_quietly


class _Stream(Source):
    audio_format = AudioFormat(2, 16, SAMPLE_RATE)  # type: ignore[assignment]

    def __init__(self, read: Callable[[int], bytes]) -> None:
        self._read, self.seconds_read = read, 0.0

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """pyglet rewinds a source that has ended, but none is played twice."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._read(num_bytes)
        self.seconds_read += len(data) / self.audio_format.bytes_per_second
        return AudioData(data, len(data)) if data else None

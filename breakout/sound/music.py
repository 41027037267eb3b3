"""Follows the cue, and mixes the music into one endless stream, so its layers cannot drift."""

from collections import deque
from concurrent.futures import Executor

import numpy as np

from breakout.sound import SAMPLE_RATE
from breakout.sound.cues import Cue
from breakout.sound.notation import LAYERS
from breakout.sound.rendering import CHUNK_FRAMES, render
from breakout.sound.synthesis import FULL_SCALE, Samples, frames_in
from breakout.sound.tracks import TRACKS

MUSIC_PEAK = 0.6
"""No track reaches this share of full scale. The rest is left for the sounds."""
FADE_SECONDS = 0.35
_JOIN_SECONDS = 0.5
_LEAVE_SECONDS = 3.0
"""A layer leaves slowly, or the music would flicker with each combo that ends."""
_CHUNKS_AHEAD = 5


class Music:
    """Any thread may set `cue`. One thread calls `read`, which never waits for the `worker`."""

    def __init__(self, worker: Executor) -> None:
        self.cue = Cue()
        self._worker = worker
        self._feed: _Feed | None = None
        self._fade = 0.0
        self._intensity = 0.0

    def read(self, size: int) -> bytes:
        """The next `size` bytes, of 16-bit stereo."""
        cue, frames = self.cue, size // 4
        if self._fade == 0 and cue.track != (self._feed and self._feed.track):
            self._feed = _Feed(cue.track, self._worker) if cue.track else None
            self._intensity = cue.intensity
        feed = self._feed
        # If the worker falls behind, the music fades while there is still enough left to fade.
        is_fed = feed and feed.frames_ready() > frames + frames_in(FADE_SECONDS)
        is_wanted = feed and cue.track == feed.track and not cue.paused
        audible = bool(is_fed and is_wanted)
        if not feed or not (audible or self._fade):
            return bytes(size)

        fade = _glide(self._fade, audible, FADE_SECONDS, frames)
        seconds = _JOIN_SECONDS if cue.intensity > self._intensity else _LEAVE_SECONDS
        intensity = _glide(self._intensity, cue.intensity, seconds, frames)
        self._fade, self._intensity = float(fade[-1]), float(intensity[-1])
        gains = np.clip(intensity + 1 - np.arange(LAYERS, dtype=np.float32)[:, None], 0, 1)
        mix = np.einsum("lcf,lf->fc", feed.take(frames), gains * (fade**2 * FULL_SCALE))
        return bytes(mix.astype(np.int16).tobytes())


def _glide(start: float, target: float, seconds_a_unit: float, frames: int) -> Samples:
    reach = np.arange(1, frames + 1, dtype=np.float32) / (seconds_a_unit * SAMPLE_RATE)
    return np.asarray(np.clip(np.float32(target), start - reach, start + reach))


class _Feed:
    """A track, which the worker renders a little ahead of what is heard."""

    def __init__(self, track: str, worker: Executor) -> None:
        self.track, self._worker, self._chunks = track, worker, render(TRACKS[track])
        self._ahead = deque(worker.submit(self._chunks.__next__) for _ in range(_CHUNKS_AHEAD))
        self._taken = 0
        """Frames of the first chunk."""

    def frames_ready(self) -> int:
        return sum(chunk.done() for chunk in self._ahead) * CHUNK_FRAMES - self._taken

    def take(self, frames: int) -> Samples:
        """Silence makes up for any that are not ready."""
        layers, filled = np.zeros((LAYERS, 2, frames), np.float32), 0
        while filled < frames and self._ahead[0].done():
            piece = self._ahead[0].result()[..., self._taken : self._taken + frames - filled]
            layers[..., filled : filled + piece.shape[-1]] = piece
            filled += piece.shape[-1]
            self._taken += piece.shape[-1]
            if self._taken == CHUNK_FRAMES:
                self._ahead.popleft()
                self._ahead.append(self._worker.submit(self._chunks.__next__))
                self._taken = 0
        return layers

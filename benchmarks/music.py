"""Render every track, alone and under a game, to WAV files and spectrograms, and measure them."""

import argparse
import time
import wave
from concurrent.futures import Executor, Future
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from breakout import campaign
from breakout.autopilot.pilot import Autopilot
from breakout.game.game import Game
from breakout.game.rules import Rules
from breakout.game.units import TICK_RATE
from breakout.sound import SAMPLE_RATE
from breakout.sound.cues import Cue, cue_of
from breakout.sound.mixer import Mixer
from breakout.sound.music import Music
from breakout.sound.sounds import sound_of
from breakout.sound.synthesis import FULL_SCALE, frames_in
from breakout.sound.tracks import TRACKS

READ_FRAMES = SAMPLE_RATE // 10
GAME_SECONDS = 120


class AtOnce(Executor):
    """A worker that is never behind, so that the mix can be read faster than it is played."""

    def submit(self, job, /, *arguments):
        future = Future()
        future.set_result(job(*arguments))
        return future


def as_samples(data: bytes) -> np.ndarray:
    """A row for each frame, in which 1 is full scale."""
    return np.frombuffer(data, np.int16).reshape(-1, 2) / np.float32(FULL_SCALE)


def listen(music: Music, cue: Cue, seconds: float) -> np.ndarray:
    music.cue = cue
    reads = round(frames_in(seconds) / READ_FRAMES)
    return as_samples(b"".join(music.read(4 * READ_FRAMES) for _ in range(reads)))


def game_mix(game: Game, track: str, seconds: int) -> np.ndarray:
    """What a device would add up at full volume while the autopilot plays. It is not clipped."""
    mixer, pilot = Mixer(AtOnce()), Autopilot()
    mix = np.zeros((frames_in(seconds + 3), 2), np.float32)
    for tick in range(seconds * TICK_RATE):
        start, end = frames_in(tick / TICK_RATE), frames_in((tick + 1) / TICK_RATE)
        mixer.follow(cue_of(game, track)._replace(track=track), 1, 1)
        mix[start:end] += as_samples(mixer.music.read(4 * (end - start)))
        for event in game.step(pilot.intent(game)):
            if data := mixer.start_sound(sound_of(event, game), tick / TICK_RATE):
                mix[start:][: len(data) // 4] += as_samples(data)
    return mix[: frames_in(seconds)]


def loudness(samples: np.ndarray) -> float:
    """In LUFS, with no gate, and with the K-weighting's two filters applied to the spectrum."""
    blocks = samples[: len(samples) // SAMPLE_RATE * SAMPLE_RATE].reshape(-1, SAMPLE_RATE, 2)
    power = (np.abs(np.fft.rfft(blocks, axis=1) / SAMPLE_RATE) ** 2).mean(axis=0).sum(axis=1)
    hertz = np.arange(len(power), dtype=float)
    high_pass = (hertz**2 / (hertz**2 + 38**2)) ** 2
    shelf = (1 + 2.512 * (hertz / 1682) ** 4) / (1 + (hertz / 1682) ** 4)
    return float(10 * np.log10(2 * (power * high_pass * shelf).sum()) - 0.691)


def click(samples: np.ndarray) -> float:
    """The highest sample above 18 kHz, in dB. A jump reaches there, and no instrument does."""
    taps = np.arange(-63, 64)
    cutoff = 2 * 19_500 / SAMPLE_RATE
    high_pass = ((taps == 0) - cutoff * np.sinc(cutoff * taps)) * np.blackman(len(taps))
    return decibels(max(np.abs(np.convolve(side, high_pass, "valid")).max() for side in samples.T))


def quietest(samples: np.ndarray) -> float:
    """The level of the quietest twentieth of a second, in dB. A gap would show here."""
    frames = SAMPLE_RATE // 20
    stretches = samples[: len(samples) // frames * frames].reshape(-1, 2 * frames)
    return decibels(np.sqrt(np.square(stretches).mean(axis=1)).min())


def decibels(share: float) -> float:
    return float(20 * np.log10(max(share, 1e-9)))


def spectrogram(samples: np.ndarray) -> Image.Image:
    """From 40 Hz at the bottom to 20 kHz at the top, by octaves, over a range of 70 dB."""
    size, mono = 4096, samples.mean(axis=1)
    starts = np.linspace(0, len(mono) - size, 1800).astype(int)
    spectra = np.abs(np.fft.rfft(mono[starts[:, None] + np.arange(size)] * np.hanning(size)))
    rows = np.round(np.geomspace(20_000, 40, 450) * size / SAMPLE_RATE).astype(int)
    level = 20 * np.log10(spectra[:, rows].T / (size / 4) + 1e-9)
    grey = Image.fromarray((255 * np.clip((level + 85) / 70, 0, 1)).astype(np.uint8))
    return ImageOps.colorize(grey, "black", "#ffffb0", mid="#b0306a")


def save(samples: np.ndarray, path: Path) -> None:
    with wave.open(f"{path}.wav", "wb") as file:
        file.setparams((2, 2, SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes((np.clip(samples, -1, 1) * FULL_SCALE).astype(np.int16).tobytes())
    spectrogram(samples).save(f"{path}.png")


def measure(name: str, game: Game, folder: Path) -> list[str]:
    seconds = TRACKS[name].seconds
    started = time.process_time()
    full = listen(Music(AtOnce()), Cue(name, 3), seconds + 4)
    processor = (time.process_time() - started) / (seconds + 4)
    thinner = [listen(Music(AtOnce()), Cue(name, layers), seconds + 4) for layers in range(3)]
    seam = full[frames_in(seconds - 1) : frames_in(seconds + 1)]
    played = game_mix(game, name, GAME_SECONDS)
    save(full, folder / name)
    save(played, folder / f"{name}-game")
    return [
        name,
        f"{seconds:.0f} s",
        f"{loudness(thinner[0]):.1f} to {loudness(full):.1f}",
        f"{max(np.abs(mix).max() for mix in (*thinner, full)):.2f}",
        f"{np.abs(played).max():.2f}",
        f"{quietest(seam):.0f} dB",
        f"{click(full):.0f} dB",
        f"{processor:.1%}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.music", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the files go")
    parser.add_argument("--track", choices=TRACKS, help="only this one")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    levels = campaign()
    print("| Track | Loop | LUFS | Peak | In a game | Quietest at the seam | Click | One core |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for index, name in enumerate(TRACKS):
        if arguments.track in (None, name):
            game = Game(levels[index * len(levels) // len(TRACKS) :], 1, Rules.preset("practice"))
            print(f"| {' | '.join(measure(name, game, arguments.folder))} |", flush=True)


if __name__ == "__main__":
    main()

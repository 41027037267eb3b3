"""`breakout replay --gif`: a replay as a moving picture, with no display."""

import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageOps

from breakout.cli.common import holds_something_else, say
from breakout.cli.progress_bar import with_progress_bar
from breakout.game.units import TICK, TICK_RATE
from breakout.playthrough.playback import Playback
from breakout.playthrough.replay_themes import themes_of
from breakout.scene.gif import encode_gif
from breakout.scene.renderer import Renderer
from breakout.storage.files import write_atomically
from breakout.storage.replay import Replay

_FRAME_SECONDS = 0.04


def write_gif(replay: Replay, path: Path, width: int, start: float, seconds: float) -> int:
    """Returns the exit status."""
    if holds_something_else(path, b"GIF8"):
        say(f"{path} exists and is no GIF; give the film another name", sys.stderr)
        return 2
    if not path.absolute().parent.is_dir():
        say(f"{path}: its folder does not exist; create it first", sys.stderr)
        return 1
    if start * TICK_RATE > replay.length:
        say(f"the replay is only {replay.length * TICK:.1f} s long; start sooner", sys.stderr)
        return 2
    playback = Playback(replay)
    playback.seek(round(start * TICK_RATE))
    ticks = round(min(seconds * TICK_RATE, replay.length - playback.position))
    themes = themes_of(replay, lambda text: say(text, sys.stderr))
    data = encode_gif(_frames(playback, ticks, Renderer(width, themes=themes)))
    try:
        write_atomically(path, data)
    except OSError as error:
        say(f"{path} cannot be written: {error.strerror or error}", sys.stderr)
        return 1
    say(f"Wrote {ticks * TICK:.1f} s of play to {path} ({len(data) / 1e6:.1f} MB)")
    if playback.drifted:
        say("The game differs from the recording, so the film may jump", sys.stderr)
    return 0


def _frames(
    playback: Playback, ticks: int, renderer: Renderer
) -> Iterator[tuple[Image.Image, float]]:
    picture, shown_for = renderer.draw(playback.game), 0.0
    size = picture.size
    for _ in with_progress_bar(range(ticks), "Drawing", ticks):
        events = playback.step()
        renderer.observe(playback.game, events)
        shown_for += TICK / renderer.pace
        if shown_for >= _FRAME_SECONDS:
            yield picture, shown_for
            picture, shown_for = _fitted(renderer.draw(playback.game), size), 0.0
    yield picture, max(shown_for, _FRAME_SECONDS)


def _fitted(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A later level's court may have another shape than the first's."""
    return picture if picture.size == size else ImageOps.pad(picture, size)

"""What a larger window costs the main thread, which no graphics card can help. Needs a display."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from statistics import mean
from unittest.mock import patch

from benchmarks import driving
from benchmarks.measuring import Row
from breakout import campaign
from breakout.game.units import TICK_RATE

LARGE, SMALL = (3840, 2160), (1280, 720)
LIMIT = 1.5
FRAMES = TICK_RATE // 2
"""Those that follow a change."""
LEVELS = 2, 7, 12
"""The indices of those in which each change is made. The second is the last of its world."""


class Stopwatch:
    """The main thread's processor time, less what it spends inside OpenGL.

    While it runs, each function `pyglet.gl.gl...` is wrapped in one that reads the same clock
    before and after. The drivers' and the painter's threads have clocks of their own, and the flip
    is not timed. About one reading of the clock for each call stays in the figure, at either size.
    """

    def __init__(self) -> None:
        self._in_opengl = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        from pyglet import gl

        with ExitStack() as wrapped:
            for name, function in list(vars(gl).items()):
                if name.startswith("gl") and callable(function):
                    wrapped.enter_context(patch.object(gl, name, self._left_out(function)))
            yield

    def milliseconds(self) -> float:
        return (time.thread_time() - self._in_opengl) * 1e3

    def _left_out(self, function: Callable) -> Callable:
        def call(*arguments):
            start = time.thread_time()
            result = function(*arguments)
            self._in_opengl += time.thread_time() - start
            return result

        return call


def rows() -> Iterator[Row]:
    changes = {"Pause and resume": _pause, "Opening a menu": _menu, "A new level": _new_level}
    times = {(what, size): [] for what in changes for size in (LARGE, SMALL)}
    with driving.new_players_window() as window, (watch := Stopwatch()).running():
        window.app.settings.effects = "full"
        for level in LEVELS:
            for size in (LARGE, SMALL):
                _resize(window, size)
                for what, change in changes.items():
                    times[what, size].append(change(window, watch, level))
    for what in changes:
        for name, of_frames, limit in (("all frames", sum, LIMIT), ("slowest frame", max, None)):
            large, small = (mean(map(of_frames, times[what, size])) for size in (LARGE, SMALL))
            yield Row(f"{what} at 4K, outside OpenGL, {name}", large, "720p", small, limit, "ms")


def _pause(window, watch: Stopwatch, level: int) -> list[float]:
    _begin(window, level)
    paused = _after_a_key(window, watch, "ESCAPE", leads_to="Paused")
    return paused + _after_a_key(window, watch, "ESCAPE")


def _menu(window, watch: Stopwatch, level: int) -> list[float]:
    """The settings, from the pause menu."""
    _begin(window, level)
    for name in ("ESCAPE", "DOWN"):
        _tap(window, name)
        window.on_update(1.0)
        driving.frame(window)
    return _after_a_key(window, watch, "ENTER", leads_to="Settings")


def _new_level(window, watch: Stopwatch, level: int) -> list[float]:
    hands = driving.Hands()
    game = driving.play_to_the_last_moments(window, campaign(), level, hands)
    while game.level_index == level:
        hands.think(game)
        driving.advance(window)
    times = []
    for _ in range(FRAMES):
        hands.think(game)
        times.append(_timed_frame(window, watch))
    return times


def _begin(window, level: int) -> None:
    from breakout.ui.textures import texture

    texture.cache_clear()  # Or a later turn would find the menu's words already made.
    driving.settle(window, driving.play(window, campaign(), "normal", level))


def _after_a_key(window, watch: Stopwatch, name: str, leads_to: str = "") -> list[float]:
    start = watch.milliseconds()
    _tap(window, name)
    handling = watch.milliseconds() - start
    first, *rest = (_timed_frame(window, watch) for _ in range(FRAMES))
    if leads_to not in window.caption:
        raise RuntimeError(f"{name} led to {window.caption!r}, not to {leads_to!r}")
    return [handling + first, *rest]


def _timed_frame(window, watch: Stopwatch) -> float:
    start = watch.milliseconds()
    driving.advance(window)
    window.on_draw()
    taken = watch.milliseconds() - start
    driving.present(window)
    return taken


def _tap(window, name: str) -> None:
    from arcade import key

    window.on_key_press(getattr(key, name), 0)
    window.on_key_release(getattr(key, name), 0)


def _resize(window, size: tuple[int, int]) -> None:
    window.set_size(*size)
    driving.present(window)
    window.dispatch_events()
    if window.get_framebuffer_size() != size:
        raise RuntimeError(f"this display allows no window of {size} pixels; use Xvfb")

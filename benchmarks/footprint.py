"""Start-up time and memory, each measured in a process of its own. Needs a display and Linux."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import breakout
from benchmarks.measuring import Row

ROUNDS = 25
BUDGET_MEGABYTES = 350

_EMPTY_WINDOW = """
import os, arcade
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
window.flip = lambda: (window.ctx.finish(), os._exit(0))
arcade.run()
"""
# It stops at the end of the first frame that has a court, such as the title's demo, in its scenery.
_GAME = """
import os, sys
from breakout.ui import launch

def open_window(open_window=launch.open_window):
    window = open_window()
    backdrop = window.app.backdrop
    drawn = []

    def draw(*arguments, draw=backdrop.draw, **options):
        backdrop.wait()
        drawn[:] = [backdrop.theme]
        draw(*arguments, **options)

    def draw_court(*arguments, draw_court=backdrop.draw_court):
        drawn.append("court")
        draw_court(*arguments)

    def flip(flip=window.flip):
        if drawn[:2] == [backdrop.theme, "court"]:
            window.ctx.finish()
            os._exit(0)
        flip()

    backdrop.draw, backdrop.draw_court, window.flip = draw, draw_court, flip
    return window

launch.open_window = open_window
from breakout.cli import main
main(sys.argv[1:])
"""
_LONG_GAME = """
from pathlib import Path
from benchmarks import driving
from breakout import campaign
from breakout.autopilot.pilot import Autopilot
from breakout.ui.launch import open_window
window = open_window()
window.app.settings.effects = "full"
game = None
for minute in range(40):
    for frame in range(60 * 2):
        if game is None or game.is_over:
            game = driving.play(window, campaign(), "practice", autopilot=Autopilot())
        for tick in range(32):
            window.on_fixed_update(1 / 64)
        window.on_update(1 / 2)
        window.on_draw()
        window.flip()
    print(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0])
window.quit()
"""


def rows() -> Iterator[Row]:
    yield from _start_up()
    yield from _memory()


def _start_up() -> Iterator[Row]:
    # pip compiled arcade when it installed it, so both sides start from bytecode.
    compileall.compile_dir(Path(breakout.__file__).parent, quiet=1)
    programs = {"empty": [_EMPTY_WINDOW], "breakout": [_GAME], "breakout play": [_GAME, "play"]}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(ROUNDS):
        for name, program in programs.items():
            start = time.perf_counter()
            _run(*program)
            times[name].append((time.perf_counter() - start) * 1e3)
    empty = median(times.pop("empty"))
    for name, values in times.items():
        what = f"First finished frame of `{name}`"
        yield Row(what, median(values), "empty arcade window", empty, 1.3, "ms")


def _memory() -> Iterator[Row]:
    megabytes = [int(line) * 1024 / 1e6 for line in _run(_LONG_GAME).split()]
    most = max(megabytes)
    yield Row("Resident, most in 40 game minutes", most, "the budget", BUDGET_MEGABYTES, 1, "MB")
    # The campaign takes the autopilot about 20 minutes, so by then all has been shown once.
    for earlier in (5, 20):
        then = megabytes[earlier - 1]
        yield Row("Resident at minute 40", megabytes[-1], f"at minute {earlier}", then, None, "MB")


def _run(source: str, *arguments: str) -> str:
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [sys.executable, "-c", source, *arguments],
            # OpenAL then mixes the sound as usual, with no need of a sound card.
            env={**os.environ, "BREAKOUT_HOME": home, "ALSOFT_DRIVERS": "null"},
            capture_output=True,
            text=True,
            check=True,
        ).stdout

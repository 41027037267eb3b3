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

# Both sides stop at the end of their first frame.
_EXIT_AFTER_A_FRAME = """
import os, pyglet
def on_import(frame_done=lambda self: (self.ctx.finish(), os._exit(0))):
    import arcade
    arcade.Window.flip = frame_done
"""
_EMPTY_WINDOW = """
import arcade
on_import()
window = arcade.Window(1280, 720, antialiasing=False)
window.on_draw = window.clear
arcade.run()
"""
_GAME = """
import sys
from breakout.ui import launch
open_window = launch.open_window
launch.open_window = lambda: (open_window(), on_import())[0]
from breakout.cli import main
main(sys.argv[1:])
"""
_LONG_GAME = """
from pathlib import Path
from breakout.autopilot.pilot import Autopilot
from breakout.formats import shipped_levels
from breakout.playthrough.playthrough import Playthrough
from breakout.ui.launch import open_window
from breakout.ui.set_loading import load_level_set
window = open_window()
window.settings.effects = "full"
from breakout.ui.screens.play import PlayScreen
campaign = load_level_set(shipped_levels()).level_set
playthrough = None
for minute in range(40):
    for frame in range(60 * 2):
        if playthrough is None or playthrough.game.is_over:
            playthrough = Playthrough.begin(window.store, campaign, "practice", seed=1)
            screen = PlayScreen(window, playthrough, autopilot=Autopilot())
            window.replace(screen, len(window.screens))
        for tick in range(32):
            window.on_fixed_update(1 / 64)
        window.on_update(1 / 2)
        window.on_draw()
        window.flip()
    print(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0])
window.quit()
"""


def rows() -> Iterator[Row]:
    # pip compiled arcade when it installed it, so both sides start from bytecode.
    compileall.compile_dir(Path(breakout.__file__).parent, quiet=1)
    programs = {
        "empty": [_EXIT_AFTER_A_FRAME + _EMPTY_WINDOW],
        "breakout": [_EXIT_AFTER_A_FRAME + _GAME],
        "breakout play": [_EXIT_AFTER_A_FRAME + _GAME, "play"],
    }
    times: dict[str, list[float]] = {name: [] for name in programs}
    for _ in range(ROUNDS):
        for name, program in programs.items():
            start = time.perf_counter()
            _run(*program)
            times[name].append((time.perf_counter() - start) * 1e3)
    empty = median(times.pop("empty"))
    for name, values in times.items():
        yield Row(
            f"First frame of `{name}`", median(values), "empty arcade window", empty, 1.3, "ms"
        )

    megabytes = [int(line) * 1024 / 1e6 for line in _run(_LONG_GAME).split()]
    yield Row("Resident, most in 40 game minutes", max(megabytes), "the budget", 300, 1, "MB")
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

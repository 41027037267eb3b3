"""The game that `build_game.py` built must play, with real keys and no Python in reach.

It needs an X display: run it under xvfb-run.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.ui.desktop import App, wait_until

ROOT = Path(__file__).resolve().parent.parent


def check(scratch: Path) -> None:
    built = shutil.copytree(ROOT / "dist/breakout", scratch / "game", symlinks=True) / "breakout"
    os.environ["BREAKOUT_HOME"] = str(scratch / "home")

    def run(*arguments: str) -> str:
        return subprocess.check_output(
            [built, *arguments], cwd=scratch, env={"PATH": ""}, text=True, timeout=120
        )

    print(run("--version"), end="")
    (scratch / "level.txt").write_text("RRRR")
    run("show", "level.txt", "--png", "level.png")
    run("convert", "level.txt", "converted")
    if "1 of 1 cleared" not in run("check", "converted", "--play"):
        sys.exit("the built game's workers did not clear a level")

    for arguments in ([], ["lab"], ["edit", "level.txt"], ["play", "--record", "game.replay"]):
        app = App(os.environ["DISPLAY"], arguments, scratch / "log", command=built, cwd=scratch)
        try:
            app.wait_for_window()
            if not arguments:
                app.press("Return")
            wait_until(lambda app=app: " - " in app.title(), "a screen to name itself")
            for _ in range(8 if "play" in arguments else 0):
                app.press("space")
                time.sleep(1)
            if app.stop() != 0:
                sys.exit(f"{arguments}: {app.output()}")
        finally:
            app.process.kill()

    verdict = run("replay", "game.replay", "--verify")
    if not re.search("score of [1-9]", verdict):
        sys.exit(f"the built game broke no brick: {verdict}")
    print(verdict, end="")


with tempfile.TemporaryDirectory() as folder:
    check(Path(folder))

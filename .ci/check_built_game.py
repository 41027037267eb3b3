"""The game that `build_game.py` built must play, with real keys and no Python in reach.

It needs an X display: run it under xvfb-run.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

from tests.lab.solutions import solved
from tests.ui.desktop import App, wait_until

ROOT = Path(__file__).resolve().parent.parent


def bot_that_imports_all_that_is_promised() -> str:
    """That is every part of this Python's standard library that the manual does not rule out."""
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    ruled_out = re.findall(r"`(\w+)`", manual.partition("## In the game that needs no Python")[2])
    names = (name for name in sys.stdlib_module_names if name[0] != "_" and name not in ruled_out)
    imports = "".join(f"import {name}\n" for name in sorted(names) if find_spec(name))
    return imports + (ROOT / "docs/examples/bot.py").read_text(encoding="utf-8")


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
    (scratch / "bot.py").write_text(bot_that_imports_all_that_is_promised())
    ranked = json.loads(run("rank", "bot.py", "--levels", "level.txt", "--seeds", "1", "--json"))
    if not ranked["players"][0]["mean_score"]:
        sys.exit(f"a bot did not play in the built game: {ranked}")

    solved(scratch / "course")
    run("lab", "--course", "course", "--check")

    os.environ["LANGUAGE"] = "de"
    for arguments in ([], ["lab"], ["edit", "level.txt"], ["play", "--record", "game.replay"]):
        app = App(os.environ["DISPLAY"], arguments, scratch / "log", command=built, cwd=scratch)
        try:
            app.wait_for_window()
            if not arguments:
                app.press("Return")
            wait_until(lambda app=app: " - " in app.title(), "a screen to name itself")
            if not arguments and "Weltkarte" not in app.title():
                sys.exit(f"the built game has no German: {app.title()}")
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

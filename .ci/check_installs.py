"""A wheel, a git URL and an editable install must each play the shipped levels, in German.

This builds packages, which needs a package index, so it is not one of the tests.
"""

import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLAY_A_LITTLE = """
import breakout.cli
from breakout.formats import shipped_levels
from breakout.language import tr
from breakout.ui.play.screen import PlayScreen

def report_and_quit(screen):
    game = screen.playthrough.game
    if game.score:
        print(tr("Settings"), len(screen.playthrough.level_set.levels), shipped_levels())
        screen.app.desktop.on_close()

update = PlayScreen.on_update
PlayScreen.on_update = lambda screen, seconds: (update(screen, seconds), report_and_quit(screen))
raise SystemExit(breakout.cli.main(["play", "--autopilot"]))
"""


def check(name: str, source: list[str], scratch: Path) -> None:
    home = scratch / name
    venv.create(home)
    pip = [sys.executable, "-m", "pip", "--python", str(home / "bin/python")]
    subprocess.run([*pip, "install", "-q", "--no-deps", *source], check=True)
    # Borrow the dependencies. A path in a .pth file brings no editable install with it.
    site = next(home.glob("lib/python*/site-packages"))
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))

    subprocess.run([home / "bin/breakout", "--help"], check=True, stdout=subprocess.DEVNULL)
    command = ["env", f"BREAKOUT_HOME={home}", "LANGUAGE=de", "xvfb-run", "-a"]
    command += [home / "bin/python", "-c"]
    output = subprocess.check_output([*command, PLAY_A_LITTLE], cwd=scratch, text=True, timeout=120)
    settings, count, folder = output.strip().split(" ", 2)
    expected = ROOT / "levels" if name == "editable" else site.resolve() / "breakout/levels"
    if Path(folder) != expected or int(count) != len(list(ROOT.glob("levels/*.toml"))):
        sys.exit(f"{name}: played {count} levels from {folder}")
    if settings != "Einstellungen":
        sys.exit(f"{name}: it has no German")
    print(f"{name}: played the campaign of {count} levels")


with tempfile.TemporaryDirectory() as folder:
    build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, str(ROOT)]
    subprocess.run(build, check=True)
    check("wheel", [str(next(Path(folder).glob("*.whl")))], Path(folder))
    check("git", [f"git+{ROOT.as_uri()}"], Path(folder))
    check("editable", ["-e", str(ROOT)], Path(folder))

"""Build a game that needs no Python into dist/, for the system that this runs on.

It needs the `build` extra. docs/installing.md describes the result.
"""

import os
import shutil
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import PyInstaller.__main__

from breakout.art.icon import icon_image
from breakout.language import CATALOGUES

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"

START = """
import multiprocessing

# The workers of `check --play` and `rank` are further copies of this program.
multiprocessing.freeze_support()

from breakout.cli import main

raise SystemExit(main())
"""

SYSTEM_OPTIONS = {
    # The commands need a console. One that a double click opened is put out of sight.
    "win32": ["--hide-console=hide-early"],
    # This makes breakout.app as well.
    "darwin": ["--windowed"],
}

LEFT_OUT = (
    *("tkinter", "turtle", "turtledemo", "idlelib", "curses", "readline", "_dbm", "_gdbm"),
    *("distutils", "ensurepip", "lib2to3", "venv", "antigravity", "this"),
)
"""Of the standard library. docs/bots.md tells the writers of bots."""


def standard_library() -> list[str]:
    """A bot may import what the game itself does not."""
    names = (name for name in sys.stdlib_module_names if name[0] != "_" and name not in LEFT_OUT)
    found = filter(None, map(find_spec, sorted(names)))
    return [
        f"--collect-submodules={spec.name}" if spec.parent else f"--hidden-import={spec.name}"
        for spec in found
    ]


def modules(package: Path) -> list[str]:
    """PyInstaller follows import statements, but the commands are imported by name."""
    return [f"breakout.{package.name}.{path.stem}" for path in package.glob("[!_]*.py")]


def build(scratch: Path) -> None:
    (scratch / "start.py").write_text(START)
    icon_image(512).save(scratch / "icon.png")
    PyInstaller.__main__.run(
        [
            str(scratch / "start.py"),
            "--name=breakout",
            "--noconfirm",
            "--log-level=WARN",
            f"--distpath={DIST}",
            f"--workpath={scratch}",
            f"--specpath={scratch}",
            f"--paths={ROOT}",
            f"--add-data={ROOT / 'levels'}{os.pathsep}breakout/levels",
            f"--add-data={ROOT / 'breakout/art/themes/*.toml'}{os.pathsep}breakout/art/themes",
            f"--add-data={CATALOGUES}{os.pathsep}breakout/language/catalogues",
            *(f"--hidden-import={name}" for name in modules(ROOT / "breakout/cli")),
            *standard_library(),
            *(f"--exclude-module={name}" for name in LEFT_OUT),
            *([] if sys.platform == "linux" else [f"--icon={scratch / 'icon.png'}"]),
            *SYSTEM_OPTIONS.get(sys.platform, []),
        ]
    )
    # The graphics driver needs the player's own copies of these, which may be newer.
    for name in ("libstdc++.so.6", "libgcc_s.so.1"):
        (DIST / "breakout/_internal" / name).unlink(missing_ok=True)
    # A Linux program holds no icon, so its launcher needs the picture.
    shutil.copy(scratch / "icon.png", DIST / "breakout")
    shutil.copy(ROOT / "docs/LICENSE", DIST / "breakout")


with tempfile.TemporaryDirectory() as folder:
    build(Path(folder))
print(f"Built {DIST / 'breakout'}")

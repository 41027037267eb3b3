"""What differs between Linux, macOS and Windows, apart from the window: see `ui/system.py`."""

import errno
import glob
import locale
import os
import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from time import monotonic, sleep
from typing import TYPE_CHECKING, TypeVar

import platformdirs

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

WINDOWS = sys.platform == "win32"

_MOST_WORKERS_ON_WINDOWS = 61
_PAUSES = (0.005, 0.01, 0.02, 0.04, *[0.08] * 24)
"""The seconds between tries at a file that is in use: two in all."""
_SECONDS_BETWEEN_VAIN_WAITS = 20

_no_waiting_until: dict[Path, float] = {}


def when_free(path: Path, action: Callable[[], T]) -> T:
    """Read, rename or delete a file, waiting a moment if another program has it open.

    Windows refuses these while a virus scanner or a second copy of the game holds the file, and
    so does a Windows share on any system. The error is the same as for a missing permission, so a
    file that outlasts one wait gets no other for a while.
    """
    for pause in _PAUSES:
        try:
            return action()
        except PermissionError:
            if monotonic() < _no_waiting_until.get(path, 0) or _will_stay_refused(path):
                raise
            sleep(pause)
    _no_waiting_until[path] = monotonic() + _SECONDS_BETWEEN_VAIN_WAITS
    return action()


def _will_stay_refused(path: Path) -> bool:
    if WINDOWS:
        return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir can raise)
    return not os.access(path, os.R_OK)


def is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (WINDOWS and error.errno == errno.EINVAL)


def most_workers() -> int:
    """How many processes can usefully work side by side."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, _MOST_WORKERS_ON_WINDOWS) if WINDOWS else cores


def keep_children_together() -> None:
    """Call it in a process that `kill_with_children` is to end."""
    if sys.platform != "win32":
        os.setsid()


def kill_with_children(process: "BaseProcess") -> None:
    """On Windows, any that it has started live on."""
    if sys.platform != "win32" and process.pid:
        with suppress(OSError):  # All have gone, or it has yet to set them apart.
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.join()


def expand_arguments(arguments: list[str]) -> list[str]:
    """Expand `~`, `*` and `?`, which the shells of Windows leave to the program."""
    if not WINDOWS:
        return arguments
    return [path for argument in arguments for path in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if argument.startswith(("~/", "~\\")):
        argument = os.path.expanduser(argument)  # noqa: PTH111
    if "*" not in argument and "?" not in argument:
        return [argument]
    # Square brackets are no wildcard on Windows.
    return sorted(glob.glob(argument.replace("[", "[[]")))  # noqa: PTH207


def command_line(words: list[str]) -> str:
    """A command, quoted so that it can be pasted into this system's shell."""
    if WINDOWS:
        return " ".join(word if _is_plain(word) else f'"{word}"' for word in words)
    return shlex.join(words)


def _is_plain(word: str) -> bool:
    return all(character.isalnum() or character in "-_.:/\\" for character in word)


def downloads_folder() -> Path:
    """Or else the home folder. People know how to find a file that lies there."""
    folder = platformdirs.user_downloads_path()
    return folder if os.path.isdir(folder) else Path(os.path.expanduser("~"))  # noqa: PTH111, PTH112


def preferred_languages() -> list[str]:
    """Codes such as `pt_BR`, the best first. The variables that gettext reads win on any system."""
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    codes = [*os.environ.get("LANGUAGE", "").split(":"), next(locales, "")]
    if sys.platform == "win32":
        import ctypes

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        codes.append(locale.windows_locale.get(number, ""))
    elif sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            chosen = Path("~/Library/Preferences/.GlobalPreferences.plist").expanduser()
            codes += plistlib.loads(chosen.read_bytes()).get("AppleLanguages", [])
    return [re.split("[.@]", code)[0].replace("-", "_") for code in codes if code]


def font_folders() -> list[Path]:
    """They need not exist."""
    folders = {
        "win32": ("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
        "darwin": ("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    }.get(sys.platform) or (
        *(f"{data}/fonts" for data in platformdirs.site_data_dir(multipath=True).split(":")),
        f"{platformdirs.user_data_dir()}/fonts",
        "~/.fonts",
    )
    return [Path(os.path.expanduser(os.path.expandvars(each))) for each in folders]  # noqa: PTH111


def program_folders() -> Iterator[Path]:
    """Folders in which another game may have a folder of its own. They need not exist."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home can raise)
    if WINDOWS:
        for name in ("ProgramFiles", "ProgramFiles(x86)", "ProgramW6432"):
            if folder := os.environ.get(name):
                yield Path(folder)
        if folder := os.environ.get("LOCALAPPDATA"):
            yield Path(folder, "Programs")
        # A game that comes as a zip stays where it was unpacked.
        yield from (home, home / "Games", home / "Desktop", home / "Downloads", Path("C:/Games"))
    else:
        for data in ("/usr/share", "/usr/local/share", "/opt/homebrew/share", "/opt/local/share"):
            yield from (Path(data, "games"), Path(data))

"""Opens the window, or says why it cannot. Importing this does not import arcade."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import current_thread, main_thread
from types import FrameType
from typing import TYPE_CHECKING

from breakout.formats import printable
from breakout.storage.store import Store
from breakout.ui.memory import collector_off
from breakout.ui.system import this_system
from breakout.user_code import Hung, UserCodeError, is_running_in

if TYPE_CHECKING:
    from breakout.storage.replay import Replay
    from breakout.ui.app import App
    from breakout.ui.window import BreakoutWindow

_WITHOUT_A_WINDOW = (
    "These work without a window: breakout check, show, convert, rank, lab --check and replay "
    "--verify or --gif, and the Python interface."
)
_FAULT = "breakout: this is a fault in the game, and it has to stop."
_ICON_SECONDS = 0.1
_OPENGL_MODULES = ("pyglet.gl", "arcade.gl")
_OPENGL_ERRORS = ("NoOpenGLException", "NoSuchConfigException")


class NoWindowError(Exception):
    """This machine cannot show the game. The text says what it lacks."""


def run(open_screens: Callable[["App"], None]) -> int:
    """Show what `open_screens` pushes until the window closes. Returns the exit status."""
    try:
        window = open_window()
    except NoWindowError as error:
        _report(f"breakout: {error}\n{_WITHOUT_A_WINDOW}")
        return 1

    import arcade
    import pyglet

    is_quitting = False

    def quit_soon(signal_number: int, frame: FrameType | None) -> None:
        nonlocal is_quitting
        if is_quitting and is_running_in(frame):
            raise Hung
        is_quitting = True
        # Between two frames, so that no half-played tick is saved.
        pyglet.clock.schedule_once(lambda _: window.quit(), 0)

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):  # Windows has no SIGHUP.
            signal.signal(getattr(signal, name), quit_soon)
    try:
        open_screens(window.app)
        # pyglet is slow to convert it, and the first frame need not wait for that.
        pyglet.clock.schedule_once(lambda _: window.show_icon(), _ICON_SECONDS)
        if window.app.screens.top:
            with _faults_raised(arcade.exit):
                arcade.run()
    except UserCodeError:
        # The fault is not the game's, so it ends as usual, and the command reports it.
        window.quit()
        raise
    except Exception:
        fault = traceback.format_exc() + _FAULT
        rescued = [printable(said) for screen in window.app.screens if (said := screen.on_crash())]
        window.set_exclusive_mouse(False)
        _report("\n".join([fault, *rescued]))
        return 1
    finally:
        window.app.store.flush()
        window.close()
    return 0


def watch_replay(replay: "Replay") -> int:
    def open_screens(app: "App") -> None:
        from breakout.ui.screens.replay import ReplayScreen

        app.screens.push(ReplayScreen(app, replay))

    return run(open_screens)


def open_window() -> "BreakoutWindow":
    try:
        with _quiet_stderr(), collector_off():
            # OpenAL would complain every second for as long as the sound server is away.
            os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
            import pyglet

            pyglet.options.debug_gl = False
            from breakout.ui.notices import Notices
            from breakout.ui.window import BreakoutWindow
    except Exception as error:  # A missing system library can show as almost any error.
        raise NoWindowError(_explain(error)) from error

    notices = Notices()

    def warn(message: str) -> None:
        print(f"breakout: {printable(message)}", file=sys.stderr)
        notices.add(message)

    store = Store(warn)
    try:
        with _quiet_stderr():
            return BreakoutWindow(store, notices)
    except Exception as error:
        raise NoWindowError(_explain(error)) from error


@contextmanager
def _faults_raised(stop: Callable[[], None]) -> Iterator[None]:
    """On Apple silicon a frame runs in a ctypes callback, from which no exception can get out."""
    faults: list[BaseException] = []

    def note(lost: "sys.UnraisableHookArgs") -> None:
        in_a_frame = "ctypes callback" in (lost.err_msg or "") and current_thread() is main_thread()
        if in_a_frame and lost.exc_value:
            faults.append(lost.exc_value)
            stop()
        else:
            usual(lost)

    usual, sys.unraisablehook = sys.unraisablehook, note
    try:
        yield
    finally:
        sys.unraisablehook = usual
    if faults:
        raise faults[0]


def _explain(error: Exception) -> str:
    if type(error).__name__ == "NoSuchDisplayException":
        display = os.environ.get("DISPLAY")
        where = (
            f"cannot connect to DISPLAY={printable(display)}" if display else "DISPLAY is not set"
        )
        return f"there is no display to open a window on ({where})."
    cause = f"{type(error).__name__}: {error}"
    if type(error).__name__ in _OPENGL_ERRORS or type(error).__module__.startswith(_OPENGL_MODULES):
        return f"cannot start OpenGL 3.3 ({cause}).\nUpdate the graphics driver."
    if isinstance(error, ModuleNotFoundError):
        return f"a Python package is missing ({cause}).\nInstall the game afresh."
    advice = this_system().missing_library_advice
    if isinstance(error, ImportError):
        return f"a library cannot be loaded ({cause}).\n{advice}"
    details = "".join(traceback.format_exception(error))
    return f"cannot open the window ({cause}).\n{details}A library may be missing. {advice}"


def _report(message: str) -> None:
    """Say why the game stops."""
    print(message, file=sys.stderr)
    if sys.__stderr__ is None:  # The program was started with no console.
        this_system().show_error(message)


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """With no sound card or controller, C libraries write straight to the terminal."""
    with ExitStack() as restore:
        with suppress(OSError):  # With no console, there may be no descriptor to copy.
            saved = os.dup(2)
            restore.callback(os.close, saved)
            restore.callback(os.dup2, saved, 2)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            restore.callback(os.close, nowhere)
            os.dup2(nowhere, 2)
        yield

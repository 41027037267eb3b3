"""A file that is dropped on the window: a replay is shown, a level played and a set installed."""

from pathlib import Path

from breakout.storage.installing import Installation, InstallError, plan_installation
from breakout.storage.level_set import CAMPAIGN, set_key
from breakout.ui.menu import Question
from breakout.ui.screens.browser import BrowserScreen
from breakout.ui.screens.replays import watch_replay_file
from breakout.ui.screens.starting import start_game
from breakout.ui.set_loading import LoadedSet, load_level_set
from breakout.ui.window import BreakoutWindow


def open_dropped_file(window: BreakoutWindow, path: Path) -> None:
    if path.suffix == ".replay":
        window.top.on_focus_lost()  # A game under it must be found paused.
        watch_replay_file(window, path)
        return
    opened = load_level_set(path)
    level_set = opened.level_set
    is_one_level = len(level_set.levels) == 1 and opened.reports[0].path == level_set.path
    if opened.complaint:
        window.notices.add(opened.complaint)
    if not opened.playable or not window.may_close():
        return
    if is_one_level or opened.complaint or level_set.key == CAMPAIGN:
        start_game(window, level_set)
    else:
        _install(window, path, opened)


def _install(window: BreakoutWindow, path: Path, opened: LoadedSet) -> None:
    def play() -> None:
        start_game(window, opened.level_set)

    def give_up(error: InstallError) -> None:
        play()
        window.notices.add(f"Not installed: {error}")

    def carry_out() -> None:
        try:
            replaced = plan.carry_out(window.store)
        except InstallError as error:
            give_up(error)
        else:
            _show_in_levels(window, plan)
            if replaced:
                window.notices.add(f"The version that it replaces is now {replaced}")

    try:
        plan = plan_installation(window.store, path, opened.reports)
    except InstallError as error:
        give_up(error)
        return
    if not plan.replaces:
        carry_out()
        return
    window.top.on_focus_lost()
    answers = {"Play without installing": play, "Replace it": carry_out, "Cancel": None}
    detail = f"Another version of {plan.title} is installed."
    window.push(Question(window, "You have this set", detail, answers))


def _show_in_levels(window: BreakoutWindow, plan: Installation) -> None:
    browser = BrowserScreen(window, set_key(plan.path))
    window.replace(browser, sum(not below.is_home for below in window.screens))
    window.notices.add("Installed already" if plan.data is None else "Installed")

"""A file that is dropped on the window: a replay is shown, a level played and a set installed.

A file that is in doubt goes to the import page.
"""

from pathlib import Path

from breakout.editing.importing import is_in_doubt
from breakout.language import tr, tr_later
from breakout.storage.installing import Installation, InstallError, plan_installation
from breakout.storage.level_set import CAMPAIGN, set_key
from breakout.ui.app import App
from breakout.ui.editor.entrances import open_import
from breakout.ui.play.starting import start_game
from breakout.ui.screen import Question
from breakout.ui.screens.browser import BrowserScreen
from breakout.ui.screens.replays import watch_replay_file
from breakout.ui.set_loading import LoadedSet, load_level_set


def open_dropped_file(app: App, path: Path) -> None:
    if path.suffix == ".replay":
        _pause(app)
        watch_replay_file(app, path)
        return
    opened = load_level_set(path)
    if opened.reports[0].path == path and is_in_doubt(opened.reports[0]):
        _pause(app)
        open_import(app, path)
        return
    level_set = opened.level_set
    is_one_level = len(level_set.levels) == 1 and opened.reports[0].path == level_set.path
    if opened.complaint:
        app.notices.add(opened.complaint)
    if not opened.playable or not app.screens.may_close():
        return
    if is_one_level or opened.complaint or level_set.key == CAMPAIGN:
        start_game(app, level_set)
    else:
        _install(app, path, opened)


def _install(app: App, path: Path, opened: LoadedSet) -> None:
    def play() -> None:
        start_game(app, opened.level_set)

    def give_up(error: InstallError) -> None:
        play()
        app.notices.add(tr("Not installed: {error}", error=error))

    def carry_out() -> None:
        try:
            replaced = plan.carry_out(app.store)
        except InstallError as error:
            give_up(error)
        else:
            _show_in_levels(app, plan)
            if replaced:
                app.notices.add(tr("The version that it replaces is now {path}", path=replaced))

    try:
        plan = plan_installation(app.store, path, opened.reports)
    except InstallError as error:
        give_up(error)
        return
    if not plan.replaces:
        carry_out()
        return
    _pause(app)
    answers = {tr("Play without installing"): play, tr("Replace it"): carry_out, tr("Cancel"): None}
    app.screens.push(Question(app, tr("You have this set"), _versions(plan), answers))


def _versions(plan: Installation) -> str:
    old, new = plan.versions
    if old and new:
        message = tr_later("Version {old} of {title} is installed, and this is version {new}.")
    elif new:
        message = tr_later("Another version of {title} is installed, and this is version {new}.")
    elif old:
        message = tr_later("Version {old} of {title} is installed.")
    else:
        message = tr_later("Another version of {title} is installed.")
    return tr(message, title=plan.title, old=old, new=new)


def _show_in_levels(app: App, plan: Installation) -> None:
    browser = BrowserScreen(app, set_key(plan.path))
    app.screens.push_over(app.screens.home, browser)
    app.notices.add(tr("Installed already") if plan.data is None else tr("Installed"))


def _pause(app: App) -> None:
    """A game under what opens next must be found paused."""
    if app.screens.top:
        app.screens.top.on_deactivate()

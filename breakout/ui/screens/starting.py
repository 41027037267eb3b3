"""The ways into a game: a new one, a saved one, or a file dropped on the window."""

from pathlib import Path

from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.storage.saves import SaveInfo
from breakout.ui.menu import Question
from breakout.ui.screens.play import PlayScreen, new_seed
from breakout.ui.set_loading import load_level_set
from breakout.ui.window import BreakoutWindow


def start_game(window: BreakoutWindow, level_set: LevelSet, first_level: int = 0) -> None:
    """Play a set in place of everything above the title screen, asking first if it has a save."""

    def start() -> None:
        difficulty = window.settings.difficulty
        _show(
            window,
            Playthrough.begin(
                window.store, level_set, difficulty, seed=new_seed(), first_level=first_level
            ),
        )

    saved = save_worth_keeping(window, level_set)
    if saved is None:
        start()
        return
    detail = f"{saved.title} is saved on level {saved.level_number}, with {saved.score:,} points."
    answers = {
        "Continue the saved game": lambda: continue_game(window, level_set.key),
        "Replace it with a new game": start,
        "Cancel": None,
    }
    window.push(Question(window, "You have a saved game", detail, answers))


def save_worth_keeping(window: BreakoutWindow, level_set: LevelSet) -> SaveInfo | None:
    saves = window.store.saved_games()
    save = next((save for save in saves if save.slot == level_set.key), None)
    return save if save and (save.score or save.level_number > 1) else None


def continue_game(window: BreakoutWindow, slot: str) -> None:
    if playthrough := Playthrough.resume(window.store, slot):
        _show(window, playthrough).pause()


def play_dropped_file(window: BreakoutWindow, path: Path) -> None:
    opened = load_level_set(path)
    if opened.complaint:
        window.notices.add(opened.complaint)
    if opened.playable and window.may_close():
        start_game(window, opened.level_set)


def _show(window: BreakoutWindow, playthrough: Playthrough) -> PlayScreen:
    screen = PlayScreen(window, playthrough)
    window.notices.pinned = None
    window.replace(screen, sum(not below.is_home for below in window.screens))
    return screen

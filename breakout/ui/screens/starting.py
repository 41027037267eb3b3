"""The ways into a game: a new one or a saved one."""

from collections.abc import Callable

from breakout.playthrough.modes import PRACTICE, SINGLE_LEVEL, Mode, usual_mode
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs.starting import RunPlan
from breakout.playthrough.setup import new_seed
from breakout.storage.level_set import LevelSet
from breakout.ui.menu import Question
from breakout.ui.screens.play import PlayScreen
from breakout.ui.window import BreakoutWindow


def choose_how_to_play(window: BreakoutWindow, level_set: LevelSet, index: int) -> None:
    """For a level picked from its set: that level alone, or the set from there on."""
    if len(level_set.levels) == 1 or usual_mode(window.settings.difficulty) is PRACTICE:
        start_game(window, level_set, index)
        return
    level, count = level_set.levels[index], len(level_set.levels)
    answers = {
        "Play this level": lambda: play_single_level(window, level_set, index),
        "Play on from here": lambda: start_game(window, level_set, index),
        "Cancel": None,
    }
    detail = f"{level_set.title}, level {index + 1} of {count}"
    window.push(Question(window, level.name or f"Level {index + 1}", detail, answers))


def play_single_level(window: BreakoutWindow, level_set: LevelSet, index: int) -> None:
    """Over the top screen, to which it returns."""
    window.push(PlayScreen(window, _begin(window, level_set, SINGLE_LEVEL, index, True)))


def start_game(window: BreakoutWindow, level_set: LevelSet, first_level: int = 0) -> None:
    """Play a set in place of everything above the title screen, asking before a save is lost."""
    mode = usual_mode(window.settings.difficulty)

    def start(replace_save: bool) -> None:
        _show(window, _begin(window, level_set, mode, first_level, replace_save))

    _start_or_ask(window, mode.slot(level_set.key, first_level), start)


def start_run(window: BreakoutWindow, plan: RunPlan) -> None:
    def start(replace_save: bool) -> None:
        _show(window, plan.begin(window.store, replace_save=replace_save))

    _start_or_ask(window, plan.usual_slot, start)


def _start_or_ask(window: BreakoutWindow, slot: str | None, start: Callable[[bool], None]) -> None:
    saved = window.store.saves.in_the_way(slot)
    if saved is None:
        start(False)
        return
    detail = f"{saved.title} is saved on level {saved.level_number}, with {saved.score:,} points."
    answers = {
        "Continue the saved game": lambda: continue_game(window, saved.slot),
        "Replace it with a new game": lambda: start(True),
        "Cancel": None,
    }
    window.push(Question(window, "You have a saved game", detail, answers))


def continue_game(window: BreakoutWindow, slot: str) -> None:
    if playthrough := Playthrough.resume(window.store, slot):
        _show(window, playthrough).pause()


def _begin(
    window: BreakoutWindow, level_set: LevelSet, mode: Mode, first_level: int, replace_save: bool
) -> Playthrough:
    return Playthrough.begin(
        window.store,
        level_set,
        window.settings.difficulty,
        seed=new_seed(),
        mode=mode,
        first_level=first_level,
        replace_save=replace_save,
    )


def _show(window: BreakoutWindow, playthrough: Playthrough) -> PlayScreen:
    screen = PlayScreen(window, playthrough)
    window.notices.pinned = None
    window.replace(screen, sum(not below.is_home for below in window.screens))
    return screen

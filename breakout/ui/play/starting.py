"""The ways into a game: a new one or a saved one."""

from collections.abc import Callable

from breakout.language import tr, tr_count, tr_later
from breakout.playthrough.modes import PRACTICE, SINGLE_LEVEL, Mode, usual_mode
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs.starting import RunPlan
from breakout.playthrough.setup import new_seed
from breakout.storage.installing import has_been_updated
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.storage.save_file import SaveInfo
from breakout.ui.app import App
from breakout.ui.play.screen import PlayScreen
from breakout.ui.screen import Question
from breakout.ui.wording import level_name, set_name

OLDER_LEVELS = tr_later("This save has the older levels of its set. A new game has the new ones.")


def choose_how_to_play(app: App, level_set: LevelSet, index: int) -> None:
    """For a level picked from its set: that level alone, or the set from there on."""
    if len(level_set.levels) == 1 or usual_mode(app.settings.difficulty) is PRACTICE:
        start_game(app, level_set, index)
        return
    number, last = index + 1, len(level_set.levels)
    answers = {
        tr("Play this level"): lambda: play_single_level(app, level_set, index),
        tr("Play on from here"): lambda: start_game(app, level_set, index),
        tr("Cancel"): None,
    }
    heading = level_name(level_set.levels[index]) or tr("Level {number}", number=number)
    title = set_name(level_set.title, level_set.key)
    detail = tr("{title}, level {number} of {last}", title=title, number=number, last=last)
    app.screens.push(Question(app, heading, detail, answers))


def play_single_level(app: App, level_set: LevelSet, index: int) -> None:
    """Over the top screen, to which it returns."""
    app.screens.push(PlayScreen(app, _begin(app, level_set, SINGLE_LEVEL, index, True)))


def start_game(app: App, level_set: LevelSet, first_level: int = 0) -> None:
    """Play a set in place of everything above the title screen, asking before a save is lost."""
    mode = usual_mode(app.settings.difficulty)

    def start(replace_save: bool) -> None:
        _show(app, _begin(app, level_set, mode, first_level, replace_save))

    _start_or_ask(app, mode.slot(level_set.key, first_level), start)


def start_run(app: App, plan: RunPlan) -> None:
    def start(replace_save: bool) -> None:
        _show(app, plan.begin(app.store, replace_save=replace_save))

    _start_or_ask(app, plan.usual_slot, start)


def _start_or_ask(app: App, slot: str | None, start: Callable[[bool], None]) -> None:
    saved = app.store.saves.in_the_way(slot)
    if saved is None:
        start(False)
        return
    # Translators: {title} is that of a set of levels, such as Campaign.
    detail = tr_count(
        "{title} is saved on level {number}, with {count} point.",
        "{title} is saved on level {number}, with {count} points.",
        saved.score,
        title=set_name(saved.title, saved.set_key),
        number=saved.level_number,
    )
    detail += f" {tr(OLDER_LEVELS)}" * has_older_levels(app, saved)
    answers = {
        tr("Continue the saved game"): lambda: continue_game(app, saved.slot),
        tr("Replace it with a new game"): lambda: start(True),
        tr("Cancel"): None,
    }
    app.screens.push(Question(app, tr("You have a saved game"), detail, answers))


def has_older_levels(app: App, save: SaveInfo) -> bool:
    saved = app.store.saves.load(save.slot) if save.set_key != CAMPAIGN and not save.run else None
    return saved is not None and has_been_updated(saved.level_set)


def continue_game(app: App, slot: str) -> None:
    if playthrough := Playthrough.resume(app.store, slot):
        _show(app, playthrough).pause()
        if has_been_updated(playthrough.level_set):
            app.notices.add(tr(OLDER_LEVELS))


def _begin(
    app: App, level_set: LevelSet, mode: Mode, first_level: int, replace_save: bool
) -> Playthrough:
    return Playthrough.begin(
        app.store,
        level_set,
        app.settings.difficulty,
        seed=new_seed(),
        mode=mode,
        first_level=first_level,
        replace_save=replace_save,
    )


def _show(app: App, playthrough: Playthrough) -> PlayScreen:
    screen = PlayScreen(app, playthrough)
    app.notices.pinned = None
    app.screens.push_over(app.screens.home, screen)
    return screen

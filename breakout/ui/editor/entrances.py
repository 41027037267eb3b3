"""The ways into the editor."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from breakout.editing.drafts import drafted_files, has_draft
from breakout.editing.level_file import Source, free_path
from breakout.formats.folders import list_folder
from breakout.game.level import Level
from breakout.ui.editor.chooser import Choice, Chooser
from breakout.ui.editor.screen import EditorScreen
from breakout.ui.window import BreakoutWindow

_UNSAVED = "Unsaved work"


def open_editor(window: BreakoutWindow, path: Path) -> None:
    """Push the editor, or say what is wrong with the file."""
    open_source(window, Source(path))


def open_source(window: BreakoutWindow, source: Source) -> None:
    """A set first asks which of its levels."""
    report = source.report
    if not report.levels:
        window.notices.add(str(report.errors[0]))
    elif len(report.levels) == 1:
        _edit(window, source, 0)
    else:
        window.push(Chooser(window, source.path.name, partial(_levels_of, window, source)))


def choose_level_to_edit(window: BreakoutWindow) -> None:
    """Offer a new level, any work that a crash left, and the player's own levels."""
    window.push(Chooser(window, "Level editor", partial(_own_levels, window)))


def _edit(window: BreakoutWindow, source: Source, index: int) -> None:
    screen = EditorScreen(window, source.open(index), partial(open_editor, window))
    window.push(screen)
    screen.document.offer_draft()


def _levels_of(window: BreakoutWindow, source: Source) -> list[Choice]:
    choices = []
    for index, level in enumerate(source.report.levels):
        drafted = has_draft(window.store.drafts_folder, source.path, index + 1)
        edit = partial(_edit, window, source, index)
        note = _UNSAVED if drafted else level.author
        choices.append(
            Choice(
                f"{index + 1}.  {level.name}",
                edit,
                note,
                partial(source.report.levels.__getitem__, index),
            )
        )
    return choices


def _own_levels(window: BreakoutWindow) -> list[Choice]:
    folder = Path(os.path.realpath(window.store.levels_folder))
    drafted = drafted_files(window.store.drafts_folder)
    files = []
    with suppress(OSError):
        files = list_folder(folder).files
    new = free_path(folder, "my-level", lambda path: path in drafted or os.path.lexists(path))
    return [
        Choice("New level", partial(open_editor, window, new), new.name),
        *(
            Choice(
                path.name,
                partial(open_editor, window, path),
                _UNSAVED if path in drafted else "",
                partial(_first_level, path),
            )
            for path in dict.fromkeys(drafted + files)
        ),
    ]


def _first_level(path: Path) -> Level | None:
    return next(iter(Source(path).report.levels), None)

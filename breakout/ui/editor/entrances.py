"""The ways into the editor."""

import os
from functools import lru_cache, partial
from pathlib import Path
from stat import S_ISDIR

from breakout.editing.drafts import drafted_files, has_draft
from breakout.editing.level_file import LevelFile, SaveError, Source
from breakout.editing.sets.contents import is_editable, set_path
from breakout.editing.sets.folder import CAMPAIGN_TITLE, SetFolder, file_stem
from breakout.formats import SetInfo, iter_reports, read_set_file, set_title, shipped_levels
from breakout.formats.file_names import free_path
from breakout.formats.folders import list_if_readable
from breakout.game.level import Level
from breakout.storage.files import write_atomically
from breakout.ui.editor.chooser import UNSAVED, Choice, Chooser
from breakout.ui.editor.document import Then
from breakout.ui.editor.screen import EditorScreen
from breakout.ui.editor.set_screen import SetScreen, ask_about_set
from breakout.ui.window import BreakoutWindow

_READ_ONLY = "Read-only set"


def open_editor(window: BreakoutWindow, path: Path, index: int | None = None) -> None:
    """Push the editor of a level or a set, or say what is wrong with the file."""
    if found := set_path(path):
        open_set(window, found)
    else:
        open_source(window, Source(path), index)


def open_set(window: BreakoutWindow, path: Path) -> None:
    """A folder that holds only other sets is shown as a list of them."""
    screen = SetScreen(window, path, partial(open_editor, window))
    if not (screen.set.members or is_editable(path)):
        errors = (str(error) for report in iter_reports(path) for error in report.errors)
        window.notices.add(next(errors, f"{path.name} holds no levels"))
        return
    inner = [] if screen.set.members or read_set_file(path) else _sets_in(window, path)
    window.push(Chooser(window, screen.heading, lambda: inner) if inner else screen)


def open_source(window: BreakoutWindow, source: Source, index: int | None = None) -> None:
    levels = source.report.levels
    if not levels:
        window.notices.add(str(source.report.errors[0]))
        if has_draft(window.store.drafts_folder, source.path):
            _edit(window, source.open_blank(), if_no_draft=window.pop)
    elif len(levels) > 1 and (index is None or index >= len(levels)):
        open_set(window, source.path)
    else:
        _edit(window, source.open(min(index or 0, len(levels) - 1)))


def choose_level_to_edit(window: BreakoutWindow) -> None:
    """Offer a new level or set, any work that a crash left, and the player's own levels."""
    window.push(Chooser(window, "Level editor", partial(_choices, window)))


def _edit(window: BreakoutWindow, file: LevelFile, if_no_draft: Then = None) -> None:
    screen = EditorScreen(window, file, partial(open_editor, window))
    window.push(screen)
    screen.document.offer_draft(if_no_draft)


def _choices(window: BreakoutWindow) -> list[Choice]:
    folder = Path(os.path.realpath(window.store.levels_folder))
    drafted = drafted_files(window.store.drafts_folder)
    files = [
        path
        for path in list_if_readable(folder).files
        if path not in drafted and _first_level(path)
    ]
    new = free_path(folder, "my-level", lambda path: path in drafted or os.path.lexists(path))
    ask = partial(ask_about_set, window, "New set", SetInfo("My set"), partial(_new_set, window))
    return [
        Choice("New level", partial(open_editor, window, new), new.name),
        Choice("New set", ask),
        *(_choice(window, path, path.name, UNSAVED) for path in drafted),
        *_sets_in(window, folder),
        *(_choice(window, path, path.name) for path in files),
        _choice(window, shipped_levels(), CAMPAIGN_TITLE, _READ_ONLY),
    ]


def _sets_in(window: BreakoutWindow, folder: Path) -> list[Choice]:
    return [
        _choice(window, path, set_title(path), "Set" if is_editable(path) else _READ_ONLY)
        for path in list_if_readable(folder).folders
        if read_set_file(path) or _first_level(path)
    ]


def _choice(window: BreakoutWindow, path: Path, label: str, note: str = "") -> Choice:
    return Choice(label, partial(open_editor, window, path), note, partial(_first_level, path))


def _new_set(window: BreakoutWindow, info: SetInfo) -> None:
    path = free_path(window.store.levels_folder, file_stem(info.title, "levels"), suffix="")
    try:
        SetFolder(path, write_atomically).describe(info)
    except SaveError as error:
        window.notices.add(f"The set cannot be made: {error}")
    else:
        open_set(window, path)


def _first_level(path: Path) -> Level | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # A folder's time does not change with its files.
    read = _read_first_level.__wrapped__ if S_ISDIR(status.st_mode) else _read_first_level
    return read(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=2048)
def _read_first_level(path: Path, *_version: int) -> Level | None:
    """The list is made afresh after each edit, and must not read every file again."""
    return next((report.levels[0] for report in iter_reports(path) if report.levels), None)

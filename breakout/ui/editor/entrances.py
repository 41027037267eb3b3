"""The ways into the editor."""

import os
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from stat import S_ISDIR

from breakout.editing.drafts import drafted_files, has_draft
from breakout.editing.importing import Import, is_in_doubt
from breakout.editing.level_file import LevelFile, SaveError, Source
from breakout.editing.sets.contents import is_editable, set_path
from breakout.editing.sets.folder import SetFolder, file_stem
from breakout.formats import SetInfo, iter_reports, read_set_file, set_title, shipped_levels
from breakout.formats.file_names import free_path
from breakout.formats.folders import list_if_readable
from breakout.formats.options import OptionValues, flags
from breakout.formats.zip_reader import is_zip
from breakout.game.level import Level
from breakout.language import tr, tr_in, tr_later
from breakout.storage.files import write_atomically
from breakout.ui.app import App
from breakout.ui.editor.chooser import Chooser, Option
from breakout.ui.editor.import_screen import ImportScreen
from breakout.ui.editor.screen import EditorScreen
from breakout.ui.editor.set_screen import SetScreen, ask_about_set
from breakout.ui.file_picker import FilePicker


class _OwnLevels(Chooser):
    CAPTION = tr_later("Level editor")

    def on_file_drop(self, path: Path) -> bool:
        if is_taken := self.is_on_top and path.suffix != ".replay" and not is_zip(path):
            open_editor(self.app, path)
        return is_taken


def open_editor(
    app: App, path: Path, index: int | None = None, options: OptionValues | None = None
) -> None:
    """Push the editor of a level or a set, or say what is wrong with the file."""
    if found := set_path(path):
        open_set(app, found, options)
    else:
        open_source(app, Source(path, options), index)


def open_set(app: App, path: Path, options: OptionValues | None = None) -> None:
    """A folder that holds only other sets is shown as a list of them."""
    screen = SetScreen(app, path, partial(open_editor, app, options=options), options)
    if not (screen.set.members or is_editable(path)):
        errors = (str(error) for report in iter_reports(path) for error in report.errors)
        app.notices.add(next(errors, tr("{file} holds no levels", file=path.name)))
        return
    inner = [] if screen.set.members or read_set_file(path) else _sets_in(path)
    find = partial(_set_options, app, inner)
    app.screens.push(Chooser(app, screen.set.title, find) if inner else screen)


def open_source(app: App, source: Source, index: int | None = None) -> None:
    report, levels = source.report, source.report.levels
    is_drafted = has_draft(app.store.drafts_folder, source.path)
    is_settled = levels and (index is not None or (flags(source.options) and not report.readings))
    if is_in_doubt(report) and not (is_settled or is_drafted or report.format == "toml"):
        open_import(app, source.path, source.options)
    elif not levels:
        app.notices.add(str(report.errors[0]))
        if is_drafted:
            _edit(app, source.open_blank(), closes_if_no_draft=True)
    elif len(levels) > 1 and (index is None or index >= len(levels)):
        open_set(app, source.path, source.options)
    else:
        _edit(app, source.open(min(index or 0, len(levels) - 1)))


def open_import(app: App, path: Path, options: OptionValues | None = None) -> None:
    app.screens.push(ImportScreen(app, Import(path, options or {}), _ask_where_to_save))


def _ask_where_to_save(page: ImportScreen) -> None:
    """What was saved then opens in place of the page."""
    app, source, own = page.app, page.source, page.app.store.levels_folder
    levels = source.report.levels

    def add_to(path: Path) -> Path:
        source.add_to(SetFolder(path, write_atomically), write_atomically)
        return path

    def option(label: str, note: str, save: Callable[[], Path]) -> Option:
        def choose() -> None:
            try:
                saved = save()
            except SaveError as error:
                app.notices.add(tr("Nothing was saved: {error}", error=error))
                return
            below = page.returns_to
            open_editor(app, saved)
            is_open = isinstance(below, SetScreen) and below.set.path.resolve() == saved.resolve()
            app.screens.close_between(below.returns_to if below and is_open else below)
            app.notices.add(tr("Saved in {path}", path=saved))

        return Option(label, choose, note, lambda: levels[0])

    save_new = partial(source.save_in, own, write_atomically)
    options = [
        option(tr("A new set"), tr("To add more, or to share"), partial(save_new, as_set=True))
    ]
    if len(levels) == 1:
        options.insert(0, option(tr("My levels"), tr("By itself"), partial(save_new, as_set=False)))
    for path in filter(is_editable, list_if_readable(own).folders):
        options.append(option(set_title(path), tr("At the end of this set"), partial(add_to, path)))
    # Translators: heads a list of places.
    page.open(Chooser(app, tr("Save it in"), lambda: options))


def choose_level_to_edit(app: App) -> None:
    """Offer a new level or set, any work that a crash left, and the player's own levels."""
    app.screens.push(_OwnLevels(app, "", partial(_options, app)))


def _edit(app: App, file: LevelFile, *, closes_if_no_draft: bool = False) -> None:
    screen = EditorScreen(app, file, partial(open_editor, app))
    app.screens.push(screen)
    screen.document.offer_draft(screen.close if closes_if_no_draft else None)


def _options(app: App) -> list[Option]:
    folder = Path(os.path.realpath(app.store.levels_folder))
    drafted = drafted_files(app.store.drafts_folder)
    files = [
        path
        for path in list_if_readable(folder).files
        if path not in drafted and _first_level(path)
    ]
    new = free_path(folder, "my-level", lambda path: path in drafted or os.path.lexists(path))
    ask = partial(ask_about_set, app, tr("New set"), SetInfo("My set"), partial(_new_set, app))
    return [
        Option(tr("New level"), partial(open_editor, app, new), new.name),
        Option(tr("New set"), ask),
        Option(
            tr("Open a file"),
            lambda: app.screens.push(FilePicker(app)),
            tr("A picture, a text, a map"),
        ),
        *(_option(app, path, path.name, tr("Unsaved work")) for path in drafted),
        *_set_options(app, _sets_in(folder)),
        *(_option(app, path, path.name) for path in files),
        _option(app, shipped_levels(), tr("The campaign"), tr("Read-only set")),
    ]


def _sets_in(folder: Path) -> list[Path]:
    folders = list_if_readable(folder).folders
    return [path for path in folders if read_set_file(path) or _first_level(path)]


def _set_options(app: App, paths: list[Path]) -> list[Option]:
    # Translators: a noun: a set of levels.
    own, fixed = tr_in("editor", "Set"), tr("Read-only set")
    return [
        _option(app, path, set_title(path), own if is_editable(path) else fixed) for path in paths
    ]


def _option(app: App, path: Path, label: str, note: str = "") -> Option:
    return Option(label, partial(open_editor, app, path), note, partial(_first_level, path))


def _new_set(app: App, info: SetInfo) -> None:
    path = free_path(app.store.levels_folder, file_stem(info.title, "levels"), suffix="")
    try:
        SetFolder(path, write_atomically).describe(info)
    except SaveError as error:
        app.notices.add(tr("The set cannot be made: {error}", error=error))
    else:
        open_set(app, path)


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

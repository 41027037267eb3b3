"""A set's levels in order, with the buttons that change the set."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from breakout.art.palette import BAD
from breakout.editing.drafts import has_draft
from breakout.editing.importing import Import
from breakout.editing.level_file import SaveError
from breakout.editing.sets.contents import Member, is_editable, set_path
from breakout.editing.sets.copying import copy_set, packed, zip_path
from breakout.editing.sets.file_changes import REMOVED
from breakout.editing.sets.folder import CAMPAIGN_TITLE, SetFolder, has_own_name
from breakout.formats import SetInfo, printable
from breakout.formats.file_names import title_slug
from breakout.formats.options import OptionValues
from breakout.formats.wording import listed
from breakout.language import tr, tr_count, tr_in
from breakout.storage.files import write_atomically
from breakout.system import downloads_folder
from breakout.ui.app import App
from breakout.ui.editor.chooser import Chooser, Option
from breakout.ui.editor.fields import Field, theme_field
from breakout.ui.editor.form import Form
from breakout.ui.editor.import_screen import ImportScreen
from breakout.ui.file_picker import FilePicker
from breakout.ui.play.screen import try_levels
from breakout.ui.screen import Question
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.layout import Column, Grid
from breakout.ui.widgets.shortcut import Action
from breakout.ui.widgets.text import CENTER, Note, Text, dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import level_name

OpenLevel = Callable[[Path, int | None], None]
"""Opens a file, or the level that has this index in it."""


class SetScreen(Chooser):
    def __init__(
        self, app: App, path: Path, open_level: OpenLevel, options: OptionValues | None = None
    ) -> None:
        self.set = SetFolder(path, write_atomically, options)
        self._open_level, self._is_editable = open_level, is_editable(path)
        super().__init__(app, "", self._list_members, follows_pointer=False)

    @property
    def _title(self) -> str:
        """As it is shown. Files are named by the set's own."""
        return tr("The campaign") if self.set.title == CAMPAIGN_TITLE else self.set.title

    def content(self) -> Widget:
        info, problem = self.set.info, self.set.problem
        about = " ".join(
            (
                problem
                or dotted(
                    info.author and tr("by {author}", author=info.author),
                    info.version and tr("version {version}", version=info.version),
                    info.description,
                )
            ).split()
        )
        fixed = tr("This set stays as it is. A level that you change is saved in your own folder.")
        has_levels = bool(self.set.members)
        preview = None if self.app.canvas.is_narrow and self._is_editable else self.preview()
        side = Column(
            preview,
            Grid(self._buttons(), most_across=2, gap=5),
            None if self._is_editable else Note(fixed),
        )
        return self.page(
            Text(about, 16, BAD if problem else Tone.MUTED, align=CENTER) if about else None,
            self.beside_list(side),
            Text(str(self.set.path.absolute()), 14, Tone.MUTED, align=CENTER),
            title=self._title,
            buttons=[
                Button(tr("Play the set"), self._play, keys="T F5", enabled=has_levels),
                Button(tr("Export a zip"), self._ask_to_export, keys="E", enabled=has_levels),
            ],
        )

    def on_show_view(self) -> None:
        self.set.refresh()
        self._show_changes()

    def on_file_drop(self, path: Path) -> bool:
        """A level file joins the set, by way of the import page."""
        is_level = path.is_file() and path.suffix != ".replay" and not set_path(path)
        if is_taken := is_level and self.is_on_top and self._is_editable:
            self.open(ImportScreen(self.app, Import(path, {}), self._add_imported))
        return is_taken

    def _add_imported(self, page: ImportScreen) -> None:
        index = page.source.add_to(self.set, write_atomically)
        page.close()
        self._show_changes(index)

    def _play(self) -> None:
        levels = [level for member in self.set.members for level in member.levels]
        if any(level.breakable for level in levels):
            try_levels(self.app, levels)
        else:
            self.app.notices.add(tr("The set has no brick to break yet"))

    def _ask_to_export(self) -> None:
        name = title_slug(dotted(self.set.title, self.set.info.version)) + ".zip"
        read = partial(zip_path, folder=downloads_folder())
        about = tr("A whole path, or a name in {folder}", folder=downloads_folder())
        field = Field(tr("File"), name, read, about)
        self.open(Form(self.app, tr("Export a zip"), [field], self._export))

    def _export(self, path: Path) -> None:
        data, left_out = packed(self.set, self.app.store.themes_folder)

        def write() -> None:
            try:
                write_atomically(path, data)
            except OSError as error:
                news = tr("{file} cannot be written: {error}", file=path, error=error.strerror)
            else:
                news = _exported(path, left_out)
            self.app.notices.add(news)

        if os.path.lexists(path):
            answers = {tr("Cancel"): None, tr("Replace it"): write}
            detail = tr("There is a file {file} already.", file=path)
            self.open(Question(self.app, tr("Replace that file?"), detail, answers))
        else:
            write()

    def _list_members(self) -> list[Option]:
        choices = [self._option(n, member) for n, member in enumerate(self.set.members, 1)]
        return choices or [Option(tr("Add the first level"), partial(self._try, self._ask_to_add))]

    def _option(self, number: int, member: Member) -> Option:
        levels, report = member.levels, member.report
        if report is None:
            say = partial(
                self.app.notices.add, tr("There is no level file {file}", file=member.name)
            )
            # Translators: of a level's file.
            return Option(f"{number}.  {member.name}", say, tr_in("editor", "Missing"))
        edit = partial(self._open_level, report.path, member.place)
        if not levels:
            return Option(f"{number}.  {member.name}", edit, tr("Has errors"))
        name = level_name(levels[0])
        note = member.name if member.place is None else levels[0].author
        if len(levels) > 1:
            name, note = member.name, tr_count("{count} level", "{count} levels", len(levels))
        note = tr("Unsaved work") if self._has_draft(member) else note
        return Option(f"{number}.  {name}", edit, note, lambda: levels[0])

    def _has_draft(self, member: Member) -> bool:
        number = None if member.place is None else member.place + 1
        drafts = self.app.store.drafts_folder
        return member.report is not None and has_draft(drafts, member.report.path, number)

    def _buttons(self) -> list[Widget]:
        folder, at, some = self.set, self.rows.index, bool(self.set.members)
        edit, last = partial(self.choose, at), len(folder.members) - 1
        rows: list[tuple[str, str, Action, bool]] = [(tr_in("editor", "Edit"), "", edit, some)]
        if self._is_editable:
            rows += [
                (tr("Add a level"), "A", self._ask_to_add, True),
                (tr("Import a file"), "I", lambda: self.open(FilePicker(self.app)), True),
                (tr("Rename"), "F2", self._ask_to_rename, some),
                (tr_in("editor", "Duplicate"), "Ctrl+D", self._duplicate, some),
                # Translators: moves a level up its set's list.
                (tr_in("editor", "Earlier"), "Shift+Up", partial(self._move, -1), at > 0),
                # Translators: moves a level down its set's list.
                (tr_in("editor", "Later"), "Shift+Down", partial(self._move, 1), at < last),
                (tr("Remove"), "Del", self._remove, some),
                (tr("Set details"), "N", self._ask_details, True),
                (tr("Undo"), "Ctrl+Z", folder.undo, folder.can_undo),
                (tr("Redo"), "Ctrl+Y Ctrl+Shift+Z", folder.redo, folder.can_redo),
            ]
        else:
            rows.append((tr("Copy the set, to change it"), "C", self._copy, True))
        return [
            Button(label, partial(self._try, act), keys=keys, enabled=enabled, small=True)
            for label, keys, act, enabled in rows
        ]

    def _try(self, act: Action) -> None:
        try:
            act()
        except SaveError as error:
            self.app.notices.add(tr("Nothing was changed: {error}", error=error))
        if self.is_on_top:
            self._show_changes()

    def _show_changes(self, select: int | None = None) -> None:
        self.caption = tr("Editing the set {title}", title=printable(self._title))
        self.refill(select)
        self.themes = self.app.appearance.read_themes(self.set.path)
        if theme := self.themes.named(self.set.info.theme):
            self.app.backdrop.show(theme)

    def _ask_to_add(self) -> None:
        index = min(self.rows.index + 1, len(self.set.members))

        def add(name: str) -> None:
            self.set.add(index, name)
            self._show_changes(index)
            self.choose(index)

        self._ask(tr("Add a level"), [Field(tr("Name"), f"Level {len(self.set.members) + 1}")], add)

    def _ask_to_rename(self) -> None:
        index = self.rows.index
        member = self.set.members[index]
        if self._has_draft(member):
            self.app.notices.add(tr("This level has unsaved work; open it first"))
            return
        name = [Field(tr("Name"), member.levels[0].name)] if has_own_name(member) else []
        fields = [*name, Field(tr("File"), member.name)]
        self._ask(tr("Rename"), fields, lambda *texts: self.set.rename(index, *texts[::-1]))

    def _ask_details(self) -> None:
        describe = partial(self._change, self.set.describe)
        ask_about_set(self.app, tr("Set details"), self.set.info, describe)

    def _ask(self, heading: str, fields: list[Field], act: Callable[..., object]) -> None:
        self.open(Form(self.app, heading, fields, partial(self._change, act)))

    def _change(self, act: Callable[..., object], *answers: object) -> None:
        act(*answers)
        if self.is_on_top:
            self._show_changes()

    def _duplicate(self) -> None:
        self.set.duplicate(self.rows.index)
        self._show_changes(self.rows.index + 1)

    def _move(self, way: int) -> None:
        self.set.move(self.rows.index, self.rows.index + way)
        self._show_changes(self.rows.index + way)

    def _remove(self) -> None:
        member = self.set.members[self.rows.index]
        self.set.remove(self.rows.index)
        if member.report:
            self.app.notices.add(
                tr("{file} is now in the set's {folder} folder", file=member.name, folder=REMOVED)
            )

    def _copy(self) -> None:
        copy = copy_set(self.set, self.app.store.levels_folder, write_atomically)
        self.give_way_to(SetScreen(self.app, copy, self._open_level))
        self.app.notices.add(tr("Copied to {path}", path=copy))


def _exported(path: Path, left_out: Sequence[str]) -> str:
    if not left_out:
        return tr("Wrote {file}. Whoever drops it on the game installs it.", file=path)
    # Translators: the names are of files. "breakout check" is a command.
    return tr(
        "Wrote {file}. It lacks {names}; breakout check says why.",
        file=path,
        names=listed(left_out),
    )


def ask_about_set(app: App, heading: str, info: SetInfo, accept: Callable[[SetInfo], None]) -> None:
    themes = app.appearance.themes
    themes.refresh()
    fields = [
        Field(tr("Title"), info.title, hint=tr("Tab goes to the next line")),
        Field(tr("Author"), info.author),
        Field(tr("Description"), info.description),
        theme_field(info.theme, themes.names(), tr("For the levels that name none")),
        Field(
            tr("Version"),
            info.version,
            hint=tr("Such as 2 or 1.1. It is shown when the set is updated"),
        ),
    ]

    def finish(title: str, author: str, description: str, theme: str, version: str) -> None:
        accept(SetInfo(title, author, description, theme, version=version))

    app.screens.push(Form(app, heading, fields, finish))

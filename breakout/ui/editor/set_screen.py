"""A set's levels in order, with the buttons that change the set."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import arcade
from arcade import key

from breakout.art.palette import BAD, MUTED
from breakout.editing.drafts import has_draft
from breakout.editing.level_file import SaveError
from breakout.editing.sets.contents import Member, is_editable
from breakout.editing.sets.copying import copy_set
from breakout.editing.sets.file_changes import REMOVED
from breakout.editing.sets.folder import SetFolder, has_own_name
from breakout.formats import SetInfo, printable
from breakout.formats.wording import counted
from breakout.storage.files import write_atomically
from breakout.ui.canvas import Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.editor.buttons import Action, Buttons, grid
from breakout.ui.editor.chooser import UNSAVED, Choice, Chooser
from breakout.ui.editor.fields import Field, theme_field
from breakout.ui.editor.form import Form
from breakout.ui.editor.keys import Chord, is_shortcut
from breakout.ui.window import BreakoutWindow

OpenLevel = Callable[[Path, int | None], None]
"""Opens a file, or the level that has this index in it."""


class Button(NamedTuple):
    label: str
    keys: str
    chord: Chord
    act: Action
    enabled: bool = True


class SetScreen(Chooser):
    def __init__(self, window: BreakoutWindow, path: Path, open_level: OpenLevel) -> None:
        self.set = SetFolder(path, write_atomically)
        self._open_level, self._is_editable = open_level, is_editable(path)
        self._buttons = Buttons(window.stage)
        super().__init__(window, "", self._list_members)
        self._show_changes()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        info, problem = self.set.info, self.set.problem
        about = "  ·  ".join(filter(None, (info.author and f"by {info.author}", info.description)))
        line = " ".join((problem or about).split())
        canvas.text(line, 100, 81, 16, BAD if problem else MUTED, room=820)
        canvas.text(str(self.set.path.absolute())[-90:], 170, 683, 14, MUTED, room=750)
        self._buttons.begin_frame()
        buttons = self._list_buttons()
        across = 2 if self._is_editable else 1
        boxes = grid(567, 476, across, 356 / across, 34, len(buttons))
        for (label, keys, _, act, enabled), box in zip(buttons, boxes, strict=True):
            press = partial(self._try, act) if enabled else lambda: None
            self._buttons.button(box.grown(-2.5), label, press, key=keys, enabled=enabled)
        if not self._is_editable:
            note = "This set stays as it is. A level that you change is saved in your own folder."
            canvas.paragraph(note, 572, boxes[-1].bottom + 22, 350, 16, MUTED)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        chord = Chord(symbol, is_shortcut(modifiers), bool(modifiers & key.MOD_SHIFT))
        for button in self._list_buttons():
            if button.chord == chord and button.enabled:
                self._try(button.act)
                return True
        return False

    def on_pointer_move(self, x: float, y: float) -> None:
        """Pointing selects nothing, or the way to a button would change what it acts on."""
        self._buttons.pointer = x, y

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        index = self.list.index_at(x, y)
        if button != arcade.MOUSE_BUTTON_LEFT:
            return
        if spot := self._buttons.hovered:
            spot.act()
        elif index is None or not self.list.select(index):
            super().on_pointer_press(x, y, button)

    def on_uncover(self) -> None:
        self.set.refresh()
        self._show_changes()

    def _list_members(self) -> list[Choice]:
        choices = [self._choice(n, member) for n, member in enumerate(self.set.members, 1)]
        return choices or [Choice("Add the first level", partial(self._try, self._ask_to_add))]

    def _choice(self, number: int, member: Member) -> Choice:
        levels, report = member.levels, member.report
        if report is None:
            say = partial(self.window.notices.add, f"There is no level file {member.name}")
            return Choice(f"{number}.  {member.name}", say, "Missing")
        edit = partial(self._open_level, report.path, member.place)
        if not levels:
            return Choice(f"{number}.  {member.name}", edit, "Has errors")
        name, note = levels[0].name, member.name if member.place is None else levels[0].author
        if len(levels) > 1:
            name, note = member.name, counted(len(levels), "level")
        note = UNSAVED if self._has_draft(member) else note
        return Choice(f"{number}.  {name}", edit, note, lambda: levels[0])

    def _has_draft(self, member: Member) -> bool:
        number = None if member.place is None else member.place + 1
        drafts = self.window.store.drafts_folder
        return member.report is not None and has_draft(drafts, member.report.path, number)

    def _list_buttons(self) -> list[Button]:
        folder, at, some = self.set, self.list.selected, bool(self.set.members)
        edit = Button("Edit", "Enter", Chord(key.ENTER), partial(self.on_command, Command.ACCEPT))
        if not self._is_editable:
            return [edit, Button("Copy the set, to change it", "C", Chord(key.C), self._copy)]
        up, down = partial(self._move, -1), partial(self._move, 1)
        is_last = at >= len(folder.members) - 1
        return [
            edit._replace(enabled=some),
            Button("Add a level", "A", Chord(key.A), self._ask_to_add),
            Button("Rename", "F2", Chord(key.F2), self._ask_to_rename, some),
            Button("Duplicate", "Ctrl+D", Chord(key.D, ctrl=True), self._duplicate, some),
            Button("Earlier", "Shift+Up", Chord(key.UP, shift=True), up, at > 0),
            Button("Later", "Shift+Down", Chord(key.DOWN, shift=True), down, not is_last),
            Button("Remove", "Del", Chord(key.DELETE), self._remove, some),
            Button("Set details", "N", Chord(key.N), self._ask_details),
            Button("Undo", "Ctrl+Z", Chord(key.Z, ctrl=True), folder.undo, folder.can_undo),
            Button("Redo", "Ctrl+Y", Chord(key.Y, ctrl=True), folder.redo, folder.can_redo),
        ]

    def _try(self, act: Callable[..., object], *arguments: object) -> None:
        try:
            act(*arguments)
        except SaveError as error:
            self.window.notices.add(f"Nothing was changed: {error}")
        if self.window.top is self:
            self._show_changes()

    def _show_changes(self, select: int | None = None) -> None:
        window, info = self.window, self.set.info
        self.heading = self.set.title
        self.caption = f"Editing the set {printable(self.heading)}"
        self.refill()
        self.list.select(self.list.selected if select is None else select)
        self.themes = window.read_themes(self.set.path)
        if theme := self.themes.named(info.theme):
            window.backdrop.show(theme)

    def _ask_to_add(self) -> None:
        index = min(self.list.selected + 1, len(self.set.members))

        def add(name: str) -> None:
            self.set.add(index, name)
            self._show_changes(index)
            self.on_command(Command.ACCEPT)

        self._ask("Add a level", [Field("Name", f"Level {len(self.set.members) + 1}")], add)

    def _ask_to_rename(self) -> None:
        index = self.list.selected
        member = self.set.members[index]
        if self._has_draft(member):
            raise SaveError("this level has unsaved work; open it first")
        name = [Field("Name", member.levels[0].name)] if has_own_name(member) else []
        fields = [*name, Field("File", member.name)]
        self._ask("Rename", fields, lambda *texts: self.set.rename(index, *texts[::-1]))

    def _ask_details(self) -> None:
        describe = partial(self._try, self.set.describe)
        ask_about_set(self.window, "Set details", self.set.info, describe)

    def _ask(self, heading: str, fields: list[Field], act: Callable[..., object]) -> None:
        self.window.push(Form(self.window, heading, fields, partial(self._try, act)))

    def _duplicate(self) -> None:
        self.set.duplicate(self.list.selected)
        self._show_changes(self.list.selected + 1)

    def _move(self, way: int) -> None:
        self.set.move(self.list.selected, self.list.selected + way)
        self._show_changes(self.list.selected + way)

    def _remove(self) -> None:
        member = self.set.members[self.list.selected]
        self.set.remove(self.list.selected)
        if member.report:
            self.window.notices.add(f"{member.name} is now in the set's {REMOVED} folder")

    def _copy(self) -> None:
        copy = copy_set(self.set, self.window.store.levels_folder, write_atomically)
        self.window.replace(SetScreen(self.window, copy, self._open_level))
        self.window.notices.add(f"Copied to {copy}")


def ask_about_set(
    window: BreakoutWindow, heading: str, info: SetInfo, accept: Callable[[SetInfo], None]
) -> None:
    fields = [
        Field("Title", info.title, help="Tab goes to the next line"),
        Field("Author", info.author),
        Field("Description", info.description),
        theme_field(info.theme, window.themes.names(), "For the levels that name none"),
    ]
    window.push(Form(window, heading, fields, lambda *texts: accept(SetInfo(*texts))))

"""Choosing a file in the window, which is then opened as if it had been dropped there."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from breakout.formats.folders import is_folder, natural_key
from breakout.language import tr, tr_in, tr_later
from breakout.system import downloads_folder
from breakout.ui.app import App
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.layout import Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import CENTER, Line, Note
from breakout.ui.widgets.widget import Widget


class FilePicker(Screen):
    CAPTION = tr_later("Open a file")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows = ListView(self._row, self._choose).default()
        self._show(app.last_folder or downloads_folder())

    def content(self) -> Widget:
        folder = self._folder
        return self.page(
            Note(str(folder), CENTER),
            self._rows if self._entries else Note(tr("There is nothing to open here"), CENTER),
            buttons=[
                Button(
                    tr_in("folder", "Up"),
                    partial(self._show, folder.parent),
                    tr("The folder above"),
                    keys="Backspace",
                ),
                Button(
                    tr("Open this folder"), partial(self._open, folder), tr("As a set of levels")
                ),
            ],
            tall=True,
        )

    def on_file_drop(self, path: Path) -> bool:
        self.close()
        return False

    def _show(self, folder: Path) -> None:
        self._folder, self._entries = folder, []
        with suppress(OSError):
            shown = (path for path in folder.iterdir() if not path.name.startswith("."))
            self._entries = [path for path in shown if is_folder(path) or os.path.isfile(path)]  # noqa: PTH113
        self._entries.sort(key=lambda path: (not is_folder(path), natural_key(path)))
        self._rows.fill(len(self._entries), 0)

    def _row(self, index: int) -> Widget:
        path = self._entries[index]
        note = tr("Folder") if is_folder(path) else ""
        return Row(Line(path.name).growing(), Line(note, 15, Tone.MUTED))

    def _choose(self, index: int) -> None:
        path = self._entries[index]
        (self._show if is_folder(path) else self._open)(path)

    def _open(self, path: Path) -> None:
        self.app.last_folder = self._folder
        self.app.desktop.open_file(path)

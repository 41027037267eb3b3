"""The list of the replays in the player's folder."""

import time
from pathlib import Path

from breakout.language import mark
from breakout.playthrough.replay_files import find_replays, keep_replay
from breakout.storage.replay import ReplayError, load_replay
from breakout.ui.app import App
from breakout.ui.screen import Screen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import CENTER, Line, Note, Text, dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import describe


def watch_replay_file(app: App, path: Path) -> None:
    try:
        app.screens.push(ReplayScreen(app, load_replay(path)))
    except ReplayError as error:
        app.notices.add(str(error))


class ReplaysScreen(Screen):
    CAPTION = mark("Replays")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = find_replays(app.store)
        self._rows = ListView(self._row, self._watch, follows_pointer=False)
        self._rows.fill(len(self._files))

    def content(self) -> Widget:
        folder = Note(f"In {self.app.store.replays_folder}", CENTER)
        if not self._files:
            text = "Your last game will be here, with any replay that you put in this folder."
            return self.page(Text(text, align=CENTER), folder, width=560)
        is_fleeting = self._files[self._rows.index].is_fleeting
        self._rows.hint = "The next game will replace this replay" if is_fleeting else " "
        keep = Button("Keep a copy", self._keep_a_copy, keys="K", button="x", enabled=is_fleeting)
        watch = Button("Watch", lambda: self._watch(self._rows.index))
        return self.page(folder, self._rows, buttons=[watch, keep], width=800)

    def _row(self, index: int) -> Widget:
        file = self._files[index]
        name, facts = file.path.stem, "It cannot be read. Choose it to see why"
        if header := file.header:
            start = f"From level {header.first_level + 1}" if header.first_level else ""
            facts = dotted(describe(header.conditions), start, header.title)
        if file.is_fleeting:
            name = name.replace("-", " ").capitalize()
        when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(max(file.written_at, 0)))
        title = Row(Line(name, 19, face="bold").growing(), Line(when, 15, Tone.MUTED))
        return Column(title, Line(facts, 16, Tone.MUTED), gap=0)

    def _watch(self, index: int) -> None:
        watch_replay_file(self.app, self._files[index].path)

    def _keep_a_copy(self) -> None:
        if copy := keep_replay(self.app.store, self._files[self._rows.index]):
            self._files = find_replays(self.app.store)
            paths = [file.path for file in self._files]
            self._rows.fill(len(paths), paths.index(copy) if copy in paths else 0)

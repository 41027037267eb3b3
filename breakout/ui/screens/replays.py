"""The list of the replays in the player's folder."""

import time
from datetime import date
from pathlib import Path

from breakout.language import as_date, tr, tr_in, tr_later
from breakout.playthrough.replay_files import ReplayFile, find_replays, keep_replay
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
from breakout.ui.wording import describe, set_name

_FLEETING_NAMES = {"last-game": tr_later("Last game"), "last-test": tr_later("Last test")}
_LATEST_TIME = 32e9
"""Before the year 3000. A file may claim a time that no calendar holds."""


def watch_replay_file(app: App, path: Path) -> None:
    try:
        app.screens.push(ReplayScreen(app, load_replay(path)))
    except ReplayError as error:
        app.notices.add(str(error))


class ReplaysScreen(Screen):
    CAPTION = tr_later("Replays")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = find_replays(app.store)
        self._rows = ListView(self._row, self._watch, follows_pointer=False)
        self._rows.fill(len(self._files))

    def content(self) -> Widget:
        folder = Note(tr("In {folder}", folder=self.app.store.replays_folder), CENTER)
        if not self._files:
            text = tr("Your last game will be here, with any replay that you put in this folder.")
            return self.page(Text(text, align=CENTER), folder, width=560)
        is_fleeting = self._files[self._rows.index].is_fleeting
        self._rows.hint = tr("The next game will replace this replay") if is_fleeting else " "
        keep = Button(
            tr("Keep a copy"), self._keep_a_copy, keys="K", button="x", enabled=is_fleeting
        )
        watch = Button(tr_in("playback", "Watch"), lambda: self._watch(self._rows.index))
        return self.page(folder, self._rows, buttons=[watch, keep], width=800)

    def _row(self, index: int) -> Widget:
        file = self._files[index]
        facts = tr("It cannot be read. Choose it to see why")
        if header := file.header:
            first = header.first_level
            start = tr("From level {number}", number=first + 1) if first else ""
            facts = dotted(describe(header.conditions), start, set_name(header.title))
        written = time.localtime(min(max(file.written_at, 0), _LATEST_TIME))
        when = f"{as_date(date(*written[:3]))}  {time.strftime('%H:%M', written)}"
        title = Row(Line(_name(file), 19, face="bold").growing(), Line(when, 15, Tone.MUTED))
        return Column(title, Line(facts, 16, Tone.MUTED), gap=0)

    def _watch(self, index: int) -> None:
        watch_replay_file(self.app, self._files[index].path)

    def _keep_a_copy(self) -> None:
        if copy := keep_replay(self.app.store, self._files[self._rows.index]):
            self._files = find_replays(self.app.store)
            paths = [file.path for file in self._files]
            self._rows.fill(len(paths), paths.index(copy) if copy in paths else 0)


def _name(file: ReplayFile) -> str:
    """Such as "Last game 2" for `last-game-2`. One that lasts goes by its file's name."""
    stem = file.path.stem
    for start, words in _FLEETING_NAMES.items():
        if file.is_fleeting and stem.startswith(start):
            return tr(words) + stem.removeprefix(start).replace("-", " ")
    return stem

"""A list of levels to edit, of any length, with a picture of the chosen one."""

from collections.abc import Callable
from typing import NamedTuple

from breakout.game.level import Level
from breakout.ui.app import App
from breakout.ui.editor.wording import describe_size, to_break
from breakout.ui.level_picture import LevelPicture
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import CENTER, Line, Note, dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import level_name


class Option(NamedTuple):
    label: str
    choose: Callable[[], None]
    note: str = ""
    level: Callable[[], Level | None] = lambda: None


class Chooser(Screen):
    def __init__(
        self,
        app: App,
        caption: str,
        find: Callable[[], list[Option]],
        *,
        follows_pointer: bool = True,
    ) -> None:
        super().__init__(app)
        self.caption, self._find = caption, find
        self._options: list[Option] = []
        self.rows = ListView(self._row, self.choose, follows_pointer=follows_pointer)
        self._pictured: Option | None = None
        self._level: Level | None = None

    def content(self) -> Widget:
        return self.page(self.beside_list(Column(self.preview())))

    def beside_list(self, other: Widget) -> Widget:
        return Columns(Column(self.rows).wide(490).growing(), other.wide(360)).growing()

    def preview(self) -> Widget:
        level, height = self._level, 110 if self.app.canvas.is_narrow else 180
        if level is None:
            return Panel(padding=height / 2 + 36)
        return Panel(
            LevelPicture(level, self.app.appearance.themes.for_level(level, 0), height),
            Line(level_name(level), 20, face="bold", align=CENTER),
            Note(dotted(describe_size(level), to_break(level.breakable)), CENTER),
            gap=4,
            padding=8,
        )

    def choose(self, index: int) -> None:
        self._options[index].choose()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        option = self._options[self.rows.index]
        if self.rows.has_settled(delta_time) and option is not self._pictured:
            self._pictured, self._level = option, option.level()

    def on_show_view(self) -> None:
        self.refill()

    def refill(self, index: int | None = None) -> None:
        # The draft of an editor that has just closed is written or deleted on the writer thread.
        self.app.store.background.wait()
        self._options = self._find()
        self.rows.fill(len(self._options), index)

    def _row(self, index: int) -> Widget:
        option = self._options[index]
        return Row(Line(option.label, 19, face="bold").growing(), Line(option.note, 15, Tone.MUTED))

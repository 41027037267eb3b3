"""The editor: the board between its panels."""

from collections.abc import Callable, Sequence
from pathlib import Path

from breakout.editing.level_file import LevelFile
from breakout.editing.toolbox import Toolbox
from breakout.formats import printable
from breakout.language import tr
from breakout.ui.app import App
from breakout.ui.controls.commands import BUTTON_COMMANDS, WAYS
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.board import Board
from breakout.ui.editor.brush_panel import BrushPanel
from breakout.ui.editor.document import Document
from breakout.ui.editor.panels import tool_panel, top_bar
from breakout.ui.editor.shortcuts import editor_shortcuts
from breakout.ui.editor.status import StatusBar
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Row, Stack
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.widget import Drawing, Widget

_PANEL_WIDTH, _PANEL_HEIGHT_WHEN_NARROW = 220, 250


class EditorScreen(Screen):
    dims_backdrop = True

    def __init__(self, app: App, file: LevelFile, open_file: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._status, self._open_file = StatusBar(), open_file
        self.document = document = Document(app, file, self._status.say)
        self.toolbox = toolbox = Toolbox()
        self.board = board = Board(document.history, toolbox).default()
        self.widgets.home = board
        self.actions = actions = Actions(self, document, board, toolbox, self._status.say)
        self._brushes = BrushPanel(toolbox, actions.dialogs, actions.clipboard, board.survey)
        self._shortcuts = editor_shortcuts(actions, toolbox, self._brushes, board)

    def content(self) -> Widget:
        app, document, board = self.app, self.document, self.board
        board.survey.update(document.history.design)
        tools = tool_panel(
            self.toolbox, document, self.actions, controller=app.devices.using_controller
        )
        left, right = (
            Panel(*parts, padding=8, gap=6, ground=Tone.GROUND).wide(_PANEL_WIDTH)
            for parts in (self._brushes.content(), [Scroll(*tools, gap=4).growing()])
        )
        marks = Drawing(lambda canvas, _: self.actions.difficulty.paint_marks(canvas, board.view))
        court = Stack(board, marks)
        if app.canvas.is_narrow:
            panels = Row(left.growing(), right.growing(), gap=6)
            panels.most_height = _PANEL_HEIGHT_WHEN_NARROW
            middle: Widget = Column(court.growing(), panels, gap=6)
        else:
            middle = Row(left, court.growing(), right, gap=6)
        hint = self.widgets.focused.hint if self.widgets.focused else ""
        status = self._status.content(hint, document.history.design, self.toolbox, board)
        return Column(top_bar(document, self.actions), middle.growing(), status, gap=6, padding=6)

    def shortcuts(self) -> Sequence[Shortcut]:
        return self._shortcuts

    def back(self) -> None:
        if self.board.gesture:
            self.document.history.cancel()
            self.board.end()
        elif self.board.selector.selection:
            self.board.selector.select(None)
        elif self.actions.difficulty.estimate:
            self.actions.difficulty.close()
        else:
            self.actions.close()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._status.update(delta_time)
        self.board.update(delta_time, self.app.devices)
        self.actions.difficulty.update()
        self.document.update(delta_time)
        if self.seconds_on_top // 1 != (self.seconds_on_top - delta_time) // 1:
            self.app.appearance.themes.refresh()
        self._follow_the_level()

    def on_draw_covered(self) -> None:
        self.widgets.lay_out()
        self.board.draw()

    def on_button_press(self, name: str) -> None:
        if BUTTON_COMMANDS.get(name) not in WAYS:
            self.board.end()
        super().on_button_press(name)

    def on_file_drop(self, path: Path) -> bool:
        """It opens over this editor, which comes back when it is closed."""
        if self.is_on_top:
            self.board.end()
            self.document.keep_draft()
            self._open_file(path)
        return True

    def on_show_view(self) -> None:
        self.themes = self.app.appearance.read_themes(self.document.file.path)
        self._follow_the_level()

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self.board.end()

    def may_close(self) -> bool:
        self.board.end()
        return self.document.confirm_leaving(self.app.desktop.on_close)

    def on_leave(self) -> None:
        self.actions.difficulty.close()
        self.document.close()

    def on_crash(self) -> str | None:
        return self.document.rescue()

    def _follow_the_level(self) -> None:
        document = self.document
        level = document.themed(document.history.design.details)
        self.board.theme = self.app.appearance.themes.for_level(level, 0)
        self.app.backdrop.show(self.board.theme)
        name = printable(document.file.path.name)
        if document.unsaved:
            self.caption = tr("Editing {file} (unsaved)", file=name)
        else:
            self.caption = tr("Editing {file}", file=name)

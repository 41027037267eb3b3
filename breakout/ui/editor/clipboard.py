"""What the keys do to a selection. The clipboard holds a level's text, so any editor can paste."""

from collections.abc import Callable

from breakout.editing.design import Design
from breakout.editing.selection import Selection
from breakout.editing.toolbox import Tool, Toolbox
from breakout.editing.undo import UndoHistory
from breakout.formats import LevelError, parse_toml, to_toml
from breakout.language import tr
from breakout.ui.app import App
from breakout.ui.editor.board import Board


class Clipboard:
    def __init__(
        self,
        app: App,
        history: UndoHistory,
        board: Board,
        toolbox: Toolbox,
        say: Callable[[str], None],
    ) -> None:
        self._app, self._history, self._board = app, history, board
        self._selector, self._toolbox, self._say = board.selector, toolbox, say

    def select_all(self) -> None:
        design = self._history.design
        self._toolbox.choose_tool(Tool.SELECT)
        self._selector.select(
            Selection.lifted(design, (0, 0), (design.hanging_rows, design.columns))
        )

    def copy(self) -> None:
        if selection := self._selected():
            piece = selection.piece
            self._app.desktop.set_clipboard_text(to_toml(piece.to_level()))
            columns, rows = piece.columns, len(piece.rows)
            self._say(tr("Cells copied: {columns} by {rows}", columns=columns, rows=rows))

    def cut(self) -> None:
        self.copy()
        self.clear()

    def clear(self) -> None:
        if selection := self._selected():
            self._history.do(selection.under)

    def paste(self) -> None:
        try:
            piece = Design.of(parse_toml(self._app.desktop.get_clipboard_text()))
        except LevelError:
            self._say(tr("The clipboard holds no bricks. Select some, and copy them."))
            return
        board = self._board
        self._toolbox.choose_tool(Tool.SELECT)
        corner = board.cursor or (board.view.top, board.view.left)
        self._lay(Selection.pasted(self._history.design, piece, corner))
        self._say(tr("Drag it into place"))

    def nudge(self, down: int, across: int) -> None:
        if selection := self._selector.selection:
            self._lay(selection.moved(down, across))
        else:
            self._board.move_cursor(down, across)

    def _lay(self, selection: Selection) -> None:
        self._selector.lay(selection)
        self._history.commit()

    def _selected(self) -> Selection | None:
        if self._selector.selection is None:
            self._say(tr("Select some bricks first, with the Select tool (S)"))
        return self._selector.selection

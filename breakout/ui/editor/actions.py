"""What the editor's keys and buttons do."""

from collections.abc import Callable

from breakout.editing import design as designs
from breakout.editing.brushes import mirror_left_half
from breakout.editing.design import Design
from breakout.editing.gesture import paddle_row
from breakout.editing.toolbox import Tool, Toolbox
from breakout.language import tr
from breakout.ui.editor.board import Board
from breakout.ui.editor.clipboard import Clipboard
from breakout.ui.editor.dialogs import Dialogs
from breakout.ui.editor.difficulty import Difficulty
from breakout.ui.editor.document import Document
from breakout.ui.play.screen import try_levels
from breakout.ui.screen import Screen


class Actions:
    def __init__(
        self,
        screen: Screen,
        document: Document,
        board: Board,
        toolbox: Toolbox,
        say: Callable[[str], None],
    ) -> None:
        self._screen, self._document, self._board = screen, document, board
        self._history, self._toolbox, self._say = document.history, toolbox, say
        self.dialogs = Dialogs(screen.app, document, toolbox, board.survey)
        self.clipboard = Clipboard(screen.app, document.history, board, toolbox, say)
        self.difficulty = Difficulty(document.history, say)

    @property
    def _design(self) -> Design:
        return self._history.design

    def undo(self) -> None:
        self._history.undo()
        self._show_change()

    def redo(self) -> None:
        self._history.redo()
        self._show_change()

    def resize(self, rows: int, columns: int) -> None:
        """By so many more, or fewer."""
        design = designs.with_rows(self._design, self._design.hanging_rows + rows)
        self._history.do(designs.with_columns(design, design.columns + columns))

    def insert_row(self) -> None:
        self._at_cursor(designs.insert_row)

    def delete(self) -> None:
        """The selection, or else the row at the cursor."""
        if self._board.selector.selection:
            self.clipboard.clear()
        elif self._toolbox.tool is not Tool.SELECT:
            self._at_cursor(designs.delete_row)

    def toggle_mirror(self) -> None:
        self._toolbox.mirror = not self._toolbox.mirror

    def mirror_left_half(self) -> None:
        self._history.do(mirror_left_half(self._design))

    def test_play(self, *, autopilot: bool = False) -> None:
        if self._is_playable():
            self._document.keep_draft()
            level = self._document.themed(self._design.to_level())
            try_levels(self._screen.app, [level], autopilot=autopilot)

    def toggle_difficulty(self) -> None:
        if self._is_playable():
            self.difficulty.toggle()
        else:
            self.difficulty.close()

    def close(self) -> None:
        if self._document.confirm_leaving(self._screen.close):
            self._screen.close()

    def _is_playable(self) -> bool:
        self._board.survey.update(self._design)
        if not self._board.survey.breakable:
            self._say(tr("Paint a brick that can be broken first"))
        return bool(self._board.survey.breakable)

    def _at_cursor(self, edit: Callable[[Design, int], Design]) -> None:
        if self._board.cursor:
            self._history.do(edit(self._design, self._board.cursor[0]))
        else:
            self._say(tr("Point at a row first"))

    def _show_change(self) -> None:
        row, view = self._history.last_changed_row, self._board.view
        if row is None:
            return
        if row == self._design.hanging_rows and self._design.paddle_column is not None:
            row = paddle_row(self._design)
        if not view.top <= row < view.top + view.rows:
            self._board.arrange()
            self._board.scroll(row - view.rows // 2 - view.top)

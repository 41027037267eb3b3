"""The line along the bottom: what is under the cursor, and how the level stands."""

from breakout.art.palette import BAD, GOLD, MUTED, TEXT
from breakout.editing import gesture
from breakout.editing.design import Design
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.formats.wording import numbered_list
from breakout.game.level import TOWER_ROWS
from breakout.ui.canvas import Box, Canvas
from breakout.ui.editor.board import Board
from breakout.ui.editor.wording import describe_brick, describe_drop, describe_entry

_MESSAGE_SECONDS = 3.0


class StatusBar:
    def __init__(self) -> None:
        self._message, self._seconds_left = "", 0.0

    def say(self, message: str) -> None:
        self._message, self._seconds_left = message, _MESSAGE_SECONDS

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._message = ""

    def draw(
        self, canvas: Canvas, bar: Box, design: Design, toolbox: Toolbox, board: Board
    ) -> None:
        survey, view, x, y = board.survey, board.view, bar.right, bar.center[1]
        summary = f"{survey.breakable:,} to break"
        if design.hanging_rows > TOWER_ROWS:
            summary = f"A tower, seen from row {view.top + 1:,}  ·  {summary}"
        x -= canvas.text(summary, x, y, 15, MUTED, align="right")
        phases = numbered_list("phase", survey.unhurtable) if survey.unhurtable else ""
        warnings = (
            f"{len(survey.sealed):,} out of the ball's reach" if survey.sealed else "",
            f"No ball can hurt the boss in {phases}" if phases else "",
        )
        for text in filter(None, warnings):
            x -= 18 + canvas.text(text, x - 18, y, 15, BAD, face="bold", align="right")
        text = self._message or _describe(design, toolbox, board)
        canvas.text(text, bar.x, y, 15, GOLD if self._message else TEXT, room=x - bar.x - 20)


def _describe(design: Design, toolbox: Toolbox, board: Board) -> str:
    cursor = board.cursor
    if toolbox.material is Material.PADDLE:
        return "Click a column to start the paddle there. A right click removes its row."
    if selection := board.selector.selection:
        return f"Selected: {selection.piece.columns} by {len(selection.piece.rows):,} cells"
    if cursor is None and toolbox.tool is Tool.SELECT:
        return "Drag round some bricks to select them"
    if cursor is None and toolbox.material is Material.DROP:
        return f"Click a brick to put in {describe_drop(toolbox.drop)}"
    if cursor is None:
        return f"Painting: {describe_brick(toolbox.brick)}"
    if not gesture.is_drawable(design, cursor):
        return "Open space for the ball. Add rows to build further down."
    in_paddle_row = gesture.design_row(design, cursor[0]) == design.hanging_rows
    place = "Paddle's row" if in_paddle_row else f"Row {cursor[0] + 1:,}"
    entry = gesture.entry_at(design, cursor)
    text = f"{place}, column {cursor[1] + 1}:  {describe_entry(entry)}"
    if toolbox.material is Material.DROP and not (entry.brick or toolbox.drops_on_empty_cells):
        return f"{text}. A drop needs a brick."
    return f"{text}. No ball can reach it." if cursor in board.survey.sealed else text

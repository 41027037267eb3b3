"""The line along the bottom: what is under the cursor, and how the level stands."""

from breakout.art.palette import BAD, GOLD, TEXT
from breakout.editing import gesture
from breakout.editing.design import Design
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.formats.wording import numbered_list
from breakout.game.level import TOWER_ROWS
from breakout.ui.editor.board import Board
from breakout.ui.editor.wording import describe_brick, describe_drop, describe_entry
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns
from breakout.ui.widgets.text import CENTER, RIGHT, Text, dotted
from breakout.ui.widgets.widget import Widget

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

    def content(self, hint: str, design: Design, toolbox: Toolbox, board: Board) -> Widget:
        """`hint` is that of the control that has the focus."""
        survey, is_tower = board.survey, design.hanging_rows > TOWER_ROWS
        phases = numbered_list("phase", survey.unhurtable) if survey.unhurtable else ""
        warnings = dotted(
            f"{len(survey.sealed):,} out of the ball's reach" if survey.sealed else "",
            f"No ball can hurt the boss in {phases}" if phases else "",
        )
        tower = f"A tower, seen from row {board.view.top + 1:,}" if is_tower else ""
        standing = Column(
            Text(warnings, 14, BAD, "bold", RIGHT) if warnings else None,
            Text(dotted(tower, f"{survey.breakable:,} to break"), 14, Tone.MUTED, align=RIGHT),
            gap=0,
            align=CENTER,
        )
        words = self._message or hint or _describe(design, toolbox, board)
        line = Text(words, 15, GOLD if self._message else TEXT).at_least(2)
        return Plate(Columns(line.wide(400).growing(), standing, gap=0), padding=5)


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

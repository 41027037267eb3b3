"""The line along the bottom: what is under the cursor, and how the level stands."""

from collections.abc import Iterator

from breakout.art.palette import BAD, GOLD, TEXT
from breakout.editing import gesture
from breakout.editing.design import Design
from breakout.editing.survey import Survey
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.game.level import TOWER_ROWS
from breakout.language import and_list, tr, tr_count
from breakout.ui.editor.board import Board
from breakout.ui.editor.wording import describe_brick, describe_drop, describe_entry, to_break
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
        warnings = dotted(*_warnings(survey))
        tower = tr("A tower, seen from row {row}", row=board.view.top + 1) if is_tower else ""
        standing = Column(
            Text(warnings, 14, BAD, "bold", RIGHT) if warnings else None,
            Text(dotted(tower, to_break(survey.breakable)), 14, Tone.MUTED, align=RIGHT),
            gap=0,
            align=CENTER,
        )
        words = self._message or hint or _describe(design, toolbox, board)
        line = Text(words, 15, GOLD if self._message else TEXT).at_least(2)
        return Plate(Columns(line.wide(400).growing(), standing, gap=0), padding=5)


def _warnings(survey: Survey) -> Iterator[str]:
    if sealed := len(survey.sealed):
        # Translators: bricks.
        yield tr_count("{count} out of the ball's reach", "{count} out of the ball's reach", sealed)
    if phases := survey.unhurtable:
        # Translators: the numbers are such as "2", or "1, 2 and 4".
        yield tr_count(
            "No ball can hurt the boss in phase {numbers}",
            "No ball can hurt the boss in phases {numbers}",
            len(phases),
            numbers=and_list(map(str, phases)),
        )


def _describe(design: Design, toolbox: Toolbox, board: Board) -> str:
    cursor = board.cursor
    if toolbox.material is Material.PADDLE:
        return tr("Click a column to start the paddle there. A right click removes its row.")
    if selection := board.selector.selection:
        columns, rows = selection.piece.columns, len(selection.piece.rows)
        return tr("Cells selected: {columns} by {rows}", columns=columns, rows=rows)
    if cursor is None and toolbox.tool is Tool.SELECT:
        return tr("Drag round some bricks to select them")
    if cursor is None and toolbox.material is Material.DROP:
        return dotted(tr("Click a brick to put the drop in it"), describe_drop(toolbox.drop))
    if cursor is None:
        return tr("Painting: {brick}", brick=describe_brick(toolbox.brick))
    if not gesture.is_drawable(design, cursor):
        return tr("Open space for the ball. Add rows to build further down.")
    if gesture.design_row(design, cursor[0]) == design.hanging_rows:
        place = tr("Paddle's row, column {column}", column=cursor[1] + 1)
    else:
        place = tr("Row {row}, column {column}", row=cursor[0] + 1, column=cursor[1] + 1)
    entry = gesture.entry_at(design, cursor)
    text = dotted(place, describe_entry(entry))
    if toolbox.material is Material.DROP and not (entry.brick or toolbox.drops_on_empty_cells):
        return dotted(text, tr("A drop needs a brick"))
    return dotted(text, tr("No ball can reach it")) if cursor in board.survey.sealed else text

"""The bar along the top, and the tools and keys on the right."""

from collections.abc import Callable
from functools import partial

from breakout.art.palette import GOLD
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.formats.wording import counted
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.document import Document
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Tile
from breakout.ui.widgets.layout import Column, Columns, Grid, Row
from breakout.ui.widgets.text import CENTER, RIGHT, Label, Line, Text, dotted
from breakout.ui.widgets.widget import Widget

SmallButton = partial(Button, small=True)

_TOOLS = {
    Tool.BRUSH: ("B", "Click or drag to paint"),
    Tool.RECTANGLE: ("R", "Drag from corner to corner"),
    Tool.FILL: ("F", "Paint all the like cells that join"),
    Tool.ERASER: ("E", "The right button erases with any tool"),
    Tool.PICK: ("I", "Take the brick in a cell; so does the middle button"),
    Tool.SELECT: ("S", "Move, copy and paste, between levels too"),
}
_KEYS = (
    ("Erase", "Right button"),
    ("Hits", "1 to 9"),
    ("Next brush", "Tab"),
    ("Resize", "Ctrl+Arrows"),
    ("Add, cut a row", "Ins, Del"),
    ("Scroll", "Wheel, PgUp"),
    ("Zoom", "+ and -"),
    ("No mouse", "Arrows, Space"),
)
_CONTROLLER = (
    ("Move", "D-pad"),
    ("Paint", "A"),
    ("Erase", "X"),
    ("Undo", "Y"),
    ("Next brush", "Shoulders"),
    ("Test play", "Start"),
    ("Save and close", "B"),
)


def top_bar(document: Document, actions: Actions) -> Widget:
    level, file, unsaved = document.history.design.details, document.file, document.unsaved
    if file.is_read_only:
        state, save_hint = "Saves as a copy", f"Save a copy in {document.folder_for_copies}"
    else:
        state = "Unsaved" if unsaved else "Saved" if file.exists else "New"
        save_hint = "Save the level"
    name = dotted(level.name or "(no name)", level.author and f"by {level.author}")
    about = Column(
        Line(name, 18, face="bold"),
        Line(dotted(state, file.path.name), 14, GOLD if unsaved else Tone.MUTED),
        gap=-2,
    )
    autopilot, how_hard = partial(actions.test_play, autopilot=True), actions.toggle_difficulty
    buttons = (
        SmallButton(
            "Test play", actions.test_play, "Escape comes back", keys="T F5", button="start"
        ),
        SmallButton("Autopilot", autopilot, "Watch the autopilot try the level", keys="A"),
        SmallButton("How hard?", how_hard, "How long and how hard it is for each skill", keys="D"),
        SmallButton("Save", document.save, save_hint, keys="Ctrl+S", selected=unsaved),
        SmallButton("Save as", actions.dialogs.ask_where_to_save, "In another file (Ctrl+Shift+S)"),
        SmallButton("Close", actions.close, "Leave the editor (Esc)"),
    )
    title = Tile(about, actions.dialogs.ask_details, "Change the name and other details (N)")
    return Columns(title.wide(200).growing(), Column(Grid(buttons, gap=5), align=0.5), gap=6)


def tool_panel(
    toolbox: Toolbox, document: Document, actions: Actions, *, controller: bool
) -> list[Widget]:
    history, design, dialogs = document.history, document.history.design, actions.dialogs
    tools = (
        SmallButton(
            tool.name.capitalize(),
            partial(toolbox.choose_tool, tool),
            hint,
            keys=key,
            selected=toolbox.tool is tool and toolbox.material is not Material.PADDLE,
        )
        for tool, (key, hint) in _TOOLS.items()
    )
    both, copy = "Paint both halves at once", "Make the right half the left half's mirror image"
    details = "Name, author, size, theme, hint, par, goal, ball speed and random drops"
    boss = "The name, health and phases of the boss that you paint"
    columns, rows = counted(design.columns, "column"), counted(design.hanging_rows, "row")
    return [
        *actions.difficulty.table(),
        Label("Tool"),
        Grid(tools, most_across=2, gap=4),
        SmallButton("Mirror", actions.toggle_mirror, both, keys="M", selected=toolbox.mirror),
        SmallButton("Copy left half", actions.mirror_left_half, copy, keys="Shift+M"),
        Grid(
            [
                SmallButton("Undo", actions.undo, "Ctrl+Z", enabled=history.can_undo),
                SmallButton("Redo", actions.redo, "Ctrl+Y", enabled=history.can_redo),
            ],
            gap=4,
        ),
        Label("Level"),
        SmallButton("Details", dialogs.ask_details, details, keys="N"),
        SmallButton("Boss", dialogs.ask_boss, boss, keys="Shift+N"),
        _fewer_or_more(columns, "column", partial(actions.resize, 0)),
        _fewer_or_more(rows, "row", lambda way: actions.resize(way, 0)),
        *_keys(controller=controller),
    ]


def _fewer_or_more(count: str, noun: str, change: Callable[[int], None]) -> Widget:
    """Not a `Choice`: the arrow that leads back to the board would cut the level."""
    fewer = SmallButton("-", partial(change, -1), f"A {noun} fewer").wide(36)
    more = SmallButton("+", partial(change, 1), f"A {noun} more").wide(36)
    return Row(fewer, Text(count, 15, align=CENTER).growing(), more, gap=4)


def _keys(*, controller: bool) -> list[Widget]:
    rows = (
        Row(Text(what, 14).growing(), Text(keys, 14, Tone.MUTED, align=RIGHT))
        for what, keys in (_CONTROLLER if controller else _KEYS)
    )
    return [Label("Controller" if controller else "Keys"), Column(*rows, gap=0)]

"""The bar along the top, and the tools and keys on the right."""

from collections.abc import Callable
from functools import partial

from breakout.art.palette import GOLD
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.language import tr, tr_count, tr_in
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.document import Document
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Tile
from breakout.ui.widgets.layout import Column, Columns, Grid, Row
from breakout.ui.widgets.text import CENTER, RIGHT, Label, Line, Text, dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import level_name

SmallButton = partial(Button, small=True)


def top_bar(document: Document, actions: Actions) -> Widget:
    level, file, unsaved = document.history.design.details, document.file, document.unsaved
    if file.is_read_only:
        save_hint = tr("Save a copy in {folder}", folder=document.folder_for_copies)
    else:
        save_hint = tr("Save the level")
    author = level.author and tr("by {author}", author=level.author)
    name = dotted(level_name(level) or tr("(no name)"), author)
    about = Column(
        Line(name, 18, face="bold"),
        Line(dotted(_state(document), file.path.name), 14, GOLD if unsaved else Tone.MUTED),
        gap=-2,
    )
    autopilot, how_hard = partial(actions.test_play, autopilot=True), actions.toggle_difficulty
    buttons = (
        SmallButton(
            tr("Test play"), actions.test_play, tr("Escape comes back"), keys="T F5", button="start"
        ),
        SmallButton(tr("Autopilot"), autopilot, tr("Watch the autopilot try the level"), keys="A"),
        SmallButton(
            tr("How hard?"), how_hard, tr("How long and how hard it is for each skill"), keys="D"
        ),
        SmallButton(
            tr_in("editor", "Save"), document.save, save_hint, keys="Ctrl+S", selected=unsaved
        ),
        SmallButton(
            tr("Save as"), actions.dialogs.ask_where_to_save, tr("In another file (Ctrl+Shift+S)")
        ),
        SmallButton(tr_in("editor", "Close"), actions.close, tr("Leave the editor (Esc)")),
    )
    title = Tile(about, actions.dialogs.ask_details, tr("Change the name and other details (N)"))
    return Columns(title.wide(200).growing(), Column(Grid(buttons, gap=5), align=0.5), gap=6)


def _state(document: Document) -> str:
    if document.file.is_read_only:
        return tr("Saves as a copy")
    if document.unsaved:
        return tr_in("state of a level", "Unsaved")
    if document.file.exists:
        return tr_in("state of a level", "Saved")
    return tr_in("state of a level", "New")


def _tools() -> dict[Tool, tuple[str, str, str]]:
    """The label, the key and the hint of each."""
    return {
        Tool.BRUSH: (tr_in("tool", "Brush"), "B", tr("Click or drag to paint")),
        Tool.RECTANGLE: (tr_in("tool", "Rectangle"), "R", tr("Drag from corner to corner")),
        Tool.FILL: (tr_in("tool", "Fill"), "F", tr("Paint all the like cells that join")),
        Tool.ERASER: (tr_in("tool", "Eraser"), "E", tr("The right button erases with any tool")),
        Tool.PICK: (
            tr_in("tool", "Pick"),
            "I",
            tr("Take the brick in a cell; so does the middle button"),
        ),
        Tool.SELECT: (tr_in("tool", "Select"), "S", tr("Move, copy and paste, between levels too")),
    }


def tool_panel(
    toolbox: Toolbox, document: Document, actions: Actions, *, controller: bool
) -> list[Widget]:
    history, design, dialogs = document.history, document.history.design, actions.dialogs
    tools = (
        SmallButton(
            label,
            partial(toolbox.choose_tool, tool),
            hint,
            keys=key,
            selected=toolbox.tool is tool and toolbox.material is not Material.PADDLE,
        )
        for tool, (label, key, hint) in _tools().items()
    )
    both = tr("Paint both halves at once")
    copy = tr("Make the right half the left half's mirror image")
    details = tr("Name, author, size, theme, hint, par, goal, ball speed and random drops")
    boss = tr("The name, health and phases of the boss that you paint")
    columns = tr_count("{count} column", "{count} columns", design.columns)
    rows = tr_count("{count} row", "{count} rows", design.hanging_rows)
    return [
        *actions.difficulty.table(),
        Label(tr("Tool")),
        Grid(tools, most_across=2, gap=4),
        SmallButton(
            tr_in("tool", "Mirror"), actions.toggle_mirror, both, keys="M", selected=toolbox.mirror
        ),
        SmallButton(tr("Copy left half"), actions.mirror_left_half, copy, keys="Shift+M"),
        Grid(
            [
                SmallButton(tr("Undo"), actions.undo, "Ctrl+Z", enabled=history.can_undo),
                SmallButton(tr("Redo"), actions.redo, "Ctrl+Y", enabled=history.can_redo),
            ],
            gap=4,
        ),
        Label(tr("Level")),
        SmallButton(tr("Details"), dialogs.ask_details, details, keys="N"),
        SmallButton(tr("Boss"), dialogs.ask_boss, boss, keys="Shift+N"),
        _fewer_or_more(
            columns, tr("A column fewer"), tr("A column more"), partial(actions.resize, 0)
        ),
        _fewer_or_more(
            rows, tr("A row fewer"), tr("A row more"), lambda way: actions.resize(way, 0)
        ),
        *_keys(controller=controller),
    ]


def _fewer_or_more(
    count: str, fewer_hint: str, more_hint: str, change: Callable[[int], None]
) -> Widget:
    """Not a `Choice`: the arrow that leads back to the board would cut the level."""
    fewer = SmallButton("-", partial(change, -1), fewer_hint).wide(36)
    more = SmallButton("+", partial(change, 1), more_hint).wide(36)
    return Row(fewer, Text(count, 15, align=CENTER).growing(), more, gap=4)


def _keys(*, controller: bool) -> list[Widget]:
    rows = (
        Row(Text(what, 14).growing(), Text(keys, 14, Tone.MUTED, align=RIGHT))
        for what, keys in (_controller_list() if controller else _key_list())
    )
    return [Label(tr("Controller") if controller else tr("Keys")), Column(*rows, gap=0)]


def _key_list() -> list[tuple[str, str]]:
    return [
        (tr("Erase"), tr("Right button")),
        (tr("Hits"), tr("1 to 9")),
        (tr("Next brush"), "Tab"),
        (tr("Resize"), tr("Ctrl+Arrows")),
        (tr("Add, cut a row"), "Ins, Del"),
        (tr_in("editor", "Scroll"), tr("Wheel, PgUp")),
        (tr("Zoom"), tr("+ and -")),
        # Translators: how to paint without one.
        (tr("No mouse"), tr("Arrows, Space")),
    ]


def _controller_list() -> list[tuple[str, str]]:
    return [
        (tr_in("editor", "Move"), tr("D-pad")),
        # Translators: a verb.
        (tr("Paint"), "A"),
        (tr("Erase"), "X"),
        (tr("Undo"), "Y"),
        (tr("Next brush"), tr("Shoulder buttons")),
        (tr("Test play"), "Start"),
        (tr("Save and close"), "B"),
    ]

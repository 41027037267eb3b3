"""The bar along the top, and the tools and keys on the right."""

from functools import partial

from breakout.art.palette import GOLD, MUTED, TEXT
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.formats.wording import counted
from breakout.ui.canvas import Box
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.buttons import Buttons
from breakout.ui.editor.document import Document

TOOLS = {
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
_ROW, _PITCH = 26, 29


def draw_top_bar(buttons: Buttons, bar: Box, document: Document, actions: Actions) -> None:
    canvas, level, file = buttons.canvas, document.history.design.details, document.file
    autopilot = partial(actions.test_play, autopilot=True)
    save_hint = (
        f"Save a copy in {document.folder_for_copies}" if file.is_read_only else "Save the level"
    )
    x = bar.right
    for label, key, width, act, hint in (
        ("Close", "Esc", 96, actions.close, "Leave the editor"),
        (
            "Save as",
            "",
            76,
            actions.dialogs.ask_where_to_save,
            "Save in another file (Ctrl+Shift+S)",
        ),
        ("Save", "Ctrl+S", 112, document.save, save_hint),
        (
            "Difficulty",
            "D",
            108,
            actions.toggle_difficulty,
            "How long and how hard it is for each skill",
        ),
        ("Autopilot", "A", 108, autopilot, "Watch the autopilot try the level"),
        ("Test play", "T", 108, actions.test_play, "Play the level; Escape comes back"),
    ):
        x -= width + 8
        box = Box(x + 8, bar.center[1] - 16, width, 32)
        buttons.button(box, label, act, hint, key, selected=label == "Save" and document.unsaved)

    room, y = x - bar.x - 16, bar.center[1]
    title = Box(bar.x, bar.y + 3, room + 12, bar.height - 6)
    buttons.swatch(title, actions.dialogs.ask_details, "Change the name and other details (N)")
    left = bar.x + 4
    used = canvas.text(level.name or "(no name)", left, y - 9, 20, face="bold", room=room * 0.7)
    if level.author:
        canvas.text(f"by {level.author}", left + used + 8, y - 8, 16, MUTED, room=room - used - 8)
    used = canvas.text(file.path.name, left, y + 13, 14, MUTED, room=room * 0.5)
    if file.is_read_only:
        state = "saves as a copy"
    else:
        state = "unsaved changes" if document.unsaved else "saved" if file.exists else "new"
    canvas.text(f"·  {state}", left + used + 6, y + 13, 14, GOLD if document.unsaved else MUTED)


class ToolPanel:
    def __init__(self, buttons: Buttons, toolbox: Toolbox, document: Document, actions: Actions):
        self._buttons, self._toolbox = buttons, toolbox
        self._history, self._actions = document.history, actions
        self._room = Box(0, 0, 0, 0)

    def draw(self, room: Box, *, controller: bool) -> None:
        self._room = room
        self._draw_tools()
        self._draw_level()
        difficulty = self._actions.difficulty
        if difficulty.estimate:
            self._heading("Difficulty")
            difficulty.draw_table(self._buttons.canvas, self._room, difficulty.estimate)
            return
        self._heading("Controller" if controller else "Keys")
        for what, keys in _CONTROLLER if controller else _KEYS:
            box = self._next(17.5)
            self._buttons.canvas.text(what, box.x + 3, box.y + 8, 14, TEXT)
            self._buttons.canvas.text(keys, box.right - 3, box.y + 8, 14, MUTED, align="right")

    def _next(self, pitch: float = _PITCH) -> Box:
        box = self._room._replace(height=_ROW)
        self._room = self._room._replace(y=box.y + pitch)
        return box

    def _heading(self, text: str) -> None:
        box = self._next(27)
        self._buttons.heading(text, box.x + 3, box.y + 16)

    def _draw_tools(self) -> None:
        button, toolbox, actions = self._buttons.button, self._toolbox, self._actions
        self._heading("Tool")
        for tool, (key, hint) in TOOLS.items():
            selected = toolbox.tool is tool and toolbox.material is not Material.PADDLE
            choose = partial(toolbox.choose_tool, tool)
            button(self._next(), tool.name.capitalize(), choose, hint, key, selected=selected)
        self._next(6)
        hint = "Paint both halves at once"
        button(self._next(), "Mirror", actions.toggle_mirror, hint, "M", selected=toolbox.mirror)
        hint = "Replace the right half with the left half's mirror image"
        button(self._next(), "Left to right", actions.mirror_left_half, hint, "Shift+M")
        row = self._next()
        undo = row._replace(width=row.width / 2 - 2)
        redo = undo._replace(x=row.right - undo.width)
        button(undo, "Undo", actions.undo, "Ctrl+Z", enabled=self._history.can_undo)
        button(redo, "Redo", actions.redo, "Ctrl+Y", enabled=self._history.can_redo)

    def _draw_level(self) -> None:
        buttons, actions, design = self._buttons, self._actions, self._history.design
        self._heading("Level")
        hint = "Name, author, size, theme, hint, par, ball speed and random drops"
        buttons.button(self._next(), "Details", actions.dialogs.ask_details, hint, "N")
        hint = "The name, health and phases of the boss that you paint"
        buttons.button(self._next(), "Boss", actions.dialogs.ask_boss, hint, "Shift+N")
        for noun, count, (down, across) in (
            ("column", design.columns, (0, 1)),
            ("row", design.hanging_rows, (1, 0)),
        ):
            box = self._next()
            buttons.canvas.text(counted(count, noun), *box.center, 15, align="center")
            for label, way, x in (("\N{MINUS SIGN}", -1, box.x), ("+", 1, box.right - 34)):
                resize = partial(actions.resize, down * way, across * way)
                hint = f"One {noun} {'more' if way > 0 else 'fewer'}"
                buttons.button(box._replace(x=x, width=34), label, resize, hint)

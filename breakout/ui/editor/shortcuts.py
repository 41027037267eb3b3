"""The editor's keys and buttons, beside those that its panels show."""

from functools import partial

from breakout.editing.toolbox import Material, Toolbox
from breakout.game.level import MAX_ROWS
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.board import Board
from breakout.ui.editor.brush_panel import BrushPanel
from breakout.ui.widgets.shortcut import Shortcut

_ARROWS = {"Up": (-1, 0), "Down": (1, 0), "Left": (0, -1), "Right": (0, 1)}


def editor_shortcuts(
    actions: Actions, toolbox: Toolbox, brush_panel: BrushPanel, board: Board
) -> list[Shortcut]:
    dialogs, clipboard = actions.dialogs, actions.clipboard
    repeating = partial(Shortcut, repeats=True)
    return [
        Shortcut(dialogs.ask_where_to_save, "Ctrl+Shift+S"),
        Shortcut(clipboard.select_all, "Ctrl+A"),
        Shortcut(clipboard.cut, "Ctrl+X"),
        Shortcut(clipboard.copy, "Ctrl+C"),
        Shortcut(clipboard.paste, "Ctrl+V"),
        Shortcut(dialogs.ask_color, "C"),
        Shortcut(dialogs.ask_hits, "0"),
        Shortcut(partial(toolbox.choose_material, Material.PADDLE), "P"),
        Shortcut(partial(board.scroll, -2 * MAX_ROWS), "Home"),
        Shortcut(partial(board.scroll, 2 * MAX_ROWS), "End"),
        Shortcut(partial(board.paint_while_held, erase=True), button="x"),
        *(Shortcut(partial(toolbox.choose_hits, hits), str(hits)) for hits in range(1, 10)),
        repeating(actions.undo, "Ctrl+Z", "y"),
        repeating(actions.redo, "Ctrl+Y Ctrl+Shift+Z"),
        repeating(partial(brush_panel.step, 1), "Tab", "rightshoulder"),
        repeating(partial(brush_panel.step, -1), "Shift+Tab", "leftshoulder"),
        repeating(actions.insert_row, "Ins Shift+Del"),
        repeating(actions.delete, "Del"),
        repeating(lambda: board.scroll(2 - board.view.rows), "PageUp"),
        repeating(lambda: board.scroll(board.view.rows - 2), "PageDown"),
        repeating(partial(board.zoom, 1), "Plus Equal Num_Add"),
        repeating(partial(board.zoom, -1), "Minus Num_Subtract"),
        *(repeating(partial(actions.resize, *way), f"Ctrl+{key}") for key, way in _ARROWS.items()),
        *(
            repeating(partial(clipboard.nudge, *way), f"Shift+{key}")
            for key, way in _ARROWS.items()
        ),
    ]

"""The editor's keys."""

from functools import partial

from arcade import key

from breakout.editing.toolbox import Material, Toolbox
from breakout.game.level import MAX_ROWS
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.board import Board
from breakout.ui.editor.brush_panel import BrushPanel
from breakout.ui.editor.buttons import Action
from breakout.ui.editor.keys import Chord, is_shortcut
from breakout.ui.editor.panels import TOOLS

_ARROWS = {key.UP: (-1, 0), key.DOWN: (1, 0), key.LEFT: (0, -1), key.RIGHT: (0, 1)}


class Shortcuts:
    def __init__(
        self, actions: Actions, toolbox: Toolbox, brush_panel: BrushPanel, board: Board
    ) -> None:
        autopilot = partial(actions.test_play, autopilot=True)
        dialogs, clipboard = actions.dialogs, actions.clipboard
        self._once: dict[Chord, Action] = {
            Chord(key.S, ctrl=True): actions.save,
            Chord(key.S, ctrl=True, shift=True): dialogs.ask_where_to_save,
            Chord(key.A, ctrl=True): clipboard.select_all,
            Chord(key.X, ctrl=True): clipboard.cut,
            Chord(key.C, ctrl=True): clipboard.copy,
            Chord(key.V, ctrl=True): clipboard.paste,
            Chord(key.D): actions.toggle_difficulty,
            Chord(key.T): actions.test_play,
            Chord(key.F5): actions.test_play,
            Chord(key.A): autopilot,
            Chord(key.N): dialogs.ask_details,
            Chord(key.N, shift=True): dialogs.ask_boss,
            Chord(key.C): dialogs.ask_color,
            Chord(key.KEY_0): dialogs.ask_hits,
            Chord(key.P): partial(toolbox.choose_material, Material.PADDLE),
            Chord(key.M): actions.toggle_mirror,
            Chord(key.M, shift=True): actions.mirror_left_half,
            Chord(key.HOME): partial(board.scroll, -2 * MAX_ROWS),
            Chord(key.END): partial(board.scroll, 2 * MAX_ROWS),
        }
        for tool, (letter, _) in TOOLS.items():
            self._once[Chord(getattr(key, letter))] = partial(toolbox.choose_tool, tool)
        for hits in range(1, 10):
            for zero in (key.KEY_0, key.NUM_0):
                self._once[Chord(zero + hits)] = partial(toolbox.choose_hits, hits)

        self._repeating: dict[Chord, Action] = {
            Chord(key.Z, ctrl=True): actions.undo,
            Chord(key.Y, ctrl=True): actions.redo,
            Chord(key.Z, ctrl=True, shift=True): actions.redo,
            Chord(key.TAB): partial(brush_panel.step, 1),
            Chord(key.TAB, shift=True): partial(brush_panel.step, -1),
            Chord(key.INSERT): actions.insert_row,
            Chord(key.DELETE, shift=True): actions.insert_row,
            Chord(key.DELETE): actions.delete,
            Chord(key.PAGEUP): lambda: board.scroll(2 - board.view.rows),
            Chord(key.PAGEDOWN): lambda: board.scroll(board.view.rows - 2),
        }
        for symbol, way in _ARROWS.items():
            self._repeating[Chord(symbol, ctrl=True)] = partial(actions.resize, *way)
            self._repeating[Chord(symbol, shift=True)] = partial(clipboard.nudge, *way)
        for steps, symbols in (
            (1, (key.PLUS, key.EQUAL, key.NUM_ADD)),
            (-1, (key.MINUS, key.NUM_SUBTRACT)),
        ):
            self._repeating |= dict.fromkeys(map(Chord, symbols), partial(actions.zoom, steps))

    def find(self, symbol: int, modifiers: int) -> tuple[Action, bool] | None:
        """The key's action, and whether it repeats. Some keyboards need Shift for a digit."""
        ctrl, shift = is_shortcut(modifiers), bool(modifiers & key.MOD_SHIFT)
        for chord in (Chord(symbol, ctrl, shift), Chord(symbol, ctrl)):
            if act := self._once.get(chord) or self._repeating.get(chord):
                return act, chord in self._repeating
        return None

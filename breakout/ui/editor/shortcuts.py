"""The editor's keys."""

from functools import partial
from typing import NamedTuple

from arcade import key

from breakout.editing.toolbox import Toolbox
from breakout.game.level import MAX_ROWS
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.board import Board
from breakout.ui.editor.brush_panel import BrushPanel
from breakout.ui.editor.buttons import Action
from breakout.ui.editor.keys import is_shortcut
from breakout.ui.editor.panels import TOOLS


class Chord(NamedTuple):
    symbol: int
    ctrl: bool = False
    shift: bool = False


class Shortcuts:
    def __init__(
        self, actions: Actions, toolbox: Toolbox, brush_panel: BrushPanel, board: Board
    ) -> None:
        autopilot = partial(actions.test_play, autopilot=True)
        self._once: dict[Chord, Action] = {
            Chord(key.S, ctrl=True): actions.save,
            Chord(key.T): actions.test_play,
            Chord(key.F5): actions.test_play,
            Chord(key.A): autopilot,
            Chord(key.N): actions.ask_details,
            Chord(key.C): actions.ask_color,
            Chord(key.KEY_0): actions.ask_hits,
            Chord(key.P): toolbox.choose_paddle,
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
            Chord(key.UP, ctrl=True): partial(actions.resize, -1, 0),
            Chord(key.DOWN, ctrl=True): partial(actions.resize, 1, 0),
            Chord(key.LEFT, ctrl=True): partial(actions.resize, 0, -1),
            Chord(key.RIGHT, ctrl=True): partial(actions.resize, 0, 1),
            Chord(key.INSERT): actions.insert_row,
            Chord(key.DELETE, shift=True): actions.insert_row,
            Chord(key.DELETE): actions.delete_row,
            Chord(key.PAGEUP): lambda: board.scroll(2 - board.view.rows),
            Chord(key.PAGEDOWN): lambda: board.scroll(board.view.rows - 2),
        }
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

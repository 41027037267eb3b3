"""The editor: it lays out its parts, and hands each input to the one that it is for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import arcade
from arcade import key

from breakout.art.palette import BACKGROUND, PANEL, alpha
from breakout.art.themes import Themes
from breakout.editing.level_file import LevelFile
from breakout.editing.toolbox import Toolbox
from breakout.formats import printable
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.editor.actions import Actions
from breakout.ui.editor.board import Board
from breakout.ui.editor.brush_panel import BrushPanel
from breakout.ui.editor.buttons import Action, Buttons
from breakout.ui.editor.document import Document
from breakout.ui.editor.keys import KeyRepeat
from breakout.ui.editor.panels import ToolPanel, draw_top_bar
from breakout.ui.editor.shortcuts import Shortcuts
from breakout.ui.editor.status import StatusBar
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

_PANEL_WIDTH, _TOP_BAR, _STATUS_BAR = 196, 54, 34
_SCROLL_ROWS = 3
_WAYS = {Command.UP: (-1, 0), Command.DOWN: (1, 0), Command.LEFT: (0, -1), Command.RIGHT: (0, 1)}


class EditorScreen(Screen):
    def __init__(
        self, window: BreakoutWindow, file: LevelFile, open_file: Callable[[Path], None]
    ) -> None:
        super().__init__(window)
        self._status = StatusBar()
        self.document = Document(window, file, self._status.say)
        self.toolbox = toolbox = Toolbox()
        self.board = Board(self.document.history, toolbox)
        self._actions = actions = Actions(
            window, self.document, self.board, toolbox, self._status.say
        )
        self._buttons = Buttons(window.stage)
        self._brush_panel = BrushPanel(
            self._buttons, toolbox, actions.dialogs, actions.clipboard, self.board.survey
        )
        self._tools = ToolPanel(self._buttons, toolbox, self.document, actions)
        self._shortcuts = Shortcuts(actions, toolbox, self._brush_panel, self.board)
        self._repeat = KeyRepeat(window)
        self._painting_with: int | str | None = None
        """The key or controller button that holds a gesture open."""
        self._open_file = open_file
        self.on_uncover()
        self._on_drop, window.on_drop = window.on_drop, self._edit_dropped_file
        self.update(0)

    # Time and drawing

    def update(self, seconds: float) -> None:
        window, document = self.window, self.document
        if self._painting_with not in (None, *window.held_keys, *window.controllers.held):
            self._finish_gesture()
        self._status.update(seconds)
        self._repeat.update(seconds)
        self.board.update(seconds)
        self._fit_board()
        self._actions.difficulty.update()
        self.board.theme = self.themes.for_level(
            document.themed(document.history.design.details), 0
        )
        window.backdrop.show(self.board.theme)
        document.update(seconds)
        name = printable(document.file.path.name)
        self.caption = f"Editing {name}{' (unsaved)' if document.unsaved else ''}"

    def draw_scene(self, opacity: float) -> None:
        if opacity < 1:
            canvas = self.window.stage
            canvas.opacity, self._buttons.pointer, self.board.cursor = 1.0, None, None
            self.draw(canvas)
            canvas.fill(canvas.bounds, alpha(BACKGROUND, 1 - opacity / 2))

    def draw(self, canvas: Canvas) -> None:
        bounds = canvas.bounds
        self._fit_board()
        self._buttons.begin_frame()
        self.board.draw(canvas)
        self._actions.difficulty.draw_marks(canvas, self.board.view)
        left = Box(
            bounds.x, bounds.y + _TOP_BAR, _PANEL_WIDTH, bounds.height - _TOP_BAR - _STATUS_BAR
        )
        right = left._replace(x=bounds.right - _PANEL_WIDTH)
        for panel in (left._replace(x=left.x - 10), right):
            canvas.fill(panel._replace(width=_PANEL_WIDTH + 10), PANEL, 10)
        self._brush_panel.draw(Box(left.x + 8, left.y + 2, _PANEL_WIDTH - 16, left.height - 6))
        room = Box(right.x + 10, right.y, _PANEL_WIDTH - 20, right.height)
        self._tools.draw(room, controller=self.window.using_controller)
        top_bar = Box(bounds.x + 8, bounds.y, bounds.width - 18, _TOP_BAR)
        draw_top_bar(self._buttons, top_bar, self.document, self._actions)
        status_bar = Box(bounds.x + 12, left.bottom, bounds.width - 24, _STATUS_BAR)
        self._status.draw(
            canvas, status_bar, self.document.history.design, self.toolbox, self.board
        )
        self._buttons.draw_tooltip(self.board.view.area.grown(8))

    def _fit_board(self) -> None:
        bounds, side = self.window.stage.bounds, _PANEL_WIDTH + 20
        height = bounds.height - _TOP_BAR - _STATUS_BAR - 8
        area = Box(bounds.x + side, bounds.y + _TOP_BAR + 4, bounds.width - 2 * side, height)
        self.board.view.fit(self.window.stage, area, self.document.history.design)

    # Input

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == key.ESCAPE and self.board.gesture:
            self.document.history.cancel()
            self._finish_gesture()
            return True
        if symbol == key.ESCAPE and self.board.selector.selection:
            self.board.selector.select(None)
        elif symbol in (key.SPACE, key.ENTER, key.BACKSPACE):
            self._paint_with(symbol, erase=symbol == key.BACKSPACE)
        elif found := self._shortcuts.find(symbol, modifiers):
            self._finish_gesture()
            self._repeat.stop()
            act, repeats = found
            if repeats:
                self._repeat.start(symbol, act)
            else:
                act()
        else:
            return symbol not in (key.UP, key.DOWN, key.LEFT, key.RIGHT, key.ESCAPE)
        return True

    def on_button(self, name: str) -> bool:
        if name in ("a", "x"):
            self._paint_with(name, erase=name == "x")
            return True
        acts: dict[str, Action] = {
            "y": self._actions.undo,
            "start": self._actions.test_play,
            "leftshoulder": partial(self._brush_panel.step, -1),
            "rightshoulder": partial(self._brush_panel.step, 1),
        }
        if act := acts.get(name):
            self._finish_gesture()
            act()
        return act is not None

    def on_command(self, command: Command) -> None:
        if command in _WAYS:
            self.board.move_cursor(*_WAYS[command])
        elif command is Command.BACK:
            self._finish_gesture()
            self._actions.close()

    def on_pointer_move(self, x: float, y: float) -> None:
        self._buttons.pointer = None if self.board.gesture else (x, y)
        self._fit_board()
        self.board.point_at(x, y)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self._finish_gesture()
        self.on_pointer_move(x, y)
        self._status.say("")
        if spot := self._buttons.hovered:
            if button == arcade.MOUSE_BUTTON_LEFT:
                spot.act()
        elif button == arcade.MOUSE_BUTTON_MIDDLE:
            self.board.pick()
        elif button in (arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_RIGHT):
            self.board.begin(erase=button == arcade.MOUSE_BUTTON_RIGHT)

    def on_pointer_release(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        self._finish_gesture()

    def on_scroll(self, steps: float) -> None:
        held, pointer = self.window.held_keys, self._buttons.pointer
        if pointer and self._brush_panel.room.contains(*pointer):
            self._brush_panel.scroll(-_SCROLL_ROWS * steps)
        elif held & {key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND}:
            self._actions.zoom(int(steps))
        elif held & {key.LSHIFT, key.RSHIFT}:
            self.board.scroll(0, -_SCROLL_ROWS * int(steps))
        else:
            self.board.scroll(-_SCROLL_ROWS * int(steps))

    def _paint_with(self, source: int | str, *, erase: bool) -> None:
        if self.board.cursor is None:
            self.board.move_cursor(0, 0)
        else:
            self.board.begin(erase=erase)
            self._painting_with = source

    def _finish_gesture(self) -> None:
        self._painting_with = None
        self.board.end()

    # Coming and going

    def on_uncover(self) -> None:
        self.themes: Themes = self.window.read_themes(self.document.file.path)

    def on_focus_lost(self) -> None:
        self._finish_gesture()

    def may_close(self) -> bool:
        self._finish_gesture()
        return self.document.confirm_leaving(self.window.on_close)

    def on_leave(self) -> None:
        self.window.on_drop = self._on_drop
        self._actions.difficulty.close()
        self.document.close()

    def on_crash(self) -> str | None:
        return self.document.rescue()

    def _edit_dropped_file(self, path: Path) -> None:
        """It opens over this editor, which comes back when it is closed."""
        if self.window.top is self:
            self._finish_gesture()
            self.document.keep_draft()
            self._open_file(path)

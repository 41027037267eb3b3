"""The grid in the middle: the cursor, painting and scrolling."""

from math import ceil

from arcade import MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT, key
from PIL import Image

from breakout.art.bricks import brick_image
from breakout.art.palette import ACCENT, BAD, EDGE, INK, MUTED, TEXT, WHITE, alpha
from breakout.art.pen import Pen
from breakout.art.pieces import paddle_image
from breakout.art.theme import BARE
from breakout.editing import gesture
from breakout.editing.gesture import Gesture
from breakout.editing.selection import SelectingGesture, Selection, Selector
from breakout.editing.survey import Survey
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.editing.undo import UndoHistory
from breakout.game.level import Cell
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.controls.devices import Devices
from breakout.ui.controls.keyboard import MODIFIER_KEYS
from breakout.ui.editor.board_picture import OPEN_SPACE, BoardPicture
from breakout.ui.editor.viewport import Viewport
from breakout.ui.textures import texture
from breakout.ui.tones import Tone
from breakout.ui.widgets.shortcut import has_ctrl
from breakout.ui.widgets.widget import Control

_EDGE_SCROLL_RATE = 1.2
"""Cells a second, for each unit that a drag is past the edge."""
_BAR = 10
_SCROLL_ROWS = 3
_KEYS_OF_A_GESTURE = key.UP, key.DOWN, key.LEFT, key.RIGHT, key.ESCAPE


class Board(Control):
    width_needed = height_needed = 200, 200
    takes_any_button = True
    focus_box = None
    """The cursor shows where the focus is."""

    def __init__(self, history: UndoHistory, toolbox: Toolbox) -> None:
        super().__init__()
        self._history, self._toolbox = history, toolbox
        self.view = Viewport()
        self.survey = Survey(history.design)
        self.selector = Selector(history)
        self.theme = BARE
        self.cursor: Cell | None = None
        """The court's cell under the pointer, or where the arrow keys have moved it."""
        self.gesture: Gesture | SelectingGesture | None = None
        self._picture = BoardPicture()
        self._pointer: tuple[float, float] | None = None
        self._holding_bar = False
        self._scroll_owed = 0.0
        self._painting_with: int | str | None = None
        """The key or controller button that holds a gesture open."""

    # Input

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        is_chord = has_ctrl(modifiers) or modifiers & key.MOD_SHIFT
        if symbol == key.BACKSPACE:
            self.paint_while_held(erase=True)
        elif symbol not in MODIFIER_KEYS and (symbol not in _KEYS_OF_A_GESTURE or is_chord):
            self.end()
        return symbol == key.BACKSPACE

    def on_command(self, command: Command) -> bool:
        """At the edge of the court, the focus goes on to the panels."""
        before = self.cursor
        if command is Command.ACCEPT:
            self.paint_while_held(erase=False)
        elif command in WAYS:
            self.move_cursor(*WAYS[command][::-1])
        return self.cursor != before or self.gesture is not None or command is Command.ACCEPT

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        self.end()
        self.on_mouse_motion(x, y)
        if button == MOUSE_BUTTON_MIDDLE:
            self.pick()
        elif button in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT):
            self.begin(erase=button == MOUSE_BUTTON_RIGHT)

    def on_mouse_drag(self, x: float, y: float) -> None:
        self.on_mouse_motion(x, y)

    def on_mouse_release(self) -> None:
        self.end()

    def on_mouse_scroll(self, steps: int) -> bool:
        held, cells = self.tree.devices.keyboard.held, -_SCROLL_ROWS * steps
        if held & {key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND}:
            self.zoom(steps)
        else:
            self.scroll(*((0, cells) if held & {key.LSHIFT, key.RSHIFT} else (cells, 0)))
        return True

    def on_mouse_motion(self, x: float, y: float) -> None:
        view, self._pointer = self.view, (x, y)
        if self._holding_bar:
            row = (y - view.box.y) / view.box.height * view.all_rows - view.rows / 2
            view.scroll(round(row) - view.top, 0)
        cell = view.cell_at(x, y)
        self.cursor = cell if view.box.contains(x, y) else None
        if self.gesture:
            # Past an edge that can scroll, a drag waits for the view. Past any other, it is out.
            row, column = view.nearest(cell)
            waits = view.top > 0 if cell[0] < row else view.top + view.rows < view.all_rows
            all_columns_shown = view.columns == view.all_columns
            self.gesture.move((row if waits else cell[0], cell[1] if all_columns_shown else column))

    # Painting and moving about

    def paint_while_held(self, *, erase: bool) -> None:
        if self.cursor is None:
            self.move_cursor(0, 0)
        else:
            self.begin(erase=erase)
            self._painting_with = self.tree.devices.last_pressed

    def zoom(self, steps: int) -> None:
        """The cell under the cursor stays in view."""
        view = self.view
        row, column = self.cursor or view.cell_at(*view.box.center)
        view.zoom(steps)
        self.arrange()
        self.scroll(row - view.rows // 2 - view.top, column - view.columns // 2 - view.left)

    def move_cursor(self, down: int, across: int) -> None:
        view, self._pointer = self.view, None
        if self.cursor:
            row, column = self.cursor[0] + down, self.cursor[1] + across
        else:
            row, column = view.cell_at(*view.box.center)
        view.show((row, column))
        self.cursor = view.nearest((row, column))
        if self.gesture:
            self.gesture.move(self.cursor)

    def scroll(self, down: int, across: int = 0) -> None:
        self.view.scroll(down, across)
        if self._pointer:
            self.on_mouse_motion(*self._pointer)
        elif self.cursor:
            self.cursor = self.view.nearest(self.cursor)

    def begin(self, *, erase: bool) -> None:
        self.end()
        if self.cursor is None:
            bar = self._scroll_bar()
            self._holding_bar = bool(
                bar and self._pointer and bar.grown(5).contains(*self._pointer)
            )
            self.scroll(0)
        elif self._toolbox.tool is Tool.PICK and not erase:
            self.pick()
        elif self._toolbox.tool is Tool.SELECT and not erase:
            self.gesture = SelectingGesture(self._history, self.selector, self.cursor)
        else:
            self.gesture = Gesture(self._history, self._toolbox, self.cursor, erase=erase)

    def pick(self) -> None:
        if self.cursor:
            self._toolbox.pick(gesture.entry_at(self._history.design, self.cursor))

    def end(self) -> None:
        self.gesture, self._holding_bar, self._painting_with = None, False, None
        self._history.commit()

    def update(self, seconds: float, devices: Devices) -> None:
        if self._painting_with is not None and not devices.is_held(self._painting_with):
            self.end()
        if self._pointer and not self.has_focus:
            self.cursor = self._pointer = None
        if self._toolbox.tool is not Tool.SELECT:
            self.selector.select(None)
        if self.gesture and self._pointer:
            box, (x, y) = self.view.box, self._pointer
            down = y - min(max(y, box.y), box.bottom)
            across = x - min(max(x, box.x), box.right)
            self._scroll_owed += seconds * _EDGE_SCROLL_RATE * min(abs(down) + abs(across), 80)
            steps, self._scroll_owed = int(self._scroll_owed), self._scroll_owed % 1
            self.scroll(steps * ((down > 0) - (down < 0)), steps * ((across > 0) - (across < 0)))

    # Drawing

    def arrange(self) -> None:
        """It keeps room at its sides for the scroll bar."""
        room = Box.around(self.box.center, self.box.width - 3 * _BAR, self.box.height - _BAR)
        self.view.fit(self.canvas, room, self._history.design)

    def paint(self) -> None:
        canvas, design, view = self.canvas, self._history.design, self.view
        canvas.fill(view.court.grown(2), Tone.ACCENT if self.has_focus else Tone.EDGE, line=2)
        if view.court != view.box:
            canvas.fill(view.court, OPEN_SPACE)
        picture = self._picture.texture(design, view, self.theme)
        left, top = canvas.to_pixels(*view.box[:2])
        middle = left + picture.width // 2, top - picture.height + picture.height // 2
        canvas.image(picture, canvas.from_pixels(*middle))
        for cell in self.survey.sealed:
            if view.shows(cell):
                canvas.image(texture(sealed_mark, view.row_pixels), view.box_of(cell).center)
        if design.paddle_column is None:
            self._draw_paddle(canvas, (design.columns - 1) / 2, 0.3)
        else:
            self._draw_paddle(canvas, design.paddle_column, 1.0)
        self._draw_edges(canvas)
        if selection := self.selector.selection:
            self._draw_selection(canvas, selection)
        if self.cursor and not self._holding_bar:
            self._draw_cursor(canvas, self.cursor)

    def _draw_selection(self, canvas: Canvas, selection: Selection) -> None:
        view = self.view
        first, last = view.nearest(selection.corner), view.nearest(selection.far_corner)
        if selection.contains(first):
            start, end = view.box_of(first), view.box_of(last)
            box = start._replace(width=end.right - start.x, height=end.bottom - start.y)
            canvas.fill(box, alpha(ACCENT, 0.18))
            canvas.fill(box.grown(2), ACCENT, line=2)

    def _draw_paddle(self, canvas: Canvas, column: float, opacity: float) -> None:
        view, row = self.view, gesture.paddle_row(self._history.design)
        if view.shows((row, int(column))):
            box = view.box_of((row, int(column)))
            image = texture(paddle_image, 2 * view.row_pixels, ceil(view.row_pixels * 0.6), ACCENT)
            x, y = box.center
            canvas.image(image, (x + column % 1 * box.width, y), alpha(WHITE, opacity))

    def _draw_cursor(self, canvas: Canvas, cursor: Cell) -> None:
        design, view, toolbox = self._history.design, self.view, self._toolbox
        if toolbox.material is Material.PADDLE:
            self._draw_paddle(canvas, cursor[1], 0.7)
            return
        if not gesture.is_drawable(design, cursor):
            canvas.fill(view.box_of(cursor), EDGE, line=1)
            return
        paints = toolbox.tool not in (Tool.ERASER, Tool.PICK, Tool.SELECT) and not self.gesture
        mirrors = toolbox.mirror and toolbox.tool is not Tool.SELECT
        twins = [(cursor[0], design.columns - 1 - cursor[1])] if mirrors else []
        for cell in filter(view.shows, (*twins, cursor)):
            box, is_empty = view.box_of(cell), not gesture.entry_at(design, cell).brick
            if paints and is_empty and toolbox.material is Material.BRICK:
                ghost = texture(brick_image, toolbox.brick, view.row_pixels, None, self.theme)
                canvas.image(ghost, box.center, alpha(WHITE, 0.45))
            canvas.fill(box.grown(1), TEXT if cell == cursor else MUTED, line=2)

    def _draw_edges(self, canvas: Canvas) -> None:
        view, box = self.view, self.view.box
        middle = view.all_columns / 2 - view.left
        if self._toolbox.mirror and 0 <= middle <= view.columns:
            x = box.x + middle * 2 * view.row_height
            canvas.fill(Box(x - 1, box.y, 2, box.height), alpha(ACCENT, 0.7))
        if bar := self._scroll_bar():
            length = max(bar.height * view.rows / view.all_rows, 28)
            y = bar.y + (bar.height - length) * view.top / (view.all_rows - view.rows)
            thumb = Box(bar.x, y, _BAR, length)
            canvas.fill(bar, Tone.RAISED, _BAR / 2)
            canvas.fill(thumb, Tone.ACCENT if self._holding_bar else Tone.MUTED, _BAR / 2)
        if view.columns < view.all_columns:
            unit = box.width / view.all_columns
            thumb = Box(box.x + unit * view.left, box.bottom + 4, unit * view.columns, 4)
            canvas.fill(thumb, Tone.MUTED)

    def _scroll_bar(self) -> Box | None:
        court = self.view.court
        bar = Box(court.right + 5, court.y, _BAR, court.height)
        return bar if self.view.rows < self.view.all_rows else None


def sealed_mark(height: int) -> Image.Image:
    """A struck-out ring, for a brick that no ball can reach."""
    pen = Pen((2 * height, height), 30, INK, INK)
    pen.cut_box(12.5, 12.5, 12.5)
    pen.ink = BAD
    pen.circle(0, 0, 10.5, 3)
    pen.line((-6.5, 6.5), (6.5, -6.5), width=3)
    return pen.finish()

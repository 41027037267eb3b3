"""The left panel: a tab for each material, with everything that can be painted on it."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from breakout.art.palette import ACCENT, MUTED, RAISED, TEXT, rgb
from breakout.editing.survey import Survey
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import DIRECTIONS, MAX_HITS, brick_spec
from breakout.game.powerups import POWER_UPS
from breakout.physics.shapes import Side
from breakout.ui.canvas import Box
from breakout.ui.editor.buttons import Action, Buttons, grid
from breakout.ui.editor.clipboard import Clipboard
from breakout.ui.editor.dialogs import Dialogs
from breakout.ui.editor.wording import describe_drop

T = TypeVar("T")

_ARROWS = {"left": "◄", "right": "►", "up": "▲", "down": "▼"}
_TABS = {
    Material.BRICK: ("Bricks", "Paint bricks"),
    Material.DROP: ("Drops", "Put power-ups in bricks"),
    Material.PADDLE: ("Paddle", "Place the paddle's start (P)"),
}
_HEADING, _ROW, _TAB_ROW = 27, 29, 38
_MOST_OWN_COLORS = 10


class BrushPanel:
    """It scrolls, if the tables have more rows than it has room for."""

    def __init__(
        self,
        buttons: Buttons,
        toolbox: Toolbox,
        dialogs: Dialogs,
        clipboard: Clipboard,
        survey: Survey,
    ) -> None:
        self._buttons, self._canvas, self._toolbox = buttons, buttons.canvas, toolbox
        self._dialogs, self._clipboard, self._survey = dialogs, clipboard, survey
        self.room = Box(0, 0, 0, 0)
        """Under the tabs."""
        self._y = self._scrolled = self._overflow = 0.0

    def draw(self, room: Box) -> None:
        toolbox, selecting = self._toolbox, self._toolbox.tool is Tool.SELECT
        tabs = grid(room.x, room.y + 6, len(_TABS), room.width / len(_TABS), 32, len(_TABS))
        for (material, (label, hint)), box in zip(_TABS.items(), tabs, strict=True):
            choose, selected = (
                partial(toolbox.choose_material, material),
                toolbox.material is material,
            )
            self._buttons.button(
                box.grown(-1.5), label, choose, hint, selected=selected and not selecting
            )
        self.room = room._replace(y=room.y + _TAB_ROW, height=room.height - _TAB_ROW)
        self._y = self.room.y - self._scrolled
        pages = {
            Material.BRICK: self._draw_brick,
            Material.DROP: self._draw_drops,
            Material.PADDLE: self._draw_paddle,
        }
        (self._draw_selection if selecting else pages[toolbox.material])()
        self._overflow = max(self._y + self._scrolled - self.room.bottom, 0)
        self.scroll(0)
        self._draw_scroll_bar()

    def scroll(self, rows: float) -> None:
        self._scrolled = min(max(self._scrolled + rows * _ROW, 0), self._overflow)

    def step(self, way: int) -> None:
        """Choose the next or the previous of all the kinds, colours and drops."""
        toolbox, kinds, colors = self._toolbox, list(KINDS), list(COLORS.values())
        choices = [*kinds[1:], kinds[0], *colors, *POWER_UPS]
        color = toolbox.color if toolbox.color in colors else toolbox.brick.kind
        now = toolbox.drop if toolbox.material is Material.DROP else color
        choice = choices[(choices.index(str(now)) + way) % len(choices)]
        if choice in POWER_UPS:
            toolbox.choose_drop(choice)
            return
        toolbox.choose_kind(choice if choice in KINDS else kinds[0])
        toolbox.choose_color(choice if choice in colors else None)

    # Layout

    def _section(
        self, heading: str, items: Sequence[T], across: int, height: float = _ROW
    ) -> list[tuple[T, Box]]:
        """Lay out a group under the last. Returns the items that are in view, with their boxes."""
        room = self.room
        if not items:
            return []
        if heading and room.y <= self._y <= room.bottom - _HEADING:
            self._buttons.heading(heading, room.x + 3, self._y + _HEADING - 11)
        top = self._y + (_HEADING if heading else 4)
        boxes = grid(room.x, top, across, room.width / across, height, len(items))
        self._y = boxes[-1].bottom
        placed = zip(items, boxes, strict=True)
        return [(item, box) for item, box in placed if room.y <= box.y <= room.bottom - height + 1]

    def _row(self, label: str, act: Action, hint: str, value: str) -> None:
        for _, box in self._section("", [label], 1):
            self._buttons.button(box.grown(-2), label, act, hint, value)

    def _note(self, text: str) -> None:
        lines = self._canvas.wrap(text, self.room.width - 8, 14, most_lines=9)
        self._y += 8
        for line, box in self._section("", lines, 1, 19):
            self._canvas.text(line, box.x + 4, box.center[1], 14, MUTED)
        self._y += 6

    def _labelled(self, box: Box, label: str, act: Action, hint: str, *, selected: bool) -> None:
        self._buttons.swatch(box, act, hint, selected=selected)
        if not selected:
            self._canvas.fill(box.grown(-3), RAISED, 4)
        size, color = 15 if label.isdigit() else 12, ACCENT if selected else TEXT
        self._canvas.text(label, *box.center, size, color, face="bold", align="center")

    def _draw_scroll_bar(self) -> None:
        if self._overflow:
            room = self.room
            share = room.height / (room.height + self._overflow)
            thumb = Box(room.right + 2, room.y + self._scrolled * share, 4, room.height * share)
            self._canvas.fill(thumb, MUTED, 2)

    # The pages

    def _draw_brick(self) -> None:
        """It leaves out what the kind has no use for."""
        brick, dialogs = self._toolbox.brick, self._dialogs
        kind = KINDS[brick.kind]
        self._draw_kinds()
        self._draw_colors()
        if kind.breakable and not kind.of_boss:
            self._draw_hits()
        if kind.breakable:
            self._draw_faces()
        if not kind.of_boss:
            self._draw_moves()
        if brick.moves:
            self._row("Speed", dialogs.ask_speed, "How fast it moves", f"{brick.speed:g}")
        self._row("Points", dialogs.ask_points, "What the brick is worth", f"{brick.points:,}")
        if kind.of_boss:
            self._row("Boss", dialogs.ask_boss, "Its name, health and phases", "Shift+N")
            self._note("All the parts of a boss move as one. Leave it room at the sides.")

    def _draw_kinds(self) -> None:
        toolbox = self._toolbox
        for kind, box in self._section("Kind", list(KINDS.values()), 4):
            selected = toolbox.brick.kind == kind.name
            hint = f"{kind.name.capitalize()}: {kind.description}"
            choose = partial(toolbox.choose_kind, kind.name)
            self._buttons.swatch(box, choose, hint, selected=selected)
            self._canvas.brick(
                toolbox.brick if selected else brick_spec(kind.name), *box.center, 19
            )

    def _draw_colors(self) -> None:
        toolbox, names = self._toolbox, {color: name for name, color in COLORS.items()}
        own = [color for color in self._survey.colors if color not in names][:_MOST_OWN_COLORS]
        if toolbox.color and toolbox.color not in (*names, *own):
            own = [*own[: _MOST_OWN_COLORS - 1], toolbox.color]
        for color, box in self._section("Colour", ["Auto", *names, "…", *own], 5, 27):
            if color == "Auto":
                choose, hint = partial(toolbox.choose_color, None), "As usual for the kind and hits"
                self._labelled(box, color, choose, hint, selected=toolbox.color is None)
            elif color == "…":
                hint = "Pick any colour (C)"
                self._labelled(box, color, self._dialogs.ask_color, hint, selected=False)
            else:
                choose, hint = partial(toolbox.choose_color, color), names.get(color, color)
                self._buttons.swatch(
                    box, choose, hint.capitalize(), selected=toolbox.color == color
                )
                self._canvas.fill(box.grown(-4), rgb(color), 3)

    def _draw_hits(self) -> None:
        now = self._toolbox.brick.hits
        for hits, box in self._section("Hits", range(1, 11), 5, 27):
            if hits < 10:
                choose, hint = partial(self._toolbox.choose_hits, hits), f"Hits to break: {hits}"
                self._labelled(box, str(hits), choose, hint, selected=now == hits)
            else:
                label, hint = str(now) if now >= 10 else "…", f"More hits, up to {MAX_HITS} (0)"
                self._labelled(box, label, self._dialogs.ask_hits, hint, selected=now >= 10)

    def _draw_faces(self) -> None:
        toolbox = self._toolbox
        for side, box in self._section("Open faces", list(Side), 4, 27):
            is_open = side in toolbox.brick.open_faces
            hint = f"A hit on the {side.value} face does {'damage' if is_open else 'nothing'}"
            label = "Under" if side is Side.BOTTOM else side.value.capitalize()
            toggle = partial(toolbox.toggle_face, side)
            self._labelled(box.grown(-1), label, toggle, hint, selected=is_open)

    def _draw_moves(self) -> None:
        for way, box in self._section("Moves", [None, *DIRECTIONS], 5, 27):
            self._labelled(
                box,
                _ARROWS[way] if way else "No",
                partial(self._toolbox.choose_moves, way),
                f"Starts by moving {way}" if way else "Stands still",
                selected=self._toolbox.brick.moves == way,
            )

    def _draw_drops(self) -> None:
        toolbox = self._toolbox
        for name, box in self._section("Power-up", list(POWER_UPS), 4, 34):
            choose = partial(toolbox.choose_drop, name)
            self._buttons.swatch(box, choose, describe_drop(name), selected=toolbox.drop == name)
            self._canvas.power_up(name, *box.center, 25)
        hint = "A drop on an empty cell goes to a brick that grows there"
        state = "On" if toolbox.drops_on_empty_cells else "Off"
        self._row("Empty cells too", toolbox.toggle_empty_cells, hint, state)
        self._note("Click a brick to put the drop in it. A right click takes it out.")

    def _draw_paddle(self) -> None:
        self._note("Click a column to start the paddle there. That adds the paddle's row.")
        self._note("Walls in that row fence the paddle in. A right click removes the row.")

    def _draw_selection(self) -> None:
        clipboard = self._clipboard
        self._note("Drag round some bricks. Then drag them to move them, or use Shift+arrows.")
        self._row("Cut", clipboard.cut, "Copy the selection, and clear it", "Ctrl+X")
        self._row("Copy", clipboard.copy, "To paste here or in another level", "Ctrl+C")
        self._row("Paste", clipboard.paste, "Ctrl+V pastes at the pointer", "Ctrl+V")
        self._row("Clear", clipboard.clear, "Erase the selection", "Del")
        self._row("Select all", clipboard.select_all, "Select the whole layout", "Ctrl+A")

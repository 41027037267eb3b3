"""The level browser. Only the chosen set is read, and only the page in view is pictured."""

from pathlib import Path
from typing import NamedTuple

import arcade

from breakout.art.palette import ACCENT, COURT, GOOD, INK, MUTED, PANEL, RAISED, TEXT
from breakout.art.preview import thumbnail
from breakout.formats import installed_lbreakout_sets, shipped_levels
from breakout.formats.folders import list_folder
from breakout.formats.wording import counted
from breakout.game.level import Level
from breakout.storage.records import Best
from breakout.ui.canvas import Box, Canvas, Face
from breakout.ui.controls.commands import Command
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import BACK_BUTTON, draw_button, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.screens.scores import chosen_conditions
from breakout.ui.screens.starting import choose_how_to_play
from breakout.ui.scrolling import ScrollingList
from breakout.ui.set_loading import LoadedSet, load_level_set
from breakout.ui.sprites import to_texture
from breakout.ui.window import BreakoutWindow

_SET_ROWS = [Box(40, 104 + 34 * row, 196, 32) for row in range(16)]
_COLUMNS = 4
_CARDS = [Box(254 + 169 * (n % _COLUMNS), 104 + 183 * (n // _COLUMNS), 159, 173) for n in range(12)]
_PAGE_BUTTONS = {-1: Box(704, 664, 44, 38), 1: Box(876, 664, 44, 38)}
_PICTURES_A_FRAME = 3


class Shelf(NamedTuple):
    """One row of the list of sets."""

    title: str
    path: Path
    origin: str = ""


class BrowserScreen(Screen):
    caption = "Levels"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._shelves = find_shelves(window.store.levels_folder)
        self._list = ScrollingList(_SET_ROWS, len(self._shelves), window.speaker)
        self._level = 0
        self._in_levels = True
        self._pointer_x = 0.0
        self._opened: LoadedSet | None = None
        self._bests: dict[int, Best] = {}
        self._cleared: dict[int, int] = {}
        self._pictures: dict[tuple[int, int], arcade.Texture] = {}
        self._open()

    def update(self, seconds: float) -> None:
        self._list.update(seconds)
        if self._list.settled:
            self._open()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Levels")
        self._draw_shelves(canvas)
        draw_button(canvas, BACK_BUTTON, "Back")
        if self._opened is None:
            return
        levels, shelf = self._levels, self._shelves[self._list.selected]
        canvas.text(shelf.title, 920, 42, 24, face="bold", align="right", room=600)
        if not levels:
            self._draw_empty(canvas, self._opened)
            return
        cleared = len(self._cleared)
        progress = f"{shelf.origin}{cleared} of {counted(len(levels), 'level')} cleared"
        canvas.text(progress, 920, 72, 17, MUTED, align="right")
        self._draw_page(canvas)

    def on_uncover(self) -> None:
        self._read_records()

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
        elif self._in_levels and self._levels:
            self._move_among_levels(command)
        elif command in (Command.RIGHT, Command.ACCEPT):
            self._open()
            self._in_levels = bool(self._levels)
        else:
            self._choose_shelf(self._list.index_after(command))

    def on_pointer_move(self, x: float, y: float) -> None:
        self._pointer_x = x
        for index, box in self._cards():
            if box.contains(x, y):
                self._level, self._in_levels = index, True

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        if (index := self._list.index_at(x, y)) is not None:
            self._choose_shelf(index)
        for way, box in _PAGE_BUTTONS.items():
            if box.contains(x, y):
                self._choose_level(self._level + way * len(_CARDS))
        if BACK_BUTTON.contains(x, y):
            self.window.pop()
        elif any(box.contains(x, y) for _, box in self._cards()):
            self._play()

    def on_scroll(self, steps: float) -> None:
        if self._pointer_x < _CARDS[0].x:
            self._list.scroll(steps)
        else:
            self._choose_level(self._level - int(steps) * len(_CARDS))

    @property
    def _levels(self) -> list[Level]:
        return self._opened.level_set.levels if self._opened else []

    def _cards(self) -> list[tuple[int, Box]]:
        first = self._level - self._level % len(_CARDS)
        return list(zip(range(first, len(self._levels)), _CARDS, strict=False))

    def _move_among_levels(self, command: Command) -> None:
        steps = {
            Command.LEFT: -1,
            Command.RIGHT: 1,
            Command.UP: -_COLUMNS,
            Command.DOWN: _COLUMNS,
            Command.PAGE_UP: -len(_CARDS),
            Command.PAGE_DOWN: len(_CARDS),
        }
        if command is Command.ACCEPT:
            self._play()
        elif command is Command.LEFT and self._level % _COLUMNS == 0:
            self._in_levels = False
        else:
            self._choose_level(self._level + steps[command])

    def _choose_shelf(self, index: int) -> None:
        self._in_levels = False
        if self._list.select(index):
            self._level, self._opened = 0, None

    def _choose_level(self, index: int) -> None:
        self._level = max(min(index, len(self._levels) - 1), 0)
        self.window.speaker.play("menu-move")

    def _open(self) -> None:
        if self._opened is None:
            shelf = self._shelves[self._list.selected]
            self._opened = load_level_set(shelf.path)
            self._read_records()
            self._pictures.clear()
            if self._levels and self._opened.complaint:
                self.window.notices.add(self._opened.complaint)

    def _read_records(self) -> None:
        if self._opened:
            store, level_set = self.window.store, self._opened.level_set
            self._bests = store.bests(level_set, chosen_conditions(store.settings))
            self._cleared = store.cleared(level_set)

    def _play(self) -> None:
        if self._opened and self._levels[self._level].breakable:
            choose_how_to_play(self.window, self._opened.level_set, self._level)
        else:
            self.window.notices.add("This level has no brick to break.")

    def _draw_shelves(self, canvas: Canvas) -> None:
        for index, box in self._list.shown():
            focused = index == self._list.selected and not self._in_levels
            if self._shelves[index].origin and not self._shelves[index - 1].origin:
                canvas.fill(Box(box.x, box.y - 1, box.width, 1), MUTED)
            if index == self._list.selected:
                canvas.fill(box, ACCENT if focused else RAISED, 8)
            shelf, color = self._shelves[index], INK if focused else TEXT
            face: Face = "regular" if shelf.origin else "bold"
            canvas.text(shelf.title, box.x + 12, box.center[1], 18, color, face=face, room=172)
        self._list.draw_bar(canvas)

    def _draw_empty(self, canvas: Canvas, opened: LoadedSet) -> None:
        path = self._shelves[self._list.selected].path
        text = opened.complaint or ""
        if path == self.window.store.levels_folder and opened.reports[0].path == path:
            text = (
                f"Levels that you make in the editor show here, as do files that you put in {path}"
            )
        canvas.paragraph(text, 587, 330, 620, 19, MUTED, align="center", most_lines=6)

    def _draw_page(self, canvas: Canvas) -> None:
        budget, size = _PICTURES_A_FRAME, (canvas.pixels(147), canvas.pixels(112))
        shown = {(index, size[0]) for index, _ in self._cards()}
        self._pictures = {key: image for key, image in self._pictures.items() if key in shown}
        for index, box in self._cards():
            if (index, size[0]) not in self._pictures and budget:
                budget -= 1
                self._pictures[index, size[0]] = to_texture(thumbnail(self._levels[index], size))
            self._draw_card(canvas, index, box, self._pictures.get((index, size[0])))

        page, pages = self._level // len(_CARDS) + 1, -(-len(self._levels) // len(_CARDS))
        canvas.text(f"Page {page} of {pages}", 812, 683, 16, MUTED, align="center")
        for way, box in _PAGE_BUTTONS.items():
            draw_button(canvas, box, "◄" if way < 0 else "►")
        author = self._levels[self._level].author
        canvas.text(f"by {author}" if author else "", 254, 683, 17, MUTED, room=430)

    def _draw_card(
        self, canvas: Canvas, index: int, box: Box, image: arcade.Texture | None
    ) -> None:
        level, best = self._levels[index], self._bests.get(index)
        if index == self._level and self._in_levels:
            canvas.fill(box.grown(3), ACCENT, 11)
        canvas.fill(box, PANEL, 9)
        if image:
            canvas.image(image, box.center[0], box.y + 62)
        else:
            canvas.fill(Box(box.x + 6, box.y + 6, 147, 112), COURT)
        canvas.text(f"{index + 1}  {level.name}", box.x + 9, box.y + 135, 16, face="bold", room=143)
        if best:
            result = f"Best {best.score:,} · {clock_time(best.seconds)}"
        elif index in self._cleared:
            result = f"Cleared · {self._cleared[index]:,}"
        else:
            result = counted(level.breakable, "brick") + (", tower" if level.is_tower else "")
        canvas.text(result, box.x + 9, box.y + 157, 15, GOOD if best else MUTED, room=143)


def find_shelves(own_folder: Path) -> list[Shelf]:
    """The campaign, the player's folder and those in it, and any LBreakout sets. None is read."""
    try:
        own_sets = list_folder(own_folder).folders
    except OSError:
        own_sets = []
    return [
        Shelf("Campaign", shipped_levels()),
        Shelf("My levels", own_folder),
        *(Shelf(path.name, path) for path in own_sets),
        *(Shelf(path.name, path, "LBreakout set  ·  ") for path in installed_lbreakout_sets()),
    ]

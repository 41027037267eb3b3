"""The level browser. Only the chosen set is read, and only the page in view is pictured."""

from typing import NamedTuple

import arcade

from breakout.art.palette import ACCENT, GOOD, MUTED, PANEL
from breakout.formats.wording import counted
from breakout.playthrough.progress import Progress
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.controls.shortcuts import Shortcut, use_shortcut
from breakout.ui.menu import BACK_BUTTON, PAGE_BUTTONS, draw_button, draw_heading, draw_pager
from breakout.ui.screen import Screen
from breakout.ui.screens.level_pictures import LevelPictures
from breakout.ui.screens.medals import draw_medals
from breakout.ui.screens.scores import chosen_conditions, describe_best
from breakout.ui.screens.shelves import SEARCH_BOX, Shelf, Shelves
from breakout.ui.screens.starting import choose_how_to_play
from breakout.ui.set_loading import LoadedSet
from breakout.ui.text_entry import SPELLING_HINT, TextEntry
from breakout.ui.window import BreakoutWindow

_COLUMNS = 4
_CARDS = [Box(254 + 169 * (n % _COLUMNS), 104 + 183 * (n // _COLUMNS), 159, 173) for n in range(12)]
_STEPS = {
    Command.LEFT: -1,
    Command.RIGHT: 1,
    Command.UP: -_COLUMNS,
    Command.DOWN: _COLUMNS,
    Command.PAGE_UP: -len(_CARDS),
    Command.PAGE_DOWN: len(_CARDS),
}
_LONGEST_QUERY = 18


class _Opened(NamedTuple):
    shelf: Shelf
    loaded: LoadedSet
    progress: Progress
    pictures: LevelPictures


class BrowserScreen(Screen):
    caption = "Levels"

    def __init__(self, window: BreakoutWindow, first_set: str = "") -> None:
        """`first_set` is the key of the set to open, in place of the one last seen."""
        super().__init__(window)
        self.shelves = Shelves(window, first_set or window.store.habits.last_set)
        self._search = Shortcut(SEARCH_BOX, "TAB", "start", self._begin_search)
        self._favour = Shortcut(Box(254, 664, 200, 38), "F", "x", self.shelves.toggle_favourite)
        self._random = Shortcut(Box(464, 664, 200, 38), "R", "y", self._pick_at_random)
        self._shortcuts = (self._search, self._favour, self._random)
        self._typing: TextEntry | None = None
        self._pointer_x = 0.0
        self._opened: _Opened | None = None
        self._level = 0
        self._open()
        habits = window.store.habits
        if self._opened and self._opened.shelf.key == habits.last_set:
            self._level = max(min(habits.last_level, self._level_count - 1), 0)
        self._in_levels = self._level_count > 0

    def update(self, seconds: float) -> None:
        self.shelves.rows.update(seconds)
        if self.shelves.rows.settled:
            self._open()

    def draw(self, canvas: Canvas) -> None:
        shelves, pad, typing = self.shelves, self.window.using_controller, bool(self._typing)
        draw_heading(canvas, "Levels")
        shelves.draw_search_box(canvas, self._search.label("Search", pad), typing=typing)
        shelves.draw(canvas, focused=not (self._in_levels or typing))
        draw_button(canvas, BACK_BUTTON, "Back")
        if typing:
            canvas.text(SPELLING_HINT if pad else "Type part of a set's name", 254, 683, 17, MUTED)
        else:
            favour = "Unfavourite" if shelves.is_favourite else "Favourite"
            draw_button(canvas, self._favour.box, self._favour.label(favour, pad))
            draw_button(canvas, self._random.box, self._random.label("Random set", pad))
        if shelves.selected is None:
            canvas.text("No set has such a name", 587, 330, 19, MUTED, align="center")
        elif opened := self._current:
            self._draw_about(canvas, opened)
            (self._draw_page if self._level_count else self._draw_empty)(canvas, opened)

    def on_uncover(self) -> None:
        if self._opened:
            self._opened = self._opened._replace(progress=self._progress(self._opened.loaded))

    def on_leave(self) -> None:
        if opened := self._current:
            habits = self.window.store.habits
            habits.last_set, habits.last_level = opened.shelf.key, self._level
            self.window.store.save_habits()

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if self._typing is None:
            return use_shortcut(self._shortcuts, key=symbol)
        if symbol in (arcade.key.UP, arcade.key.DOWN, arcade.key.TAB):
            self._typing = None
            return True
        taken = self._typing.on_key(symbol)
        self.shelves.search(self._typing.text)
        return taken

    def on_text(self, text: str) -> None:
        if self._typing:
            self._typing.on_text(text)
            self.shelves.search(self._typing.text)

    def on_button(self, name: str) -> bool:
        return self._typing is None and use_shortcut(self._shortcuts, button=name)

    def on_command(self, command: Command) -> None:
        if command is Command.BACK and (self._typing or self.shelves.query):
            self._typing = None
            self.shelves.search("")
        elif command is Command.BACK:
            self.window.pop()
        elif self._typing and command is not Command.ACCEPT:
            self._typing.spell(command)
            self.shelves.search(self._typing.text)
        elif self._in_levels and self._level_count:
            self._move_among_levels(command)
        elif command in (Command.RIGHT, Command.ACCEPT):
            self._enter_set()
        else:
            self._choose_shelf(self.shelves.rows.index_after(command))

    def on_pointer_move(self, x: float, y: float) -> None:
        self._pointer_x = x
        for index, box in self._cards():
            if box.contains(x, y) and not self._typing:
                self._level, self._in_levels = index, True

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        shown = [self._search] if self._typing else self._shortcuts
        self._typing = None
        self.on_pointer_move(x, y)
        use_shortcut(shown, point=(x, y))
        if (index := self.shelves.rows.index_at(x, y)) is not None:
            self._choose_shelf(index)
        for way, box in PAGE_BUTTONS.items():
            if box.contains(x, y):
                self._choose_level(self._level + way * len(_CARDS))
        if BACK_BUTTON.contains(x, y):
            self.window.pop()
        elif any(box.contains(x, y) for _, box in self._cards()):
            self._play()

    def on_scroll(self, steps: float) -> None:
        if self._pointer_x < _CARDS[0].x:
            self.shelves.rows.scroll(steps)
        else:
            self._choose_level(self._level - int(steps) * len(_CARDS))

    @property
    def _current(self) -> _Opened | None:
        """None until the selected set has been read."""
        opened = self._opened
        return opened if opened and opened.shelf == self.shelves.selected else None

    @property
    def _level_count(self) -> int:
        return len(self._current.loaded.level_set.levels) if self._current else 0

    def _cards(self) -> list[tuple[int, Box]]:
        first = self._level - self._level % len(_CARDS)
        return list(zip(range(first, self._level_count), _CARDS, strict=False))

    def _move_among_levels(self, command: Command) -> None:
        if command is Command.ACCEPT:
            self._play()
        elif command is Command.LEFT and self._level % _COLUMNS == 0:
            self._in_levels = False
        else:
            self._choose_level(self._level + _STEPS[command])

    def _begin_search(self) -> None:
        self._typing, self._in_levels = TextEntry(self.shelves.query, _LONGEST_QUERY), False

    def _pick_at_random(self) -> None:
        self.shelves.pick_at_random()
        self._enter_set()

    def _enter_set(self) -> None:
        self._open()
        self._typing, self._in_levels = None, self._level_count > 0

    def _choose_shelf(self, index: int) -> None:
        self._in_levels = False
        self.shelves.rows.select(index)

    def _choose_level(self, index: int) -> None:
        self._level = max(min(index, self._level_count - 1), 0)
        self.window.speaker.play("menu-move")

    def _open(self) -> None:
        if self._current is None and (shelf := self.shelves.selected):
            loaded = self.shelves.load(shelf)
            pictures = LevelPictures(loaded.level_set.levels, self.window.read_themes(shelf.path))
            self._opened, self._level = _Opened(shelf, loaded, self._progress(loaded), pictures), 0
            if loaded.level_set.levels and loaded.complaint:
                self.window.notices.add(loaded.complaint)

    def _progress(self, loaded: LoadedSet) -> Progress:
        window = self.window
        return Progress(window.store, loaded.level_set, chosen_conditions(window.settings))

    def _play(self) -> None:
        if self._current and self._current.loaded.level_set.levels[self._level].breakable:
            choose_how_to_play(self.window, self._current.loaded.level_set, self._level)
        else:
            self.window.notices.add("This level has no brick to break.")

    def _draw_about(self, canvas: Canvas, opened: _Opened) -> None:
        shelf = opened.shelf
        title_y, facts_y = (22, 47) if shelf.description else (42, 72)
        canvas.text(shelf.title, 920, title_y, 24, face="bold", align="right", room=600)
        canvas.paragraph(shelf.description, 920, 69, 666, 15, align="right", most_lines=2)
        if not self._level_count:
            return
        of_level = opened.progress.levels[self._level].author
        author = shelf.author or of_level
        facts = (
            "LBreakout set" if shelf.is_community else "",
            f"by {author[:40]}" if author else "",
            f"this level by {of_level[:40]}" if of_level not in ("", author) else "",
            f"{len(opened.progress.cleared)} of {counted(self._level_count, 'level')} cleared",
        )
        line = "  ·  ".join(filter(None, facts))
        canvas.text(line, 920, facts_y, 17, MUTED, align="right", room=700)

    def _draw_empty(self, canvas: Canvas, opened: _Opened) -> None:
        path, text = opened.shelf.path, opened.loaded.complaint or ""
        if path == self.window.store.levels_folder and not opened.loaded.reports:
            text = (
                f"Levels that you make in the editor show here, as do files that you put in {path}"
            )
        canvas.paragraph(text, 587, 330, 620, 19, MUTED, align="center", most_lines=6)

    def _draw_page(self, canvas: Canvas, opened: _Opened) -> None:
        opened.pictures.begin_frame()
        for index, box in self._cards():
            if index == self._level and self._in_levels:
                canvas.fill(box.grown(3), ACCENT, 11)
            _draw_card(canvas, opened, index, box)
        draw_pager(canvas, self._level // len(_CARDS), -(-self._level_count // len(_CARDS)))


def _draw_card(canvas: Canvas, opened: _Opened, index: int, box: Box) -> None:
    progress = opened.progress
    level, best = progress.levels[index], progress.bests.get(index)
    canvas.fill(box, PANEL, 9)
    opened.pictures.draw(canvas, index, Box(box.x + 6, box.y + 6, 147, 112))
    canvas.text(f"{index + 1}  {level.name}", box.x + 9, box.y + 135, 16, face="bold", room=143)
    if best:
        result = describe_best(best)
        draw_medals(canvas, progress.medals(index), box.right - 42, box.y + 106, 20)
    elif index in progress.cleared:
        result = f"Cleared · {progress.cleared[index]:,}"
    else:
        result = counted(level.breakable, "brick") + (", tower" if level.is_tower else "")
    canvas.text(result, box.x + 9, box.y + 157, 15, GOOD if best else MUTED, room=143)

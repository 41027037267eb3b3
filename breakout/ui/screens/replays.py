"""The list of the replays in the player's folder."""

import time
from pathlib import Path

from breakout.art.palette import ACCENT, INK, MUTED, PANEL, TEXT
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.replay_files import ReplayFile, find_replays, keep_replay
from breakout.storage.replay import ReplayError, load_replay
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.controls.shortcuts import Shortcut, use_shortcut
from breakout.ui.menu import BACK_BUTTON, Item, draw_button, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.screens.scores import describe
from breakout.ui.scrolling import ScrollingList
from breakout.ui.window import BreakoutWindow

_ROWS = [Box(40, 104 + 68 * row, 880, 62) for row in range(8)]


def watch_replay_file(window: BreakoutWindow, path: Path) -> None:
    try:
        window.push(ReplayScreen(window, load_replay(path)))
    except ReplayError as error:
        window.notices.add(str(error))


def keep_item(window: BreakoutWindow, playthrough: Playthrough) -> Item:
    """For the summary of a game."""

    def keep() -> None:
        if not playthrough.keep_replay():
            window.notices.add(f"The replay cannot be written to {window.store.replays_folder}.")

    if playthrough.replay_keeper.kept:
        return Item("Replay kept", keep, note="It is under More: Replays")
    return Item("Keep the replay", keep, note="The next game replaces this replay")


class ReplaysScreen(Screen):
    caption = "Replays"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self.files = find_replays(window.store)
        self._rows = ScrollingList(_ROWS, len(self.files), window.speaker)
        self._keep = Shortcut(Box(162, 664, 210, 38), "K", "x", self._keep_a_copy)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Replays")
        draw_button(canvas, BACK_BUTTON, "Back")
        folder = str(self.window.store.replays_folder)
        canvas.text(f"In {folder}", 920, 52, 16, MUTED, align="right", room=660)
        if not self.files:
            text = "Your last game will be here, with any replay that you put in this folder."
            canvas.text(text, MIDDLE, 330, 20, MUTED, align="center")
        for index, box in self._rows.shown():
            _draw_row(canvas, self.files[index], box, selected=index == self._rows.selected)
        self._rows.draw_bar(canvas)
        if self._may_keep:
            label = self._keep.label("Keep a copy", self.window.using_controller)
            draw_button(canvas, self._keep.box, label)
            canvas.text("The next game will replace this replay", 388, 683, 17, MUTED)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        return use_shortcut([self._keep], key=symbol)

    def on_button(self, name: str) -> bool:
        return use_shortcut([self._keep], button=name)

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
        elif command is not Command.ACCEPT:
            self._rows.select(self._rows.index_after(command))
        elif self.files:
            watch_replay_file(self.window, self.files[self._rows.selected].path)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        """Pointing selects nothing, or the way to the button below would change the choice."""
        if (index := self._rows.index_at(x, y)) is not None:
            self._rows.select(index)
            self.on_command(Command.ACCEPT)
        elif BACK_BUTTON.contains(x, y):
            self.window.pop()
        else:
            use_shortcut([self._keep], point=(x, y))

    def on_scroll(self, steps: float) -> None:
        self._rows.scroll(steps)

    @property
    def _may_keep(self) -> bool:
        return bool(self.files) and self.files[self._rows.selected].is_fleeting

    def _keep_a_copy(self) -> None:
        store = self.window.store
        if self._may_keep and (copy := keep_replay(store, self.files[self._rows.selected])):
            self.files = find_replays(store)
            paths = [file.path for file in self.files]
            self._rows.refill(len(paths), paths.index(copy) if copy in paths else 0)
            self.window.speaker.play("menu-accept")


def _draw_row(canvas: Canvas, file: ReplayFile, box: Box, *, selected: bool) -> None:
    strong, soft = (INK, INK) if selected else (TEXT, MUTED)
    name, facts = file.path.stem, "It cannot be read. Choose it to see why"
    if header := file.header:
        conditions = describe(header.conditions)
        start = f"From level {header.first_level + 1}" if header.first_level else ""
        facts = "  ·  ".join(filter(None, (header.title, start, conditions)))
    if file.is_fleeting:
        name = name.replace("-", " ").capitalize()
    canvas.fill(box, ACCENT if selected else PANEL, 10)
    canvas.text(name, box.x + 20, box.y + 20, 20, strong, face="bold", room=660)
    canvas.text(facts, box.x + 20, box.y + 44, 16, soft, room=660)
    when = time.strftime("%Y-%m-%d  %H:%M", time.localtime(max(file.written_at, 0)))
    canvas.text(when, box.right - 20, box.center[1], 17, soft, align="right")

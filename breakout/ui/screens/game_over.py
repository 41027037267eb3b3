"""The end of a game: its summary, name entry, and the high scores."""

from collections.abc import Callable
from string import ascii_uppercase, digits

import arcade

from breakout.art.palette import ACCENT, GOLD, MUTED, RAISED, TEXT
from breakout.game.systems.lives_and_levels import next_playable
from breakout.game.units import TICK_RATE
from breakout.playthrough.playthrough import Playthrough
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import Item, MenuScreen, draw_card
from breakout.ui.screens.scores import describe, draw_score_table
from breakout.ui.window import BreakoutWindow

LONGEST_NAME = 16
_DEAF_SECONDS = 1.5
"""A Space this early was meant to serve or shoot, and must not dismiss the summary."""
_LETTERS = ascii_uppercase + digits + " "


class GameOverScreen(MenuScreen):
    overlay = True

    def __init__(
        self,
        window: BreakoutWindow,
        playthrough: Playthrough,
        play_again: Callable[[int | None], None],
    ) -> None:
        """`play_again` takes the level to start on, or None for the same one as before."""
        super().__init__(window)
        self._playthrough, self._play_again = playthrough, play_again
        self._won = playthrough.game.won
        victory = "Victory" if playthrough.mode.whole_set else "Level finished"
        self.caption = victory if self._won else "Game over"
        self._table, self._place = playthrough.scorekeeper.table()
        self._naming = self._place is not None
        """The score is in its table already. Only its name is still open."""
        self._name = window.settings.player_name[:LONGEST_NAME]
        self._seconds_shown = 0.0
        self._suggested = True
        """The last name used is offered, and typing replaces it."""

    def items(self) -> list[Item]:
        window = self.window
        if self._naming:
            pad = "Up and down pick a letter; right adds one"
            return [Item("Save the score", self._save, note=pad if window.using_controller else "")]
        items = [Item("Play again", lambda: self._play_again(None))]
        if self._won and (following := self._next_level()):
            items.insert(0, Item("Next level", lambda: self._play_again(following)))
        if len(window.screens) > 2:
            items.append(Item(window.screens[-3].caption or "Title screen", self.back))
        return [*items, Item("Quit", window.on_close)]

    def update(self, seconds: float) -> None:
        self._seconds_shown += seconds

    def draw(self, canvas: Canvas) -> None:
        game, playthrough = self._playthrough.game, self._playthrough
        color = GOLD if self._won else TEXT
        wide = self._table and not self._naming
        draw_card(
            canvas,
            Box(44, 36, 872, 642)
            if wide
            else Box(MIDDLE - 320, 36, 640, 470 if self._naming else 284 + 52 * len(self.items())),
        )
        canvas.text(self.caption, MIDDLE, 96, 54, color, face="bold", align="center")
        canvas.number(f"{game.score:,} points", MIDDLE, 160, 32, ACCENT, align="center")
        facts = (
            playthrough.level_set.title,
            f"Level {playthrough.level_number} of {len(playthrough.level_set.levels)}",
            describe(playthrough.scorekeeper.conditions),
            clock_time(game.tick / TICK_RATE),
        )
        canvas.text("  ·  ".join(facts), MIDDLE, 204, 19, MUTED, align="center", room=600)
        if self._naming:
            self._draw_name_entry(canvas)
        elif self._table:
            draw_score_table(canvas, Box(70, 252, 520, 400), self._table, self._place)
            self.draw_menu(canvas, 252, width=260, x=760)
        else:
            canvas.text(record_broken(playthrough), MIDDLE, 242, 20, GOLD, align="center")
            self.draw_menu(canvas, 280)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if not self._naming:
            return symbol == arcade.key.SPACE and self._seconds_shown < _DEAF_SECONDS
        if symbol == arcade.key.BACKSPACE:
            self._name, self._suggested = self._name[:-1], False
        return symbol not in (arcade.key.ENTER, arcade.key.NUM_ENTER, arcade.key.ESCAPE)

    def on_text(self, text: str) -> None:
        # A Space that was meant to serve must not wipe the name that is offered.
        if self._naming and text.isprintable() and (text.strip() or not self._suggested):
            self._name = (("" if self._suggested else self._name) + text)[:LONGEST_NAME]
            self._suggested = False

    def on_command(self, command: Command) -> None:
        if not self._naming or command in (Command.ACCEPT, Command.BACK):
            super().on_command(command)
            return
        self._suggested = False
        if command is Command.LEFT:
            self._name = self._name[:-1]
        elif command is Command.RIGHT or not self._name:
            self._name = (self._name + "A")[:LONGEST_NAME]
        else:
            index = _LETTERS.find(self._name[-1].upper()) + (1 if command is Command.DOWN else -1)
            self._name = self._name[:-1] + _LETTERS[index % len(_LETTERS)]

    def back(self) -> None:
        if self._naming:
            self._save()
        else:
            self.window.pop(2)

    def on_leave(self) -> None:
        if self._naming:
            self._save()

    def on_crash(self) -> None:
        self.on_leave()

    def _next_level(self) -> int | None:
        playthrough = self._playthrough
        return next_playable(playthrough.level_set.levels, playthrough.game.level_index + 1)

    def _save(self) -> None:
        store, keeper = self.window.store, self._playthrough.scorekeeper
        self._naming = False
        store.settings.player_name = name = self._name.strip()
        keeper.sign(name)
        store.flush()
        store.save_settings()
        self._table, self._place = keeper.table()

    def _draw_name_entry(self, canvas: Canvas) -> None:
        canvas.text(
            "A high score! Type your name", MIDDLE, 300, 22, GOLD, face="bold", align="center"
        )
        canvas.fill(Box(MIDDLE - 220, 334, 440, 60), RAISED, 10)
        width = canvas.text(self._name, MIDDLE, 364, 28, face="bold", align="center", room=410)
        canvas.fill(Box(MIDDLE + width / 2 + 2, 349, 3, 30), ACCENT)
        self.draw_menu(canvas, 414)


def record_broken(playthrough: Playthrough) -> str:
    """A remark on the level that was just cleared, if it has earned one."""
    game, best = playthrough.game, playthrough.scorekeeper.best_before
    if best is None:
        return ""
    if game.level_points > best.score:
        return "Your best score on this level"
    return "Your best time on this level" if game.level_seconds < best.seconds else ""

"""The end of a game: its summary, name entry, and the high scores."""

from collections.abc import Callable
from math import inf

from breakout.art.palette import ACCENT, GOLD, MUTED, RAISED, TEXT
from breakout.game.systems.lives_and_levels import next_playable
from breakout.game.units import TICK_RATE
from breakout.playthrough.medals import medals
from breakout.playthrough.playthrough import Playthrough
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import EndMenu, Item, draw_card
from breakout.ui.screens.level_summary import RESULT_HEIGHT, chime_medals, draw_result
from breakout.ui.screens.medals import draw_medals
from breakout.ui.screens.replays import keep_item
from breakout.ui.screens.scores import describe, draw_score_table
from breakout.ui.text_entry import SPELLING_HINT, TextEntry
from breakout.ui.window import BreakoutWindow

LONGEST_NAME = 16


class GameOverScreen(EndMenu):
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
        self._seconds_shown = 0.0
        self._naming: TextEntry | None = None
        """The score is in its table already, under the last name used."""
        # After a loss, nothing may stand between the player and a retry.
        if self._won and self._place is not None:
            self._ask_for_name()

    def items(self) -> list[Item]:
        window = self.window
        if self._naming:
            return [
                Item(
                    "Save the score",
                    self._save,
                    note=SPELLING_HINT if window.using_controller else "",
                )
            ]
        items = self._ways_on()
        if self._place is not None:
            items.append(Item("Change the name", self._ask_for_name, note="On your high score"))
        return [*items, keep_item(window, self._playthrough), *self.ways_out()]

    def update(self, seconds: float) -> None:
        self._seconds_shown += seconds
        super().update(seconds)
        game, result = self._playthrough.game, self._playthrough.scorekeeper.result
        chime_medals(self.window.speaker, game, result, self._seconds_shown, seconds)

    def draw(self, canvas: Canvas) -> None:
        game, playthrough = self._playthrough.game, self._playthrough
        result = playthrough.scorekeeper.result
        if self._naming:
            self._draw_heading(canvas, 640, 470)
            self._draw_name_entry(canvas, self._naming.text)
        elif self._table:
            self._draw_heading(canvas, 872, 642)
            draw_score_table(canvas, Box(70, 252, 520, 404), self._table, self._place)
            self.draw_menu(canvas, 252, width=240, x=752)
            if result:
                won = medals(game.level, result.played)
                draw_medals(canvas, won, 752, 620, 44)
        elif result:
            self._draw_heading(canvas, 872, 236 + RESULT_HEIGHT + 20)
            shown = inf if self.window.settings.reduced_motion else self._seconds_shown
            draw_result(canvas, game, result, 320, 252, shown)
            self.draw_menu(canvas, 264, width=240, x=740)
        else:
            self._draw_heading(canvas, 640, 264 + 52 * len(self.items()))
            self.draw_menu(canvas, 252)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if self._naming:
            return self._naming.on_key(symbol)
        return super().on_key(symbol, modifiers)

    def on_text(self, text: str) -> None:
        if self._naming:
            self._naming.on_text(text)

    def on_command(self, command: Command) -> None:
        if self._naming and command not in (Command.ACCEPT, Command.BACK):
            self._naming.spell(command)
        else:
            super().on_command(command)

    def back(self) -> None:
        if self._naming:
            self._save()
        else:
            super().back()

    def on_leave(self) -> None:
        if self._naming:
            self._save()

    def on_crash(self) -> None:
        self.on_leave()

    def _ways_on(self) -> list[Item]:
        """The likeliest first."""
        playthrough, again = self._playthrough, self._play_again
        index, first = playthrough.game.level_index, playthrough.setup.first_level or 0
        if self._won:
            following = next_playable(playthrough.level_set.levels, index + 1)
            onward = [Item("Next level", lambda: again(following))] if following else []
            return [*onward, Item("Play again", lambda: again(None))]
        items = [
            Item("Retry this level", lambda: again(index), note="With full lives, from 0 points")
        ]
        if index != first:
            items.append(Item(f"Restart at level {first + 1}", lambda: again(None)))
        return items

    def _ask_for_name(self) -> None:
        self._strays = StrayPresses(0)
        self._naming = TextEntry(self.window.settings.player_name, LONGEST_NAME)

    def _save(self) -> None:
        store, keeper = self.window.store, self._playthrough.scorekeeper
        store.settings.player_name = name = self._naming.text.strip() if self._naming else ""
        self._naming, self.selected = None, 0
        keeper.sign(name)
        store.flush()
        store.save_settings()
        self._table, self._place = keeper.table()

    def _draw_heading(self, canvas: Canvas, card_width: float, card_height: float) -> None:
        game, playthrough = self._playthrough.game, self._playthrough
        draw_card(canvas, Box(MIDDLE - card_width / 2, 36, card_width, card_height))
        color = GOLD if self._won else TEXT
        canvas.text(self.caption, MIDDLE, 96, 54, color, face="bold", align="center")
        canvas.number(f"{game.score:,} points", MIDDLE, 160, 32, ACCENT, align="center")
        first, last = (playthrough.setup.first_level or 0) + 1, playthrough.level_number
        facts = (
            playthrough.level_set.title,
            f"Level {last}" if first == last else f"Levels {first} to {last}",
            describe(playthrough.scorekeeper.conditions),
            clock_time(game.tick / TICK_RATE),
        )
        canvas.text("  ·  ".join(facts), MIDDLE, 204, 19, MUTED, align="center", room=600)

    def _draw_name_entry(self, canvas: Canvas, name: str) -> None:
        canvas.text(
            "A high score! Type your name", MIDDLE, 300, 22, GOLD, face="bold", align="center"
        )
        canvas.fill(Box(MIDDLE - 220, 334, 440, 60), RAISED, 10)
        width = canvas.text(name, MIDDLE, 364, 28, face="bold", align="center", room=410)
        canvas.fill(Box(MIDDLE + width / 2 + 2, 349, 3, 30), ACCENT)
        self.draw_menu(canvas, 414)

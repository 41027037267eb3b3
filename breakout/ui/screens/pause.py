"""The pause menu."""

from collections.abc import Callable

from breakout.art.palette import MUTED
from breakout.playthrough.playthrough import Playthrough
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.menu import Item, PauseMenu, draw_card
from breakout.ui.screens.help import HelpScreen
from breakout.ui.screens.runs.cards import BUILD_ROW, draw_build
from breakout.ui.screens.scores import describe
from breakout.ui.screens.settings import SettingsScreen
from breakout.ui.window import BreakoutWindow


class PauseScreen(PauseMenu):
    def __init__(
        self,
        window: BreakoutWindow,
        playthrough: Playthrough,
        skip: Callable[[], None] | None,
    ) -> None:
        super().__init__(window)
        self._playthrough, self._skip = playthrough, skip

    def items(self) -> list[Item]:
        window = self.window
        note = "Continue brings you back to this very moment" if self._playthrough.is_saved else ""
        game = self._playthrough.game
        items = [Item("Resume", window.pop)]
        if self._skip:
            price = "For no bonus and no perk" if game.run else "For no bonus"
            items.append(Item("Skip this level", self._resume_and_skip, note=price))
        items += [
            Item("Settings", lambda: window.push(SettingsScreen(window))),
            Item("Help", lambda: window.push(HelpScreen(window, game.ruleset))),
        ]
        if len(window.screens) > 2:
            to_editor = self._playthrough.mode.returns_to_editor
            label = "Back to the editor" if to_editor else "Leave the game"
            items.append(Item(label, lambda: window.pop(2), note=note))
        return [*items, Item("Quit", window.on_close, note=note)]

    def draw(self, canvas: Canvas) -> None:
        playthrough = self._playthrough
        level, score = playthrough.level_number, playthrough.game.score
        facts = (
            f"Level {level}  ·  {score:,} points  ·  {describe(playthrough.scorekeeper.conditions)}"
        )
        perks, menu_height = playthrough.game.perks, 52 * len(self.items())
        height = 190 + max(menu_height, BUILD_ROW * len(set(perks)) - 24)
        width = 912 if perks else 500
        card = Box(MIDDLE - width / 2, min(118, 690 - height), width, height)
        draw_card(canvas, card)
        canvas.text("Paused", MIDDLE, card.y + 52, 48, face="bold", align="center")
        canvas.text(facts, MIDDLE, card.y + 100, 19, MUTED, align="center", room=width - 30)
        if perks:
            self.draw_menu(canvas, card.y + 144, width=310, x=card.x + 195)
            build = Box(card.x + 386, card.y + 140, 510, height - 160)
            draw_build(canvas, playthrough.game.ruleset, perks, build)
        else:
            self.draw_menu(canvas, card.y + 144)

    def on_button(self, name: str) -> bool:
        if name == "start":
            self.window.pop()
        return name == "start"

    def _resume_and_skip(self) -> None:
        self.window.pop()
        if self._skip:
            self._skip()

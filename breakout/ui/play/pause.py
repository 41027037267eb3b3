"""The pause menu."""

from breakout.game.game import Game
from breakout.language import tr, tr_count, tr_later
from breakout.playthrough.playthrough import Playthrough
from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.controls.bindings import action_of_button
from breakout.ui.court.hud import level_label
from breakout.ui.options.help import HelpScreen
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.play.perks import run_so_far
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Column, Columns
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Action
from breakout.ui.widgets.text import CENTER, Hint, Note, dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import describe


class BackOnPause(Screen):
    """A menu over a game, in which the key or the button that pauses does as Escape does."""

    overlay = True

    def on_button_press(self, name: str) -> None:
        if action_of_button(name) == "pause":
            self.back()
        else:
            super().on_button_press(name)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if self.app.devices.bindings.action_of_key(symbol) != "pause":
            return super().on_key_press(symbol, modifiers)
        self.back()
        return True


class PauseMenu(BackOnPause):
    """Holds a game and its music still."""

    CAPTION = tr_later("Paused")

    def music(self, below: Cue) -> Cue:
        return below._replace(paused=True)

    def card(self, facts: str, menu: Widget, game: Game) -> Widget:
        """In a run, what is held stands beside the menu."""
        if not (held := run_so_far(game)):
            return Card(self.caption, Note(facts, CENTER), menu)
        perks = Scroll(*held).wide(520).growing()
        return Card(self.caption, Note(facts, CENTER), Columns(menu.wide(300), perks), width=900)


class PauseScreen(PauseMenu):
    def __init__(
        self, app: App, game_screen: Screen, playthrough: Playthrough, skip: Action | None
    ) -> None:
        super().__init__(app)
        self._game_screen, self._playthrough, self._skip = game_screen, playthrough, skip

    def content(self) -> Widget:
        app, playthrough, game = self.app, self._playthrough, self._playthrough.game
        # Translators: "Continue" is the title screen's button.
        kept = tr("Continue brings you back to this very moment") if playthrough.is_saved else ""
        if game.run:
            price = tr("You lose the level's bonuses and its perk")
        else:
            price = tr("You lose the level's bonuses")
        to_editor = playthrough.mode.returns_to_editor
        leave = tr("Back to the editor") if to_editor else tr("Leave the game")
        menu = Column(
            Button(tr("Resume"), self.close, tr("Or press {key}", key=app.devices.label("pause"))),
            Button(tr("Skip this level"), self._resume_and_skip, price) if self._skip else None,
            Button(tr("Settings"), lambda: self.open(SettingsScreen(app))),
            Button(tr("Help"), lambda: self.open(HelpScreen(app, game.ruleset))),
            Button(leave, self._game_screen.close, kept) if self._game_screen.returns_to else None,
            Button(tr("Quit"), app.desktop.on_close, dotted(tr("Closes the window"), kept)),
            Hint(),
        )
        facts = dotted(
            level_label(playthrough),
            tr_count("{count} point", "{count} points", game.score),
            describe(playthrough.scorekeeper.conditions),
        )
        return self.card(facts, menu, game)

    def _resume_and_skip(self) -> None:
        self.close()
        if self._skip:
            self._skip()

"""The settings, and the keys."""

from collections.abc import Callable, Sequence

import arcade

from breakout.game.rulesets import DIFFICULTIES, RULESETS
from breakout.sound.cues import Cue
from breakout.storage.settings import EFFECTS
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import ACTIONS, RESERVED_KEYS
from breakout.ui.menu import Item, MenuScreen, draw_heading
from breakout.ui.window import BreakoutWindow

_DIFFICULTY_NOTES = {
    "easy": "A slower ball, a wider paddle and five lives",
    "normal": "Three lives, and a ball that gathers speed",
    "hard": "A fast ball and a narrow paddle",
    "practice": "Endless lives and rewind, but no high scores",
}
_RULESET_NOTES = {
    "modern": "The newest rules and power-ups",
    "classic": "The rules of the first release, which never change",
}
_EFFECTS_NOTES = {
    "auto": "Full, until frames run late",
    "full": "Every light and spark",
    "low": "Fewer of them, for a slow computer",
}


def difficulty_item(window: BreakoutWindow, label: str = "Difficulty") -> Item:
    return _choice_item(window, label, "difficulty", list(DIFFICULTIES), _DIFFICULTY_NOTES)


def _choice_item(
    window: BreakoutWindow, label: str, setting: str, names: Sequence[str], notes: dict[str, str]
) -> Item:
    chosen = getattr(window.settings, setting)

    def adjust(by: int) -> None:
        setattr(window.settings, setting, names[(names.index(chosen) + by) % len(names)])
        window.store.save_settings()

    return Item(label, None, chosen.title(), adjust, notes[chosen])


class SettingsScreen(MenuScreen):
    caption = "Settings"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        window.own_themes = window.read_themes()  # The player may have added one.

    def items(self) -> list[Item]:
        window, settings = self.window, self.window.settings
        return [
            difficulty_item(window, "Difficulty of new games"),
            _choice_item(window, "Rules of new games", "ruleset", RULESETS, _RULESET_NOTES),
            self._slider(
                "Game speed", "game_speed", 50, "Slows everything down, on any difficulty"
            ),
            self._slider("Volume", "volume", 0, "Of the sounds and the music together"),
            self._slider("Music", "music_volume", 0, "Of the music alone"),
            self._switch("Mute", "muted", f"Or press {window.bindings.label('mute')} at any time"),
            self._theme_item(),
            _choice_item(window, "Effects", "effects", EFFECTS, _EFFECTS_NOTES),
            self._switch("Reduced motion", "reduced_motion", "No shake, debris, trails or fades"),
            self._switch(
                "Capture the mouse",
                "capture_mouse",
                "Turn it off for a pen, a touch screen or a remote desktop",
            ),
            Item(
                "Full screen",
                None,
                "On" if settings.fullscreen else "Off",
                lambda _: window.toggle_fullscreen(),
                "Or press F11 or Alt+Enter at any time",
            ),
            Item("Change keys", lambda: window.push(KeysScreen(window))),
            Item("Back", self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Settings")
        self.draw_menu(canvas, 108, width=620, row=39)

    def music(self, below: Cue) -> Cue:
        """It plays even in a paused game, or its volume could not be judged."""
        return below._replace(paused=False)

    def _theme_item(self) -> Item:
        window = self.window
        themes, chosen = window.own_themes, window.chosen_theme

        def adjust(by: int) -> None:
            names = ["", *filter(themes.named, themes.names())]
            name = names[(names.index(chosen.name if chosen else "") + by) % len(names)]
            self._set("theme", name)
            if theme := themes.named(name):
                window.backdrop.show(theme)

        note = "For every level" if chosen else "Each level has the look of its world"
        return Item("Theme", None, chosen.title if chosen else "By level", adjust, note)

    def _slider(self, label: str, name: str, least: int, note: str) -> Item:
        value = getattr(self.window.settings, name)
        return Item(
            label,
            None,
            f"{value}%",
            lambda by: self._set(name, min(max(value + 10 * by, least), 100)),
            note,
        )

    def _switch(self, label: str, name: str, note: str) -> Item:
        value = getattr(self.window.settings, name)
        return Item(
            label, None, "On" if value else "Off", lambda _: self._set(name, not value), note
        )

    def _set(self, name: str, value: int | str) -> None:
        setattr(self.window.settings, name, value)
        self.window.store.save_settings()


class KeysScreen(MenuScreen):
    caption = "Keys"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._waiting_for: str | None = None

    def items(self) -> list[Item]:
        bindings, items = self.window.bindings, []
        for name, action in ACTIONS.items():
            waiting = name == self._waiting_for
            keys = "Press a key…" if waiting else bindings.label(name, every=True) or "None"
            note = "Esc keeps the old key" if waiting else "Choose it, then press the new key"
            items.append(Item(action.label, self._waiter(name), keys, note=note))
        return [*items, Item("Reset to the defaults", self._reset), Item("Back", self.back)]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Keys")
        self.draw_menu(canvas, 108, width=620, row=42)

    def on_key(self, symbol: int, modifiers: int) -> bool:
        action, self._waiting_for = self._waiting_for, None
        if action and symbol not in RESERVED_KEYS:
            self.window.bindings.rebind(action, symbol)
            self.window.store.save_settings()
        return action is not None

    def on_button(self, name: str) -> bool:
        return self.on_key(arcade.key.ESCAPE, 0)

    def _waiter(self, action: str) -> Callable[[], None]:
        return lambda: setattr(self, "_waiting_for", action)

    def _reset(self) -> None:
        self._waiting_for = None
        self.window.bindings.reset()
        self.window.store.save_settings()

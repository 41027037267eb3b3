"""The settings, and the keys."""

from collections.abc import Mapping
from functools import partial

from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.controls.bindings import ACTIONS, RESERVED_KEYS
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button, Choice, Slider
from breakout.ui.widgets.text import Label
from breakout.ui.widgets.widget import Widget

_DIFFICULTIES = {
    "easy": "A slower ball, a wider paddle and five lives",
    "normal": "Three lives, and a ball that gathers speed",
    "hard": "A fast ball and a narrow paddle",
    "practice": "Endless lives and rewind, but no high scores",
}
_RULESETS = {
    "modern": "The newest rules and power-ups",
    "classic": "The rules of the first release, which never change",
}
_EFFECTS = {
    "auto": "Full, until frames run late",
    "full": "Every light and spark",
    "low": "Fewer of them, for a slow computer",
}
_UP_TO_FULL = range(0, 101, 10)


def difficulty_choice(app: App, label: str = "Difficulty") -> Widget:
    return _choice(app, label, "difficulty", _DIFFICULTIES)


class SettingsScreen(Screen):
    caption = "Settings"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.appearance.own_themes = app.appearance.read_themes()  # The player may have added one.

    def content(self) -> Widget:
        app = self.app
        slider, switch = partial(_slider, app), partial(_switch, app)
        return self.page(
            Label("New games"),
            difficulty_choice(app),
            _choice(app, "Rules", "ruleset", _RULESETS),
            Label("Controls"),
            slider("Game speed", "game_speed", range(50, 101, 10), "Slows everything down"),
            slider(
                "Mouse speed",
                "mouse_speed",
                range(30, 301, 10),
                "How far the paddle goes for a move of the captured mouse",
            ),
            switch(
                "Capture the mouse",
                "capture_mouse",
                "Turn it off for a pen, a touch screen or a remote desktop",
            ),
            Button("Change keys", lambda: self.open(KeysScreen(app)), value="…"),
            Label("Sound"),
            slider("Volume", "volume", _UP_TO_FULL, "Of the sounds and the music together"),
            slider("Music", "music_volume", _UP_TO_FULL, "Of the music alone"),
            switch("Mute", "muted", f"Or press {app.devices.bindings.label('mute')} at any time"),
            Label("Picture"),
            self._theme_choice(),
            _choice(app, "Effects", "effects", _EFFECTS),
            switch("Reduced motion", "reduced_motion", "No shake, debris, trails or fades"),
            Choice(
                "Full screen",
                "On" if app.settings.fullscreen else "Off",
                lambda _: app.desktop.toggle_fullscreen(),
                "Or press F11 or Alt+Enter at any time",
            ),
            width=660,
        )

    def music(self, below: Cue) -> Cue:
        """It plays even in a paused game, or its volume could not be judged."""
        return below._replace(paused=False)

    def _theme_choice(self) -> Widget:
        app = self.app
        themes, chosen = app.appearance.own_themes, app.appearance.chosen_theme

        def turn(by: int) -> None:
            names = ["", *filter(themes.named, themes.names())]
            name = names[(names.index(chosen.name if chosen else "") + by) % len(names)]
            _set(app, "theme", name)
            if theme := themes.named(name):
                app.backdrop.show(theme)

        hint = "For every level" if chosen else "Each level has the look of its world"
        return Choice("Theme", chosen.title if chosen else "By level", turn, hint)


class KeysScreen(Screen):
    caption = "Keys"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting_for: str | None = None

    def content(self) -> Widget:
        reset = Button("Reset to the defaults", self._reset)
        return self.page(*map(self._action, ACTIONS), buttons=[reset], width=660)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """The key that is waited for may be any, even one that works the menus."""
        action, self._waiting_for = self._waiting_for, None
        if action and symbol not in RESERVED_KEYS:
            bindings = self.app.devices.bindings
            if other := bindings.rebind(action, symbol):
                keys = bindings.label(other, every=True) or "none"
                self.app.notices.add(f"{ACTIONS[other].label} had that key, and now has: {keys}")
            self.app.store.save_settings()
        return action is not None or super().on_key_press(symbol, modifiers)

    def on_button_press(self, name: str) -> None:
        action, self._waiting_for = self._waiting_for, None
        if action is None:
            super().on_button_press(name)

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if self._waiting_for is None:  # The row that waits stays lit.
            super().on_mouse_motion(x, y, dx, dy)

    def _action(self, name: str) -> Widget:
        wait = partial(setattr, self, "_waiting_for", name)
        if name == self._waiting_for:
            return Button(ACTIONS[name].label, wait, "Esc keeps the old key", value="Press a key…")
        keys = self.app.devices.bindings.label(name, every=True) or "None"
        return Button(ACTIONS[name].label, wait, "Choose it, then press the new key", value=keys)

    def _reset(self) -> None:
        self._waiting_for = None
        self.app.devices.bindings.reset()
        self.app.store.save_settings()


def _choice(app: App, label: str, setting: str, hints: Mapping[str, str]) -> Widget:
    names, chosen = list(hints), getattr(app.settings, setting)

    def turn(by: int) -> None:
        _set(app, setting, names[(names.index(chosen) + by) % len(names)])

    return Choice(label, chosen.title(), turn, hints[chosen])


def _slider(app: App, label: str, setting: str, percents: range, hint: str) -> Widget:
    percent = getattr(app.settings, setting)
    return Slider(label, f"{percent}%", percent, percents, partial(_set, app, setting), hint)


def _switch(app: App, label: str, setting: str, hint: str) -> Widget:
    is_on = getattr(app.settings, setting)
    return Choice(label, "On" if is_on else "Off", lambda _: _set(app, setting, not is_on), hint)


def _set(app: App, setting: str, value: int | str) -> None:
    if value != getattr(app.settings, setting):
        setattr(app.settings, setting, value)
        app.store.save_settings()

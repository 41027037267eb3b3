"""The settings, and the keys."""

from collections.abc import Mapping
from functools import partial

from breakout.language import as_percent, languages, title_of, tr, tr_in, tr_later
from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.controls.bindings import ACTIONS, RESERVED_KEYS
from breakout.ui.languages import font_advice, language_for, language_name, use_language
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button, Choice, Slider
from breakout.ui.widgets.text import Label
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import on_or_off, theme_title

_DIFFICULTIES = {
    "easy": tr_later("A slower ball, a wider paddle and five lives"),
    "normal": tr_later("Three lives, and a ball that gathers speed"),
    "hard": tr_later("A fast ball and a narrow paddle"),
    "practice": tr_later("Endless lives and rewind, but no high scores"),
}
_RULESETS = {
    "modern": tr_later("The newest rules and power-ups"),
    "classic": tr_later("The rules of the first release, which never change"),
}
_EFFECTS = {
    "auto": tr_later("Full, until frames run late"),
    "full": tr_later("Every light and spark"),
    "low": tr_later("Fewer of them, for a slow computer"),
}
_UP_TO_FULL = range(0, 101, 10)


def difficulty_choice(app: App, label: str = "") -> Widget:
    return _choice(app, label or tr("Difficulty"), "difficulty", _DIFFICULTIES)


class SettingsScreen(Screen):
    CAPTION = tr_later("Settings")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.appearance.own_themes = app.appearance.read_themes()  # The player may have added one.
        self._systems_language = language_for("")

    def content(self) -> Widget:
        app = self.app
        slider, switch = partial(_slider, app), partial(_switch, app)
        mute_key = app.devices.bindings.label("mute")
        return self.page(
            self._language_choice(),
            Label(tr("New games")),
            difficulty_choice(app),
            _choice(app, tr("Rules"), "ruleset", _RULESETS),
            Label(tr("Controls")),
            slider(tr("Game speed"), "game_speed", range(50, 101, 10), tr("Slows everything down")),
            slider(
                tr("Mouse speed"),
                "mouse_speed",
                range(30, 301, 10),
                tr("How far the paddle goes for a move of the captured mouse"),
            ),
            switch(
                tr("Capture the mouse"),
                "capture_mouse",
                tr("Turn it off for a pen, a touch screen or a remote desktop"),
            ),
            Button(tr("Change keys"), lambda: self.open(KeysScreen(app)), value="…"),
            Label(tr("Sound")),
            slider(tr("Volume"), "volume", _UP_TO_FULL, tr("Of the sounds and the music together")),
            slider(tr("Music"), "music_volume", _UP_TO_FULL, tr("Of the music alone")),
            switch(tr("Mute"), "muted", tr("Or press {key} at any time", key=mute_key)),
            Label(tr("Picture")),
            self._theme_choice(),
            _choice(app, tr("Effects"), "effects", _EFFECTS),
            switch(tr("Reduced motion"), "reduced_motion", tr("No shake, debris, trails or fades")),
            Choice(
                tr("Full screen"),
                on_or_off(app.settings.fullscreen),
                lambda _: app.desktop.toggle_fullscreen(),
                tr("Or press F11 or Alt+Enter at any time"),
            ),
            width=660,
        )

    def music(self, below: Cue) -> Cue:
        """It plays even in a paused game, or its volume could not be judged."""
        return below._replace(paused=False)

    def _language_choice(self) -> Widget:
        app, codes = self.app, ["", *languages()]
        chosen = app.settings.language if app.settings.language in codes else ""

        def turn(by: int) -> None:
            _set(app, "language", codes[(codes.index(chosen) + by) % len(codes)])
            use_language(app.settings.language, app.notices.add)

        code = chosen or self._systems_language
        # Translators: say who made this translation, and who has checked it.
        credit = tr("translator-credits")
        hint = font_advice(code) or ("" if credit == "translator-credits" else credit)
        # Translators: whichever language the computer is set to.
        value = language_name(code) if chosen else tr_in("language", "System")
        return Choice(tr("Language"), value, turn, hint)

    def _theme_choice(self) -> Widget:
        app = self.app
        themes, chosen = app.appearance.own_themes, app.appearance.chosen_theme

        def turn(by: int) -> None:
            names = ["", *filter(themes.named, themes.names())]
            name = names[(names.index(chosen.name if chosen else "") + by) % len(names)]
            _set(app, "theme", name)
            if theme := themes.named(name):
                app.backdrop.show(theme)

        hint = tr("For every level") if chosen else tr("Each level has the look of its world")
        return Choice(tr("Theme"), theme_title(chosen) if chosen else tr("By level"), turn, hint)


class KeysScreen(Screen):
    CAPTION = tr_later("Keys")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._waiting_for: str | None = None

    def content(self) -> Widget:
        reset = Button(tr("Reset to the defaults"), self._reset)
        return self.page(*map(self._action, ACTIONS), buttons=[reset], width=660)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """The key that is waited for may be any, even one that works the menus."""
        action, self._waiting_for = self._waiting_for, None
        if action and symbol not in RESERVED_KEYS:
            bindings = self.app.devices.bindings
            if other := bindings.rebind(action, symbol):
                label, keys = tr(ACTIONS[other].label), self._keys_of(other)
                self.app.notices.add(
                    tr("{action} had that key, and now has: {keys}", action=label, keys=keys)
                )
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
        label, wait = tr(ACTIONS[name].label), partial(setattr, self, "_waiting_for", name)
        if name == self._waiting_for:
            return Button(label, wait, tr("Esc keeps the old key"), value=tr("Press a key…"))
        keys = self._keys_of(name)
        return Button(label, wait, tr("Choose it, then press the new key"), value=keys)

    def _keys_of(self, action: str) -> str:
        return self.app.devices.bindings.label(action, every=True) or tr("No key")

    def _reset(self) -> None:
        self._waiting_for = None
        self.app.devices.bindings.reset()
        self.app.store.save_settings()


def _choice(app: App, label: str, setting: str, hints: Mapping[str, str]) -> Widget:
    names, chosen = list(hints), getattr(app.settings, setting)

    def turn(by: int) -> None:
        _set(app, setting, names[(names.index(chosen) + by) % len(names)])

    return Choice(label, title_of(chosen), turn, tr(hints[chosen]))


def _slider(app: App, label: str, setting: str, percents: range, hint: str) -> Widget:
    percent = getattr(app.settings, setting)
    return Slider(
        label, as_percent(percent / 100), percent, percents, partial(_set, app, setting), hint
    )


def _switch(app: App, label: str, setting: str, hint: str) -> Widget:
    is_on = getattr(app.settings, setting)
    return Choice(label, on_or_off(is_on), lambda _: _set(app, setting, not is_on), hint)


def _set(app: App, setting: str, value: int | str) -> None:
    if value != getattr(app.settings, setting):
        setattr(app.settings, setting, value)
        app.store.save_settings()

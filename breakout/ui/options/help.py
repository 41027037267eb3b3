"""The help pages."""

from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import find_ruleset
from breakout.ui.app import App
from breakout.ui.controls.bindings import ACTIONS
from breakout.ui.options.help_entries import Entry, basics, bricks, power_ups, runs
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Tabs
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Center, Column, Grid, Row, Table
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.text import CENTER, Note, Text
from breakout.ui.widgets.widget import Widget

_FOOTNOTES = {
    "Controls": "F11: full screen. F3: collisions. Drop a level on the window to play it.",
    "Basics": "Break every brick that can be broken, and keep a ball in play.",
    "Bricks": "Walls and armor need not be cleared.",
    "Power-ups": "Round ones are good, spiked ones are bad, and square ones can go either way.",
    "Runs": "The words on the cards of perks.",
}
_ENTRIES = (None, basics, bricks, power_ups, runs)


class HelpScreen(Screen):
    caption = "Help"

    def __init__(self, app: App, ruleset: Ruleset | None = None) -> None:
        """It describes this ruleset, or else the one in the settings."""
        super().__init__(app)
        self._ruleset = ruleset or find_ruleset(app.settings.ruleset)
        self._topic = 0

    def content(self) -> Widget:
        entries = _ENTRIES[self._topic]
        body = Grid(map(_entry, entries(self._ruleset))) if entries else self._controls()
        return self.page(
            Tabs(_FOOTNOTES, self._topic, self._show, turns_on_focus=True),
            Scroll(Text([*_FOOTNOTES.values()][self._topic], 17, align=CENTER), body).growing(),
            tall=True,
        )

    def _show(self, topic: int) -> None:
        self._topic = topic
        self.widgets.offsets.clear()

    def _controls(self) -> Widget:
        bindings = self.app.devices.bindings
        rows = [Row(*map(Note, ("", "Keyboard", "Mouse", "Controller")))]
        for name, action in ACTIONS.items():
            keys = bindings.label(name, every=True) + (" or Esc" if name == "pause" else "")
            pad = "Stick" if name in ("left", "right") else bindings.label(name, controller=True)
            ways = (Text(way) for way in (keys, action.by_mouse, pad))
            rows.append(Row(Text(action.label, color=Tone.ACCENT, face="bold"), *ways))
        return Panel(Table(rows, growing=range(4), gap=16))


def _entry(entry: Entry) -> Widget:
    name = Row(Text(entry.name, face="bold"), Note(entry.aside) if entry.aside else None)
    words = Column(name, Note(entry.text), gap=0, align=CENTER)
    picture = Center(entry.picture).wide(76)
    return Panel(Row(picture, words.growing(), gap=10).growing(), padding=8).wide(380)

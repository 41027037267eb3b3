"""The help pages."""

from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import find_ruleset
from breakout.language import or_list, tr, tr_later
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

_TOPICS = (
    (
        tr_later("Controls"),
        tr_later("F11: full screen. F3: collisions. Drop a level on the window to play it."),
        None,
    ),
    (
        tr_later("Basics"),
        tr_later("Break every brick that can be broken, and keep a ball in play."),
        basics,
    ),
    (tr_later("Bricks"), tr_later("Walls and armor need not be cleared."), bricks),
    (
        tr_later("Power-ups"),
        tr_later("Round ones are good, spiked ones are bad, and square ones can go either way."),
        power_ups,
    ),
    (tr_later("Runs"), tr_later("The words on the cards of perks."), runs),
)
"""Each tab's label, its first line, and its entries."""


class HelpScreen(Screen):
    CAPTION = tr_later("Help")

    def __init__(self, app: App, ruleset: Ruleset | None = None) -> None:
        """It describes this ruleset, or else the one in the settings."""
        super().__init__(app)
        self._ruleset = ruleset or find_ruleset(app.settings.ruleset)
        self._topic = 0

    def content(self) -> Widget:
        _, first_line, entries = _TOPICS[self._topic]
        body = Grid(map(_entry, entries(self._ruleset))) if entries else self._controls()
        return self.page(
            Tabs((tr(topic[0]) for topic in _TOPICS), self._topic, self._show, turns_on_focus=True),
            Scroll(Text(tr(first_line), 17, align=CENTER), body).growing(),
            tall=True,
        )

    def _show(self, topic: int) -> None:
        self._topic = topic
        self.widgets.offsets.clear()

    def _controls(self) -> Widget:
        bindings = self.app.devices.bindings
        rows = [Row(*map(Note, ("", tr("Keyboard"), tr("Mouse"), tr("Controller"))))]
        for name, action in ACTIONS.items():
            keys = bindings.label(name, every=True)
            keys = or_list(filter(None, (keys, "Esc"))) if name == "pause" else keys
            pad = (
                tr("Stick") if name in ("left", "right") else bindings.label(name, controller=True)
            )
            ways = (Text(way) for way in (keys, tr(action.by_mouse), pad))
            rows.append(Row(Text(tr(action.label), color=Tone.ACCENT, face="bold"), *ways))
        return Panel(Table(rows, growing=range(4), gap=16))


def _entry(entry: Entry) -> Widget:
    name = Row(Text(entry.name, face="bold"), Note(entry.aside) if entry.aside else None)
    words = Column(name, Note(entry.text), gap=0, align=CENTER)
    picture = Center(entry.picture).wide(76)
    return Panel(Row(picture, words.growing(), gap=10).growing(), padding=8).wide(380)

"""Every perk, in the order in which they are unlocked."""

from breakout.art.palette import BAD, GOLD
from breakout.formats.wording import counted, display_name
from breakout.game.rulesets import MODERN
from breakout.ui.app import App
from breakout.ui.icons import perk_icon
from breakout.ui.screen import Screen
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import CENTER, Note, Text, dotted
from breakout.ui.widgets.widget import Widget

_LOCKED_OPACITY = 0.22


class CollectionScreen(Screen):
    caption = "Perks"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._history = app.store.runs.read()
        self._names = list(MODERN.unlocks)
        self._unlocked = MODERN.unlocked(self._history.levels_cleared)
        self._grid = ListView(self._icon, cell_width=77)
        self._grid.fill(len(self._names))

    def content(self) -> Widget:
        count = f"{len(self._unlocked)} of {len(self._names)} unlocked"
        return self.page(
            Note(dotted(count, "The daily run offers them all"), CENTER),
            self._grid,
            self._detail(self._names[self._grid.index]),
        )

    def _icon(self, index: int) -> Widget:
        name = self._names[index]
        return perk_icon(name, 56).faded(1 if name in self._unlocked else _LOCKED_OPACITY)

    def _detail(self, name: str) -> Widget:
        perk = MODERN.perks[name]
        if name in self._unlocked:
            runs = [run for run in self._history.runs if name in run.perks]
            won = sum(run.outcome == "won" for run in runs)
            use = f"Taken in {counted(len(runs), 'run')}, {won} won" if runs else "Not taken yet"
            standing: Text = Note(dotted(use, f"Stacks up to {perk.most}" * (perk.most > 1)))
        else:
            wait = counted(MODERN.unlocks[name] - self._history.levels_cleared, "more level")
            standing = Text(f"Locked: clear {wait} in runs", 16, GOLD)
        words = Column(
            Text(display_name(name), 26, face="bold"),
            Text(perk.description, 19).at_least(2 if self.app.canvas.is_narrow else 1),
            Text(f"Price: {perk.price}" if perk.price else "", 17, BAD),
            standing,
            gap=2,
        )
        return Panel(Row(perk_icon(name, 104), words.growing(), gap=18))

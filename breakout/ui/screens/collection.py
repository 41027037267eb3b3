"""Every perk, in the order in which they are unlocked; the fusions found; and the paddles."""

from breakout.art.palette import GOLD, TEXT
from breakout.game.rulesets import MODERN
from breakout.language import title_of, tr, tr_count, tr_in, tr_later
from breakout.playthrough.runs.unlocks import KEYS, open_paddles
from breakout.storage.run_history import RunRecord
from breakout.ui.app import App
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.icons import perk_icon
from breakout.ui.play.perks import RARITY_COLORS, price
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Tabs
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import Line, Note, Text, dotted
from breakout.ui.widgets.widget import Drawing, Widget

_LOCKED_OPACITY = 0.22
_TABS = {
    tr_later("Perks"): [*MODERN.unlocks],
    tr_later("Fusions"): [*MODERN.fusions],
    tr_later("Paddles"): [*MODERN.paddles],
}


class CollectionScreen(Screen):
    CAPTION = tr_later("Collection")

    def __init__(self, app: App, medals: int) -> None:
        """`medals` are those of the campaign."""
        super().__init__(app)
        self._history, self._medals = app.store.runs.read(), medals
        self._uses = [(run, _all_that_it_held(run)) for run in self._history.runs]
        self._open = {
            *MODERN.unlocked(self._history.levels_cleared),
            *(name for run in self._history.runs for name in run.fusions),
            *open_paddles(self._history, medals),
        }
        self._show(0)

    def content(self) -> Widget:
        labels = [
            f"{tr(tab)} {len(self._open & set(names))}/{len(names)}" for tab, names in _TABS.items()
        ]
        return self.page(
            Tabs(labels, self._tab, self._show, turns_on_focus=True),
            self._grid,
            self._detail(self._names[self._grid.index]),
            tall=True,
        )

    def _show(self, tab: int) -> None:
        self._tab, self._names = tab, [*_TABS.values()][tab]
        self._grid = ListView(self._cell, cell_width=260 if tab else 77)
        self._grid.fill(len(self._names))

    def _cell(self, index: int) -> Widget:
        name = self._names[index]
        if not self._tab:
            return self._icon(name, 56)
        tone = TEXT if name in self._open else Tone.MUTED
        return Row(self._icon(name, 56), Line(self._title(name), 20, tone, "bold").growing())

    def _title(self, name: str) -> str:
        return tr("Not found yet") if self._is_secret(name) else title_of(name)

    def _is_secret(self, name: str) -> bool:
        return name in MODERN.fusions and name not in self._open

    def _icon(self, name: str, size: float) -> Widget:
        if self._is_secret(name):
            return Drawing(_paint_question, size, size)
        return perk_icon(name, size).faded(1 if name in self._open else _LOCKED_OPACITY)

    def _detail(self, name: str) -> Widget:
        row, is_secret = MODERN.held_row(name), self._is_secret(name)
        parts = [title_of(part) for part in row.parts]
        if is_secret:
            sentence, kind = tr("{perk} fuses with another perk", perk=parts[0]), ""
        else:
            sentence = tr(row.description)
            kind = title_of(row.rarity.name) if name in MODERN.perks else " + ".join(parts)
        title = Text(self._title(name), 26, face="bold")
        words = Column(
            Row(title.growing(), Text(kind, 16, RARITY_COLORS[row.rarity])),
            Text(sentence, 19).at_least(3 if self.app.canvas.is_narrow else 1),
            price(row, 17) or Text("", 17),
            self._use(name) if name in self._open else Text(self._way_to_open(name), 16, GOLD),
            gap=2,
        )
        return Panel(Row(self._icon(name, 104), words.growing(), gap=18))

    def _use(self, name: str) -> Widget:
        runs, most = [run for run, held in self._uses if name in held], MODERN.held_row(name).most
        won = sum(run.outcome == "won" for run in runs)
        # Translators: how many copies of one perk a run can hold.
        stacks = tr("Stacks up to {most}", most=most) if most > 1 else ""
        if not runs:
            return Note(dotted(tr("Not taken yet"), stacks))
        taken = tr_count("Taken in {count} run", "Taken in {count} runs", len(runs))
        # Translators: it counts runs.
        return Note(dotted(taken, tr_count("{count} won", "{count} won", won), stacks))

    def _way_to_open(self, name: str) -> str:
        if key := KEYS.get(name):
            feat = tr_in("feat", key.feat)
            return tr_count(
                "Locked: do the feat {feat}, or win {count} medal in the campaign (you have {won})",
                "Locked: do the feat {feat}, or win {count} medals in the campaign "
                "(you have {won})",
                key.medals,
                feat=feat,
                won=self._medals,
            )
        if name in MODERN.fusions:
            # Translators: both of the perks that fuse.
            return tr("Hold both in one run")
        return tr_count(
            "Locked: clear {count} more level in runs. The daily run offers it now",
            "Locked: clear {count} more levels in runs. The daily run offers it now",
            MODERN.unlocks[name] - self._history.levels_cleared,
        )


def _all_that_it_held(run: RunRecord) -> set[str | None]:
    return {run.paddle, *run.perks, *run.fusions}


def _paint_question(canvas: Canvas, box: Box) -> None:
    canvas.fill(box, Tone.RAISED)
    canvas.text("?", box.center, box.height / 2, Tone.MUTED, "bold")

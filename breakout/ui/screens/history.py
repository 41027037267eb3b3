"""Every run so far, newest first, beside the build of the one that is selected."""

from breakout.art.palette import GOLD, TEXT
from breakout.language import as_date, as_number, tr, tr_count, tr_in, tr_later
from breakout.ui.app import App
from breakout.ui.play import run_wording as wording
from breakout.ui.play.perks import build
from breakout.ui.play.run_summary import figures
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.text import CENTER, Line, Note, Text, dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import describe


class HistoryScreen(Screen):
    CAPTION = tr_later("History")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._runs = app.store.runs.read().runs[::-1]
        self._rows = ListView(self._row, follows_pointer=False)
        self._rows.fill(len(self._runs))

    def content(self) -> Widget:
        if not self._runs:
            return self.page(Note(tr("Your runs will be here."), CENTER), width=460)
        run, won = self._runs[self._rows.index], sum(run.outcome == "won" for run in self._runs)
        perks = build(run.ruleset, run.perks, (run.paddle, run.twist), run.earnings)
        detail = Column(
            Text(
                dotted(wording.run_name(run), *wording.terms(run), describe(run.conditions)),
                19,
                face="bold",
            ),
            figures(run),
            Scroll(*perks or [Note(tr("No perk was taken."), CENTER)]).growing(),
        )
        share = Button(
            tr("Copy to share"),
            lambda: wording.copy_share_line(self.app, run),
            keys="C",
            button="x",
        )
        # Translators: it counts runs.
        played = tr_count("{count} played", "{count} played", len(self._runs))
        return self.page(
            Note(dotted(played, tr_count("{count} won", "{count} won", won)), CENTER),
            Columns(Column(self._rows).wide(360), detail.wide(490).growing()).growing(),
            buttons=[share],
        )

    def _row(self, index: int) -> Widget:
        run = self._runs[index]
        color = GOLD if run.outcome == "won" else TEXT
        name = Line(wording.outcome(run), 18, color, "bold")
        tier = tr("Tier {number}", number=run.tier) if run.tier else ""
        kind = tr_in("short for a daily run", "Daily") if run.daily else tier
        when = dotted(as_date(run.daily or run.date), kind)
        score = Line(as_number(run.score), 18, color, "bold")
        return Column(name, Row(Line(when, 15, Tone.MUTED).growing(), score), gap=0)

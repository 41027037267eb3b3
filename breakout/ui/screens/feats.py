"""Things to try in a run, and how far each has come."""

from breakout.art.palette import GOLD, TEXT
from breakout.language import as_number, tr, tr_count, tr_in, tr_later
from breakout.playthrough.runs.feats import FEATS, progress
from breakout.ui.app import App
from breakout.ui.play.run_wording import feat_words
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import CENTER, Line, Note, Text, dotted
from breakout.ui.widgets.widget import Bar, Widget


class FeatsScreen(Screen):
    CAPTION = tr_later("Feats")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._progress = progress(app.store.runs.read())
        self._grid = ListView(self._cell, cell_width=400)
        self._grid.fill(len(FEATS))

    def content(self) -> Widget:
        done = sum(reached == feat.goal for feat, reached in self._progress.items())
        # Translators: it counts feats.
        tally = tr_count(
            "{count} of {total} done", "{count} of {total} done", done, total=len(FEATS)
        )
        return self.page(
            Note(dotted(tally, tr("Practice does not count")), CENTER),
            self._grid,
            Text(feat_words(FEATS[self._grid.index]), 19, align=CENTER).at_least(2),
        )

    def _cell(self, index: int) -> Widget:
        feat = FEATS[index]
        reached = self._progress[feat]
        is_done = reached == feat.goal
        so_far = f"{as_number(reached)} / {as_number(feat.goal)}" if feat.goal > 1 else ""
        count = tr_in("state of a feat", "Done") if is_done else so_far
        name = Line(tr_in("feat", feat.name), 18, GOLD if is_done else TEXT, "bold")
        return Column(
            Row(name.growing(), Line(count, 15, GOLD if is_done else Tone.MUTED)),
            Line(tr(feat.task), 15, Tone.MUTED),
            Bar(reached / feat.goal, GOLD, 4),
            gap=2,
        )

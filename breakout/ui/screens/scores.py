"""The high-score tables."""

from collections.abc import Sequence

from breakout.art.palette import ACCENT, INK, MUTED, PANEL, TEXT
from breakout.game.rules import DIFFICULTIES
from breakout.storage.level_set import CAMPAIGN
from breakout.storage.scores import Score
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.menu import Item, MenuScreen, draw_heading
from breakout.ui.window import BreakoutWindow

_RANKED = [name for name, rules in DIFFICULTIES.items() if not rules.endless_lives]


class ScoresScreen(MenuScreen):
    caption = "High scores"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._sets = list({CAMPAIGN: "Campaign", **dict(window.store.scored_sets())}.items())
        difficulty = window.settings.difficulty
        self._set = 0
        self._difficulty = _RANKED.index(difficulty if difficulty in _RANKED else "normal")
        self._turn(0, 0)

    def items(self) -> list[Item]:
        return [
            Item("Levels", None, self._sets[self._set][1] or "?", lambda by: self._turn(by, 0)),
            Item(
                "Difficulty", None, _RANKED[self._difficulty].title(), lambda by: self._turn(0, by)
            ),
            Item("Back", self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "High scores")
        draw_score_table(canvas, Box(MIDDLE - 310, 104, 620, 410), self._table)
        self.draw_menu(canvas, 532, width=620, row=42)

    def _turn(self, sets: int, difficulties: int) -> None:
        self._set = (self._set + sets) % len(self._sets)
        self._difficulty = (self._difficulty + difficulties) % len(_RANKED)
        self._table = self.window.store.high_scores(
            self._sets[self._set][0], _RANKED[self._difficulty]
        )


def draw_score_table(
    canvas: Canvas, box: Box, scores: Sequence[Score], highlight: int | None = None
) -> None:
    canvas.fill(box, PANEL, 12)
    if not scores:
        canvas.text("No scores here yet", *box.center, 20, MUTED, align="center")
        return
    score_x, level_x, date_x = box.right - 205, box.right - 138, box.right - 20
    canvas.text("NAME", box.x + 62, box.y + 24, 13, MUTED, face="bold")
    for label, x in (("SCORE", score_x), ("LEVEL", level_x), ("DATE", date_x)):
        canvas.text(label, x, box.y + 24, 13, MUTED, face="bold", align="right")
    for index, entry in enumerate(scores[:10]):
        y = box.y + 58 + 35 * index
        strong, soft = (INK, INK) if index == highlight else (TEXT, MUTED)
        if index == highlight:
            canvas.fill(Box(box.x + 8, y - 16, box.width - 16, 32), ACCENT, 7)
        canvas.number(str(index + 1), box.x + 44, y, 18, soft, align="right")
        used = canvas.number(f"{entry.score:,}", score_x, y, 19, strong, align="right")
        room = score_x - used - box.x - 74
        canvas.text(entry.name, box.x + 62, y, 19, strong, face="bold", room=room)
        canvas.number(str(entry.level), level_x, y, 17, soft, face="regular", align="right")
        canvas.text(entry.date.isoformat(), date_x, y, 16, soft, align="right")

"""The high-score tables."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from breakout.art.palette import ACCENT, INK, MUTED, PANEL, TEXT
from breakout.game.rulesets import DIFFICULTIES, find_ruleset
from breakout.storage.level_set import CAMPAIGN
from breakout.storage.records import (
    FULL_SPEED,
    STEPPED,
    TABLE_SIZE,
    Best,
    Conditions,
    OldBest,
    Records,
    Score,
    TableKey,
)
from breakout.storage.settings import Settings
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.court.banners import clock_time
from breakout.ui.menu import Item, MenuScreen, draw_heading
from breakout.ui.window import BreakoutWindow

_PAGE = Box(MIDDLE - 310, 124, 620, 404)
_FORMAT_1 = "from the first release"


class _Page(NamedTuple):
    heading: str
    draw: Callable[[Canvas, Box], None]


class ScoresScreen(MenuScreen):
    """It offers only the tables that hold something, the likeliest first."""

    caption = "High scores"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._records = records = window.store.records()
        keys = [CAMPAIGN, *(table.key.set_key for table in records.tables), *records.old_bests]
        self._set_keys = list(dict.fromkeys(keys))
        self._set = self._page = 0
        self._turn_sets(0)

    @property
    def heading(self) -> str:
        return self._pages[self._page].heading

    def items(self) -> list[Item]:
        key = self._set_keys[self._set]
        title = "Campaign" if key == CAMPAIGN else self._records.titles.get(key) or "Unnamed set"
        return [
            Item("Table", None, f"{self._page + 1} of {len(self._pages)}", self._turn_pages),
            Item("Levels", None, title, self._turn_sets),
            Item("Back", self.back),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "High scores")
        canvas.text(self.heading, MIDDLE, 102, 20, ACCENT, face="bold", align="center", room=620)
        self._pages[self._page].draw(canvas, _PAGE)
        self.draw_menu(canvas, 542, width=620, row=42)

    def _turn_pages(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pages)

    def _turn_sets(self, by: int) -> None:
        self._set, self._page = (self._set + by) % len(self._set_keys), 0
        chosen = TableKey(self._set_keys[self._set], chosen_conditions(self.window.settings))
        self._pages = _pages(self._records, chosen)


def chosen_conditions(settings: Settings) -> Conditions:
    """Those of a game begun now."""
    version = find_ruleset(settings.ruleset).version
    return Conditions(version, settings.difficulty, settings.game_speed)


def describe(conditions: Conditions) -> str:
    """The difficulty, and whatever else is not the usual."""
    parts = [conditions.difficulty.title()]
    if conditions.version != find_ruleset("modern").version:
        parts.append(f"{conditions.version} rules")
    if conditions.speed != FULL_SPEED:
        parts.append(
            "tick by tick" if conditions.speed == STEPPED else f"{conditions.speed}% speed"
        )
    return ", ".join(parts)


def describe_best(best: Best) -> str:
    """One from an earlier version of the rules has a time, and no score to beat."""
    time = clock_time(best.seconds)
    return f"Best {best.score:,} · {time}" if best.score else f"Best time {time}"


def _pages(records: Records, chosen: TableKey) -> list[_Page]:
    difficulties = {name: place for place, name in enumerate(DIFFICULTIES)}

    def order(key: TableKey) -> tuple[int | str, ...]:
        conditions = key.conditions
        return (
            key.first_level is None,
            conditions != chosen.conditions,
            conditions.version != chosen.conditions.version,
            conditions.version,
            difficulties.get(conditions.difficulty, 0),
            -conditions.speed,
            key.first_level or 0,
        )

    keys = [table.key for table in records.tables if table.key.set_key == chosen.set_key]
    olds = records.old_bests.get(chosen.set_key, [])
    pages = [
        _Page(_heading(key), partial(draw_score_table, scores=records.scores(key)))
        for key in sorted(keys if keys or olds else [chosen], key=order)
    ]
    for start in range(0, len(olds), TABLE_SIZE):
        draw = partial(_draw_old_bests, olds=olds[start : start + TABLE_SIZE])
        pages.append(_Page(f"Level bests {_FORMAT_1}", draw))
    return pages


def _heading(key: TableKey) -> str:
    if key.first_level is None:
        return f"{describe(key.conditions)}, {_FORMAT_1}"
    start = f", from level {key.first_level + 1}" if key.first_level else ""
    return describe(key.conditions) + start


def _draw_old_bests(canvas: Canvas, box: Box, olds: Sequence[OldBest]) -> None:
    canvas.fill(box, PANEL, 12)
    score_x, time_x = box.right - 138, box.right - 20
    canvas.text("LEVEL", box.x + 62, box.y + 24, 13, MUTED, face="bold")
    for label, x in (("SCORE", score_x), ("TIME", time_x)):
        canvas.text(label, x, box.y + 24, 13, MUTED, face="bold", align="right")
    for row, old in enumerate(olds):
        y, name = box.y + 58 + 35 * row, old.level_name or f"Level {old.index + 1}"
        canvas.number(str(old.index + 1), box.x + 44, y, 18, MUTED, align="right")
        used = canvas.number(f"{old.best.score:,}", score_x, y, 19, TEXT, align="right")
        canvas.text(name, box.x + 62, y, 19, face="bold", room=score_x - used - box.x - 74)
        canvas.text(clock_time(old.best.seconds), time_x, y, 16, MUTED, align="right")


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
    for index, entry in enumerate(scores[:TABLE_SIZE]):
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

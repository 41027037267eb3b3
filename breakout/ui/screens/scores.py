"""The high-score tables."""

from collections.abc import Sequence
from typing import NamedTuple

from breakout.art.palette import GOLD, TEXT
from breakout.game.rulesets import DIFFICULTIES
from breakout.language import as_date, as_number, tr, tr_in, tr_later
from breakout.storage.level_set import CAMPAIGN
from breakout.storage.records import TABLE_SIZE, OldBest, Records, Score, TableKey
from breakout.ui.app import App
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Choice
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Row, Table
from breakout.ui.widgets.text import CENTER, RIGHT, Line, Note, Text
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import chosen_conditions, clock_time, describe, set_name

_PODIUM = GOLD, (214, 222, 240), (232, 160, 104)


class _Page(NamedTuple):
    heading: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    """A number, a name, and figures."""
    is_ranked: bool


class ScoresScreen(Screen):
    """It offers only the tables that hold something, the likeliest first."""

    CAPTION = tr_later("High scores")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._records = records = app.store.records()
        keys = [CAMPAIGN, *(table.key.set_key for table in records.tables), *records.old_bests]
        self._set_keys = list(dict.fromkeys(keys))
        self._set = self._page = 0
        self._turn_sets(0)

    def content(self) -> Widget:
        key, page = self._set_keys[self._set], self._pages[self._page]
        title = (
            tr("Campaign") if key == CAMPAIGN else set_name(self._records.titles.get(key, ""), key)
        )
        apart = tr("Each difficulty, speed and version of the rules has a table of its own")
        return self.page(
            Choice(
                "",
                title or tr("Unnamed set"),
                self._turn_sets,
                tr("Each set of levels has its own tables"),
            ),
            Choice("", page.heading, self._turn_pages, apart).default(),
            Panel(
                _table(page) if page.rows else Note(tr("No scores here yet"), CENTER), padding=14
            ),
            width=700,
        )

    def _turn_pages(self, by: int) -> None:
        self._page = (self._page + by) % len(self._pages)

    def _turn_sets(self, by: int) -> None:
        self._set, self._page = (self._set + by) % len(self._set_keys), 0
        chosen = TableKey(self._set_keys[self._set], chosen_conditions(self.app.settings))
        self._pages = _pages(self._records, chosen)


def _table(page: _Page) -> Widget:
    """All ten places are shown, so that there are some to fill."""
    name, *others = page.columns
    rows = [Row(Note(""), Note(name), *(Note(each, RIGHT) for each in others), gap=12)]
    free = [
        (str(n + 1), "-", *[""] * len(others))
        for n in range(len(page.rows), TABLE_SIZE * page.is_ranked)
    ]
    for index, (number, name, score, *rest) in enumerate((*page.rows, *free)):
        color = _PODIUM[index] if page.is_ranked and score and index < len(_PODIUM) else TEXT
        row = Row(
            Text(number, 19, color, "bold", RIGHT),
            Line(name, 19, color, "bold"),
            Text(score, 19, color, "bold", RIGHT),
            *(Text(figure, 16, Tone.MUTED, align=RIGHT) for figure in rest),
            gap=12,
        )
        rows.append(row.faded(1 if score else 0.3))
    return Table(rows, growing=[1], gap=5)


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
    tables = sorted(keys if keys or olds else [chosen], key=order)
    return [
        *(_score_page(key, records.scores(key)) for key in tables),
        *(_old_bests_page(olds[n : n + TABLE_SIZE]) for n in range(0, len(olds), TABLE_SIZE)),
    ]


def _heading(key: TableKey) -> str:
    conditions = describe(key.conditions)
    if key.first_level is None:
        # Translators: scores made in the game's first version. {conditions} is such as "Normal".
        return tr("{conditions}, from the first release", conditions=conditions)
    if key.first_level:
        return tr("{title}, from level {number}", title=conditions, number=key.first_level + 1)
    return conditions


def _score_page(key: TableKey, scores: Sequence[Score]) -> _Page:
    rows = [
        (str(place), each.name, as_number(each.score), _levels(each), as_date(each.date))
        for place, each in enumerate(scores[:TABLE_SIZE], 1)
    ]
    columns = tr_in("of a player", "Name"), tr("Score"), tr("Level"), tr("Date")
    return _Page(_heading(key), columns, [*rows], is_ranked=True)


def _levels(score: Score) -> str:
    """Only the last, for a game from the set's start."""
    first = score.first_level + 1
    if first == 1:
        return str(score.level)
    if first == score.level:
        # Translators: in a column of levels, for a game that began and ended on this one.
        return tr("Only {number}", number=first)
    # Translators: in a column of levels.
    return tr("{first} to {last}", first=first, last=score.level)


def _old_bests_page(olds: Sequence[OldBest]) -> _Page:
    rows = [
        (
            str(old.index + 1),
            old.level_name,
            as_number(old.best.score),
            clock_time(old.best.seconds),
        )
        for old in olds
    ]
    columns = tr("Level"), tr("Score"), tr("Time")
    # Translators: the best result on each level, made in the game's first version.
    return _Page(tr("Level bests from the first release"), columns, [*rows], is_ranked=False)

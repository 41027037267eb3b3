"""Where the HUD goes: beside the court, or in bars above and below it."""

from collections.abc import Sequence
from typing import NamedTuple

from breakout.ui.box import Box
from breakout.ui.court.view import BORDER, CourtView
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns, Grid, Row
from breakout.ui.widgets.widget import WANTED, Space, Widget

_SIDE = 186
_MARGIN = 12
_READING = 132
_WIDEST_BAR = 936
_FOOT, _NARROW_FOOT = 52, 104
_LOW_COURT = 400
"""Under the paddle of a lower one, a prompt needs more room than the court has."""


class HudParts(NamedTuple):
    readings: Sequence[Widget]
    level: Widget
    author: Widget | None
    effects: Sequence[Widget]
    perks: Sequence[Widget]
    notes: Sequence[Widget]
    boss: Widget | None


def fits_beside(bounds: Box, view: CourtView) -> bool:
    """Whether the court is about as large with the HUD beside it as between bars."""
    court = view.game.court
    between_bars = (bounds.height - 150) / court.height
    return (bounds.width - 2 * (_SIDE + _MARGIN + BORDER + 8)) / court.width >= between_bars


class HudBeside(Widget):
    def __init__(self, view: CourtView, parts: HudParts) -> None:
        perks = Grid(parts.perks, gap=4) if parts.perks else None
        notes = Plate(*parts.notes, gap=3, padding=10) if parts.notes else None
        self._left = Column(Plate(*parts.readings, perks), Space(), notes)
        self._right = Column(Plate(parts.level, parts.author, *parts.effects))
        self._view, self._boss = view, parts.boss
        super().__init__(view, self._left, self._right, parts.boss)

    def arrange(self) -> None:
        box, side = self.box, _SIDE + _MARGIN + 8
        room = Box.between((box.x + side, box.y), (box.right - side, box.bottom - 8))
        top = _place_court(self._view, self._boss, room) + 6
        court, gap = self._view.box, BORDER + 6
        for column, left in ((self._left, court.x - gap - _SIDE), (self._right, court.right + gap)):
            column.place(Box(left, top, _SIDE, court.bottom - top))


class HudInBars(Widget):
    def __init__(self, view: CourtView, parts: HudParts) -> None:
        readings = (reading.wide(_READING) for reading in (parts.level, *parts.readings))
        self._head = Plate(Grid(readings, gap=16), padding=8)
        effects = Plate(Row(*parts.effects), padding=4) if parts.effects else None
        perks = Plate(Row(*parts.perks), padding=4) if parts.perks else None
        notes = Plate(*parts.notes, gap=0, padding=4) if parts.notes else None
        self._foot = Columns(Row(effects), Row(perks, Space(), notes).growing(), gap=4)
        self._view, self._boss = view, parts.boss
        super().__init__(view, self._head, self._foot, parts.boss)

    def arrange(self) -> None:
        box, width = self.box, min(self.box.width - 2 * _MARGIN, _WIDEST_BAR)
        left, above = box.center[0] - width / 2, self._head.height(width)[WANTED]
        below = _NARROW_FOOT if self.canvas.is_narrow else _FOOT
        room = Box.between((box.x, box.y + above + 6), (box.right, box.bottom - below))
        self._head.place(
            Box(left, _place_court(self._view, self._boss, room) - above - 2, width, above)
        )
        court, height = self._view.box, self._foot.height(width)[WANTED]
        top = min(court.bottom + 4 + 24 * (court.height < _LOW_COURT), box.bottom - height - 2)
        self._foot.place(Box(left, top, width, height))


def _place_court(view: CourtView, boss: Widget | None, room: Box) -> float:
    """With the boss's bar over it. Returns the top of the two."""
    above = boss.height(room.width)[WANTED] + 2 if boss else 0
    view.place(Box.between((room.x, room.y + above), (room.right, room.bottom)))
    top = view.box.y - BORDER - above
    if boss:
        width = min(max(view.box.width, 520), room.width)
        boss.place(Box(view.box.center[0] - width / 2, top + 2, width, above - 2))
    return top

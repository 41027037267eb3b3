"""The form for a level's boss: its name and health, and a table of its phases."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from breakout.art.palette import MUTED
from breakout.formats import values
from breakout.formats.boss_table import MAX_PHASES, PHASE_KEYS
from breakout.game.attacks import ATTACKS
from breakout.game.level import MAX_BOSS_HEALTH, BossPhase, BossSpec
from breakout.ui.canvas import Box, Canvas
from breakout.ui.editor.fields import Field, count_field, value_field
from breakout.ui.editor.form import Form
from breakout.ui.window import BreakoutWindow

_WIDTHS = (80, 250, 80, 200)
"""Of a phase's fields."""
_TABLE_TOP, _PITCH = 82, 40


class BossForm(Form):
    def __init__(
        self, window: BreakoutWindow, boss: BossSpec, accept: Callable[[BossSpec], None]
    ) -> None:
        name = Field("Name", boss.name, help="Shown on the health bar")
        about = "The hits that it takes, which the phases share equally"
        self._head = [name, count_field("Health", boss.health, 1, MAX_BOSS_HEALTH, about)]
        self._phases = [_phase_fields(phase) for phase in boss.phases]
        super().__init__(window, "Boss", self._all_fields(), lambda *read: accept(_boss(*read)))

    def body_height(self) -> float:
        return _TABLE_TOP + _PITCH * (len(self._phases) + (len(self._phases) < MAX_PHASES))

    def draw_body(self, canvas: Canvas, body: Box) -> None:
        name, health = self._head
        self.draw_field(canvas, name, Box(body.x + 76, body.y, 336, 40))
        self.draw_field(canvas, health, Box(body.x + 504, body.y, 90, 40))
        y = body.y + _TABLE_TOP
        for index, fields in enumerate(self._phases):
            x = body.x + 76
            canvas.text(f"Phase {index + 1}", x - 14, y + 18, 17, MUTED, align="right")
            for field, width in zip(fields, _WIDTHS, strict=True):
                if index == 0:
                    self.buttons.heading(field.label, x + 4, y - 14)
                self.draw_field(canvas, field, Box(x, y, width, 36), labelled=False)
                x += width + 6
            if len(self._phases) > 1:
                remove = partial(self._remove_phase, fields)
                self.buttons.button(Box(x, y + 3, 30, 30), "\N{MULTIPLICATION SIGN}", remove)
            y += _PITCH
        if len(self._phases) < MAX_PHASES:
            box = Box(body.x + 76, y + 2, 170, 30)
            self.buttons.button(box, "Add a phase", self._add_phase)

    def _all_fields(self) -> list[Field]:
        return self._head + [field for fields in self._phases for field in fields]

    def _add_phase(self) -> None:
        """It starts as a copy of the last."""
        if len(self._phases) < MAX_PHASES:
            self._phases.append([replace(field) for field in self._phases[-1]])
            self.fields = self._all_fields()
            self.focus(self._phases[-1][0])

    def _remove_phase(self, fields: list[Field]) -> None:
        if fields in self._phases and len(self._phases) > 1:
            self._phases.remove(fields)
            self.fields = self._all_fields()
            self.focus(self.fields[0])


def _phase_fields(phase: BossPhase) -> list[Field]:
    """In the order of the fields of `BossPhase`."""

    def read_faces(text: str) -> object:
        return values.faces(text) if text.strip() else None

    faces = ", ".join(side.value for side in phase.open_faces or ())
    about_attacks = "Used in turn. Type them, or click to add one:"
    about_faces = "Where its weak spots take damage. Leave it empty for each one's own."
    attacks = ", ".join(phase.attacks)
    return [
        value_field(
            "Speed", phase.speed, PHASE_KEYS["speed"], "Units a second; a brick is 60 wide"
        ),
        Field("Attacks", attacks, PHASE_KEYS["attacks"], about_attacks, [*ATTACKS], is_list=True),
        value_field("Every", phase.every, PHASE_KEYS["every"], "The seconds between two attacks"),
        Field("Open faces", faces, read_faces, about_faces, values.FACES, is_list=True),
    ]


def _boss(name: str, health: int, *cells: Any) -> BossSpec:
    starts = range(0, len(cells), len(_WIDTHS))
    return BossSpec(name, health, tuple(BossPhase(*cells[at : at + len(_WIDTHS)]) for at in starts))

"""The form for a level's boss: its name and health, and a table of its phases."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from breakout.formats import values
from breakout.formats.boss_table import MAX_PHASES, PHASE_KEYS
from breakout.game.attacks import ATTACKS
from breakout.game.guards import GUARDS
from breakout.game.level import MAX_BOSS_HEALTH, BossPhase, BossSpec
from breakout.language import tr, tr_in
from breakout.ui.app import App
from breakout.ui.editor.fields import Field, count_field, value_field
from breakout.ui.editor.form import Form
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.text import Label, Text
from breakout.ui.widgets.widget import Widget

_WIDTHS = (104, 200, 84, 190, 130)
"""Of a phase's fields."""


class BossForm(Form):
    def __init__(self, app: App, boss: BossSpec, accept: Callable[[BossSpec], None]) -> None:
        name = Field(tr("Name"), boss.name, hint=tr("Shown on the health bar"))
        about = tr("The hits that it takes, which the phases share equally")
        health = count_field(tr("Health"), "health", boss.health, 1, MAX_BOSS_HEALTH, about)
        self._head = [name, health]
        self._phases = [_phase_fields(phase) for phase in boss.phases]
        super().__init__(app, tr("Boss"), self._all_fields(), lambda *read: accept(_boss(*read)))

    def body(self) -> Widget:
        add = Button(
            tr("Add a phase"), self._add_phase, small=True, enabled=len(self._phases) < MAX_PHASES
        )
        return Column(
            Row(*map(self._labelled, self._head, (400, 100))),
            Column(*(self._phase(*each) for each in enumerate(self._phases, 1))),
            Row(add),
        )

    def _labelled(self, field: Field, width: float) -> Widget:
        return Column(Label(field.label), self.entry(field), gap=2).wide(width).growing()

    def _phase(self, number: int, fields: list[Field]) -> Widget:
        speed, attacks, every, faces, guard = map(self._labelled, fields, _WIDTHS)
        remove = partial(self._remove_phase, fields)
        heading = Row(
            Text(tr("Phase {number}", number=number), 17, Tone.ACCENT, "bold").growing(),
            Button(tr("Remove"), remove, small=True) if len(self._phases) > 1 else None,
        )
        halves = (Row(*pair).growing() for pair in ((speed, attacks, every), (faces, guard)))
        return Panel(heading, Columns(*halves, gap=8), gap=2, padding=8)

    def _all_fields(self) -> list[Field]:
        return self._head + [field for fields in self._phases for field in fields]

    def _add_phase(self) -> None:
        """It starts as a copy of the last."""
        self._phases.append([copy(field) for field in self._phases[-1]])
        self.fields = self._all_fields()
        self.widgets.focus(self._phases[-1][0])

    def _remove_phase(self, fields: list[Field]) -> None:
        self._phases.remove(fields)
        self.fields = self._all_fields()
        self.widgets.focus(self.fields[0])


def _phase_fields(phase: BossPhase) -> list[Field]:
    """In the order of the fields of `BossPhase`."""
    no_guard = tr("(none)")

    def read_faces(text: str) -> object:
        return values.faces(text) if text.strip() else None

    def read_guard(text: str) -> object:
        return None if text.strip() in ("", no_guard) else PHASE_KEYS["guard"](text)

    faces = ", ".join(side.value for side in phase.open_faces or ())
    about_attacks = tr("Used in turn. Type them, or choose them from the list beside.")
    about_faces = tr("Where its weak spots take damage. Leave it empty for each one's own.")
    about_guard = tr("How it shuts its weak spots, until the player finds the way in")
    attacks = ", ".join(phase.attacks)
    return [
        value_field(
            tr("Speed"), phase.speed, PHASE_KEYS["speed"], tr("Units a second; a brick is 60 wide")
        ),
        Field(
            tr("Attacks"), attacks, PHASE_KEYS["attacks"], about_attacks, [*ATTACKS], is_list=True
        ),
        value_field(
            # Translators: heads the seconds between two attacks. Keep it short.
            tr_in("boss", "Every"),
            phase.every,
            PHASE_KEYS["every"],
            tr("The seconds between two attacks"),
        ),
        Field(tr("Open faces"), faces, read_faces, about_faces, values.FACES, is_list=True),
        Field(
            tr_in("boss", "Guard"),
            phase.guard or no_guard,
            read_guard,
            about_guard,
            [no_guard, *GUARDS],
        ),
    ]


def _boss(name: str, health: int, *cells: Any) -> BossSpec:
    starts = range(0, len(cells), len(_WIDTHS))
    return BossSpec(name, health, tuple(BossPhase(*cells[at : at + len(_WIDTHS)]) for at in starts))

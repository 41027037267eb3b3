"""The panel that works through a case, step by step."""

from itertools import zip_longest

from breakout.art.palette import ACCENT, GOLD, INK, TEXT, WHITE, Rgb
from breakout.lab.case import Case, Step
from breakout.lab.exercises import HIT_SIDE
from breakout.lab.hints import hint_for
from breakout.lab.marking import Verdict, in_words
from breakout.lab.subject import Subject
from breakout.language import tr
from breakout.ui.lab.page import RED
from breakout.ui.lab.side_map import SIDE_COLORS, WRONG
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.text import CENTER, Text
from breakout.ui.widgets.widget import Widget
from breakout.user_code import UserCodeError

_MOST_SUMS = (2, 2, 1, 2)
"""In each step. Everything keeps its place, so that only what changes catches the eye."""


def explanation(case: Case, subject: Subject, verdict: Verdict | None) -> list[Widget | None]:
    side, answer = case.side, subject.answer(case.ball, case.box)
    steps = [
        _step(n, step, reached=bool(step.sums)) for n, step in enumerate(case.hit_side_steps())
    ]
    label = tr("returns {side}", side=side) if answer is side else f"should return {side}"
    result = _banner(label, SIDE_COLORS[side], INK) if side else _banner(label, Tone.RAISED, TEXT)
    # The answer comes first, since a small window shows only the top of the panel.
    head = [Text("hit_side(ball, box)", 19, face="mono"), result]
    if answer is side:
        return [*head, *steps, *_reflection(case)]
    trial = HIT_SIDE.trial(case.ball, case.box)
    # The marking has seen many such cases, so its hint fits better than one case's can.
    hint = verdict.hint if verdict and verdict.trial and trial.is_like(verdict.trial) else ""
    mistake = _mistake(subject.name, answer, hint or hint_for(HIT_SIDE, trial, answer))
    return [*head, *mistake, *steps]


def _reflection(case: Case) -> list[Widget | None]:
    return [
        Text("reflect(velocity, side)", 19, TEXT if case.side else Tone.MUTED, "mono"),
        _step(3, case.reflect_step(), reached=case.side is not None),
        Text(note, 15, RED) if (note := case.corner_note()) else None,
        Text(case.normal_note(), 15, ACCENT),
    ]


def _mistake(name: str, answer: object, hint: str) -> list[Widget | None]:
    lines = [_banner(f"but {name} gives {in_words(answer)}", WRONG, WHITE)]
    if isinstance(answer, UserCodeError):
        lines += [Text(answer.in_brief, 15, RED), Text(answer.code, 14, face="mono")]
    return [*lines, Text(hint, 15, GOLD)]


def _banner(label: str, ground: Color, ink: Rgb) -> Widget:
    return Panel(Text(label, 19, ink, "bold", CENTER), padding=5, ground=ground)


def _step(index: int, step: Step, *, reached: bool) -> Widget:
    color = TEXT if reached else Tone.MUTED
    number = Panel(Text(str(index + 1), 14, color, "bold", CENTER), padding=2, ground=Tone.RAISED)
    sums = (line or "" for line, _ in zip_longest(step.sums, range(_MOST_SUMS[index])))
    words = Column(
        Text(step.heading, 17, color, "bold"),
        *(Text(line, 15, color, "mono", changing=True) for line in sums),
        Text(step.verdict, 15, Tone.MUTED),
        gap=0,
    )
    return Row(Column(number).wide(22), words.wide(280).growing())

"""The panel that works through a case, step by step."""

from breakout.art.palette import BAD, GOLD, INK, MUTED, PANEL, RAISED, TEXT, WHITE, mix
from breakout.lab.case import Case, Step
from breakout.lab.marking import hint_for
from breakout.lab.subject import Subject, in_words
from breakout.ui.canvas import Box, Canvas
from breakout.ui.lab.side_map import SIDE_COLORS, WRONG
from breakout.user_code import UserCodeError

_STEP_TOPS = (58, 134, 232)
_ANSWER_TOP, _REFLECT_TOP = 313, 386
_LINE = 21
_MISTAKE_HEIGHT = 180


def draw_explanation(canvas: Canvas, panel: Box, case: Case, subject: Subject) -> None:
    """Everything keeps its place, so that only what changes catches the eye."""
    canvas.fill(panel, PANEL, 10)
    room, side = panel.grown(-16)._replace(y=panel.y), case.side
    canvas.text("hit_side(ball, box)", room.x, room.y + 25, 19, face="mono")
    for number, (step, top) in enumerate(zip(case.hit_side_steps(), _STEP_TOPS, strict=True), 1):
        _draw_step(canvas, room, room.y + top, number, step, reached=bool(step.sums))

    box, answer = Box(room.x, room.y + _ANSWER_TOP, room.width, 36), subject.answer(case)
    canvas.fill(box, SIDE_COLORS[side] if side else RAISED, 8)
    label = f"{'returns' if answer is side else 'should return'} {side}"
    canvas.text(label, *box.center, 20, INK if side else TEXT, face="bold", align="center")
    if answer is not side:
        _draw_mistake(canvas, box._replace(y=box.bottom + 8), case, subject.name, answer)
        return

    y = room.y + _REFLECT_TOP
    canvas.text("reflect(velocity, side)", room.x, y - 8, 19, TEXT if side else MUTED, face="mono")
    y = _draw_step(canvas, room, y + 24, 4, case.reflect_step(), reached=side is not None)
    if note := case.corner_note():
        canvas.paragraph(note, room.x + 32, y + 2, room.width - 32, 15, mix(BAD, WHITE, 0.3))


def _draw_mistake(canvas: Canvas, box: Box, case: Case, name: str, answer: object) -> None:
    canvas.fill(box, WRONG, 8)
    label = f"but {name[:16]} gives {in_words(answer)}"
    canvas.text(label, *box.center, 17, WHITE, face="bold", align="center", room=box.width - 8)
    y = box.bottom + 20
    if isinstance(answer, UserCodeError):
        error = f"Line {answer.line}: {answer.message}" if answer.line else answer.message
        y = canvas.paragraph(error, box.x, y, box.width, 15, mix(BAD, WHITE, 0.3), most_lines=3)
        y = canvas.paragraph(answer.code, box.x, y, box.width, 14, face="mono", most_lines=2) + 4
    lines = int((box.bottom + _MISTAKE_HEIGHT - y) / _LINE)
    canvas.paragraph(hint_for(case, answer), box.x, y, box.width, 15, GOLD, most_lines=lines)


def _draw_step(
    canvas: Canvas, room: Box, y: float, number: int, step: Step, *, reached: bool
) -> float:
    """Returns the `y` of the line after it."""
    color, x = TEXT if reached else MUTED, room.x + 32
    canvas.circle(room.x + 11, y, 11, RAISED)
    canvas.text(str(number), room.x + 11, y, 14, color, face="bold", align="center")
    canvas.text(step.heading, x, y, 17, color, face="bold")
    y += 2
    for line in step.sums:
        y += _LINE
        canvas.number(line, x, y, 15, color, face="mono")
    return canvas.paragraph(step.verdict, x, y + _LINE, room.width - 32, 15, MUTED)

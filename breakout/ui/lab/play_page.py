"""The small Breakout, beside a count of the faults that each unfinished exercise causes."""

from breakout.art.palette import GOOD, TEXT
from breakout.lab.course import Course
from breakout.lab.exercise import Exercise
from breakout.lab.experiments import SPEEDS
from breakout.lab.marking import Grade
from breakout.lab.small_game import VIEW, SmallGame
from breakout.ui.controls.commands import Command
from breakout.ui.controls.devices import Devices
from breakout.ui.lab.page import RED, Page
from breakout.ui.lab.plotter import FigurePicture
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Slider
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Columns, Row
from breakout.ui.widgets.text import RIGHT, Note, Text, dotted
from breakout.ui.widgets.widget import Widget

_KEY_STEP = 9
"""How far a held key takes the paddle in a tick."""


class CourtPicture(FigurePicture):
    can_focus = True

    def __init__(self, game: SmallGame) -> None:
        super().__init__()
        self._game = game

    def on_mouse_motion(self, x: float, y: float) -> None:
        self._game.target = self.from_canvas(x, y).x

    on_mouse_drag = on_mouse_motion

    def on_command(self, command: Command) -> bool:
        if command is Command.ACCEPT:
            self._game.serve()
        return command in (Command.ACCEPT, Command.LEFT, Command.RIGHT)


class PlayPage(Page):
    name = "Play"

    def __init__(self, course: Course, devices: Devices) -> None:
        self._course, self._devices = course, devices
        self.game = SmallGame(course)
        self.court = CourtPicture(self.game).default()

    def content(self) -> list[Widget | None]:
        game, left = self.game, self._course.unfinished
        speed = Slider(
            f"{game.speed:,} units/s",
            "",
            SPEEDS.index(game.speed),
            range(len(SPEEDS)),
            lambda notch: game.set_speed(SPEEDS[notch]),
        )
        itself = Button(
            "Autopilot", self._switch_autopilot, keys="P", selected=game.plays_itself, small=True
        )
        status = Text(game.status, face="bold", changing=True)
        court = Column(
            self.court.showing(VIEW, game.figures()).growing(),
            Columns(speed.wide(380).growing(), itself, gap=8),
        )
        about = "Every bounce is by your code."
        if left or game.errors:
            about = "Naive code stands in where yours gives no answer."
        if left:
            about += f" A higher speed brings more faults. Red rings mark those of {left[0].name}."
        panel = Plate(
            status,
            Note("The mouse or the arrows move. A click or Space serves."),
            *map(self._fault, self._course.verdicts),
            Note(about),
            gap=5,
        )
        return [Columns(court.wide(600).growing(), panel.wide(420), gap=10).growing()]

    def tick(self) -> None:
        held = self._devices.held_actions()
        way = ("right" in held) - ("left" in held) or self._devices.controllers.across
        if way and self.court.has_focus:
            self.game.target = self.game.paddle.center.x + way * _KEY_STEP
        self.game.tick()

    def on_marked(self, exercises: list[Exercise]) -> None:
        self.game.restart()

    def _switch_autopilot(self) -> None:
        self.game.plays_itself = not self.game.plays_itself

    def _fault(self, exercise: Exercise) -> Widget:
        verdict, count = self._course.verdicts[exercise], self.game.faults[exercise]
        failed = self.game.errors.get(exercise, verdict.error)
        is_cured, state = verdict.grade is Grade.RIGHT and not failed, verdict.grade.value
        if failed:
            line = getattr(failed, "line", None)
            state = f"fails at line {line}" if line else "gives no answer"
        words = Column(
            Text(exercise.fault, 16, Tone.MUTED if is_cured else TEXT),
            Text(dotted(exercise.name, state), 14, RED if failed else Tone.MUTED, "mono"),
            gap=0,
        )
        tally, color = ("cured", GOOD) if is_cured else (str(count), RED if count else Tone.MUTED)
        return Row(words.growing(), Text(tally, 16, color, "bold", RIGHT, changing=True))

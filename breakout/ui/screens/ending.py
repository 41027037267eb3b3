"""The end of the campaign: fireworks, and the worlds going by once more."""

from math import cos, exp, inf, sin, tau
from random import Random

from PIL import Image

from breakout.art.palette import GOLD, INK, MUTED, TEXT, alpha, rgb
from breakout.art.scenery import scenery_image
from breakout.art.theme import Theme
from breakout.formats.wording import counted
from breakout.game.kinds import COLORS
from breakout.playthrough.medals import Medal
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.progress import Progress, find_worlds
from breakout.sound.cues import Cue
from breakout.storage.level_set import CAMPAIGN
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.menu import draw_button
from breakout.ui.screen import Screen
from breakout.ui.screens.level_pictures import LevelPictures
from breakout.ui.screens.medals import draw_medal_count
from breakout.ui.window import BreakoutWindow

_CARDS = Box(40, 192, 880, 300)
_FIRST_CARD_SECONDS = 1.5
"""Any press before this was meant for the last ball."""
_CARD_SECONDS = 0.9
_FADE_SECONDS = 0.5
_BURST_GAP, _BURST_SECONDS, _SPARKS = 0.4, 1.8, 26


def earns_the_ending(playthrough: Playthrough) -> bool:
    last = playthrough.level_number == len(playthrough.level_set.levels)
    cleared = playthrough.game.won and not playthrough.game.bricks_left
    return (
        last and cleared and playthrough.level_set.key == CAMPAIGN and playthrough.mode.sets_bests
    )


class EndingScreen(Screen):
    caption = "The end"

    def __init__(self, window: BreakoutWindow, playthrough: Playthrough) -> None:
        super().__init__(window)
        level_set = playthrough.level_set
        self._levels, self._worlds = level_set.levels, find_worlds(level_set.levels)
        self._progress = Progress(window.store, level_set, playthrough.scorekeeper.conditions)
        self._pictures = LevelPictures(self._levels, window.themes)
        self._seconds = 0.0
        self._closing_seconds = _FIRST_CARD_SECONDS + _CARD_SECONDS * len(self._worlds)
        """When the last words come."""

    def update(self, seconds: float) -> None:
        cards_before = self._cards_shown
        self._seconds += seconds
        if self._cards_shown > cards_before:
            self.window.speaker.play("medal")

    def music(self, below: Cue) -> Cue:
        return Cue("title", intensity=3)

    def draw(self, canvas: Canvas) -> None:
        self._pictures.begin_frame()
        if not self.window.settings.reduced_motion:
            _draw_fireworks(canvas, self._seconds)
        self._fade_in(canvas, 0.0)
        canvas.text("You broke out!", MIDDLE, 96, 72, GOLD, face="bold", align="center")
        canvas.text("The last wall is down.", MIDDLE, 158, 24, align="center")
        step = (_CARDS.width + 12) / len(self._worlds)
        for number, world in enumerate(self._worlds[: self._cards_shown]):
            self._fade_in(canvas, _FIRST_CARD_SECONDS + _CARD_SECONDS * number)
            self._draw_world(
                canvas, world, _CARDS._replace(x=_CARDS.x + step * number, width=step - 12)
            )
        self._fade_in(canvas, self._closing_seconds)
        self._draw_last_words(canvas)

    def on_command(self, command: Command) -> None:
        """The first press shows all, and the next one leaves."""
        if command in (Command.ACCEPT, Command.BACK) and self._seconds > _FIRST_CARD_SECONDS:
            if self._seconds < self._closing_seconds:
                self._seconds = self._closing_seconds + _FADE_SECONDS
            else:
                self.window.pop()

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_command(Command.ACCEPT)

    @property
    def _cards_shown(self) -> int:
        due = int((self._seconds - _FIRST_CARD_SECONDS) // _CARD_SECONDS) + 1
        return min(max(due, 0), len(self._worlds))

    def _fade_in(self, canvas: Canvas, since: float) -> None:
        haste = inf if self.window.settings.reduced_motion else 1 / _FADE_SECONDS
        canvas.opacity = min((self._seconds - since) * haste, 1.0) if self._seconds > since else 0.0

    def _draw_world(self, canvas: Canvas, world: range, box: Box) -> None:
        last, x = self._levels[world[-1]], box.center[0]
        theme = self.window.themes.for_level(last, world[-1])
        canvas.fill(box.grown(3), theme.palette.accent, 4)
        size = canvas.pixels(box.width), canvas.pixels(box.height)
        canvas.picture(*box.center, _scene_card, theme, size)
        self._pictures.draw(canvas, world[-1], Box(box.x + 12, box.y + 12, box.width - 24, 96))
        canvas.fill(Box(box.x, box.bottom - 92, box.width, 92), alpha(INK, 0.85))
        y, room = box.bottom - 70, box.width - 10
        canvas.text(
            theme.title, x, y, 21, theme.palette.accent, face="bold", align="center", room=room
        )
        beaten = world[-1] in self._progress.cleared
        fate = (
            (last.boss.name if last.has_boss else last.name) if beaten else "Its boss still waits"
        )
        canvas.text(fate, x, y + 25, 15, TEXT if beaten else MUTED, align="center", room=room)
        draw_medal_count(canvas, self._progress.medal_count(world), len(world), x, y + 51, 16)

    def _draw_last_words(self, canvas: Canvas) -> None:
        count = len(self._levels)
        won = self._progress.medal_count(range(count))
        left = count * len(Medal) - won
        draw_medal_count(canvas, won, count, MIDDLE, 536, 34)
        more = f"The map holds {counted(left, 'more medal')}." if left else "Every medal is yours."
        canvas.text(f"Thank you for playing. {more}", MIDDLE, 586, 22, align="center")
        draw_button(canvas, Box(MIDDLE - 110, 632, 220, 44), "Go on", selected=True)


def _scene_card(theme: Theme, size: tuple[int, int]) -> Image.Image:
    return scenery_image(theme, size).convert("RGBA")


def _draw_fireworks(canvas: Canvas, seconds: float) -> None:
    """Each burst follows from its number and its age, so there is nothing to keep."""
    sky, newest = canvas.bounds, int(seconds / _BURST_GAP)
    for number in range(max(newest - int(_BURST_SECONDS / _BURST_GAP), 0), newest + 1):
        luck, age = Random(number), seconds - number * _BURST_GAP
        x, y = luck.uniform(sky.x, sky.right), sky.y + luck.uniform(0.05, 0.75) * sky.height
        color = alpha(rgb(luck.choice(list(COLORS.values()))), 1.5 * (1 - age / _BURST_SECONDS))
        for spark in range(_SPARKS):
            turn, reach = tau * spark / _SPARKS, luck.uniform(90, 170)
            head, tail = (
                (x + far * cos(turn), y + far * sin(turn) + 22 * time * time)
                for time in (age, max(age - 0.16, 0.0))
                for far in [reach * (1 - exp(-2.6 * time))]
            )
            canvas.line(tail, head, color, 2)
            canvas.circle(*head, 3, color)

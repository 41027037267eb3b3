"""The end of the campaign: fireworks, and the worlds going by once more."""

from math import cos, exp, sin, tau
from random import Random

from breakout.art.palette import GOLD, alpha, rgb
from breakout.game.kinds import COLORS
from breakout.language import tr, tr_count, tr_later
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.progress import Progress, find_worlds
from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.box import Box, Point
from breakout.ui.canvas import Canvas
from breakout.ui.controls.stray_presses import AT_THE_END, StrayPresses
from breakout.ui.icons import medal_count
from breakout.ui.level_picture import LevelPicture
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Panel, Plate
from breakout.ui.widgets.layout import Center, Column, Grid, Row, Stack
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.text import CENTER, Heading, Text
from breakout.ui.widgets.widget import Drawing, Widget
from breakout.ui.wording import boss_name, level_name, theme_title

_CARD_SECONDS = 0.9
_FADE_SECONDS = 0.5
_BURST_GAP, _BURST_SECONDS, _SPARKS = 0.4, 1.8, 26


class EndingScreen(Screen):
    CAPTION = tr_later("The end")

    def __init__(self, app: App, playthrough: Playthrough) -> None:
        super().__init__(app)
        level_set = playthrough.level_set
        self._levels, self._worlds = level_set.levels, find_worlds(level_set.levels)
        self._progress = Progress(app.store, level_set, playthrough.scorekeeper.conditions)
        self.strays = StrayPresses(AT_THE_END, menu_keys_too=True)
        self._cards_shown = 0
        app.store.habits.saw_the_ending = True
        app.store.save_habits()

    def content(self) -> Widget:
        progress, levels = self._progress, range(len(self._levels))
        left = progress.medal_total(levels) - progress.medal_count(levels)
        if left:
            thanks = tr_count(
                "Thank you for playing. The map holds {count} more medal.",
                "Thank you for playing. The map holds {count} more medals.",
                left,
            )
        else:
            thanks = tr("Thank you for playing. Every medal is yours.")
        last_words = Plate(
            medal_count(progress, levels, 30),
            Text(thanks, 21, align=CENTER),
            Row(Button(tr("Go on"), self.back).wide(220), align=CENTER),
        )
        page = Column(
            # Translators: The campaign is won. It plays on the game's name: to escape.
            Heading(tr("You broke out!"), 76, GOLD),
            Scroll(Grid((self._card(*each) for each in enumerate(self._worlds)), gap=12)),
            Row(last_words.wide(640).faded(self._opacity(len(self._worlds))), align=CENTER),
            gap=16,
        )
        fireworks = None if self.app.settings.reduced_motion else Drawing(_paint_fireworks)
        return Stack(fireworks, Center(page.wide(1100), padding=16))

    def music(self, below: Cue) -> Cue:
        return Cue("title", intensity=3)

    def back(self) -> None:
        """The first press shows all, and the next one leaves."""
        if self._opacity(len(self._worlds)) > 0:
            self.close()
        else:
            self.seconds_on_top += _CARD_SECONDS * (len(self._worlds) + 2)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        shown = sum(self._opacity(number) > 0 for number in range(len(self._worlds)))
        if shown > self._cards_shown:
            self._cards_shown = shown
            self.app.speaker.play("medal")

    def on_draw(self) -> None:
        self.widgets.draw(with_focus=self._opacity(len(self._worlds)) > 0)

    def _opacity(self, turn: int) -> float:
        return (self.age - _CARD_SECONDS * (turn + 1)) / _FADE_SECONDS

    def _card(self, number: int, world: range) -> Widget:
        last = self._levels[world[-1]]
        theme = self.app.appearance.themes.for_level(last, world[-1])
        fate = boss_name(last) if last.has_boss else level_name(last)
        card = Panel(
            LevelPicture(last, theme, 270, bright=True).growing(),
            Text(theme_title(theme), 20, theme.palette.accent, "bold", CENTER),
            Text(fate, 15, align=CENTER),
            medal_count(self._progress, world, 16),
            gap=3,
            padding=6,
            ground=Tone.GROUND,
        )
        framed = Panel(card.growing(), padding=3, ground=theme.palette.accent)
        return framed.wide(160).faded(self._opacity(number))


def _paint_fireworks(canvas: Canvas, _: Box) -> None:
    """Each burst follows from its number and its age, so there is nothing to keep."""
    sky, seconds, newest = canvas.bounds, canvas.seconds, int(canvas.seconds / _BURST_GAP)
    for number in range(max(newest - int(_BURST_SECONDS / _BURST_GAP), 0), newest + 1):
        luck, age = Random(number), seconds - number * _BURST_GAP
        x, y = luck.uniform(sky.x, sky.right), sky.y + luck.uniform(0.05, 0.75) * sky.height
        color = alpha(rgb(luck.choice(list(COLORS.values()))), 1.5 * (1 - age / _BURST_SECONDS))
        for spark in range(_SPARKS):
            turn, reach = tau * spark / _SPARKS, luck.uniform(90, 170)
            head = _spark_at(x, y, turn, reach, age)
            tail = _spark_at(x, y, turn, reach, max(age - 0.16, 0.0))
            canvas.line(tail, head, color, 2)
            canvas.circle(head, 3, color)


def _spark_at(x: float, y: float, turn: float, reach: float, age: float) -> Point:
    """It slows as it flies from the burst, and falls."""
    distance = reach * (1 - exp(-2.6 * age))
    return x + distance * cos(turn), y + distance * sin(turn) + 22 * age * age

"""Debris, rings and pop-ups. They use a generator of their own, never the game's dice."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

import arcade

from breakout.art import stencils
from breakout.art.palette import ACCENT, BAD, GOLD, GOOD, TEXT, WHITE, Rgb, mix, rgb
from breakout.art.text import text_image
from breakout.game.events import Event, EventKind
from breakout.game.game import Game
from breakout.game.model.combo import multiplier
from breakout.game.powerups import Benefit
from breakout.ui.sprites import SpritePool, texture

MAX_SPARKS = 120
_GRAVITY = -900.0
_FIRE: Rgb = (255, 160, 70)


@dataclass(slots=True, eq=False)
class Spark:
    image: arcade.Texture
    color: Rgb
    x: float
    y: float
    width: float
    height: float
    seconds: float
    vx: float = 0.0
    vy: float = 0.0
    gravity: float = 0.0
    growth: float = 0.0
    """How many times larger it is by its end, less one."""
    opacity: float = 1.0
    angle: float = 0.0
    age: float = 0.0


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[Spark] = []
        self._random = Random()
        self._last_label: Spark | None = None
        self.scale = 1.0
        """Pixels in one unit of the court."""
        self.calm = False
        """Reduced motion: what shows only fades, and nothing flies."""

    def clear(self) -> None:
        self._sparks.clear()
        self._last_label = None

    def react(self, event: Event, game: Game) -> None:
        kind, x, y = event.kind, event.x, event.y
        color = rgb(event.color) if event.color else WHITE
        if kind is EventKind.BRICK_BROKEN:
            self._add(Spark(texture(stencils.block), mix(color, WHITE, 0.5), x, y, 56, 26, 0.14))
            self._debris(x, y, color, 7)
            if event.points:
                self._pop_up(
                    f"{event.points:,}", x, y, GOLD if multiplier(game.combo) > 1 else TEXT
                )
        elif kind is EventKind.BRICK_HIT:
            self._add(Spark(texture(stencils.block), WHITE, x, y, 56, 26, 0.14, opacity=0.45))
            self._debris(x, y, color, 2)
        elif kind is EventKind.BRICK_CRUMBLED:
            self._debris(x, y, color, 5)
        elif kind in (EventKind.BRICK_HEALED, EventKind.BRICK_GROWN):
            self._add(Spark(texture(stencils.block), GOOD, x, y, 56, 26, 0.35, opacity=0.5))
        elif kind is EventKind.EXPLOSION:
            self._ring(x, y, _FIRE, 40, 3.0, 0.3)
            self._debris(x, y, GOLD, 4)
        elif kind in (EventKind.WALL_HIT, EventKind.PADDLE_HIT):
            self._ring(x, y, ACCENT, 14, 1.8, 0.22)
        elif kind is EventKind.PICKUP and event.power_up:
            power_up = game.power_ups[event.power_up]
            label = f"+{power_up.points:,}" if power_up.points else display_name(power_up.name)
            color = BAD if power_up.benefit is Benefit.BAD else GOLD if power_up.points else GOOD
            margin = 70 * game.scale
            x = min(max(x, margin), game.court.width - margin)
            # Each label starts above the one before, so that several can be read.
            last = self._last_label
            y = max(y + 44, last.y + 24 if last and last in self._sparks else 0)
            self._last_label = self._pop_up(label, x, y, color, size=20, seconds=1.1)
        elif kind is EventKind.BALL_LOST:
            self._ring(x, y, BAD, 30, 3.0, 0.45)
        elif kind is EventKind.BALL_RETURNED:
            self._trace(x, y, game.paddle.x, game.paddle.y + 21)

    def update(self, seconds: float) -> None:
        for spark in self._sparks:
            spark.age += seconds
            spark.vy += spark.gravity * seconds
            spark.x += spark.vx * seconds
            spark.y += spark.vy * seconds
        self._sparks = [spark for spark in self._sparks if spark.age < spark.seconds]

    def draw(self, pool: SpritePool) -> None:
        scale = self.scale
        for spark in self._sparks:
            along = spark.age / spark.seconds
            size = scale * (1 + spark.growth * along * (2 - along))
            color = (*spark.color, int(255 * spark.opacity * (1 - along * along)))
            x, y = spark.x * scale, spark.y * scale
            pool.put(spark.image, x, y, spark.width * size, spark.height * size, color, spark.angle)

    def _add(self, spark: Spark) -> None:
        if self.calm:
            spark.vx = spark.vy = spark.growth = 0.0
        self._sparks.append(spark)
        if len(self._sparks) > MAX_SPARKS:
            del self._sparks[0]

    def _debris(self, x: float, y: float, color: Rgb, count: int) -> None:
        uniform = self._random.uniform
        for _ in range(0 if self.calm else count):
            turn, speed, size = uniform(0, tau), uniform(60, 210), uniform(4, 9)
            start = x + 22 * cos(turn), y + 9 * sin(turn)
            chip = Spark(
                texture(stencils.block), color, *start, size, size * 0.7, uniform(0.35, 0.6)
            )
            chip.vx, chip.vy = speed * cos(turn), speed * sin(turn) + 90
            chip.gravity, chip.angle = _GRAVITY, uniform(0, 180)
            self._add(chip)

    def _ring(
        self, x: float, y: float, color: Rgb, size: float, growth: float, life: float
    ) -> None:
        image = texture(stencils.disc, 96, 7)
        self._add(Spark(image, color, x, y, size, size, life, growth=growth, opacity=0.75))

    def _pop_up(
        self, text: str, x: float, y: float, color: Rgb, size: float = 16, seconds: float = 0.65
    ) -> Spark:
        image = texture(text_image, text, max(round(size * self.scale), 11), "bold")
        width, height = image.width / self.scale, image.height / self.scale
        label = Spark(image, color, x, y, width, height, seconds, vy=42)
        self._add(label)
        return label

    def _trace(self, x: float, y: float, to_x: float, to_y: float) -> None:
        """A string of beads that fades from where a ball was to where it is."""
        self._ring(x, y, ACCENT, 22, 2.0, 0.5)
        for bead in range(17):
            along = bead / 16
            at = x + (to_x - x) * along, y + (to_y - y) * along
            self._add(Spark(texture(stencils.disc, 32), ACCENT, *at, 10, 10, 0.3 + 0.7 * along))


def display_name(name: str) -> str:
    return name.replace("-", " ").capitalize()

"""Shards, glints, waves and words: what shows for a moment, and fades."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, cos, degrees, dist, exp, sin, tau
from random import Random
from typing import Literal

from breakout.art import effects
from breakout.art.palette import WHITE, Rgb, mix
from breakout.formats.wording import is_wide
from breakout.game.model.pieces import Ball, Drop
from breakout.language import as_number
from breakout.scene.frame import (
    FLARE,
    GLOW,
    RAY,
    SHARDS,
    WAVE,
    Frame,
    Look,
    Picture,
    Point,
    picture,
)
from breakout.scene.tracks import between

Group = Literal["lights", "waves", "wreckage", "bits", "badges", "words", "headlines"]
LIMITS: dict[Group, tuple[int, int]] = {
    "lights": (4, 2),
    "waves": (12, 4),
    "wreckage": (80, 80),
    "bits": (160, 26),
    "badges": (4, 2),
    "words": (20, 5),
    "headlines": (3, 3),
}
"""How many of each show at once, on full effects and on low. The oldest make way."""
_GRAVITY = -1000.0
_ADD_UP_SECONDS, _ADD_UP_UNITS = 0.3, 150
_FAINT_UNITS = 50
"""Words begin to fade when a ball or a drop comes this near."""
_FAINTEST = 0.35
_MOST_MADE_WAY_FOR = 24


@dataclass(slots=True, eq=False)
class Spark:
    shape: Picture | str
    """A picture, or words."""
    color: Rgb
    x: float
    y: float
    width: float
    height: float
    seconds: float
    vx: float = 0.0
    vy: float = 0.0
    gravity: float = 0.0
    drag: float = 0.0
    growth: float = 0.0
    """How many times larger it is by its end, less one."""
    opacity: float = 1.0
    angle: float = 0.0
    spin: float = 0.0
    shines: bool = False
    age: float = 0.0
    """It is not shown while this is negative."""
    points: int = 0
    """Those that its words stand for."""


class Sparks:
    def __init__(self, look: Look) -> None:
        self.look = look
        self.random = Random(0)
        """Never the game's dice. It is seeded, so that a replay always gives the same film."""
        self._groups: dict[Group, list[Spark]] = {group: [] for group in LIMITS}

    def clear(self) -> None:
        for sparks in self._groups.values():
            sparks.clear()

    def update(self, seconds: float) -> None:
        for sparks in self._groups.values():
            for spark in sparks:
                spark.age += seconds
                if spark.age > 0:
                    kept = exp(-spark.drag * seconds)
                    spark.vx, spark.vy = spark.vx * kept, spark.vy * kept + spark.gravity * seconds
                    spark.x += spark.vx * seconds
                    spark.y += spark.vy * seconds
                    spark.angle += spark.spin * seconds
            sparks[:] = [spark for spark in sparks if spark.age < spark.seconds]

    def describe(self, frame: Frame, *groups: Group) -> None:
        for group in groups:
            for spark in self._groups[group]:
                if spark.age >= 0:
                    _draw(frame, spark)

    def describe_words(self, frame: Frame, things: Sequence[Ball | Drop]) -> None:
        """They fade near these things, which would otherwise pass for one of their letters."""
        for spark in (*self._groups["badges"], *self._groups["words"], *self._groups["headlines"]):
            if spark.age >= 0:
                gaps = (_gap(spark, thing) for thing in things[:_MOST_MADE_WAY_FOR])
                clear = min(gaps, default=_FAINT_UNITS) / _FAINT_UNITS
                _draw(frame, spark, min(max(clear, _FAINTEST), 1.0))

    def add(self, spark: Spark, group: Group = "bits") -> None:
        if self.look.calm:
            spark.vx = spark.vy = spark.gravity = spark.growth = spark.spin = 0.0
        sparks, (on_full, on_low) = self._groups[group], LIMITS[group]
        sparks.append(spark)
        del sparks[: -(on_full if self.look.full_effects else on_low)]

    def remove(self, spark: Spark | None) -> None:
        for sparks in self._groups.values():
            if spark in sparks:
                sparks.remove(spark)

    def shatter(self, at: Point, away: Point, color: Rgb, count: int, force: float = 1.0) -> None:
        """Pieces of a brick. `away` is the way of the blow, or no way for one from all sides."""
        uniform = self.random.uniform
        for index in range(self._afford(count)):
            across, up, size = uniform(-1, 1), uniform(-1, 1), uniform(11, 22)
            start, speed = (at[0] + 24 * across, at[1] + 9 * up), uniform(140, 330)
            shard = Spark(SHARDS[index % len(SHARDS)], color, *start, size, size, uniform(0.5, 0.8))
            shard.vx = (away[0] * speed + 130 * across) * force
            shard.vy = (away[1] * speed + 90 * up + 60) * force
            shard.gravity, shard.growth = _GRAVITY, -0.4
            shard.angle, shard.spin = uniform(0, 360), uniform(-500, 500)
            self.add(shard)

    def spray(
        self, at: Point, color: Rgb, count: int, speed: float, way: Point = (0, 0), wait: float = 0
    ) -> None:
        """Hot streaks, in a fan about `way`, or all around."""
        uniform = self.random.uniform
        for _ in range(self._afford(count)):
            turn = atan2(way[1], way[0]) + uniform(-1.1, 1.1) if any(way) else uniform(0, tau)
            streak = Spark(FLARE, color, *at, uniform(26, 46), 16, uniform(0.3, 0.65), age=-wait)
            pace = speed * uniform(0.4, 1)
            streak.vx, streak.vy, streak.drag = pace * cos(turn), pace * sin(turn), 3.5
            streak.angle, streak.growth, streak.shines = degrees(turn), -0.5, True
            self.add(streak)

    def light(self, at: Point, color: Rgb, size: float, seconds: float) -> None:
        """It lights what is near. There are only ever a few, so a chain of blasts cannot glare."""
        size = size if self.look.full_effects else min(size, 130)
        glow = Spark(GLOW, color, *at, size, size, seconds, opacity=0.42, shines=True)
        self.add(glow, "lights")

    def wave(self, at: Point, color: Rgb, size: float, seconds: float, wait: float = 0) -> None:
        """A ring that spreads to `size`."""
        size = size if self.look.full_effects else min(size, 220)
        start = size / (2 if self.look.calm else 6)
        ring = Spark(WAVE, color, *at, start, start, seconds, growth=5, opacity=0.8, age=-wait)
        ring.shines = True
        self.add(ring, "waves")

    def lightning(self, start: Point, end: Point, color: Rgb) -> None:
        uniform, kinks = self.random.uniform, max(round(dist(start, end) / 20), 3)
        straight = (between(start, end, kink / kinks) for kink in range(1, kinks))
        path = [start, *((x + uniform(-10, 10), y + uniform(-14, 14)) for x, y in straight), end]
        for first, second in pairwise(path):
            angle = degrees(atan2(second[1] - first[1], second[0] - first[0]))
            x, y, length = *between(first, second, 0.5), dist(first, second) + 2
            self.add(Spark(RAY, color, x, y, length, 20, 0.42, angle=angle, shines=True))
            self.add(Spark(RAY, mix(color, WHITE, 0.85), x, y, length, 7, 0.36, angle=angle))

    def say(
        self, words: str, at: Point, color: Rgb, size: float, seconds: float, group: Group = "words"
    ) -> Spark:
        """They rise, and start above any others that are in their way."""
        (x, y), width = at, length_of(words) * size * 0.55
        for other in sorted(self._groups[group], key=lambda other: other.y):
            height = (size + other.height) * 0.6
            if abs(other.x - x) < (width + other.width) / 2 and abs(other.y - y) < height:
                y = other.y + height
        spark = Spark(words, color, x, y, width, size, seconds, vy=70, drag=2.5)
        self.add(spark, group)
        return spark

    def score(self, points: int, at: Point, color: Rgb, size: float) -> None:
        """Points that are won close together add up, so that a blast shows one larger figure."""
        for other in self._groups["words"]:
            near = dist(at, (other.x, other.y)) < _ADD_UP_UNITS
            if other.points and other.age < _ADD_UP_SECONDS and near:
                self.remove(other)
                points, size = points + other.points, 1.3 * size
                at = between((other.x, other.y), at, 0.3)
                break
        self.say(as_number(points), at, color, size, 0.7).points = points

    def _afford(self, count: int) -> int:
        """How many of those that fly to make."""
        return 0 if self.look.calm else count if self.look.full_effects else (count + 1) // 2


def length_of(words: str) -> int:
    """In letters. A character of Chinese or Japanese is as wide as two."""
    return sum(2 if is_wide(each) else 1 for each in words)


def _gap(words: Spark, thing: Ball | Drop) -> float:
    return max(abs(thing.x - words.x) - words.width / 2, abs(thing.y - words.y) - words.height / 2)


def _draw(frame: Frame, spark: Spark, strength: float = 1.0) -> None:
    along, at = spark.age / spark.seconds, (spark.x, spark.y)
    size = 1 + spark.growth * (1 - (1 - along) ** 3)
    if isinstance(spark.shape, str):
        words = picture(effects.label, spark.shape, frame.pixels(spark.height, 11))
        frame.show(words, at, spark.color, strength * (1 - along**4))
    else:
        pictures = frame.lights if spark.shines else frame.pieces
        grown, opacity = (spark.width * size, spark.height * size), spark.opacity * (1 - along**2)
        pictures.put(spark.shape, at, grown, spark.color, opacity * strength, spark.angle)

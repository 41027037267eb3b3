"""Small things that float or shine."""

from math import tau

from breakout.art.scene.brush import Brush, toward

_STEPS = 12


def mote(brush: Brush) -> None:
    for step in range(1, _STEPS):
        near = step / _STEPS
        brush.opacity, brush.light = min(1.6 * near**2.4, 1), near**3
        brush.oval(0, 0.5, 0.5 * (1 - near))


def bubble(brush: Brush) -> None:
    for opacity, radius in ((0.8, 0.45), (0.3, 0.39), (0.1, 0.32)):
        brush.opacity = opacity
        brush.oval(0, 0.5, radius)
    brush.opacity = brush.light = 1
    brush.oval(-0.16, 0.68, 0.08)


def petal(brush: Brush) -> None:
    brush.light = brush.random.random()
    brush.blob((-0.42, 0.4), (-0.42, 0.4), (0, 0.82), (0.48, 0.62), (0.2, 0.26))


def sparkle(brush: Brush) -> None:
    for step in range(1, _STEPS):
        brush.opacity = (step / _STEPS) ** 3
        brush.oval(0, 0.5, 0.3 * (1 - step / _STEPS))
    brush.opacity = brush.light = 1
    brush.polygon(*(toward((0, 0.5), n * tau / 8, 0.04 if n % 2 else 0.48) for n in range(8)))


def comet(brush: Brush) -> None:
    for step in range(1, 3 * _STEPS):
        near = step / (3 * _STEPS)
        brush.opacity, brush.light = near**2, near**4
        half = 0.03 * (1.15 - near)
        tail = -0.5 + 0.92 * near
        brush.blob((tail, 0.5), (tail, 0.5), (0.42, 0.5 + half), (0.47, 0.5), (0.42, 0.5 - half))

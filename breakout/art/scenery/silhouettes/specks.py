"""Small things that float or shine."""

from math import tau

from breakout.art.scenery.silhouettes.pen import SilhouettePen, toward

_STEPS = 12


def mote(pen: SilhouettePen) -> None:
    for step in range(1, _STEPS):
        near = step / _STEPS
        pen.opacity, pen.light = min(1.6 * near**2.4, 1), near**3
        pen.oval(0, 0.5, 0.5 * (1 - near))


def bubble(pen: SilhouettePen) -> None:
    for opacity, radius in ((0.8, 0.45), (0.3, 0.39), (0.1, 0.32)):
        pen.opacity = opacity
        pen.oval(0, 0.5, radius)
    pen.opacity = pen.light = 1
    pen.oval(-0.16, 0.68, 0.08)


def petal(pen: SilhouettePen) -> None:
    pen.light = pen.random.random()
    pen.blob((-0.42, 0.4), (-0.42, 0.4), (0, 0.82), (0.48, 0.62), (0.2, 0.26))


def sparkle(pen: SilhouettePen) -> None:
    for step in range(1, _STEPS):
        pen.opacity = (step / _STEPS) ** 3
        pen.oval(0, 0.5, 0.3 * (1 - step / _STEPS))
    pen.opacity = pen.light = 1
    pen.polygon(*(toward((0, 0.5), n * tau / 8, 0.04 if n % 2 else 0.48) for n in range(8)))


def comet(pen: SilhouettePen) -> None:
    for step in range(1, 3 * _STEPS):
        near = step / (3 * _STEPS)
        pen.opacity, pen.light = near**2, near**4
        half = 0.03 * (1.15 - near)
        tail = -0.5 + 0.92 * near
        pen.blob((tail, 0.5), (tail, 0.5), (0.42, 0.5 + half), (0.47, 0.5), (0.42, 0.5 - half))

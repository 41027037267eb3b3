"""What flies and swims. Those that are seen from the side face right."""

from math import sin

from breakout.art.scenery.silhouettes.pen import SilhouettePen


def bird(pen: SilhouettePen) -> None:
    lift = pen.random.uniform(0.0, 0.25)
    for way in (-1, 1):
        wing = [(0, 0.42), (0.12 * way, 0.53 + lift / 3), (0.27 * way, 0.56 + lift / 1.5)]
        pen.stroke([*wing, (0.49 * way, 0.48 + lift)], 0.12, 0)


def butterfly(pen: SilhouettePen) -> None:
    for way in (-1, 1):
        pen.light = 0
        pen.blob((0, 0.45), (0.15 * way, 0.9), (0.55 * way, 0.92), (0.42 * way, 0.5))
        pen.blob((0, 0.55), (0.42 * way, 0.45), (0.32 * way, 0.12), (0.08 * way, 0.18))
        pen.light = 1
        pen.oval(0.27 * way, 0.7, 0.08)


def fish(pen: SilhouettePen) -> None:
    pen.polygon((-0.2, 0.5), (-0.46, 0.68), (-0.39, 0.5), (-0.46, 0.32))
    pen.polygon((0.16, 0.64), (-0.1, 0.76), (-0.1, 0.55))
    pen.blob((-0.32, 0.5), (-0.32, 0.5), (0.16, 0.76), (0.47, 0.5), (0.47, 0.5), (0.16, 0.26))
    pen.light = 1
    for x, half in ((0.17, 0.15), (-0.04, 0.115)):
        pen.stroke([(x, 0.5 - half), (x + 0.025, 0.5), (x, 0.5 + half)], 0.07)


def whale(pen: SilhouettePen) -> None:
    back = (-0.4, 0.56), (-0.27, 0.51), (-0.05, 0.6), (0.22, 0.63), (0.48, 0.57)
    pen.blob(*back, (0.49, 0.5), (0.3, 0.41), (0.02, 0.39), (-0.27, 0.46), (-0.41, 0.53))
    pen.blob(
        (-0.37, 0.53), (-0.39, 0.62), (-0.46, 0.68), (-0.46, 0.68), (-0.43, 0.58), (-0.42, 0.53)
    )
    pen.blob((-0.37, 0.55), (-0.45, 0.57), (-0.5, 0.53), (-0.5, 0.53), (-0.43, 0.52), (-0.36, 0.5))
    pen.polygon((-0.06, 0.585), (-0.15, 0.6), (-0.14, 0.55))
    pen.light = 0.7
    pen.blob(
        (0.48, 0.525),
        (0.48, 0.525),
        (0.3, 0.5),
        (0.12, 0.44),
        (-0.08, 0.415),
        (0.1, 0.398),
        (0.33, 0.425),
    )
    pen.light = 0.15
    for groove in range(4):
        low = groove * 0.016
        pen.stroke([(0.45 - low, 0.51 - low), (0.31, 0.475 - low), (0.16, 0.44 - low / 2)], 0.003)
    pen.blob((0.22, 0.48), (0.17, 0.36), (0.03, 0.27), (0.03, 0.27), (0.1, 0.38), (0.12, 0.48))
    pen.light = 1
    pen.oval(0.29, 0.52, 0.006)


def jellyfish(pen: SilhouettePen) -> None:
    pen.opacity, pen.light = 0.55, 0.4
    for arm in range(-3, 4):
        phase, length = pen.random.uniform(0, 6), pen.random.uniform(0.045, 0.065)
        points = [
            (arm * 0.05 + 0.004 * n * sin(n * 0.9 + phase), 0.7 - n * length) for n in range(11)
        ]
        pen.stroke(points, 0.04 if abs(arm) < 2 else 0.015, 0.004)
    for opacity, light, half in ((0.9, 1, 0.25), (0.65, 0.1, 0.225), (0.9, 0.7, 0.11)):
        pen.opacity, pen.light = opacity, light
        top = 0.73 + half
        pen.blob(
            (-half * 1.15, 0.66),
            (-half * 0.85, top),
            (half * 0.85, top),
            (half * 1.15, 0.66),
            (0, 0.68),
        )

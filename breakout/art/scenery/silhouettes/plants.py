"""What grows, on land and under water."""

from math import sin, tau

from breakout.art.scenery.silhouettes.pen import Point, SilhouettePen, toward


def tree(pen: SilhouettePen) -> None:
    random = pen.random
    pen.stroke([(0, 0), (0.012, 0.12), (-0.01, 0.3), (0, 0.5)], 0.075, 0.035)
    for way in (-1, 1):
        pen.stroke([(0, 0.2), (0.09 * way, 0.33), (0.22 * way, 0.44)], 0.035, 0.015)
    boughs = [(0.0, 0.6), (0.0, 0.78)]
    boughs += [toward((0, 0.56), step * 0.55, random.uniform(0.22, 0.3)) for step in range(-3, 4)]
    for light, shift, reach in ((0, 0, 0.13), (0.3, 0.035, 0.08), (0.75, 0.065, 0.04)):
        pen.light = light
        for x, y in boughs:
            if not light:
                pen.oval(x, y, reach)
            for _ in range(12 if x < 0.1 or not light else 3):
                leaf = toward(
                    (x - shift, y + shift), random.uniform(0, tau), reach * random.random() ** 0.4
                )
                pen.oval(*leaf, random.uniform(0.5, 1) * (0.014 + reach * 0.28), 0.75)


def pine(pen: SilhouettePen) -> None:
    pen.box(-0.015, 0, 0.015, 0.3)
    for tier in range(8):
        low = 0.08 + tier * 0.108
        half = (0.24 - tier * 0.027) * pen.random.uniform(0.85, 1.1)
        tip = 0, min(low + 0.24, 1)
        pen.light = 0
        pen.polygon(
            tip,
            (-half, low),
            (-half / 2, low + 0.02),
            (0, low),
            (half / 2, low + 0.02),
            (half, low),
        )
        pen.light = 0.8
        pen.polygon(
            (0, low + 0.15), (-half * 0.4, low + 0.13), (-half, low), (-half * 0.3, low + 0.07)
        )


def grass(pen: SilhouettePen) -> None:
    random = pen.random
    for _ in range(9):
        x, lean, high = (
            random.uniform(-0.2, 0.2),
            random.uniform(-0.28, 0.3),
            random.uniform(0.4, 1),
        )
        pen.light = random.random() ** 3
        pen.stroke([(x + lean * (n / 5) ** 2, high * n / 5) for n in range(6)], 0.045, 0)


def flower(pen: SilhouettePen) -> None:
    lean = pen.random.uniform(-0.2, 0.2)
    pen.stroke([(lean * (n / 5) ** 2, 0.85 * n / 5) for n in range(6)], 0.025, 0.015)
    pen.blob((0, 0.15), (0.1, 0.42), (0.24, 0.46), (0.24, 0.46), (0.14, 0.26))
    for petal in range(6):
        pen.light = 0.7 + 0.3 * (petal % 2)
        pen.oval(*toward((lean, 0.85), petal * tau / 6, 0.07), 0.048)
    pen.light = 0.25
    pen.oval(lean, 0.85, 0.035)


def kelp(pen: SilhouettePen) -> None:
    random = pen.random
    phase, lean = random.uniform(0, tau), random.uniform(-0.12, 0.12)
    stem = [
        (0.04 * sin(n * 0.42 + phase) * min(n / 4, 1) + lean * n / 22, n * 0.04) for n in range(23)
    ]
    pen.stroke(stem, 0.012, 0.005)
    for index, root in enumerate(stem[2:]):
        turn, length = (-1) ** index * random.uniform(0.35, 0.8), random.uniform(0.1, 0.15)
        tip = toward(root, turn * 0.7, length)
        pen.light = random.random() * index / 22
        pen.blob(
            root,
            root,
            toward(root, turn - 0.35, length / 2),
            tip,
            tip,
            toward(root, turn + 0.4, length / 2),
        )


def coral(pen: SilhouettePen) -> None:
    random = pen.random

    def branch(root: Point, turn: float, depth: int) -> None:
        width = 0.062 * 0.76**depth
        tip = toward(root, turn, 0.25 * 0.83**depth * random.uniform(0.7, 1.05))
        pen.light = (depth / 4) ** 2
        pen.stroke([root, tip], width, width * 0.76)
        pen.oval(*tip, width * (0.38 if depth < 4 else 0.6))
        if depth < 4:
            for way in (-1, 1):
                branch(tip, turn * 0.75 + way * random.uniform(0.25, 0.55), depth + 1)

    for turn in (-0.5, 0.05, 0.5):
        branch((0, 0), turn, 0 if abs(turn) < 0.1 else 1)


def sponge(pen: SilhouettePen) -> None:
    for place in (0, -2, 2, -1, 1):
        high = pen.random.uniform(0.6, 0.9) - 0.16 * abs(place)
        x = place * 0.15
        for light, width, aside in ((0, 0.17, 0), (0.35, 0.05, -0.035)):
            pen.light = light
            pen.stroke(
                [
                    (x * 0.3 + aside / 2, 0),
                    (x * 0.8 + aside, high / 2),
                    (x + aside, high - 0.02),
                    (x + aside, high),
                ],
                width / 2,
                width,
            )
        for light, radius in ((1, 0.088), (0, 0.058)):
            pen.light = light
            pen.oval(x, high, radius, 0.45)

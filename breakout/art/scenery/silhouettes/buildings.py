"""What people have built."""

from math import cos, pi, sin, tau

from breakout.art.scenery.silhouettes.pen import Point, SilhouettePen, toward


def windmill(pen: SilhouettePen) -> None:
    hub = 0.0, 0.6
    pen.polygon((-0.15, 0), (-0.085, 0.55), (0.085, 0.55), (0.15, 0))
    pen.blob(
        (-0.12, 0.53),
        (-0.12, 0.53),
        (-0.08, 0.66),
        (0, 0.7),
        (0.08, 0.66),
        (0.12, 0.53),
        (0.12, 0.53),
    )
    pen.box(-0.19, 0.19, 0.19, 0.205)
    pen.polygon((0.1, 0), (0.1, 0.13), (0.25, 0.17), (0.36, 0.1), (0.34, 0.1), (0.34, 0))
    for sail in range(4):
        turn = 0.55 + sail * tau / 4
        pen.stroke([hub, toward(hub, turn, 0.43)], 0.014)
        rungs = [toward(hub, turn, 0.11 + 0.044 * rung) for rung in range(8)]
        for rung in rungs:
            pen.stroke([rung, toward(rung, turn + pi / 2, 0.085)], 0.008)
        for aside in (0.042, 0.085):
            pen.stroke([toward(rungs[end], turn + pi / 2, aside) for end in (0, -1)], 0.007)
    pen.light = 1
    for x, y in ((0, 0.3), (-0.04, 0.09), (0.24, 0.06)):
        pen.box(x - 0.016, y, x + 0.016, y + 0.05)


def balloon(pen: SilhouettePen) -> None:
    pen.box(-0.045, 0.02, 0.045, 0.09)
    for way in (-1, 1):
        pen.stroke([(0.04 * way, 0.08), (0.07 * way, 0.2)], 0.01)
    profile = [(0.35 * sin(n * pi / 14), 0.64 + 0.35 * cos(n * pi / 14)) for n in range(11)]
    profile.append((0.07, 0.18))
    for stripe, wide in enumerate((1, 0.82, 0.52, 0.18)):
        pen.light = stripe % 2
        pen.polygon(
            *((x * wide, y) for x, y in profile), *((-x * wide, y) for x, y in profile[::-1])
        )


def factory(pen: SilhouettePen) -> None:
    random = pen.random
    high, tower = random.uniform(0.2, 0.34), random.uniform(-0.4, 0.15)
    pen.box(-0.48, 0, 0.48, high)
    for tooth in range(5):
        left = -0.48 + tooth * 0.192
        pen.polygon((left, high), (left, high + 0.08), (left + 0.192, high))
    pen.box(tower, 0, tower + 0.22, high + random.uniform(0.15, 0.3))
    for _ in range(random.randint(1, 3)):
        x, top = random.uniform(-0.42, 0.42), random.uniform(0.65, 1)
        pen.stroke([(x, 0), (x, top)], 0.07, 0.04)
        pen.box(x - 0.03, top - 0.04, x + 0.03, top - 0.025)
    for column in range(12):
        for y in (high - 0.07, high - 0.14):
            pen.light = random.choice((0, 0, 0.35, 0.7, 1))
            pen.box(column * 0.075 - 0.43, y, column * 0.075 - 0.395, y + 0.035)


def chimney(pen: SilhouettePen) -> None:
    pen.stroke([(0, 0), (0, 0.98)], 0.13, 0.065)
    for y in (0.3, 0.55, 0.78, 0.955):
        half = 0.075 - y * 0.033
        pen.box(-half, y, half, y + 0.014)
    pen.light = 1
    pen.oval(0, 0.982, 0.03, 0.3)


def furnace(pen: SilhouettePen) -> None:
    side = (0.22, 0), (0.22, 0.3), (0.19, 0.36), (0.12, 0.64), (0.065, 0.7), (0.055, 0.98)
    pen.polygon(*side, *((-x, y) for x, y in side[::-1]))
    for y, half in ((0.31, 0.25), (0.48, 0.19), (0.63, 0.17), (0.82, 0.085), (0.96, 0.075)):
        pen.box(-half, y, half, y + 0.016)
    pen.stroke([(0, 0.74), (0.2, 0.78), (0.27, 0.76), (0.32, 0.7), (0.33, 0.6), (0.33, 0)], 0.045)
    pen.blob((0.26, -0.1), (0.26, 0.42), (0.33, 0.5), (0.42, 0.42), (0.42, -0.1))
    _truss(pen, (-0.42, 0), (-0.1, 0.7), 0.045)
    for light, half in ((0.35, 0.125), (1, 0.1)):
        pen.light = light
        pen.oval(0, 0.17, half)
        pen.box(-half, 0.05, half, 0.17)
    for x in (-0.09, -0.03, 0.03, 0.09):
        pen.box(x - 0.012, 0.385, x + 0.012, 0.44)
    pen.oval(0, 0.56, 0.022)
    pen.light = 0
    for x in (-0.06, -0.02, 0.02, 0.06):
        pen.box(x - 0.005, 0.05, x + 0.005, 0.29)


def ladle(pen: SilhouettePen) -> None:
    """It hangs from a gantry on the right, and pours to the left."""
    _truss(pen, (-0.06, 0.82), (0.5, 0.82), 0.04)
    _truss(pen, (0.3, 0), (0.3, 0.84), 0.05)
    for link in range(5):
        for x in (0.03, 0.12):
            pen.oval(x, 0.8 - link * 0.02, 0.004 + 0.004 * (link % 2), 1.8)
    pen.box(0, 0.7, 0.15, 0.725)
    pen.polygon((0.055, 0.71), (0.095, 0.71), (0.09, 0.57), (0.06, 0.57))
    pen.blob(
        (-0.07, 0.55),
        (-0.07, 0.55),
        (0.07, 0.69),
        (0.07, 0.69),
        (0.21, 0.57),
        (0.21, 0.52),
        (0.11, 0.42),
        (0.06, 0.42),
    )
    pen.light = 0.22
    pen.stroke([(-0.02, 0.505), (0.118, 0.645)], 0.012)
    pen.stroke([(0.04, 0.455), (0.168, 0.59)], 0.012)
    pen.oval(0.08, 0.55, 0.02)
    pen.light = 1
    pen.blob((-0.085, 0.535), (-0.03, 0.62), (0.075, 0.695), (0.01, 0.605))
    pen.stroke(
        [(-0.05 - 0.07 * (n / 14) ** 0.45, 0.57 - 0.55 * n / 14) for n in range(15)], 0.03, 0.016
    )
    pen.oval(-0.12, 0.03, 0.07, 0.2)
    for _ in range(40):
        spark = toward((-0.12, 0.03), pen.random.uniform(-1.3, 1.3), pen.random.uniform(0.03, 0.17))
        pen.oval(*spark, 0.0022)


def crane(pen: SilhouettePen) -> None:
    _truss(pen, (-0.2, 0), (-0.2, 0.85), 0.06)
    _truss(pen, (-0.42, 0.8), (0.48, 0.8), 0.04)
    pen.stroke([(-0.4, 0.82), (-0.2, 0.98)], 0.006)
    pen.stroke([(0.35, 0.82), (-0.2, 0.98)], 0.006)
    pen.stroke([(-0.2, 0.8), (-0.2, 0.98)], 0.03, 0.008)
    pen.box(-0.42, 0.72, -0.33, 0.8)
    pen.stroke([(0.3, 0.8), (0.3, 0.5)], 0.006)
    pen.box(0.19, 0.48, 0.41, 0.505)
    pen.light = 1
    pen.box(-0.16, 0.73, -0.12, 0.76)


def gear(pen: SilhouettePen) -> None:
    middle, teeth = (0.0, 0.5), 14
    tooth = (0, 0.41), (0.12, 0.49), (0.42, 0.49), (0.54, 0.41)
    pen.polygon(
        *(
            toward(middle, (n + part) * tau / teeth, far)
            for n in range(teeth)
            for part, far in tooth
        )
    )
    pen.light = 0.3
    pen.oval(*middle, 0.335)
    pen.opacity = 0
    pen.oval(*middle, 0.315)
    pen.opacity, pen.light = 1, 0
    for spoke in range(6):
        pen.stroke([middle, toward(middle, spoke * tau / 6, 0.35)], 0.09, 0.06)
    for light, radius in ((0, 0.13), (0.5, 0.06)):
        pen.light = light
        pen.oval(*middle, radius)


def _truss(pen: SilhouettePen, start: Point, end: Point, width: float) -> None:
    along = end[0] - start[0], end[1] - start[1]
    length = (along[0] ** 2 + along[1] ** 2) ** 0.5
    bays = round(length / width)

    def joint(bay: int, side: int) -> Point:
        part, aside = bay / bays, side * width / 2 / length
        return start[0] + along[0] * part - along[1] * aside, start[1] + along[1] * part + along[
            0
        ] * aside

    for side in (-1, 1):
        pen.stroke([joint(0, side), joint(bays, side)], width / 5)
    for bay in range(bays):
        pen.stroke([joint(bay, (-1) ** bay), joint(bay + 1, -((-1) ** bay))], width / 8)

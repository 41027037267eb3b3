"""Ice and stone, cut into faces that catch the light from the left."""

from itertools import pairwise
from math import pi, tau

from breakout.art.scenery.silhouettes.pen import SilhouettePen, toward


def crystal(pen: SilhouettePen) -> None:
    random = pen.random
    for place in (0, -1, 1, -2, 2, 0.4):
        turn = place * 0.3 + random.uniform(-0.1, 0.1)
        length = random.uniform(0.85, 1) * (0.36 if place == 0.4 else 1 - 0.27 * abs(place))
        root, half = (place * 0.05, -0.02), 0.035 + length * 0.05
        neck, tip = toward(root, turn, length * 0.8), toward(root, turn, length)
        edges = [
            (toward(root, turn + pi / 2, half * at * 0.6), toward(neck, turn + pi / 2, half * at))
            for at in (-1, -0.35, 0.45, 1)
        ]
        for light, (left, right) in zip((0.6, 0.25, 0), pairwise(edges), strict=True):
            pen.light = light
            pen.polygon(*left, *right[::-1])
            pen.light = light + 0.4
            pen.polygon(left[1], tip, right[1])


def iceberg(pen: SilhouettePen) -> None:
    random = pen.random
    heights = [
        0.04,
        *(random.uniform(0.5, 1) * high for high in (0.2, 0.45, 0.38, 0.22, 0.14)),
        0.04,
    ]
    skyline = [(index * 0.16 - 0.48, high) for index, high in enumerate(heights)]
    for left, right in pairwise(skyline):
        foot = right[0] + random.uniform(-0.1, 0.0), 0.02
        pen.light = 0.1
        pen.polygon((left[0], 0.02), left, right, (right[0], 0.02))
        pen.light = 0.9 if right[1] > left[1] else 0.35
        pen.polygon(left, right, foot)


def rock(pen: SilhouettePen) -> None:
    random, middle = pen.random, (0.0, 0.5)
    turns = [(n + random.uniform(-0.3, 0.3)) * tau / 9 for n in range(9)]
    outline = [toward(middle, turn, random.uniform(0.33, 0.48)) for turn in turns]
    crown = [(x * 0.5 - 0.05, 0.3 + y * 0.5) for x, y in outline]
    for index in range(9):
        x, y = outline[index]
        pen.light = min(max((y - 0.5 - x) * 1.4 + 0.2, 0), 1)
        pen.polygon(outline[index - 1], outline[index], crown[index], crown[index - 1])
    pen.light = 0.35
    pen.polygon(*crown)

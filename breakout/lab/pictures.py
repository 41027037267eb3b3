"""Renews the pictures of docs/collisions.md: `python -m breakout.lab.pictures docs/images`."""

import argparse
from pathlib import Path

from breakout.art.palette import BACKGROUND, BAD, COURT, GOOD, TEXT, Rgb, Rgba, alpha
from breakout.lab.experiments import EXPERIMENTS, VIEW, Experiment
from breakout.lab.figures import Disc, Figure, Line, Patch, figures_of
from breakout.lab.naive import Naive
from breakout.lab.real import Real
from breakout.lab.traces import run_experiment

_GAP, _HEADING, _ZOOM = 8, 14, 1.8


def file_name(experiment: Experiment) -> str:
    return f"lab-{experiment.name.lower()}.svg"


def picture(experiment: Experiment) -> str:
    """Both sides at the experiment's starting settings, as SVG."""
    naive = run_experiment(experiment, experiment.speed, Naive(experiment.starting_cures))
    real = run_experiment(experiment, experiment.speed, Real())
    titles = experiment.titles(experiment.starting_cures)
    width, height = 2 * VIEW.width + 3 * _GAP, VIEW.height + _HEADING + _GAP
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        f'width="{width * _ZOOM:.0f}" font-family="sans-serif" font-size="7.5">',
        f'<rect width="{width}" height="{height}" fill="{_hex(BACKGROUND)}"/>',
    ]
    for column, (name, run) in enumerate(zip(titles, (naive, real), strict=True)):
        left = _GAP + column * (VIEW.width + _GAP)
        # Boxes leave no path, so they are shown as they first meet.
        now = len(run.moments) - 1 if run.has_ball else naive.faults[0]
        lines += [
            f'<text x="{left}" y="10" fill="{_hex(TEXT)}">{name}</text>',
            f'<text x="{left + VIEW.width}" y="10" text-anchor="end" '
            f'fill="{_hex(BAD if run.faults else GOOD)}">{run.tally}</text>',
            f'<svg x="{left}" y="{_HEADING}" width="{VIEW.width}" height="{VIEW.height}" '
            f'viewBox="{VIEW.left} {VIEW.bottom} {VIEW.width} {VIEW.height}">',
            *map(_element, [Patch(VIEW, alpha(COURT, 1)), *figures_of(run, now)]),
            "</svg>",
        ]
    return "\n".join([*lines, "</svg>", ""])


def _element(figure: Figure) -> str:
    """SVG's y axis points down."""
    color = _hex(figure.color)
    match figure:
        case Patch(box):
            tag, paint = "rect", f'fill="{color}"'
            numbers = {"x": box.left, "y": -box.top, "width": box.width, "height": box.height}
        case Disc((x, y), radius, _, line):
            tag, paint = "circle", f'fill="none" stroke="{color}"' if line else f'fill="{color}"'
            numbers = {"cx": x, "cy": -y, "r": radius - line / 2, "stroke-width": line}
        case Line(start, end, _, width):
            tag, paint = "line", f'stroke="{color}"'
            numbers = {"x1": start.x, "y1": -start.y, "x2": end.x, "y2": -end.y}
            numbers["stroke-width"] = width
    numbers["opacity"] = figure.color[3] / 255
    places = " ".join(f'{name}="{round(value, 2) + 0.0:g}"' for name, value in numbers.items())
    return f"<{tag} {places} {paint}/>"


def _hex(color: Rgb | Rgba) -> str:
    return "#" + bytes(color[:3]).hex()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    for experiment in EXPERIMENTS:
        (folder / file_name(experiment)).write_bytes(picture(experiment).encode())


if __name__ == "__main__":
    main()

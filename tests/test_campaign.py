"""The shipped levels."""

import re

import pytest

from breakout import campaign
from breakout.autopilot.trial import play_level
from breakout.formats import read_path, shipped_levels
from breakout.game.kinds import KINDS
from breakout.game.reach import sealed_cells

FILES = sorted(shipped_levels().glob("*.toml"))
LEVELS = campaign()
NUMBERS = range(1, len(LEVELS) + 1)


def features(level):
    specs = [spec for _, spec in level.filled()]
    present = {
        "several hits": any(spec.hits > 1 for spec in specs),
        "movers": any(spec.moves for spec in specs),
        "fence": level.paddle_column is not None,
        "tower": level.is_tower,
    }
    return {spec.kind for spec in specs} | {name for name, there in present.items() if there}


def test_the_levels_are_numbered_and_each_file_is_called_after_its_level():
    assert len(LEVELS) >= 36
    assert len({level.cells for level in LEVELS}) == len(LEVELS)
    assert len({level.name for level in LEVELS}) == len(LEVELS)
    for number, (path, level) in enumerate(zip(FILES, LEVELS, strict=True), 1):
        assert path.stem == f"{number:02}-" + re.sub("[^a-z]+", "-", level.name.lower())
        assert path.read_text(encoding="utf-8").startswith("# "), "its idea goes on the first line"


def test_no_level_has_a_warning_or_a_sealed_brick():
    reports = read_path(shipped_levels())
    assert len(reports) == len(FILES)
    assert [problem for report in reports for problem in (*report.errors, *report.warnings)] == []
    assert [level.name for level in LEVELS if sealed_cells(level)] == []


def test_everything_is_brought_in_one_thing_at_a_time():
    known = set()
    for level in LEVELS:
        assert len(features(level) - known) <= 1, level.name
        known |= features(level)
    assert known == {*KINDS, "several hits", "movers", "fence", "tower"}


@pytest.mark.parametrize("number", NUMBERS, ids=[level.name for level in LEVELS])
def test_the_autopilot_clears_it(number):
    assert play_level(LEVELS[number - 1]).cleared

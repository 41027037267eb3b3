"""The keys for shields, bosses and a level's own settings."""

import pytest

from breakout import LevelError, Side
from breakout.formats import parse_toml, read_path, to_toml
from breakout.game.level import BossPhase

LEVEL = """
theme = "reef"
hint = "Go round the \\"shield\\""
par = 75
ball_speed = 1.1
layout = "sQq"
[legend]
s = { kind = "shielded", open = "top, Left", hits = 2 }
Q = { kind = "boss" }
q = { kind = "boss-armor" }
[boss]
name = "Warden"
health = 30
[[boss.phases]]
attacks = ["strike", "build"]
[[boss.phases]]
speed = 150
every = 4.5
open = ["top"]
"""


def test_they_are_read_and_written_back():
    level = parse_toml(LEVEL)
    assert (level.theme, level.par, level.ball_speed) == ("reef", 75, 1.1)
    assert level.cells[0][0].open_faces == (Side.LEFT, Side.TOP)
    assert level.boss.phases == (
        BossPhase(attacks=("strike", "build")),
        BossPhase(speed=150, every=4.5, open_faces=(Side.TOP,)),
    )
    assert parse_toml(to_toml(level)) == level


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("par = 75", "par = 'fast'", 4, "par must be a number"),
        ("1.1", "11", 5, "ball_speed must be a number from 0.5 to 2"),
        ("top, Left", "above", 8, "unknown face"),
        ('"top, Left"', "[]", 8, "at least one"),
        ('"boss" }', '"boss", hits = 9 }', 9, "use the .boss. table"),
        ('"boss-armor"', '"wall", open = "top"', 10, "remove open"),
        ("health = 30", "health = 0", 13, "health must be a whole number from 1"),
        ("health", "helth", 13, "health"),
        ('"build"', '"biuld"', 14, "phase 1: unknown attack.*build"),
        ("every = 4.5", "every = 0", 14, "phase 2: every must be"),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, line, message):
    with pytest.raises(LevelError, match=message) as caught:
        parse_toml(LEVEL.replace(old, new))
    assert caught.value.line == line


def test_a_boss_table_with_no_boss_is_a_warning(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(LEVEL.replace("sQq", "sq"), encoding="utf-8")
    [report] = read_path(path)
    assert ["no effect" in warning.message for warning in report.warnings] == [True]

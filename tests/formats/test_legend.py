import pytest

from breakout.formats.colors import parse_color
from breakout.formats.legend import EMPTY, Entry, parse_overrides
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec


def test_overrides_name_kinds_colours_hits_and_drops():
    assert parse_overrides("b=plain, n = Empty,14=red+2+gun,==wall,,=#fff") == {
        "b": Entry(brick_spec()),
        "n": EMPTY,
        "14": Entry(brick_spec(color=COLORS["red"], hits=2), "gun"),
        "=": Entry(brick_spec("wall")),
        ",": Entry(brick_spec(color="#ffffff")),
    }


@pytest.mark.parametrize(
    ("written", "color"),
    [
        ("Red", COLORS["red"]),
        ("teal", COLORS["teal"]),
        ("purple", "#800080"),
        ("Light Blue", "#add8e6"),
        ("0xFF8800", "#ff8800"),
        ("rgb(1, 2, 3)", "#010203"),
        ("rgb(1, 2, 300)", None),
        ("mauve", None),
    ],
)
def test_css_colours_work_and_the_games_own_names_keep_their_values(written, color):
    assert parse_color(written) == color


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("b", "SYMBOL=MEANING"),
        ("b=", "SYMBOL=MEANING"),
        ("b=plian", "did you mean 'plain'"),
        ("b=0", "from 1 to 99"),
        ("b=red+blue", "color twice"),
        ("b=red,b=blue", "given twice"),
    ],
)
def test_a_bad_override_names_its_cause(text, words):
    with pytest.raises(ValueError, match=words):
        parse_overrides(text)

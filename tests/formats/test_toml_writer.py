from hypothesis import given
from hypothesis import strategies as st

from breakout.formats import parse_toml, printable, to_toml
from breakout.game.kinds import KINDS
from breakout.game.level import DIRECTIONS, MAX_HITS, MAX_MOVER_SPEED, MAX_POINTS, Level, brick_spec
from breakout.game.powerups import POWER_UPS
from tests.formats.files import toml_level

BRICKS = st.none() | st.builds(
    brick_spec,
    st.sampled_from(list(KINDS)),
    color=st.none() | st.integers(0, 0xFFFFFF).map("#{:06x}".format),
    hits=st.none() | st.integers(1, MAX_HITS),
    points=st.none() | st.integers(0, MAX_POINTS),
    moves=st.none() | st.sampled_from(list(DIRECTIONS)),
    speed=st.none() | st.floats(0, MAX_MOVER_SPEED),
)


@st.composite
def levels(draw):
    columns = draw(st.integers(1, 4))
    rows = draw(st.lists(st.tuples(*[BRICKS] * columns), min_size=1, max_size=3))
    paddle_column = draw(st.none() | st.integers(0, columns - 1))
    if paddle_column is not None:
        rows.append((None,) * columns)
    cells = st.tuples(st.integers(0, len(rows) - 1), st.integers(0, columns - 1))
    return Level(
        tuple(rows),
        name=draw(st.text()),
        author=draw(st.text("'\"\\\r\n\x7f\ufeff a")),
        drops=draw(st.dictionaries(cells, st.sampled_from(list(POWER_UPS)))),
        random_drops=draw(st.booleans()),
        paddle_column=paddle_column,
    )


@given(levels())
def test_any_level_reads_back_equal_from_harmless_text(level):
    text = to_toml(level)
    assert parse_toml(text) == level
    assert all(printable(line) == line for line in text.split("\n"))


def test_a_level_with_more_kinds_of_brick_than_letters_and_every_power_up():
    cells = tuple(
        tuple(brick_spec(points=row * 64 + column) for column in range(64)) for row in range(6)
    )
    level = Level(cells, drops={(0, column): name for column, name in enumerate(POWER_UPS)})
    assert parse_toml(to_toml(level)) == level


def test_the_text_is_what_an_author_would_write():
    text = toml_level(
        "R2#a",
        ".P..",
        before='format = 1\nname = "Gate"\n',
        after='\n[legend]\na = { kind = "plain", color = "red", hits = 2 }\n',
    )
    assert to_toml(parse_toml(text)) == text

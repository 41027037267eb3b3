import pickle

import pytest

from breakout.formats import DEFAULT_LEGEND, Entry, LevelError, parse_toml, toml_legend
from breakout.game.kinds import COLORS
from breakout.game.level import brick_spec
from tests.formats.files import picture, places, read, toml_level


def problems_of(text):
    with pytest.raises(LevelError) as caught:
        parse_toml(text)
    return caught.value.problems


def test_a_level_with_every_part():
    level = parse_toml(
        toml_level(
            "RRm.",
            ".2#*",
            before='format = 1\nname = "Crossfire"\nauthor = "Ada"\n',
            after="drops = '''\nb...\n..b\n'''\n"
            '[legend]\nm = { color = "#F80", hits = 2, points = 7, drop = "gun", moves = "down" }\n'
            '[drop_legend]\nb = "extra-ball"\n',
        )
    )
    assert (level.name, level.author, picture(level)) == ("Crossfire", "Ada", "RRx./.2#*")
    assert level.cells[0][2] == brick_spec(color="#ff8800", hits=2, points=7, moves="down")
    assert level.drops == {(0, 0): "extra-ball", (0, 2): "gun", (1, 2): "extra-ball"}
    assert (level.bricks, level.breakable, level.random_drops) == (6, 5, False)


def test_the_default_legend():
    [row] = parse_toml(toml_level("#Ww=@*+!?")).cells
    kinds = "wall wall wall armored chaotic explosive healing growing hidden"
    assert " ".join(brick.kind for brick in row) == kinds
    upper, lower = parse_toml(toml_level("ROYGTCBV", "roygtcbv")).cells
    assert [brick.color for brick in upper] == list(COLORS.values())
    assert upper == lower
    [row] = parse_toml(toml_level("159<>^")).cells
    assert [brick.hits for brick in row] == [1, 5, 9, 1, 1, 1]
    assert [brick.moves for brick in row[3:]] == ["left", "right", "up"]
    assert parse_toml(toml_level(".0_ -")).bricks == 0


def test_a_legend_symbol_is_case_sensitive_and_wins():
    text = toml_level("rRp", after='[legend]\nr = { kind = "wall" }\np = { kind = "hidden" }')
    assert picture(parse_toml(text)) == "#R?"
    assert toml_legend(text)["r"] == Entry(brick_spec("wall"))
    assert toml_legend(text)["g"] == DEFAULT_LEGEND["G"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (toml_level("", "RR", "", "R", ""), "../RR/../R./.."),
        ("layout = '''RR\nGG'''", "RR/GG"),
        ('layout = "RR\\nGG"', "RR/GG"),
        (toml_level("RR  ", "GG\t"), "RR/GG"),
        (toml_level("  RR  ", " GGGG "), "..RR../.GGGG."),
        ("  layout = '''\n  RR\n   G\n  '''", "RR/.G"),
        ("\ufeff" + toml_level("RR", "GG").replace("\n", "\r\n"), "RR/GG"),
    ],
)
def test_rows_and_margins(text, expected):
    assert picture(parse_toml(text)) == expected


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("", "", True),
        ("random_drops = false\n", "", False),
        ("", '[legend]\nR = { drop = "gun" }', False),
        ("", '[legend]\nu = { drop = "gun" }', True),
        ("random_drops = true\n", '[legend]\nR = { drop = "gun" }', True),
    ],
)
def test_random_drops_are_on_unless_drops_are_placed(before, after, expected):
    assert parse_toml(toml_level("R", before=before, after=after)).random_drops is expected


def test_the_paddle_row():
    level = parse_toml(toml_level("RRRR", "#.p#"))
    assert (level.paddle_column, level.rows, level.hanging_rows) == (2, 2, 1)


def test_an_unnamed_level_takes_the_name_of_its_file(tmp_path):
    assert read(tmp_path, "gate.toml", toml_level("R")).levels[0].name == "gate"
    assert read(tmp_path, "a.toml", toml_level("R", before='name = ""\n')).levels[0].name == ""


def with_entry(fields):
    return toml_level("m", after=f"[legend]\nm = {{ {fields} }}")


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (toml_level("RR", "Rq"), (3, 2), "unknown symbol 'q'"),
        ("layout = 'Rq'", (1, 12), "unknown symbol 'q'"),
        ('\nlayout = "R\\nq"', (2, 1), "unknown symbol 'q'"),
        (toml_level("R", before='# layout = 1\nautor = "A"\n'), (2, 1), "did you mean 'author'?"),
        (toml_level("R", before="name = 3\n"), (1, 1), "must be text"),
        (toml_level("R", before="format = 2\nnew = 1\n"), (1, 1), "update the game"),
        (toml_level("R", before="format = true\n"), (1, 1), "write format = 1"),
        (toml_level("R", before="name = Castle\n"), (1, 8), "quotes round text"),
        (toml_level("R", before="name = \u201cA\u201d\n"), (1, 8), "straight quotes"),
        (toml_level("R", before="name =\xa0'A'\n"), (1, 7), "no-break space"),
        (toml_level("R", before="```toml\n"), (1, 1), "Markdown fence"),
        ("layout = '''\nRR\n", (2, 3), "close a grid"),
        ('name = "A"', (1, 1), "no layout"),
        (toml_level("", ""), (1, 1), "no layout"),
        ('layout = ["RR"]', (1, 1), "not a list"),
        (toml_level("P", "R"), (2, 1), "last row"),
        (toml_level("R", "PP"), (3, 2), "only once"),
        (toml_level("R", "P<"), (3, 2), "cannot move"),
        (toml_level("R", after="[legend]\nname = 'A'"), (5, 1), "move it above"),
        (toml_level("R", after="[legend]\nab = {}"), (5, 1), "one character"),
        (toml_level("m", after="[legend]\nm = 'wall'"), (5, 1), "must be a table"),
        (toml_level("#", after="[legend.'#']\nhits = 2\nhit = 2"), (6, 1), "did you mean 'hits'?"),
        (with_entry('colour = "red"'), (5, 7), "did you mean 'color'?"),
        (with_entry('hits = 1, kind = "wal"'), (5, 17), "did you mean 'wall'?"),
        (with_entry('color = "#12"'), (5, 7), "#rrggbb"),
        (with_entry('drop = "extra_ball"'), (5, 7), "did you mean 'extra-ball'?"),
        (with_entry("hits = 0"), (5, 7), "from 1 to 99"),
        (with_entry("hits = true"), (5, 7), "not true"),
        (with_entry("hits = 1.5"), (5, 7), "whole number"),
        (with_entry("points = -1"), (5, 7), "from 0"),
        (with_entry("speed = 5"), (5, 7), "needs a direction"),
        (with_entry('speed = nan, moves = "up"'), (5, 7), "from 0 to"),
        (with_entry('hits = 2, kind = "empty"'), (5, 7), "empty cell has no hits"),
        (toml_level("R", "R", after="drops = '.'"), (5, 1), "same shape"),
        (toml_level("R", after="drops = '..'"), (4, 11), "shorten this row"),
        (toml_level("R", after="drops = 'b'"), (4, 10), "[drop_legend]"),
        (toml_level("R", after="[drop_legend]\nb = 'gnu'"), (5, 1), "unknown power-up"),
        (toml_level("R", after="[drop_legend]\n'.' = 'gun'"), (5, 1), "no drop"),
        ("name = " + "[" * 2000, (1, 1), "too deeply"),
        ("format = " + "9" * 5000, (1, 1), "too long"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_error_has_its_place_and_its_cause(text, place, words):
    [problem] = problems_of(text)
    assert (problem.line, problem.column) == place
    assert words in problem.message


def test_every_error_is_reported_in_order():
    text = toml_level("Rq", "zm", before="nme = 1\n", after="[legend]\nm = { hits = 0 }")
    assert places(problems_of(text)) == [(1, 1), (3, 2), (7, 7)]


def test_a_level_error_names_its_place_and_crosses_processes():
    with pytest.raises(LevelError) as caught:
        parse_toml(toml_level("Rq"))
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (2, 2)
    assert str(error) == f"<level>:2:2: {error.message}"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("layout = 'R\tR'", "remove it"),
        ("[legend]\nlayout = 'RR'", "above"),
        ("[drop_legend]\nlayout = 'RR'", "above"),
    ],
)
def test_the_first_error_gives_advice_that_helps(text, advice):
    with pytest.raises(LevelError) as error:
        parse_toml(text)
    assert advice in error.value.message

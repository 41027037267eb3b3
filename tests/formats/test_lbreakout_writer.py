import pytest

from breakout import load_levels
from breakout.formats import read_path, shipped_levels
from breakout.formats.lbreakout_writer import to_lbreakout
from tests.formats.files import LBREAKOUT_LEVELS, picture, toml_level, write

ROW = "R" * 14
PLAIN = "random_drops = false\n"


def out_and_back(path, folder):
    reports = read_path(path)
    for report in reports:
        report.warnings.clear()
    [back] = read_path(write(folder, "Out", to_lbreakout(reports)))
    assert back.errors + back.warnings == []
    return back.levels, [warning.message for report in reports for warning in report.warnings]


@pytest.mark.skipif(not LBREAKOUT_LEVELS.is_dir(), reason="needs lbreakouthd-data")
@pytest.mark.posix("two of the sets have names that end in a dot")
def test_debians_sets_come_back_equal(tmp_path):
    reports = read_path(LBREAKOUT_LEVELS)
    assert len(reports) == 135
    for report in reports:
        report.warnings.clear()
        assert load_levels(write(tmp_path, "Out", to_lbreakout([report]))) == report.levels
        assert [each for each in report.warnings if "room for 30" not in each.message] == []


@pytest.mark.parametrize(("name", "count"), [("\xe9" * 15, 0), ("\xe9" * 15 + "e", 1)])
def test_a_name_of_over_30_bytes_is_warned_of(tmp_path, name, count):
    [report] = read_path(write(tmp_path, "a.toml", toml_level("R", before=f"name = '{name}'\n")))
    to_lbreakout([report])
    assert sum("has 31 bytes" in each.message for each in report.warnings) == count


def test_every_shipped_level_can_be_written(tmp_path):
    levels, _ = out_and_back(shipped_levels(), tmp_path)
    assert [each.name for each in levels] == [each.name for each in load_levels(shipped_levels())]


def brick(entry):
    return toml_level("k" + ROW[1:], before=PLAIN, after=f"[legend]\nk = {{ {entry} }}")


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        (toml_level(ROW, before=PLAIN), None),
        (toml_level(ROW), "its random drops"),
        (toml_level("RR", before=PLAIN), "its width, as 2 columns become 14"),
        (toml_level(ROW + "....", before=PLAIN), "its width, as 18 columns become 14"),
        (toml_level(ROW + "RR", before=PLAIN), "2 bricks outside 14 columns by 18 rows"),
        (toml_level(*[ROW] * 19, before=PLAIN), "14 bricks outside 14 columns by 18 rows"),
        (toml_level(ROW, "P", before=PLAIN), "the paddle's start"),
        (toml_level(ROW, before=PLAIN + 'name = "a\\nLevel:"\n'), "the spacing of its name"),
        (toml_level(ROW, before=PLAIN + "par = 9\nhint = 'Up'\n"), "its par; its hint"),
        (brick("color = '#f00'"), "the colour of 1 brick"),
        (brick("points = 7"), "the points of 1 brick"),
        (brick("moves = 'up'"), "the movement of 1 brick"),
        (brick("kind = 'wall', hits = 2"), "the hits of 1 brick"),
        (brick("kind = 'shielded', points = 100"), "the kind of 1 brick; the shield of 1 brick"),
        (brick("drop = 'multiball'"), "1 multiball drop"),
    ],
)
def test_each_loss_is_named(tmp_path, text, lost):
    _, warnings = out_and_back(write(tmp_path, "a.toml", text), tmp_path)
    assert warnings == ([f"in LBreakout the level loses {lost}"] if lost else [])


def test_a_level_is_centred_with_its_drops_and_the_sets_author(tmp_path):
    write(tmp_path, "in/set.toml", 'title = "Castle"\nauthor = "Ada"')
    legend = "[legend]\nk = { color = '#f00', drop = 'gun' }"
    write(tmp_path, "in/a.toml", toml_level("#k9*", after=legend))
    [level], warnings = out_and_back(tmp_path / "in", tmp_path)
    assert picture(level).startswith(".....#R3*...../")
    assert (level.drops, level.author) == ({(0, 6): "gun"}, "Ada")
    assert "title" in warnings[0]


def test_walls_that_no_longer_move_may_seal_bricks_in(tmp_path):
    text = toml_level(ROW, "#" * 13 + "m", after="[legend]\nm = { kind = 'wall', moves = 'down' }")
    _, [warning] = out_and_back(write(tmp_path, "a.toml", text), tmp_path)
    assert "the way to 14 bricks" in warning

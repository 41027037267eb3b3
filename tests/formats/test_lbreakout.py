import pytest

from breakout.formats import installed_lbreakout_sets, parse_toml, read_path, to_toml
from breakout.formats.lbreakout import BONUSES
from breakout.game.kinds import KINDS
from breakout.game.rulesets import CLASSIC
from tests.formats.files import LBREAKOUT_LEVELS, lbreakout_level, picture, places, read, write

needs_the_sets = pytest.mark.skipif(
    not LBREAKOUT_LEVELS.is_dir(), reason="needs Debian's lbreakouthd-data"
)


def test_bricks_have_their_kinds_hits_and_scores(tmp_path):
    [level] = read(tmp_path, "Set", lbreakout_level(["E#@abcvxyz*!d", "fghijk", "FGHIJK"])).levels
    assert [(brick.kind, brick.hits, brick.points) for brick in level.cells[0][:13]] == [
        ("wall", 1, 0),
        ("armored", 1, 1000),
        ("chaotic", 1, 1000),
        ("plain", 1, 100),
        ("plain", 2, 200),
        ("plain", 3, 300),
        ("hidden", 4, 400),
        ("healing", 1, 200),
        ("healing", 2, 400),
        ("healing", 3, 600),
        ("explosive", 1, 200),
        ("growing", 1, 200),
        ("plain", 1, 100),
    ]
    assert level.cells[1] == level.cells[2]
    assert (level.rows, level.columns, level.random_drops) == (18, 14, False)


def test_every_classic_power_up_has_one_symbol_and_stays_on_an_empty_cell(tmp_path):
    assert sorted(BONUSES.values()) == sorted(power_up.name for power_up in CLASSIC.by_chance)
    [level] = read(tmp_path, "Set", lbreakout_level(["d"], ["bm"])).levels
    assert level.drops == {(0, 0): "extra-ball", (0, 1): "energy-ball"}


@pytest.mark.parametrize("version", ["", "Version: 1.02\n"])
@pytest.mark.parametrize("name", ["", "# 3", "Level:", "layout = 1", "Caf\xe9"])
def test_sets_as_they_are_found(tmp_path, version, name):
    text = version + lbreakout_level(name=name, author="") + "\n" + lbreakout_level() + "\n\n"
    report = read(tmp_path, "Set", text.replace("\n", "\r\n").encode("latin-1"))
    assert [(level.name, level.author) for level in report.levels] == [(name, ""), ("One", "Ada")]


def test_a_fifteenth_column_is_left_out_with_a_warning_where_it_held_a_brick(tmp_path):
    report = read(tmp_path, "Set", lbreakout_level(["d" * 14 + ".", "d" * 15]))
    assert (report.levels[0].bricks, places(report.warnings)) == (28, [(6, 15)])


GOOD = lbreakout_level()
EMPTY_ROW = "." * 14 + "\n"


@pytest.mark.parametrize(
    ("damaged", "place", "words"),
    [
        (GOOD.replace(EMPTY_ROW, "", 1), (63, 1), "level 2 has 17 brick rows, not 18"),
        (GOOD + EMPTY_ROW, (84, 1), "level 2 has 19 bonus rows"),
        (GOOD.replace("Ada\n", ""), (45, 1), "level 2 needs 'Bricks:'"),
        (GOOD.split("Bonus:")[0], (64, 1), "level 2 needs 'Bonus:'"),
        (GOOD.replace("d...", "d.."), (46, 14), "row of 13 characters"),
    ],
    ids=range(5),
)
def test_a_damaged_level_is_named(tmp_path, damaged, place, words):
    report = read(tmp_path, "Set", GOOD + damaged + GOOD)
    assert (places(report.errors), report.levels) == ([place], [])
    assert words in report.errors[0].message


@pytest.mark.parametrize(
    ("text", "first_row", "place", "words"),
    [
        (lbreakout_level(["dQd"]), "R.R", (5, 2), "no brick has the symbol 'Q'"),
        (lbreakout_level(["  d d"]), "..R.R", (5, 1), "no brick has the symbol ' '"),
        (lbreakout_level(["d".ljust(14)]), "R", (5, 2), "no brick has the symbol ' '"),
        (lbreakout_level(["d", " " * 14]), "R", (6, 1), "no brick has the symbol ' '"),
        (lbreakout_level(["d"], ["..Q"]), "R", (24, 3), "no bonus has the symbol 'Q'"),
        (lbreakout_level(["d" + "." * 13 + " the roof"]), "R", (5, 15), "text after a row"),
        (GOOD + "\nMade by me\nin 2004\n", "R", (43, 1), "after the last level"),
    ],
    ids=range(7),
)
def test_what_lbreakouthd_tolerates_loads_with_a_warning(tmp_path, text, first_row, place, words):
    report = read(tmp_path, "Set", text)
    assert picture(report.levels[0]).rstrip("./") == first_row
    assert (places(report.warnings), words in report.warnings[0].message) == ([place], True)


def test_a_last_level_that_lost_its_heading_is_not_taken_for_last_words(tmp_path):
    assert read(tmp_path, "Set", GOOD + GOOD.replace("Level:", "Levle:")).errors


def test_reading_goes_on_after_a_damaged_level(tmp_path):
    report = read(tmp_path, "Set", GOOD.replace("Ada\n", "") + GOOD + GOOD[:-30])
    assert [error.message[:7] for error in report.errors] == ["level 1", "level 3"]


@pytest.fixture(scope="module")
def debian_sets():
    return read_path(LBREAKOUT_LEVELS)


@needs_the_sets
@pytest.mark.posix("two of the sets have names that end in a dot")
def test_the_sets_that_debian_installs(debian_sets):
    levels = [level for report in debian_sets for level in report.levels]
    assert (len(debian_sets), len(levels)) == (135, 3420)
    assert sum(level.bricks for level in levels) == 456_350
    assert sum(level.breakable for level in levels) == 368_720
    carriers = (level.cells[row][column] for level in levels for row, column in level.drops)
    assert sum(KINDS[brick.kind].breakable for brick in carriers if brick) == 186_737
    names = {path.name for path in installed_lbreakout_sets()}
    assert names >= {report.path.name for report in debian_sets}


@needs_the_sets
def test_all_of_those_levels_read_back_equal_from_toml(debian_sets):
    for report in debian_sets:
        assert [parse_toml(to_toml(level)) for level in report.levels] == report.levels


@pytest.mark.parametrize(
    "folder",
    [
        "programs/LBreakoutHD/levels",
        "programs/lbreakout2/levels",
        "Downloads/lbreakouthd-1.1.8-win32/lbreakouthd-1.1.8/levels",
        ".lbreakouthd/levels",
    ],
)
def test_sets_are_found_where_windows_keeps_them(user_home, monkeypatch, folder):
    monkeypatch.setattr("breakout.system.WINDOWS", True)
    monkeypatch.setenv("ProgramFiles(x86)", str(user_home / "programs"))
    path = write(user_home / folder, "Mine", GOOD)
    write(user_home, "Downloads/lbreakouthd.zip", "")
    write(user_home, "programs/other/levels/Theirs", GOOD)
    assert [found for found in installed_lbreakout_sets() if user_home in found.parents] == [path]

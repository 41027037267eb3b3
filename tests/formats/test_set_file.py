import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakout import LevelError, load_levels
from breakout.formats import SetInfo, read_path, read_set_file, set_toml
from breakout.formats.limits import MAX_LEVELS
from tests.formats.files import lbreakout_level, places, toml_level, write
from tests.formats.test_mangled import mangled


def make_set(folder, about, *names):
    for name in names:
        write(folder, name, toml_level("RR"))
    write(folder, "set.toml", about)
    return folder


def names(path):
    return [level.name for level in load_levels(path)]


def test_it_gives_the_order_and_the_theme_of_levels_that_name_none(tmp_path):
    make_set(
        tmp_path, 'theme = "reef"\nlevels = ["c.toml", "a.toml", "b.toml"]', "a.toml", "c.toml"
    )
    write(tmp_path, "b.toml", toml_level("RR", before='theme = "cosmos"\n'))
    levels = [(level.name, level.theme) for level in load_levels(tmp_path)]
    assert levels == [("c", "reef"), ("a", "reef"), ("b", "cosmos")]
    assert not any(report.warnings for report in read_path(tmp_path))


def test_naming_the_file_names_the_set(tmp_path):
    make_set(tmp_path, 'title = "Castle"', "10.toml", "2.toml")
    assert names(tmp_path / "set.toml") == names(tmp_path) == ["2", "10"]
    assert not any(report.warnings for report in read_path(tmp_path))


def test_a_level_that_is_not_listed_plays_last_with_a_warning(tmp_path):
    make_set(tmp_path, 'levels = ["z.toml"]', "a.toml", "z.toml")
    assert names(tmp_path) == ["z", "a"]
    [warning] = [warning for report in read_path(tmp_path) for warning in report.warnings]
    assert warning.path.name == "a.toml"
    assert "does not list" in warning.message


def test_a_file_that_is_listed_twice_plays_once(tmp_path):
    make_set(tmp_path, 'levels = ["a.toml", "a.toml"]', "a.toml")
    assert names(tmp_path) == ["a"]
    assert places(read_set_file(tmp_path).warnings) == [(1, 21)]


def test_a_listed_file_is_read_whatever_its_name(tmp_path):
    make_set(tmp_path, 'levels = ["a.old", "notes.txt"]', "a.old")
    write(tmp_path, "notes.txt", "These are my notes on the levels that I have made so far.\n" * 3)
    _, old, notes = read_path(tmp_path)
    assert old.levels
    assert notes.errors


def test_an_accent_matches_however_the_system_spells_it(tmp_path):
    make_set(tmp_path, 'levels = ["été.toml"]', unicodedata.normalize("NFD", "été.toml"))
    assert len(names(tmp_path)) == 1


@pytest.mark.parametrize(
    ("about", "place", "said"),
    [
        ('levels = [\n  "a.toml", # "x"\n  "gaet.toml",\n]', (3, 3), "did you mean 'gate.toml'"),
        ('levels = ["../outside.toml"]', (1, 11), "no level file"),
        ('levels = ["set.toml"]', (1, 11), "no level file"),
        ('title = "A"\nlevels = "a.toml"', (2, 1), "list of file names"),
        ('titel = "A"', (1, 1), "did you mean 'title'"),
        ('name = "A"', (1, 1), "a set has a 'title'"),
        ("\nauthor = 3", (2, 1), "text in quotes"),
        ("title = Castle", (1, 9), "not valid TOML"),
        ("format = 2\nnovelty = 1", (1, 1), "update the game"),
    ],
)
def test_a_fault_is_located_and_the_levels_are_still_read(tmp_path, about, place, said):
    write(tmp_path, "outside.toml", toml_level("RR"))
    folder = make_set(tmp_path / "set", about, "a.toml", "gate.toml")
    with pytest.raises(LevelError, match=said) as caught:
        load_levels(folder)
    assert places(caught.value.problems) == [place]
    assert sum(len(report.levels) for report in read_path(folder)) == 2


@pytest.mark.parametrize("text", [toml_level("RR"), "RR\nGG\n", lbreakout_level(name="set")])
def test_one_that_holds_bricks_is_a_level(tmp_path, text):
    assert names(make_set(tmp_path, text, "a.toml")) == ["a", "set"]


def test_a_description_may_speak_of_a_layout(tmp_path):
    assert names(make_set(tmp_path, 'description = """\nlayout = fun\n"""', "a.toml")) == ["a"]


@settings(max_examples=40)
@given(
    st.builds(
        SetInfo, st.text(), st.text(), st.text(), st.text(), st.tuples(st.text()), version=st.text()
    )
)
def test_what_is_written_reads_back_equal(tmp_path_factory, info):
    assert read_set_file(make_set(tmp_path_factory.mktemp("set"), set_toml(info))).info == info


def test_the_longest_set_can_be_listed(tmp_path):
    info = SetInfo(levels=tuple(f"{number}-{'x' * 60}.toml" for number in range(MAX_LEVELS)))
    assert read_set_file(make_set(tmp_path, set_toml(info))).info == info


def test_a_mangled_one_never_loses_a_level(tmp_path):
    whole = (
        'format = 1\ntitle = "A"\ntheme = "reef"\nlevels = [\n  "b.toml", # Easy\n  \'a.toml\',\n]'
    )
    random, faulty, rounds = Random(1), 0, 200
    make_set(tmp_path, whole, "a.toml", "b.toml")
    for _ in range(rounds):
        write(tmp_path, "set.toml", mangled(whole, random))
        reports = read_path(tmp_path)
        assert {level.name for report in reports for level in report.levels} >= {"a", "b"}
        faulty += any(report.errors for report in reports)
    assert 0 < faulty < rounds

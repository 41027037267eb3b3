import codecs
import re
from dataclasses import fields

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakout import load_levels
from breakout.editing.brushes import paint
from breakout.editing.design import Design, insert_row, with_details, with_paddle
from breakout.editing.level_file import ChangedOnDiskError, SaveError, Source
from breakout.formats import shipped_levels
from breakout.game.level import Level
from tests.editing.support import DETAILS, ERASER, FILES, PINK, RED, edits

LEVEL = """\
# A comment
format = 1
name = 'Café'  # in single quotes
layout = '''
    rr--m
    gg--m
    '''

[legend]
m = {hits=2,color="#F80"}  # tight
u = { kind = "wall" }  # unused
"""


def write(path, data):
    path.write_bytes(data)


def opened(path, text=LEVEL):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Source(path).open()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "level.toml"


@pytest.mark.parametrize("text", FILES, ids=range(len(FILES)))
@settings(max_examples=10)
@given(changes=edits, line_end=st.sampled_from(["\n", "\r\n"]))
def test_what_is_saved_loads_back_equal_with_its_comments(
    tmp_path_factory, text, changes, line_end
):
    path = tmp_path_factory.getbasetemp() / "edited.toml"
    original = text.replace("\n", line_end).encode()
    file = opened(path, original)
    first = design = file.saved
    for change in changes:
        design = change(design)
        file.save(design, write)
        assert load_levels(path) == [design.to_level()]
    saved = path.read_bytes().decode()
    assert all(comment in saved for comment in re.findall(r"# [a-z ]+", text))
    file.save(first, write)
    assert path.read_bytes() == original


def test_the_random_edits_reach_every_field_of_a_level():
    assert {field.name for field in fields(Level)} == {*DETAILS, "cells", "drops", "paddle_column"}


@pytest.mark.parametrize("text", FILES, ids=range(len(FILES)))
@settings(max_examples=5)
@given(details=st.fixed_dictionaries(DETAILS))
def test_every_detail_can_be_saved_in_any_file(tmp_path_factory, text, details):
    path = tmp_path_factory.getbasetemp() / "detailed.toml"
    file = opened(path, text)
    file.save(with_details(file.saved, **details), write)
    [level] = load_levels(path)
    assert {key: getattr(level, key) for key in details} == details
    assert Design.of(level).to_level() == level
    assert all(comment in path.read_text("utf-8") for comment in re.findall(r"# [a-z ]+", text))


def test_erasing_a_brick_of_any_shipped_level_changes_one_character(path):
    for source in shipped_levels().glob("*.toml"):
        file = opened(path, source.read_bytes())
        (row, column), _ = next(load_levels(source)[0].filled())
        file.save(paint(file.saved, {row: [column]}, ERASER), write)
        after, before = path.read_text("utf-8"), source.read_text("utf-8")
        assert sum(new != old for new, old in zip(after, before, strict=True)) == 1, source


@pytest.mark.parametrize(
    ("edit", "replacements"),
    [
        (lambda design: paint(design, {1: [2]}, RED), {"gg--m": "ggr-m"}),
        (lambda design: paint(design, {0: [0]}, ERASER), {"rr--m": "-r--m"}),
        (lambda design: insert_row(design, 1), {"rr--m\n": "rr--m\n    -----\n"}),
        (lambda design: with_details(design, name='A "b"'), {"'Café'": r'"A \"b\""'}),
        (
            lambda design: with_details(design, author="Ada"),
            {"quotes\n": 'quotes\nauthor = "Ada"\n'},
        ),
        (
            lambda design: paint(design, {0: [2]}, PINK),
            {"rr--m": "rra-m", "unused\n": 'unused\na = { kind = "plain", color = "#ff99cc" }\n'},
        ),
    ],
)
def test_the_diff_is_small_and_in_the_authors_symbols(path, edit, replacements):
    file = opened(path)
    file.save(edit(file.saved), write)
    expected = LEVEL
    for old, new in replacements.items():
        expected = expected.replace(old, new)
    assert path.read_text("utf-8") == expected


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("\n", "\r\n", 3).encode(),
        lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ],
)
def test_the_encoding_and_line_ends_stay(path, encode):
    file = opened(path, encode(LEVEL))
    file.save(paint(file.saved, {1: [2]}, RED), write)
    assert path.read_bytes() == encode(LEVEL.replace("gg--m", "ggr-m"))


@pytest.mark.parametrize("name", ["Жук", "Ã©"])
def test_a_name_that_windows_1252_would_garble_makes_the_file_utf_8(path, name):
    file = opened(path, LEVEL.encode("cp1252"))
    file.save(with_details(file.saved, name=name), write)
    assert load_levels(path)[0].name == name


@pytest.mark.parametrize("touched", [False, True])
def test_a_new_or_empty_file_starts_blank(tmp_path, touched):
    path = tmp_path / ("mine.toml" if touched else "new/folder/mine.toml")
    file = opened(path, "") if touched else Source(path).open()
    file.save(paint(file.saved, {3: [4]}, RED), write)
    [level] = load_levels(path)
    assert (level.name, list(level.filled())) == ("mine", [((3, 4), RED.brick)])


@pytest.mark.parametrize(("name", "copy"), [("grid.csv", "grid-2"), ("grid.toml", "grid-2")])
def test_another_format_is_saved_as_a_new_file(tmp_path, name, copy):
    (tmp_path / "grid.toml").write_text(LEVEL, "utf-8")
    file = opened(tmp_path / name, "1,2\n0,3\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(SaveError, match="only reads"):
        file.save(file.saved, write)
    file.save_as(file.saved, write, file.path_for_copy(tmp_path))
    design = paint(file.saved, {0: [0]}, RED)
    file.save(design, write)
    assert {path: path.read_bytes() for path in before} == before
    assert set(tmp_path.iterdir()) - set(before) == {tmp_path / f"{copy}.toml"}
    assert load_levels(file.path) == [design.to_level()]


@pytest.mark.parametrize("existed", [False, True])
def test_another_programs_change_is_not_overwritten_unasked(path, existed):
    file = opened(path) if existed else Source(path).open()
    path.write_text("layout = 'G'")
    design = paint(file.saved, {0: [2]}, RED)
    with pytest.raises(ChangedOnDiskError):
        file.save(design, write)
    assert path.read_text() == "layout = 'G'"
    file.save(design, write, overwrite=True)
    assert load_levels(path) == [design.to_level()]


def test_a_copy_keeps_the_name_that_the_old_file_name_gave(path):
    file = opened(path, "layout = 'G' # green\n")
    file.save_as(file.saved, write, file.path_for_copy(path.parent))
    assert file.path.name == "level-2.toml"
    assert file.path.read_text() == "name = \"level\"\nlayout = 'G' # green\n"


def test_a_failed_write_leaves_the_work_unsaved(path):
    def full_disk(path, data):
        raise OSError(28, "No space left on device")

    file = opened(path)
    first = file.saved
    with pytest.raises(SaveError, match="No space"):
        file.save(paint(first, {0: [2]}, RED), full_disk)
    assert file.saved == first


def test_what_a_legend_cannot_say_is_refused_but_can_be_copied(path):
    file = opened(path, "layout = 'Pp'\n[legend]\nP = {}\np = {}\n")
    design = with_paddle(file.saved, 0)
    with pytest.raises(SaveError, match="both P and p"):
        file.save(design, write)
    file.save_as(design, write, file.path_for_copy(path.parent))
    assert load_levels(file.path) == [design.to_level()]


@pytest.mark.parametrize("name", ["bad.toml", ".", "bad.toml/inside.toml", "x" * 300])
def test_a_bad_path_gives_errors_and_no_level(tmp_path, name):
    (tmp_path / "bad.toml").write_text("layout = 'R%'")
    report = Source(tmp_path / name).report
    assert report.errors
    assert not report.levels

import shutil
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakout import load_levels
from breakout.editing.level_file import SaveError, Source
from breakout.editing.sets.copying import copy_set
from breakout.editing.sets.folder import SetFolder
from breakout.formats import SetInfo, read_path

SET = """\
# My set
title = 'Castle'  # so far
levels = [
    # the way in
    "gate.toml",  # easy
    'moat.csv',
]
"""
FILES = {
    "set.toml": SET,
    "gate.toml": "# a gate\nname = 'Gate'\nlayout = 'RR'\n",
    "moat.csv": "1,2\n0,3\n",
    "unlisted.toml": "layout = 'G'\n",
    "notes.md": "To do",
    "own.theme.toml": "title = 'Own'\n",
}
serial = count()


def write(path, data):
    path.write_bytes(data)


def made(folder, **changed):
    folder.mkdir()
    for name, text in {**FILES, **changed}.items():
        if text:
            (folder / name).write_bytes(text.encode())
    return SetFolder(folder, write)


def on_disk(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir() if path.is_file()}


def names(folder):
    return [level.name for level in load_levels(folder.path)]


@pytest.fixture
def castle(tmp_path):
    return made(tmp_path / "castle")


def test_the_game_plays_what_the_editor_lists(castle):
    castle.add(1, "The Keep?")
    castle.duplicate(0)
    castle.move(4, 0)
    castle.rename(0, "yard", "Yard")
    castle.remove(1)
    castle.describe(SetInfo("Fort", "Ada", "Hard", "reef"))
    assert names(castle) == ["Yard", "Gate copy", "The Keep?", "moat"]
    assert castle.info == SetInfo(
        "Fort", "Ada", "Hard", "reef", ("yard.toml", "gate-2.toml", "the-keep.toml", "moat.csv")
    )
    assert (castle.path / ".removed" / "gate.toml").read_text() == FILES["gate.toml"]


def test_comments_go_with_their_level(castle):
    castle.move(0, 1)
    castle.rename(1, "door.toml")
    assert (castle.path / "set.toml").read_text() == (
        "# My set\ntitle = 'Castle'  # so far\nlevels = [\n    'moat.csv',\n"
        "    # the way in\n    'door.toml',  # easy\n    'unlisted.toml',\n]\n"
    )


indexes = st.integers(0, 2)
texts = st.sampled_from(["gate", "unlisted", "Gate", "set", "../out", "", ".a", "é 'x'", "x" * 300])
changes = st.one_of(
    st.tuples(st.just("add"), indexes, texts),
    st.tuples(st.sampled_from(["duplicate", "remove"]), indexes),
    st.tuples(st.just("move"), indexes, indexes),
    st.tuples(st.just("rename"), indexes, texts),
    st.tuples(st.just("describe"), st.builds(SetInfo, texts, texts)),
)


@settings(max_examples=25)
@given(st.sampled_from([SET, "", "title = 'T' # last"]), st.lists(changes, max_size=6))
def test_any_changes_undo_to_the_very_same_files(tmp_path_factory, text, steps):
    folder = made(tmp_path_factory.getbasetemp() / f"set-{next(serial)}", **{"set.toml": text})
    first = on_disk(folder.path)
    for method, *arguments in steps:
        before = on_disk(folder.path)
        try:
            getattr(folder, method)(*arguments)
        except (SaveError, IndexError):
            assert on_disk(folder.path) == before
        assert not folder.problem
    last = on_disk(folder.path)
    while folder.can_undo:
        folder.undo()
    assert on_disk(folder.path) == first
    while folder.can_redo:
        folder.redo()
    assert on_disk(folder.path) == last


def test_undo_loses_no_work_that_was_done_since(castle):
    castle.add(0, "New")
    castle.rename(0, "new.toml", "Newer")
    (castle.path / "new.toml").write_text("name = 'Newer'\nlayout = 'BBB'\n")
    castle.undo()
    castle.undo()
    castle.redo()
    assert (names(castle)[0], load_levels(castle.path)[0].bricks) == ("New", 3)

    castle.remove(0)
    (castle.path / "new.toml").write_text("layout = 'Y'\n")
    with pytest.raises(SaveError, match="already"):
        castle.undo()
    assert load_levels(castle.path / "new.toml")[0].bricks == 1
    assert load_levels(castle.path / ".removed" / "new.toml")[0].bricks == 3


def test_another_programs_change_to_the_list_is_kept(castle):
    castle.move(0, 1)
    (castle.path / "set.toml").write_text("title = 'Theirs'\n")
    with pytest.raises(SaveError, match="another program"):
        castle.undo()
    castle.move(0, 1)
    assert castle.info.title == "Theirs"


@pytest.mark.parametrize("text", ["title = ", "levels = 'gate.toml'", "layout = 'R'"])
def test_a_set_file_that_is_broken_or_a_level_is_not_overwritten(tmp_path, text):
    folder = made(tmp_path / "set", **{"set.toml": text})
    before = on_disk(folder.path)
    with pytest.raises(SaveError, match=r"set\.toml"):
        folder.duplicate(0)
    assert on_disk(folder.path) == before


def test_a_name_that_finds_no_file_can_be_taken_out_and_moves_nothing(tmp_path):
    (tmp_path / "out.toml").write_text("layout = 'R'")
    folder = made(tmp_path / "set", **{"set.toml": "levels = ['../out.toml']"})
    folder.remove(3)
    assert (folder.problem, (tmp_path / "out.toml").exists()) == ("", True)


def test_a_zip_is_listed_and_copied_but_never_written_in(castle, tmp_path):
    packed = Path(shutil.make_archive(str(tmp_path / "packed"), "zip", tmp_path, "castle"))
    folder = SetFolder(packed, write)
    assert [member.name for member in folder.members] == ["gate.toml", "moat.csv", "unlisted.toml"]
    assert Source(folder.members[0].report.path).open().is_protected
    with pytest.raises(SaveError, match="installed"):
        folder.add(0, "New")
    copy = copy_set(folder, tmp_path, write)
    assert load_levels(copy) == load_levels(packed)
    assert FILES["own.theme.toml"] in on_disk(copy).values()


def test_an_installed_set_is_only_copied(castle, tmp_path, monkeypatch):
    monkeypatch.setattr("breakout.editing.ownership.shipped_levels", lambda: castle.path)
    with pytest.raises(SaveError, match="installed"):
        castle.remove(0)
    copy = copy_set(castle, tmp_path, write)
    assert (copy.name, on_disk(castle.path)) == ("castle-2", FILES)
    assert load_levels(copy) == load_levels(castle.path)
    assert {FILES["gate.toml"], FILES["own.theme.toml"]} < set(on_disk(copy).values())
    assert not any(report.warnings for report in read_path(copy))


CHANGES_CASE = pytest.mark.posix("a rename that changes only letter case, which Wine ignores")


@pytest.mark.parametrize("new_name", ["door.toml", pytest.param("GATE.toml", marks=CHANGES_CASE)])
def test_a_set_loads_wherever_a_rename_or_its_undo_is_cut_short(tmp_path, monkeypatch, new_name):
    folder, seen = made(tmp_path / "set"), []

    def watched(change):
        def change_and_look(*arguments):
            change(*arguments)
            seen.append([level.name for level in load_levels(folder.path)])

        return change_and_look

    for name in ("rename", "unlink", "write_bytes"):
        monkeypatch.setattr(Path, name, watched(getattr(Path, name)))
    folder.rename(0, new_name)
    assert [member.name for member in folder.members] == [new_name, "moat.csv", "unlisted.toml"]
    folder.undo()
    assert len(seen) >= 4
    assert all(names[:2] == ["Gate", "moat"] for names in seen)
    assert seen[-1] == ["Gate", "moat", "unlisted"]


def test_a_name_that_is_listed_in_another_letter_case_is_one_member(tmp_path):
    folder = made(tmp_path / "set", **{"set.toml": SET.replace("gate.toml", "Gate.TOML")})
    assert [member.name for member in folder.members] == ["gate.toml", "moat.csv", "unlisted.toml"]


@pytest.mark.posix("symbolic links and permissions")
def test_a_renamed_file_stays_a_link_or_keeps_its_permissions(tmp_path):
    folder = made(tmp_path / "set")
    (folder.path / "gate.toml").rename(tmp_path / "far.toml")
    (folder.path / "gate.toml").symlink_to("../far.toml")
    (folder.path / "moat.csv").chmod(0o640)
    folder.rename(0, "door")
    folder.rename(1, "ditch")
    assert (folder.path / "door.toml").readlink() == Path("../far.toml")
    assert (folder.path / "ditch.csv").stat().st_mode & 0o777 == 0o640

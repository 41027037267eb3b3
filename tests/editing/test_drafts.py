import hashlib
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakout import LevelError
from breakout.editing.drafts import Draft, drafted_files
from breakout.editing.level_file import Source
from tests.editing.support import FILES, design_of, edits
from tests.storage.support import start_python


@settings(max_examples=40)
@given(st.sampled_from(FILES), edits)
def test_a_draft_gives_back_the_work_in_a_later_run(tmp_path_factory, text, changes):
    folder = tmp_path_factory.getbasetemp()
    path = folder / "drafted.toml"
    path.write_text(text)
    file = Source(path).open()
    design = file.saved
    for change in changes:
        design = change(design)
    draft = Draft(folder, file)
    draft.write(design, Path.write_bytes)
    draft.release()
    later = Draft(folder, Source(path).open())
    assert later.recover() == (design, file.fingerprint)
    later.discard()


def test_drafts_name_their_files_until_they_are_discarded(tmp_path):
    file = Source(tmp_path / "new %é.toml").open()
    draft = Draft(tmp_path / "drafts", file)
    draft.write(file.saved, Path.write_bytes)
    assert drafted_files(tmp_path / "drafts") == [file.path]
    assert Draft(tmp_path / "drafts", Source(tmp_path / "other.toml").open()).recover() is None
    draft.discard()
    assert drafted_files(tmp_path / "drafts") == []


def test_an_unreadable_draft_is_set_aside_whole(tmp_path):
    draft = Draft(tmp_path, Source(tmp_path / "new.toml").open())
    draft.path.write_text("format = 2")
    with pytest.raises(LevelError):
        draft.recover()
    draft.set_aside()
    assert draft.recover() is None
    assert [path.read_text() for path in tmp_path.iterdir()] == ["format = 2"]


def test_editors_of_one_file_leave_each_others_drafts_alone(tmp_path):
    file = Source(tmp_path / "new.toml").open()
    first, second = Draft(tmp_path, file), Draft(tmp_path, file)
    first.write(design_of("R"), Path.write_bytes)
    assert second.recover() is None
    second.write(design_of("G"), Path.write_bytes)
    second.discard()
    second.write(design_of("B"), Path.write_bytes)
    os.utime(first.path, (0, 0))
    first.release()
    second.release()
    later = [Draft(tmp_path, file) for _ in range(2)]
    assert [draft.recover().design.rows for draft in later] == [design_of(row).rows for row in "BR"]
    assert Draft(tmp_path, file).recover() is None


def test_a_draft_is_offered_only_once_its_editor_is_dead(tmp_path):
    code = """
import sys
from pathlib import Path
from breakout.editing.drafts import Draft
from breakout.editing.level_file import Source
file = Source(Path(sys.argv[1], "new.toml")).open()
draft = Draft(Path(sys.argv[1]), file)
draft.write(file.saved, Path.write_bytes)
print("written", flush=True)
input()
"""
    file = Source(tmp_path / "new.toml").open()
    draft = Draft(tmp_path, file)
    with start_python(code, tmp_path) as editor:
        assert editor.stdout.readline() == "written\n"
        assert draft.recover() is None
        editor.kill()
        editor.wait()
    assert draft.recover().design == file.saved
    draft.discard()
    assert list(tmp_path.iterdir()) == []


def test_a_draft_of_release_1_is_found(tmp_path):
    path = tmp_path / "new.toml"
    digest = hashlib.sha256(os.fsencode(path.resolve()) + b"\x000").hexdigest()
    label = '# breakout-draft {"path":"new.toml","fingerprint":"abc"}'
    (tmp_path / f"draft-{digest[:16]}.toml").write_text(f"{label}\nlayout = 'RG'\n")
    assert drafted_files(tmp_path) == [Path("new.toml")]
    design, fingerprint = Draft(tmp_path, Source(path).open()).recover()
    assert (design.rows, fingerprint) == (design_of("RG").rows, "abc")

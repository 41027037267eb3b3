from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from breakout import LevelError
from breakout.editing.drafts import Draft, drafted_files
from breakout.editing.level_file import Source
from tests.editing.support import FILES, edits


@settings(max_examples=40)
@given(st.sampled_from(FILES), edits)
def test_a_draft_gives_back_the_work_in_a_later_run(tmp_path_factory, text, changes):
    folder = tmp_path_factory.getbasetemp()
    path = folder / "drafted.toml"
    path.write_text(text)
    file = Source(path).open()
    plan = file.saved
    for change in changes:
        plan = change(plan)
    Draft(folder, file).write(plan, Path.write_bytes)
    assert Draft(folder, Source(path).open()).recover() == (plan, file.fingerprint)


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

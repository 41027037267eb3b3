import pytest

from breakout.cli import main
from breakout.editing.drafts import Draft
from breakout.editing.level_file import Source
from breakout.storage.files import write_atomically
from breakout.storage.store import drafts_folder
from tests.formats.files import write


@pytest.fixture(autouse=True)
def no_window(monkeypatch):
    monkeypatch.setattr("breakout.ui.launch.run", lambda open_screens: 77)


def test_a_bad_file_is_reported_before_any_window_opens(tmp_path, capsys):
    path = tmp_path / "bad.toml"
    path.write_text("layout = '''\nRR%\n'''\n")
    assert main(["edit", str(path)]) == 1
    assert f"{path}:2:3: unknown symbol '%'" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["", "/new/"])
def test_a_folder_opens_as_a_set_and_is_not_written_yet(tmp_path, name):
    assert main(["edit", f"{tmp_path}{name}"]) == 77
    assert not list(tmp_path.iterdir())


def test_a_broken_zip_is_reported_before_any_window_opens(tmp_path, capsys):
    (tmp_path / "set.zip").write_bytes(b"PK\x03\x04 and no more")
    assert main(["edit", str(tmp_path / "set.zip")]) == 1
    assert "set.zip" in capsys.readouterr().err


def test_a_new_path_opens_the_window_and_is_not_written_yet(tmp_path, capsys):
    assert main(["edit", str(tmp_path / "new.toml")]) == 77
    assert not list(tmp_path.iterdir())
    assert not capsys.readouterr().err


def test_a_file_that_can_be_explained_opens_with_or_without_options(tmp_path):
    path = write(tmp_path, "wall.csv", "b,n\n")
    assert [main(["edit", str(path), *words]) for words in ([], ["--legend=n=empty"])] == [77, 77]


def test_a_broken_level_opens_if_it_has_a_draft(tmp_path):
    path = write(tmp_path, "a.toml", "layout = 'RR'")
    file = Source(path).open()
    draft = Draft(drafts_folder(), file)
    draft.write(file.saved, write_atomically)
    draft.release()
    assert main(["edit", str(write(tmp_path, "a.toml", "layout = 'RR"))]) == 77

import pytest

from breakout.cli import main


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

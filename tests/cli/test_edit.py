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


def test_a_folder_is_refused(tmp_path, capsys):
    assert main(["edit", str(tmp_path)]) == 1
    assert "name a level file" in capsys.readouterr().err


def test_a_new_path_opens_the_window_and_is_not_written_yet(tmp_path, capsys):
    assert main(["edit", str(tmp_path / "new.toml")]) == 77
    assert not list(tmp_path.iterdir())
    assert not capsys.readouterr().err

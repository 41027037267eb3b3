"""What `breakout race` refuses before it opens a window."""

import pytest

from breakout.cli import main


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--level", "999"], 2, "there is no level 999"),
        (["--against", "missing.replay"], 1, "there is no such file"),
        (["--against", "damaged.replay"], 1, "not a replay, or a damaged one"),
        (["--against", "damaged.replay", "--seed", "0"], 2, "leave out --seed"),
        (["walls.toml"], 1, "there is no brick to break"),
    ],
)
def test_a_race_that_cannot_start_says_why(
    arguments, status, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "damaged.replay").write_bytes(b"\x1f\x8b and no more")
    (tmp_path / "walls.toml").write_text("layout = '##..'\n")
    assert main(["race", *arguments]) == status
    assert message in capsys.readouterr().err


def test_an_unknown_rival_is_told_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        main(["race", "--against", "champion"])
    assert "player, weak, average, good, a bot or a replay" in capsys.readouterr().err

from PIL import Image

from breakout.cli import main
from tests.formats.files import lbreakout_level, toml_level, write


def test_a_preview_reads_without_colour(tmp_path, capsys):
    legend = '[legend]\nm = { kind = "healing", hits = 1, drop = "gun" }'
    path = write(
        tmp_path, "a.toml", toml_level("R2<m", "#P.#", before='name = "[b]"\n', after=legend)
    )
    assert main(["show", str(path)]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "1  [b]: 4 columns, 2 rows, 6 bricks, 4 to break",
        " R  2  <  +$",
        " #  P  .  # ",
        "",
    ]


def test_a_preview_is_coloured_and_fits_the_terminal(tmp_path, capsys, monkeypatch):
    for name, value in {"FORCE_COLOR": "1", "COLORTERM": "truecolor", "TERM": "xterm"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLUMNS", "5")
    # On Windows rich asks the console for its colours, and a test has none.
    monkeypatch.setattr("rich.console.WINDOWS", False)
    main(["show", str(write(tmp_path, "a.txt", "RRRR")), "--legend", "R=#102030"])
    assert capsys.readouterr().out.count("48;2;16;32;48m1\x1b") == 4


def test_all_levels_or_one(tmp_path, capsys):
    path = str(write(tmp_path, "Set", lbreakout_level() + lbreakout_level(name="Two")))
    main(["show", path])
    assert capsys.readouterr().out.count("by Ada") == 2
    main(["show", path, "--level", "2"])
    assert capsys.readouterr().out.startswith("2  Two by Ada")
    assert main(["show", path, "--level", "3"]) == 2


def test_a_bad_file_fails_and_the_others_are_shown(tmp_path, capsys):
    write(tmp_path, "bad.txt", "q")
    write(tmp_path, "good.txt", "R")
    assert main(["show", str(tmp_path)]) == 1
    out, err = capsys.readouterr()
    assert (out.startswith("1  good"), "bad.txt:1:1" in err) == (True, True)


def test_a_picture_of_the_chosen_level(tmp_path):
    write(tmp_path, "set/1.txt", "B")
    write(tmp_path, "set/2.txt", "R")
    assert main(["show", str(tmp_path / "set"), "--level", "2", "--png", str(tmp_path / "p")]) == 0
    with Image.open(tmp_path / "p", formats=["PNG"]) as image:
        red, _, blue = image.convert("RGB").getpixel((image.width // 2, image.height // 2))
    assert red > blue + 50


def test_a_picture_that_cannot_be_written_costs_nothing(tmp_path, capsys):
    path = write(tmp_path, "a.txt", "R")
    assert main(["show", str(path), "--png", str(tmp_path / "missing/a.png")]) == 1
    assert "cannot be written" in capsys.readouterr().err
    assert main(["show", str(path), "--png", str(path)]) == 2
    assert path.read_text() == "R"


def test_a_picture_replaces_only_a_picture(tmp_path):
    level, other, picture = (tmp_path / name for name in ("a.txt", "b.txt", "a.png"))
    level.write_text("RRR")
    other.write_text("GGG")
    statuses = [main(["show", str(level), "--png", str(to)]) for to in (other, picture, picture)]
    assert statuses == [2, 0, 0]
    assert other.read_text() == "GGG"

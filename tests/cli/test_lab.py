"""`breakout lab` with no window."""

import codecs
import csv
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from breakout.cli import main
from tests.lab.solutions import fill_in, solved, spoil


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_course_is_written_once_and_a_students_work_is_never_replaced(tmp_path, capsys):
    folder = tmp_path / "my course"
    assert main(["lab", "--course", str(folder), "--check"]) == 1
    said = capsys.readouterr().out
    assert said.startswith("Wrote 11 files")
    assert said.count("not started") == 10

    paths = solved(folder, ["closest_point"])
    paths["touches"].write_text("")
    paths["reflect"].unlink()
    fill_in(paths["sub_steps"], "import os; os._exit(3)")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["lab", "--course", str(folder), "--check"]) == 1
    said = capsys.readouterr().out
    assert {path: path.read_bytes() for path in before} == before
    for words in ("Wrote 1 file ", "no function named touches", "exit status 3", "Right: 1 of 10"):
        assert words in said


def test_a_finished_course_passes_without_arcade_and_under_plain_pytest(tmp_path):
    paths = solved(tmp_path)
    program = "import sys, breakout.cli; sys.exit(breakout.cli.main() or 'arcade' in sys.modules)"
    command = [sys.executable, "-c", program, "lab", "--course", ".", "--check"]
    assert "Right: 10 of 10" in subprocess.check_output(command, text=True)

    spoil(paths["closest_point"], "Vec2(x, y)", "point")
    command = [sys.executable, "-m", "pytest", "-k", "ex01 or ex05"]
    said = subprocess.run(command, capture_output=True, text=True).stdout
    assert "1 failed, 1 passed, 8 deselected" in said
    assert "should give Vec2(0, 15), but gives Vec2(0, 20)" in said


def test_a_teacher_gets_a_table_and_a_csv_in_which_names_stay_text(tmp_path, capsys):
    names = ["=1+1", "007", "[red]Zoë, 王"]
    solved(tmp_path / names[0], ["reflect"])
    for name in names[1:]:
        shutil.copytree(names[0], name)
    (tmp_path / "007/ex01_closest_point.py").unlink()
    spoil(tmp_path / "007/ex04_reflect.py", "abs(vy)", "vy")
    (tmp_path / "notes.txt").write_text("Keep me")
    before = sorted(tmp_path.rglob("*"))

    assert main(["lab", "--course", *names, "notes.txt", "--csv", "marks.csv"]) == 1
    said = capsys.readouterr()
    assert said.err == "notes.txt is not a folder, so it is left out\n"
    assert said.out.splitlines()[2].split() == ["007", "0", *"-..X......"]
    assert names[2] in said.out
    assert sorted(tmp_path.rglob("*")) == sorted([*before, tmp_path / "marks.csv"])
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["folder"], row["right"], row["reflect"]) for row in csv.DictReader(file)]
    assert rows == [("'=1+1", "1", "right"), ("'007", "0", "wrong"), (f"'{names[2]}", "1", "right")]

    assert (tmp_path / "marks.csv").read_bytes().startswith(codecs.BOM_UTF8)
    assert main(["lab", "--course", "007", "--csv", "notes.txt"]) == 1
    assert (tmp_path / "notes.txt").read_text() == "Keep me"


def test_folders_of_one_name_are_told_apart_and_cannot_affect_each_other(monkeypatch):
    monkeypatch.setattr("breakout.system.most_workers", lambda: 1)
    for name, code in (("a", "breakout.reflect = None"), ("June 3", "reflect = breakout.reflect")):
        Path(name, "work").mkdir(parents=True)
        Path(name, "work/ex04_reflect.py").write_text(f"import breakout; {code}")
    assert main(["lab", "--course", "a/work", "June 3/work", "--csv", "marks.csv"]) == 1
    rows = Path("marks.csv").read_text(encoding="utf-8").replace("\\", "/").splitlines()
    assert [row.split(",")[:2] for row in rows[1:]] == [["a/work", "0"], ["'June 3/work", "1"]]


def test_a_hang_that_python_cannot_stop_is_ended_too(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("breakout.cli.lab_marks._PATIENCE", 0.5)
    (tmp_path / "mine.py").write_text("import time\ndef hit_side(ball, box):\n    time.sleep(99)")
    assert main(["lab", "--hit-side", "mine.py", "--check"]) == 1
    assert (
        capsys.readouterr().out == "mine.py:3: it hung, and was stopped\n    3 | time.sleep(99)\n"
    )


def test_with_no_file_it_checks_the_games_own(capsys):
    assert main(["lab", "--check"]) == 0
    assert capsys.readouterr().out.startswith("hit_side is right in all")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--hit-side gone.py", 1, "gone.py: no such file"),
        ("--course file", 1, "cannot write the exercises to file: it is not a folder"),
        ("--course gone lost", 1, "gone is not a folder"),
        ("--course class/*", 1, "is not a folder"),
        ("--csv marks.csv", 2, "--csv needs --course"),
    ],
)
def test_bad_input_opens_no_window(arguments, status, words, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", *arguments.split()]) == status
    assert words in capsys.readouterr().err

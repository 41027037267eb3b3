"""What docs/collisions.md and docs/lab.md say of the code is true."""

import re
import sys
from textwrap import indent

from breakout.cli import main
from tests.examples import ROOT, blocks, is_quoted_from_source

LESSON, MANUAL = ROOT / "docs/collisions.md", ROOT / "docs/lab.md"


def test_each_test_that_the_lesson_names_exists():
    named = re.findall(r"`(test_\w+)` in\s+\[.*?\]\((.*?)\)", LESSON.read_text(encoding="utf-8"))
    assert len(named) >= 6
    for name, path in named:
        assert f"def {name}(" in (LESSON.parent / path).read_text(encoding="utf-8")


def test_the_functions_that_the_lesson_quotes_are_the_games():
    quoted = [code for _, code in blocks(LESSON, "python") if code.startswith("def ")]
    assert quoted
    assert [code for code in quoted if not is_quoted_from_source(code)] == []


def test_the_manual_shows_what_the_check_says_of_its_starting_file(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    [(_, code)] = blocks(MANUAL, "python")
    (tmp_path / "mine.py").write_text(code)
    assert main(["lab", "--hit-side", str(tmp_path / "mine.py"), "--check"]) == 1
    assert indent(capsys.readouterr().out, "    ") in MANUAL.read_text(encoding="utf-8")

"""What docs/collisions.md and docs/course.md say of the code is true."""

import re
from textwrap import indent

from breakout.lab.course import mistake_in
from tests.examples import ROOT, blocks, is_quoted_from_source
from tests.lab.solutions import fill_in, solved

LESSON, MANUAL = ROOT / "docs/collisions.md", ROOT / "docs/course.md"


def test_each_test_that_the_lesson_names_exists():
    named = re.findall(r"`(test_\w+)` in\s+\[.*?\]\((.*?)\)", LESSON.read_text(encoding="utf-8"))
    assert len(named) >= 6
    for name, path in named:
        assert f"def {name}(" in (LESSON.parent / path).read_text(encoding="utf-8")


def test_the_functions_that_the_lesson_quotes_are_the_games():
    pages = LESSON, ROOT / "docs/architecture.md"
    quoted = [code for page in pages for _, code in blocks(page, "python") if code[:4] == "def "]
    assert quoted
    assert [code for code in quoted if not is_quoted_from_source(code)] == []


def test_the_manual_shows_what_the_check_says(tmp_path):
    fill_in(path := solved(tmp_path, [])["reflect"], "return Vec2(-velocity.x, -velocity.y)")
    assert indent(mistake_in(path), "    ") in MANUAL.read_text(encoding="utf-8")

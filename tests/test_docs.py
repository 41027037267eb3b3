"""The examples in the README and the docs work as written."""

import doctest
import re
import shutil
import tomllib
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest

from breakout.art.bricks import MARKS
from breakout.art.powerups import SYMBOLS
from breakout.formats import DEFAULT_LEGEND, parse_toml
from breakout.formats.lbreakout import BONUSES
from breakout.formats.legend import ENTRY_KEYS, kind_names
from breakout.formats.toml_reader import KEYS
from breakout.game.kinds import COLORS, KINDS
from breakout.game.powerups import POWER_UPS
from breakout.game.reach import sealed_cells

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    """Each fenced block of a language, with the number of the line before its first."""
    text = page.read_text(encoding="utf-8")
    fences = re.finditer(rf"^ *```{language}\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)
    return [(text.count("\n", 0, fence.start(1)), dedent(fence[1])) for fence in fences]


@pytest.fixture
def tables_put_back():
    """Some examples add rows."""
    with patch.dict(KINDS), patch.dict(MARKS), patch.dict(POWER_UPS), patch.dict(SYMBOLS):
        yield


def is_quoted_from_source(code):
    def flat(text):
        return "\n".join(line.strip() for line in text.strip().splitlines())

    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "breakout").rglob("*.py"))
    is_definition = code.startswith(("def ", "class ", "@"))
    return is_definition and any(flat(code) in flat(source) for source in sources)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(text, id=f"{page.name}:{line}")
        for page in PAGES
        for line, text in blocks(page, "toml")
    ],
)
def test_toml_is_valid_and_a_level_is_winnable(text):
    if "layout" in tomllib.loads(text):
        level = parse_toml(text)
        assert (level.breakable > 0, sealed_cells(level)) == (True, [])


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name
)
@pytest.mark.usefixtures("tables_put_back")
def test_python_runs(page, tmp_path, monkeypatch):
    """A page's blocks run in order and share their names, in a folder that has `levels/`."""
    shutil.copytree(ROOT / "levels", tmp_path / "levels")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for line, code in blocks(page, "python"):
        if code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), line)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names = session.globs
        elif not is_quoted_from_source(code):
            exec(compile("\n" * line + code, page, "exec"), names)


def test_the_level_reference_lists_every_name():
    page = (ROOT / "docs/levels.md").read_text(encoding="utf-8")
    symbols = [symbol for symbol in DEFAULT_LEGEND if symbol not in " 2345678"]
    names = [*KEYS, *ENTRY_KEYS, *kind_names(), *COLORS, *symbols]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_the_table_of_lbreakout_bonuses_is_true():
    page = (ROOT / "docs/file-formats.md").read_text(encoding="utf-8")
    assert dict(re.findall(r"\| `(.)` \| `([a-z0-9-]{3,})`", page)) == BONUSES

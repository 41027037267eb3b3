"""The examples in the README and the docs work as written."""

import re
import tomllib

import pytest

from breakout.formats import DEFAULT_LEGEND, parse_toml
from breakout.formats.lbreakout import BONUSES
from breakout.formats.legend import ENTRY_KEYS, kind_names
from breakout.formats.toml_reader import KEYS
from breakout.game.kinds import COLORS
from breakout.game.reach import sealed_cells
from tests.examples import ROOT, blocks, run_python

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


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
def test_python_runs(page, tmp_path):
    run_python(page, tmp_path)


def test_the_level_reference_lists_every_name():
    page = (ROOT / "docs/levels.md").read_text(encoding="utf-8")
    symbols = [symbol for symbol in DEFAULT_LEGEND if symbol not in " 2345678"]
    names = [*KEYS, *ENTRY_KEYS, *kind_names(), *COLORS, *symbols]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_the_table_of_lbreakout_bonuses_is_true():
    page = (ROOT / "docs/file-formats.md").read_text(encoding="utf-8")
    assert dict(re.findall(r"\| `(.)` \| `([a-z0-9-]{3,})`", page)) == BONUSES

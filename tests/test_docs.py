"""The examples in the README and the docs work as written, and the links lead where they say."""

import re
import tomllib

import pytest

from breakout.formats import DEFAULT_LEGEND, parse_toml
from breakout.formats.lbreakout import BONUSES
from breakout.formats.legend import ENTRY_KEYS, kind_names
from breakout.formats.toml_reader import KEYS
from breakout.game.kinds import COLORS
from breakout.game.powerups import POWER_UPS
from breakout.game.reach import sealed_cells
from tests.examples import ROOT, blocks, run_python

README, MANUAL = ROOT / "README.md", sorted((ROOT / "docs").glob("*.md"))
PAGES = [README, *MANUAL]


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
    names = [*KEYS, *ENTRY_KEYS, *kind_names(), *COLORS, *POWER_UPS, *symbols]
    assert [name for name in names if f"`{name}`" not in page] == []


def test_the_table_of_lbreakout_bonuses_is_true():
    page = (ROOT / "docs/file-formats.md").read_text(encoding="utf-8")
    assert dict(re.findall(r"\| `(.)` \| `([a-z0-9-]{3,})`", page)) == BONUSES


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))


def headings(page):
    """The first is the page's title."""
    return re.findall(r"(?m)^#+ (.+)", prose(page))


def anchors(page):
    """As GitHub makes them."""
    return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings(page)]


def links(page):
    """The words, the file and the anchor of each relative link or picture."""
    found = re.findall(r"\[([^][]*)\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [
        (" ".join(words.split()), (page.parent / path).resolve() if path else page, anchor)
        for words, path, anchor in found
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    broken = [
        (target.name, anchor)
        for _, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_link_to_a_whole_page_calls_it_by_its_title(page):
    misnamed = [
        (words, target.name)
        for words, target, anchor in links(page)
        if target.suffix == ".md" and not anchor and words.lower() != headings(target)[0].lower()
    ]
    assert misnamed == []


def test_the_readme_links_every_page():
    linked = {target for _, target, anchor in links(README) if not anchor}
    assert [page.name for page in MANUAL if page.resolve() not in linked] == []

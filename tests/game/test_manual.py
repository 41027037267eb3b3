"""The pages about the rules agree with the tables in the code."""

from pathlib import Path

from breakout.game.events import EventKind
from breakout.game.kinds import KINDS

DOCS = Path(__file__).parents[2] / "docs"


def missing(page, texts):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [wanted for wanted in texts if wanted not in text]


def test_the_rules_list_every_kind():
    assert missing("rules.md", [f"| {name} |" for name in KINDS]) == []


def test_the_python_page_lists_every_event():
    assert missing("python.md", [f"`{kind}`" for kind in EventKind]) == []

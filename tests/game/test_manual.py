"""The pages about the rules agree with the tables in the code."""

import re
from pathlib import Path

from breakout.game.events import EventKind
from breakout.game.kinds import KINDS
from breakout.game.rulesets import CLASSIC, find_ruleset

DOCS = Path(__file__).parents[2] / "docs"


def missing(page, texts):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [wanted for wanted in texts if wanted not in text]


def test_the_rules_list_every_kind():
    assert missing("rules.md", [f"| {name} |" for name in KINDS]) == []


def test_the_table_of_power_ups_is_true():
    page = (DOCS / "rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([\w-]+)` \| (good|bad|mixed) \| (?:(\d+) s)? \|", page, re.MULTILINE)
    power_ups = find_ruleset("modern").power_ups
    assert {name for name, _, _ in rows} >= {power_up.name for power_up in CLASSIC.by_chance}
    for name, benefit, seconds in rows:
        assert (power_ups[name].benefit.value, power_ups[name].seconds) == (
            benefit,
            int(seconds or 0),
        )


def test_the_python_page_lists_every_event():
    assert missing("python.md", [f"`{kind}`" for kind in EventKind]) == []

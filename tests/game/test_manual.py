"""The pages about the rules agree with the tables in the code."""

from pathlib import Path

from breakout.game.events import EventKind
from breakout.game.kinds import KINDS
from breakout.game.powerups import POWER_UPS

DOCS = Path(__file__).parents[2] / "docs"


def missing(page, texts):
    text = (DOCS / page).read_text(encoding="utf-8")
    return [wanted for wanted in texts if wanted not in text]


def test_the_rules_list_every_kind_and_power_up():
    rows = [f"| {name} |" for name in KINDS]
    for name, power_up in POWER_UPS.items():
        lasts = f"{power_up.seconds} s" if power_up.seconds else ""
        rows.append(f"| `{name}` | {power_up.benefit.value} | {lasts} |")
    assert missing("rules.md", rows) == []


def test_the_python_page_lists_every_event():
    assert missing("python.md", [f"`{kind}`" for kind in EventKind]) == []

"""A run in words."""

from breakout.formats.wording import counted, times
from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import MODERN
from breakout.game.units import TICK_RATE
from breakout.language import title_of
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.feats import Feat
from breakout.playthrough.runs.keeper import RunKeeper
from breakout.playthrough.runs.unlocks import KEYS
from breakout.storage.records import Conditions
from breakout.storage.run_history import RunHistory, RunRecord
from breakout.ui.app import App
from breakout.ui.icons import as_shown
from breakout.ui.widgets.text import dotted
from breakout.ui.wording import clock_time, describe

_LEVELS_TO_WIN = 9


def run_name(run: RunRecord) -> str:
    return f"Daily run {run.daily}" if run.daily else f"Seed {run.seed}"


def outcome(run: RunRecord) -> str:
    if run.outcome == "unfinished":
        return f"Unfinished after level {run.level}"
    if run.outcome == "won":
        return f"Won, and on to level {run.level}" if run.level > _LEVELS_TO_WIN else "Won"
    return f"Lost on level {run.level}"


def terms(run: RunRecord) -> list[str]:
    """How it differed from the plainest run."""
    paddle, twist = (title_of(name or "") for name in (run.paddle, run.twist))
    named = (f"Tier {run.tier}" if run.tier else "", paddle and f"{paddle} paddle", twist)
    return [words for words in named if words]


def tier_words(ruleset: Ruleset, tier: int) -> str:
    """The hardship that it adds."""
    if not tier:
        return ""
    hardship = list(ruleset.hardships.values())[tier - 1]
    return f"Tier {tier}, {title_of(hardship.name)}. {hardship.description}"


def with_copies(name: str, copies: int) -> str:
    return f"{title_of(name)} {times(copies)}" if copies > 1 else title_of(name)


def feat_words(feat: Feat) -> str:
    opens = [title_of(name) for name, key in KEYS.items() if key.feat == feat.name]
    return feat.task + "".join(f". It unlocks the {name} paddle" for name in opens)


def news_of(keeper: RunKeeper) -> list[str]:
    """What the level that has been cleared has brought."""
    perks = ", ".join(map(title_of, keeper.unlocked(by_last_level=True)))
    feats = ", ".join(feat.name for feat in keeper.feats(by_last_level=True))
    news = dotted(perks and f"Unlocked for later runs: {perks}", feats and f"Feats done: {feats}")
    return [news] if news else []


def figures(run: RunRecord) -> dict[str, str]:
    return {
        "Time": clock_time(run.ticks / TICK_RATE),
        "Levels": str(run.levels_cleared),
        "Bricks": f"{run.bricks_broken:,}",
        "Best combo": times(run.ruleset.multiplier(run.best_combo)),
        "Lives lost": str(run.lives_lost),
    }


def streak_words(days: int) -> str:
    return f"{days} days in a row" if days > 1 else "1 day"


def invitation(history: RunHistory) -> str:
    today = daily.today()
    streak = history.streak(today)
    if streak and today not in history.streak_days():
        return f"Play today's run for {streak_words(streak + 1)}"
    return "New levels, perks, and the daily run"


def next_unlock(levels_cleared: int) -> str:
    waits = (needed - levels_cleared for needed in MODERN.unlocks.values())
    wait = next((wait for wait in waits if wait > 0), None)
    return (
        f"Clear {counted(wait, 'more level')} to unlock a perk"
        if wait
        else "Every perk is unlocked"
    )


def share_line(run: RunRecord, streak: int) -> str:
    is_usual = run.daily and run.conditions == Conditions(MODERN.version, daily.DAILY_DIFFICULTY)
    parts = (
        f"Breakout, {run_name(run).lower()}: {run.score:,} points",
        f"{outcome(run)} in {clock_time(run.ticks / TICK_RATE)}",
        ", ".join([*terms(run), *([] if is_usual else [describe(run.conditions)])]),
        ", ".join(with_copies(*each) for each in as_shown(run.ruleset, run.perks).items()),
        streak_words(streak) if run.daily and streak > 1 else "",
    )
    return " | ".join(filter(None, parts))


def copy_share_line(app: App, run: RunRecord) -> None:
    streak = app.store.runs.read().streak(run.daily) if run.daily else 0
    app.desktop.set_clipboard_text(share_line(run, streak))
    app.notices.add("Copied")

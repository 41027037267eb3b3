"""A run in words."""

from breakout.formats.wording import counted, display_name, times
from breakout.game.rulesets import MODERN, VERSIONS
from breakout.game.units import TICK_RATE
from breakout.playthrough.runs import daily
from breakout.storage.records import Conditions
from breakout.storage.run_history import RunHistory, RunRecord
from breakout.ui.app import App
from breakout.ui.wording import clock_time, describe


def run_name(run: RunRecord) -> str:
    return f"Daily run {run.daily}" if run.daily else f"Seed {run.seed}"


def outcome(run: RunRecord) -> str:
    if run.outcome == "unfinished":
        return f"Unfinished after level {run.level}"
    return "Won" if run.outcome == "won" else f"Lost on level {run.level}"


def figures(run: RunRecord) -> dict[str, str]:
    return {
        "Time": clock_time(run.ticks / TICK_RATE),
        "Levels": str(run.levels_cleared),
        "Bricks": f"{run.bricks_broken:,}",
        "Best combo": times(
            VERSIONS.get(run.conditions.version, MODERN).multiplier(run.best_combo)
        ),
        "Lives lost": str(run.lives_lost),
    }


def streak_words(days: int) -> str:
    return f"{days} days in a row" if days > 1 else "1 day"


def invitation(history: RunHistory) -> str:
    today = daily.today()
    streak = history.streak(today)
    if streak and today not in history.daily_bests():
        return f"Play today's run for {streak_words(streak + 1)}"
    return "New levels, perks, and the daily run"


def next_unlock(levels_cleared: int) -> str:
    waits = (needed - levels_cleared for needed in MODERN.unlocks.values())
    wait = next((wait for wait in waits if wait > 0), None)
    return f"Clear {counted(wait, 'more level')} to unlock another" if wait else "All are unlocked"


def share_line(run: RunRecord, streak: int) -> str:
    is_usual = run.daily and run.conditions == Conditions(MODERN.version, daily.DAILY_DIFFICULTY)
    parts = (
        f"Breakout, {run_name(run).lower()}: {run.score:,} points",
        f"{outcome(run)} in {clock_time(run.ticks / TICK_RATE)}",
        "" if is_usual else describe(run.conditions),
        ", ".join(map(display_name, dict.fromkeys(run.perks))),
        streak_words(streak) if run.daily and streak > 1 else "",
    )
    return " | ".join(filter(None, parts))


def copy_share_line(app: App, run: RunRecord) -> None:
    streak = app.store.runs.read().streak(run.daily) if run.daily else 0
    app.desktop.set_clipboard_text(share_line(run, streak))
    app.notices.add("Copied")

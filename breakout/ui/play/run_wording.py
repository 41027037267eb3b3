"""A run in words."""

from collections.abc import Iterable

from breakout.formats.wording import times
from breakout.game.model.ruleset import Ruleset
from breakout.game.rulesets import MODERN
from breakout.game.units import TICK_RATE
from breakout.language import as_number, title_of, tr, tr_count, tr_in
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.feats import Feat
from breakout.playthrough.runs.keeper import RunKeeper
from breakout.playthrough.runs.unlocks import KEYS
from breakout.storage.records import Conditions
from breakout.storage.run_history import RunHistory, RunRecord
from breakout.ui.app import App
from breakout.ui.icons import as_shown
from breakout.ui.widgets.text import dotted
from breakout.ui.wording import clock_time, daily_name, describe

_LEVELS_TO_WIN = 9


def run_name(run: RunRecord) -> str:
    return daily_name(run.daily) if run.daily else tr("Seed {seed}", seed=str(run.seed))


def outcome(run: RunRecord) -> str:
    if run.outcome == "unfinished":
        return tr("Unfinished after level {number}", number=run.level)
    if run.outcome != "won":
        return tr("Lost on level {number}", number=run.level)
    if run.level > _LEVELS_TO_WIN:
        # Translators: The run was won, and the player then went on as far as this level.
        return tr("Won, and on to level {number}", number=run.level)
    return tr_in("run", "Won")


def _timed_outcome(run: RunRecord) -> str:
    number, time = run.level, clock_time(run.ticks / TICK_RATE)
    if run.outcome == "unfinished":
        return tr("Unfinished after level {number} in {time}", number=number, time=time)
    if run.outcome != "won":
        return tr("Lost on level {number} in {time}", number=number, time=time)
    if run.level > _LEVELS_TO_WIN:
        return tr("Won, and on to level {number} in {time}", number=number, time=time)
    # Translators: {time} is how long the run took, such as 8:15.
    return tr("Won in {time}", time=time)


def terms(run: RunRecord) -> list[str]:
    """How it differed from the plainest run."""
    paddle, twist = (title_of(name or "") for name in (run.paddle, run.twist))
    tier = tr("Tier {number}", number=run.tier) if run.tier else ""
    # Translators: {name} is a paddle's, such as Barge.
    named = (tier, paddle and tr("{name} paddle", name=paddle), twist)
    return [words for words in named if words]


def tier_words(ruleset: Ruleset, tier: int) -> str:
    """The hardship that it adds."""
    if not tier:
        return ""
    hardship = list(ruleset.hardships.values())[tier - 1]
    name, about = title_of(hardship.name), tr(hardship.description)
    return tr("Tier {number}, {name}. {description}", number=tier, name=name, description=about)


def with_copies(name: str, copies: int) -> str:
    return f"{title_of(name)} {times(copies)}" if copies > 1 else title_of(name)


def feat_words(feat: Feat) -> str:
    words = tr(feat.task)
    for name, key in KEYS.items():
        if key.feat == feat.name:
            # Translators: {task} is a feat's, such as "Win a run". {name} is such as Barge.
            words = tr("{task}. It unlocks the {name} paddle", task=words, name=title_of(name))
    return words


def feats_news(feats: Iterable[Feat]) -> str:
    names = ", ".join(tr_in("feat", feat.name) for feat in feats)
    return names and tr("Feats done: {feats}", feats=names)


def news_of(keeper: RunKeeper) -> list[str]:
    """What the level that has been cleared has brought."""
    perks = ", ".join(map(title_of, keeper.unlocked(by_last_level=True)))
    news = dotted(
        perks and tr("Unlocked for later runs: {perks}", perks=perks),
        feats_news(keeper.feats(by_last_level=True)),
    )
    return [news] if news else []


def figures(run: RunRecord) -> list[tuple[str, str]]:
    return [
        (tr("Time"), clock_time(run.ticks / TICK_RATE)),
        (tr_in("how many", "Levels"), as_number(run.levels_cleared)),
        (tr("Bricks"), as_number(run.bricks_broken)),
        (tr("Best combo"), times(run.ruleset.multiplier(run.best_combo))),
        (tr("Lives lost"), as_number(run.lives_lost)),
    ]


def streak_words(days: int) -> str:
    # Translators: A streak of daily runs. Only English leaves "in a row" out of the singular.
    return tr_count("{count} day", "{count} days in a row", days)


def invitation(history: RunHistory) -> str:
    today = daily.today()
    streak = history.streak(today)
    if streak and today not in history.streak_days():
        # Translators: To play today would make the streak this long.
        return tr_count(
            "Play today's run for {count} day in a row",
            "Play today's run for {count} days in a row",
            streak + 1,
        )
    return tr("New levels, perks, and the daily run")


def next_unlock(levels_cleared: int) -> str:
    waits = (needed - levels_cleared for needed in MODERN.unlocks.values())
    wait = next((wait for wait in waits if wait > 0), None)
    if wait is None:
        return tr("Every perk is unlocked")
    return tr_count(
        "Clear {count} more level to unlock a perk",
        "Clear {count} more levels to unlock a perk",
        wait,
    )


def share_line(run: RunRecord, streak: int) -> str:
    is_usual = run.daily and run.conditions == Conditions(MODERN.version, daily.DAILY_DIFFICULTY)
    parts = (
        _headline(run),
        _timed_outcome(run),
        ", ".join([*terms(run), *([] if is_usual else [describe(run.conditions)])]),
        ", ".join(with_copies(*each) for each in as_shown(run.ruleset, run.perks).items()),
        streak_words(streak) if run.daily and streak > 1 else "",
    )
    return " | ".join(filter(None, parts))


def _headline(run: RunRecord) -> str:
    """Whoever reads it may have another language, so the date and the seed stay as typed."""
    if run.daily:
        return tr_count(
            "Breakout, daily run {date}: {count} point",
            "Breakout, daily run {date}: {count} points",
            run.score,
            date=run.daily.isoformat(),
        )
    return tr_count(
        "Breakout, seed {seed}: {count} point",
        "Breakout, seed {seed}: {count} points",
        run.score,
        seed=str(run.seed),
    )


def copy_share_line(app: App, run: RunRecord) -> None:
    streak = app.store.runs.read().streak(run.daily) if run.daily else 0
    app.desktop.set_clipboard_text(share_line(run, streak))
    app.notices.add(tr("Copied"))

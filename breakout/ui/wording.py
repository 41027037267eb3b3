"""Times, conditions, bests and the game's own levels in words.

A level or a theme is looked up with its theme's name as the context. So the game's own are
translated even out of a save or a replay, and an author's "Rainbow" stays as it was written.
"""

from contextlib import suppress
from datetime import date

from breakout.art.theme import Theme
from breakout.game.level import Level
from breakout.game.rulesets import family, find_ruleset
from breakout.language import as_date, as_percent, title_of, tr, tr_in, tr_later
from breakout.storage.records import FULL_SPEED, STEPPED, Best, Conditions
from breakout.storage.settings import Settings

_OWN_SETS = (tr_later("Campaign"), tr_later("Run"), tr_later("Secret level"))
"""As saves, scores and replays store their titles."""


def level_name(level: Level) -> str:
    return tr_in(level.theme, level.name)


def level_hint(level: Level) -> str:
    return tr_in(level.theme, level.hint)


def boss_name(level: Level) -> str:
    return tr_in(level.theme, level.boss.name)


def theme_title(theme: Theme) -> str:
    return tr_in(theme.name, theme.title)


def set_name(title: str) -> str:
    """Of a set, a save or a replay."""
    if title.startswith("Daily run "):
        with suppress(ValueError):
            return daily_name(date.fromisoformat(title.removeprefix("Daily run ")))
    return tr(title) if title in _OWN_SETS else title


def daily_name(day: date) -> str:
    return tr("Daily run {date}", date=as_date(day))


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def chosen_conditions(settings: Settings) -> Conditions:
    """Those of a game begun now."""
    version = find_ruleset(settings.ruleset).version
    return Conditions(version, settings.difficulty, settings.game_speed)


def describe(conditions: Conditions) -> str:
    """The difficulty, and whatever else is not the usual."""
    parts, version = [title_of(conditions.difficulty)], conditions.version
    if family(version) == "classic":
        parts.append(tr("classic rules"))
    elif version != find_ruleset("modern").version:
        parts.append(tr("{version} rules", version=version))
    if conditions.speed == STEPPED:
        parts.append(tr("tick by tick"))
    elif conditions.speed != FULL_SPEED:
        parts.append(tr("{percent} speed", percent=as_percent(conditions.speed / 100)))
    return ", ".join(parts)


def describe_best(best: Best) -> str:
    """One from an earlier version of the rules has a time, and no score to beat."""
    time = clock_time(best.seconds)
    if best.score:
        return tr("Best {score} · {time}", score=best.score, time=time)
    return tr("Best time {time}", time=time)

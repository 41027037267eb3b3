"""Times, conditions, bests and the names of the game's own levels, in words."""

from contextlib import suppress
from datetime import date
from functools import cache

from breakout.art.theme import Theme
from breakout.formats.finding import campaign, load_levels
from breakout.formats.locations import secret_levels
from breakout.game.level import Level
from breakout.game.rulesets import family, find_ruleset
from breakout.language import as_date, as_percent, title_of, tr, tr_in, tr_later
from breakout.storage.level_set import CAMPAIGN
from breakout.storage.records import FULL_SPEED, STEPPED, Best, Conditions
from breakout.storage.settings import Settings

_SECRET = tr_later("Secret level")
_OWN_SETS = (tr_later("Campaign"), tr_later("Run"), _SECRET)
"""As saves, scores and replays store their titles."""


def level_name(level: Level) -> str:
    return _if_own(level, level.name)


def level_hint(level: Level) -> str:
    return _if_own(level, level.hint)


def boss_name(level: Level) -> str:
    return _if_own(level, level.boss.name)


def theme_title(theme: Theme) -> str:
    return tr_in(theme_context(theme.name), theme.title)


def theme_context(theme: str) -> str:
    """The catalogues keep the words of a world's levels under this."""
    return f"theme {theme}"


def _if_own(level: Level, words: str) -> str:
    """Translated, even out of a save or a replay. An author's "Rainbow" stays as it was written."""
    context = theme_context(level.theme)
    translated = tr_in(context, words)
    if translated == words:
        return words
    if shipped := _shipped_levels().get(level.name):
        return translated if shipped.cells == level.cells else words
    is_of_a_run = tr_in(context, level.name) != level.name and not level.author
    return translated if is_of_a_run else words


@cache
def _shipped_levels() -> dict[str, Level]:
    return {level.name: level for level in (*campaign(), *load_levels(secret_levels()))}


def set_name(title: str, key: str = "") -> str:
    """A replay stores no set's `key`, and a secret level's is like an author's."""
    if key and not key.startswith((CAMPAIGN, "run", "daily-")) and title != _SECRET:
        return title
    with suppress(ValueError):
        day = date.fromisoformat(title.rpartition(" ")[2])
        if title == f"Daily run {day}":
            return daily_name(day)
    return tr(title) if title in _OWN_SETS else title


def daily_name(day: date) -> str:
    return tr("Daily run {date}", date=as_date(day))


def on_or_off(is_on: bool) -> str:
    return tr("On") if is_on else tr("Off")


def described(title: str, description: str) -> str:
    """A row of the game's tables, whose `description` is still in English."""
    return tr("{name}: {description}", name=title, description=tr(description))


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

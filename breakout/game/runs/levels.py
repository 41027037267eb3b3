"""Makes a run's levels from its seed.

A run's replay is proved against how these levels play, so that never changes: a later version of
the rules names a maker of its own. Colours and names may be replaced, but not added to.
"""

from dataclasses import replace

from breakout.game.level import Level
from breakout.game.model.dice import Dice
from breakout.game.runs import figures
from breakout.game.runs.bosses import LAST_BOSSES, SMALL_BOSSES, make_lair, make_slab
from breakout.game.runs.figures import Stage, make_figure
from breakout.game.runs.motifs import MOTIFS

PALETTES = {
    "meadow": {
        "Dawn": "#fff2a8 #ffd05a #ff9f4a #f2607a #b56be0",
        "Spring": "#f4f9a8 #b5e561 #63cc62 #2dbfa4 #ff9ec4",
    },
    "reef": {
        "Tidal": "#c9f6ff #6fdcf7 #3fa9f0 #5a76f0 #ffb38a",
        "Coral": "#ffe0c2 #ffa98a #ff6f8e #c96be0 #4fe0c8",
    },
    "foundry": {
        "Molten": "#fff0b0 #ffc233 #ff8a2b #ec4d3d #9fb0cc",
        "Copper": "#ffe3b8 #f0a860 #d4763f #4fc2a8 #a8ead8",
    },
    "glacier": {
        "Frozen": "#f2f8ff #b5dcff #7fb0f5 #8f86f0 #7af5c8",
        "Polar": "#d6ffe8 #7af5a0 #45d4d8 #5a9af5 #c77ff5",
    },
    "cosmos": {
        "Stellar": "#fff5d6 #ffc46b #ff6fae #a86bf5 #5a8cff",
        "Neon": "#5ff5f0 #58a8ff #a06bff #ff5fc8 #fff06b",
    },
}
"""By theme, and then by the word that a level's name begins with."""

_PUZZLES = (figures.add_shields, figures.add_movers, figures.add_pocket)
"""Features that a build makes short work of."""
_MOST = (*_PUZZLES, figures.add_healing, figures.add_fuse)
_CLIMB = {
    0: Stage(7, 0, 2, 1.0, (figures.add_fuse,) * 2, 40),
    1: Stage(9, 0, 1, 1.0, _PUZZLES, 50),
    2: Stage(9, 2, 2, 1.0, _PUZZLES, 55),
    3: Stage(11, 3, 2, 1.05, _MOST, 60),
    5: Stage(11, 7, 2, 1.05, _PUZZLES, 65),
    6: Stage(11, 12, 3, 1.1, _MOST, 65),
    7: Stage(11, 18, 3, 1.15, _PUZZLES, 70),
}
"""By the level's index. The others are bosses."""
_HALF_WAY, _LAST = 4, 8
_SMALL_BOSS_PAR, _LAST_BOSS_PAR = 50, 100
_SMALL_BOSS_SPEED, _LAST_BOSS_SPEED = 1.25, 1.5
_LEVELS_A_BOSS = 5
_SPEED_A_LEVEL, _HITS_A_LEVEL, _HEALTH_A_LEVEL = 0.07, 4, 0.08
"""What each level after the last boss adds."""

_MODERN_1_FEATURES = (
    figures.add_fuse,
    figures.add_shields,
    figures.add_walls,
    figures.add_movers,
    figures.add_healing,
)
_MODERN_1_STAGES = (
    Stage(9, 0, 0, 0.9, _MODERN_1_FEATURES),
    Stage(11, 1, 1, 0.9, _MODERN_1_FEATURES),
    Stage(11, 2, 1, 0.9, _MODERN_1_FEATURES),
    Stage(11, 4, 2, 0.95, _MODERN_1_FEATURES),
    Stage(13, 5, 2, 0.95, _MODERN_1_FEATURES),
    Stage(13, 7, 2, 0.95, _MODERN_1_FEATURES),
    Stage(13, 8, 3, 1.0, _MODERN_1_FEATURES),
    Stage(13, 10, 3, 1.0, _MODERN_1_FEATURES),
)


def make_climb(seed: int) -> list[Level]:
    """The levels of a `modern-2` run, up to its win."""
    return [make_level_of_a_climb(seed, index) for index in range(_LAST + 1)]


def make_level_of_a_climb(seed: int, index: int) -> Level:
    plan, beyond = Dice.of(seed, -1), max(index - _LAST, 0)
    motifs, last_bosses = plan.shuffled(list(MOTIFS)), plan.shuffled(LAST_BOSSES)
    small = plan.pick([boss for boss in SMALL_BOSSES if boss.theme != last_bosses[0].theme])
    others = [name for name in PALETTES if name not in (small.theme, last_bosses[0].theme)]
    first, second, third = plan.shuffled(others)
    themes = (first, first, second, small.theme, small.theme, third, third, last_bosses[0].theme)

    if index == _HALF_WAY:
        lair = make_lair(small, _palette(small.theme, index)[1], 1)
        return replace(lair, ball_speed=_SMALL_BOSS_SPEED, par=_SMALL_BOSS_PAR)
    if index >= _LAST and beyond % _LEVELS_A_BOSS == 0:
        boss = last_bosses[beyond // _LEVELS_A_BOSS % len(last_bosses)]
        lair = make_lair(boss, _palette(boss.theme, index)[1], 1 + beyond * _HEALTH_A_LEVEL)
        speed = _LAST_BOSS_SPEED + beyond * _SPEED_A_LEVEL
        return replace(lair, ball_speed=speed, par=_LAST_BOSS_PAR)
    stage = _CLIMB[min(index, _LAST - 1)]
    if beyond:
        stage = stage._replace(
            extra_hits=stage.extra_hits + beyond * _HITS_A_LEVEL,
            ball_speed=stage.ball_speed + beyond * _SPEED_A_LEVEL,
        )
    dice, theme = Dice.of(seed, -2 - index), themes[index % len(themes)]
    return _named_figure(dice, motifs[index % len(motifs)], theme, index, stage)


def make_modern_1_levels(seed: int) -> list[Level]:
    dice = Dice.of(seed, -1)
    themes, motifs = dice.shuffled(list(PALETTES)), dice.shuffled(list(MOTIFS))
    levels = [
        _named_figure(dice, motifs[index], themes[index // 2], index, stage)
        for index, stage in enumerate(_MODERN_1_STAGES)
    ]
    return [*levels, make_slab(dice, themes[-1], list(PALETTES[themes[-1]].values()))]


def _named_figure(dice: Dice, motif: str, theme: str, index: int, stage: Stage) -> Level:
    word, colors = _palette(theme, index)
    level = make_figure(dice, MOTIFS[motif], colors, stage)
    return replace(level, name=f"{word} {motif}", theme=theme)


def _palette(theme: str, index: int) -> tuple[str, list[str]]:
    word, colors = list(PALETTES[theme].items())[index % 2]
    return word, colors.split()

"""The shipped levels. Their pace is measured by `benchmarks/pace.py`."""

import re
from pathlib import Path

import pytest

from breakout import Rules, campaign
from breakout.autopilot.trial import play_level
from breakout.formats import read_path, shipped_levels
from breakout.game.attacks import ATTACKS
from breakout.game.dead_ends import shut_in_cells, unhurtable_phases
from breakout.game.kinds import KINDS
from breakout.game.reach import sealed_cells
from breakout.playthrough.milestones import secret_sets
from breakout.storage.fingerprint import fingerprint

FILES = sorted(shipped_levels().glob("*.toml"))
LEVELS = campaign()
SECRETS = [secret.levels[0] for secret in secret_sets()]
WORLDS = ("meadow", "reef", "foundry", "glacier", "cosmos")
WORLD_LEVELS = 8
BOSS_LEVELS = LEVELS[WORLD_LEVELS - 1 :: WORLD_LEVELS]
BOSS_KINDS = {name for name, kind in KINDS.items() if kind.of_boss}


def bricks(level):
    return [spec for _, spec in level.filled()]


def features(level):
    """What a player has to learn. The kinds that make up a boss are one lesson."""
    specs = bricks(level)
    present = {
        "two hits": any(spec.kind == "plain" and spec.hits > 1 for spec in specs),
        "movers": any(spec.moves for spec in specs),
        "fence": level.paddle_column is not None,
        "tower": level.is_tower,
        "boss": level.has_boss,
    }
    kinds = {spec.kind for spec in specs} - BOSS_KINDS
    return kinds | {name for name, there in present.items() if there}


def test_the_levels_are_numbered_and_each_file_is_called_after_its_level():
    assert len({level.cells for level in LEVELS}) == len(LEVELS)
    assert len({level.name for level in LEVELS}) == len(LEVELS)
    for number, (path, level) in enumerate(zip(FILES, LEVELS, strict=True), 1):
        assert path.stem == f"{number:02}-" + re.sub("[^a-z]+", "-", level.name.lower())
        assert path.read_text(encoding="utf-8").startswith("# "), "its idea goes on the first line"


def test_there_are_five_worlds_of_eight_levels():
    themes = [world for world in WORLDS for _ in range(WORLD_LEVELS)]
    assert [level.theme for level in LEVELS] == themes


def test_each_world_ends_in_a_boss_whose_phases_differ():
    assert [level for level in LEVELS if level.has_boss] == BOSS_LEVELS
    for level in BOSS_LEVELS:
        assert len(set(level.boss.phases)) >= 3, level.name


def test_each_boss_has_an_attack_and_a_defence_of_its_own_and_its_last_phase_is_its_fiercest():
    fights = [level.boss.phases for level in BOSS_LEVELS]
    attacks = [
        {name for phase in phases for name in phase.attacks} - {"build"} for phases in fights
    ]
    names = [name for own in attacks for name in own]
    assert len({name for name in names if ATTACKS[name].reach}) == len(names) == len(fights)
    assert len({phases[-1].guard or phases[-1].open_faces for phases in fights} - {None}) == 5
    for *earlier, last in fights:
        assert all(last.speed > phase.speed and last.every < phase.every for phase in earlier)


def test_every_level_keeps_the_records_that_it_had_in_release_2():
    released = (Path(__file__).parent / "release_2" / "fingerprints.txt").read_text().split()
    assert [fingerprint(level) for level in LEVELS] == released


def test_each_world_has_a_secret_level_with_a_faster_ball():
    assert tuple(level.theme for level in SECRETS) == WORLDS
    for secret in SECRETS:
        assert secret.ball_speed > max(
            each.ball_speed for each in LEVELS if each.theme == secret.theme
        )


def test_every_level_has_a_par_and_a_goal():
    assert [level.name for level in LEVELS + SECRETS if not (level.par and level.goal)] == []


def test_no_level_has_a_warning_or_a_brick_out_of_reach():
    reports = read_path(shipped_levels())
    assert len(reports) == len(FILES)
    assert [problem for report in reports for problem in (*report.errors, *report.warnings)] == []
    assert [
        level.name for level in LEVELS + SECRETS if sealed_cells(level) or shut_in_cells(level)
    ] == []
    assert [level.name for level in LEVELS if unhurtable_phases(level)] == []


def test_everything_is_brought_in_one_thing_at_a_time_with_a_hint():
    known = set()
    for level in LEVELS:
        new = features(level) - known
        assert len(new) <= (1 if level.hint else 0), level.name
        known |= new
    assert known == (KINDS.keys() - BOSS_KINDS) | {"two hits", "movers", "fence", "tower", "boss"}


def test_no_level_is_padded_with_hits():
    for level in LEVELS:
        hits = [spec.hits for spec in bricks(level) if KINDS[spec.kind].breakable]
        assert max(hits) <= 2, level.name
        assert hits.count(1) > len(hits) / 2, level.name


def test_no_level_is_crowded_with_moving_parts():
    for level in LEVELS:
        assert sum(bool(spec.moves) for spec in bricks(level)) <= 12, level.name
        assert sum(spec.kind in BOSS_KINDS for spec in bricks(level)) <= 40, level.name


@pytest.mark.parametrize("level", LEVELS + SECRETS, ids=lambda level: level.name)
def test_it_can_be_cleared(level):
    """Lives are endless and the time limit is several times the usual, so no luck is needed."""
    assert play_level(level, skill="good", rules=Rules.preset("practice", "modern")).cleared


@pytest.mark.parametrize("ruleset", ["classic", "modern-1"])
@pytest.mark.parametrize("level", BOSS_LEVELS, ids=lambda level: level.name)
def test_a_boss_can_be_beaten_under_the_older_rules(level, ruleset):
    assert play_level(level, skill="good", rules=Rules.preset("practice", ruleset)).cleared

"""What `run` refuses, and what `replay --verify` proves of a run."""

from dataclasses import replace
from datetime import date

import pytest

from breakout import Game, Rules
from breakout.cli import main
from breakout.game.perks import PERKS
from breakout.game.rulesets import MODERN
from breakout.game.runs.levels import make_climb
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs import starting
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.store import Store
from tests.game.support import arrange, patch_rules
from tests.storage.support import QUICK, play, read_lines, write_lines

DAILY = RunPlan.of_day(date(2026, 12, 25))


def record(plan=DAILY):
    playthrough = plan.begin(Store(pytest.fail))
    play(playthrough, 400)
    return playthrough.close()


def verdict(path, capsys):
    status = main(["replay", str(path), "--verify"])
    said = capsys.readouterr()
    return status, (said.out + said.err).replace(str(path), "")


def record_tampered(monkeypatch, tamper):
    """Every tick follows from the forged start, so only the seed can give it away."""
    new_run = starting.new_run

    def forged(*arguments, **options):
        game = new_run(*arguments, **options)
        tamper(game)
        return game

    monkeypatch.setattr(starting, "new_run", forged)
    return record()


def test_the_daily_run_has_one_seed_and_one_difficulty(capsys):
    assert main(["run", "--daily", "--difficulty", "easy"]) == 2
    assert "always normal" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["run", "--daily", "--seed", "1"])


@pytest.mark.parametrize("option", [("--tier", "1"), ("--paddle", "mitt")])
def test_the_daily_run_has_no_tier_and_no_paddle(option, capsys):
    assert main(["run", "--daily", *option]) == 2
    assert "drop --tier and --paddle" in capsys.readouterr().err


def test_a_recording_replaces_no_other_file(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert main(["run", "--record", str(tmp_path / "notes")]) == 1
    assert "is not a replay" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        (DAILY, "of the daily run of 2026-12-25, from seed 20261225 (normal, modern-"),
        (replace(DAILY, difficulty="easy"), "of a run, from seed 20261225 (easy, "),
        (replace(DAILY, pool=MODERN.unlocked(3)), "of a run, from seed 20261225 (normal, "),
        (replace(DAILY, tier=10), "of a run, from seed 20261225 (normal, "),
        (replace(DAILY, paddle="mitt"), "of a run, from seed 20261225 (normal, "),
        (RunPlan(5, "easy", tier=4, paddle="lens"), " perks, tier 4, the lens), unfinished"),
        (RunPlan(-1, "hard"), f"{len(PERKS)} of {len(PERKS)} perks), unfinished; it ends on"),
    ],
)
def test_verify_says_what_it_proved(plan, words, capsys):
    status, said = verdict(record(plan), capsys)
    assert status == 0
    assert words in said


def changed(**values):
    def change(game):
        arrange(game, **{name: value(getattr(game, name)) for name, value in values.items()})

    return change


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (changed(score=lambda _: 10**6), "first snapshot differs"),
        (changed(lives=lambda _: 9), "first snapshot differs"),
        (changed(perks=lambda _: ("prism",)), "first snapshot differs"),
        (changed(rerolls=lambda _: 9), "first snapshot differs"),
        (changed(offers=lambda _: ("prism",)), "first snapshot differs"),
        (changed(run=lambda run: replace(run, twist="sprint")), "first snapshot differs"),
        (changed(run=lambda run: replace(run, tier=3)), "levels differ"),
        (changed(tick=lambda _: 64), "does not start at the first tick"),
        (changed(levels=lambda levels: (*levels[:-1], QUICK)), "levels differ"),
        (changed(levels=lambda lv: (*lv[:-1], replace(lv[-1], ball_speed=0.5))), "levels differ"),
        (changed(levels=lambda levels: levels[:1]), "levels differ"),
        (changed(run=lambda run: replace(run, seed=20261226)), "levels differ"),
        (changed(run=lambda run: replace(run, pool=("prism",))), "no such set of perks"),
        (lambda game: vars(game).update(_rules=replace(game.rules, lives=4)), "rules are not"),
    ],
)
def test_a_forged_start_fails(tamper, fault, monkeypatch, capsys):
    status, said = verdict(record_tampered(monkeypatch, tamper), capsys)
    assert (status, "verified" in said) == (1, False)
    assert fault in said


def test_a_forged_par_fails_since_it_would_raise_the_tally(monkeypatch, capsys):
    with monkeypatch.context() as forging:
        slack = [replace(level, par=9000) for level in make_climb(DAILY.seed)]
        patch_rules(forging, "modern", make_levels=lambda seed: slack)
        path = record()
    assert "its levels differ" in verdict(path, capsys)[1]


def test_a_run_is_still_proved_once_its_levels_are_repainted_and_renamed(monkeypatch, capsys):
    def repainted(seed):
        for level in make_climb(seed):
            cells = [
                [spec and replace(spec, color="#123456") for spec in row] for row in level.cells
            ]
            boss = replace(level.boss, name="Other")
            yield replace(level, cells=tuple(map(tuple, cells)), name="New", theme="", boss=boss)

    path = record()
    patch_rules(monkeypatch, "modern", make_levels=repainted)
    status, said = verdict(path, capsys)
    assert (status, "of the daily run" in said) == (0, True)


def test_a_forgery_with_the_runs_marks_stripped_is_reported_as_no_run(capsys):
    stripped = Game(starting.new_run(DAILY.seed).levels, DAILY.seed, Rules.preset())
    arrange(stripped, score=10**6)
    store, setup = Store(pytest.fail), DAILY.begin(Store(pytest.fail)).setup
    playthrough = Playthrough(store, setup, stripped, None)
    play(playthrough, 400)
    said = verdict(playthrough.close(), capsys)[1]
    assert "verified 400 ticks; " in said
    assert "it is no run, so its start is taken on trust" in said


@pytest.mark.parametrize("difficulty", ["hard", "heroic"])
def test_a_forged_header_fails(difficulty, capsys):
    path = record()
    header, *lines = read_lines(path)
    write_lines(path, [header | {"difficulty": difficulty}, *lines])
    assert verdict(path, capsys)[0] == 1

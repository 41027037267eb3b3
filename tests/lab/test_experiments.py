from itertools import combinations
from math import dist

import pytest

from breakout.lab.bench import Bench
from breakout.lab.experiments import EXPERIMENTS, SPEEDS, VIEW
from breakout.lab.naive import GAMES_CURES, Cure, Naive
from breakout.lab.pictures import file_name, picture
from breakout.lab.real import Real
from breakout.lab.traces import run_experiment
from tests.examples import ROOT

each_experiment = pytest.mark.parametrize("experiment", EXPERIMENTS, ids=lambda each: each.name)


@pytest.mark.parametrize("experiment", EXPERIMENTS[:6], ids=lambda each: each.name)
def test_it_starts_out_failing_and_its_cure_ends_that_at_every_speed(experiment):
    cures = experiment.starting_cures
    assert run_experiment(experiment, experiment.speed, Naive(cures)).faults
    for speed in SPEEDS:
        assert run_experiment(experiment, speed, Naive(cures | {experiment.cure})).faults == []


@each_experiment
def test_the_game_makes_no_fault_and_all_the_cures_together_are_the_game(experiment):
    for speed in SPEEDS:
        real = run_experiment(experiment, speed, Real())
        assert real.faults == []
        assert len(real.moments) > 2, "it must not start outside the picture"
        assert run_experiment(experiment, speed, Naive(GAMES_CURES)) == real


@each_experiment
def test_any_switches_keep_it_in_the_picture(experiment):
    for cures in (cures for count in range(len(Cure)) for cures in combinations(Cure, count)):
        for moment in run_experiment(experiment, SPEEDS[-1], Naive(frozenset(cures))).moments:
            assert abs(moment.center.x) < VIEW.right
            assert abs(moment.center.y) < VIEW.top


def test_a_grazed_corner_sends_the_games_ball_back_and_lets_a_physical_one_glance_on():
    tallies = [run.tally for run in Bench(EXPERIMENTS[6]).runs]
    assert tallies == ["Leaves at (-312, 216)", "Leaves at (380, 0)"]


def test_a_swept_ball_turns_exactly_at_the_corner_that_it_would_else_jump_over():
    bench = Bench(EXPERIMENTS[7])
    for notch in range(len(SPEEDS)):
        bench.set_notch(notch)
        swept, moments = bench.runs[0], bench.runs[0].moments
        assert [dist(center, (0, -20)) for center in swept.contacts] == [pytest.approx(11)]
        assert (moments[1].tick, moments[-1].velocity) == (1, bench.runs[1].moments[-1].velocity)
        path = [place for moment in moments[:-1] for place in (*moment.bends, moment.center)]
        assert sum(map(dist, path, path[1:])) == pytest.approx(bench.speed * moments[-2].tick / 64)
    bench.reset()
    bench.switch(Cure.SWEEP)
    assert bench.runs[0].contacts == []


def test_stepping_visits_every_sub_step_of_both_sides_and_comes_back():
    bench = Bench(EXPERIMENTS[1])
    seen, count = [set(), set()], sum(len(run.moments) for run in bench.runs)
    for _ in range(count):
        for indices, run in zip(seen, bench.runs, strict=True):
            indices.add(run.index_at(bench.tick))
        bench.step(1)
    assert seen == [set(range(len(run.moments))) for run in bench.runs]
    for _ in range(count):
        bench.step(-1)
    assert bench.tick == 0


def test_it_plays_to_the_end_rests_and_starts_again():
    bench = Bench(EXPERIMENTS[0])
    ticks = []
    for seconds in (60, 1, 1):
        bench.pass_time(seconds)
        ticks.append(bench.tick)
    assert ticks == [bench.last_tick, bench.last_tick, 0]


@each_experiment
def test_the_lessons_picture_is_up_to_date(experiment):
    """`python -m breakout.lab.pictures docs/images` renews them."""
    stored = (ROOT / "docs/images" / file_name(experiment)).read_text(encoding="utf-8")
    assert stored == picture(experiment)

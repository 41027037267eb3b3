from itertools import combinations

import pytest

from breakout import hit_side
from breakout.lab.bench import Bench
from breakout.lab.experiments import BOUNCING, EXPERIMENTS, SPEEDS, VIEW
from breakout.lab.naive import Cure, Naive
from breakout.lab.pictures import file_name, picture
from breakout.lab.real import Real
from breakout.lab.traces import run_experiment
from tests.examples import ROOT

each_experiment = pytest.mark.parametrize("experiment", EXPERIMENTS, ids=lambda each: each.name)


@each_experiment
def test_it_starts_out_failing_and_its_cure_ends_that_at_every_speed(experiment):
    cures = experiment.starting_cures
    assert run_experiment(experiment, experiment.speed, Naive(cures)).faults
    for speed in SPEEDS:
        assert run_experiment(experiment, speed, Naive(cures | {experiment.cure})).faults == []


@pytest.mark.parametrize("experiment", [*EXPERIMENTS, BOUNCING], ids=lambda each: each.name)
def test_the_game_makes_no_fault_and_all_the_cures_together_are_the_game(experiment):
    for speed in SPEEDS:
        real = run_experiment(experiment, speed, Real())
        assert real.faults == []
        assert len(real.moments) > 2, "it must not start outside the picture"
        assert run_experiment(experiment, speed, Naive(frozenset(Cure))) == real


@each_experiment
def test_any_switches_keep_it_in_the_picture(experiment):
    for cures in (cures for count in range(len(Cure)) for cures in combinations(Cure, count)):
        for moment in run_experiment(experiment, SPEEDS[-1], Naive(frozenset(cures))).moments:
            assert abs(moment.center.x) < VIEW.right
            assert abs(moment.center.y) < VIEW.top


def test_stepping_visits_every_sub_step_of_both_sides_and_comes_back():
    bench = Bench(EXPERIMENTS[1], hit_side)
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
    bench = Bench(EXPERIMENTS[0], hit_side)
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

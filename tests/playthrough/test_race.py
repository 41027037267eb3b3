"""Who is ahead in a race, and who wins it."""

from dataclasses import replace

import pytest

from breakout import Game, Intent, Rules, Vec2, campaign
from breakout.autopilot.players import new_player
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.race.lanes import REST_TICKS, STALL_TICKS, LiveLane
from breakout.playthrough.race.plans import LivePlan, ReplayPlan
from breakout.playthrough.race.referee import Race, Reason
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import ReplayError
from tests.game.support import arrange
from tests.storage.support import begin, level

PAIR = level("R........R")
WALL = level("RRRRRRRRRR " * 3)
TRIO = level("R...R....R")


class Idle:
    def intent(self, game):
        return Intent()


def race_on(*levels, **options):
    plan = LivePlan(LevelSet("set", "Set", list(levels)), "player", ruleset="classic", **options)
    return plan.new_race([Idle(), Idle()], 1)


def break_a_brick(race, *sides):
    """On those sides, in the same tick."""
    games = [race.lanes[side].game for side in sides]
    before = games[0].bricks_left
    for game in games:
        brick = game.bricks[0]
        arrange(game, balls=[])
        game.add_ball(Vec2(brick.x, brick.y - 30), Vec2(0, 380))
    while games[0].bricks_left == before:
        race.step()


def lose_every_life(race, *sides):
    while not race.lanes[sides[0]].halt:
        for game in (race.lanes[side].game for side in sides):
            arrange(game, balls=[])
        race.step()


def run(race, ticks):
    for _ in range(ticks):
        race.step()


def test_the_lead_is_counted_in_bricks_over_the_whole_course():
    race = race_on(PAIR, TRIO)
    assert (race.leader, race.lead, race.milestones) == (None, 0, [pytest.approx(2 / 5)])
    break_a_brick(race, 0, 1)
    break_a_brick(race, 1)
    run(race, REST_TICKS)
    assert [lane.game.level_index for lane in race.lanes] == [0, 1], "no key is needed to move on"
    break_a_brick(race, 1)
    assert (race.leader, race.lead, race.verdict) == (1, 2, None)
    assert [race.progress(lane) for lane in race.lanes] == pytest.approx([1 / 5, 3 / 5])


def test_the_first_to_finish_wins_and_the_verdict_stands():
    race = race_on(PAIR)
    break_a_brick(race, 0, 1)
    break_a_brick(race, 1)
    verdict = race.verdict
    assert verdict == (1, Reason.FINISHED_FIRST, race.seconds)
    break_a_brick(race, 0)
    assert race.lanes[0].game.won
    assert race.verdict == verdict


def test_one_who_runs_out_of_lives_while_behind_loses_at_once():
    race = race_on(TRIO)
    break_a_brick(race, 1)
    lose_every_life(race, 0)
    assert race.verdict[:2] == (1, Reason.WENT_FURTHER)


def test_one_who_runs_out_of_lives_while_ahead_must_be_passed():
    race = race_on(TRIO)
    break_a_brick(race, 0)
    lose_every_life(race, 0)
    break_a_brick(race, 1)
    assert race.verdict is None
    break_a_brick(race, 1)
    assert race.verdict[:2] == (1, Reason.WENT_FURTHER)


def test_one_who_is_never_passed_wins_with_no_life_left():
    race = race_on(TRIO)
    break_a_brick(race, 0)
    lose_every_life(race, 0)
    lose_every_life(race, 1)
    assert race.verdict[:2] == (0, Reason.WENT_FURTHER)


@pytest.mark.parametrize("end", [break_a_brick, lose_every_life])
@pytest.mark.parametrize(
    ("extra", "verdict"), [(0, (None, Reason.DEAD_HEAT)), (10, (1, Reason.SCORED_MORE))]
)
def test_points_part_two_who_end_at_the_same_place(end, extra, verdict):
    race = race_on(level("R........."))
    arrange(race.lanes[1].game, score=extra)
    end(race, 0, 1)
    assert race.verdict[:2] == verdict


def test_a_course_counts_only_levels_with_something_to_break():
    walls = level("#########.")
    assert race_on(PAIR, walls, PAIR, walls, PAIR, PAIR, first_level=1, length=2).levels == [2, 4]
    assert race_on(PAIR, walls, length=3).levels == [0]


def test_a_boss_is_as_far_to_go_as_its_health():
    boss = next(each for each in campaign() if each.has_boss)
    assert race_on(PAIR, boss).lanes[0].to_go == 2 + boss.boss.health


def test_a_dead_end_is_skipped_with_no_key():
    sealed = level("###....... #R#....... ###.......")
    rules = Rules(endless_lives=True, random_drops=False)
    race = Race(
        *(LiveLane("", Game([sealed], 1, rules), who) for who in (new_player("good"), Idle()))
    )
    run(race, STALL_TICKS)
    assert race.verdict is None
    run(race, STALL_TICKS // 10)
    assert race.verdict[:2] == (0, Reason.FINISHED_FIRST)


def test_the_same_play_gives_the_same_game_on_both_sides():
    race = LivePlan(LevelSet("set", "Set", [WALL]), "good").new_race([new_player("good", 7)], 7)
    run(race, 600)
    left, right = (lane.game for lane in race.lanes)
    assert left.score
    assert left.snapshot() == right.snapshot()


def recorded(playthrough, ticks):
    pilot = new_player()
    for _ in range(ticks):
        playthrough.step(pilot.intent(playthrough.game))
    return ReplayPlan.load(playthrough.close())


def test_a_replay_gives_its_rival_the_same_start(store):
    plan = recorded(begin(store, PAIR, WALL, first_level=1, difficulty="hard", seed=9), 500)
    race = plan.new_race([new_player()], 12345)
    run(race, 500)
    yours, theirs = (lane.game for lane in race.lanes)
    assert yours is not theirs
    assert yours.score
    assert yours.snapshot() == theirs.snapshot()
    assert (race.levels, race.lanes[1].halt, race.verdict) == ([1], "The replay ends here", None)
    run(race, 500)
    assert race.verdict[:2] == (0, Reason.WENT_FURTHER)


def test_a_resumed_replay_is_raced_from_where_it_begins(store):
    first = begin(store, WALL)
    recorded(first, 400)
    race = recorded(Playthrough.resume(store, first.slot.name), 100).new_race([Idle()], 0)
    assert race.lanes[0].game.snapshot() == first.game.snapshot()
    assert first.game.score
    assert [race.progress(lane) for lane in race.lanes] == [0, 0]


def test_an_altered_replay_halts_where_it_differs(store):
    plan = recorded(begin(store, WALL), 700)
    first, *rest = plan.replay.segments
    first.checks[100 * len(first.checks) // first.ticks] ^= 1
    race = replace(plan, replay=replace(plan.replay, segments=[first, *rest])).new_race([Idle()], 0)
    run(race, 700)
    assert (race.lanes[1].halt, race.lanes[1].game.tick) == ("The replay is faulty", 101)


def test_a_replay_with_no_tick_is_refused(store, tmp_path):
    with pytest.raises(ReplayError, match="nothing to race"):
        recorded(begin(store, record_to=tmp_path / "empty.replay"), 0)

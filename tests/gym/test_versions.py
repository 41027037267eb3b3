"""Version 1 and the run, and what all the environments can do."""

import pickle

import numpy as np
import pytest

from breakout import Game, Rules, campaign, new_run
from breakout.autopilot.opening import opening
from breakout.autopilot.players import new_player
from breakout.playthrough.playback import verify
from breakout.playthrough.race.plans import ReplayPlan
from breakout.playthrough.runs.proof import prove_start
from breakout.storage.replay import load_replay
from tests.game.support import arrange, level

gymnasium = pytest.importorskip("gymnasium")
from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from breakout.gym.flat_picture import FlatPicture  # noqa: E402

V0, V1, RUN = "ArcadeBreakout-v0", "ArcadeBreakout-v1", "ArcadeBreakoutRun-v0"
WAIT, FIRE, RIGHT, LEFT, BEAM, FIRST, SECOND, THIRD, REROLL, PASS = range(10)
WALL = level("RRRRRRRRRR 2222222222")
pytestmark = pytest.mark.filterwarnings("ignore:.*out of date")


def make(name=V1, **options):
    return gymnasium.make(name, **({} if name == RUN else {"levels": [WALL]}) | options)


def at_random(env, steps):
    env.action_space.seed(0)
    return [env.step(env.action_space.sample()) for _ in range(steps)]


@pytest.mark.parametrize("name", [V1, RUN])
@pytest.mark.parametrize("obs_type", ["vector", "grid", "rgb", "grayscale"])
@pytest.mark.filterwarnings("error")
def test_it_passes_gymnasiums_own_check(name, obs_type):
    check_env(make(name, obs_type=obs_type).unwrapped, skip_render_check=True)


def test_each_seed_opens_differently_under_modern_2_and_info_names_the_games_seed():
    env, places = make(), set()
    for seed in range(8):
        observation, info = env.reset(seed=seed)
        places.add(round(float(observation[6]), 2))
        game = Game([WALL], info["seed"], Rules.preset("normal", "modern-2"))
        for intent in opening(game, info["seed"]):
            game.step(intent)
        assert game.snapshot() == env.unwrapped.game.snapshot()
    assert len(places) == 8


@pytest.mark.parametrize(
    ("stickiness", "least", "most"), [(0, 0, 0), (0.25, 80, 120), (1, 400, 400)]
)
def test_a_sticky_action_repeats_the_last_ticks(stickiness, least, most):
    env = make(frameskip=1, repeat_action_probability=stickiness)
    env.reset(seed=0)
    paddle, stuck, last = env.unwrapped.game.paddle, 0, 0
    for _ in range(400):
        paddle.x = 300
        env.step(LEFT if last > 0 else RIGHT)
        way = np.sign(paddle.x - 300)
        stuck, last = stuck + (way == last), way
    assert least <= stuck <= most


def test_no_action_sticks_from_the_last_episode():
    env = make(frameskip=1, repeat_action_probability=0.9)
    env.reset(seed=0)
    for _ in range(100):
        env.step(RIGHT)
    assert env.reset(seed=0)[0][0] == env.step(WAIT)[0][0]


def test_the_fifth_action_fires_the_beam_and_a_hit_on_a_boss_counts_as_a_brick():
    env = make(levels=[level("Q" * 10)], reward="bricks")
    env.reset(seed=0)
    game = env.unwrapped.game
    arrange(game, charge=1.0)
    health = game.boss.health
    assert sum(env.step(BEAM)[1] for _ in range(20)) == health - game.boss.health > 0


@pytest.mark.parametrize(
    ("name", "ticks", "sticks"), [("Pixels", 4, True), ("NoFrameskip", 1, False)]
)
def test_the_atari_names_have_the_ataris_defaults(name, ticks, sticks):
    env, places = make(f"ArcadeBreakout{name}-v1"), set()
    assert env.reset(seed=0)[0].shape == (210, 160, 3)
    game = env.unwrapped.game
    start = game.tick
    for _ in range(20):
        env.step(LEFT)
        env.step(RIGHT)
        places.add(round(game.paddle.x))
    assert (game.tick - start, len(places) > 2) == (40 * ticks, sticks)


def test_a_reward_in_bricks_counts_those_that_break():
    env = make(reward="bricks", difficulty="practice")
    env.reset(seed=0)
    rewards = [env.step(FIRE)[1] for _ in range(400)]
    assert sum(rewards) == 20 - env.unwrapped.game.bricks_left > 0


def test_the_limit_counts_ticks_whatever_the_frame_skip_and_ends_the_replay(tmp_path):
    for frameskip, steps in ((1, 32), (8, 4)):
        env = make(frameskip=frameskip, max_num_frames_per_episode=40, record_dir=tmp_path)
        env.reset()
        assert [env.step(WAIT)[3] for _ in range(steps)] == [False] * (steps - 1) + [True]
    assert [load_replay(path).length for path in tmp_path.iterdir()] == [40, 40]


@pytest.mark.parametrize("name", [V0, V1, RUN])
@pytest.mark.parametrize("obs_type", ["vector", "grid", "rgb"])
def test_a_pickled_copy_goes_on_as_the_original_does(name, obs_type, tmp_path):
    env = make(name, obs_type=obs_type, repeat_action_probability=0.25, record_dir=tmp_path)
    env.reset(seed=1)
    at_random(env, 30)
    twin = pickle.loads(pickle.dumps(env))
    assert data_equivalence(at_random(twin, 30), at_random(env, 30), exact=True)
    env.close()
    twin.close()
    assert len({path.read_bytes() for path in tmp_path.iterdir()}) == 1
    assert len([*tmp_path.iterdir()]) == 2


def test_an_agent_that_sees_pixels_is_filmed_in_them():
    env = make(obs_type="rgb", render_mode="rgb_array")
    env.reset()
    assert np.array_equal(at_random(env, 50)[-1][0], env.render())


def test_one_that_has_rendered_can_be_pickled():
    env = make(render_mode="rgb_array")
    env.reset()
    assert np.array_equal(env.render(), pickle.loads(pickle.dumps(env)).render())


@pytest.mark.parametrize("name", [V0, V1, RUN])
def test_each_episode_leaves_a_replay_that_verifies_and_can_be_raced(name, tmp_path):
    folder, scores = tmp_path / "new" / "folder", []
    env = make(name, record_dir=folder, difficulty="hard")
    env.reset(seed=2)
    env.reset()  # No step, so no replay.
    while not (step := env.step(FIRST if env.unwrapped.game.offers else FIRE))[2]:
        pass
    scores.append(step[4]["score"])
    assert len([*folder.iterdir()]) == 1
    for ending in (env.reset, env.close):
        env.reset()
        scores.append(at_random(env, 60)[-1][4]["score"])
        ending()
    paths = sorted(folder.iterdir())
    assert [verify(load_replay(path)).game.score for path in paths] == scores
    assert all(bool(prove_start(load_replay(path))) == (name == RUN) for path in paths)
    assert [ReplayPlan.load(path).ending.score for path in paths] == scores


def test_a_run_shows_its_offers_and_each_answer_acts_once():
    env = make(RUN, tier=3, repeat_action_probability=1)
    observation, info = env.reset(seed=4)
    game, names = env.unwrapped.game, env.unwrapped.perk_names
    assert game.snapshot() == new_run(info["seed"], tier=3).snapshot()
    assert [names[number - 1] for number in observation["offers"]] == game.offers
    env.step(REROLL)
    observation = env.step(FIRE)[0]
    assert observation["rerolls"].tolist() == [1]
    third = observation["offers"][2] - 1
    observation = env.step(THIRD)[0]
    assert (game.perks, observation["perks"].nonzero()[0].tolist()) == ([names[third]], [third])
    assert not observation["offers"].any()
    tick = game.tick
    for idle in (FIRST, REROLL, PASS):
        env.step(idle)
    assert (game.tick, game.rerolls, len(game.perks)) == (tick + 12, 1, 1)


def test_passing_gives_a_life():
    env = make(RUN)
    lives = env.reset(seed=4)[1]["lives"]
    assert env.step(PASS)[4]["lives"] == lives + 1


@pytest.mark.parametrize("index", [4, 7, 20])
def test_the_picture_that_is_kept_up_equals_a_fresh_one(index):
    game, player, picture = (
        Game(campaign(), 0, Rules.preset(), index),
        new_player(),
        FlatPicture([]),
    )
    for tick in range(1200):
        kept = picture.observe(game, game.step(player.intent(game)))
        if tick % 100 == 99:
            assert np.array_equal(kept, FlatPicture([]).observe(game, []))


def test_the_picture_shows_where_an_attack_will_land():
    game, player = Game(campaign(), 0, Rules.preset(), 7), new_player()
    while not game.marked_attack:
        game.step(player.intent(game))
    column = int(game.boss.marks[0].x * 160 / game.court.width)
    assert FlatPicture([]).observe(game, [])[203, column].tolist() == [230, 30, 40]


def test_the_picture_shows_what_a_player_would_see():
    game = Game([level("R#?2......")], rules=Rules.preset())
    game.state.let_fall("darkness", 300, 360)
    picture = FlatPicture([]).observe(game, [])
    plain, wall, hidden, core = picture[4, [8, 24, 40, 56]].tolist()
    assert (plain[0] > 200, wall, hidden) == (True, [70] * 3, [0] * 3)
    assert sum(core) < sum(picture[1, 50].tolist()) / 2
    drop, ball, paddle = picture[[105, 191, 197], 80].tolist()
    assert (drop, ball, paddle) == ([230, 30, 40], [255] * 3, [255] * 3)
    assert np.flatnonzero(picture[197, :, 0]).tolist() == [*range(65, 95)]

import os
import subprocess
import sys
from hashlib import sha256

import numpy as np
import pytest

from tests.examples import ROOT
from tests.game.support import level

gymnasium = pytest.importorskip("gymnasium")
from gymnasium.utils.env_checker import check_env  # noqa: E402

NAME = "breakout.gym:ArcadeBreakout-v0"
WAIT, FIRE, RIGHT, LEFT, BEAM = range(5)
pytestmark = pytest.mark.filterwarnings("ignore:.*out of date")
each_observation = pytest.mark.parametrize("obs_type", ["vector", "grid", "rgb"])


def make(layout="2#?.R..... ..>.......", **options):
    return gymnasium.make(NAME, levels=[level(layout)], **options)


@each_observation
@pytest.mark.filterwarnings("error", "ignore:.*out of date")
def test_it_passes_gymnasiums_own_check(obs_type):
    env = make(obs_type=obs_type, render_mode="rgb_array")
    check_env(env.unwrapped, skip_render_check=True)
    env.reset()
    assert env.render().shape == (560, 640, 3)


@each_observation
def test_every_observation_fits_its_space_in_a_wide_level_a_tower_and_a_boss_fight(obs_type):
    levels = [level(layout) for layout in ("R" * 30, "R! " * 33, "..qQq..... #..P.....#")]
    env = gymnasium.make(NAME, obs_type=obs_type, levels=levels, difficulty="practice")
    env.action_space.seed(0)
    for first_level in range(3):
        assert env.reset(options={"first_level": first_level})[1]["level_index"] == first_level
        for _ in range(80):
            assert env.step(env.action_space.sample())[0] in env.observation_space


def test_the_vector_holds_the_paddle_and_the_ball():
    env = make()
    env.reset()
    waiting = env.step(RIGHT)[0]
    x = 4 * 700 / 64 / 300
    assert waiting[:11] == pytest.approx([x, 55 / 300, 0, 0.3, 1, 1, x, -294 / 360, 0, 0, 1])
    assert not waiting[11:].any()
    served = env.step(FIRE)[0]
    assert (np.hypot(*served[8:10]), served[10]) == (pytest.approx(0.38, abs=0.01), 0)


def test_the_grid_shows_what_a_player_would_see_and_follows_a_hit():
    env = make(obs_type="grid")
    grid, _ = env.reset()
    cells = [np.argwhere(channel).tolist() for channel in grid]
    assert cells == [[[0, 0], [0, 4], [1, 2]], [[0, 1]], [[21, 5]], [[22, 4], [22, 5]], [], []]
    assert grid[0, 0, 0] == 2
    env.unwrapped.game.add_ball((30, 670), (0, 380))
    assert env.step(WAIT)[0][0, 0, 0] == 1


@pytest.mark.parametrize("ruleset", ["classic", "modern"])
def test_a_seed_repeats_a_game_whose_rewards_add_up_to_its_score(ruleset):
    def episode(seed):
        env, steps = gymnasium.make(NAME, ruleset=ruleset), []
        env.reset(seed=seed)
        while not steps or not steps[-1][2]:
            steps.append(env.step(FIRE))
        assert (steps[-1][3], steps[-1][4]["lives"]) == (False, 0)
        assert sum(step[1] for step in steps) == steps[-1][4]["score"] > 0
        return env.unwrapped.game.snapshot()

    assert episode(1) == episode(1) != episode(2)


@pytest.mark.parametrize(
    ("obs_type", "fingerprint"), [("vector", "7a99b517fb3a"), ("grid", "7bf535c95380")]
)
def test_version_0_gives_the_episodes_of_release_2(obs_type, fingerprint):
    """The fingerprints were taken with that release."""
    env, seen = make("RRRRRRRRRR 2222222222 RRRRRRRRRR", obs_type=obs_type), sha256()
    env.reset(seed=5)
    for step in range(1500):
        game = env.unwrapped.game
        gap = game.balls[0].position.x - game.paddle.box.center.x
        action = [FIRE, BEAM][step % 2] if abs(gap) < 25 else RIGHT if gap > 0 else LEFT
        observation, *rest = env.step(action)
        seen.update(observation.tobytes() + repr(rest).encode())
        if rest[1] or step == 700:
            env.reset()
    assert seen.hexdigest()[:12] == fingerprint


def test_the_time_limit_truncates_and_does_not_terminate():
    env = make(max_episode_steps=2)
    env.reset()
    assert [env.step(WAIT)[2:4] for _ in range(2)] == [(False, False), (False, True)]


@pytest.mark.parametrize("mode", ["sync", "async"])
@pytest.mark.filterwarnings("ignore:.*fork")
def test_it_works_in_a_vector_of_environments(mode):
    import breakout.gym  # noqa: F401

    envs = gymnasium.make_vec("ArcadeBreakout-v0", 2, mode, levels=ROOT / "levels")
    envs.reset(seed=0)
    observations = envs.step(np.array([LEFT, RIGHT]))[0]
    envs.close()
    assert observations[0, 0] < 0 < observations[1, 0]


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: make(obs_type="ram"), "one of vector, grid, rgb"),
        (lambda: make(frameskip=0), "at least 1"),
        (lambda: make(max_num_frames_per_episode=-1), "at least 1"),
        (lambda: make(reward="score"), "one of points, bricks"),
        (lambda: make(repeat_action_probability=25), "from 0 to 1"),
        (lambda: make().unwrapped.ale.getScreenRGB(), "obs_type='rgb'"),
        (lambda: make().unwrapped.step(-1), "from 0 to 4"),
        (lambda: make().reset(options={"level": 1}), "first_level"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(ValueError, match=message):
        mistake()


def python(*arguments):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=environment
    )


def test_without_the_extra_the_error_names_it():
    result = python("-c", "import sys; sys.modules['gymnasium'] = None; import breakout.gym")
    assert "needs the gym extra" in result.stderr


def test_the_learning_example_runs():
    result = python(ROOT / "docs/examples/learn.py", "0")
    assert [line.partition(":")[0] for line in result.stdout.splitlines()] == ["random", "learned"]

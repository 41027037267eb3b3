"""The tools of the Atari pipeline, and agents as bots."""

import os
from zlib import crc32

import pytest

from breakout import Game, Intent, Rules, new_run
from breakout.autopilot.opening import opening
from tests.game.support import level

os.environ["SDL_VIDEODRIVER"] = "dummy"
gymnasium = pytest.importorskip("gymnasium")
pytest.importorskip("cv2")
from gymnasium.wrappers import AtariPreprocessing, FrameStackObservation  # noqa: E402

from breakout.gym import as_bot  # noqa: E402

WALL = level("RRRRRRRRRR 2222222222")
WAIT, FIRE, RIGHT, LEFT = range(4)


def pipeline(**options):
    return AtariPreprocessing(
        gymnasium.make("ArcadeBreakoutNoFrameskip-v1", levels=[WALL]), **options
    )


@pytest.mark.parametrize(("gray", "shape"), [(True, (84, 84)), (False, (84, 84, 3))])
def test_preprocessing_sees_the_ball_fly_and_ends_with_a_life(gray, shape):
    env = pipeline(terminal_on_life_loss=True, grayscale_obs=gray)
    frames = [env.reset(seed=0)[0]]
    while not any((step := env.step(FIRE))[2:4]):
        frames.append(step[0])
    assert (step[0].shape, step[4]["lives"]) == (shape, 2)
    assert [frames[number][30:50].max() for number in (0, 15)] == [0, 255]


@pytest.mark.filterwarnings("ignore:.*matplotlib")
def test_gymnasiums_play_steers_with_its_keys():
    pygame = pytest.importorskip("pygame")
    from gymnasium.utils.play import play

    actions = []

    def press_and_quit(before, after, action, *_):
        actions.append(action)
        press = pygame.event.Event(pygame.KEYDOWN, key=ord("d"))
        pygame.event.post(press if action == WAIT else pygame.event.Event(pygame.QUIT))

    env = gymnasium.make("ArcadeBreakout-v1", levels=[WALL], render_mode="rgb_array", frameskip=3)
    play(env, callback=press_and_quit)
    assert actions == [WAIT, RIGHT]


def test_the_full_joystick_moves_and_fires_at_once():
    env = gymnasium.make("ArcadeBreakout-v1", levels=[WALL], full_action_space=True)
    before = env.reset(seed=0)[0]
    meanings = env.unwrapped.get_action_meanings()
    assert (len(meanings), meanings[12]) == (18, "LEFTFIRE")
    after = env.step(12)[0]
    assert (after[0] < before[0], after[10]) == (True, 0)


def follow(observation):
    gap = observation[6] - observation[0]
    return FIRE if abs(gap) < 0.05 else RIGHT if gap > 0 else LEFT


def by_every_pixel(frames):
    return crc32(frames) % 4 if frames[-1, 30:70].any() else FIRE


@pytest.mark.parametrize(
    ("policy", "make"),
    [
        (follow, lambda: gymnasium.make("ArcadeBreakout-v1", levels=[WALL], frameskip=3)),
        (by_every_pixel, lambda: FrameStackObservation(pipeline(noop_max=0), 4)),
    ],
)
def test_a_bot_plays_just_as_its_policy_does_in_the_environment(policy, make):
    env = make()
    observation, info = env.reset(seed=1)
    for _ in range(150):
        observation = env.step(policy(observation))[0]
    game, intent = Game([WALL], info["seed"], Rules.preset()), as_bot(policy, make())
    for move in opening(game, info["seed"]):
        game.step(move)
    while game.tick < env.unwrapped.game.tick:
        game.step(intent(game))
    assert game.snapshot() == env.unwrapped.game.snapshot()
    assert game.score


def test_a_bot_notices_when_the_game_went_otherwise():
    game = Game([WALL], 0, Rules.preset())
    seen = []
    intent = as_bot(lambda each: seen.append(each[0]) or WAIT, gymnasium.make("ArcadeBreakout-v1"))
    intent(game)
    game.step(Intent(target_x=360))
    for _ in range(8):
        game.step(intent(game))
    assert (seen[0], seen[-1]) == (0, pytest.approx(0.2))


def test_a_bot_plays_on_when_a_wrapper_ends_an_episode_and_in_the_next_game():
    env = gymnasium.wrappers.RecordEpisodeStatistics(pipeline(terminal_on_life_loss=True))
    intent = as_bot(lambda _: FIRE, env)
    for _ in range(2):
        game = Game([WALL], 0, Rules(paddle_width=50, lives=2, ball_speed=900))
        while not game.is_over:
            game.step(intent(game))
    assert env.episode_count == 4


def test_an_agent_of_runs_chooses_its_own_perk():
    env = gymnasium.make("ArcadeBreakoutRun-v0")
    intent = as_bot(lambda observation: 6 if observation["offers"].any() else FIRE, env)
    game = new_run(3)
    second = game.offers[1]
    for _ in range(2):
        game.step(intent(game))
    assert (game.perks, game.in_flight) == ([second], True)


def test_a_vector_of_environments_is_refused():
    with pytest.raises(TypeError, match=r"from gymnasium\.make"):
        as_bot(follow, gymnasium.make_vec("ArcadeBreakout-v1", 1, levels=[WALL]))

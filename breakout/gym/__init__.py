"""The game as Gymnasium environments: `gymnasium.make("breakout.gym:ArcadeBreakout-v1")`."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        "breakout.gym needs the gym extra; in the project's folder, run: pip install -e '.[gym]'"
    ) from error

from breakout.gym.agents import as_bot

__all__ = ["as_bot"]

# An exact version of the rules, so that results on one environment stay comparable.
_V1 = {"ruleset": "modern-2", "max_num_frames_per_episode": 108_000}
_ATARI = _V1 | {"obs_type": "rgb", "reward": "bricks"}
_ENVIRONMENTS = {
    "ArcadeBreakout-v1": ("BreakoutEnvV1", _V1),
    "ArcadeBreakoutPixels-v1": ("BreakoutEnvV1", _ATARI | {"repeat_action_probability": 0.25}),
    "ArcadeBreakoutNoFrameskip-v1": ("BreakoutEnvV1", _ATARI | {"frameskip": 1}),
    "ArcadeBreakoutRun-v0": ("RunEnv", _V1),
}

gymnasium.register(
    "ArcadeBreakout-v0",
    "breakout.gym.environment:BreakoutEnv",
    max_episode_steps=27_000,  # About half an hour at the usual frame skip.
)
for _name, (_class, _arguments) in _ENVIRONMENTS.items():
    gymnasium.register(_name, f"breakout.gym.versions:{_class}", kwargs=_arguments)

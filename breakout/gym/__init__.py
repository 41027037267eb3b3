"""The game as a Gymnasium environment: `gymnasium.make("breakout.gym:ArcadeBreakout-v0")`."""

try:
    import gymnasium
except ImportError as error:
    raise ImportError(
        "breakout.gym needs the gym extra; in the project's folder, run: pip install -e '.[gym]'"
    ) from error

gymnasium.register(
    "ArcadeBreakout-v0",
    "breakout.gym.environment:BreakoutEnv",
    max_episode_steps=27_000,  # About half an hour at the usual frame skip.
)

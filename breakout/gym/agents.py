"""Turns a trained agent into a bot."""

from collections import deque
from collections.abc import Callable
from typing import Any

import gymnasium

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.tick_check import tick_check
from breakout.gym.environment import BreakoutEnv
from breakout.gym.tapes import Tape

Policy = Callable[[Any], Any]


def as_bot(policy: Policy, env: gymnasium.Env[Any, Any]) -> Callable[[Game], Intent]:
    """A bot's `intent` function, from a function of an observation that returns an action.

    Make `env` as for training, with the same arguments and wrappers. It is of no other use then.
    """
    if not isinstance(getattr(env, "unwrapped", None), BreakoutEnv):
        raise TypeError(f"env must be one of breakout.gym's, from gymnasium.make, not {env!r}")
    return _Agent(policy, env).intent


class _Agent(Tape):
    """Wrappers want to drive a game, and a bot is only asked about one.

    So the environment plays a step ahead on a twin, and the bot then repeats what was done there.
    """

    def __init__(self, policy: Policy, env: Any) -> None:
        self._policy, self._env = policy, env
        self._game: Game | None = None
        self._ahead: deque[tuple[bytes, Intent]] = deque()
        """Each intent, after a check of the game that it was meant for."""

    def step(self, game: Game, intent: Intent) -> list[Event]:
        self._ahead.append((tick_check(game), intent))
        return game.step(intent)

    def intent(self, game: Game) -> Intent:
        env = self._env
        if game is not self._game:
            self._follow(game)
            self._observation, _ = env.reset(seed=0)
        elif tick_check(game) != (self._ahead[0][0] if self._ahead else tick_check(self._twin)):
            self._follow(game)  # Something else was done, as when a race cuts a rest short.
        while not self._ahead and not game.is_over:
            self._observation, _, *endings, _ = env.step(self._policy(self._observation))
            if any(endings) and not self._twin.is_over:  # A wrapper ends an episode with each life.
                self._observation, _ = env.reset()
        return self._ahead.popleft()[1] if self._ahead else Intent()

    def _follow(self, game: Game) -> None:
        self._game, self._twin = game, game.copy()
        self._ahead.clear()
        self._env.unwrapped.lend(self._twin, self)

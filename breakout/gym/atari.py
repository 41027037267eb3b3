"""What programs that were written for the Arcade Learning Environment (ALE) expect to find."""

from typing import TYPE_CHECKING

import numpy as np

from breakout.game.intent import Intent
from breakout.gym.flat_picture import FlatPicture
from breakout.gym.observations import Observation

if TYPE_CHECKING:
    from breakout.gym.environment import BreakoutEnv

USUAL_ACTIONS = ("NOOP", "FIRE", "RIGHT", "LEFT", "UP")
"""Ways to hold the joystick. The first four are those of ALE's Breakout, and up fires the beam."""
_WAYS = ("UP", "RIGHT", "LEFT", "DOWN", "UPRIGHT", "UPLEFT", "DOWNRIGHT", "DOWNLEFT")
ALL_ACTIONS = ("NOOP", "FIRE", *_WAYS, *(f"{way}FIRE" for way in _WAYS))

_KEYS = {"NOOP": "e", "UP": "w", "DOWN": "s", "RIGHT": "d", "LEFT": "a", "FIRE": " "}


def intent_of(action: str) -> Intent:
    move = ("RIGHT" in action) - ("LEFT" in action)
    return Intent(move=move, fire="FIRE" in action, special="UP" in action)


def keys_of(action: str) -> tuple[str, ...]:
    return tuple(key for word, key in _KEYS.items() if word in action)


class Console:
    """The part of `env.unwrapped.ale` that the usual wrappers call, under ALE's names."""

    def __init__(self, env: "BreakoutEnv") -> None:
        self._env = env

    def lives(self) -> int:
        return self._env.game.lives

    def getScreenRGB(self, into: Observation | None = None) -> Observation:  # noqa: N802
        return self._screen(into, gray=False)

    def getScreenGrayscale(self, into: Observation | None = None) -> Observation:  # noqa: N802
        return self._screen(into, gray=True)

    def _screen(self, into: Observation | None, *, gray: bool) -> Observation:
        picture = self._env.observer
        if not isinstance(picture, FlatPicture):
            raise ValueError("this needs pixels: make ArcadeBreakout-v1 with obs_type='rgb'")
        screen = picture.draw(self._env.game, gray=gray)
        if into is not None:
            np.copyto(into, screen)
        return screen

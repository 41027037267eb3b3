"""The later environments, each made from the one before by naming what differs."""

from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, MultiDiscrete
from numpy.typing import NDArray

from breakout import Game, Intent, new_run
from breakout.autopilot.opening import opening
from breakout.game.events import Event
from breakout.gym.environment import BreakoutEnv, Info
from breakout.gym.flat_picture import FlatPicture
from breakout.gym.observations import OBSERVERS
from breakout.storage.level_set import LevelSet

_ANSWERS = {
    **{f"CHOOSE_{place + 1}": Intent(choose=place) for place in range(3)},
    "REROLL": Intent(reroll=True),
    "PASS": Intent(skip=True),
}
_ANSWER_KEYS = "123rp"
_MOST_SHOWN = 9
"""Of rerolls, and of copies of a perk."""


class BreakoutEnvV1(BreakoutEnv):
    observers = OBSERVERS | {"rgb": FlatPicture, "grayscale": partial(FlatPicture, gray=True)}

    def render(self) -> NDArray[np.uint8] | None:
        """As on an Atari, an agent that sees pixels is filmed in the same ones."""
        if self.render_mode == "rgb_array" and isinstance(self.observer, FlatPicture):
            return self.observer.draw(self.game, gray=False)
        return super().render()

    def _open(self) -> None:
        for intent in opening(self.game, self._seed):
            self._play(intent)

    def _info(self) -> Info:
        info = super()._info()
        info["seed"] = self._seed
        return info


class RunEnv(BreakoutEnvV1):
    def __init__(
        self,
        *,
        difficulty: str = "normal",
        tier: int = 0,
        paddle: str | None = None,
        ruleset: str = "modern-2",
        **arguments: Any,
    ) -> None:
        if "levels" in arguments:
            raise TypeError("a run makes its own levels, so leave out `levels`")
        self._new_run = partial(
            new_run, difficulty=difficulty, tier=tier, paddle=paddle, ruleset=ruleset
        )
        run = self._new_run(0)
        super().__init__(levels=run.levels, ruleset=ruleset, difficulty=difficulty, **arguments)
        self.perk_names = sorted(run.ruleset.unlocks)
        """In the order in which an observation numbers them."""
        self._intents += _ANSWERS.values()
        self.action_space = Discrete(len(self._intents))
        spaces = {
            "court": self.observer.space,
            "offers": MultiDiscrete([len(self.perk_names) + 1] * run.ruleset.offers),
            "perks": Box(0, _MOST_SHOWN, (len(self.perk_names),), np.float32),
            "rerolls": Box(0, _MOST_SHOWN, (1,), np.float32),
        }
        self.observation_space = Dict(spaces)
        self._numbers = {name: number for number, name in enumerate(self.perk_names)}

    def get_action_meanings(self) -> list[str]:
        return [*super().get_action_meanings(), *_ANSWERS]

    def get_keys_to_action(self) -> dict[tuple[str, ...], int]:
        keys = super().get_keys_to_action()
        return keys | {(key,): action for action, key in enumerate(_ANSWER_KEYS, len(keys))}

    def _new_game(self, seed: int, options: Info) -> Game:
        if options:
            raise ValueError(f"a run has no options, so leave out {next(iter(options))!r}")
        game = self._new_run(seed)
        self._level_set = LevelSet("", "Run", list(game.levels))
        return game

    def _open(self) -> None:
        """Each seed has levels of its own."""

    def _act(self, intent: Intent) -> list[Event]:
        """An answer lasts one tick and never sticks, or it would answer offers that nobody saw."""
        if intent not in _ANSWERS.values():
            return super()._act(intent)
        if (intent.choose or 0) >= len(self.game.offers):
            return super()._act(Intent())
        self._held = Intent()
        return self._play(intent)

    def _observe(self, events: list[Event]) -> Any:
        game = self.game
        offers, perks = np.zeros(game.ruleset.offers, np.int64), np.zeros(len(self._numbers), "f4")
        for place, name in enumerate(game.offers):
            offers[place] = self._numbers[name] + 1
        for name in game.perks:
            perks[self._numbers[name]] += 1
        rerolls = np.array([min(game.rerolls, _MOST_SHOWN)], np.float32)
        court = super()._observe(events)
        return {"court": court, "offers": offers, "perks": perks, "rerolls": rerolls}

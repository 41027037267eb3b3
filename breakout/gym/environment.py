"""One episode is one game, from its first serve to its last life or level."""

from collections.abc import Iterable
from operator import index
from os import PathLike
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from breakout import Game, Intent, Level, Rules, campaign, load_levels
from breakout.game.events import Event
from breakout.game.units import TICK, TICK_RATE
from breakout.gym.observations import OBSERVERS, Observation
from breakout.scene.renderer import Renderer

if TYPE_CHECKING:
    from breakout.ui.picture_window import PictureWindow

ACTIONS = (Intent(), Intent(fire=True), Intent(move=1.0), Intent(move=-1.0), Intent(special=True))
"""The first four are in the order of the Arcade Learning Environment's Breakout."""

_PICTURE_SIZE = 640, 560
_RENDER_MODES = ["human", "rgb_array"]


class BreakoutEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": _RENDER_MODES, "render_fps": TICK_RATE // 4}  # noqa: RUF012

    def __init__(
        self,
        obs_type: str = "vector",
        frameskip: int = 4,
        levels: str | PathLike[str] | Iterable[Level] | None = None,
        ruleset: str = "modern-1",
        difficulty: str = "normal",
        render_mode: str | None = None,
    ) -> None:
        """The ruleset is an exact version, so that results on this environment stay comparable."""
        if obs_type not in OBSERVERS:
            raise ValueError(f"obs_type must be one of {', '.join(OBSERVERS)}, not {obs_type!r}")
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be human or rgb_array, not {render_mode!r}")
        if index(frameskip) < 1:
            raise ValueError(f"frameskip must be at least 1, not {frameskip}")
        if isinstance(levels, str | PathLike):
            levels = load_levels(levels)
        self.game = Game(
            campaign() if levels is None else levels, rules=Rules.preset(difficulty, ruleset)
        )
        self._frameskip = index(frameskip)
        self._observer = OBSERVERS[obs_type](self.game.levels)
        self._renderer = Renderer(*_PICTURE_SIZE)
        self._window: PictureWindow | None = None
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": TICK_RATE / frameskip}
        self.observation_space = self._observer.space
        self.action_space = gymnasium.spaces.Discrete(len(ACTIONS))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The one option is `first_level`, an index."""
        super().reset(seed=seed)
        options = dict(options or {})
        first_level = options.pop("first_level", 0)
        if options:
            raise ValueError(f"the only option is 'first_level', not {next(iter(options))!r}")
        game_seed = int(self.np_random.integers(2**32))
        self.game = Game(self.game.levels, game_seed, self.game.rules, first_level)
        self._show()
        return self._observer.observe(self.game, ()), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """The reward is the points scored. Only Gymnasium's time limit truncates."""
        if not 0 <= index(action) < len(ACTIONS):
            raise ValueError(f"an action must be from 0 to {len(ACTIONS) - 1}, not {action}")
        game, intent = self.game, ACTIONS[action]
        score, events = game.score, list[Event]()
        for _ in range(self._frameskip):
            events += game.step(intent)
            if self.render_mode:
                self._renderer.observe(game, game.events)
        self._show()
        observation = self._observer.observe(game, events)
        return observation, float(game.score - score), game.is_over, False, self._info()

    def render(self) -> NDArray[np.uint8] | None:
        return np.array(self._renderer.draw(self.game)) if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._window is not None:
            self._window.close()
            self._window = None

    def _show(self) -> None:
        if self.render_mode == "human":
            from breakout.ui.picture_window import PictureWindow  # It needs a display.

            self._window = self._window or PictureWindow(*_PICTURE_SIZE)
            self._window.show(self._renderer.draw(self.game), self._frameskip * TICK)

    def _info(self) -> dict[str, Any]:
        game = self.game
        return {"lives": game.lives, "level_index": game.level_index, "score": game.score}

"""One episode is one game, from its first serve to its last life or level."""

from collections.abc import Iterable, Mapping
from math import inf
from operator import index
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image

from breakout import Game, Intent, Level, Rules, campaign, load_levels
from breakout.formats import set_title
from breakout.game.events import Event, EventKind
from breakout.game.units import TICK, TICK_RATE
from breakout.gym import atari
from breakout.gym.observations import OBSERVERS, ObserverMaker
from breakout.gym.tapes import ReplayTape, Tape
from breakout.scene.renderer import Renderer
from breakout.storage.level_set import LevelSet

if TYPE_CHECKING:
    from breakout.ui.picture_window import PictureWindow

Levels = str | PathLike[str] | Iterable[Level] | None
Info = dict[str, Any]

_PICTURE_SIZE = 640, 560
_RENDER_MODES = ["human", "rgb_array"]
_BRICKS = EventKind.BRICK_BROKEN, EventKind.BOSS_HIT


class BreakoutEnv(gymnasium.Env[Any, np.int64]):
    """Version 0. `versions.py` names what differs in the others, and docs/bots.md the arguments."""

    metadata = {"render_modes": _RENDER_MODES, "render_fps": TICK_RATE // 4}  # noqa: RUF012
    observers: ClassVar[Mapping[str, ObserverMaker]] = OBSERVERS

    def __init__(
        self,
        obs_type: str = "vector",
        frameskip: int = 4,
        levels: Levels = None,
        ruleset: str = "modern-1",
        difficulty: str = "normal",
        render_mode: str | None = None,
        *,
        record_dir: str | PathLike[str] | None = None,
        reward: str = "points",
        repeat_action_probability: float = 0.0,
        full_action_space: bool = False,
        max_num_frames_per_episode: int | None = None,
    ) -> None:
        _check_choice("obs_type", obs_type, self.observers)
        _check_choice("reward", reward, ("points", "bricks"))
        if render_mode is not None:
            _check_choice("render_mode", render_mode, _RENDER_MODES)
        _check_count("frameskip", frameskip)
        if max_num_frames_per_episode is not None:
            _check_count("max_num_frames_per_episode", max_num_frames_per_episode)
        if not 0 <= (stickiness := repeat_action_probability) <= 1:
            raise ValueError(f"repeat_action_probability must be from 0 to 1, not {stickiness}")
        self._level_set = _level_set(levels)
        self.game = Game(self._level_set.levels, rules=Rules.preset(difficulty, ruleset))
        self.observer = self.observers[obs_type](self.game.levels)
        self.tape = Tape() if record_dir is None else ReplayTape(record_dir, difficulty)
        self.ale = atari.Console(self)
        self._meanings = atari.ALL_ACTIONS if full_action_space else atari.USUAL_ACTIONS
        self._intents = [*map(atari.intent_of, self._meanings)]
        self._frameskip, self._stickiness = index(frameskip), stickiness
        self._counts_bricks, self._most_ticks = reward == "bricks", max_num_frames_per_episode
        self._seed, self._held = 0, Intent()
        self._is_lent = self._has_stepped = False
        self._renderer: Renderer | None = None
        self._ticks_to_film = 0
        self._window: PictureWindow | None = None
        self.render_mode = render_mode
        self.metadata = {**self.metadata, "render_fps": max(round(TICK_RATE / frameskip), 1)}
        self.observation_space = self.observer.space
        self.action_space = gymnasium.spaces.Discrete(len(self._intents))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        super().reset(seed=seed)
        if not self._is_lent:
            game_seed = int(self.np_random.integers(2**32))
            game = self._new_game(game_seed, dict(options or {}))
            self._end_episode()
            self.game, self._seed = game, game_seed
            self.tape.begin(game, self._level_set, game_seed)
            self._open()
        self._held = Intent()
        self._show()
        return self._observe([]), self._info()

    def step(self, action: np.int64) -> tuple[Any, float, bool, bool, Info]:
        if not 0 <= (chosen := index(action)) < len(self._intents):
            raise ValueError(f"an action must be from 0 to {len(self._intents) - 1}, not {action}")
        game, score, self._has_stepped = self.game, self.game.score, True
        events = self._act(self._intents[chosen])
        self._show()
        is_over = game.is_over
        is_cut_short = not is_over and game.tick >= (self._most_ticks or inf)
        if is_over or is_cut_short:
            self._end_episode()
        if self._counts_bricks:
            reward = sum(event.kind in _BRICKS for event in events)
        else:
            reward = game.score - score
        return self._observe(events), float(reward), is_over, is_cut_short, self._info()

    def render(self) -> NDArray[np.uint8] | None:
        return np.array(self._draw()) if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        self._end_episode()
        if self._window is not None:
            self._window.close()
            self._window = None

    def get_action_meanings(self) -> list[str]:
        return list(self._meanings)

    def get_keys_to_action(self) -> dict[tuple[str, ...], int]:
        """For `gymnasium.utils.play`."""
        return {atari.keys_of(meaning): action for action, meaning in enumerate(self._meanings)}

    def lend(self, game: Game, tape: Tape) -> None:
        """Play on in a game from elsewhere. From now on a reset leaves the game as it is."""
        self.game, self.tape, self._is_lent, self._most_ticks = game, tape, True, None

    def __getstate__(self) -> dict[str, Any]:
        """Only what shows the game is left out."""
        return vars(self) | {"_window": None, "_renderer": None, "_ticks_to_film": 0}

    def _new_game(self, seed: int, options: Info) -> Game:
        first_level = options.pop("first_level", 0)
        if options:
            raise ValueError(f"the only option is 'first_level', not {next(iter(options))!r}")
        return Game(self.game.levels, seed, self.game.rules, first_level)

    def _open(self) -> None:
        """Play whatever comes before the agent's first step."""

    def _act(self, intent: Intent) -> list[Event]:
        """As in ALE, an action may stick in each tick."""
        events: list[Event] = []
        for _ in range(self._frameskip):
            if not (self._stickiness and self.np_random.random() < self._stickiness):
                self._held = intent
            events += self._play(self._held)
        return events

    def _play(self, intent: Intent) -> list[Event]:
        events = self.tape.step(self.game, intent)
        if self._renderer and self._ticks_to_film:
            self._ticks_to_film -= 1
            self._renderer.observe(self.game, events)
        return events

    def _end_episode(self) -> None:
        """One in which the agent took no step is not worth a replay."""
        if self._has_stepped:
            self._has_stepped = False
            self.tape.end(self.game)

    def _observe(self, events: list[Event]) -> Any:
        return self.observer.observe(self.game, events)

    def _info(self) -> Info:
        game = self.game
        return {"lives": game.lives, "level_index": game.level_index, "score": game.score}

    def _show(self) -> None:
        if self.render_mode == "human":
            from breakout.ui.picture_window import PictureWindow  # It needs a display.

            self._window = self._window or PictureWindow(*_PICTURE_SIZE)
            self._window.show(self._draw(), self._frameskip * TICK)

    def _draw(self) -> Image:
        """Trails and sparks are slow to keep up, and many programs set a mode and never render."""
        self._ticks_to_film = self._frameskip + TICK_RATE
        self._renderer = self._renderer or Renderer(*_PICTURE_SIZE)
        return self._renderer.draw(self.game)


def _check_choice(name: str, value: str, choices: Iterable[str]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")


def _check_count(name: str, value: int) -> None:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if value < 1:
        raise ValueError(f"{name} must be at least 1, not {value}")


def _level_set(levels: Levels) -> LevelSet:
    """Its title and its themes go into replays."""
    if levels is None:
        return LevelSet("", "Campaign", campaign())
    if isinstance(levels, str | PathLike):
        return LevelSet("", set_title(Path(levels)), load_levels(levels), Path(levels))
    return LevelSet("", "Levels", list(levels))

"""One game of a contest."""

import random
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

import numpy

from breakout.autopilot.bot import LOOKING_AHEAD, Bot
from breakout.autopilot.opening import opening
from breakout.autopilot.players import Player, new_player
from breakout.autopilot.trial import time_limit
from breakout.game.events import EventKind
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.game.rules import Rules
from breakout.game.rulesets import MODERN
from breakout.game.runs.new_run import new_run
from breakout.game.tick_check import tick_check
from breakout.game.units import TICK, TICK_RATE
from breakout.playthrough.recording import Recording
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Conditions
from breakout.user_code import UserCodeError

_LONGEST_WAIT_FOR_A_SERVE = 30 * TICK_RATE
_TICKS_BETWEEN_SNAPSHOTS = 5 * TICK_RATE


@dataclass(frozen=True, kw_only=True)
class Terms:
    """What is the same for every game."""

    level_set: LevelSet | None
    """None for runs."""
    seeds: range
    difficulty: str
    tier: int
    same_hand: bool
    patience: float
    """The seconds by which a bot may fall behind the game."""
    keeps_replays: bool
    shows_prints: bool

    def pairings(self, entrant: "Entrant") -> list["Pairing"]:
        if self.level_set is None:
            return [Pairing(entrant, seed, None) for seed in self.seeds]
        playable = [index for index, level in enumerate(self.level_set.levels) if level.breakable]
        return [Pairing(entrant, seed, index) for seed in self.seeds for index in playable]


class Entrant(NamedTuple):
    name: str
    source: str | Path
    """One of `PLAYERS`, or a bot's file."""


class Pairing(NamedTuple):
    entrant: Entrant
    seed: int
    level_index: int | None
    """None for a run."""

    @property
    def level(self) -> int | None:
        """Its number, from 1."""
        return None if self.level_index is None else self.level_index + 1


class Fault(NamedTuple):
    """Why a bot lost a game that it did not finish."""

    message: str
    line: int | None = None
    code: str = ""
    is_timeout: bool = False


_CHANGED = Fault(f"intent(game) must not change the game; {LOOKING_AHEAD}")
_NEVER_SERVED = Fault("it never served; Intent(fire=True) does that")
_UNTOUCHED_RULES = repr(MODERN)
"""The twins share them, so comparing those would not show a change."""


@dataclass
class Outcome:
    score: int = 0
    won: bool = False
    levels_cleared: int = 0
    lives_lost: int = 0
    ticks: int = 0
    thinking_seconds: float = 0.0
    fault: Fault | None = None
    replay: bytes | None = None


class Referee:
    """The player is shown a twin of the game, so no change to that can reach the score."""

    def __init__(self, terms: Terms, pairing: Pairing) -> None:
        self._terms, self._pairing = terms, pairing
        self._game, self._shown = self._new_game(), self._new_game()
        level_set = terms.level_set or LevelSet("run", "Run", list(self._game.levels))
        self._recording = Recording(self._game, level_set) if terms.keeps_replays else None
        self._outcome = Outcome()
        self._time_in_hand = terms.patience
        self._level_started_at = self._last_flight_at = 0
        self._has_served = False

    def play(self, on_tick: Callable[[], None]) -> Outcome:
        """A game with a fault scores nothing, and keeps only its replay."""
        game, outcome = self._game, self._outcome
        try:
            player = self._new_player()
            for intent in () if game.run else opening(game, self._pairing.seed):
                self._step(intent)
            fault = self._play_out(player, on_tick)
        except UserCodeError as error:
            fault = Fault(error.message, error.line, error.code)
        outcome.score, outcome.won, outcome.ticks = game.score, game.won, game.tick
        if fault:
            outcome = Outcome(fault=fault)
        if self._recording and game.tick:
            conditions = Conditions(game.rules.version, self._terms.difficulty)
            outcome.replay = self._recording.prepare(game, conditions)()
        return outcome

    def _play_out(self, player: Player, on_tick: Callable[[], None]) -> Fault | None:
        while not self._has_ended():
            on_tick()
            intent = self._ask(player)
            if fault := self._fault():
                return fault
            self._step(intent)
        if repr(MODERN) != _UNTOUCHED_RULES:
            return _CHANGED
        return self._fault() or (None if self._has_served else _NEVER_SERVED)

    def _new_game(self) -> Game:
        terms, (_, seed, index) = self._terms, self._pairing
        if terms.level_set is None or index is None:
            return new_run(seed, terms.difficulty, terms.tier)
        # A copy, which stands in for the earlier levels too, so that the twins share none.
        levels = [deepcopy(terms.level_set.levels[index])] * (index + 1)
        return Game(levels, seed, Rules.preset(terms.difficulty), index)

    def _new_player(self) -> Player:
        (_, source), seed, _ = self._pairing
        # So that a contest can be repeated even if a bot rolls dice.
        random.seed(seed)
        numpy.random.seed(seed % 2**32)
        return Bot(source) if isinstance(source, Path) else new_player(source, seed)

    def _ask(self, player: Player) -> Intent:
        started = perf_counter()
        intent = player.intent(self._shown)
        seconds = perf_counter() - started
        self._outcome.thinking_seconds += seconds
        self._time_in_hand = min(self._time_in_hand + TICK - seconds, self._terms.patience)
        return by_the_keys(self._game, intent) if self._terms.same_hand else intent

    def _step(self, intent: Intent) -> None:
        game, outcome = self._game, self._outcome
        events = self._recording.step(game, intent) if self._recording else game.step(intent)
        with suppress(Exception):  # Only a twin that was changed can raise, and `_fault` sees that.
            self._shown.step(intent)
        if game.in_flight:
            self._last_flight_at, self._has_served = game.tick, True
        for event in events:
            outcome.lives_lost += event.kind is EventKind.LIFE_LOST
            outcome.levels_cleared += event.kind is EventKind.LEVEL_CLEARED
            if event.kind is EventKind.LEVEL_STARTED:
                self._level_started_at = self._last_flight_at = game.tick

    def _has_ended(self) -> bool:
        game = self._game
        return (
            game.is_over
            or game.tick - self._level_started_at >= time_limit(game.level) * TICK_RATE
            or game.tick - self._last_flight_at >= _LONGEST_WAIT_FOR_A_SERVE
        )

    def _fault(self) -> Fault | None:
        if not self._twins_agree():
            return _CHANGED
        if self._time_in_hand < 0 and isinstance(self._pairing.entrant.source, Path):
            behind = f"it fell more than {self._terms.patience:g} s behind the game"
            return Fault(f"{behind}; --patience allows more", is_timeout=True)
        return None

    def _twins_agree(self) -> bool:
        """Snapshots show everything, but are too slow for every tick."""
        game, shown = self._game, self._shown
        is_due = game.tick % _TICKS_BETWEEN_SNAPSHOTS == 0 or self._has_ended()
        look = Game.snapshot if is_due else tick_check
        with suppress(Exception):
            return look(shown) == look(game)
        return False


def by_the_keys(game: Game, intent: Intent) -> Intent:
    """The same wish, but no faster than the arrow keys move the paddle."""
    move = intent.move * (game.ruleset.boost if intent.boost else 1)
    if intent.target_x is not None:
        move = (intent.target_x - game.paddle.x) / (game.ruleset.key_speed * game.scale * TICK)
    return replace(intent, move=min(max(move, -1.0), 1.0), target_x=None, boost=False)

"""A game being played."""

import secrets
from math import ceil

import arcade

from breakout.art.palette import TEXT, alpha
from breakout.autopilot.pilot import Autopilot
from breakout.game.events import EventKind
from breakout.game.game import Game, Phase
from breakout.game.level import Level
from breakout.game.units import TICK_RATE
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import action_of_button
from breakout.ui.controls.hints import KeyHints
from breakout.ui.controls.steering import Steering
from breakout.ui.court.banners import draw_level_summary, draw_prompt
from breakout.ui.court.hud import draw_hud
from breakout.ui.screens.court_screen import CourtScreen
from breakout.ui.screens.game_over import GameOverScreen, enter_score
from breakout.ui.screens.pause import PauseScreen
from breakout.ui.window import BreakoutWindow

FAST_FORWARD = 3.0
_COUNT_SECONDS = 0.45
_REWIND_TICKS = 2
_LAST_LOOK_TICKS = TICK_RATE * 3 // 4


class PlayScreen(CourtScreen):
    def __init__(
        self,
        window: BreakoutWindow,
        playthrough: Playthrough,
        *,
        autopilot: bool = False,
        trial: bool = False,
    ) -> None:
        """A trial is the editor's: Escape, or the end of the game, returns to it."""
        self.playthrough = playthrough
        super().__init__(window)
        self._autopilot = Autopilot() if autopilot else None
        self.hides_pointer = not autopilot
        self._trial = trial
        self._steering = Steering()
        self._countdown = 0.0
        self._single_stepping = self._rewinding = self._may_skip = False
        self._rewind_owed = 0
        self._ticks_since_end = 0
        self._remark = ""
        self._bests = window.store.bests(playthrough.level_set.key)
        self._name_window()

    @property
    def game(self) -> Game:
        return self.playthrough.game

    def fixed_update(self) -> None:
        held = self.window.held_actions()
        was_rewinding, self.ticking = self._rewinding, False
        self._rewinding = "rewind" in held and self.playthrough.can_rewind
        if self.game.is_over:
            self._linger()
        elif self._rewinding:
            self._rewind_owed += _REWIND_TICKS
        elif was_rewinding:
            self._count_down(1)
        elif self._countdown <= 0 and not self._single_stepping:
            self.ticking = True
            self._tick(held)

    def update(self, seconds: float) -> None:
        window = self.window
        if self._rewind_owed and self.playthrough.rewind(self._rewind_owed):
            self.view.jump_to(self.game)
        self._rewind_owed = 0
        count = ceil(self._countdown / _COUNT_SECONDS)
        self._countdown = max(self._countdown - seconds, 0.0)
        if 0 < ceil(self._countdown / _COUNT_SECONDS) < count:
            window.speaker.play("countdown")
        self._single_stepping &= window.show_colliders
        hurry = FAST_FORWARD if "fast-forward" in window.held_actions() else 1.0
        self.time_scale = window.settings.game_speed / 100 * hurry
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        game, court = self.game, self.view.box
        keys = KeyHints(self.window, game, autopilot=bool(self._autopilot))
        hints = keys.of_use(
            trial=self._trial, rewind=self.playthrough.can_rewind, skip=self._may_skip
        )
        draw_hud(canvas, game, court, self.playthrough.level_set.title, hints)
        if self.window.show_colliders:
            self.inspector.draw(canvas, game, self.view, "Period: one tick.  Comma: run on.")
        if self._rewinding:
            draw_prompt(canvas, court, "◄◄  Rewinding")
        elif self._countdown > 0:
            count, x = ceil(self._countdown / _COUNT_SECONDS), court.center[0]
            canvas.number(
                str(count), x, court.y + court.height * 0.62, 96, alpha(TEXT, 0.85), align="center"
            )
        elif game.phase is Phase.CLEARED:
            draw_level_summary(canvas, game, court, self._remark, keys.next_level())
        elif game.phase is Phase.PLAYING and not game.in_flight and (serve := keys.serve()):
            draw_prompt(canvas, court, *serve)

    def draw_under_overlay(self, canvas: Canvas) -> None:
        if not self.game.is_over:
            draw_hud(canvas, self.game, self.view.box, self.playthrough.level_set.title, [])

    def on_key(self, symbol: int, modifiers: int) -> bool:
        action = self.window.bindings.action_of_key(symbol)
        if symbol == arcade.key.ESCAPE and self._trial:
            self.window.pop()
        elif symbol == arcade.key.ESCAPE:
            self.pause()
        elif self.window.show_colliders and symbol in (arcade.key.PERIOD, arcade.key.COMMA):
            self._single_stepping = symbol == arcade.key.PERIOD
            if self._single_stepping:
                self._tick(self.window.held_actions())
        elif action:
            self._act(action)
        elif symbol == arcade.key.ENTER:
            self._act("fire")
        return True

    def on_button(self, name: str) -> bool:
        if action := action_of_button(name):
            self._act(action)
        return True

    def on_pointer_move(self, x: float, y: float) -> None:
        if self._countdown <= 0 and not self._rewinding:
            self._steering.point_at(self.view.to_court_x(x))

    def on_pointer_slide(self, dx: float) -> None:
        if self._countdown <= 0 and not self._rewinding:
            self._steering.slide(self.game, dx / self.view.box.width * self.game.court.width)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self._act("fire" if button == arcade.MOUSE_BUTTON_LEFT else "pause")

    def on_focus_lost(self) -> None:
        if not self._autopilot:
            self.pause()

    def on_uncover(self) -> None:
        self._count_down(3)

    def on_leave(self) -> None:
        self.playthrough.close()
        if self.game.is_over and self._ticks_since_end < _LAST_LOOK_TICKS:
            # The summary, which would have asked for a name, never came.
            enter_score(self.window.store, self.playthrough, self.window.settings.player_name)

    def on_crash(self) -> str | None:
        path = self.playthrough.save_crash_replay()
        self.playthrough.close()
        return f"A replay that leads up to it is in {path}" if path else None

    def pause(self) -> None:
        if not self.game.is_over:
            self.playthrough.save()
            skip = self._skip_level if self.game.skip_reason else None
            self.window.push(PauseScreen(self.window, self.playthrough, skip, trial=self._trial))

    def _skip_level(self) -> None:
        self._countdown = 0.0
        self._steering.press("skip")

    def _act(self, action: str) -> None:
        if action == "pause":
            self.pause()
        elif action == "mute":
            self.window.toggle_mute()
        elif self._countdown <= 0:
            self._steering.press(action)

    def _tick(self, held: set[str]) -> None:
        if self._autopilot:
            intent = self._autopilot.intent(self.playthrough.game)
        else:
            intent = self._steering.intent(self.game, held, self.window.controllers.across)
        for event in self.play_tick(lambda: self.playthrough.step(intent)):
            if event.kind is EventKind.LEVEL_STARTED:
                self._remark = ""
                self._steering.let_go()
                self._name_window()
            elif event.kind is EventKind.LEVEL_CLEARED:
                self._remark = self._record_broken()
        if self.game.tick % (TICK_RATE // 2) == 0:
            self._may_skip = self.game.skip_reason is not None

    def _linger(self) -> None:
        """Let the last brick or ball be seen to go before the summary covers it."""
        self._ticks_since_end += 1
        if self._ticks_since_end != _LAST_LOOK_TICKS:
            return
        if self._trial:
            self.window.pop()
        else:
            self.playthrough.close()
            self.window.push(GameOverScreen(self.window, self.playthrough, self._play_again))

    def _play_again(self) -> None:
        again = self.playthrough.again(seed=new_seed())
        self.window.replace(PlayScreen(self.window, again, autopilot=bool(self._autopilot)), 2)

    def _count_down(self, counts: int) -> None:
        self._steering.let_go()
        if self.game.in_flight and self.game.phase is Phase.PLAYING:
            self._countdown = counts * _COUNT_SECONDS

    def _record_broken(self) -> str:
        game = self.game
        best = self._bests.get(game.level_index)
        if best is None or not self.playthrough.ranked:
            return ""
        if game.level_points > best.score:
            return "Your best score on this level"
        return "Your best time on this level" if game.level_seconds < best.seconds else ""

    def _name_window(self) -> None:
        self.caption = f"Level {self.playthrough.level_number}"


def new_seed() -> int:
    return secrets.randbits(32)


def try_level(window: BreakoutWindow, level: Level, *, autopilot: bool = False) -> None:
    """Test-play over the top screen. No save or score is kept."""
    level_set = LevelSet("trial", level.name, [level])
    playthrough = Playthrough.begin(window.store, level_set, "normal", seed=0, keep=False)
    window.push(PlayScreen(window, playthrough, autopilot=autopilot, trial=True))

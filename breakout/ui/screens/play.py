"""A game being played."""

from dataclasses import replace
from math import ceil, inf
from time import perf_counter

import arcade

from breakout.art.palette import TEXT
from breakout.autopilot.players import Player, new_player
from breakout.game.events import EventKind
from breakout.game.game import Game, Status
from breakout.game.intent import Intent
from breakout.game.level import Level
from breakout.game.units import TICK_RATE
from breakout.playthrough.modes import TEST_PLAY
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.setup import new_seed
from breakout.storage.level_set import LevelSet
from breakout.storage.records import STEPPED
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.bindings import action_of_button, action_of_mouse_button
from breakout.ui.controls.hints import KeyHints
from breakout.ui.controls.steering import Steering
from breakout.ui.court.banners import draw_countdown, draw_prompt
from breakout.ui.court.hud import draw_hud
from breakout.ui.screens.coaching import BeamLesson
from breakout.ui.screens.court_screen import CourtScreen
from breakout.ui.screens.level_summary import chime_medals, draw_level_summary
from breakout.ui.screens.runs.cards import draw_offers
from breakout.ui.window import BreakoutWindow

FAST_FORWARD = 3.0
_COUNT_SECONDS = 0.45
_REWIND_TICKS = 2
_LAST_LOOK_TICKS = TICK_RATE * 3 // 4


class PlayScreen(CourtScreen):
    def __init__(
        self, window: BreakoutWindow, playthrough: Playthrough, *, autopilot: Player | None = None
    ) -> None:
        self.playthrough = playthrough
        if path := playthrough.level_set.path:
            self.themes = window.read_themes(path)
        super().__init__(window)
        self._autopilot = autopilot
        self.hides_pointer = not autopilot
        self._mode = playthrough.mode
        self._steering = Steering()
        self._countdown = 0.0
        self._single_stepping = self._rewinding = self._may_skip = False
        self._rewind_owed = 0
        self._ticks_since_end = 0
        self._summary_seconds = 0.0
        self._served = playthrough.game.in_flight or playthrough.game.level_points > 0
        """On this level."""
        self._lesson = BeamLesson(window.store)
        self._name_window()

    @property
    def game(self) -> Game:
        return self.playthrough.game

    @property
    def _shows_summary(self) -> bool:
        return self.game.status is Status.CLEARED and not self.view.celebrating

    def fixed_update(self) -> None:
        was_rewinding, self.ticking = self._rewinding, False
        self._rewinding = "rewind" in self.window.held_actions() and self._mode.rewinds
        if self.game.is_over:
            # The last brick or ball is seen to go before the summary covers it.
            self._ticks_since_end += 1
            if self._ticks_since_end == _LAST_LOOK_TICKS:
                self._show_the_end()
        elif self._shows_summary and self.game.offers and not self._autopilot:
            self._offer_perks()
        elif self._rewinding:
            self._rewind_owed += _REWIND_TICKS
        elif was_rewinding:
            self._count_down(1)
        elif self._countdown <= 0 and not self._single_stepping:
            self.ticking = True
            self._play(self._intent())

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
        self._served |= self.game.in_flight
        if self._shows_summary:
            self._summary_seconds += seconds
            result = self.playthrough.scorekeeper.result
            chime_medals(window.speaker, self.game, result, self._summary_seconds, seconds)
        if not self._autopilot:
            self._lesson.update(self.game, seconds if self.ticking else 0.0)
        pace = min(self.view.pace, self._lesson.pace)
        hurry = FAST_FORWARD if "fast-forward" in window.held_actions() else 1.0
        self.time_scale = window.settings.game_speed / 100 * hurry * pace
        super().update(seconds)

    def draw(self, canvas: Canvas) -> None:
        game, court = self.game, self.view.box
        still = self.window.settings.reduced_motion
        keys = KeyHints(self.window, game, autopilot=bool(self._autopilot))
        hints = keys.of_use(
            to_editor=self._mode.returns_to_editor, rewind=self._mode.rewinds, skip=self._may_skip
        )
        self._draw_hud(canvas, hints)
        if self.window.show_colliders:
            self.inspector.draw(canvas, game, self.view, "Period: one tick.  Comma: run on.")
        if self._rewinding:
            draw_prompt(canvas, self.view, "◄◄  Rewinding")
        elif self._countdown > 0:
            draw_countdown(canvas, self.view, ceil(self._countdown / _COUNT_SECONDS))
            self._draw_aim(canvas)
        elif self._shows_summary and game.offers:
            if self._autopilot:
                draw_offers(canvas, game, None, "On offer")
        elif self._shows_summary:
            result, shown = self.playthrough.scorekeeper.result, self._summary_seconds
            shown = inf if still else shown
            draw_level_summary(canvas, game, court, result, shown, keys.next_level())
        elif game.status is Status.PLAYING and not game.in_flight and (serve := keys.serve()):
            if not self.view.arriving:
                draw_prompt(canvas, self.view, *serve, hint="" if self._served else game.level.hint)
        else:
            self._lesson.draw(canvas, self.view, keys.ways("special"), still=still)

    def draw_under_overlay(self, canvas: Canvas) -> None:
        if not self.game.is_over:
            self._draw_hud(canvas, [])

    def on_key(self, symbol: int, modifiers: int) -> bool:
        action = self.window.bindings.action_of_key(symbol)
        if symbol == arcade.key.ESCAPE and self._mode.returns_to_editor:
            self.window.pop()
        elif symbol == arcade.key.ESCAPE:
            self.pause()
        elif self.window.show_colliders and symbol in (arcade.key.PERIOD, arcade.key.COMMA):
            self._single_stepping = symbol == arcade.key.PERIOD
            if self._single_stepping:
                self._play(self._intent())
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
        if not self._rewinding:
            self._steering.point_at(self.view.to_court_x(x))
            if self._countdown > 0:
                self._steering.catch_up()

    def on_pointer_slide(self, dx: float) -> None:
        if not self._rewinding:
            self._steering.slide(self.game, dx / self.view.box.width * self.game.court.width)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        if action := action_of_mouse_button(button):
            self._act(action)

    def on_scroll(self, steps: float) -> None:
        # A wheel that is held down to fast-forward is easily turned by a notch.
        if "fast-forward" not in self.window.held_actions():
            self.pause()

    def on_focus_lost(self) -> None:
        if not self._autopilot:
            self.pause()

    def on_uncover(self) -> None:
        self._count_down(3)

    def on_leave(self) -> None:
        self.playthrough.close()

    def on_crash(self) -> str | None:
        path = self.playthrough.save_crash_replay()
        self.playthrough.close()
        return f"A replay that leads up to it is in {path}" if path else None

    def _draw_hud(self, canvas: Canvas, hints: list[str]) -> None:
        playthrough, window = self.playthrough, self.window
        beam_key = window.bindings.label("special", controller=window.using_controller)
        draw_hud(
            canvas,
            self.game,
            self.view.box,
            playthrough.level_set.title,
            hints,
            whole_set=self._mode.whole_set,
            to_beat=playthrough.to_beat,
            beam_key="" if self._autopilot else beam_key,
        )

    def _draw_aim(self, canvas: Canvas) -> None:
        """The pointer is hidden and the paddle waits, so an outline shows where it will go."""
        paddle, x = self.game.paddle, self._steering.aim(self.game)
        if x is not None:
            left, top = self.view.to_canvas(x - paddle.half_width, paddle.y + paddle.half_height)
            right, foot = self.view.to_canvas(x + paddle.half_width, paddle.y - paddle.half_height)
            canvas.outline(Box(left, top, right - left, foot - top), TEXT, 2)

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

    def _intent(self) -> Intent:
        if self._autopilot:
            return self._autopilot.intent(self.game)
        window = self.window
        intent = self._steering.intent(self.game, window.held_actions(), window.controllers.across)
        # The key that skips the last bricks must not pass up a perk as well.
        return replace(intent, skip=False) if self.game.offers else intent

    def _play(self, intent: Intent) -> None:
        speed = STEPPED if self._single_stepping else self.window.settings.game_speed
        started = perf_counter()
        events = self.playthrough.step(intent, speed)
        self.show_tick(events, started)
        for event in events:
            if event.kind is EventKind.LEVEL_STARTED:
                self._served, self._summary_seconds = False, 0.0
                self._steering.let_go()
                self._name_window()
        if self.game.tick % (TICK_RATE // 2) == 0:
            self._may_skip = self.game.skip_reason is not None

    def _count_down(self, counts: int) -> None:
        self._steering.let_go()
        if self.game.in_flight and self.game.status is Status.PLAYING:
            self._countdown = counts * _COUNT_SECONDS

    def _name_window(self) -> None:
        self.caption = f"Level {self.playthrough.level_number}"

    # These screens are imported when they are opened, so that the first frame need not wait.

    def pause(self) -> None:
        from breakout.ui.screens.pause import PauseScreen

        if not self.game.is_over:
            self.playthrough.save()
            self.view.settle()
            skip = self._skip_level if self.game.skip_reason else None
            self.window.push(PauseScreen(self.window, self.playthrough, skip))

    def _offer_perks(self) -> None:
        from breakout.ui.screens.runs.choice import ChoiceScreen

        self.view.settle()
        keeper = self.playthrough.run_keeper
        unlocked = keeper.unlocked(by_last_level=True) if keeper else []
        self.window.push(ChoiceScreen(self.window, self.game, self._play, self.pause, unlocked))

    def _show_the_end(self) -> None:
        from breakout.ui.screens.ending import EndingScreen, earns_the_ending
        from breakout.ui.screens.game_over import GameOverScreen
        from breakout.ui.screens.runs.summary import RunSummaryScreen

        self.view.settle()
        if self._mode.returns_to_editor:
            self.window.pop()
        elif self.playthrough.run_keeper:
            self.playthrough.close()
            self.window.push(RunSummaryScreen(self.window, self.playthrough, self._run_again))
        else:
            self.playthrough.close()
            self.window.push(GameOverScreen(self.window, self.playthrough, self._play_again))
            if earns_the_ending(self.playthrough):
                self.window.push(EndingScreen(self.window, self.playthrough))

    def _play_again(self, first_level: int | None) -> None:
        again = self.playthrough.again(seed=new_seed(), first_level=first_level)
        self.window.replace(PlayScreen(self.window, again, autopilot=self._autopilot), 2)

    def _run_again(self) -> None:
        from breakout.playthrough.runs.starting import RunPlan

        again = RunPlan.after(self.window.store, self.playthrough).begin(self.window.store)
        self.window.replace(PlayScreen(self.window, again, autopilot=self._autopilot), 2)


def try_level(window: BreakoutWindow, level: Level, *, autopilot: bool = False) -> None:
    """Test-play over the top screen. No save or score is kept."""
    level_set = LevelSet("test", level.name, [level])
    playthrough = Playthrough.begin(window.store, level_set, "normal", seed=0, mode=TEST_PLAY)
    window.push(PlayScreen(window, playthrough, autopilot=new_player() if autopilot else None))

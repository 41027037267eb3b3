"""A game being played."""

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
from breakout.language import tr
from breakout.physics.shapes import Aabb, Vec2
from breakout.playthrough.milestones import Milestones, milestones
from breakout.playthrough.modes import TEST_PLAY
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.runs.starting import RunPlan
from breakout.playthrough.setup import new_seed
from breakout.storage.level_set import LevelSet
from breakout.storage.records import STEPPED
from breakout.ui.app import App
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import action_of_button, action_of_mouse_button
from breakout.ui.court.banners import Countdown, Prompt, Strip
from breakout.ui.court.hud import hud, level_label, place_in_run, place_in_set
from breakout.ui.play.choice import ChoiceScreen, FusionScreen
from breakout.ui.play.coaching import BeamLesson, SteeringLesson, boss_advice
from breakout.ui.play.court_screen import CourtScreen
from breakout.ui.play.ending import EndingScreen
from breakout.ui.play.game_over import GameOverScreen
from breakout.ui.play.hints import KeyHints
from breakout.ui.play.level_summary import chime_summary, level_summary, uncounted
from breakout.ui.play.pause import PauseScreen
from breakout.ui.play.perks import offers
from breakout.ui.play.run_summary import RunSummaryScreen
from breakout.ui.play.run_wording import news_of
from breakout.ui.play.steering import Steering
from breakout.ui.widgets.layout import Column, Stack
from breakout.ui.widgets.widget import Drawing, Widget
from breakout.ui.wording import boss_name, level_hint, set_name, theme_title

FAST_FORWARD = 3.0
_COUNT_SECONDS = 0.45
_SUMMARY_FADE_SECONDS = 0.16
_NARROW_HUD_HEIGHT = 150
"""The summary keeps below it."""
_REWIND_TICKS = 2
_LAST_LOOK_TICKS = TICK_RATE * 3 // 4


class PlayScreen(CourtScreen):
    def __init__(
        self, app: App, playthrough: Playthrough, *, autopilot: Player | None = None
    ) -> None:
        self.playthrough = playthrough
        if path := playthrough.level_set.path:
            self.themes = app.appearance.read_themes(path)
        super().__init__(app)
        self._autopilot = autopilot
        self.hides_pointer = not autopilot
        self._mode = playthrough.mode
        self._steering = Steering()
        self._countdown = 0.0
        self._single_stepping = self._rewinding = self._may_skip = False
        self._rewind_owed = 0
        self._ticks_since_end = 0
        self._summary_seconds = 0.0
        self._milestones: Milestones | None = None
        """Those of this level, once it has ended."""
        self._first_steps = SteeringLesson(playthrough.game)
        self._lesson = BeamLesson(app.store, app.canvas)
        self._name_window()

    @property
    def game(self) -> Game:
        return self.playthrough.game

    @property
    def _shows_summary(self) -> bool:
        return self.game.status is Status.CLEARED and not self.view.celebrating

    @property
    def _shows_offers(self) -> bool:
        return bool(self.game.offers) and not self.view.celebrating

    @property
    def _summary_age(self) -> float:
        return inf if self.app.settings.reduced_motion else self._summary_seconds

    def on_fixed_update(self, delta_time: float) -> None:
        was_rewinding, self.ticking = self._rewinding, False
        self._rewinding = "rewind" in self.app.devices.held_actions() and self._mode.rewinds
        if self.game.is_over:
            # The last brick or ball is seen to go before the summary covers it.
            self._ticks_since_end += 1
            if self._ticks_since_end == _LAST_LOOK_TICKS:
                self._show_the_end()
        elif self._shows_offers and not self._autopilot:
            self._offer_perks()
        elif self.game.status is Status.CLEARED and self._milestones is None:
            self._reach_milestones()
        elif self._milestones and self._milestones.earns_the_ending:
            # No tick is played meanwhile, so that a press of fire cannot skip it.
            if self._shows_summary:
                self._show_any_ending()
        elif self._rewinding:
            self._rewind_owed += _REWIND_TICKS
        elif was_rewinding:
            self._count_down(1)
        elif self._countdown <= 0 and not self._single_stepping:
            self.ticking = True
            self._play(self._intent())

    def on_update(self, delta_time: float) -> None:
        app, seconds = self.app, delta_time
        if self._rewind_owed and self.playthrough.rewind(self._rewind_owed):
            self.view.jump_to(self.game)
        self._rewind_owed = 0
        count = ceil(self._countdown / _COUNT_SECONDS)
        self._countdown = max(self._countdown - seconds, 0.0)
        if 0 < ceil(self._countdown / _COUNT_SECONDS) < count:
            app.speaker.play("countdown")
        self._single_stepping &= app.show_colliders
        if self._shows_summary:
            self._summary_seconds += seconds
            result = self.playthrough.scorekeeper.result
            chime_summary(app.speaker, self.game, result, self._summary_seconds, seconds)
        if not self._autopilot:
            self._lesson.update(self.game, seconds if self.ticking else 0.0)
        pace = min(self.view.pace, self._lesson.pace)
        hurry = FAST_FORWARD if "fast-forward" in app.devices.held_actions() else 1.0
        self.time_scale = app.settings.game_speed / 100 * hurry * pace
        super().on_update(delta_time)

    def content(self) -> Widget:
        app, playthrough, game = self.app, self.playthrough, self.game
        keys = KeyHints(app, game, autopilot=self._autopilot)
        if app.show_colliders:
            # Translators: Two keys. The first plays one step of the game, and the other resumes it.
            notes = self.inspector.notes(tr("Period: one tick. Comma: run on."))
        else:
            notes = keys.of_use(self._mode, skip=self._may_skip)
        if game.run:
            label = place_in_run(game)
        else:
            label = place_in_set(game) if self._mode.whole_set else level_label(playthrough)
        court = hud(
            app.canvas,
            self.view,
            set_name(playthrough.level_set.title, playthrough.level_set.key),
            notes,
            label=label,
            uncounted=0 if game.is_over or game.offers else uncounted(game, self._summary_age),
            to_beat=playthrough.to_beat,
            beam_key="" if self._autopilot else app.devices.label("special"),
        )
        return Stack(court, self.inspector if app.show_colliders else None, self._banner(keys))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        action = self.app.devices.bindings.action_of_key(symbol)
        if symbol == arcade.key.ESCAPE and self._mode.returns_to_editor:
            self.close()
        elif symbol == arcade.key.ESCAPE:
            self.pause()
        elif self.app.show_colliders and symbol in (arcade.key.PERIOD, arcade.key.COMMA):
            self._single_stepping = symbol == arcade.key.PERIOD
            if self._single_stepping:
                self._play(self._intent())
        else:
            self._act(action or ("fire" if symbol == arcade.key.ENTER else None))
        return action != "mute"

    def on_button_press(self, name: str) -> None:
        self._act(action_of_button(name))

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        if not self._rewinding:
            self._steering.follow_mouse(self.app, self.view, x, dx, waiting=self._countdown > 0)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._act(action_of_mouse_button(button))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: int, scroll_y: int) -> None:
        # A wheel that is held down to fast-forward is easily turned by a notch.
        if "fast-forward" not in self.app.devices.held_actions():
            self.pause()

    def on_deactivate(self) -> None:
        if not self._autopilot:
            self.pause()

    def on_show_view(self) -> None:
        super().on_show_view()
        self._name_window()  # The language may have changed.
        self._count_down(3)

    def on_leave(self) -> None:
        self.playthrough.close()

    def on_crash(self) -> str | None:
        path = self.playthrough.save_crash_replay()
        self.playthrough.close()
        return f"A replay that leads up to it is in {path}" if path else None

    def _banner(self, keys: KeyHints) -> Widget | None:
        game, view = self.game, self.view
        if self._rewinding:
            rewinding = tr("Rewinding")
            return Prompt(view, f"◄◄  {rewinding}")
        if self._countdown > 0:
            count = Countdown(view, ceil(self._countdown / _COUNT_SECONDS))
            return Stack(count, Drawing(self._paint_aim))
        if self._shows_offers:
            # Translators: Heads the perks that the autopilot may choose from.
            return offers(self.app.canvas, game, tr("On offer")) if self._autopilot else None
        if self._shows_summary:
            shown = self._summary_age
            result = self.playthrough.scorekeeper.result
            card = level_summary(game, result, shown, keys.next_level(), self._news)
            room = Drawing(lambda *_: None, 0, _NARROW_HUD_HEIGHT * self.app.canvas.is_narrow)
            return Column(room, card.growing()).faded(shown / _SUMMARY_FADE_SECONDS)
        move = "" if self._first_steps.has_steered else keys.move()
        if game.status is Status.PLAYING and not game.in_flight and (serve := keys.serve()):
            shows_hint = self._first_steps.shows_hint
            hint, world = (level_hint(game.level), self._new_world) if shows_hint else ("", "")
            return None if view.arriving else Prompt(view, serve, move, hint=hint, world=world)
        if self.app.show_colliders:
            return None
        lesson = boss_advice(view) or self._lesson.banner(view, self.app.devices.ways("special"))
        return lesson or (Strip(view, move) if move and game.status is Status.PLAYING else None)

    @property
    def _news(self) -> str:
        reached = self._milestones or Milestones()
        if reached.opens_a_secret:
            return tr("A secret level has opened on the map!")
        if reached.bosses_left and self.game.won and self._mode.whole_set:
            bosses = ", ".join(map(boss_name, reached.bosses_left))
            # Translators: To break out is to escape, and so to win the campaign.
            return tr("To break out, you must still beat: {bosses}", bosses=bosses)
        return ""

    @property
    def _new_world(self) -> str:
        """Its name, on the level that leads into it. A run only passes through."""
        levels, index = self.game.levels, self.game.level_index
        if self.game.run:
            return ""
        theme_of = self.app.appearance.theme_of
        theme = theme_of(levels[index], index)
        is_new = index and theme is not theme_of(levels[index - 1], index - 1)
        return theme_title(theme) if is_new else ""

    def _paint_aim(self, canvas: Canvas, _: Box) -> None:
        """The pointer is hidden and the paddle waits, so an outline shows where it will go."""
        paddle, x = self.game.paddle, self._steering.aim(self.game)
        if x is not None:
            canvas.fill(
                self.view.box_of(Aabb(Vec2(x, paddle.y), paddle.box.half_size)), TEXT, line=2
            )

    def _skip_level(self) -> None:
        self._countdown = 0.0
        self._steering.press("skip")

    def _act(self, action: str | None) -> None:
        if action == "pause":
            self.pause()
        elif action and self._countdown <= 0:
            self._steering.press(action)

    def _intent(self) -> Intent:
        if self._autopilot:
            return self._autopilot.intent(self.game)
        devices = self.app.devices
        return self._steering.intent(self.game, devices.held_actions(), devices.controllers.across)

    def _play(self, intent: Intent) -> None:
        speed = STEPPED if self._single_stepping else self.app.settings.game_speed
        started = perf_counter()
        events = self.playthrough.step(intent, speed)
        self.show_tick(events, started)
        self._first_steps.note(self.game)
        for event in events:
            if event.kind is EventKind.LEVEL_STARTED:
                self._milestones, self._summary_seconds = None, 0.0
                self._steering.let_go()
                self._name_window()
            elif event.kind is EventKind.PERKS_FUSED and not self._autopilot:
                self.view.settle()
                self.open(FusionScreen(self.app, self.game.ruleset.held_row(event.perk or "")))
        if self.game.tick % (TICK_RATE // 2) == 0:
            # A finale ends by itself within seconds, and a skip would throw the tally away.
            self._may_skip = not self.game.in_finale and self.game.skip_reason is not None

    def _count_down(self, counts: int) -> None:
        self._steering.let_go()
        if self.game.in_flight and self.game.status is Status.PLAYING:
            self._countdown = counts * _COUNT_SECONDS

    def _name_window(self) -> None:
        self.caption = level_label(self.playthrough)

    def pause(self) -> None:
        if not self.game.is_over:
            self.playthrough.save()
            self.view.settle()
            skip = self._skip_level if self.game.skip_reason else None
            self.open(PauseScreen(self.app, self, self.playthrough, skip))

    def _offer_perks(self) -> None:
        self.view.settle()
        keeper, game = self.playthrough.run_keeper, self.game
        # The summary has told what the win brought.
        is_news = game.status is Status.CLEARED and game.level_index + 1 != len(game.levels)
        news = news_of(keeper) if keeper and is_news else []
        self.open(ChoiceScreen(self.app, self.game, self._play, self.pause, news))

    def _show_the_end(self) -> None:
        app, playthrough = self.app, self.playthrough
        self.view.settle()
        if self._mode.returns_to_editor:
            self.close()
            return
        playthrough.close()
        if playthrough.run_keeper:
            self.open(RunSummaryScreen(app, self, playthrough, self._run_again, self._go_on))
        else:
            self._reach_milestones()
            self.open(GameOverScreen(app, self, playthrough, self._play_again, self._news))
            self._show_any_ending()

    def _reach_milestones(self) -> None:
        self._milestones = milestones(self.app.store, self.playthrough)

    def _show_any_ending(self) -> None:
        if self._milestones and self._milestones.earns_the_ending:
            self._milestones = self._milestones._replace(earns_the_ending=False)
            self.app.screens.push(EndingScreen(self.app, self.playthrough))

    def _play_again(self, first_level: int | None) -> None:
        again = self.playthrough.again(seed=new_seed(), first_level=first_level)
        self.give_way_to(PlayScreen(self.app, again, autopilot=self._autopilot))

    def _go_on(self) -> None:
        self._ticks_since_end = 0
        self._play(Intent(go_on=True))

    def _run_again(self) -> None:
        again = RunPlan.after(self.app.store, self.playthrough).begin(self.app.store)
        self.give_way_to(PlayScreen(self.app, again, autopilot=self._autopilot))


def try_levels(app: App, levels: list[Level], *, autopilot: bool = False) -> None:
    """Test-play over the top screen. No save or score is kept."""
    level_set = LevelSet("test", levels[0].name, levels)
    playthrough = Playthrough.begin(app.store, level_set, "normal", seed=0, mode=TEST_PLAY)
    app.screens.push(PlayScreen(app, playthrough, autopilot=new_player() if autopilot else None))

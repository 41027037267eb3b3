"""A race being run."""

from collections.abc import Callable, Sequence
from math import ceil

import arcade

from breakout.art.palette import INK, alpha
from breakout.game.events import EventKind
from breakout.game.game import Status
from breakout.game.intent import Intent
from breakout.game.units import TICK_RATE
from breakout.playthrough.race.plans import LivePlan, RacePlan, ReplayPlan
from breakout.playthrough.race.referee import Verdict
from breakout.playthrough.replay_themes import themes_of
from breakout.playthrough.setup import new_seed
from breakout.scene.weapons import CHARGE
from breakout.sound.cues import Cue
from breakout.ui.canvas import Canvas
from breakout.ui.controls.bindings import action_of_button
from breakout.ui.court.banners import draw_countdown, draw_prompt, draw_strip
from breakout.ui.court.view import CourtView
from breakout.ui.race import board, wording
from breakout.ui.race.devices import Device, Person
from breakout.ui.race.line_up import LineUpScreen
from breakout.ui.race.overlays import RacePauseScreen, ResultScreen
from breakout.ui.screen import Screen
from breakout.ui.screens.play import FAST_FORWARD
from breakout.ui.screens.runs.choice import ChoiceScreen
from breakout.ui.window import BreakoutWindow

_COUNT_TICKS = TICK_RATE * 3 // 4
_LAST_LOOK_TICKS = TICK_RATE
_ENDINGS = EventKind.VICTORY, EventKind.GAME_OVER
"""The verdict has their sounds, since a rival's victory is none of the player's."""


class RaceScreen(Screen):
    """The people have the first lanes. There is no slow motion: it would upset the other side."""

    caption = "Race"
    hides_pointer = True

    def __init__(
        self,
        window: BreakoutWindow,
        plan: RacePlan,
        people: Sequence[Person] = (),
        wins: Sequence[int] = (0, 0),
    ) -> None:
        """A rematch is given the people and the wins of the race before."""
        super().__init__(window)
        if isinstance(plan, LivePlan):
            self.themes = window.read_themes(plan.level_set.path)
        else:
            self.themes = themes_of(plan.replay, window.notices.add)
        self._plan, self._wins = plan, list(wins)
        # A replay may have skipped a level's last bricks, so its rival may too.
        self._may_skip = isinstance(plan, ReplayPlan)
        self.people = people or [Person(may_skip=self._may_skip) for _ in range(plan.people)]
        self.race = plan.new_race(self.people, new_seed())
        self.views = [CourtView(window, lane.game, slows=False) for lane in self.race.lanes]
        self._ticking = self._playing_on = self._skip_is_due = False
        self._countdown = self._ticks_since_end = 0
        self.on_uncover()

    @property
    def _someone_plays(self) -> bool:
        return any(not lane.halt for lane in self.race.lanes[: len(self.people)])

    @property
    def _foremost(self) -> CourtView:
        """Of the people's courts. The scenery and the music follow it."""
        return max(self.views[: len(self.people)], key=lambda view: view.game.level_index)

    def fixed_update(self) -> None:
        race, first = self.race, self.views[0]
        self._ticking = False
        if race.verdict and not (self._playing_on and self._someone_plays):
            self._linger(race.verdict)
        elif not all(person.is_ready for person in self.people):
            self._cover(LineUpScreen(self.window, self._plan, race, self.people))
        elif self._countdown:
            if self._countdown % _COUNT_TICKS == 0:
                self.window.speaker.play("countdown")
            self._countdown -= 1
        elif first.game.offers and not (first.celebrating or self.people[0].answer):
            self._cover(ChoiceScreen(self.window, first.game, self._answer, self.pause))
        else:
            self._ticking = True
            self._tick()

    def update(self, seconds: float) -> None:
        only_watching = not (self._someone_plays or self.race.verdict)
        self.time_scale = FAST_FORWARD if only_watching else self.window.settings.game_speed / 100
        for view in self.views:
            view.update(seconds)

    def music(self, below: Cue) -> Cue:
        return self.window.music_of(self._foremost.game)

    def draw_scene(self, opacity: float) -> None:
        window = self.window
        _, sides = board.arrange(window.stage)
        for view, lane, side in zip(self.views, self.race.lanes, sides, strict=True):
            moving = self._ticking and window.top is self and not lane.halt
            view.draw(side.court, window.fraction if moving else 1.0, opacity)
        self._foremost.lead_backdrop()

    def draw(self, canvas: Canvas) -> None:
        self.draw_under_overlay(canvas)
        for index in range(len(self.views)):
            self._draw_banner(canvas, index)

    def draw_under_overlay(self, canvas: Canvas) -> None:
        track, sides = board.arrange(canvas)
        board.draw_track(canvas, self.race, track)
        for index, (lane, side) in enumerate(zip(self.race.lanes, sides, strict=True)):
            board.draw_head(canvas, self.race, index, side.head)
            board.draw_foot(canvas, lane.game, self._device(index), side.foot, board.COLORS[index])

    def on_key(self, symbol: int, modifiers: int) -> bool:
        action = self.window.bindings.action_of_key(symbol)
        if self._press(lambda device: device.action_of_key(symbol)):
            return True
        if symbol == arcade.key.ESCAPE or action == "pause":
            self.pause()
        elif action == "mute":
            self.window.toggle_mute()
        return True

    def on_button(self, name: str) -> bool:
        if action_of_button(name) == "pause":
            self.pause()
        else:
            self._press(lambda device: device.action_of_button(name))
        return True

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self._press(lambda device: device.action_of_click(button))

    def on_pointer_move(self, x: float, y: float) -> None:
        for person, view in self._with_the_mouse():
            person.steering.point_at(view.to_court_x(x))
            if self._countdown:
                person.steering.catch_up()

    def on_pointer_slide(self, dx: float) -> None:
        for person, view in self._with_the_mouse():
            person.steering.slide(view.game, dx / view.box.width * view.game.court.width)

    def on_scroll(self, steps: float) -> None:
        if self._with_the_mouse():
            self.pause()

    def on_focus_lost(self) -> None:
        self.pause()

    def on_uncover(self) -> None:
        games = [view.game for view in self.views[: len(self.people)]]
        for person in self.people:
            person.steering.let_go()
        if not self.race.ticks or any(g.in_flight and g.status is Status.PLAYING for g in games):
            self._countdown = 3 * _COUNT_TICKS

    def pause(self) -> None:
        if not self._ticks_since_end:
            shared = len(self.people) > 1
            self._cover(RacePauseScreen(self.window, self.race, self._rematch, shared=shared))

    def _tick(self) -> None:
        race, speaker, undecided = self.race, self.window.speaker, not self.race.verdict
        for view, events, side in zip(self.views, race.step(), (-1, 1), strict=True):
            view.observe(view.game, events)
            heard = (event for event in events if event.kind not in _ENDINGS)
            speaker.play_events(heard, view.game, side)
        if self._may_skip and race.ticks % (TICK_RATE // 2) == 0:
            self._skip_is_due = race.lanes[0].game.skip_reason is not None
        if undecided and race.verdict and (winner := race.verdict.winner) is not None:
            self._wins[winner] += 1
            speaker.play("victory" if winner < len(self.people) else "game-over")

    def _linger(self, verdict: Verdict) -> None:
        """Let the deciding brick or ball be seen to go before the result covers it."""
        self._ticks_since_end += 1
        if self._ticks_since_end == _LAST_LOOK_TICKS:
            self._ticks_since_end, self._playing_on = 0, True
            result = ResultScreen(
                self.window,
                self.race,
                verdict,
                self._wins,
                self._rematch,
                may_play_on=self._someone_plays,
            )
            self._cover(result)

    def _cover(self, overlay: Screen) -> None:
        for view in self.views:
            view.settle()
        self.window.push(overlay)

    def _rematch(self) -> None:
        self.people[0].answer = None
        self.window.replace(RaceScreen(self.window, self._plan, self.people, self._wins), 2)

    def _answer(self, intent: Intent) -> None:
        self.people[0].answer = intent

    def _device(self, index: int) -> Device | None:
        return self.people[index].device if index < len(self.people) else None

    def _with_the_mouse(self) -> list[tuple[Person, CourtView]]:
        pairs = zip(self.people, self.views, strict=False)
        return [(one, view) for one, view in pairs if one.device and one.device.has_mouse]

    def _press(self, action_of: Callable[[Device], str | None]) -> bool:
        """Give a press to the person whose it is. Returns whether it was anyone's."""
        for person in self.people:
            action = action_of(person.device) if person.device else None
            if action and action not in ("pause", "mute"):
                if not self._countdown:
                    person.steering.press(action)
                return True
        return False

    def _draw_banner(self, canvas: Canvas, index: int) -> None:
        race, view, device = self.race, self.views[index], self._device(index)
        lane, game = race.lanes[index], view.game
        if lane.halt:
            if not game.won:
                canvas.fill(view.box, alpha(INK, 0.5))
            draw_prompt(canvas, view, lane.halt, "" if race.verdict else wording.to_pass(race))
        elif self._countdown:
            draw_countdown(canvas, view, ceil(self._countdown / _COUNT_TICKS))
        elif game.status is Status.CLEARED:
            draw_strip(canvas, view, "Level cleared")
        elif device and not game.in_flight and not game.modifiers.sticky:
            draw_prompt(canvas, view, f"{device.label('fire')} to serve")
        elif device and game.charge == 1:
            draw_strip(canvas, view, f"{device.label('special')}: beam", color=CHARGE)
        elif device and self._skip_is_due:
            draw_strip(canvas, view, f"{device.label('skip')} skips the last bricks")

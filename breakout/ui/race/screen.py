"""A race being run."""

from collections.abc import Callable, Sequence
from math import ceil

import arcade

from breakout.art.palette import INK, alpha
from breakout.game.events import EventKind
from breakout.game.game import Status
from breakout.game.intent import Intent
from breakout.game.units import TICK_RATE
from breakout.language import tr, tr_later
from breakout.playthrough.race.plans import LivePlan, RacePlan, ReplayPlan
from breakout.playthrough.race.referee import Verdict
from breakout.playthrough.replay_themes import themes_of
from breakout.playthrough.setup import new_seed
from breakout.scene.weapons import CHARGE
from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.controls.bindings import action_of_button
from breakout.ui.court.banners import Countdown, Prompt, Strip
from breakout.ui.court.view import CourtView
from breakout.ui.play.choice import ChoiceScreen
from breakout.ui.play.screen import FAST_FORWARD
from breakout.ui.race import board, wording
from breakout.ui.race.devices import Device, Person
from breakout.ui.race.line_up import LineUpScreen
from breakout.ui.race.overlays import RacePauseScreen, ResultScreen
from breakout.ui.screen import Screen
from breakout.ui.widgets.layout import Center, Column, Columns, Stack
from breakout.ui.widgets.widget import Drawing, Widget

_COUNT_TICKS = TICK_RATE * 3 // 4
_WIDEST_SIDE = 620
_LAST_LOOK_TICKS = TICK_RATE
_ENDINGS = EventKind.VICTORY, EventKind.GAME_OVER
"""The verdict has their sounds, since a rival's victory is none of the player's."""


class RaceScreen(Screen):
    """The people have the first lanes. There is no slow motion: it would upset the other side."""

    CAPTION = tr_later("Race")
    hides_pointer = True

    def __init__(
        self,
        app: App,
        plan: RacePlan,
        people: Sequence[Person] = (),
        wins: Sequence[int] = (0, 0),
    ) -> None:
        """A rematch is given the people and the wins of the race before."""
        super().__init__(app)
        if isinstance(plan, LivePlan):
            self.themes = app.appearance.read_themes(plan.level_set.path)
        else:
            self.themes = themes_of(plan.replay, app.notices.add)
        self._plan, self._wins = plan, list(wins)
        # A replay may have skipped a level's last bricks, so its rival may too.
        self._may_skip = isinstance(plan, ReplayPlan)
        self.people = people or [Person(may_skip=self._may_skip) for _ in range(plan.people)]
        self.race = plan.new_race(self.people, new_seed())
        self.views = [CourtView(app, lane.game, slows=False) for lane in self.race.lanes]
        self._ticking = self._playing_on = self._skip_is_due = False
        self._countdown = self._ticks_since_end = 0

    @property
    def _someone_plays(self) -> bool:
        return any(not lane.halt for lane in self.race.lanes[: len(self.people)])

    @property
    def _foremost(self) -> CourtView:
        """Of the people's courts. The scenery and the music follow it."""
        return max(self.views[: len(self.people)], key=lambda view: view.game.level_index)

    def on_fixed_update(self, delta_time: float) -> None:
        race, first = self.race, self.views[0]
        self._ticking = False
        if race.verdict and not (self._playing_on and self._someone_plays):
            self._linger(race.verdict)
        elif not all(person.is_ready for person in self.people):
            self._cover(LineUpScreen(self.app, self, self._plan, race, self.people))
        elif first.game.offers and not (first.celebrating or self.people[0].answer):
            self._cover(ChoiceScreen(self.app, first.game, self._answer, self.pause))
        elif self._countdown:
            if self._countdown % _COUNT_TICKS == 0:
                self.app.speaker.play("countdown")
            self._countdown -= 1
        else:
            self._ticking = True
            self._tick()

    def on_update(self, delta_time: float) -> None:
        only_watching = not (self._someone_plays or self.race.verdict)
        self.time_scale = FAST_FORWARD if only_watching else self.app.settings.game_speed / 100
        for view, lane in zip(self.views, self.race.lanes, strict=True):
            view.is_moving = self._ticking and not lane.halt
            view.update(delta_time)
        self._foremost.lead_backdrop()

    def music(self, below: Cue) -> Cue:
        return self.app.appearance.music_of(self._foremost.game)

    def content(self) -> Widget:
        narrow = self.app.canvas.is_narrow

        def side(index: int) -> Widget:
            court = Stack(self.views[index], self._banner(index))
            whole = board.side(self.race, index, self._device(index), court, narrow=narrow)
            return whole.wide(_WIDEST_SIDE).growing()

        sides = Columns(*map(side, range(len(self.views))), gap=8)
        page = Column(board.track(self.race), sides.growing(), gap=4, padding=6)
        return Center(page.growing())

    def on_draw_covered(self) -> None:
        self.widgets.lay_out()
        for view in self.views:
            view.draw()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        action = self.app.devices.bindings.action_of_key(symbol)
        if self._press(lambda device: device.action_of_key(symbol)):
            return True
        if symbol == arcade.key.ESCAPE or action == "pause":
            self.pause()
        return action != "mute"

    def on_button_press(self, name: str) -> None:
        if action_of_button(name) == "pause":
            self.pause()
        else:
            self._press(lambda device: device.action_of_button(name))

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._press(lambda device: device.action_of_click(button))

    def on_mouse_motion(self, x: float, y: float, dx: float, dy: float) -> None:
        for person, view in self._with_the_mouse():
            person.steering.follow_mouse(self.app, view, x, dx, waiting=bool(self._countdown))

    def on_mouse_scroll(self, x: float, y: float, scroll_x: int, scroll_y: int) -> None:
        if self._with_the_mouse():
            self.pause()

    def on_deactivate(self) -> None:
        self.pause()

    def on_show_view(self) -> None:
        games = [view.game for view in self.views[: len(self.people)]]
        for person in self.people:
            person.steering.let_go()
        if not self.race.ticks or any(g.in_flight and g.status is Status.PLAYING for g in games):
            self._countdown = 3 * _COUNT_TICKS
        self._foremost.lead_backdrop()

    def pause(self) -> None:
        if not self._ticks_since_end:
            shared = len(self.people) > 1
            self._cover(RacePauseScreen(self.app, self, self.race, self._rematch, shared=shared))

    def _tick(self) -> None:
        race, speaker, undecided = self.race, self.app.speaker, not self.race.verdict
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
                self.app,
                self,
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
        self.open(overlay)

    def _rematch(self) -> None:
        self.people[0].answer = None
        self.give_way_to(RaceScreen(self.app, self._plan, self.people, self._wins))

    def _answer(self, intent: Intent) -> None:
        """A reroll takes none of the race's time."""
        if intent.reroll:
            game = self.views[0].game
            self.app.speaker.play_events(game.step(intent), game)
        else:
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

    def _banner(self, index: int) -> Widget | None:
        race, view, device = self.race, self.views[index], self._device(index)
        lane, game = race.lanes[index], view.game
        if lane.halt:
            shade = Drawing(lambda canvas, _: canvas.fill(view.box, alpha(INK, 0.5)))
            words = Prompt(view, tr(lane.halt), "" if race.verdict else wording.to_pass(race))
            return Stack(None if game.won else shade, words)
        if self._countdown:
            return Countdown(view, ceil(self._countdown / _COUNT_TICKS))
        if game.status is Status.CLEARED:
            return Strip(view, tr("Level cleared"))
        if device and not game.in_flight and not game.modifiers.sticky:
            return Prompt(view, tr("{key} to serve", key=device.label("fire")))
        if device and game.charge == 1:
            return Strip(view, wording.how_to_beam(device), color=CHARGE)
        if device and self._skip_is_due:
            return Strip(view, tr("{key} skips the last bricks", key=device.label("skip")))
        return None

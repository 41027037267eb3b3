"""Watching a recorded game."""

from collections.abc import Sequence
from functools import partial
from time import perf_counter

import arcade

from breakout.game.game import Game, Status
from breakout.game.units import TICK_RATE
from breakout.language import tr, tr_in
from breakout.playthrough.playback import Playback
from breakout.playthrough.replay_themes import themes_of
from breakout.sound.cues import Cue
from breakout.storage.replay import Replay
from breakout.ui.app import App
from breakout.ui.court.banners import Prompt
from breakout.ui.court.hud import hud, place_in_run
from breakout.ui.play.court_screen import CourtScreen
from breakout.ui.play.level_summary import level_summary
from breakout.ui.screens.watched_choice import WatchedChoice
from breakout.ui.widgets.buttons import Button, Slider
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Grid, Row, Stack
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import dotted
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import clock_time, set_name

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_SEEKS = {
    ("Left", "left"): -5,
    ("Right", "right"): 5,
    ("PageUp", "leftshoulder"): -60,
    ("PageDown", "rightshoulder"): 60,
}
"""Seconds, for each key and button."""


class ReplayScreen(CourtScreen):
    def __init__(self, app: App, replay: Replay) -> None:
        self.playback, self.themes = Playback(replay), themes_of(replay, app.notices.add)
        super().__init__(app)
        self._choice = WatchedChoice(self.playback)
        self.paused = False
        self._speed = 1.0
        self._title = replay.title
        self._told_of_drift = False
        self._seek_to: int | None = None

    @property
    def game(self) -> Game:
        return self.playback.game

    @property
    def _has_ended(self) -> bool:
        return self.playback.position == self.playback.length

    def content(self) -> Widget:
        app, game = self.app, self.game
        notes = self.inspector.notes("") if app.show_colliders else []
        # Only a run's replay carries all of its set.
        label = (
            place_in_run(game) if game.run else tr("Level {number}", number=game.level_index + 1)
        )
        court = hud(app.canvas, self.view, set_name(self._title), notes, label=label)
        picture = Stack(court, self.inspector if app.show_colliders else None, self._banner())
        controls = Row(self._controls().wide(936), align=0.5, padding=6)
        return Column(picture.growing(), controls, gap=0)

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            *(
                Shortcut(partial(self._skip, seconds * TICK_RATE), *ways, repeats=True)
                for ways, seconds in _SEEKS.items()
            ),
            Shortcut(lambda: self._seek(0), "Home"),
            Shortcut(lambda: self._seek(self.playback.length), "End"),
        ]

    def music(self, below: Cue) -> Cue:
        return super().music(below)._replace(paused=self.paused)

    def on_fixed_update(self, delta_time: float) -> None:
        is_scrubbed = arcade.MOUSE_BUTTON_LEFT in self.app.devices.mouse_buttons
        self.ticking = not (self.paused or is_scrubbed or self._has_ended or self._choice.hold())
        if self.ticking:
            self._play()

    def on_update(self, delta_time: float) -> None:
        if self._seek_to is not None:
            # Once a frame, however many moves of the pointer have come in.
            self._seek(self._seek_to)
        if self.playback.drifted and not self._told_of_drift:
            self._told_of_drift = True
            self.app.notices.add(
                tr(
                    "This was recorded under other rules. It plays on from snapshot to snapshot, "
                    "and may jump."
                )
            )
        if self._has_ended:
            self.caption = tr("Replay, ended")
        else:
            self.caption = tr("Replay, paused") if self.paused else tr("Replay, playing")
        self.time_scale = self._speed * self.view.pace
        super().on_update(delta_time)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        """As in a video player, a click on the picture pauses."""
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self.close()
        elif not self.widgets.on_mouse_press(x, y, button):
            self._play_or_pause()

    def _banner(self) -> Widget | None:
        if self._has_ended:
            return Prompt(self.view, tr("End of the replay"))
        if self.view.celebrating:
            return None
        if self.game.offers:
            return self._choice.card(self.app.canvas)
        return level_summary(self.game) if self.game.status is Status.CLEARED else None

    def _controls(self) -> Widget:
        position, length = self.playback.position, self.playback.length
        times = f"{clock_time(position / TICK_RATE)} / {clock_time(length / TICK_RATE)}"
        scrub = partial(setattr, self, "_seek_to")
        speed = tr("Speed {speed}", speed=self._speed)
        timeline = Slider(dotted(times, speed), "", position, range(length + 1), scrub)
        timeline.can_focus = False  # Left and right seek, wherever the focus is.
        if self._has_ended:
            play = tr_in("playback", "Again")
        else:
            play = tr_in("playback", "Play") if self.paused else tr_in("playback", "Pause")
        button = partial(Button, small=True)
        buttons = [
            button(tr("Back"), self.close, keys="Esc", button="b"),
            button(play, self._play_or_pause, keys="Space Enter Num_Enter", button="a").default(),
            button(tr("Slower"), partial(self._change_speed, -1), keys="Down", button="down"),
            button(tr("Faster"), partial(self._change_speed, 1), keys="Up", button="up"),
            # Translators: one step of the game's clock, 1/64 of a second.
            button(tr("◄ Tick"), partial(self._step, -1), keys="Comma", button="x"),
            button(tr("Tick ►"), partial(self._step, 1), keys="Period", button="y"),
        ]
        return Plate(timeline, Grid((each.wide(140) for each in buttons), gap=5), gap=5, padding=6)

    def _play_or_pause(self) -> None:
        self.paused = not (self.paused or self._has_ended)
        if self._has_ended:
            self._seek(0)

    def _change_speed(self, way: int) -> None:
        self._speed = _SPEEDS[min(max(_SPEEDS.index(self._speed) + way, 0), len(_SPEEDS) - 1)]

    def _step(self, way: int) -> None:
        self.paused = True
        if way > 0:
            self._play()
        else:
            self._skip(-1)

    def _play(self) -> None:
        started = perf_counter()
        self.show_tick(self.playback.step(), started)

    def _skip(self, ticks: int) -> None:
        self._seek(self.playback.position + ticks)

    def _seek(self, position: int) -> None:
        self.playback.seek(position)
        self.view.jump_to(self.game)
        self._seek_to = None

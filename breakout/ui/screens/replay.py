"""Watching a recorded game."""

from time import perf_counter

import arcade

from breakout.art.palette import ACCENT, MUTED, RAISED, TEXT
from breakout.game.game import Game, Status
from breakout.game.units import TICK_RATE
from breakout.playthrough.playback import Playback
from breakout.playthrough.replay_themes import themes_of
from breakout.sound.cues import Cue
from breakout.storage.replay import Replay
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.court.banners import clock_time, draw_prompt
from breakout.ui.court.hud import PLATE, draw_hud
from breakout.ui.screens.court_screen import CourtScreen
from breakout.ui.screens.level_summary import draw_level_summary
from breakout.ui.screens.runs.watching import WatchedChoice
from breakout.ui.window import BreakoutWindow

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_SEEK_SECONDS = {Command.LEFT: -5, Command.RIGHT: 5, Command.PAGE_UP: -60, Command.PAGE_DOWN: 60}
_KEYS = (
    "Space: pause    Left, Right: seek    Up, Down: speed    "
    "Comma, Period: one tick    F3: collisions    Esc or right-click: leave"
)


class ReplayScreen(CourtScreen):
    footer = 66.0

    def __init__(self, window: BreakoutWindow, replay: Replay) -> None:
        self.playback, self.themes = Playback(replay), themes_of(replay, window.notices.add)
        super().__init__(window)
        self._choice = WatchedChoice(self.playback)
        self.paused = False
        self._speed = 1.0
        self._title = replay.title
        self._timeline = Box(0, 0, 1, 1)
        self._scrubbing = self._told_of_drift = False
        self._seek_to: int | None = None

    @property
    def game(self) -> Game:
        return self.playback.game

    def fixed_update(self) -> None:
        playback = self.playback
        self.ticking = not (self.paused or self._scrubbing) and playback.position < playback.length
        self.ticking = self.ticking and not self._choice.hold()
        if self.ticking:
            self._play()

    def update(self, seconds: float) -> None:
        if self._seek_to is not None:
            # Once a frame, however many moves of the pointer have come in.
            self._seek(self._seek_to)
            self._seek_to = None
        if self.playback.drifted and not self._told_of_drift:
            self._told_of_drift = True
            self.window.notices.add(
                "This was recorded under other rules. It plays on from snapshot to snapshot, "
                "and may jump."
            )
        ended = self.playback.position == self.playback.length
        self.caption = "Replay, " + ("ended" if ended else "paused" if self.paused else "playing")
        self.time_scale = self._speed * self.view.pace
        super().update(seconds)

    def music(self, below: Cue) -> Cue:
        return super().music(below)._replace(paused=self.paused)

    def draw(self, canvas: Canvas) -> None:
        game, court, playback = self.game, self.view.box, self.playback
        draw_hud(canvas, game, court, self._title, [], whole_set=game.run is not None)
        if self.window.show_colliders:
            self.inspector.draw(canvas, game, self.view, "Comma, Period: one tick.")
        if playback.position == playback.length:
            draw_prompt(canvas, self.view, "End of the replay", "Space plays it again; Esc leaves")
        elif game.offers and not self.view.celebrating:
            self._choice.draw(canvas)
        elif game.status is Status.CLEARED and not self.view.celebrating:
            draw_level_summary(canvas, game, court)

        y, share = canvas.bounds.bottom - 44, playback.position / max(playback.length, 1)
        self._timeline = line = Box(170, y - 3, 620, 6)
        canvas.fill(Box(12, y - 19, 936, 59), PLATE, 10)
        canvas.bar(line, share, ACCENT, RAISED)
        canvas.circle(line.x + line.width * share, y, 8, ACCENT)
        times = (clock_time(ticks / TICK_RATE) for ticks in (playback.position, playback.length))
        canvas.number(" / ".join(times), line.x - 20, y, 17, TEXT, align="right")
        speed = "Paused" if self.paused else f"Speed {self._speed:g}"
        canvas.text(speed, line.right + 20, y, 17, face="bold")
        canvas.text(_KEYS, line.center[0], y + 25, 14, MUTED, align="center")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        if symbol == arcade.key.PERIOD:
            self.paused = True
            self._play()
        elif symbol == arcade.key.COMMA:
            self.paused = True
            self._seek(self.playback.position - 1)
        elif symbol in (arcade.key.HOME, arcade.key.END):
            self._seek(0 if symbol == arcade.key.HOME else self.playback.length)
        return False

    def on_command(self, command: Command) -> None:
        if command in _SEEK_SECONDS:
            self._seek(self.playback.position + _SEEK_SECONDS[command] * TICK_RATE)
        elif command in (Command.UP, Command.DOWN):
            index = _SPEEDS.index(self._speed) + (1 if command is Command.UP else -1)
            self._speed = _SPEEDS[min(max(index, 0), len(_SPEEDS) - 1)]
        elif command is Command.BACK:
            self.window.pop()
        elif self.playback.position == self.playback.length:
            self.paused = False
            self._seek(0)
        else:
            self.paused = not self.paused

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        if button == arcade.MOUSE_BUTTON_RIGHT:
            self.window.pop()
            return
        self._scrubbing = self._timeline.grown(14).contains(x, y)
        if self._scrubbing:
            self.on_pointer_move(x, y)
        else:
            self.on_command(Command.ACCEPT)

    def on_pointer_move(self, x: float, y: float) -> None:
        if self._scrubbing:
            share = (x - self._timeline.x) / self._timeline.width
            self._seek_to = round(share * self.playback.length)

    def on_pointer_release(self, x: float, y: float, button: int) -> None:
        self._scrubbing = False

    def _play(self) -> None:
        started = perf_counter()
        self.show_tick(self.playback.step(), started)

    def _seek(self, position: int) -> None:
        self.playback.seek(position)
        self.view.jump_to(self.game)

"""What playing a game and watching a replay have in common."""

from time import perf_counter

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.sound.cues import Cue
from breakout.ui.court.hud_layout import court_room
from breakout.ui.court.inspector import Inspector
from breakout.ui.court.view import CourtView
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow


class CourtScreen(Screen):
    footer = 0.0
    """Height to keep free under the court."""

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self.view = CourtView(window, self.game)
        self.inspector = Inspector()
        self.ticking = False
        """Whether the last fixed update played a tick. If not, there is nothing to interpolate."""

    @property
    def game(self) -> Game:
        raise NotImplementedError

    def show_tick(self, events: list[Event], started: float) -> None:
        """Let the picture and the sound hear of a tick, which began at that `perf_counter`."""
        self.inspector.observe(self.game, events, perf_counter() - started)
        self.view.observe(self.game, events)
        self.window.speaker.play_events(events, self.game)

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self.view.lead_backdrop()

    def music(self, below: Cue) -> Cue:
        return self.window.music_of(self.game)

    def draw_scene(self, opacity: float) -> None:
        window = self.window
        self.inspector.note_frame()
        # The colliders are drawn where they are, so the pictures under them must be too.
        between_ticks = self.ticking and window.top is self and not window.show_colliders
        room = court_room(window.stage, self.game, self.footer)
        self.view.draw(room, window.fraction if between_ticks else 1.0, opacity)
        self.view.lead_backdrop()

"""What playing a game and watching a replay have in common."""

from time import perf_counter

from breakout.game.events import Event
from breakout.game.game import Game
from breakout.sound.cues import Cue
from breakout.ui.app import App
from breakout.ui.court.inspector import Inspector
from breakout.ui.court.view import CourtView
from breakout.ui.screen import Screen

_TICKS_A_LAYOUT = 3
"""No eye follows the HUD faster, and a fast display need not lay it out in every frame."""


class CourtScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.view = CourtView(app, self.game)
        self.inspector = Inspector(self.view)
        self.ticking = False
        """Whether the last fixed update played a tick."""
        self._laid_out_for: object = None

    @property
    def game(self) -> Game:
        raise NotImplementedError

    def show_tick(self, events: list[Event], started: float) -> None:
        """Let the picture and the sound hear of a tick, which began at that `perf_counter`."""
        self.inspector.observe(events, perf_counter() - started)
        self.view.observe(self.game, events)
        self.app.speaker.play_events(events, self.game)

    def music(self, below: Cue) -> Cue:
        return self.app.appearance.music_of(self.game)

    def on_show_view(self) -> None:
        self.view.lead_backdrop()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self.view.update(delta_time)
        self.view.lead_backdrop()

    def on_draw(self) -> None:
        self.inspector.note_frame()
        # The colliders are drawn where they are, so the pictures under them must be too.
        self.view.is_moving = self.ticking and not self.app.show_colliders
        game, before = self.game, self._laid_out_for
        self._laid_out_for = game.level_index, game.status, game.tick // _TICKS_A_LAYOUT
        self.widgets.draw(afresh=not self.view.is_moving or self._laid_out_for != before)

    def on_draw_covered(self) -> None:
        self.widgets.lay_out()
        self.view.draw()

"""Works a window frame by frame, for the benchmarks that need a display."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from breakout import Game, Intent, Level
from breakout.art.bricks import brick_image
from breakout.autopilot.pilot import Autopilot
from breakout.game.units import TICK
from breakout.playthrough.playthrough import Playthrough
from breakout.scene.frame import picture
from breakout.storage.level_set import LevelSet
from breakout.ui.launch import open_window


class Hands:
    """The autopilot, made to think between frames. A player's frame holds no such work."""

    def __init__(self) -> None:
        self._pilot, self._intent = Autopilot(), Intent()

    def think(self, game: Game) -> None:
        self._intent = self._pilot.intent(game)

    def intent(self, game: Game) -> Intent:
        return self._intent


@contextmanager
def new_players_window() -> Iterator:
    with tempfile.TemporaryDirectory() as home:
        os.environ["BREAKOUT_HOME"] = home
        window = open_window()
        window.set_vsync(False)
        yield window
        window.quit()
        window.app.store.flush()
        window.close()


def play(window, levels: list[Level], difficulty: str, first: int = 0, autopilot=None) -> Game:
    """Put a game in place of whatever the window shows."""
    from breakout.ui.play.screen import PlayScreen

    level_set = LevelSet("benchmark", "Benchmark", levels)
    playthrough = Playthrough.begin(
        window.app.store, level_set, difficulty, seed=1, first_level=first
    )
    window.app.screens.push_over(None, PlayScreen(window.app, playthrough, autopilot=autopilot))
    return playthrough.game


def play_to_the_last_moments(window, levels: list[Level], first: int, hands: Hands) -> Game:
    """Of one level, with none of the next one's pictures made but its scenery."""
    from breakout.ui.textures import texture

    for cached in (texture, picture, brick_image):
        cached.cache_clear()
    game = play(window, levels, "practice", first, hands)
    while not (game.in_finale or (game.boss and game.boss.health <= 1)):
        hands.think(game)
        advance(window)
    hands.think(game)
    settle(window, game)
    return game


def settle(window, game: Game) -> None:
    """The bricks have flown in and the scenery is painted, the next level's too, as in mid-play."""
    indices = [index for index in (game.next_level_index, game.level_index) if index is not None]
    themes = [window.app.appearance.theme_of(game.levels[index], index) for index in indices]
    window.on_update(1.0)
    window.app.backdrop.prepare(*themes)
    for theme in themes:
        window.app.backdrop.show(theme)
        window.app.backdrop.wait()
    for _ in range(2):  # The backdrop learns of the court in one frame, and has it in the next.
        window.on_draw()
    window.on_update(1.0)
    frame(window)


def advance(window) -> None:
    window.on_fixed_update(TICK)
    window.on_update(TICK)


def present(window) -> None:
    window.flip()
    window.ctx.finish()


def frame(window) -> None:
    advance(window)
    window.on_draw()
    present(window)

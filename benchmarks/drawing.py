"""What a whole frame costs: one tick, the update, the drawing and the flip. Needs a display."""

import os
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import mean, median, quantiles

from benchmarks.measuring import Job, Row, race
from breakout import Game, Intent, Level, Rules, Vec2, campaign
from breakout.art.bricks import brick_image
from breakout.autopilot.pilot import Autopilot
from breakout.formats import parse_toml
from breakout.game import effects
from breakout.game.model.court import VIEW_ROWS
from breakout.game.units import TICK
from breakout.playthrough.playthrough import Playthrough
from breakout.scene.frame import picture
from breakout.scene.renderer import Renderer
from breakout.storage.level_set import LevelSet
from breakout.ui.launch import open_window

FRAMES = 96
"""In one round. A round starts afresh, so that the busy scene keeps nearly all of its bricks."""
ROUNDS = 8

BUSY = parse_toml(
    "layout = '''\n"
    + "RROOYYGGTTCCBB\n" * 13
    + "33333333333333\n" * 3
    + "22222*22*22222\n"
    + "1212.2121.2121\n'''"
)

EFFECTS = {"low": 1.5, "full": 3.5}
"""What a busy frame may cost on each, in bare frames."""
PIXEL_FRAMES = 500


def rows() -> Iterator[Row]:
    yield from _without_a_display()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BREAKOUT_HOME"] = home
        window = open_window()
        window.set_vsync(False)
        yield from _busy_frame(window)
        yield from _changes(window)
        yield from _tower(window)
        window.quit()
        window.close()


def _busy_frame(window) -> Iterator[Row]:
    times: dict[str, list[float]] = {name: [] for name in (*EFFECTS, "bare")}
    for _ in range(ROUNDS):
        for name, measured in times.items():
            if name in EFFECTS:
                window.settings.effects = name
                frame = _playing(window, BUSY, 10, "floor", "gun", "gold-rush")
            else:
                frame = _bare_sprite_list(window)
            measured += [_milliseconds(frame) for _ in range(FRAMES)]
    bare = median(times["bare"])
    for name, goal in EFFECTS.items():
        what = f"Busy frame ({BUSY.bricks} bricks, 10 balls), {name}"
        yield Row(what, median(times[name]), "bare SpriteList", bare, goal, "ms")
        yield _spread(what, times[name])
    # Its work never varies, so this is the machine's own share of each spread.
    yield _spread("Bare SpriteList", times["bare"])._replace(goal=None)


def _changes(window) -> Iterator[Row]:
    levels = campaign()
    themes = [window.theme_of(level, index) for index, level in enumerate(levels)]
    bosses = [index for index, (one, other) in enumerate(pairwise(themes)) if one != other]
    for change, firsts in (("level", [boss - 3 for boss in bosses]), ("world", bosses)):
        for name in EFFECTS:
            window.settings.effects = name
            times = [time for first in firsts for time in _across_a_change(window, levels, first)]
            yield _spread(f"Across a change of {change}, {name}", times)
            yield Row(f"Across a change of {change}, {name}, slowest frame", max(times), unit="ms")


def _across_a_change(window, levels: list[Level], first: int) -> Iterator[float]:
    """From the last moments of a level until three seconds into the next."""
    from breakout.ui.textures import texture

    for cached in (texture, picture, brick_image):
        cached.cache_clear()  # Or a later turn would find its pictures already made.
    hands = _Hands()
    game = _show(window, levels, "practice", first, hands)
    while not (game.in_finale or (game.boss and game.boss.health <= 1)):
        hands.think(game)
        window.on_fixed_update(TICK)
        window.on_update(TICK)
    hands.think(game)
    _settle(window)
    while game.level_index == first or game.level_seconds < 3:
        hands.think(game)
        yield _milliseconds(lambda: _frame(window))


class _Hands:
    """The autopilot, made to think between frames. A player's frame holds no such work."""

    def __init__(self) -> None:
        self._pilot, self._intent = Autopilot(), Intent()

    def think(self, game: Game) -> None:
        self._intent = self._pilot.intent(game)

    def intent(self, game: Game) -> Intent:
        return self._intent


def _tower(window) -> Iterator[Row]:
    window.settings.effects = "full"
    levels = {str(rows): _walled(rows) for rows in (500, 12)}
    set_ups = {name: partial(_playing, window, level, 1) for name, level in levels.items()}
    tower, low = (time / 1e3 for time in race(set_ups, FRAMES, ROUNDS // 2).values())
    yield Row("Frame, 11 x 500 tower", tower, "11 x 12 level", low, 1.5, "ms")


def _without_a_display() -> Iterator[Row]:
    """Every fourth tick of the campaign's first level, as an agent would see it."""
    game, pilot, times = Game(campaign(), 1, Rules.preset("practice")), Autopilot(), []
    renderer = Renderer(160, 210, plain=True)
    for _ in range(PIXEL_FRAMES):
        for _ in range(4):
            game.step(pilot.intent(game))
        times.append(_milliseconds(lambda: renderer.draw(game)))
    yield Row("A frame for an agent, 160 x 210", 1e3 * mean(times))


def _spread(what: str, times: list[float]) -> Row:
    slow = quantiles(times, n=100, method="inclusive")[-1]
    return Row(f"{what}, 99th percentile", slow, "its median", median(times), 2, "ms")


def _milliseconds(job: Job) -> float:
    start = time.process_time()
    job()
    return (time.process_time() - start) * 1e3


def _walled(rows: int) -> Level:
    return parse_toml("layout = '''\n" + "#222222222#\n" * rows + "'''")


def _playing(window, level: Level, balls: int, *power_ups: str) -> Job:
    game = _show(window, [level], "normal")
    for index in range(balls):
        across = (index - 4.5) * 60
        game.add_ball(
            Vec2(300 + 25 * index, 80 + 8 * index), Vec2(across, (380**2 - across**2) ** 0.5)
        )
    for name in power_ups:
        effects.collect(game.state, name)
    window.held_keys.add(32)  # Space, so that a gun keeps firing.
    _settle(window)
    return partial(_frame, window)


def _show(window, levels, difficulty: str, first: int = 0, autopilot=None) -> Game:
    from breakout.ui.screens.play import PlayScreen

    level_set = LevelSet("benchmark", "Benchmark", levels)
    playthrough = Playthrough.begin(window.store, level_set, difficulty, seed=1, first_level=first)
    window.replace(PlayScreen(window, playthrough, autopilot=autopilot), len(window.screens))
    return playthrough.game


def _settle(window) -> None:
    """The bricks have flown in and the scenery is painted, as they are in mid-play."""
    window.on_update(1.0)
    for _ in range(2):
        window.on_draw()
    window.backdrop.settle()
    for _ in range(16):  # The bricks at rest are pasted on it a few in each frame.
        window.on_draw()
    _frame(window)


def _frame(window) -> None:
    window.on_fixed_update(TICK)
    window.on_update(TICK)
    window.on_draw()
    window.flip()
    window.ctx.finish()


def _bare_sprite_list(window) -> Job:
    import arcade

    # The size at which the game has just drawn them.
    height = round(window.top.view.box.height * window.stage.scale / VIEW_ROWS)
    textures, sprites = {}, arcade.SpriteList()
    for (row, column), spec in BUSY.filled():
        if spec not in textures:
            textures[spec] = arcade.Texture(brick_image(spec, height))
        x, y = 263 + 2 * height * column, 690 - height * row
        sprites.append(arcade.Sprite(textures[spec], center_x=x, center_y=y))

    def frame() -> None:
        window.clear()
        sprites.draw()
        window.flip()
        window.ctx.finish()

    frame()
    return frame

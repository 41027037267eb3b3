"""What a whole frame costs: one tick, the update, the drawing and the flip. Needs a display."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from statistics import median, quantiles

from benchmarks.measuring import Job, Row, race
from breakout import Level, Vec2
from breakout.art.bricks import brick_image
from breakout.formats import parse_toml
from breakout.game import effects
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.ui.launch import open_window

FRAMES = 96
"""In one round. A round starts afresh, so that the busy scene keeps nearly all of its bricks."""
ROUNDS = 12

BUSY = parse_toml(
    "layout = '''\n"
    + "RROOYYGGTTCCBB\n" * 13
    + "33333333333333\n" * 3
    + "22222*22*22222\n"
    + "1212.2121.2121\n'''"
)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["BREAKOUT_HOME"] = home
        window = open_window()
        window.set_vsync(False)
        yield from _busy_frame(window)
        times = race(
            {str(rows): lambda rows=rows: _playing(window, _walled(rows), 1) for rows in (500, 12)},
            FRAMES,
            ROUNDS,
        )
        yield Row(
            "Frame, 11 x 500 tower",
            times["500"] / 1e3,
            "11 x 12 level",
            times["12"] / 1e3,
            1.5,
            "ms",
        )
        window.quit()
        window.close()


def _busy_frame(window) -> Iterator[Row]:
    scenes: dict[str, Callable[[], Job]] = {
        "ours": lambda: _playing(window, BUSY, 10, "floor", "gun", "gold-rush"),
        "bare": lambda: _bare_sprite_list(window),
    }
    times: dict[str, list[float]] = {name: [] for name in scenes}
    for _ in range(ROUNDS):
        for name, set_up in scenes.items():
            frame = set_up()
            for _ in range(FRAMES):
                start = time.process_time()
                frame()
                times[name].append((time.process_time() - start) * 1e3)
    what, peer = f"Busy frame ({BUSY.bricks} bricks, 10 balls)", "bare SpriteList"
    yield Row(f"{what}, median", median(times["ours"]), peer, median(times["bare"]), 2, "ms")
    ours, bare = (quantiles(times[name], n=100)[-1] for name in scenes)
    yield Row(f"{what}, 99th percentile", ours, peer, bare, None, "ms")


def _walled(rows: int) -> Level:
    return parse_toml("layout = '''\n" + "#222222222#\n" * rows + "'''")


def _playing(window, level: Level, balls: int, *power_ups: str) -> Job:
    from breakout.ui.screens.play import PlayScreen

    level_set = LevelSet("benchmark", "Benchmark", [level])
    playthrough = Playthrough.begin(window.store, level_set, "normal", seed=1)
    game = playthrough.game
    for index in range(balls):
        across = (index - 4.5) * 60
        game.add_ball(
            Vec2(300 + 25 * index, 80 + 8 * index), Vec2(across, (380**2 - across**2) ** 0.5)
        )
    for name in power_ups:
        effects.collect(game.state, name)
    window.replace(PlayScreen(window, playthrough), len(window.screens))

    def frame() -> None:
        window.on_fixed_update(1 / 64)
        window.on_update(1 / 64)
        window.on_draw()
        window.flip()
        window.ctx.finish()

    window.held_keys.add(32)  # Space, so that a gun keeps firing.
    window.on_update(1.0)  # The level has faded in.
    frame()
    return frame


def _bare_sprite_list(window) -> Job:
    import arcade

    # The size at which the game draws them in this window.
    height, textures, sprites = 29, {}, arcade.SpriteList()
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

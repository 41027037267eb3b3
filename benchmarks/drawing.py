"""What a whole frame costs: one tick, the update, the drawing and the flip. Needs a display."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import mean, median, quantiles

from benchmarks import driving
from benchmarks.measuring import Job, Row, race
from breakout import Game, Level, Rules, Vec2, campaign
from breakout.art.bricks import brick_image
from breakout.autopilot.pilot import Autopilot
from breakout.formats import parse_toml
from breakout.game import effects
from breakout.game.model.court import VIEW_ROWS
from breakout.scene.renderer import Renderer

FRAMES = 96
"""In one round. A round starts afresh, so that the busy level keeps nearly all of its bricks."""
ROUNDS = 8

BUSY = parse_toml(
    "layout = '''\n"
    + "RROOYYGGTTCCBB\n" * 13
    + "33333333333333\n" * 3
    + "22222*22*22222\n"
    + "1212.2121.2121\n'''"
)

EFFECTS = {"low": 2, "full": 3}
"""What a busy frame may cost on each, in bare frames."""
PIXEL_FRAMES = 500


def rows() -> Iterator[Row]:
    yield from _without_a_display()
    with driving.new_players_window() as window:
        yield from _busy_frame(window)
        yield from _changes(window)
        yield from _tower(window)


def _busy_frame(window) -> Iterator[Row]:
    times: dict[str, list[float]] = {name: [] for name in (*EFFECTS, "bare")}
    for _ in range(ROUNDS):
        for name, measured in times.items():
            if name in EFFECTS:
                window.app.settings.effects = name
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
    themes = [window.app.appearance.theme_of(level, index) for index, level in enumerate(levels)]
    bosses = [index for index, (one, other) in enumerate(pairwise(themes)) if one != other]
    for change, firsts in (("level", [boss - 3 for boss in bosses]), ("world", bosses)):
        for name in EFFECTS:
            window.app.settings.effects = name
            times = [time for first in firsts for time in _across_a_change(window, levels, first)]
            yield _spread(f"Across a change of {change}, {name}", times)
            yield Row(f"Across a change of {change}, {name}, slowest frame", max(times), unit="ms")


def _across_a_change(window, levels: list[Level], first: int) -> Iterator[float]:
    """From the last moments of a level until three seconds into the next."""
    hands = driving.Hands()
    game = driving.play_to_the_last_moments(window, levels, first, hands)
    while game.level_index == first or game.level_seconds < 3:
        hands.think(game)
        yield _milliseconds(lambda: driving.frame(window))


def _tower(window) -> Iterator[Row]:
    window.app.settings.effects = "full"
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
    yield Row("A frame for an agent of version 0, 160 x 210", 1e3 * mean(times))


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
    from arcade import key

    window.on_key_release(key.SPACE, 0)
    game = driving.play(window, [level], "normal")
    for index in range(balls):
        across = (index - 4.5) * 60
        game.add_ball(
            Vec2(300 + 25 * index, 80 + 8 * index), Vec2(across, (380**2 - across**2) ** 0.5)
        )
    for name in power_ups:
        effects.collect(game.state, name)
    window.on_key_press(key.SPACE, 0)  # It is held, so that a gun keeps firing.
    driving.settle(window, game)
    return partial(driving.frame, window)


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
        driving.present(window)

    frame()
    return frame

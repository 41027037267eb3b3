"""Works a window of this process, frame by frame."""

from unittest.mock import patch

from arcade import key

from breakout.formats import parse_toml
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.ui.editor import open_editor
from breakout.ui.screens.play import PlayScreen
from breakout.ui.screens.title import TitleScreen

WALL_OF_BRICKS = "3333333333\n" * 4


def play(window, *layouts, difficulty="normal", **options):
    levels = [parse_toml(f"layout = '''\n{rows}'''") for rows in layouts or [WALL_OF_BRICKS]]
    playthrough = Playthrough.begin(
        window.store, LevelSet("test", "Test", levels), difficulty, seed=1, ruleset="classic"
    )
    screen = PlayScreen(window, playthrough, **options)
    window.replace(TitleScreen(window), len(window.screens))
    window.push(screen)
    window.on_draw()
    return screen


def run(window, seconds, fps=64):
    """Let time pass through arcade's own clock, as the event loop does."""
    for _ in range(round(seconds * fps)):
        window._dispatch_updates(1 / fps)
        window.dispatch_events()


def run_until(window, caption):
    for _ in range(80):
        if window.top.caption == caption:
            return
        run(window, 1 / 8)
    raise AssertionError(f"{window.top.caption!r} never gave way to {caption!r}")


def tap(window, *names):
    for name in names:
        window.on_key_press(getattr(key, name), 0)
        window.on_key_release(getattr(key, name), 0)


def paddle_path(window, ticks):
    """Where the paddle is now, and after each of the next ticks."""
    game = window.top.playthrough.game
    path = [game.paddle.x]
    for _ in range(ticks):
        run(window, 1 / 64)
        path.append(game.paddle.x)
    return path


def edit(window, folder):
    """Open the editor on a new file, and make three changes that can be undone one by one."""
    (folder / "level.toml").write_text("layout = 'RRRR'\n")
    open_editor(window, folder / "level.toml")
    window.on_draw()
    for _ in range(3):
        window.on_key_press(key.RIGHT, key.MOD_CTRL)
        window.on_key_release(key.RIGHT, key.MOD_CTRL)
    return window.top


def point_at(window, court_x):
    """Move the mouse over a place in the court."""
    x, y = window.stage.to_pixels(*window.top.view.to_canvas(court_x, 100))
    window.on_mouse_motion(x, y, 0, 0)


def choose(window, label):
    """Walk down the top menu to an item, and press Enter."""
    menu = window.top
    wanted = [item.label for item in menu.items()].index(label)
    while menu.selected != wanted:
        tap(window, "DOWN")
    tap(window, "ENTER")


def click(window, x, y, button=1):
    """At a point of the stage."""
    window.on_mouse_press(*window.stage.to_pixels(x, y), button, 0)
    window.on_mouse_release(*window.stage.to_pixels(x, y), button, 0)


def words_shown(window):
    """Every line of text in a frame, in the order drawn."""
    with patch.object(window.stage, "text", wraps=window.stage.text) as text:
        window.on_draw()
    return [call.args[0] for call in text.call_args_list]

"""Works a window of this process, frame by frame."""

from unittest.mock import patch

from arcade import MOUSE_BUTTON_LEFT, key

from breakout.formats import parse_toml
from breakout.language import tr
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.ui.editor.entrances import open_editor
from breakout.ui.play.screen import PlayScreen
from breakout.ui.title import TitleScreen
from breakout.ui.widgets.text import Text

WALL_OF_BRICKS = "3333333333\n" * 4


def show(window, make, *arguments, **options):
    """Open a screen over the top one."""
    window.app.screens.push(screen := make(window.app, *arguments, **options))
    return screen


def screens(window):
    return list(window.app.screens)


def play(window, *layouts, difficulty="normal", **options):
    levels = [parse_toml(f"layout = '''\n{rows}'''") for rows in layouts or [WALL_OF_BRICKS]]
    playthrough = Playthrough.begin(
        window.app.store, LevelSet("test", "Test", levels), difficulty, seed=1, ruleset="classic"
    )
    window.app.screens.push_over(None, TitleScreen(window.app))
    screen = show(window, PlayScreen, playthrough, **options)
    screen.widgets.lay_out()
    return screen


def run(window, seconds, fps=64):
    """Let time pass through arcade's own clock, as the event loop does."""
    for _ in range(round(seconds * fps)):
        window._dispatch_updates(1 / fps)
        window.dispatch_events()


def run_until(window, caption):
    for _ in range(80):
        if window.top.caption == tr(caption):
            return
        run(window, 1 / 8)
    raise AssertionError(f"{window.top.caption!r} never gave way to {caption!r}")


def tap(window, *names, modifiers=0):
    for name in names:
        window.on_key_press(getattr(key, name), modifiers)
        window.on_key_release(getattr(key, name), modifiers)


def press(window, *buttons):
    """A controller's."""
    for name in buttons:
        window.on_button(name)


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
    open_editor(window.app, folder / "level.toml")
    tap(window, *["RIGHT"] * 3, modifiers=key.MOD_CTRL)
    return window.top


def point(window, x, y):
    """Move the mouse to a point of the canvas."""
    window.on_mouse_motion(*window.stage.to_pixels(x, y), 0, 0)


def point_at(window, court_x):
    """Move the mouse over a place in the court."""
    point(window, *window.top.view.to_canvas(court_x, 100))


def click(window, x, y, button=MOUSE_BUTTON_LEFT):
    """At a point of the canvas."""
    window.on_mouse_press(*window.stage.to_pixels(x, y), button, 0)
    window.on_mouse_release(*window.stage.to_pixels(x, y), button, 0)


def scroll(window, x, y, steps):
    with patch.object(window.system, "scroll_steps", float):
        window.on_mouse_scroll(*window.stage.to_pixels(x, y), 0, steps)


def words_on(widget):
    return [each.text for each in widget.walk() if isinstance(each, Text)]


def control(window, words):
    """The top screen's control that shows these words, or whose hint starts with them.

    A message of the game's is looked for in the language that is spoken.
    """
    tree, words = window.top.widgets, tr(words)
    tree.lay_out()
    shown = (
        each for each in tree.controls if words in (getattr(each, "label", ""), *words_on(each))
    )
    return next(shown, None) or next(each for each in tree.controls if each.hint.startswith(words))


def choose(window, words):
    """Give a control the focus, and press Enter."""
    window.top.widgets.focus(control(window, words))
    tap(window, "ENTER")


def focused(window):
    """The label of the control that has the focus."""
    window.top.widgets.lay_out()
    return window.top.widgets.focused.label


def words_shown(window):
    """Every line of text in a frame, in the order drawn."""
    with patch.object(window.stage, "text", wraps=window.stage.text) as text:
        window.on_draw()
    return [call.args[0] for call in text.call_args_list]


def says(window, words):
    """However the lines are broken."""
    return words in " ".join(words_shown(window))

"""What the window asks of a screen."""

from breakout.art.themes import Themes
from breakout.sound.cues import Cue
from breakout.ui.canvas import Canvas
from breakout.ui.controls.commands import Command


class ScreenHooks:
    """The window keeps a stack of these. Only the top one is updated and gets input."""

    caption = ""
    """Follows the game's name in the window's title."""
    overlay = False
    """Whether the screen below shows through, dimmed."""
    is_home = False
    """Whether it stays at the bottom of the stack when a game starts."""
    hides_pointer = False
    """Whether the mouse steers a paddle. It is then captured too, if the settings say so."""
    time_scale = 1.0
    """How fast the fixed steps come."""
    themes: Themes | None = None
    """Those of the levels that it shows. They hold for the screens above it too."""

    def fixed_update(self) -> None:
        """One 64 Hz tick."""

    def update(self, seconds: float) -> None:
        """Once a frame, with the real time that has passed."""

    def draw_scene(self, opacity: float) -> None:
        """Whatever lies under the canvas: a court."""

    def draw(self, canvas: Canvas) -> None:
        """Say what the canvas shows in this frame."""

    def draw_under_overlay(self, canvas: Canvas) -> None:
        """What is still worth seeing while an overlay is up."""

    def music(self, below: Cue) -> Cue:
        """What is to be heard, given what the screen below asks for."""
        return below

    def on_key(self, symbol: int, modifiers: int) -> bool:
        """A key of `arcade.key`. Return True to keep it from becoming a command as well."""
        return False

    def on_text(self, text: str) -> None:
        """Typed characters."""

    def on_button(self, name: str) -> bool:
        """A controller's button. Return True to keep it from becoming a command as well."""
        return False

    def on_command(self, command: Command) -> None:
        """Menu navigation, from whichever device."""

    def on_pointer_move(self, x: float, y: float) -> None:
        """In canvas units, also while a button is down."""

    def on_pointer_slide(self, dx: float) -> None:
        """In place of `on_pointer_move` while the mouse is captured."""

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        """`button` is one of arcade's `MOUSE_BUTTON_` constants."""

    def on_pointer_release(self, x: float, y: float, button: int) -> None:
        """As `on_pointer_press`."""

    def on_scroll(self, steps: float) -> None:
        """Whole notches of a wheel, or as much on a trackpad. Positive is up."""

    def on_focus_lost(self) -> None:
        """The window is no longer in front, or a controller was unplugged."""

    def on_uncover(self) -> None:
        """The screen above this one has gone."""

    def may_close(self) -> bool:
        """Asked of every screen before all are closed at once. One that says no must say why."""
        return True

    def on_leave(self) -> None:
        """This screen has left the stack for good."""

    def on_crash(self) -> str | None:
        """Rescue what can be rescued after an unexpected error, and say where it is."""
        return None

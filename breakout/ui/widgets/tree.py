"""One screen's widgets: it lays them out, draws them, and hands them the input."""

from collections.abc import Callable, Sequence
from math import dist, exp, sin

from arcade import MOUSE_BUTTON_LEFT, key

from breakout.art.palette import TEXT
from breakout.art.pieces import ball_image
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.controls.devices import Devices
from breakout.ui.speaker import Speaker
from breakout.ui.textures import texture
from breakout.ui.widgets.buttons import Button, Tile
from breakout.ui.widgets.focus import find_again, in_view, next_control, reveal, scrolls_around
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Shortcut, has_ctrl
from breakout.ui.widgets.widget import Control, Widget

_GLIDE_HASTE = 28
_WIDEST_WITHOUT_BALL = 230


class WidgetTree:
    """It asks the screen for its widgets afresh in each frame, and after input has changed them."""

    def __init__(
        self,
        canvas: Canvas,
        devices: Devices,
        speaker: Speaker,
        build: Callable[[], Widget],
        shortcuts: Callable[[], Sequence[Shortcut]],
    ) -> None:
        self.canvas, self.devices, self.speaker = canvas, devices, speaker
        self._build, self._shortcuts = build, shortcuts
        self.root = Widget()
        self.controls: list[Control] = []
        """Those that can have the focus, in the order in which the screen gives them."""
        self.focused: Control | None = None
        self.offsets: dict[tuple[int, ...], float] = {}
        """How far each `Scroll` has gone, by its path."""
        self.is_stale = True
        """Whether the screen may have changed since it was laid out."""
        self.on_accent = False
        """Whether what is being drawn lies on a lit button."""
        self.home: Control | None = None
        """What the keys work, wherever the mouse has been. With one, the focus does not wrap."""
        self._follows_focus = self._is_listening = self._is_pointed_at = False
        self._held: Control | None = None
        self._pop_up: tuple[Callable[[], Widget], Control | None] | None = None
        """What is shown in place of the screen, and the control that opened it."""
        self._ring: tuple[Box, float] | None = None

    def lay_out(self) -> None:
        size = self.root.box
        self.root = self._pop_up[0]() if self._pop_up else self._build()
        self.root.attach(self, None, ())
        self.controls = [each for each in self.root.walk() if isinstance(each, Control)]
        self.root.place(self.canvas.bounds)
        self.controls = [control for control in self.controls if control.can_focus]
        before, self.focused = self.focused, find_again(self.focused, self.controls)
        if self.focused and (self._follows_focus or not before or size != self.root.box):
            reveal(self.focused)
        self.is_stale = self._follows_focus = False

    def on_update(self) -> None:
        self.is_stale = self._is_listening = True

    def draw(self, *, with_focus: bool = True, afresh: bool = True) -> None:
        if afresh or self.root.box != self.canvas.bounds:
            self.lay_out()
        focused = self.focused
        self.focused = focused if with_focus else None
        self.root.draw()
        if self.focused and self.focused.focus_box:
            self._draw_ring(in_view(self.focused, self.focused.focus_box))
        self.focused = focused

    def focus(self, control: Control | None) -> None:
        """A control that the screen keeps, or None for the default one."""
        self.focused, self._is_listening, self._is_pointed_at = control, False, False
        self.is_stale = self._follows_focus = True
        if control:
            control.on_focus()

    def pop_up(self, build: Callable[[], Widget]) -> None:
        self._pop_up = build, self.focused
        self.focus(None)

    def close_pop_up(self) -> None:
        if self._pop_up:
            self.focused, self._pop_up = self._pop_up[1], None
            self.is_stale = self._follows_focus = True

    # Input. What returns something says whether the input was used.

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self._take_keys()
        self._is_listening = True
        ctrl, shift = has_ctrl(modifiers), bool(modifiers & key.MOD_SHIFT)
        self.is_stale = (
            self.focused is not None and self.focused.on_key_press(symbol, modifiers)
        ) or self._use_shortcut(lambda each: each.has_key(symbol, ctrl=ctrl, shift=shift))
        if symbol == key.TAB and self.focused and not self.is_stale:
            index = self.controls.index(self.focused) + (-1 if shift else 1)
            self._move_to(self.controls[index % len(self.controls)])
        return self.is_stale or symbol == key.TAB

    def on_button_press(self, name: str) -> bool:
        self._take_keys()
        self.is_stale = self._use_shortcut(lambda each: each.button == name)
        return self.is_stale

    def on_text(self, text: str) -> None:
        self._catch_up()
        # The key that opens a screen or leads to a field also arrives as text, just afterwards.
        if self.focused and self._is_listening:
            self.focused.on_text(text)
            self.is_stale = True

    def on_command(self, command: Command) -> bool:
        if command is Command.BACK:
            was_open, self.is_stale = self._pop_up is not None, True
            self.close_pop_up()
            return was_open
        if command is not Command.ACCEPT:
            # A held key stops at the end of a list or a menu. What it does may cancel this.
            self.devices.repeat(lambda: self._obey(command, moves=not was_used, wraps=False))
        was_used = self._obey(command, moves=True, wraps=self.home is None)
        return True

    def on_mouse_motion(self, x: float, y: float) -> None:
        if self._held:
            self._held.on_mouse_drag(x, y)
        elif control := self._control_at(x, y):
            if not (control.keeps_focus or (self.focused and self.focused.keeps_focus)):
                self._move_to(control, by_mouse=True)
            control.on_mouse_motion(x, y)
        self.is_stale = True

    def on_mouse_press(self, x: float, y: float, button: int) -> bool:
        self.on_mouse_release()
        self._catch_up()
        control, self.is_stale = self._control_at(x, y), True
        if control and (button == MOUSE_BUTTON_LEFT or control.takes_any_button):
            self._held, was_focused = control, control.has_focus
            self._move_to(control, by_mouse=True)
            if was_focused or not control.keeps_focus:
                control.on_mouse_press(x, y, button)
        return control is not None

    def on_mouse_release(self) -> None:
        held, self._held = self._held, None
        if held:
            held.on_mouse_release()

    def on_mouse_scroll(self, x: float, y: float, steps: int) -> bool:
        self._catch_up()
        under = [each for each in self.root.walk() if in_view(each, each.box).contains(x, y)]
        self.is_stale = any(widget.on_mouse_scroll(steps) for widget in reversed(under))
        return self.is_stale

    def _catch_up(self) -> None:
        if self.is_stale:
            self.lay_out()

    def _take_keys(self) -> None:
        if self.home and self._is_pointed_at:
            self.focus(self.home)
        self._catch_up()

    def _use_shortcut(self, matches: Callable[[Shortcut], bool]) -> bool:
        own = [control.shortcut for control in self.controls if control.shortcut]
        shortcut = next(filter(matches, own if self._pop_up else [*self._shortcuts(), *own]), None)
        if shortcut:
            self.devices.repeat(shortcut.act if shortcut.repeats else None)
            shortcut.act()
        return shortcut is not None

    def _obey(self, command: Command, *, moves: bool, wraps: bool) -> bool:
        """Returns whether the control that has the focus used it."""
        self._catch_up()
        if (start := self.focused) is None:
            return False
        if start.on_command(command):
            self.is_stale = self._follows_focus = True
            return True
        if command not in WAYS:
            self._turn_page(start, command)
        elif moves and (other := next_control(start, self.controls, command, wraps=wraps)) != start:
            self._move_to(other)
            self._is_listening = False
            if other.on_reached:
                other.on_reached()
                self.is_stale = True
        return False

    def _turn_page(self, start: Control, command: Command) -> None:
        """Of the scroll round the focus, which goes to whatever comes to stand in its place."""
        scroll = next((each for each in scrolls_around(start) if each.on_command(command)), None)
        if scroll:
            place = start.box.center
            scroll.arrange()
            inside = (each for each in self.controls if scroll in scrolls_around(each))
            self.focused = min(inside, key=lambda each: dist(each.box.center, place))

    def _move_to(self, control: Control, *, by_mouse: bool = False) -> None:
        if control.can_focus and control is not self.focused:
            self.focused, self._is_pointed_at = control, by_mouse
            control.on_focus()
            self.speaker.play("menu-move")
            if not by_mouse:
                reveal(control)

    def _control_at(self, x: float, y: float) -> Control | None:
        for each in reversed([*self.root.walk()]):
            if isinstance(each, Control):
                box = each.bar if isinstance(each, Scroll) and not each.can_focus else each.box
                if in_view(each, box).contains(x, y):
                    return each
        return None

    def _draw_ring(self, box: Box) -> None:
        """It glides from control to control. On a wide button, a ball bounces against it."""
        canvas, (before, then) = self.canvas, self._ring or (box, 0.0)
        left = exp(-_GLIDE_HASTE * (canvas.seconds - then)) if canvas.seconds > then else 0.0
        ring = Box(*(goal + (old - goal) * left for old, goal in zip(before, box, strict=True)))
        self._ring = ring, canvas.seconds
        if box.height > 0:
            canvas.fill(ring.grown(3), TEXT, 11, line=2)
            # Tiles stand side by side, with no room for it.
            is_button = isinstance(self.focused, Button) and not isinstance(self.focused, Tile)
            if is_button and box.width > _WIDEST_WITHOUT_BALL and box.x > 24:
                x = ring.x - 9 - 7 * abs(sin(4 * canvas.seconds))
                canvas.image(texture(ball_image, canvas.pixels(13)), (x, ring.center[1]))

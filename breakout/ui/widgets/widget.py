"""What every widget can do, and the plainest of them."""

from collections.abc import Callable, Iterator
from math import inf
from typing import TYPE_CHECKING, Self

from breakout.art.palette import TEXT
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.shortcut import Action, Shortcut

if TYPE_CHECKING:
    from breakout.ui.widgets.tree import WidgetTree


Span = tuple[float, float]
"""Of a width or a height: the least that will do, and what is wanted."""
LEAST, WANTED = 0, 1


class Widget:
    """Its parent asks how wide it would be, then how high at some width, and then places it."""

    tree: "WidgetTree"
    canvas: Canvas
    width: Span
    parent: "Widget | None"
    path: tuple[int, ...] = ()
    """Its place among its parent's children, after its parent's. The focus is kept by this."""
    box = Box(0, 0, 0, 0)
    grows = False
    opacity = 1.0
    most_height = inf
    width_needed: Span = (0, 0)
    height_needed: Span = (0, 0)
    """For a widget whose size does not depend on what it holds. Any other measures itself."""
    _width: float | None = None

    def __init__(self, *children: "Widget | None") -> None:
        """A child that is None takes no room, but keeps the paths of those after it the same."""
        self.adopt(*children)

    def adopt(self, *children: "Widget | None") -> None:
        self._slots, self.children = children, [child for child in children if child]

    def growing(self) -> Self:
        """It shares whatever room is left over in its row or column."""
        self.grows = True
        return self

    def wide(self, width: float) -> Self:
        """It asks for this width, whatever it holds."""
        self._width = width
        return self

    def faded(self, opacity: float) -> Self:
        self.opacity = min(max(opacity, 0.0), 1.0)
        return self

    def attach(self, tree: "WidgetTree", parent: "Widget | None", path: tuple[int, ...]) -> None:
        """Join a tree, and measure the width."""
        self.tree, self.canvas, self.parent, self.path = tree, tree.canvas, parent, path
        for place, child in enumerate(self._slots):
            if child:
                child.attach(tree, self, (*path, place))
        least, wanted = self.measure_width()
        self.width = (min(least, self._width), self._width) if self._width else (least, wanted)
        self._measured: tuple[float, Span] = -1, (0, 0)

    def walk(self) -> Iterator["Widget"]:
        """Itself, and all that it holds."""
        waiting = [self]
        while waiting:
            yield (widget := waiting.pop())
            waiting += widget.children[::-1]

    def height(self, width: float) -> Span:
        if width != self._measured[0]:
            least, wanted = self.measure_height(width)
            self._measured = width, (min(least, self.most_height), min(wanted, self.most_height))
        return self._measured[1]

    def place(self, box: Box) -> None:
        self.box = box
        self.arrange()

    def draw(self) -> None:
        before = self.canvas.opacity
        self.canvas.opacity *= self.opacity
        self.paint()
        self.draw_children()
        self.canvas.opacity = before

    # What a kind of widget says for itself

    def measure_width(self) -> Span:
        return self.width_needed

    def measure_height(self, width: float) -> Span:
        return self.height_needed

    def arrange(self) -> None:
        """Place the children in `box`."""

    def paint(self) -> None:
        """Draw what lies under the children."""

    def draw_children(self) -> None:
        for child in self.children:
            child.draw()

    def on_mouse_scroll(self, steps: int) -> bool:
        """Whether it used them. Positive is up."""
        return False


class Control(Widget):
    """A widget that can have the focus. A handler returns whether it used the input."""

    hint = ""
    """What a `Hint` shows while it has the focus."""
    shortcut: Shortcut | None = None
    is_default = selected = False
    can_focus = True
    takes_any_button = False
    keeps_focus = False
    """Whether it takes a click, and not just the pointer, to draw the focus away."""
    on_reached: Action | None = None
    """Called when a key or a controller brings the focus to it."""

    def default(self, is_default: bool = True) -> Self:
        """It has the focus when its screen opens. Failing that, the first control has."""
        self.is_default = is_default
        return self

    @property
    def has_focus(self) -> bool:
        return "tree" in vars(self) and self.tree.focused is self

    @property
    def focus_box(self) -> Box | None:
        """What the ring of the focus goes round."""
        return self.box

    def on_focus(self) -> None:
        """The focus has come to it."""

    def on_command(self, command: Command) -> bool:
        """A direction that it does not use moves the focus."""
        return False

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """Before the key can be a shortcut or a command."""
        return False

    def on_text(self, text: str) -> None:
        """Typed characters."""

    def on_mouse_motion(self, x: float, y: float) -> None:
        """The pointer is over it."""

    def on_mouse_press(self, x: float, y: float, button: int) -> None:
        """Of the left button, unless it `takes_any_button`."""
        self.on_command(Command.ACCEPT)

    def on_mouse_drag(self, x: float, y: float) -> None:
        """Anywhere, until the button that was pressed on it is released."""

    def on_mouse_release(self) -> None:
        """The press that began on it is over."""


class Space(Widget):
    """It takes the room that is left over."""

    grows = True

    def measure_width(self) -> Span:
        return self._width or 0, 0


class Drawing(Widget):
    """A place that a function paints. The function is given a box of the size asked for."""

    def __init__(
        self, paint: Callable[[Canvas, Box], object], width: float = 0, height: float = 0
    ) -> None:
        super().__init__()
        self._paint, self._size = paint, (width, height)
        self.width_needed, self.height_needed = (width, width), (height, height)

    def paint(self) -> None:
        self._paint(self.canvas, Box.around(self.box.center, *self._size))


class Bar(Widget):
    """A gauge that fills from the left."""

    def __init__(
        self, share: float, color: Color = Tone.ACCENT, thickness: float = 6, *, flash: float = 0
    ) -> None:
        """The `flash` is a share more, in white: what has just been lost."""
        super().__init__()
        self.share, self._flash_end = (min(max(end, 0), 1) for end in (share, share + flash))
        self._color, self._thickness = color, thickness
        self.height_needed = thickness, thickness

    def paint(self) -> None:
        box = Box.around(self.box.center, self.box.width, self._thickness)
        self.canvas.fill(box, Tone.RAISED)
        self.canvas.fill(box._replace(width=box.width * self._flash_end), TEXT)
        self.canvas.fill(box._replace(width=box.width * self.share), self._color)

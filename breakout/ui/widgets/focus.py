"""The one focus that keys, mouse and controller share, and how it finds the next control."""

from collections.abc import Iterator
from math import dist

from breakout.ui.box import Box
from breakout.ui.controls.commands import WAYS, Command
from breakout.ui.widgets.scroll import Scroll, Scrolling
from breakout.ui.widgets.widget import Control, Widget

_SIDEWAYS_COST = 4


def scrolls_around(widget: Widget) -> Iterator[Scroll]:
    """From the innermost outward."""
    while widget.parent:
        widget = widget.parent
        if isinstance(widget, Scroll) and widget.overflow:
            yield widget


def in_view(widget: Widget, box: Box, inside: Widget | None = None) -> Box:
    """The part of a box of this widget that no scroll hides. Only those `inside` one count."""
    if isinstance(widget, Scrolling):
        box = box.within(widget.view)
    for scroll in scrolls_around(widget):
        if scroll is inside:
            break
        box = box.within(scroll.view)
    return box


def reveal(control: Control) -> None:
    for scroll in scrolls_around(control):
        if scroll.reveal(control.focus_box or control.box):
            scroll.arrange()


def find_again(before: Control | None, controls: list[Control]) -> Control | None:
    """Among a new frame's controls: itself, the one in its place, or the nearest to that."""
    if before is None or not controls:
        return max(controls, key=lambda control: control.is_default, default=None)
    center = before.box.center
    return min(
        controls,
        key=lambda each: (
            each is not before,
            each.path != before.path,
            dist(each.box.center, center),
        ),
    )


def next_control(
    start: Control, controls: list[Control], command: Command, *, wraps: bool
) -> Control:
    """Where a direction takes the focus. A scroll that has more to read that way moves first."""
    for scroll in (*scrolls_around(start), None):
        if other := _neighbour(start, controls, WAYS[command], scroll):
            break
        if scroll and scroll.on_command(command):
            scroll.arrange()
            return start
    else:
        ends = {Command.UP: controls[-1], Command.DOWN: controls[0]}
        other = ends.get(command, start) if wraps else start
    if other.on_reached and other.parent is not start.parent:
        # From outside, tabs are entered at the one that is selected.
        return next((tab for tab in controls if tab.parent is other.parent and tab.selected), other)
    return other


def _neighbour(
    start: Control, controls: list[Control], way: tuple[int, int], inside: Scroll | None
) -> Control | None:
    """The nearest in that direction, among those `inside` a scroll or else on the screen."""
    here = in_view(start, start.box, inside)
    aim = (start.focus_box or here).center
    along, aside = (0, 1) if way[0] else (1, 0)
    costs = {}
    for other in controls:
        there = in_view(other, other.box, inside)
        if other is start or not there.height or (inside and inside not in scrolls_around(other)):
            continue
        gaps = (
            max(there.x - here.right, here.x - there.right),
            max(there.y - here.bottom, here.y - there.bottom),
        )
        if (there.center[along] - here.center[along]) * way[along] > 0 and gaps[along] > -1:
            off_line = abs(there.center[aside] - aim[aside]) - there.size[aside] / 2
            costs[other] = (
                gaps[along] + _SIDEWAYS_COST * max(gaps[aside] + 1, 0) + max(off_line, 0) / 10
            )
    return min(costs, key=costs.__getitem__, default=None)

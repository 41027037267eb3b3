"""The help pages: controls, and a picture of every brick and power-up."""

from breakout.art.palette import MUTED, PANEL, TEXT
from breakout.game.kinds import KINDS
from breakout.game.level import brick_spec
from breakout.game.powerups import POWER_UPS
from breakout.scene.wording import display_name
from breakout.ui.canvas import Box, Canvas
from breakout.ui.controls.bindings import ACTIONS
from breakout.ui.controls.commands import Command
from breakout.ui.menu import BACK_BUTTON, draw_button, draw_heading
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

_TABS = {
    name: Box(452 + 158 * index, 32, 152, 40)
    for index, name in enumerate(("Controls", "Bricks", "Power-ups"))
}
_PAGE = Box(40, 100, 880, 550)
_MOUSE = {
    "left": "Move",
    "right": "Move",
    "fire": "Click",
    "pause": "Right-click",
    "fast-forward": "Hold the wheel",
}
_TIPS = (
    "Where the ball meets the paddle steers it: the nearer an end, the flatter it flies.",
    "Every ten bricks in a row raise your multiplier. A return that hits nothing ends the combo.",
    "An aim guide shows for the last three bricks. With 80% gone, you may skip the rest.",
    "F11 or Alt+Enter is full screen, and F3 shows the collisions.",
    "Drop a level file or a folder on the window to play it.",
)


class HelpScreen(Screen):
    caption = "Help"

    def __init__(self, window: BreakoutWindow) -> None:
        super().__init__(window)
        self._page = 0

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Help")
        for index, (name, box) in enumerate(_TABS.items()):
            draw_button(canvas, box, name, selected=index == self._page)
        canvas.fill(_PAGE, PANEL, 12)
        (self._draw_controls, _draw_bricks, _draw_power_ups)[self._page](canvas)
        draw_button(canvas, BACK_BUTTON, "Back")
        hint = "Left and right turn the page"
        canvas.text(hint, _PAGE.right, BACK_BUTTON.center[1], 16, MUTED, align="right")

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
        else:
            backward = command in (Command.LEFT, Command.UP, Command.PAGE_UP)
            self._page = (self._page + (-1 if backward else 1)) % len(_TABS)
            self.window.speaker.play("menu-move")

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        for index, box in enumerate(_TABS.values()):
            if box.contains(x, y):
                self._page = index
        if BACK_BUTTON.contains(x, y):
            self.window.pop()

    def _draw_controls(self, canvas: Canvas) -> None:
        bindings, columns = self.window.bindings, (70, 330, 590, 750)
        for x, heading in zip(columns[1:], ("KEYBOARD", "MOUSE", "CONTROLLER"), strict=True):
            canvas.text(heading, x, 132, 14, MUTED, face="bold")
        for index, (name, action) in enumerate(ACTIONS.items()):
            pad = (
                "Stick or D-pad"
                if name in ("left", "right")
                else bindings.label(name, controller=True)
            )
            keys = bindings.label(name, every=True) + (" or Esc" if name == "pause" else "")
            cells = (keys, _MOUSE.get(name, ""), pad)
            canvas.text(action.label, columns[0], 168 + 35 * index, 19, face="bold")
            for x, text in zip(columns[1:], cells, strict=True):
                canvas.text(text, x, 168 + 35 * index, 19, TEXT, room=240)
        for index, tip in enumerate(_TIPS):
            canvas.text(tip, columns[0], 500 + 30 * index, 18, MUTED)


def _draw_bricks(canvas: Canvas) -> None:
    rows = [
        (brick_spec(name, hits=3 if name == "plain" else None), name.title(), kind.description)
        for name, kind in KINDS.items()
    ]
    rows.append((brick_spec(moves="left"), "Moving", "Slides, and turns back at a solid"))
    for index, (spec, name, description) in enumerate(rows):
        x, y = 76 + 430 * (index % 2), 164 + 104 * (index // 2)
        canvas.brick(spec, x + 46, y, 46)
        canvas.text(name, x + 112, y - 13, 21, face="bold")
        canvas.text(description, x + 112, y + 14, 18, MUTED)


def _draw_power_ups(canvas: Canvas) -> None:
    for index, power_up in enumerate(POWER_UPS.values()):
        x, y = 62 + 288 * (index // 10), 134 + 50 * (index % 10)
        name = "Points" if power_up.points else display_name(power_up.name)
        canvas.power_up(power_up.name, x + 26, y, 35)
        width = canvas.text(name, x + 64, y - 10, 17, face="bold")
        if power_up.seconds:
            canvas.text(f"{power_up.seconds} s", x + 72 + width, y - 10, 15, MUTED)
        canvas.text(power_up.description, x + 64, y + 10, 16, MUTED)
    legend = "Round ones are good, spiked ones are bad, and square ones can go either way."
    canvas.text(legend, _PAGE.center[0], 630, 16, TEXT, align="center")

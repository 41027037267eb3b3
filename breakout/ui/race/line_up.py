"""Before a race: how it is won, and who plays with what."""

from collections.abc import Callable, Sequence

from breakout.art.palette import MUTED, PANEL, RAISED, TEXT
from breakout.playthrough.race.plans import RacePlan
from breakout.playthrough.race.referee import Race
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.menu import draw_button, draw_card
from breakout.ui.race import wording
from breakout.ui.race.board import COLORS
from breakout.ui.race.devices import (
    Device,
    EveryDevice,
    LeftKeys,
    Mouse,
    OneController,
    Person,
    RightKeys,
)
from breakout.ui.screen import Screen
from breakout.ui.window import BreakoutWindow

_CARD = Box(90, 150, 780, 440)
_BACK = Box(_CARD.x + 24, _CARD.bottom - 58, 110, 38)


class LineUpScreen(Screen):
    """People join by serving. It comes up again for one whose controller was unplugged."""

    caption = "Line-up"
    overlay = True

    def __init__(
        self, window: BreakoutWindow, plan: RacePlan, race: Race, people: Sequence[Person]
    ) -> None:
        super().__init__(window)
        self._plan, self._race, self._people = plan, race, people

    def draw(self, canvas: Canvas) -> None:
        plan, race = self._plan, self._race
        draw_card(canvas, _CARD)
        canvas.text(wording.goal(len(race.levels)), MIDDLE, 198, 34, face="bold", align="center")
        canvas.text(wording.course(plan, race), MIDDLE, 240, 20, align="center", room=740)
        for row, line in enumerate(wording.small_print(plan, race)):
            canvas.text(line, MIDDLE, 274 + 23 * row, 17, MUTED, align="center")
        for index, lane in enumerate(race.lanes):
            box = Box(_CARD.x + 24 + 372 * index, 344, 360, 170)
            joined = index < len(self._people) and self._people[index].is_ready
            canvas.fill(box, RAISED if joined else PANEL, 12)
            x, color = box.center[0], COLORS[index]
            canvas.text(lane.name, x, box.y + 28, 24, color, face="bold", align="center", room=330)
            for row, line in enumerate(self._about(index)):
                y, tint = box.y + 62 + 22 * row, MUTED if row else TEXT
                canvas.text(line, x, y, 17, tint, align="center", room=340)
        draw_button(canvas, _BACK, "Back")
        if len(self._people) == 1:
            start = f"Press {EveryDevice(self.window).label('fire')} to start"
        else:
            start = "It starts when both have joined"
        canvas.text(start, MIDDLE, _BACK.center[1], 22, face="bold", align="center")

    def on_key(self, symbol: int, modifiers: int) -> bool:
        return self._join(lambda device: device.action_of_key(symbol))

    def on_button(self, name: str) -> bool:
        return self._join(lambda device: device.action_of_button(name))

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        if _BACK.contains(x, y):
            self.on_command(Command.BACK)
        else:
            self._join(lambda device: device.action_of_click(button))

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop(2)

    def _free_devices(self) -> list[Device]:
        window = self.window
        if len(self._people) == 1:
            return [EveryDevice(window)]
        devices = [LeftKeys(window), RightKeys(window), Mouse(window)]
        devices += [OneController(window, pad) for pad in window.controllers.plugged_in.values()]
        return [each for each in devices if all(each != person.device for person in self._people)]

    def _join(self, action_of: Callable[[Device], str | None]) -> bool:
        device = next((each for each in self._free_devices() if action_of(each) == "fire"), None)
        waiting = [person for person in self._people if not person.is_ready]
        if device is None or not waiting:
            return False
        waiting[0 if device.place < RightKeys.place else -1].device = device
        self.window.speaker.play("menu-accept")
        if len(waiting) == 1:
            self._sort_sides()
            self.window.pop()
        return True

    def _sort_sides(self) -> None:
        """So that nobody's arms are crossed. In mid-race each keeps their court."""
        if not self._race.ticks:
            devices = [person.device for person in self._people if person.device]
            devices.sort(key=lambda device: device.place)
            for person, device in zip(self._people, devices, strict=True):
                person.device = device

    def _about(self, index: int) -> list[str]:
        if index >= len(self._people):
            return wording.rival(self._plan)
        person = self._people[index]
        device = person.device if len(self._people) > 1 else EveryDevice(self.window)
        if device and device.is_plugged_in:
            return [device.name, *wording.controls(device, self._race.lanes[index].game)]
        ways = (f"{each.label('fire')} ({each.name.lower()})" for each in self._free_devices())
        return [
            "Unplugged. Serve to join again:" if device else "Serve to join:",
            *dict.fromkeys(ways),
        ]

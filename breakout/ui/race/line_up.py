"""Before a race: how it is won, and who plays with what."""

from collections.abc import Callable, Sequence

from breakout.art.palette import GOLD
from breakout.language import tr, tr_later
from breakout.playthrough.race.plans import RacePlan
from breakout.playthrough.race.referee import Race
from breakout.ui.app import App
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
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Columns, Row
from breakout.ui.widgets.text import CENTER, Heading, Note, Text
from breakout.ui.widgets.widget import Widget


class LineUpScreen(Screen):
    """People join by serving. It comes up again for one whose controller was unplugged."""

    # Translators: the screen on which people join a race.
    CAPTION = tr_later("Line-up")
    overlay = True

    def __init__(
        self, app: App, race_screen: Screen, plan: RacePlan, race: Race, people: Sequence[Person]
    ) -> None:
        super().__init__(app)
        self._race_screen, self._plan, self._race, self._people = race_screen, plan, race, people

    def content(self) -> Widget:
        plan, race = self._plan, self._race
        if len(self._people) == 1:
            key = EveryDevice(self.app.devices).label("fire")
            start = tr("Press {key} to start", key=key)
        else:
            start = tr("It starts when both have joined")
        back = Button(tr("Back"), self.back, keys="Esc", button="b")
        back.can_focus = False  # Any key or button that could press it is someone's serve.
        return Card(
            Heading(wording.goal(len(race.levels)), 36),
            Text(wording.course(plan, race), 20, align=CENTER),
            *(Note(line, CENTER) for line in wording.small_print(plan, race)),
            Columns(*(self._side(index).wide(360).growing() for index in range(len(race.lanes)))),
            footer=Row(back, Text(start, 22, GOLD, "bold", CENTER).growing()),
            width=800,
        )

    def back(self) -> None:
        self._race_screen.close()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        joined = self._join(lambda device: device.action_of_key(symbol))
        return joined or super().on_key_press(symbol, modifiers)

    def on_button_press(self, name: str) -> None:
        if not self._join(lambda device: device.action_of_button(name)):
            super().on_button_press(name)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if not self.widgets.on_mouse_press(x, y, button):
            self._join(lambda device: device.action_of_click(button))

    def _side(self, index: int) -> Widget:
        joined = index < len(self._people) and self._people[index].is_ready
        first, *rest = self._about(index)
        return Panel(
            Text(wording.name(self._race.lanes[index]), 24, COLORS[index], "bold", CENTER),
            Text(first, 17, align=CENTER),
            *(Note(line, CENTER) for line in rest),
            gap=2,
            ground=Tone.EDGE if joined else Tone.PANEL,
        )

    def _free_devices(self) -> list[Device]:
        devices = self.app.devices
        if len(self._people) == 1:
            return [EveryDevice(devices)]
        free = [LeftKeys(devices), RightKeys(devices), Mouse(devices)]
        free += [OneController(devices, pad) for pad in devices.controllers.plugged_in.values()]
        return [each for each in free if all(each != person.device for person in self._people)]

    def _join(self, action_of: Callable[[Device], str | None]) -> bool:
        device = next((each for each in self._free_devices() if action_of(each) == "fire"), None)
        waiting = [person for person in self._people if not person.is_ready]
        if device is None or not waiting:
            return False
        waiting[0 if device.place < RightKeys.place else -1].device = device
        self.app.speaker.play("menu-accept")
        if len(waiting) == 1:
            self._sort_sides()
            self.close()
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
        device = person.device if len(self._people) > 1 else EveryDevice(self.app.devices)
        if device and device.is_plugged_in:
            return [tr(device.name), *wording.controls(device, self._race.lanes[index].game)]
        ways = (f"{each.label('fire')} ({tr(each.name)})" for each in self._free_devices())
        return [
            tr("Unplugged. Serve to join again:") if device else tr("Serve to join:"),
            *dict.fromkeys(ways),
        ]

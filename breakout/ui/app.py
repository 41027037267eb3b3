"""What a screen has to work with. No screen knows the window."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from breakout.storage.settings import Settings
from breakout.storage.store import Store
from breakout.ui.appearance import Appearance
from breakout.ui.backdrop import Backdrop
from breakout.ui.canvas import Canvas
from breakout.ui.controls.devices import Devices
from breakout.ui.notices import Notices
from breakout.ui.speaker import Speaker
from breakout.ui.stack import ScreenStack


class Desktop(Protocol):
    def toggle_fullscreen(self) -> None: ...

    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...

    def open_file(self, path: Path) -> None:
        """As if it were dropped on the window."""

    def on_close(self) -> None:
        """End the program, unless a screen has something to ask first."""


@dataclass
class App:
    store: Store
    screens: ScreenStack
    canvas: Canvas
    backdrop: Backdrop
    appearance: Appearance
    devices: Devices
    speaker: Speaker
    notices: Notices
    desktop: Desktop
    show_colliders: bool = False
    last_folder: Path | None = None
    """Where a file was last picked."""

    @property
    def settings(self) -> Settings:
        return self.store.settings

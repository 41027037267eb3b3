"""What every page of the lab can do."""

from breakout.lab.exercise import Exercise
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.widget import Widget


class Page:
    name: str

    @property
    def caption(self) -> str:
        return f"Lab: {self.name}"

    def content(self) -> list[Widget | None]:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        return []

    def tick(self) -> None:
        """At 64 Hz, while it is shown."""

    def update(self, seconds: float) -> None:
        """Once a frame, while it is shown."""

    def on_saved(self, exercises: list[Exercise]) -> None:
        """These have just been marked again."""

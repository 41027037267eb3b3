"""What every page of the lab can do."""

from breakout.art.palette import BAD, GOLD, GOOD, MUTED, WHITE, Rgb, mix
from breakout.lab.exercise import Exercise
from breakout.lab.marking import Grade
from breakout.language import tr
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.widget import Widget

RED = mix(BAD, WHITE, 0.3)
_COLORS = {Grade.RIGHT: GOOD, Grade.TIES: GOLD, Grade.NOT_STARTED: MUTED, Grade.PENDING: MUTED}


def color_of(grade: Grade) -> Rgb:
    return _COLORS.get(grade, RED)


class Page:
    name: str

    @property
    def caption(self) -> str:
        return tr("Lab: {page}", page=self.name)

    def content(self) -> list[Widget | None]:
        raise NotImplementedError

    def shortcuts(self) -> list[Shortcut]:
        return []

    def tick(self) -> None:
        """At 64 Hz, while it is shown."""

    def update(self, seconds: float) -> None:
        """Once a frame, while it is shown."""

    def on_saved(self, exercises: list[Exercise]) -> None:
        """These are about to be marked again."""

    def on_marked(self, exercises: list[Exercise]) -> None:
        """These have their verdicts now."""

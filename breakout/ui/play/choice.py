"""Between two levels of a run: take a perk, or pass. The game stands still meanwhile."""

from collections.abc import Callable, Sequence

from breakout.formats.wording import display_name
from breakout.game.game import Game
from breakout.game.intent import Intent
from breakout.ui.app import App
from breakout.ui.controls.stray_presses import StrayPresses
from breakout.ui.play.pause import BackOnPause
from breakout.ui.play.perks import offers
from breakout.ui.widgets.widget import Widget


class ChoiceScreen(BackOnPause):
    caption = "Choose a perk"

    def __init__(
        self,
        app: App,
        game: Game,
        answer: Callable[[Intent], None],
        pause: Callable[[], None],
        unlocked: Sequence[str] = (),
    ) -> None:
        """It closes itself before it calls either function."""
        super().__init__(app)
        self._game, self._answer, self._pause = game, answer, pause
        self._unlocked = ", ".join(map(display_name, unlocked))
        self.strays = StrayPresses(menu_keys_too=True)

    def content(self) -> Widget:
        news = self._unlocked and f"Unlocked for later runs: {self._unlocked}"
        app, hint = self.app, f"{self.app.devices.ways('pause')}: pause"
        return offers(app.canvas, self._game, self.caption, take=self._take, news=news, hint=hint)

    def on_draw(self) -> None:
        self.widgets.draw(with_focus=not self.strays.expected)

    def on_mouse_scroll(self, x: float, y: float, scroll_x: int, scroll_y: int) -> None:
        """The wheel pauses, as it does in play, unless there is something to scroll."""
        if not self.widgets.on_mouse_scroll(x, y, scroll_y):
            self.back()

    def back(self) -> None:
        self.close()
        self._pause()

    def _take(self, index: int) -> None:
        self.close()
        self._answer(Intent(choose=index) if index < len(self._game.offers) else Intent(skip=True))

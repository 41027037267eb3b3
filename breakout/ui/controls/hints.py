"""Tells the player which keys are of use just now, in the words of the device last used."""

from typing import TYPE_CHECKING

from breakout.game.assists import GUIDE_BRICKS
from breakout.game.state import Phase, State

if TYPE_CHECKING:
    from breakout.ui.window import BreakoutWindow


class KeyHints:
    def __init__(self, window: "BreakoutWindow", state: State, *, autopilot: bool) -> None:
        self._window, self._state, self._autopilot = window, state, autopilot

    def of_use(self, *, trial: bool, rewind: bool, skip: bool) -> list[str]:
        """The most pressing first."""
        state, key = self._state, self._key
        leave = "Esc: back to the editor" if trial else f"{key('pause')}: pause"
        faster = f"Hold {key('fast-forward')}: faster"
        if self._autopilot:
            return ["Autopilot is playing", faster, leave]
        wanted = {
            f"Hold {key('fire')}: shoot": "gun" in state.effects,
            f"{key('skip')}: skip, for no bonus": skip,
            faster: skip or state.field.bricks_left <= GUIDE_BRICKS,
            f"Hold {key('rewind')}: rewind": rewind,
        }
        playing = state.phase is Phase.PLAYING
        return [*(hint for hint, show in wanted.items() if show and playing), leave]

    def next_level(self) -> str:
        return "" if self._autopilot else f"{self._key('fire')} for the next level"

    def serve(self) -> tuple[str, str] | None:
        """A prompt and its second line, unless it would only be in the way."""
        if self._autopilot or self._window.show_colliders or "sticky-paddle" in self._state.effects:
            return None
        pad, key = self._window.using_controller, self._key
        serve = f"Press {key('fire')} to serve" if pad else f"{key('fire')} or click to serve"
        move = "the stick" if pad else f"{key('left')}, {key('right')} or the mouse"
        return serve, "" if self._state.score else f"Move with {move}"

    def _key(self, action: str) -> str:
        return self._window.bindings.label(action, controller=self._window.using_controller)

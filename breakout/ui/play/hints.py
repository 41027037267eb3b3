"""Tells the player which keys are of use just now, in the words of the device last used."""

from breakout.autopilot.bot import Bot
from breakout.autopilot.players import Player
from breakout.formats.wording import short_name
from breakout.game.game import Game, Status
from breakout.playthrough.modes import Mode
from breakout.scene.guide import GUIDE_BRICKS
from breakout.ui.app import App


class KeyHints:
    def __init__(self, app: App, game: Game, *, autopilot: Player | None) -> None:
        self._app, self._game, self._autopilot = app, game, autopilot
        self._key, self._ways = app.devices.label, app.devices.ways

    def of_use(self, mode: Mode, *, skip: bool) -> list[str]:
        """The most pressing first."""
        game, key = self._game, self._key
        leave = "Esc: go back" if mode.returns_to_editor else f"{self._ways('pause')}: pause"
        faster = f"Hold {key('fast-forward')}: faster"
        if self._autopilot:
            player = self._autopilot
            name = short_name(player.path) if isinstance(player, Bot) else "Autopilot"
            return [f"{name} is playing", faster, leave]
        wanted = {
            f"{self._ways('special')}: beam": game.charge >= 1,
            f"Hold {key('fire')}: shoot": game.modifiers.gun,
            f"{key('skip')}: skip, and lose the bonuses": skip,
            faster: skip or game.bricks_left <= GUIDE_BRICKS,
            f"Hold {key('rewind')}: rewind": mode.rewinds,
        }
        playing = game.status is Status.PLAYING
        return [*(hint for hint, show in wanted.items() if show and playing), leave]

    def next_level(self) -> str:
        index = self._game.next_level_index
        if self._autopilot or index is None:
            return ""
        level = self._game.level_at(index)
        name = level.name or f"level {index + 1}"
        if level.has_boss:
            name = f"the boss: {name}"
        elif level.theme and level.theme != self._game.level.theme:
            name = f"the next world: {self._app.appearance.themes.for_level(level, index).title}"
        return f"{self._ways('fire')} for {name}"

    def serve(self) -> str:
        """Nothing, if a prompt would only be in the way."""
        if self._autopilot or self._app.show_colliders or self._game.modifiers.sticky:
            return ""
        pad = self._app.devices.using_controller
        return f"Press {self._key('fire')} to serve" if pad else f"{self._ways('fire')} to serve"

    def move(self) -> str:
        pad, key = self._app.devices.using_controller, self._key
        way = "the stick" if pad else f"{key('left')}, {key('right')} or the mouse"
        return "" if self._autopilot else f"Move with {way}"

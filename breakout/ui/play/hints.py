"""Tells the player which keys are of use just now, in the words of the device last used."""

from breakout.autopilot.bot import Bot
from breakout.autopilot.players import Player
from breakout.formats.wording import short_name
from breakout.game.game import Game, Status
from breakout.language import tr
from breakout.playthrough.modes import Mode
from breakout.scene.guide import GUIDE_BRICKS
from breakout.ui.app import App
from breakout.ui.wording import level_name, theme_title


class KeyHints:
    def __init__(self, app: App, game: Game, *, autopilot: Player | None) -> None:
        self._app, self._game, self._autopilot = app, game, autopilot
        self._key, self._ways = app.devices.label, app.devices.ways

    def of_use(self, mode: Mode, *, skip: bool) -> list[str]:
        """The most pressing first."""
        game, key = self._game, self._key
        if mode.returns_to_editor:
            leave = tr("Esc: go back")
        else:
            leave = tr("{key}: pause", key=self._ways("pause"))
        faster = tr("Hold {key}: faster", key=key("fast-forward"))
        if isinstance(self._autopilot, Bot):
            return [tr("{name} is playing", name=short_name(self._autopilot.path)), faster, leave]
        if self._autopilot:
            return [tr("Autopilot is playing"), faster, leave]
        if game.status is not Status.PLAYING:
            return [leave]
        hints = (
            tr("{key}: beam", key=self._ways("special")) if game.charge >= 1 else "",
            tr("Hold {key}: shoot", key=key("fire")) if game.modifiers.gun else "",
            tr("{key}: skip, and lose the bonuses", key=key("skip")) if skip else "",
            faster if skip or game.bricks_left <= GUIDE_BRICKS else "",
            tr("Hold {key}: rewind", key=key("rewind")) if mode.rewinds else "",
        )
        return [*filter(None, hints), leave]

    def next_level(self) -> str:
        index = self._game.next_level_index
        if self._autopilot or index is None:
            return ""
        level, key = self._game.level_at(index), self._ways("fire")
        name = level_name(level) or tr("Level {number}", number=index + 1)
        if level.has_boss:
            # Translators: Press {key}, such as "Space or click", to go on to the level {name}.
            return tr("{key} for the boss: {name}", key=key, name=name)
        if level.theme and level.theme != self._game.level.theme:
            world = theme_title(self._app.appearance.themes.for_level(level, index))
            # Translators: Press {key}, such as "Space or click", to go on to the world {name}.
            return tr("{key} for the next world: {name}", key=key, name=world)
        # Translators: Press {key}, such as "Space or click", to go on to the level {name}.
        return tr("{key} for {name}", key=key, name=name)

    def serve(self) -> str:
        """Nothing, if a prompt would only be in the way."""
        if self._autopilot or self._app.show_colliders or self._game.modifiers.sticky:
            return ""
        if self._app.devices.using_controller:
            return tr("Press {key} to serve", key=self._key("fire"))
        # Translators: {key} is such as "Space or click". To serve is to launch the ball.
        return tr("{key} to serve", key=self._ways("fire"))

    def move(self) -> str:
        if self._autopilot:
            return ""
        if self._app.devices.using_controller:
            return tr("Move with the stick")
        left, right = self._key("left"), self._key("right")
        # Translators: The places are the names of keys.
        return tr("Move with {left}, {right} or the mouse", left=left, right=right)

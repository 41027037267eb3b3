"""Which theme and which music a level has, and how many effects this machine can show."""

from collections.abc import Iterator
from pathlib import Path

from breakout.art.themes import Theme, Themes, world_in_turn
from breakout.game.game import Game
from breakout.game.level import Level
from breakout.sound.cues import Cue, cue_of
from breakout.sound.tracks import TRACKS
from breakout.storage.store import Store
from breakout.ui.lateness import Lateness
from breakout.ui.notices import Notices
from breakout.ui.stack import ScreenStack


class Appearance:
    def __init__(
        self, store: Store, notices: Notices, screens: ScreenStack, lateness: Lateness
    ) -> None:
        self._store, self._notices = store, notices
        self._screens, self._lateness = screens, lateness
        self.own_themes = self.read_themes()

    @property
    def low_effects(self) -> bool:
        effects = self._store.settings.effects
        return effects == "low" or (effects == "auto" and self._lateness.frames_run_late)

    @property
    def themes(self) -> Themes:
        """Those of the levels that are open, or else the player's own."""
        return [self.own_themes, *(each.themes for each in self._screens if each.themes)][-1]

    @property
    def chosen_theme(self) -> Theme | None:
        """For every level. No set can replace it."""
        return self.own_themes.named(self._store.settings.theme)

    def read_themes(self, beside: Path | None = None) -> Themes:
        return Themes([self._store.themes_folder], self._notices.add, beside=beside)

    def theme_of(self, level: Level, index: int) -> Theme:
        """The player's choice, or else the level's."""
        return self.chosen_theme or self.themes.for_level(level, index)

    def music_of(self, game: Game) -> Cue:
        """A theme that has none leaves the music to the level, and the level to the worlds."""
        level, index = game.level, game.level_index

        def themes() -> Iterator[Theme]:
            yield self.theme_of(level, index)
            yield self.themes.for_level(level, index)
            yield world_in_turn(index)

        return cue_of(game, next(theme.music for theme in themes() if theme.music in TRACKS))

"""The title screen, with the autopilot playing behind it."""

from functools import cached_property
from typing import TYPE_CHECKING

from breakout.art.logo import logo_image
from breakout.formats import shipped_levels
from breakout.playthrough.modes import CAMPAIGN
from breakout.sound.cues import Cue
from breakout.storage.level_set import LevelSet
from breakout.storage.save_file import SaveInfo
from breakout.ui.canvas import Canvas
from breakout.ui.menu import Item, ListMenu, MenuScreen
from breakout.ui.screens.runs.wording import invitation
from breakout.ui.set_loading import LoadedSet, load_level_set

if TYPE_CHECKING:
    from breakout.ui.screens.demo import Demo

_MENU_WIDTH = 360
_DEMO_OPACITY = 0.9


class TitleScreen(MenuScreen):
    """It loads nothing until it is shown, since `breakout play` starts on top of it."""

    is_home = True

    @cached_property
    def _campaign(self) -> LoadedSet:
        return load_level_set(shipped_levels())

    @cached_property
    def _demo(self) -> "Demo | None":
        from breakout.ui.screens.demo import Demo

        campaign = self._campaign
        return Demo(self.window, campaign.level_set.levels) if campaign.playable else None

    @cached_property
    def _runs_note(self) -> str:
        return invitation(self.window.store.runs.read())

    @cached_property
    def _saves(self) -> list[SaveInfo]:
        return self.window.store.saved_games()

    def items(self) -> list[Item]:
        window, items = self.window, []
        if self._saves:
            save = self._saves[0]
            note = _describe_save(save)
            if len(self._saves) == 1:
                items.append(Item("Continue", self._continue, note=note))
            else:
                items.append(Item("Continue", self._continue, save.title, self._turn_saves, note))
        return [
            *items,
            Item("Campaign", self._open_map),
            Item("Runs", self._open_runs, note=self._runs_note),
            Item("Races", self._open_races, note="Against a friend, the autopilot or a replay"),
            Item("Levels", self._open_levels),
            Item("Settings", self._open_settings, note="Difficulty, sound, keys and more"),
            Item("More", self._show_more, note="Help, scores, replays, editor and lab"),
            Item("Quit", window.on_close),
        ]

    def fixed_update(self) -> None:
        if self._demo and not self.window.settings.reduced_motion:
            self._demo.tick()

    def update(self, seconds: float) -> None:
        if self._demo:
            self._demo.view.update(seconds)
            self._demo.view.lead_backdrop()

    def draw_scene(self, opacity: float) -> None:
        window = self.window
        if self._demo:
            moving = window.top is self and not window.settings.reduced_motion
            room, left = (
                window.stage.bounds.grown(-20),
                _menu_x(window.stage) + _MENU_WIDTH / 2 + 40,
            )
            room = room._replace(x=left, width=min(room.right - left, 900))
            self._demo.view.draw(room, window.fraction if moving else 1.0, opacity * _DEMO_OPACITY)
            self._demo.view.lead_backdrop()

    def music(self, below: Cue) -> Cue:
        return Cue("title", intensity=3)

    def draw(self, canvas: Canvas) -> None:
        canvas.picture(_menu_x(canvas), 112, logo_image, canvas.pixels(_MENU_WIDTH + 12))
        self.draw_menu(canvas, 190, width=_MENU_WIDTH, row=46, x=_menu_x(canvas))

    def on_uncover(self) -> None:
        vars(self).pop("_runs_note", None)
        before, self._saves = vars(self).get("_saves"), self.window.store.saved_games()
        if self._saves != before:
            self.selected = 0

    def back(self) -> None:
        self.selected = len(self.items()) - 1

    def _turn_saves(self, by: int) -> None:
        self._saves = self._saves[by:] + self._saves[:by]

    # These screens are imported when they are opened, so that the first frame need not wait.

    def _continue(self) -> None:
        from breakout.ui.screens.starting import continue_game

        continue_game(self.window, self._saves[0].slot)
        self._saves = self.window.store.saved_games()  # One that was damaged is gone.

    def _open_map(self) -> None:
        from breakout.ui.screens.world_map import MapScreen

        if level_set := self._playable_campaign():
            self.window.push(MapScreen(self.window, level_set))

    def _open_runs(self) -> None:
        from breakout.ui.screens.runs.menu import RunsScreen

        self.window.push(RunsScreen(self.window))

    def _open_levels(self) -> None:
        from breakout.ui.screens.browser import BrowserScreen

        self.window.push(BrowserScreen(self.window))

    def _open_races(self) -> None:
        from breakout.ui.race.menu import RaceMenu, usual_plan

        if level_set := self._playable_campaign():
            self.window.push(RaceMenu(self.window, usual_plan(self.window, level_set)))

    def _open_settings(self) -> None:
        from breakout.ui.screens.settings import SettingsScreen

        self.window.push(SettingsScreen(self.window))

    def _playable_campaign(self) -> LevelSet | None:
        if self._campaign.complaint:
            self.window.notices.add(self._campaign.complaint)
        return self._campaign.level_set if self._campaign.playable else None

    def _show_more(self) -> None:
        """What is seldom wanted goes here, so that the title stays short."""
        from breakout.ui.screens.help import HelpScreen
        from breakout.ui.screens.replays import ReplaysScreen
        from breakout.ui.screens.scores import ScoresScreen

        window = self.window
        items = [
            Item("Help", lambda: window.push(HelpScreen(window))),
            Item("High scores", lambda: window.push(ScoresScreen(window))),
            Item("Replays", lambda: window.push(ReplaysScreen(window))),
            Item("Level editor", self._edit),
            Item("Collision lab", self._open_lab),
        ]
        window.push(ListMenu(window, "More", items))

    def _edit(self) -> None:
        # The editor brings a TOML library that playing does not need.
        from breakout.ui.editor import choose_level_to_edit

        choose_level_to_edit(self.window)

    def _open_lab(self) -> None:
        from breakout.ui.lab import open_lab

        open_lab(self.window)


def _describe_save(save: SaveInfo) -> str:
    """Enough to tell one set's saves apart."""
    mode = "" if save.mode == CAMPAIGN.name or save.run else f" ({save.mode})"
    return f"{save.title}{mode}, level {save.level_number}, {save.score:,} points"


def _menu_x(canvas: Canvas) -> float:
    return max(canvas.bounds.x, -180) + 40 + _MENU_WIDTH / 2

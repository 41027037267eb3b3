"""The title screen, which leads to all the others, with the autopilot playing beside it."""

from functools import cached_property, partial
from math import sin
from random import sample

from breakout.art.logo import logo_image
from breakout.autopilot.pilot import Autopilot
from breakout.formats import shipped_levels
from breakout.game.game import Game
from breakout.game.level import Level
from breakout.game.rules import Rules
from breakout.language import tr, tr_later
from breakout.playthrough.progress import Progress, find_worlds
from breakout.playthrough.setup import new_seed
from breakout.sound.cues import Cue
from breakout.storage.level_set import LevelSet
from breakout.storage.save_file import SaveInfo
from breakout.ui.app import App
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.court.view import CourtView
from breakout.ui.editor.entrances import choose_level_to_edit
from breakout.ui.lab import open_lab
from breakout.ui.options.help import HelpScreen
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.play.run_wording import invitation
from breakout.ui.play.starting import continue_game, has_older_levels
from breakout.ui.race.menu import RaceMenu, usual_plan
from breakout.ui.screen import Screen
from breakout.ui.screens.browser import BrowserScreen
from breakout.ui.screens.replays import ReplaysScreen
from breakout.ui.screens.runs import RunsScreen
from breakout.ui.screens.save_wording import describe_save
from breakout.ui.screens.scores import ScoresScreen
from breakout.ui.screens.world_map import MapScreen
from breakout.ui.set_loading import LoadedSet, load_level_set
from breakout.ui.textures import texture
from breakout.ui.widgets.buttons import Button, Choice
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Center, Column, Row
from breakout.ui.widgets.text import Hint
from breakout.ui.widgets.widget import Drawing, Widget
from breakout.ui.wording import chosen_conditions, set_name

_MENU_WIDTH, _LOGO_WIDTH = 400, 400


class Demo:
    """The autopilot plays the levels in random order, for ever."""

    def __init__(self, app: App, levels: list[Level]) -> None:
        self._levels = levels
        self._start()
        self.view = CourtView(app, self._game, guides=False, slows=False)

    def tick(self) -> None:
        if self._game.won:
            self._start()
        events = self._game.step(self._pilot.intent(self._game))
        self.view.observe(self._game, events)

    def _start(self) -> None:
        levels = sample(self._levels, len(self._levels))
        self._game, self._pilot = Game(levels, new_seed(), Rules.preset("practice")), Autopilot()


class TitleScreen(Screen):
    """It reads nothing until it is seen, since `breakout play` starts on top of it."""

    is_home = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._quit = Button("", app.desktop.on_close)
        self._saves: list[SaveInfo] = []
        self._outdated: dict[str, bool] = {}
        """By slot, for the saves that have been shown."""
        self._runs_hint, self._is_stale = "", True
        self._world: range | None = None
        self._demo: Demo | None = None

    @cached_property
    def _campaign(self) -> LoadedSet:
        return load_level_set(shipped_levels())

    def content(self) -> Widget:
        self._catch_up()
        self._quit.label = tr("Quit")
        app = self.app
        menu = Card(
            "",
            self._continue_button(),
            Button(tr("Campaign"), self._open_map, tr("Five worlds, each with a boss at its end")),
            Button(tr("Runs"), self._open_runs, self._runs_hint),
            Button(
                tr("Races"), self._open_races, tr("Against a friend, the autopilot or a replay")
            ),
            Button(tr("Levels"), lambda: self.open(BrowserScreen(app)), tr("Any level of any set")),
            Button(
                tr("Settings"),
                lambda: self.open(SettingsScreen(app)),
                tr("Difficulty, sound and keys"),
            ),
            Button(
                tr("More"),
                lambda: self.open(MoreScreen(app)),
                tr("Help, scores, replays, editor and lab"),
            ),
            self._quit,
            footer=Hint(),
            width=_MENU_WIDTH - 20,
        )
        left = Column(Drawing(_paint_logo, _LOGO_WIDTH, 92), menu, gap=0, align=0.4)
        court = self._demo.view if self._demo and not app.canvas.is_narrow else None
        page = Row(left.wide(_MENU_WIDTH), court, gap=14, padding=12, align=0.5)
        return Center(page.wide(1340).growing())

    def music(self, below: Cue) -> Cue:
        return Cue("title", intensity=3)

    def back(self) -> None:
        self.widgets.focus(self._quit)

    def on_fixed_update(self, delta_time: float) -> None:
        if self._demo and not self.app.settings.reduced_motion:
            self._demo.tick()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._catch_up()
        if self._demo:
            self._demo.view.is_moving = not self.app.settings.reduced_motion
            self._demo.view.update(delta_time)
            self._demo.view.lead_backdrop()

    def on_show_view(self) -> None:
        self._is_stale = True

    def _catch_up(self) -> None:
        """The demo is of the world that the player has reached, which the map then opens on."""
        if not self._is_stale:
            return
        app, level_set = self.app, self._campaign.level_set
        self._is_stale, self._runs_hint = False, invitation(app.store.runs.read())
        before, self._saves = self._saves, app.store.saved_games()
        self._outdated.clear()
        if self._saves != before:
            self.widgets.focus(None)
        if self._campaign.playable:
            reached = Progress(app.store, level_set, chosen_conditions(app.settings)).next_level()
            world = next(each for each in find_worlds(level_set.levels) if (reached or 0) in each)
            if world != self._world:
                self._world = world
                self._demo = Demo(app, level_set.levels[world.start : world.stop])

    def _continue_button(self) -> Widget | None:
        if not self._saves:
            return None
        save = self._saves[0]
        hint = describe_save(save)
        if save.slot not in self._outdated:
            self._outdated[save.slot] = has_older_levels(self.app, save)
        if self._outdated[save.slot]:
            # Translators: {save} is such as "Campaign, level 3, 900 points".
            hint = tr("{save}. This save has the set's older levels", save=hint)
        if len(self._saves) == 1:
            return Button(tr("Continue"), self._continue, hint)
        return Choice(
            tr("Continue"),
            set_name(save.title, save.set_key),
            self._turn_saves,
            hint,
            act=self._continue,
        )

    def _turn_saves(self, by: int) -> None:
        self._saves = self._saves[by:] + self._saves[:by]

    def _continue(self) -> None:
        continue_game(self.app, self._saves[0].slot)
        self._is_stale = True  # One that was damaged is gone.

    def _open_map(self) -> None:
        if level_set := self._playable_campaign():
            self.open(MapScreen(self.app, level_set))

    def _open_runs(self) -> None:
        self.open(RunsScreen(self.app, self._campaign.level_set))

    def _open_races(self) -> None:
        if level_set := self._playable_campaign():
            self.open(RaceMenu(self.app, usual_plan(self.app, level_set)))

    def _playable_campaign(self) -> LevelSet | None:
        if self._campaign.complaint:
            self.app.notices.add(self._campaign.complaint)
        return self._campaign.level_set if self._campaign.playable else None


class MoreScreen(Screen):
    """What is seldom wanted goes here, so that the title stays short."""

    CAPTION = tr_later("More")

    def content(self) -> Widget:
        app = self.app
        return self.page(
            Button(
                tr("Help"), lambda: self.open(HelpScreen(app)), tr("Controls, bricks and power-ups")
            ),
            Button(
                tr("High scores"),
                lambda: self.open(ScoresScreen(app)),
                tr("The top ten of each set"),
            ),
            Button(
                tr("Replays"), lambda: self.open(ReplaysScreen(app)), tr("Watch a recorded game")
            ),
            Button(
                tr("Level editor"),
                partial(choose_level_to_edit, app),
                tr("Make levels of your own"),
            ),
            Button(
                tr("Collision lab"),
                partial(open_lab, app),
                tr("See how a ball bounces, step by step"),
            ),
            width=460,
        )


def _paint_logo(canvas: Canvas, box: Box) -> None:
    x, y = box.center
    canvas.image(
        texture(logo_image, canvas.pixels(box.width)), (x, y + 3 * sin(canvas.seconds * 1.6))
    )

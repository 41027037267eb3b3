"""The way into the campaign: one world at a time, with a trail through its levels."""

from collections.abc import Sequence
from math import exp

from breakout.art.palette import TEXT
from breakout.art.theme import Theme
from breakout.playthrough.medals import Medal
from breakout.playthrough.modes import usual_mode
from breakout.playthrough.progress import Progress, find_worlds
from breakout.sound.cues import Cue
from breakout.storage.level_set import LevelSet
from breakout.ui.app import App
from breakout.ui.icons import medal_count, medal_goal, medal_icon
from breakout.ui.play.starting import choose_how_to_play, continue_game, start_game
from breakout.ui.screen import Question, Screen
from breakout.ui.screens.trail import Trail
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Tabs
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Center, Column, Columns, Row
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import CENTER, Line, Text
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import chosen_conditions, describe, describe_best

_BALL_HASTE = 9


class MapScreen(Screen):
    caption = "World map"
    is_home = True

    def __init__(self, app: App, level_set: LevelSet) -> None:
        super().__init__(app)
        self._level_set, self._levels = level_set, level_set.levels
        self._worlds = find_worlds(self._levels)
        self._read_progress()
        self.selected = self._next or 0
        self._ball = float(self.selected)
        """Where on the trail it is, as a level's index. It hops after the selection."""

    def content(self) -> Widget:
        tabs = Tabs(
            map(self._tab, range(len(self._worlds))),
            self._world,
            self._show_world,
            turns_on_focus=True,
        )
        world, theme, progress = self._worlds[self._world], self._theme(self._world), self._progress
        trail = Trail(
            world,
            theme,
            progress,
            self._flags(),
            self._ball,
            self.selected,
            self._select,
            self._play,
        )
        page = Column(tabs, trail.default(), self._details(), padding=14)
        return Center(page.wide(1060).growing())

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut(lambda: self._show_world(self._world - 1), "PageUp", "leftshoulder"),
            Shortcut(lambda: self._show_world(self._world + 1), "PageDown", "rightshoulder"),
        ]

    def music(self, below: Cue) -> Cue:
        return Cue(self._theme(self._world).music or below.track, intensity=1)

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        world = self._worlds[self._world]
        self._ball = min(max(self._ball, world[0]), world[-1])
        left = 0 if self.app.settings.reduced_motion else exp(-_BALL_HASTE * delta_time)
        self._ball = self.selected + (self._ball - self.selected) * left

    def on_mouse_scroll(self, x: float, y: float, scroll_x: int, scroll_y: int) -> None:
        self._show_world(self._world - scroll_y)

    def on_show_view(self) -> None:
        before = self._next, self._progress.cleared.keys()
        self._read_progress()
        if self._next is not None and (self._next, self._progress.cleared.keys()) != before:
            self.selected = self._next
        backdrop = self.app.backdrop
        is_elsewhere = backdrop.theme is not self._theme(self._world)
        self._lead_backdrop()
        if is_elsewhere:
            backdrop.wait()

    @property
    def _world(self) -> int:
        return next(n for n, world in enumerate(self._worlds) if self.selected in world)

    def _theme(self, world: int) -> Theme:
        """Its own, even if the player has chosen one for every level."""
        first = self._worlds[world][0]
        return self.app.appearance.themes.for_level(self._levels[first], first)

    def _lead_backdrop(self) -> None:
        beside = ((self._world + step) % len(self._worlds) for step in (1, -1))
        self.app.backdrop.show(self._theme(self._world))
        self.app.backdrop.prepare(*map(self._theme, beside))

    def _tab(self, number: int) -> Widget:
        world, theme = self._worlds[number], self._theme(number)
        name = Text(theme.title, 18, theme.palette.accent, "bold", CENTER)
        count = medal_count(self._progress.medal_count(world), len(world), 14)
        return Column(name.growing(), count, gap=0).wide(86 if self.app.canvas.is_narrow else 160)

    def _details(self) -> Widget:
        index, progress = self.selected, self._progress
        level, best = self._levels[index], progress.bests.get(index)
        if best:
            record = describe_best(best)
        elif index in progress.cleared:
            record = "Cleared with other settings"
        else:
            record = "A boss waits here" if level.has_boss else "Not cleared yet"
        about = Column(
            Line(f"{index + 1}  {level.name}", 32, Tone.ACCENT, "title"),
            Line(record, 17),
            Line(describe(self._conditions), 14, Tone.MUTED),
            gap=0,
        )

        def goal(medal: Medal) -> Widget:
            won = medal in progress.medals(index)
            words = Text(medal_goal(medal, level), 15, TEXT if won else Tone.MUTED, align=CENTER)
            return (
                Column(medal_icon(medal, 40, won=won), words, gap=2, align=CENTER)
                .wide(112)
                .growing()
            )

        play = Button("Continue" if index in self._saves else "Play", self._play)
        buttons = Column(play, Button("Back", self.back, small=True), align=CENTER).wide(150)
        total = medal_count(progress.medal_count(range(len(self._levels))), len(self._levels), 17)
        goals = Row(*map(goal, Medal), buttons)
        return Plate(Columns(Row(about.wide(300).growing(), total).growing(), goals, gap=10))

    def _read_progress(self) -> None:
        self._conditions = chosen_conditions(self.app.settings)
        self._progress = Progress(self.app.store, self._level_set, self._conditions)
        self._next, self._saves = self._progress.next_level(), self._progress.saves()

    def _flags(self) -> dict[int, str]:
        flags = dict.fromkeys(self._saves, "SAVED")
        if self._next is not None and self._next not in flags:
            flags[self._next] = "NEXT" if self._progress.cleared else "START"
        return flags

    def _select(self, index: int) -> None:
        index = min(max(index, 0), len(self._levels) - 1)
        if index != self.selected:
            self.selected = index
            self.app.speaker.play("menu-move")
            self._lead_backdrop()

    def _show_world(self, number: int) -> None:
        if 0 <= number < len(self._worlds):
            world = self._worlds[number]
            self._select(self._next if self._next is not None and self._next in world else world[0])

    def _play(self) -> None:
        """A new level leads straight on. One that is cleared may be wanted only for a medal."""
        app, index = self.app, self.selected
        play = choose_how_to_play if index in self._progress.cleared else start_game
        save = self._saves.get(index)
        slot = usual_mode(self._conditions.difficulty).slot(self._level_set.key, index)
        # `start_game` asks by itself about the save that it would replace.
        if save is None or (play is start_game and save == app.store.saves.in_the_way(slot)):
            play(app, self._level_set, index)
            return
        answers = {
            "Continue the saved game": lambda: continue_game(app, save.slot),
            "Start the level afresh": lambda: play(app, self._level_set, index),
            "Cancel": None,
        }
        detail = f"It waits on this level, with {save.score:,} points."
        self.open(Question(app, "You have a saved game", detail, answers))

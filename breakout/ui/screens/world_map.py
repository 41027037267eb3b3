"""The way into the campaign: one world at a time, with a trail through its levels."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp

from breakout.art.palette import GOLD, INK, TEXT
from breakout.art.theme import Theme
from breakout.language import tr, tr_count, tr_in, tr_later
from breakout.playthrough.medals import Medal
from breakout.playthrough.milestones import secret_sets
from breakout.playthrough.modes import usual_mode
from breakout.playthrough.progress import Progress, find_worlds
from breakout.sound.cues import Cue
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.ui.app import App
from breakout.ui.icons import medal_count, medal_goal, medal_icon, medal_row, tag
from breakout.ui.play.starting import (
    choose_how_to_play,
    continue_game,
    play_single_level,
    start_game,
)
from breakout.ui.screen import Question, Screen
from breakout.ui.screens.trail import Stop, Trail
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Tabs
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Center, Column, Columns, Row
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import CENTER, Line, Text
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import chosen_conditions, describe, describe_best, level_name, theme_title

_BALL_HASTE = 9


class MapScreen(Screen):
    CAPTION = tr_later("World map")
    is_home = True

    def __init__(self, app: App, level_set: LevelSet) -> None:
        super().__init__(app)
        self._level_set, numbered = level_set, level_set.levels
        self._worlds = find_worlds(numbered)
        secrets = secret_sets()[: len(self._worlds)] if level_set.key == CAMPAIGN else []
        self._secrets = dict(enumerate(secrets, len(numbered)))
        """They take the indexes after the last numbered level."""
        self._levels = [*numbered, *(secret.levels[0] for secret in secrets)]
        self._whole = replace(level_set, levels=self._levels)
        self._trails = [[*world] for world in self._worlds]
        for trail, index in zip(self._trails, self._secrets, strict=False):
            trail.append(index)
        self._read_progress()
        self.selected = self._next or 0
        self._ball = float(self._place)
        """How many stops along the trail it is. It hops after the selection."""

    def content(self) -> Widget:
        tabs = Tabs(
            map(self._tab, range(len(self._worlds))),
            self._world,
            self._show_world,
            turns_on_focus=True,
        )
        stops = [self._stop(index) for index in self._trails[self._world]]
        theme = self._theme(self._world)
        trail = Trail(stops, theme, self._ball, self._place, self._go_to, self._play)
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
        left = 0 if self.app.settings.reduced_motion else exp(-_BALL_HASTE * delta_time)
        self._ball = self._place + (self._ball - self._place) * left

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
        return next(n for n, world in enumerate(self._trails) if self.selected in world)

    @property
    def _place(self) -> int:
        return self._trails[self._world].index(self.selected)

    @property
    def _missing(self) -> int:
        """The medals that this world's secret level still asks for. A cleared one stays open."""
        world, progress = self._worlds[self._world], self._progress
        if self._trails[self._world][-1] in progress.cleared:
            return 0
        return max(progress.medals_for_a_secret(world) - progress.medal_count(world), 0)

    def _is_shut(self, index: int) -> bool:
        return index in self._secrets and self._missing > 0

    def _stop(self, index: int) -> Stop:
        level, cleared = self._levels[index], index in self._progress.cleared
        if self._is_shut(index):
            task = tr_count("Win {count} medal", "Win {count} medals", self._missing)
            return Stop(None, tr_in("tag on a level", "SECRET"), tag(task))
        if index in self._secrets:
            label = tr_in("tag on a level", "SECRET")
            # Translators: unlocked.
            flag = "" if cleared else tr_in("tag on a level", "OPEN")
        else:
            label, flag = str(index + 1), self._flags().get(index, "")
            if level.has_boss:
                label = tr_in("tag on a level", "{number}  BOSS", number=label)
        mark = tag(flag, GOLD, INK) if flag else medal_row(self._progress, index, 23)
        return Stop(level, label, mark, cleared)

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
        name = Text(theme_title(theme), 18, theme.palette.accent, "bold", CENTER)
        count = medal_count(self._progress, world, 14)
        return Column(name.growing(), count, gap=0).wide(86 if self.app.canvas.is_narrow else 160)

    def _details(self) -> Widget:
        index, progress = self.selected, self._progress
        level, best = self._levels[index], progress.bests.get(index)
        name = level_name(level) if index in self._secrets else f"{index + 1}  {level_name(level)}"
        if is_shut := self._is_shut(index):
            name = tr("A secret level")
            record = tr_count(
                "Win {count} more medal in this world",
                "Win {count} more medals in this world",
                self._missing,
            )
        elif best:
            record = describe_best(best)
        elif index in progress.cleared:
            record = tr("Cleared with other settings")
        else:
            record = tr("A boss waits here") if level.has_boss else tr("Not cleared yet")
        about = Column(
            Line(name, 32, Tone.ACCENT, "title"),
            Line(record, 17),
            Line(describe(self._conditions), 14, Tone.MUTED),
            gap=0,
        )

        def goal(medal: Medal) -> Widget:
            won = medal in progress.medals(index)
            words = Text(medal_goal(medal, level), 15, TEXT if won else Tone.MUTED, align=CENTER)
            return (
                Column(medal_icon(medal, 40, won=won), words, gap=2, align=CENTER)
                .wide(104)
                .growing()
            )

        play = Button(
            tr("Continue") if index in self._saves else tr("Play"), self._play, enabled=not is_shut
        )
        buttons = Column(play, Button(tr("Back"), self.back, small=True), align=CENTER).wide(150)
        total = medal_count(progress, range(len(self._level_set.levels)), 17)
        goals = Row(*map(goal, progress.on_offer), buttons)
        return Plate(Columns(Row(about.wide(300).growing(), total).growing(), goals, gap=10))

    def _read_progress(self) -> None:
        self._conditions = chosen_conditions(self.app.settings)
        store, conditions = self.app.store, self._conditions
        numbered = Progress(store, self._level_set, conditions)
        self._next, self._saves = numbered.next_level(), numbered.saves()
        self._progress = Progress(store, self._whole, conditions)

    def _flags(self) -> dict[int, str]:
        flags = dict.fromkeys(self._saves, tr_in("tag on a level", "SAVED"))
        if self._next is not None and self._next not in flags:
            if self._progress.cleared:
                flags[self._next] = tr_in("tag on a level", "NEXT")
            else:
                flags[self._next] = tr_in("tag on a level", "START")
        return flags

    def _go_to(self, place: int) -> None:
        """A place beyond either end of this trail is on the next one, or on the one before."""
        every = [index for trail in self._trails for index in trail]
        place += every.index(self._trails[self._world][0])
        self._select(every[min(max(place, 0), len(every) - 1)])

    def _select(self, index: int) -> None:
        if index != self.selected:
            world, self.selected = self._world, index
            if self._world != world:
                self._ball = self._place
            self.app.speaker.play("menu-move")
            self._lead_backdrop()

    def _show_world(self, number: int) -> None:
        if 0 <= number < len(self._worlds):
            world = self._worlds[number]
            self._select(self._next if self._next is not None and self._next in world else world[0])

    def _play(self) -> None:
        """A new level leads straight on. One that is cleared may be wanted only for a medal."""
        app, index = self.app, self.selected
        if index in self._secrets:
            if not self._is_shut(index):
                play_single_level(app, self._secrets[index], 0)
            return
        play = choose_how_to_play if index in self._progress.cleared else start_game
        save = self._saves.get(index)
        slot = usual_mode(self._conditions.difficulty).slot(self._level_set.key, index)
        # `start_game` asks by itself about the save that it would replace.
        if save is None or (play is start_game and save == app.store.saves.in_the_way(slot)):
            play(app, self._level_set, index)
            return
        answers = {
            tr("Continue the saved game"): lambda: continue_game(app, save.slot),
            tr("Start the level afresh"): lambda: play(app, self._level_set, index),
            tr("Cancel"): None,
        }
        # Translators: a saved game.
        detail = tr_count(
            "It waits on this level, with {count} point.",
            "It waits on this level, with {count} points.",
            save.score,
        )
        self.open(Question(app, tr("You have a saved game"), detail, answers))

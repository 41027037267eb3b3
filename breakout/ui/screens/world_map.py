"""The way into the campaign: one world at a time, with a trail through its levels."""

from math import exp

from breakout.art.palette import GOLD, INK, MUTED, PANEL, TEXT, alpha
from breakout.art.theme import Theme
from breakout.playthrough.medals import Medal
from breakout.playthrough.modes import usual_mode
from breakout.playthrough.progress import Progress, find_worlds
from breakout.sound.cues import Cue
from breakout.storage.level_set import LevelSet
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.controls.commands import Command
from breakout.ui.menu import BACK_BUTTON, Question, draw_button
from breakout.ui.screen import Screen
from breakout.ui.screens.level_pictures import LevelPictures
from breakout.ui.screens.medals import draw_medal, draw_medal_count, medal_goal
from breakout.ui.screens.scores import chosen_conditions, describe, describe_best
from breakout.ui.screens.starting import choose_how_to_play, continue_game, start_game
from breakout.ui.screens.trail import Trail
from breakout.ui.window import BreakoutWindow

_TABS = Box(40, 18, 880, 62)
_DETAILS = Box(40, 556, 880, 96)
_PLAY_BUTTON = Box(760, 582, 140, 44)
_WORLD_STEPS = {Command.UP: -1, Command.PAGE_UP: -1, Command.DOWN: 1, Command.PAGE_DOWN: 1}
_BALL_HASTE = 9


class MapScreen(Screen):
    caption = "World map"
    is_home = True

    def __init__(self, window: BreakoutWindow, level_set: LevelSet) -> None:
        super().__init__(window)
        self._level_set, self._levels = level_set, level_set.levels
        self._worlds = find_worlds(self._levels)
        self._pictures = LevelPictures(self._levels, window.themes)
        self._trails = [Trail(self._levels, world, self._pictures) for world in self._worlds]
        self._seconds = 0.0
        self._read_progress()
        self.selected = self._next or 0
        self._ball = float(self.selected)
        """Where on the trail it is, as a level's index. It hops after the selection."""

    def update(self, seconds: float) -> None:
        world = self._worlds[self._world]
        self._ball = min(max(self._ball, world[0] - 0.5), world[-1] + 0.5)
        if self.window.settings.reduced_motion:
            self._ball = self.selected
        else:
            self._seconds += seconds
            self._ball += (self.selected - self._ball) * (1 - exp(-_BALL_HASTE * seconds))

    def draw_scene(self, opacity: float) -> None:
        backdrop = self.window.backdrop
        backdrop.show(self._theme(self._world))
        backdrop.prepare(self._theme((self._world + 1) % len(self._worlds)))

    def music(self, below: Cue) -> Cue:
        return Cue(self._theme(self._world).music or below.track, intensity=1)

    def draw(self, canvas: Canvas) -> None:
        trail, accent = self._trails[self._world], self._theme(self._world).palette.accent
        self._pictures.begin_frame()
        self._draw_tabs(canvas)
        trail.draw(canvas, self._progress, self.selected, accent)
        for index, label in self._flags().items():
            trail.draw_flag(canvas, index, label)
        trail.draw_ball(canvas, self._ball, self._seconds)
        self._draw_details(canvas)
        self._draw_footer(canvas)

    def draw_under_overlay(self, canvas: Canvas) -> None:
        self._draw_tabs(canvas)

    def on_uncover(self) -> None:
        before = self._next, self._progress.cleared.keys()
        self._read_progress()
        if self._next is not None and (self._next, self._progress.cleared.keys()) != before:
            self.selected = self._next

    def on_command(self, command: Command) -> None:
        if command is Command.BACK:
            self.window.pop()
        elif command is Command.ACCEPT:
            self._play()
        elif command in _WORLD_STEPS:
            self._show_world(self._world + _WORLD_STEPS[command])
        else:
            self._select(self.selected + (1 if command is Command.RIGHT else -1))

    def on_pointer_move(self, x: float, y: float) -> None:
        if (index := self._trails[self._world].level_at(x, y)) is not None:
            self._select(index)

    def on_pointer_press(self, x: float, y: float, button: int) -> None:
        self.on_pointer_move(x, y)
        if self._trails[self._world].level_at(x, y) is not None or _PLAY_BUTTON.contains(x, y):
            self._play()
        elif _TABS.contains(x, y):
            self._show_world(int((x - _TABS.x) / _TABS.width * len(self._worlds)))
        elif BACK_BUTTON.contains(x, y):
            self.window.pop()

    def on_scroll(self, steps: float) -> None:
        self._show_world(self._world - int(steps))

    @property
    def _world(self) -> int:
        return next(n for n, world in enumerate(self._worlds) if self.selected in world)

    def _theme(self, world: int) -> Theme:
        """Its own, even if the player has chosen one for every level."""
        first = self._worlds[world][0]
        return self.window.themes.for_level(self._levels[first], first)

    def _read_progress(self) -> None:
        self._conditions = chosen_conditions(self.window.settings)
        self._progress = Progress(self.window.store, self._level_set, self._conditions)
        self._next, self._saves = self._progress.next_level(), self._progress.saves()

    def _flags(self) -> dict[int, str]:
        flags = dict.fromkeys(self._saves, "SAVED")
        if self._next is not None and self._next not in flags:
            flags[self._next] = "NEXT" if self._progress.cleared else "START"
        return {index: flag for index, flag in flags.items() if index in self._worlds[self._world]}

    def _select(self, index: int) -> None:
        index = min(max(index, 0), len(self._levels) - 1)
        if index != self.selected:
            self.selected = index
            self.window.speaker.play("menu-move")

    def _show_world(self, number: int) -> None:
        if 0 <= number < len(self._worlds):
            world = self._worlds[number]
            self._select(self._next if self._next is not None and self._next in world else world[0])

    def _play(self) -> None:
        """A new level leads straight on. One that is cleared may be wanted only for a medal."""
        window, index = self.window, self.selected
        window.speaker.play("menu-accept")
        play = choose_how_to_play if index in self._progress.cleared else start_game
        save = self._saves.get(index)
        slot = usual_mode(self._conditions.difficulty).slot(self._level_set.key, index)
        # `start_game` asks by itself about the save that it would replace.
        if save is None or (play is start_game and save == window.store.saves.in_the_way(slot)):
            play(window, self._level_set, index)
            return
        answers = {
            "Continue the saved game": lambda: continue_game(window, save.slot),
            "Start the level afresh": lambda: play(window, self._level_set, index),
            "Cancel": None,
        }
        detail = f"It waits on this level, with {save.score:,} points."
        window.push(Question(window, "You have a saved game", detail, answers))

    def _draw_tabs(self, canvas: Canvas) -> None:
        step = (_TABS.width + 8) / len(self._worlds)
        for number, world in enumerate(self._worlds):
            theme, shown = self._theme(number), number == self._world
            box = Box(_TABS.x + step * number, _TABS.y, step - 8, _TABS.height)
            accent, x = theme.palette.accent, box.center[0]
            if shown:
                canvas.fill(box.grown(3), accent, 13)
            canvas.fill(box, PANEL if shown else alpha(INK, 0.78), 10)
            color = accent if shown else TEXT
            canvas.text(
                theme.title, x, box.y + 20, 20, color, face="bold", align="center", room=step
            )
            draw_medal_count(
                canvas, self._progress.medal_count(world), len(world), x, box.y + 45, 15
            )
            if self._next in world and not shown:
                canvas.circle(box.right - 12, box.y + 12, 5, GOLD)

    def _draw_details(self, canvas: Canvas) -> None:
        index, progress = self.selected, self._progress
        level, best = self._levels[index], progress.bests.get(index)
        canvas.fill(_DETAILS, alpha(INK, 0.88), 14)
        x, y = _DETAILS.x + 24, _DETAILS.center[1]
        canvas.text(f"{index + 1}  {level.name}", x, y - 16, 26, face="bold", room=320)
        if best:
            record = describe_best(best)
        elif index in progress.cleared:
            record = "Cleared with other settings"
        else:
            record = "A boss waits here" if level.has_boss else "Not cleared yet"
        canvas.text(record, x, y + 18, 18, MUTED, room=320)
        for place, medal in enumerate(Medal):
            x, won = 440 + 116 * place, medal in progress.medals(index)
            draw_medal(canvas, medal, x, y - 13, 40, won=won)
            canvas.text(
                medal_goal(medal, level), x, y + 25, 16, TEXT if won else MUTED, align="center"
            )
        draw_button(
            canvas, _PLAY_BUTTON, "Continue" if index in self._saves else "Play", selected=True
        )

    def _draw_footer(self, canvas: Canvas) -> None:
        draw_button(canvas, BACK_BUTTON, "Back")
        box, everything = Box(162, BACK_BUTTON.y, 758, BACK_BUTTON.height), range(len(self._levels))
        y = box.center[1]
        canvas.fill(box, alpha(INK, 0.78), 9)
        canvas.text("Left, right: level     Up, down: world", box.x + 16, y, 16, MUTED)
        conditions = describe(self._conditions)
        canvas.text(conditions, box.right - 136, y, 16, MUTED, align="right", room=MIDDLE - 170)
        count = self._progress.medal_count(everything)
        draw_medal_count(canvas, count, len(everything), box.right - 68, y, 17)

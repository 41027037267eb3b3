"""Opens each screen of the game, in each of its main states, for a player with much stored."""

from dataclasses import replace
from datetime import timedelta
from functools import cache
from unittest.mock import patch

from arcade import key
from PIL import Image, ImageDraw

from breakout import Intent, campaign
from breakout.autopilot.players import new_player
from breakout.formats import to_toml
from breakout.game.model.run import Earnings
from breakout.game.rulesets import MODERN
from breakout.game.systems.lives_and_levels import start_level
from breakout.lab.course import Course, files_in
from breakout.lab.exercises import HIT_SIDE
from breakout.language import tr
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.race.plans import LivePlan
from breakout.playthrough.runs import daily
from breakout.playthrough.runs.starting import RunPlan
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.storage.records import Best, Conditions, Score, TableKey
from breakout.storage.replay import load_replay
from breakout.storage.run_history import RunRecord
from breakout.ui.editor.entrances import choose_level_to_edit, open_editor
from breakout.ui.file_picker import FilePicker
from breakout.ui.lab import open_lab
from breakout.ui.play.screen import PlayScreen
from breakout.ui.play.starting import choose_how_to_play
from breakout.ui.race.menu import RaceMenu
from breakout.ui.race.screen import RaceScreen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.screens.world_map import MapScreen
from breakout.ui.title import TitleScreen
from breakout.ui.wording import level_hint
from tests.formats.files import saved, write
from tests.game.support import arrange, give_at_once, holding, smash
from tests.lab.solutions import solved, spoil
from tests.ui.driving import choose, control, press, run, run_until, show, tap

LONG = "Zq Wonderfully Wide Mammoth of a Name " + "W" * 40
"""Any line that has a part of it starts with "Zq", or holds that."""
CONDITIONS = Conditions(MODERN.version, "normal")
BOSS_LEVEL = 15


@cache
def _campaign():
    return campaign()


class Tour:
    """Each method that takes no argument is a stop, and yields once for each state to look at."""

    def __init__(self, window, name=LONG):
        """With no `name`, the levels keep their own."""
        self.window, self.app, self.name = window, window.app, name
        self.levels = [self._renamed(level) for level in _campaign()]
        self.set = LevelSet(CAMPAIGN, name or "Campaign", self.levels)
        self.app.screens.push_over(None, TitleScreen(self.app))

    def title(self):
        for index, level_set in ((3, self.set), (9, replace(self.set, key="other"))):
            screen = self._play(index, level_set)
            tap(self.window, "SPACE")
            run(self.window, 0.1)
            screen.close()
        yield "title"
        choose(self.window, "More")
        yield "more"
        choose(self.window, "Replays")
        yield "replays"

    def options(self):
        choose(self.window, "Settings")
        yield "settings"
        choose(self.window, "Change keys")
        yield "keys"
        tap(self.window, "ESCAPE", "ESCAPE")
        choose(self.window, "More")
        choose(self.window, "Help")
        for topic in ("Controls", "Basics", "Bricks", "Power-ups", "Runs"):
            choose(self.window, topic)
            yield f"help-{topic}"

    def scores(self):
        for place, name in enumerate((self.name or "Ada", "Grace", "Zoë", "Linus", "Tim")):
            score = Score(name, (987_654_321 if self.name else 412_300) // (place + 1), 40 - place)
            self.app.store.put_score(TableKey(CAMPAIGN, CONDITIONS), "Campaign", score)
        choose(self.window, "More")
        choose(self.window, "High scores")
        yield "scores"
        self._lose(self._play(0, lives=1, score=150_000))
        run_until(self.window, "Game over")
        yield "game-over"
        run(self.window, 2)
        self.window.top.widgets.focus(control(self.window, "Your name"))
        press(self.window, "a")
        yield "keys-on-screen"

    def browser(self):
        self._write_set()
        choose(self.window, "Levels")
        yield "levels"
        tap(self.window, "LEFT", "DOWN", "DOWN", "ENTER")
        yield "own-set"
        choose_how_to_play(self.app, self.set, 2)
        yield "question"
        self.app.notices.add(f"{self.name or 'castle.toml'}: there is no brick to break")
        yield "notice"
        self.app.notices.update(60)

    def world_map(self):
        screen = self._play(0)
        smash(screen.game, *screen.game.bricks)
        run(self.window, 4)
        yield "level-cleared"
        run_until(self.window, tr("Level {number}", number=2))
        screen.close()
        show(self.window, MapScreen, self.set)
        yield "map"
        tap(self.window, *["RIGHT"] * 7)
        yield "shut-secret"
        self._win_medals(range(6))
        show(self.window, MapScreen, self.set)
        tap(self.window, "RIGHT", "RIGHT")
        yield "open-secret"

    def ending(self):
        self._win_medals(range(7, 32, 8))
        screen = self._play(len(self.levels) - 1)
        self._clear(screen)
        run_until(self.window, "The end")
        run(self.window, 7, fps=8)
        yield "ending"
        tap(self.window, "ENTER")
        yield "victory"

    def court(self):
        self._play(16)
        yield "serve"
        screen = self._play(BOSS_LEVEL, score=1_234_567, charge=1.0)
        tap(self.window, "SPACE")
        run(self.window, 0.1)
        for name in ("laser", "floor", "lightning", "gold-rush", "slow-ball"):
            give_at_once(screen.game, name)
        yield "boss"
        screen.game.boss.waited = 300
        run(self.window, 0.7)
        yield "attack"
        tap(self.window, "F3")
        yield "colliders"
        tap(self.window, "F3", "P")
        yield "pause"

    def runs(self):
        for ago in range(12):
            record = RunRecord(
                seed=ago,
                conditions=CONDITIONS,
                daily=daily.today() - timedelta(ago) if ago % 3 < 2 else None,
                outcome=("unfinished", "won", "lost")[ago % 3],
                score=41_300 * (ago + 1),
                level=5,
                levels_cleared=1,
                perks=(*list(MODERN.perks)[ago : ago + 8], "skylight", "shrapnel"),
                tier=ago // 4,
                paddle="barge" if ago % 2 else None,
                earnings={"skylight": Earnings(54, 210, 1_234_500, 80)},
            )
            self.app.store.runs.change_soon(lambda history, record=record: history.put(record))
        choose(self.window, "Runs")
        yield "runs"
        for label in ("Feats", "History"):
            choose(self.window, label)
            yield label.lower()
            tap(self.window, "ESCAPE")
        choose(self.window, "Collection")
        yield "perks"
        for tab in ("fusions", "paddles"):
            tap(self.window, "RIGHT")
            yield tab

    def a_run(self):
        plan = RunPlan(7, "normal")
        screen = show(self.window, PlayScreen, plan.begin(self.app.store))
        self._pick()
        self._lose(screen)
        run_until(self.window, "Run over")
        yield "short-run"
        tap(self.window, "ESCAPE")
        pool = ("skylight", "shrapnel", "pyromaniac", "bounty-hunter", "redline", "cushion")
        plan = RunPlan(20261225, "normal", pool, tier=3, paddle="gunboat")
        screen = show(self.window, PlayScreen, plan.begin(self.app.store))
        run(self.window, 1, fps=8)
        yield "opening"
        holding(screen.game, "skylight", "pyromaniac")
        self._pick()
        self._clear(screen)
        run_until(self.window, "Choose a perk")
        arrange(screen.game, offers=("shrapnel", "bounty-hunter", "redline"))
        run(self.window, 1, fps=8)
        yield "choice"
        tap(self.window, "KEY_1")
        run(self.window, 0.6, fps=8)
        yield "fusion"
        tap(self.window, "ENTER", "P")
        yield "run-pause"
        tap(self.window, "P")
        screen.game.state.open_level(8)
        start_level(screen.game.state)
        self._clear(screen)
        run_until(self.window, "Run won")
        run(self.window, 2, fps=8)
        yield "run-won"
        choose(self.window, "Go on, for score")
        self._pick()
        self._lose(screen)
        run_until(self.window, "Run over")
        yield "run-over"

    def _pick(self):
        run_until(self.window, "Choose a perk")
        run(self.window, 1, fps=8)
        offers = self.window.top.returns_to.game.offers
        tap(self.window, "KEY_2" if offers[0] in ("skylight", "shrapnel") else "KEY_1")

    def replay(self):
        playthrough = self._begin(4)
        player = new_player()
        for _ in range(200):
            playthrough.step(player.intent(playthrough.game))
        show(self.window, ReplayScreen, load_replay(playthrough.close()))
        tap(self.window, "END")
        yield "replay"

    def race(self):
        plan = LivePlan(self.set, "player")
        show(self.window, RaceMenu, plan)
        yield "races"
        screen = show(self.window, RaceScreen, plan)
        run_until(self.window, "Line-up")
        yield "line-up"
        tap(self.window, "W", "UP")
        run(self.window, 2.5)
        games = [lane.game for lane in screen.race.lanes]
        smash(games[0], *games[0].bricks[:12])
        give_at_once(games[0], "floor")
        yield "race"
        tap(self.window, "P")
        run(self.window, 1, fps=8)
        yield "race-pause"
        tap(self.window, "P")
        arrange(games[1], lives=1, balls=[])
        run_until(self.window, "Race result")
        run(self.window, 1, fps=8)
        yield "race-result"
        screen = show(self.window, RaceScreen, LivePlan(self.set, "average"))
        run_until(self.window, "Line-up")
        tap(self.window, "SPACE")
        run(self.window, 2.5)
        rival = screen.race.lanes[1].game
        smash(rival, *rival.bricks[:12])
        yield "race-autopilot"

    def editor(self):
        folder = self._write_set()
        choose_level_to_edit(self.app)
        tap(self.window, "DOWN", "DOWN")
        yield "editor-list"
        open_editor(self.app, folder)
        yield "set"
        tap(self.window, "DOWN", "ENTER")
        yield "editor"
        for name, state in (("S", "editor-select"), ("P", "editor-paddle")):
            tap(self.window, "B", name)
            yield state
        choose(self.window, "Drops")
        yield "editor-drops"

    def forms(self):
        open_editor(self.app, self._write_set() / "1.toml")
        for name, modifiers, state in (
            ("N", 0, "details"),
            ("C", 0, "colour"),
            ("N", key.MOD_SHIFT, "boss-form"),
        ):
            tap(self.window, name, modifiers=modifiers)
            yield state
            if state != "boss-form":
                tap(self.window, "ESCAPE")
        choose(self.window, "…")
        yield "words"

    def importing(self):
        folder = self.app.store.drafts_folder
        text = "Stage one\nspeed: fast\nRRxx..RR\nGGxxxxGG\n\nStage two\nspeed: slow\nxxBB\nBBxx\n"
        self.window.open_file(write(folder, "stages.txt", text))
        yield "import"
        self.window.top.source.change({"lines": "3-4,8-9"})
        yield "import-lines"
        for tab in (2, 3, 1):
            self.window.top._tab = tab
            yield f"import-tab-{tab}"
        picture = Image.new("RGB", (200, 200), "white")
        ImageDraw.Draw(picture).ellipse((20, 20, 180, 180), "gold", "brown", 12)
        self.window.open_file(write(folder, "sun.png", saved(picture)))
        yield "import-picture"
        self.window.top.source.change({"columns": 14, "keep_shape": True})
        self.window.top._tab = 2
        choose(self.window, "background")
        yield "import-meanings"
        choose(self.window, "empty")
        choose(self.window, "Save as TOML")
        yield "import-where"
        choose(self.window, "Back")
        with patch("breakout.ui.file_picker.downloads_folder", lambda: folder):
            show(self.window, FilePicker)
        yield "open-a-file"

    def lab(self):
        open_lab(self.app)
        yield "lab"
        tap(self.window, "TAB")
        yield "experiment"
        path = self.app.store.drafts_folder / "mine.py"
        path.write_text("def hit_side(ball, box):\n    return ball.x")
        open_lab(self.app, Course({HIT_SIDE: path}))
        yield "student"
        folder = self.app.store.drafts_folder / "course"
        spoil(solved(folder, ["closest_point"])["closest_point"], "point.y", "print(x) or point.z")
        open_lab(self.app, Course(files_in(folder)))
        yield "course"
        tap(self.window, "TAB")
        yield "small-game"

    def _renamed(self, level):
        if not self.name:
            return level
        boss = replace(level.boss, name=self.name[:40])
        return replace(level, name=self.name, author=self.name, hint=level_hint(level), boss=boss)

    def _write_set(self):
        folder, name = self.app.store.levels_folder / "castle", self.name or "The Castle"
        folder.mkdir(exist_ok=True)
        author = self.name[:60] or "Ada"
        about = f"title = '{name[:60]}'\nauthor = '{author}'\ndescription = 'Storm it.'"
        (folder / "set.toml").write_text(about)
        for number, index in enumerate((9, BOSS_LEVEL, 20)):
            (folder / f"{number}.toml").write_text(to_toml(self.levels[index]), encoding="utf-8")
        return folder

    def _begin(self, index, level_set=None):
        return Playthrough.begin(
            self.app.store,
            level_set or self.set,
            "normal",
            seed=1,
            first_level=index,
            replace_save=True,
        )

    def _play(self, index, level_set=None, **state):
        screen = PlayScreen(self.app, self._begin(index, level_set))
        self.app.screens.push_over(self.app.screens.home, screen)
        arrange(screen.game, **{"score": 100 * index, **state})
        run(self.window, 1.5, fps=16)
        return screen

    def _win_medals(self, indexes):
        for index in indexes:
            best = Best(900_000, 20, no_life_lost=True, reached_goal=True)
            self.app.store.add_best(self.set.fingerprints[index], CONDITIONS, best)

    def _clear(self, screen):
        while screen.game.bricks_left:
            smash(screen.game, *screen.game.bricks)
            screen.playthrough.step(Intent())

    def _lose(self, screen):
        smash(screen.game, *screen.game.bricks[:30])
        arrange(screen.game, lives=1, balls=[])


STOPS = [name for name, stop in vars(Tour).items() if callable(stop) and not name.startswith("_")]

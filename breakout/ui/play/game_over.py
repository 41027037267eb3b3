"""The end of a game: how far it came, its place among the high scores, and the ways on."""

from collections.abc import Callable, Sequence

from arcade import key

from breakout.art.palette import GOLD, TEXT
from breakout.game.systems.lives_and_levels import next_playable
from breakout.game.units import TICK_RATE
from breakout.language import as_number, tr, tr_count
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.records import Score
from breakout.ui.app import App
from breakout.ui.controls.stray_presses import AT_THE_END, StrayPresses
from breakout.ui.court.hud import level_label
from breakout.ui.level_picture import LevelPicture
from breakout.ui.play.level_summary import chime_summary, level_figures, medals_won
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Columns, Row, Table
from breakout.ui.widgets.text import CENTER, RIGHT, Heading, Hint, Label, Line, Note, Text, dotted
from breakout.ui.widgets.text_field import TextField
from breakout.ui.widgets.widget import Bar, Widget
from breakout.ui.wording import boss_name, clock_time, describe, level_name, set_name

LONGEST_NAME = 16
_COUNTING_SECONDS = 0.9
_RIVALS_SHOWN = 3


class EndMenu(Screen):
    """Comes up over a finished game, and at first ignores presses that were meant for the ball."""

    overlay = True

    def __init__(self, app: App, game_screen: Screen, playthrough: Playthrough) -> None:
        super().__init__(app)
        self._game_screen, self.playthrough = game_screen, playthrough
        self.strays = StrayPresses(AT_THE_END)

    def back(self) -> None:
        self._game_screen.close()

    def score(self) -> Widget:
        """It counts up as the card comes in."""
        share = 1 - (1 - min(self.age / _COUNTING_SECONDS, 1)) ** 3
        points = tr_count(
            "{count} point", "{count} points", round(self.playthrough.game.score * share)
        )
        return Line(points, 38, TEXT, "bold", CENTER, changing=share < 1)

    def last_stand(self, height: float) -> Widget:
        """How near the last level came to being cleared."""
        game = self.playthrough.game
        level, left = game.level, game.bricks_left
        if game.boss:
            share = 1 - game.boss.health / level.boss.health
            words = tr(
                "{boss} had {left} of {most} health left",
                boss=boss_name(level),
                left=game.boss.health,
                most=level.boss.health,
            )
        else:
            share = 1 - left / max(level.breakable, 1)
            words = tr_count(
                "{left} of {count} brick still stood",
                "{left} of {count} bricks still stood",
                max(level.breakable, left),
                left=left,
            )
        about = Column(
            Label(level_label(self.playthrough)),
            Line(level_name(level), 24, face="bold"),
            Bar(share * min(self.age / _COUNTING_SECONDS, 1), thickness=10),
            Note(words),
            gap=6,
            align=CENTER,
        )
        theme = self.app.appearance.theme_of(level, game.level_index)
        picture = LevelPicture(level, theme, height)
        return Panel(Row(picture, about.wide(200).growing(), gap=14).growing())

    def ways_out(self) -> list[Widget | None]:
        below = self._game_screen.returns_to
        if self.playthrough.replay_keeper.kept:
            # Translators: Where to find it: the title screen's "More", and then "Replays".
            where = tr("Under More: Replays")
            keep = Button(tr("Replay kept"), self._keep_replay, where, enabled=False)
        else:
            keep = Button(tr("Keep the replay"), self._keep_replay, tr("The next game replaces it"))
        leave = Button(below.caption or tr("Title screen"), self.back) if below else None
        return [keep, leave, Button(tr("Quit"), self.app.desktop.on_close), Hint()]

    def _keep_replay(self) -> None:
        if not self.playthrough.keep_replay():
            folder = self.app.store.replays_folder
            self.app.notices.add(tr("The replay cannot be written to {folder}.", folder=folder))


class GameOverScreen(EndMenu):
    def __init__(
        self,
        app: App,
        game_screen: Screen,
        playthrough: Playthrough,
        play_again: Callable[[int | None], None],
        news: str = "",
    ) -> None:
        """`play_again` takes the level to start on, or None for the same one as before."""
        super().__init__(app, game_screen, playthrough)
        self._play_again, self._won = play_again, playthrough.game.won
        self._news = news
        victory = tr("Victory") if playthrough.mode.whole_set else tr("Level finished")
        self.caption = victory if self._won else tr("Game over")
        self._table, self._place = playthrough.scorekeeper.table()
        self._signed = app.settings.player_name
        """The score is in its table already, under the last name used."""
        self._name = TextField(
            tr("Your name"),
            self._signed,
            tr("Type your name"),
            submit=self._go_on,
            longest=LONGEST_NAME,
        )
        # After a loss, nothing may stand between the player and a retry.
        if self._won and self._place is not None:
            self.widgets.focus(self._name)

    def content(self) -> Widget:
        playthrough, game = self.playthrough, self.playthrough.game
        first, last = (playthrough.setup.first_level or 0) + 1, playthrough.level_number
        levels = tr("Levels {first} to {last}", first=first, last=last)
        title = set_name(playthrough.level_set.title, playthrough.level_set.key)
        facts = dotted(
            title if playthrough.numbers_its_levels else "",
            level_label(playthrough) if first == last else levels,
            describe(playthrough.scorekeeper.conditions),
            clock_time(game.tick / TICK_RATE),
        )
        story = Column(self._last_level().growing(), None if self._won else self._standing())
        ways = Column(self._standing() if self._won else None, *self._ways_on(), *self.ways_out())
        return Card(
            Heading(self.caption, 56, GOLD if self._won else Tone.ACCENT),
            Column(self.score(), Note(facts, CENTER), gap=0),
            Text(self._news, 18, GOLD, "bold", CENTER) if self._news else None,
            Columns(
                story.wide(500).growing(), ways.wide(340 if self._won and self._table else 290)
            ),
            width=860,
        )

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        game, result = self.playthrough.game, self.playthrough.scorekeeper.result
        chime_summary(self.app.speaker, game, result, self.seconds_on_top, delta_time)
        if not self._name.has_focus:
            self._sign()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        """One who has no name yet may simply type it."""
        is_nameless = self._place is not None and not self._name.text
        if is_nameless and key.A <= symbol <= key.Z and not self.strays.expected:
            self.widgets.focus(self._name)
        return super().on_key_press(symbol, modifiers)

    def back(self) -> None:
        if self._name.has_focus:
            self._go_on()
        else:
            super().back()

    def on_leave(self) -> None:
        self._sign()

    def on_crash(self) -> None:
        self._sign()

    def _last_level(self) -> Widget:
        game, result = self.playthrough.game, self.playthrough.scorekeeper.result
        if result:
            medals = Panel(medals_won(game, result, self.age))
            return Column(level_figures(game, result, self.age), medals.growing())
        return self.last_stand(120 if self._table else 170)

    def _standing(self) -> Widget | None:
        """Its place in the table, between its nearest rivals."""
        table, place = self._table, self._place
        if not table:
            return None
        last = len(table) if place is None else min(max(place + 2, _RIVALS_SHOWN), len(table))
        shown = range(max(last - _RIVALS_SHOWN, 0), last)
        heading = tr("The scores to beat") if place is None else tr("A high score!")
        rows = (self._score_row(table, index) for index in shown)
        return Panel(Text(heading, 18, GOLD, "bold"), Table(rows, growing=[1], gap=4))

    def _score_row(self, table: Sequence[Score], index: int) -> Row:
        is_mine = index == self._place
        return Row(
            Line(str(index + 1), 20, GOLD if is_mine else Tone.MUTED, "bold", RIGHT),
            self._name if is_mine else Line(table[index].name, 19, Tone.MUTED),
            Text(as_number(table[index].score), 20, GOLD if is_mine else TEXT, "bold", RIGHT),
            gap=14,
        )

    def _ways_on(self) -> list[Widget]:
        """The likeliest first."""
        playthrough, again = self.playthrough, self._play_again
        index, first = playthrough.game.level_index, playthrough.setup.first_level or 0
        if self._won:
            following = next_playable(playthrough.level_set.levels, index + 1)
            ways = [Button(tr("Next level"), lambda: again(following))] if following else []
            ways.append(Button(tr("Play again"), lambda: again(None)))
        else:
            terms = tr("With full lives, from 0 points")
            ways = [Button(tr("Retry this level"), lambda: again(index), terms)]
            if index != first:
                restart = tr("Restart at level {number}", number=first + 1)
                ways.append(Button(restart, lambda: again(None)))
        return [ways[0].default(), *ways[1:]]

    def _go_on(self) -> None:
        self._sign()
        self.widgets.focus(None)

    def _sign(self) -> None:
        store, name = self.app.store, self._name.text.strip()
        if name != self._signed:
            store.settings.player_name = self._signed = name
            self.playthrough.scorekeeper.sign(name)
            store.flush()
            store.save_settings()

"""The import page: a file beside the level that it gives, and the ways to explain it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from breakout.art.palette import BAD, GOLD, TEXT
from breakout.editing.importing import Import
from breakout.editing.level_file import SaveError
from breakout.formats import Problem
from breakout.formats.offers import TRY
from breakout.formats.options import flags
from breakout.formats.report import Reading
from breakout.game.level import Level
from breakout.language import tr, tr_count, tr_in, tr_later
from breakout.system import command_line
from breakout.ui.app import App
from breakout.ui.editor.import_panels import OptionsPanel, SourcePanel, symbol_rows
from breakout.ui.editor.wording import describe_size, to_break
from breakout.ui.level_picture import LevelPicture
from breakout.ui.play.screen import try_levels
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Choice, Tabs, Tile
from breakout.ui.widgets.layout import Column, Row
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.text import CENTER, Label, Note, Text, dotted
from breakout.ui.widgets.widget import Widget

_MOST_PROBLEMS = 6
_TABS = (tr_later("Doubts"), tr_later("File"), tr_later("Symbols"), tr_later("Options"))


class ImportScreen(Screen):
    CAPTION = tr_later("Import")

    def __init__(self, app: App, source: Import, save: Callable[["ImportScreen"], None]) -> None:
        """`save` may raise SaveError."""
        super().__init__(app)
        self.source, self._save, self._index, self._tab = source, save, 0, 0
        self._file, self._options = SourcePanel(source), OptionsPanel(source)

    def content(self) -> Widget:
        source, is_narrow = self.source, self.app.canvas.is_narrow
        problems = source.report.errors + source.report.warnings
        doubts = [part for each in problems[:_MOST_PROBLEMS] for part in self._doubt(each)]
        if more := problems[_MOST_PROBLEMS:]:
            # Translators: problems. "breakout check" is a command.
            rest = tr_count(
                "And {count} more, which breakout check lists",
                "And {count} more, which breakout check lists",
                len(more),
            )
            doubts.append(Note(rest))
        doubts = doubts or [
            Note(tr("Nothing is in doubt. Check that the picture is what you meant."))
        ]
        symbols, options = symbol_rows(source, self.widgets), self._options.content()
        if is_narrow:
            pages = Scroll(*doubts), self._file.content(), Scroll(*symbols), Scroll(*options)
            tabs = Tabs(map(tr, _TABS), self._tab, partial(setattr, self, "_tab"))
            body = Column(self._result(90), tabs, pages[self._tab].growing())
        else:
            settings = Scroll(Label(tr("Options")), *options, Label(tr("Symbols")), *symbols, gap=5)
            middle = Column(self._result(220), Scroll(*doubts, gap=6).growing())
            parts = self._file.content().wide(330), middle.wide(400).growing(), settings.wide(330)
            body = Row(*parts, gap=14)
        copy = Button(
            tr_in("editor", "Copy"),
            self._copy_command,
            tr("Put this command on the clipboard"),
            small=True,
        )
        command = Text(source.command, 14, Tone.MUTED, "mono")
        is_read = bool(source.report.levels)
        can_play = any(level.breakable for level in source.report.levels)
        play = Button(
            tr_in("editor", "Play"), self._play, tr("Escape comes back"), enabled=can_play
        )
        return self.page(
            body.growing(),
            Row(command.growing(), Column(copy, align=CENTER)),
            buttons=[
                Button(
                    tr_in("editor", "Start again"),
                    partial(source.start_with, {}),
                    tr("Clear every option"),
                ),
                play.default(not source.report.readings),
                Button(
                    tr("Save as TOML"),
                    self._try_to_save,
                    tr("The file itself stays"),
                    enabled=is_read,
                ),
            ],
            width=1240,
            tall=True,
        )

    def on_file_drop(self, path: Path) -> bool:
        """The screen below opens it, in place of this one."""
        if self.returns_to:
            self.close()
        return False

    def _result(self, height: float) -> Widget:
        levels = self.source.preview
        if not levels:
            return Column(Note(tr("It gives no level yet"), CENTER), padding=height / 4)
        index = self._index % len(levels)
        level, is_read = levels[index], bool(self.source.report.levels)
        facts = _facts(level)
        if is_read:
            facts = dotted(level.name[:40], facts)
        else:
            # Translators: an offer is a way to read the file. The facts are a level's size.
            facts = tr("With the first offer: {facts}", facts=facts)
        place = tr("Level {number} of {total}", number=index + 1, total=len(levels))
        which = Choice("", place, self._turn, small=True)
        return Column(
            self._picture(level, height).faded(1 if is_read else 0.55),
            Text(facts, 16, align=CENTER),
            which if len(levels) > 1 else None,
            gap=4,
        )

    def _doubt(self, problem: Problem) -> list[Widget]:
        report = self.source.report
        readings = report.readings.get(problem)
        message = problem.message if readings is None else problem.message.rpartition(TRY)[0]
        if report.text:
            message = tr("Line {number}: {problem}", number=str(problem.line), problem=message)
        else:
            message = message.capitalize()
        text = Text(message, 15, BAD if problem in report.errors else GOLD)
        return [text, *map(self._offer, readings or ())]

    def _offer(self, reading: Reading) -> Widget:
        picture = self._picture(reading.levels[0], 54).wide(96)
        words = Text(_describe(reading), 14, TEXT).growing()
        take = partial(self._take, reading)
        return Tile(
            Row(Column(picture, align=CENTER), words), take, tr("Read the file this way")
        ).default()

    def _take(self, reading: Reading) -> None:
        self.source.change(reading.change)
        self.widgets.focus(None)  # Or it would move to the nearest button, which is Start again.

    def _picture(self, level: Level, height: float) -> Widget:
        return LevelPicture(level, self.app.appearance.themes.for_level(level, 0), height)

    def _turn(self, way: int) -> None:
        self._index += way

    def _copy_command(self) -> None:
        self.app.desktop.set_clipboard_text(self.source.command)
        self.app.notices.add(tr("Copied"))

    def _play(self) -> None:
        levels = self.source.report.levels
        rest = levels[self._index % len(levels) :]
        try_levels(self.app, rest if any(level.breakable for level in rest) else levels)

    def _try_to_save(self) -> None:
        try:
            self._save(self)
        except SaveError as error:
            self.app.notices.add(tr("Nothing was saved: {error}", error=error))


def _facts(level: Level) -> str:
    return dotted(describe_size(level), tr_count("{count} brick", "{count} bricks", level.bricks))


def _describe(reading: Reading) -> str:
    """Its options, and what they give."""
    first, count = reading.levels[0], len(reading.levels)
    facts = _facts(first)
    if first.breakable != first.bricks:
        facts = dotted(facts, to_break(first.breakable))
    if count > 1:
        # Translators: the facts are the first level's size and its bricks.
        facts = tr_count(
            "{count} level, the first: {facts}",
            "{count} levels, the first: {facts}",
            count,
            facts=facts,
        )
    warning = tr("with a warning") if reading.doubts else ""
    return f"{command_line(flags(reading.change))} ({dotted(facts, warning)})"

"""The parts of the import page: the file, the options, and what each symbol means."""

from contextlib import suppress
from functools import partial
from typing import cast

import arcade
from PIL import Image, ImageOps

from breakout.art.palette import BAD, GOLD, TEXT
from breakout.editing.importing import Import
from breakout.formats.legend import kind_names, meaning_of
from breakout.formats.options import MOST_VALUES_IN_A_CELL, OPTIONS, OptionValues
from breakout.game.kinds import COLORS
from breakout.game.level import MAX_COLUMNS
from breakout.language import tr, tr_count, tr_in, tr_later
from breakout.ui.icons import brick_icon
from breakout.ui.textures import to_texture
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Choice, Tile
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Column, Grid, Row, Table
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import CENTER, RIGHT, Heading, Label, Line, Note, Text
from breakout.ui.widgets.text_field import TextField
from breakout.ui.widgets.tree import WidgetTree
from breakout.ui.widgets.widget import Drawing, Space, Widget
from breakout.ui.wording import on_or_off

_PICTURE_SIZE = 300
_MOST_SYMBOLS = 40
_MOST_OF_A_NUMBER = {"every": MOST_VALUES_IN_A_CELL, "columns": MAX_COLUMNS}
_LABELS = {
    # Translators: of a text file.
    "lines": tr_later("Lines"),
    # Translators: of the records in a file.
    "fields": tr_later("Fields"),
    "layer": tr_later("Layer"),
    # Translators: an option that takes every second value, every third, and so on.
    "every": tr_later("Every"),
    "columns": tr_later("Columns"),
}
_HINTS = {
    "lines": tr_later("It takes only these lines of a text file, each range as a level"),
    "fields": tr_later("It names the keys, or the columns, of a list of bricks"),
    "layer": tr_later(
        "It picks a layer of a Tiled map, or a named grid in JSON, XML or source code"
    ),
    "every": tr_later(
        "It takes the first of every so many values or characters in a row as the cell"
    ),
    "columns": tr_later(
        "It reduces a picture to so many columns, or cuts one long list of cells into rows"
    ),
}


class SourcePanel:
    """A picture as it is, or a text with lines that can be picked."""

    def __init__(self, source: Import) -> None:
        self._source, self._lines = source, source.report.text.removesuffix("\n").split("\n")
        self._list = ListView(self._line, lambda index: source.pick_line(index + 1), compact=True)
        self._list.fill(len(self._lines))
        self._picture: arcade.Texture | None = None
        if source.report.pixels:
            with suppress(Exception), Image.open(source.path) as image:  # It may be damaged.
                image.draft(None, (1000, 1000))
                upright = (ImageOps.exif_transpose(image) or image).convert("RGBA")
                way = Image.Resampling.NEAREST if image.width < 600 else Image.Resampling.BOX
                self._picture = to_texture(ImageOps.contain(upright, (600, 600), way))

    def content(self) -> Widget:
        self._list.hint = tr(
            "To take only some lines, choose the first of a level and then its last"
        )
        name = Line(self._source.path.name, 16, face="bold")
        if not (picture := self._picture):
            return Column(name, self._list if self._source.report.text else None)
        width, height = (side * _PICTURE_SIZE / max(picture.size) for side in picture.size)
        return Column(
            name, Drawing(lambda canvas, box: canvas.stretch(picture, box), width, height)
        )

    def _line(self, index: int) -> Widget:
        source, number = self._source, index + 1
        report, is_picked = source.report, source.has_line(number)
        marks = ((report.errors, BAD), (report.warnings, GOLD))
        marked = (color for each, color in marks if any(one.line == number for one in each))
        color = Tone.ACCENT if is_picked else Tone.MUTED if report.options.lines else TEXT
        margin = Line(f"{'►' * is_picked}{number}", 14, next(marked, Tone.MUTED), "mono", RIGHT)
        return Row(margin.wide(44), Line(self._lines[index][:200], 14, color, "mono").growing())


class OptionsPanel:
    def __init__(self, source: Import) -> None:
        self._source, self._complaint, self._shown = source, "", source.options
        self._fields = {name: self._field(name) for name in ("lines", "fields", "layer")}

    def content(self) -> list[Widget]:
        source = self._source
        if self._shown is not source.options:  # Something else than typing has changed them.
            self._shown, self._complaint = source.options, ""
            for name, field in self._fields.items():
                field.text = self._text_of(name)
        if source.report.format == "picture":
            keeps = bool(source.options.get("keep_shape"))
            turn = partial(source.change, {"keep_shape": not keeps})
            shape = Choice(
                tr("Keep shape"),
                on_or_off(keeps),
                lambda _: turn(),
                tr("It doubles the rows of a picture, so that it is not stretched"),
                small=True,
            )
            return [self._number("columns"), shape]
        rows = Table(map(self._labelled, self._fields), growing=[1], gap=5)
        complaint = [Text(self._complaint, 14, BAD)] if self._complaint else []
        return [rows, self._number("every"), self._number("columns"), *complaint]

    def _labelled(self, name: str) -> Row:
        """The field is kept, but the language may change while the level is played."""
        field = self._fields[name]
        field.label = tr("such as {example}", example=OPTIONS[name].example)
        field.hint = tr(_HINTS[name])
        return Row(Text(tr(_LABELS[name]), 15, face="bold"), field.growing())

    def _field(self, name: str) -> TextField:
        field = TextField("", self._text_of(name))
        field.changed = partial(self._type_in, name)
        return field

    def _text_of(self, name: str) -> str:
        options = self._source.report.options
        return ", ".join(options.layers) if name == "layer" else str(options.given.get(name) or "")

    def _type_in(self, name: str, text: str) -> None:
        try:
            self._source.type_in(name, text)
        except ValueError as error:
            self._complaint = str(error)
        else:
            self._shown, self._complaint = self._source.options, ""

    def _number(self, name: str) -> Widget:
        source = self._source
        value: int = getattr(source.report.options, name)

        def turn(way: int) -> None:
            usual = source.preview[0].columns if source.preview and name == "columns" else 1
            turned = ((value or usual) + way) % (_MOST_OF_A_NUMBER[name] + 1)
            source.change(cast(OptionValues, {name: turned or None}))

        shown = str(value) if value else tr("not set")
        return Choice(tr(_LABELS[name]), shown, turn, tr(_HINTS[name]), small=True)


def symbol_rows(source: Import, tree: WidgetTree) -> list[Widget]:
    """Unknown symbols come first."""
    symbols = sorted(source.symbols.items(), key=lambda each: each[1] is not None)
    unknown = tr_in("symbol", "unknown")
    rows: list[Widget] = []
    for symbol, entry in symbols[:_MOST_SYMBOLS]:
        icon = brick_icon(entry.brick, 16) if entry and entry.brick else Space().wide(32)
        meaning = Line(meaning_of(entry), 15, align=RIGHT) if entry else Line(unknown, 15, BAD)
        row = Row(Line(symbol, 16, face="mono").growing(), meaning, Column(icon, align=CENTER))
        ask = partial(tree.pop_up, partial(_meanings, source, tree, symbol))
        rows.append(Tile(row, ask, tr("Say what this symbol means")))
    if more := symbols[_MOST_SYMBOLS:]:
        # Translators: symbols.
        rows.append(Note(tr_count("And {count} more", "And {count} more", len(more))))
    # Translators: no symbol.
    return rows or [Note(tr("None has been read yet"))]


def _meanings(source: Import, tree: WidgetTree, symbol: str) -> Widget:
    def take(meaning: str) -> None:
        tree.close_pop_up()
        source.explain(symbol, meaning)

    groups = (
        (tr("Kind"), kind_names()),
        (tr("Colour"), COLORS),
        (tr("Hits"), map(str, range(1, 10))),
    )
    parts: list[Widget] = []
    for label, words in groups:
        buttons = (Button(word, partial(take, word), small=True) for word in words)
        parts += Label(label), Grid(buttons, most_across=9, gap=5)
    cancel = Row(Button(tr("Cancel"), tree.close_pop_up), align=CENTER)
    # Translators: heads a choice of meanings.
    heading = Heading(tr("{symbol} means", symbol=symbol), 36)
    return Card(heading, *parts, footer=cancel, width=700)

"""A few lines to type in, over the editor."""

from collections.abc import Callable
from functools import partial

from breakout.art.palette import BAD
from breakout.editing.level_file import SaveError
from breakout.language import tr
from breakout.ui.app import App
from breakout.ui.editor.fields import Field
from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Column, Grid, Row, Table
from breakout.ui.widgets.text import CENTER, RIGHT, Heading, Hint, Text
from breakout.ui.widgets.widget import Widget


class Form(Screen):
    """A column of fields. A subclass may give another `body`."""

    overlay = True

    def __init__(
        self, app: App, heading: str, fields: list[Field], accept: Callable[..., object]
    ) -> None:
        """`accept` gets the value of each field. If it cannot save, the form comes back."""
        super().__init__(app)
        self.caption, self.fields, self._accept = heading, fields, accept
        self._complaint, self._refused = "", [""]

    def body(self) -> Widget:
        rows = (
            Row(Text(each.label, align=RIGHT), self.entry(each), gap=12) for each in self.fields
        )
        return Table(rows, growing=[1], gap=6)

    def entry(self, field: Field) -> Widget:
        """The field, with a button that offers its words, so that nobody has to know them."""
        field.submit = self.finish
        offer = partial(self.widgets.pop_up, partial(self._words, field))
        words = (
            Button("…", offer, tr("Choose from a list"), small=True).wide(38)
            if field.words
            else None
        )
        return Row(field.growing(), words, gap=4)

    def content(self) -> Widget:
        is_refused = self._refused == [field.text for field in self.fields]
        buttons = Grid([Button(tr("OK"), self.finish).wide(150), Button(tr("Cancel"), self.close)])
        note = Text(self._complaint, 16, BAD, align=CENTER) if is_refused else None
        footer = Column(note, Hint(), Row(buttons, align=CENTER))
        return Card(Heading(self.caption, 36), self.body(), footer=footer, width=800)

    def take(self, field: Field, word: str) -> None:
        """The field gets the focus too, so that Enter then accepts the form."""
        self.widgets.close_pop_up()
        self.widgets.focus(field)
        field.take(word)

    def _words(self, field: Field) -> Widget:
        words = (Button(word, partial(self.take, field, word), small=True) for word in field.words)
        cancel = Row(Button(tr("Cancel"), self.widgets.close_pop_up), align=CENTER)
        return Card(Heading(field.label, 36), Grid(words, most_across=4), footer=cancel, width=620)

    def finish(self) -> None:
        values = []
        for field in self.fields:
            try:
                values.append(field.read(field.text))
            except ValueError as error:
                self.widgets.focus(field)
                # A file's error starts with its key.
                first, _, rest = str(error).partition(" ")
                self._refuse(f"{first[:1].upper()}{first[1:].replace('_', ' ')} {rest}")
                return
        self.close()
        try:
            self._accept(*values)
        except SaveError as error:
            self._refuse(tr("Nothing was changed: {error}", error=error))
            self.app.screens.push(self)

    def _refuse(self, complaint: str) -> None:
        """It shows until something is typed."""
        self._complaint, self._refused = complaint, [field.text for field in self.fields]

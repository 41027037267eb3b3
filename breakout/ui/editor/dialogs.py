"""The forms that the editor opens: what each asks, and where the answers go."""

from functools import partial
from typing import Any

from breakout.editing.design import with_columns, with_details, with_rows
from breakout.editing.level_file import typed_path
from breakout.editing.survey import Survey
from breakout.editing.toolbox import Toolbox
from breakout.formats.legend import ENTRY_KEYS
from breakout.formats.toml_reader import SETTINGS
from breakout.game.level import MAX_COLUMNS, MAX_ROWS, BossSpec
from breakout.language import tr, tr_in
from breakout.ui.app import App
from breakout.ui.editor.boss_form import BossForm
from breakout.ui.editor.color_picker import ColorPicker
from breakout.ui.editor.document import Document
from breakout.ui.editor.fields import Field, count_field, switch_field, theme_field, value_field
from breakout.ui.editor.form import Form


class Dialogs:
    def __init__(self, app: App, document: Document, toolbox: Toolbox, survey: Survey) -> None:
        self._app, self._document, self._toolbox = app, document, toolbox
        self._history, self._survey = document.history, survey

    def ask_details(self) -> None:
        self._app.appearance.themes.refresh()
        design = self._history.design
        level, paddle_rows = design.details, len(design.rows) - design.hanging_rows
        par = tr("The seconds to beat, for a medal and in the tally. Empty gets a computed one.")
        goal = tr("The points to reach for a medal. Empty gets a computed one.")
        speed = tr("A factor from 0.5 to 2")
        drops = tr("Whether bricks drop power-ups by chance, beside those that you place")
        fields = {
            "name": Field(tr("Name"), level.name, hint=tr("Tab goes to the next line")),
            "author": Field(tr("Author"), level.author),
            "columns": count_field(tr("Columns"), "columns", design.columns, 1, MAX_COLUMNS),
            "rows": count_field(
                tr("Rows"), "rows", design.hanging_rows, 1 - paddle_rows, MAX_ROWS - paddle_rows
            ),
            "theme": theme_field(
                level.theme,
                self._app.appearance.themes.names(),
                tr("With none, it has its set's theme"),
            ),
            "hint": Field(tr("Hint"), level.hint, hint=tr("Shown while the first serve waits")),
            "par": value_field(
                # Translators: the time to beat.
                tr_in("editor", "Par"),
                level.par,
                SETTINGS["par"],
                par,
                optional=True,
            ),
            "goal": value_field(
                # Translators: the score to reach.
                tr_in("editor", "Goal"),
                level.goal,
                SETTINGS["goal"],
                goal,
                optional=True,
            ),
            "ball_speed": value_field(
                tr("Ball speed"), level.ball_speed, SETTINGS["ball_speed"], speed
            ),
            "random_drops": switch_field(tr("Random drops"), drops, is_on=level.random_drops),
        }

        def accept(*values: Any) -> None:
            details = dict(zip(fields, values, strict=True))
            resized = with_rows(with_columns(design, details.pop("columns")), details.pop("rows"))
            self._history.do(with_details(resized, **details))

        self._show(Form(self._app, tr("Level details"), list(fields.values()), accept))

    def ask_boss(self) -> None:
        design = self._history.design

        def accept(boss: BossSpec) -> None:
            self._history.do(with_details(design, boss=boss))

        form = BossForm(self._app, design.details.boss, accept)
        if not design.to_level().has_boss:
            form.caption = tr("Boss: paint a weak spot, or none will fight")
        self._show(form)

    def ask_color(self) -> None:
        toolbox, swatches = self._toolbox, self._survey.colors
        self._show(ColorPicker(self._app, toolbox.brick.color, swatches, toolbox.choose_color))

    def ask_hits(self) -> None:
        field = value_field(tr("Hits"), self._toolbox.brick.hits, ENTRY_KEYS["hits"])
        self._show(Form(self._app, tr("Hits to break"), [field], self._toolbox.choose_hits))

    def ask_points(self) -> None:
        toolbox, about = self._toolbox, tr("Leave it empty for what is usual for the kind and hits")
        field = value_field(
            tr("Points"), toolbox.points, ENTRY_KEYS["points"], about, optional=True
        )
        self._show(Form(self._app, tr("What the brick is worth"), [field], toolbox.choose_points))

    def ask_speed(self) -> None:
        toolbox, about = self._toolbox, tr("Units a second; a brick is 60 wide")
        field = value_field(tr("Speed"), toolbox.brick.speed, ENTRY_KEYS["speed"], about)
        self._show(Form(self._app, tr("How fast the brick moves"), [field], toolbox.choose_speed))

    def ask_where_to_save(self) -> None:
        document = self._document
        folder = document.folder_for_copies
        name = document.file.path_for_copy(folder).name
        about = tr("A whole path, or a name in {folder}", folder=folder)
        field = Field(tr("File"), name, partial(typed_path, folder=folder), about)
        self._show(Form(self._app, tr("Save as"), [field], document.save_as))

    def _show(self, form: Form) -> None:
        self._document.keep_draft()
        self._app.screens.push(form)

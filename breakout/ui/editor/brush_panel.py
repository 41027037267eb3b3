"""The left panel: a tab for each material, with everything that can be painted with it."""

from collections.abc import Iterable
from functools import partial

from breakout.art.palette import TEXT
from breakout.editing.survey import Survey
from breakout.editing.toolbox import Material, Tool, Toolbox
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import DIRECTIONS, MAX_HITS, brick_spec
from breakout.game.powerups import POWER_UPS
from breakout.language import as_number, tr, tr_in, tr_later
from breakout.physics.shapes import Side
from breakout.ui.editor.clipboard import Clipboard
from breakout.ui.editor.color_picker import swatch
from breakout.ui.editor.dialogs import Dialogs
from breakout.ui.editor.panels import SmallButton
from breakout.ui.editor.wording import (
    color_name,
    describe_drop,
    describe_kind,
    describe_way,
    face_name,
)
from breakout.ui.icons import brick_icon, power_up_icon
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Tabs, Tile
from breakout.ui.widgets.layout import Column, Grid
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.shortcut import Action
from breakout.ui.widgets.text import CENTER, Label, Line, Text
from breakout.ui.widgets.widget import Widget
from breakout.ui.wording import on_or_off

_ARROWS = {"left": "◄", "right": "►", "up": "▲", "down": "▼"}
_TABS = {
    Material.BRICK: tr_later("Bricks"),
    # Translators: a narrow tab, for the power-ups that bricks let fall.
    Material.DROP: tr_later("Drops"),
    Material.PADDLE: tr_later("Paddle"),
}
_MOST_OWN_COLORS = 10


class BrushPanel:
    def __init__(
        self, toolbox: Toolbox, dialogs: Dialogs, clipboard: Clipboard, survey: Survey
    ) -> None:
        self._toolbox, self._dialogs, self._clipboard = toolbox, dialogs, clipboard
        self._survey = survey

    def content(self) -> list[Widget]:
        toolbox, materials = self._toolbox, list(_TABS)
        pages = self._bricks, self._drops, self._paddle, self._selection
        page = len(materials) if toolbox.tool is Tool.SELECT else materials.index(toolbox.material)
        labels = map(tr, _TABS.values())
        tabs = Tabs(labels, page, lambda index: toolbox.choose_material(materials[index]))
        return [tabs, Scroll(*pages[page](), gap=6).growing()]

    def step(self, way: int) -> None:
        """Choose the next or the previous of all the kinds, colours and drops."""
        toolbox, kinds, colors = self._toolbox, list(KINDS), list(COLORS.values())
        choices = [*kinds[1:], kinds[0], *colors, *POWER_UPS]
        color = toolbox.color if toolbox.color in colors else toolbox.brick.kind
        now = toolbox.drop if toolbox.material is Material.DROP else color
        choice = choices[(choices.index(str(now)) + way) % len(choices)]
        if choice in POWER_UPS:
            toolbox.choose_drop(choice)
            return
        toolbox.choose_kind(choice if choice in KINDS else kinds[0])
        toolbox.choose_color(choice if choice in colors else None)

    def _bricks(self) -> list[Widget | None]:
        """It leaves out what the kind has no use for."""
        brick, dialogs = self._toolbox.brick, self._dialogs
        kind = KINDS[brick.kind]
        speed = SmallButton(
            tr("Speed"), dialogs.ask_speed, tr("How fast it moves"), value=as_number(brick.speed)
        )
        worth = tr("What the brick is worth")
        boss = SmallButton(tr("Boss"), dialogs.ask_boss, tr("Its name, health and phases"))
        # Translators: heads the ways in which a brick may move.
        moves = tr_in("editor", "Moves")
        return [
            _section(tr("Kind"), map(self._kind, KINDS)),
            _section(tr("Colour"), self._colors()),
            _section(tr("Hits"), self._hits()) if kind.breakable and not kind.of_boss else None,
            _section(tr("Open faces"), map(self._face, Side)) if kind.breakable else None,
            None if kind.of_boss else _section(moves, map(self._way, (None, *DIRECTIONS))),
            speed if brick.moves else None,
            SmallButton(tr("Points"), dialogs.ask_points, worth, value=as_number(brick.points)),
            boss if kind.of_boss else None,
            _note(tr("All the parts of a boss move as one. Leave it room at the sides."))
            if kind.of_boss
            else None,
        ]

    def _kind(self, name: str) -> Widget:
        toolbox, hint = self._toolbox, describe_kind(name)
        selected = toolbox.brick.kind == name
        icon = brick_icon(toolbox.brick if selected else brick_spec(name), 18)
        return Tile(icon, partial(toolbox.choose_kind, name), hint, selected=selected)

    def _colors(self) -> list[Widget]:
        toolbox, named = self._toolbox, COLORS.values()
        own = [color for color in self._survey.colors if color not in named][:_MOST_OWN_COLORS]
        if toolbox.color and toolbox.color not in (*named, *own):
            own = [*own[: _MOST_OWN_COLORS - 1], toolbox.color]

        def tile(color: str) -> Widget:
            choose = partial(toolbox.choose_color, color)
            hint = color_name(color)
            return Tile(swatch(color).wide(26), choose, hint, selected=toolbox.color == color)

        usual = partial(toolbox.choose_color, None)
        hint = tr("Automatic. As usual for the kind and hits")
        return [
            _labelled("A", usual, hint, selected=toolbox.color is None),
            *map(tile, named),
            _labelled("…", self._dialogs.ask_color, tr("Pick any colour (C)"), selected=False),
            *map(tile, own),
        ]

    def _hits(self) -> list[Widget]:
        now, choose = self._toolbox.brick.hits, self._toolbox.choose_hits
        more = str(now) if now >= 10 else "…"
        # Translators: the 0 is the key that does it.
        hint = tr("More hits, up to {most} (0)", most=MAX_HITS)
        return [
            *(
                _labelled(
                    str(hits),
                    partial(choose, hits),
                    tr("Hits to break: {hits}", hits=hits),
                    selected=now == hits,
                )
                for hits in range(1, 10)
            ),
            _labelled(more, self._dialogs.ask_hits, hint, selected=now >= 10),
        ]

    def _face(self, side: Side) -> Widget:
        is_open = side in self._toolbox.brick.open_faces
        hint = (
            tr("A hit on this face does damage")
            if is_open
            else tr("A hit on this face does nothing")
        )
        toggle = partial(self._toolbox.toggle_face, side)
        return _labelled(face_name(side), toggle, hint, selected=is_open)

    def _way(self, way: str | None) -> Widget:
        return _labelled(
            # Translators: on a tiny button, for a brick that does not move.
            _ARROWS[way] if way else tr_in("editor", "No"),
            partial(self._toolbox.choose_moves, way),
            describe_way(way) if way else tr("Stands still"),
            selected=self._toolbox.brick.moves == way,
        )

    def _drops(self) -> list[Widget | None]:
        toolbox = self._toolbox

        def tile(name: str) -> Widget:
            choose, selected = partial(toolbox.choose_drop, name), toolbox.drop == name
            return Tile(power_up_icon(name, 23), choose, describe_drop(name), selected=selected)

        hint = tr("A drop on an empty cell goes to a brick that grows there")
        state = on_or_off(toolbox.drops_on_empty_cells)
        return [
            _section(tr("Power-up"), map(tile, POWER_UPS)),
            SmallButton(tr("Empty cells too"), toolbox.toggle_empty_cells, hint, value=state),
            _note(tr("Click a brick to put the drop in it. A right click takes it out.")),
        ]

    def _paddle(self) -> list[Widget | None]:
        return [
            _note(tr("Click a column to start the paddle there. That adds the paddle's row.")),
            _note(tr("Walls in that row fence the paddle in. A right click removes the row.")),
        ]

    def _selection(self) -> list[Widget | None]:
        clipboard = self._clipboard
        return [
            _note(tr("Drag round some bricks. Then drag them to move them, or use Shift+arrows.")),
            SmallButton(
                tr_in("editor", "Cut"),
                clipboard.cut,
                tr("Copy the selection, and clear it"),
                keys="Ctrl+X",
            ),
            SmallButton(
                tr_in("editor", "Copy"),
                clipboard.copy,
                tr("To paste here or in another level"),
                keys="Ctrl+C",
            ),
            SmallButton(
                tr_in("editor", "Paste"),
                clipboard.paste,
                tr("Ctrl+V pastes at the pointer"),
                keys="Ctrl+V",
            ),
            SmallButton(
                tr_in("editor", "Clear"), clipboard.clear, tr("Erase the selection"), keys="Del"
            ),
            SmallButton(
                tr("Select all"), clipboard.select_all, tr("The whole layout"), keys="Ctrl+A"
            ),
        ]


def _section(heading: str, tiles: Iterable[Widget]) -> Widget:
    return Column(Label(heading), Grid(tiles, gap=2), gap=2)


def _labelled(label: str, act: Action, hint: str, *, selected: bool) -> Widget:
    words = Line(label, 14, Tone.ACCENT if selected else TEXT, "bold", CENTER)
    return Tile(words if len(label) > 2 else words.wide(26), act, hint, selected=selected)


def _note(text: str) -> Widget:
    return Text(text, 14, Tone.MUTED)

"""The left panel: everything that can be painted."""

from functools import partial

from breakout.art.palette import ACCENT, INK, MUTED, RAISED, TEXT, brightness, rgb
from breakout.art.pieces import paddle_image
from breakout.editing.toolbox import Layer, Toolbox
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import DIRECTIONS, MAX_HITS, brick_spec
from breakout.game.powerups import POWER_UPS
from breakout.ui.canvas import Box
from breakout.ui.editor.buttons import Action, Buttons, grid
from breakout.ui.editor.wording import describe_drop

_ARROWS = {"left": "◄", "right": "►", "up": "▲", "down": "▼"}
_HEADING = 27


class BrushPanel:
    def __init__(self, buttons: Buttons, toolbox: Toolbox, ask_color: Action, ask_hits: Action):
        self._buttons, self._canvas, self._toolbox = buttons, buttons.canvas, toolbox
        self._ask_color, self._ask_hits = ask_color, ask_hits
        self._room = Box(0, 0, 0, 0)

    def draw(self, room: Box) -> None:
        self._room = room
        self._draw_kinds()
        self._draw_colors()
        self._draw_hits()
        self._draw_moves()
        self._draw_drops()
        self._draw_paddle()

    def step(self, way: int) -> None:
        """Choose the next or the previous of all the kinds, colours and drops."""
        toolbox, kinds, colors = self._toolbox, list(KINDS), list(COLORS.values())
        choices = [*kinds[1:], kinds[0], *colors, *POWER_UPS]
        color = toolbox.color if toolbox.color in colors else toolbox.brick.kind
        now = toolbox.drop if toolbox.layer is Layer.DROP else color
        choice = choices[(choices.index(str(now)) + way) % len(choices)]
        if choice in POWER_UPS:
            toolbox.choose_drop(choice)
            return
        toolbox.choose_kind(choice if choice in KINDS else kinds[0])
        toolbox.choose_color(choice if choice in colors else None)

    @property
    def _on_bricks(self) -> bool:
        return self._toolbox.layer is Layer.BRICK

    def _section(self, heading: str, count: int, across: int, height: float) -> list[Box]:
        """Lay out the next group of swatches under the last."""
        x, y, width, _ = self._room
        self._buttons.heading(heading, x + 3, y + _HEADING - 11)
        boxes = grid(x, y + _HEADING, across, width / across, height, count)
        self._room = self._room._replace(y=boxes[-1].bottom)
        return boxes

    def _draw_kinds(self) -> None:
        toolbox = self._toolbox
        for kind, box in zip(
            KINDS.values(), self._section("Brick", len(KINDS), 4, 29), strict=True
        ):
            selected = self._on_bricks and toolbox.brick.kind == kind.name
            hint = f"{kind.name.capitalize()}: {kind.description}"
            self._buttons.swatch(
                box, partial(toolbox.choose_kind, kind.name), hint, selected=selected
            )
            self._canvas.brick(
                toolbox.brick if selected else brick_spec(kind.name), *box.center, 19
            )

    def _draw_colors(self) -> None:
        toolbox, canvas = self._toolbox, self._canvas
        usual, *named, other = self._section("Colour", len(COLORS) + 2, 5, 28)
        for (name, color), box in zip(COLORS.items(), named, strict=True):
            selected = self._on_bricks and toolbox.color == color
            choose = partial(toolbox.choose_color, color)
            self._buttons.swatch(box, choose, name.capitalize(), selected=selected)
            canvas.fill(box.grown(-4), rgb(color), 3)
        choose, hint = partial(toolbox.choose_color, None), "The usual colour for the kind and hits"
        self._labelled(usual, "Auto", choose, hint, selected=toolbox.color is None, size=12)
        own = toolbox.color if toolbox.color not in COLORS.values() else None
        self._buttons.swatch(
            other, self._ask_color, "Any other colour (C)", selected=self._on_bricks and bool(own)
        )
        fill = rgb(own) if own else RAISED
        canvas.fill(other.grown(-4), fill, 3)
        ink = INK if brightness(fill) > 0.5 else TEXT
        canvas.text("#", *other.center, 15, ink, face="bold", align="center")

    def _draw_hits(self) -> None:
        brick = self._toolbox.brick
        now = brick.hits if KINDS[brick.kind].breakable else 0
        *boxes, more = self._section("Hits", 10, 5, 28)
        for hits, box in enumerate(boxes, 1):
            choose, hint = partial(self._toolbox.choose_hits, hits), f"Hits to break: {hits}"
            self._labelled(box, str(hits), choose, hint, selected=now == hits)
        many, hint = now > len(boxes), f"More hits, up to {MAX_HITS} (0)"
        self._labelled(more, str(now) if many else "…", self._ask_hits, hint, selected=many)

    def _draw_moves(self) -> None:
        ways = (None, *DIRECTIONS)
        for way, box in zip(ways, self._section("Moves", len(ways), 5, 28), strict=True):
            self._labelled(
                box,
                _ARROWS[way] if way else "No",
                partial(self._toolbox.choose_moves, way),
                f"Starts by moving {way}" if way else "Stands still",
                selected=self._toolbox.brick.moves == way,
                size=13,
            )

    def _draw_drops(self) -> None:
        toolbox = self._toolbox
        for name, box in zip(POWER_UPS, self._section("Drop", len(POWER_UPS), 5, 30), strict=True):
            selected = toolbox.layer is Layer.DROP and toolbox.drop == name
            choose = partial(toolbox.choose_drop, name)
            self._buttons.swatch(box, choose, describe_drop(name), selected=selected)
            self._canvas.power_up(name, *box.center, 21)

    def _draw_paddle(self) -> None:
        toolbox, canvas = self._toolbox, self._canvas
        [box] = self._section("Paddle's start", 1, 1, 32)
        hint = "Place the paddle, then fence it in with walls in its row"
        self._buttons.swatch(
            box, toolbox.choose_paddle, hint, selected=toolbox.layer is Layer.PADDLE
        )
        size = canvas.pixels(80), canvas.pixels(15)
        canvas.picture(box.x + 48, box.center[1], paddle_image, *size, ACCENT)
        canvas.text("P", box.right - 10, box.center[1], 14, MUTED, align="right")

    def _labelled(
        self, box: Box, label: str, act: Action, hint: str, *, selected: bool, size: float = 15
    ) -> None:
        selected &= self._on_bricks
        self._buttons.swatch(box, act, hint, selected=selected)
        if not selected:
            self._canvas.fill(box.grown(-3), RAISED, 4)
        color = ACCENT if selected else TEXT
        self._canvas.text(label, *box.center, size, color, face="bold", align="center")

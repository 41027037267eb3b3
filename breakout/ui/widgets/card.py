"""Grounds for other widgets. Each is as large as what it holds."""

from collections.abc import Callable, Hashable

from PIL import Image

from breakout.art.border import corner_image, rail_image
from breakout.art.palette import alpha
from breakout.ui.box import Box
from breakout.ui.textures import texture
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.layout import GAP, Center, Column, Row
from breakout.ui.widgets.scroll import Scroll
from breakout.ui.widgets.text import Heading
from breakout.ui.widgets.widget import WANTED, Space, Widget

_RAIL = 12
_TILE = 8
"""A rail's pattern repeats after this many times its thickness."""
_TURN = Image.Transpose


class Panel(Column):
    """A group inside a card."""

    def __init__(
        self,
        *children: Widget | None,
        gap: float = GAP,
        padding: float = 12,
        ground: Color = Tone.PANEL,
    ) -> None:
        super().__init__(*children, gap=gap, padding=padding)
        self._ground = ground

    def paint(self) -> None:
        self.canvas.fill(self.box, self._ground, 9)


class Plate(Panel):
    """A group that lies straight on the scenery or a court, which shows through a little."""

    def paint(self) -> None:
        self.canvas.fill(self.box, alpha(self.canvas.rgb(Tone.GROUND), 0.89), 10)


class Card(Center):
    """A menu in the world's border, with its title on the top rail. It scrolls if it must."""

    def __init__(
        self,
        title: str | Heading,
        *children: Widget | None,
        footer: Widget | None = None,
        width: float = 460,
        tall: bool = False,
    ) -> None:
        """The footer stays in view. A `tall` card takes all the height that there is."""
        self._title = title if isinstance(title, Heading) else Heading(title)
        self._body = Column(Scroll(*children, gap=9).growing(), footer, gap=12, padding=_RAIL + 14)
        self._body.grows = True
        sign = Row(Space().wide(36), self._title, Space().wide(36)) if self._title.text else None
        whole = Column(sign, self._body, gap=-_RAIL)
        whole.grows = tall
        super().__init__(whole.wide(width), padding=10)

    def paint(self) -> None:
        box, canvas, title = self._body.box, self.canvas, self._title
        if title.text:
            box = Box.between((box.x, title.box.center[1] - _RAIL / 2), (box.right, box.bottom))
        canvas.fill(box.grown(-_RAIL / 2), Tone.GROUND)
        self._paint_border(box)
        if title.text:
            width = min(title.width[WANTED] + 44, box.width - 50)
            sign = Box.around(title.box.center, width, title.box.height + 2)
            canvas.fill(sign.grown(3), canvas.theme.border.color, 17)
            canvas.fill(sign, Tone.PANEL, 14)

    def _paint_border(self, box: Box) -> None:
        canvas = self.canvas
        style, thick = canvas.theme.border, canvas.pixels(_RAIL)
        across, down = (max(round(length / _RAIL / _TILE), 1) for length in box.size)
        wide, high = box.width / across, box.height / down
        top = [Box(box.x + wide * n, box.y, wide, _RAIL) for n in range(across)]
        left = [Box(box.x, box.y + high * n, _RAIL, high) for n in range(down)]
        for turns, tiles in (
            ((), top),
            ((_TURN.FLIP_TOP_BOTTOM,), [tile._replace(y=box.bottom - _RAIL) for tile in top]),
            ((_TURN.TRANSPOSE,), left),
            ((_TURN.ROTATE_270,), [tile._replace(x=box.right - _RAIL) for tile in left]),
        ):
            for tile in tiles:
                canvas.stretch(
                    texture(_turned, turns, rail_image, style, _TILE * thick, thick), tile
                )
        inner = box.grown(-_RAIL / 2)
        for x, sideways in ((inner.x, ()), (inner.right, (_TURN.FLIP_LEFT_RIGHT,))):
            for y, upward in ((inner.y, ()), (inner.bottom, (_TURN.FLIP_TOP_BOTTOM,))):
                image = texture(_turned, (*sideways, *upward), corner_image, style, thick)
                canvas.image(image, (x, y))


def _turned(
    turns: tuple[Image.Transpose, ...], make: Callable[..., Image.Image], *arguments: Hashable
) -> Image.Image:
    image = make(*arguments)
    for turn in turns:
        image = image.transpose(turn)
    return image

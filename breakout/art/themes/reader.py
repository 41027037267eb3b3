"""Reading a theme file, with a place and some advice for each fault."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from breakout.art.border import PATTERNS
from breakout.art.bricks import HIT_COUNTERS
from breakout.art.features import HIDES
from breakout.art.finishes import FINISHES
from breakout.art.palette import Rgb, rgb
from breakout.art.pieces import PADDLE_SHAPES
from breakout.art.scenery import PAINTERS, parameters_of
from breakout.art.scenery.silhouettes import SHAPES
from breakout.art.theme import BARE, Layer, Theme
from breakout.formats import values
from breakout.formats.colors import parse_color
from breakout.formats.decoding import read_text
from breakout.formats.files import ON_DISK, Files
from breakout.formats.folders import theme_name
from breakout.formats.report import FileReport
from breakout.formats.toml_syntax import TomlFile
from breakout.formats.wording import printable, quoted

MAX_LAYERS = 48
MAX_COUNT = 400
MAX_COLORS = 12
_LONGEST_TITLE = 40


def _color(value: object) -> Rgb:
    if color := parse_color(value):
        return rgb(color)
    raise ValueError(f'unknown color {quoted(value)}; write "#rrggbb" or "#rgb"')


def _colors(value: object) -> tuple[Rgb, ...]:
    colors = value if isinstance(value, list) else [value]
    if not 1 <= len(colors) <= MAX_COLORS:
        raise ValueError(f"colors must hold from 1 to {MAX_COLORS} colors, not {len(colors)}")
    return tuple(map(_color, colors))


def _span(key: str, value: object, lowest: float, highest: float) -> tuple[float, float]:
    ends = value if isinstance(value, list) else [value, value]
    if len(ends) != 2:
        raise ValueError(f"{key} must be one number, or two as in [0.1, 0.3]")
    first, last = (values.number(key, end, lowest, highest) for end in ends)
    return first, last


def _table(key: str, value: object) -> dict[str, object]:
    if isinstance(value, dict):
        return value
    raise ValueError(f"{key} must be a table, not {quoted(value)}")


def _numbers(
    parse: Callable[..., object], lowest: float, highest: float, *keys: str
) -> values.Parsers:
    return {key: partial(parse, key, lowest=lowest, highest=highest) for key in keys}


def _color_keys(*keys: str) -> values.Parsers:
    return dict.fromkeys(keys, _color)


_FIELDS = {"frame": "border"}
"""Where a table's name is not its field's. In the code, a frame is one picture of many a second."""
STYLES: Mapping[str, values.Parsers] = {
    "palette": _color_keys("accent", "glow", "sky", "court", "court_light"),
    "frame": {
        "pattern": partial(values.word, "pattern", known=PATTERNS),
        **_color_keys("color", "trim"),
    },
    "bricks": {
        "finish": partial(values.word, "finish", known=FINISHES),
        "hits": partial(values.word, "way to show hits", known=HIT_COUNTERS),
        "hide": partial(values.word, "hide", known=HIDES),
        **_color_keys("light", "shadow"),
        **_numbers(values.number, 0, 0.8, "lift"),
    },
    "paddle": {
        "shape": partial(values.word, "shape", known=PADDLE_SHAPES),
        **_color_keys("color", "shadow"),
    },
    "ball": _color_keys("shadow", "outline"),
}
"""Each table fills the field of a `Theme` that has its name."""

PARAMETERS: values.Parsers = {
    "shape": partial(values.word, "shape", known=SHAPES),
    "colors": _colors,
    **_color_keys("color", "light", "rim", "ring"),
    **_numbers(values.number, -1, 2, "x", "y"),
    **_numbers(values.number, 0.01, 3, "width", "height"),
    **_numbers(values.number, 0.02, 2, "grain"),
    **_numbers(values.number, 0, 1, "opacity", "cover", "rough", "soft", "halo", "shade", "sway"),
    **_numbers(values.number, -1, 1, "valley", "wind", "rise"),
    **_numbers(values.number, -180, 180, "angle", "spread", "spin"),
    **_numbers(values.whole_number, 1, MAX_COUNT, "count"),
    **_numbers(_span, 0, 1, "combo"),
    **_numbers(_span, -1, 2, "across", "down"),
    **_numbers(_span, 0.002, 1, "size"),
}
"""A parameter means the same to every painter that takes it."""

_TOP_LEVEL: values.Parsers = {
    **{key: partial(values.text, key) for key in ("title", "music")},
    **{key: partial(_table, key) for key in (*STYLES, "backdrop")},
}


def read_theme(path: Path, files: Files = ON_DISK) -> tuple[Theme | None, FileReport]:
    """There is no theme if the report has errors."""
    report, theme = FileReport(path, "theme"), None
    with report.reading():
        report.text = read_text(path, files, report.warn)
        theme = _Reader(report, "theme").read()
    return None if report.errors else theme, report


class _Reader(TomlFile):
    def read(self) -> Theme:
        given, name = self.parse(self.document, _TOP_LEVEL), theme_name(self.report.path)
        styles = {
            field: getattr(BARE, field)._replace(**self.parse(given.get(key, {}), parsers, key))
            for key, parsers in STYLES.items()
            for field in [_FIELDS.get(key, key)]
        }
        title = printable(given.get("title") or name)[:_LONGEST_TITLE]
        backdrop = self._backdrop(given.get("backdrop", {}))
        return Theme(name, title, given.get("music", ""), backdrop=backdrop, **styles)

    def _backdrop(self, tables: Mapping[str, object]) -> tuple[Layer, ...]:
        if len(tables) > MAX_LAYERS:
            self.report.stop(
                self.places.key("backdrop", list(tables)[MAX_LAYERS]),
                f"the backdrop has more than {MAX_LAYERS} layers, the limit; remove some",
            )
        layers = (self._layer(name, table) for name, table in tables.items())
        return tuple(layer for layer in layers if layer)

    def _layer(self, name: str, table: object) -> Layer | None:
        try:
            if not isinstance(table, dict) or "paint" not in table:
                raise ValueError(
                    f"the layer {quoted(name)} must be a table that names its painter, "
                    'as in { paint = "sky" }'
                )
            painter = values.word("painter", table.pop("paint"), PAINTERS)
        except ValueError as error:
            self.complain(str(error), "backdrop", name, "paint")
            return None
        parsers = {key: PARAMETERS[key] for key in parameters_of(painter)}
        return Layer(name, painter, self.parse(table, parsers, "backdrop", name))

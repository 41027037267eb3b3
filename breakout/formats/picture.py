"""Reading a picture, in which a pixel is a brick."""

import sys
import warnings
from dataclasses import replace
from io import BytesIO
from math import gcd

from PIL import Image, ImageChops, ImageOps

from breakout.formats.advice import legend_option
from breakout.formats.colors import hex_color
from breakout.formats.layout import Layout
from breakout.formats.legend import EMPTY
from breakout.formats.limits import MAX_PIXELS, TOO_MANY_PIXELS, TOO_TALL
from breakout.formats.options import Options
from breakout.formats.report import WHOLE_FILE, FileReport
from breakout.formats.symbols import build_levels
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, MAX_ROWS

Size = tuple[int, int]

_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP")
_MOST_COLORS = 256
_COLORS_WHEN_REDUCED = 16
_BLACK_IN_A_PHOTO = 24
_PLAINLY_ENLARGED = 4
"""Pixels to a cell. At fewer, art of the true size could look enlarged by chance."""
_USUAL_COLUMNS = 24


def read_picture(report: FileReport, data: bytes, default_name: str, options: Options) -> None:
    report.format = "picture"
    options.note_use("columns")
    image = _open(report, data)
    size = _size_of_pixel_art(image) if options.columns != image.width else image.size
    if size and options.columns in (None, size[0]):
        if size != image.size and image.width <= MAX_COLUMNS and not options.columns:
            message = f"took this as enlarged pixel art of {counted(size[0], 'column')}"
            report.warn(WHOLE_FILE, f"{message}; for a brick a pixel, add --columns {image.width}")
        _check_height(report, size[1])
        image = _limit_colors(report, image.resize(size, Image.Resampling.NEAREST))
    elif options.columns:
        image = _reduce(report, image, options.columns)
    else:
        report.stop(
            WHOLE_FILE,
            f"the picture is {image.width:,} pixels wide, and a level has {MAX_COLUMNS} columns "
            f"at most; to reduce it, add --columns {_USUAL_COLUMNS}",
        )
    rows = _rows(report, image, options)
    # A picture has no lines, so its problems are placed by the rows and columns of its cells.
    layout = Layout(rows, lambda cell: (cell[0] + 1, cell[1] + 1))
    [level] = build_levels(report, [layout], {"": EMPTY}, options)
    report.add_level(replace(level, name=default_name), layout.locate)


def _open(report: FileReport, data: bytes) -> Image.Image:
    """The picture as RGBA, in which a pixel is either opaque or all zeros."""
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(BytesIO(data), formats=_FORMATS)
            file.draft(None, (1000, 1000))  # A photo is shrunk while it is decoded.
            if file.width * file.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            report.pixels = file.width * file.height
            if getattr(file, "is_animated", False):
                report.warn(WHOLE_FILE, "only the first frame is read; save each as a picture")
            ImageOps.exif_transpose(file, in_place=True)
            is_deep_grey = file.mode.startswith("I")
            image = (file.point(lambda grey: grey / 256) if is_deep_grey else file).convert("RGBA")
            black = _BLACK_IN_A_PHOTO if file.format == "JPEG" else 0
            file.close()
    except Image.DecompressionBombError:
        report.stop(WHOLE_FILE, TOO_MANY_PIXELS)
    except Exception:  # Pillow's decoders raise a dozen unrelated types.
        report.stop(WHOLE_FILE, "the picture is damaged; export it again as PNG")
    empty = image.getchannel("A").point(lambda alpha: 255 * (alpha < 128))
    if not empty.getbbox():
        empty = _brightest_band(image, "RGB").point(lambda light: 255 * (light <= black))
    image.putalpha(255)
    image.paste((0, 0, 0, 0), mask=empty)
    return image


def _brightest_band(image: Image.Image, bands: str) -> Image.Image:
    brightest = image.getchannel(bands[0])
    for band in bands[1:]:
        brightest = ImageChops.lighter(brightest, image.getchannel(band))
    return brightest


def _size_of_pixel_art(image: Image.Image) -> Size | None:
    """The columns and rows before any enlarging, or None if there are too many columns."""
    across, down = _edges(image)
    width, height = gcd(image.width, *across), gcd(image.height, *down)
    square = gcd(width, height)
    if image.width <= MAX_COLUMNS:
        is_plain = square >= _PLAINLY_ENLARGED and across and down
        if not (is_plain or (width == height and (across or down))):
            return image.size
    if not (across and down and height < width <= 4 * height and height >= _PLAINLY_ENLARGED):
        width = height = square  # Only what is shaped like a brick is taken for one.
    if image.width // width <= MAX_COLUMNS:
        return image.width // width, image.height // height
    # Art that was enlarged by a fraction has blocks that differ by a pixel.
    for columns in range(2, min(MAX_COLUMNS, image.width // (2 * _PLAINLY_ENLARGED)) + 1):
        rows = max(1, round(columns * image.height / image.width))
        if _lie_on_grid(across, image.width / columns) and _lie_on_grid(down, image.height / rows):
            return (columns, rows) if across else None
    return None


def _edges(image: Image.Image) -> tuple[list[int], list[int]]:
    """The columns of pixels that differ from the one before, and likewise the rows."""
    across, down = set[int](), set[int]()
    for band in "RGBA":
        channel = image.getchannel(band)
        for axis, edges in enumerate((across, down)):
            shifted = ImageChops.offset(channel, 1 - axis, axis)
            changes = ImageChops.difference(channel, shifted).getprojection()[axis]
            edges.update(at for at, changed in enumerate(changes) if changed and at)
    return list(across), list(down)


def _lie_on_grid(edges: list[int], pitch: float) -> bool:
    return all(abs(edge - round(edge / pitch) * pitch) < 1 for edge in edges)


def _reduce(report: FileReport, image: Image.Image, columns: int) -> Image.Image:
    if columns > image.width:
        report.warn(WHOLE_FILE, f"--columns has no effect: the picture has only {image.width}")
        _check_height(report, image.height)
        return _limit_colors(report, image)
    rows = max(1, round(columns * image.height / image.width))
    _check_height(report, rows)
    return _with_colors(image.resize((columns, rows), Image.Resampling.BOX), _COLORS_WHEN_REDUCED)


def _check_height(report: FileReport, rows: int) -> None:
    if rows > MAX_ROWS:
        report.stop(WHOLE_FILE, TOO_TALL)


def _limit_colors(report: FileReport, image: Image.Image) -> Image.Image:
    if image.getcolors(_MOST_COLORS + 1):
        return image
    report.warn(WHOLE_FILE, f"the picture's colours were reduced to {_MOST_COLORS}")
    return _with_colors(image, _MOST_COLORS)


def _with_colors(image: Image.Image, count: int) -> Image.Image:
    fewer = image.convert("RGB").quantize(count, Image.Quantize.MAXCOVERAGE).convert("RGBA")
    fewer.putalpha(image.getchannel("A"))
    return fewer


def _rows(report: FileReport, image: Image.Image, options: Options) -> list[list[str]]:
    """Each cell's symbol is its colour, so that `--legend` can name it."""
    pixels = memoryview(image.tobytes()).cast("I")
    symbols = {pixel: _symbol(*pixel.to_bytes(4, sys.byteorder)) for pixel in set(pixels)}
    cells = list(map(symbols.__getitem__, pixels))
    rows = [cells[at : at + image.width] for at in range(0, len(cells), image.width)]
    if not any(cells):
        report.stop(
            WHOLE_FILE, "the picture is all transparent or black; draw the bricks in colour"
        )
    while not any(rows[-1]):
        rows.pop()
    corner = cells[0]
    if all(cells) and min(bytes.fromhex(corner[1:])) > 240 and corner not in options.legend:
        advice = legend_option(options, {corner: "empty"})
        report.warn(WHOLE_FILE, f"white is read as bricks; if it is the background, add {advice}")
    return rows


def _symbol(red: int, green: int, blue: int, alpha: int) -> str:
    return hex_color(red, green, blue) if alpha >= 128 else ""

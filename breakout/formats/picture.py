"""Reading a picture, in which a pixel is a brick."""

import sys
import warnings
from dataclasses import replace
from io import BytesIO
from math import dist, gcd
from statistics import median_low

from PIL import Image, ImageChops, ImageOps, ImageStat

from breakout.formats.advice import with_meanings
from breakout.formats.colors import hex_color
from breakout.formats.layout import Layout, check_extent
from breakout.formats.legend import EMPTY, parse_meaning
from breakout.formats.limits import MAX_PIXELS, TOO_MANY_PIXELS
from breakout.formats.options import OptionValues
from breakout.formats.report import WHOLE_FILE, FileReport
from breakout.formats.symbols import build_levels
from breakout.formats.wording import counted
from breakout.game.level import MAX_COLUMNS, TOWER_ROWS

Size = tuple[int, int]

BACKGROUND = "background"
"""The symbol for the colour that runs round a picture."""

_FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP")
_MOST_COLORS = 256
_COLORS_WHEN_REDUCED = 16
_NOISE_IN_A_PHOTO = 24
"""How far lossy packing may move a colour."""
_PLAINLY_ENLARGED = 4
"""Pixels to a cell. At fewer, art of the true size could look enlarged by chance."""
_USUAL_COLUMNS = 24


def read_picture(report: FileReport, data: bytes) -> None:
    report.format, options = "picture", report.options
    report.used |= {"columns", "keep_shape"}
    image, noise = _open(report, data)
    background = _background(image, noise)
    if background:
        report.symbols[BACKGROUND] = parse_meaning(hex_color(*background))
    if background and BACKGROUND in options.legend:
        _erase(image, background, max(noise, _NOISE_IN_A_PHOTO // 3))
    art = _size_of_pixel_art(image) if options.columns != image.width else image.size
    is_art = art is not None and options.columns in (0, art[0])
    if art and is_art:
        if art != image.size and image.width <= MAX_COLUMNS and not options.columns:
            message = f"took this as enlarged pixel art of {counted(art[0], 'column')}"
            report.warn(WHOLE_FILE, message, {"columns": image.width})
        image = _resized(report, image, art, exactly=True)
    elif options.columns > image.width:
        report.warn(WHOLE_FILE, f"--columns has no effect: the picture has only {image.width}")
        image = _resized(report, image, image.size, exactly=True)
    elif options.columns:
        size = options.columns, options.columns * image.height / image.width
        image = _resized(report, image, size, exactly=False)
    else:
        message = (
            f"the picture is {image.width:,} pixels wide, and a level has {MAX_COLUMNS} columns"
        )
        report.stop(WHOLE_FILE, f"{message} at most; reduce it", *_reductions(image))
    rows = _rows(report, image, BACKGROUND if background and BACKGROUND in options.legend else "")
    # Small art may have a frame of bricks, though hardly a white one.
    is_unmeant = background and (min(background) > 240 or not is_art)
    if is_unmeant and options.legend.keys().isdisjoint((BACKGROUND, rows[0][0])):
        offers = with_meanings(options, {BACKGROUND: "empty"})
        report.warn(WHOLE_FILE, "its plain background is read as bricks", *offers)
    # A picture has no lines, so its problems are placed by the rows and columns of its cells.
    layout = Layout(rows, lambda cell: (cell[0] + 1, cell[1] + 1))
    [level] = build_levels(report, [layout], {"": EMPTY})
    report.add_level(replace(level, name=report.name_of_level()), layout.locate)


def _open(report: FileReport, data: bytes) -> tuple[Image.Image, int]:
    """The picture as RGBA, in which a pixel is either opaque or all zeros, and its noise."""
    try:
        with warnings.catch_warnings(action="ignore"):
            file = Image.open(BytesIO(data), formats=_FORMATS)
            file.draft(None, (1000, 1000))  # A photo is shrunk while it is decoded.
            if file.width * file.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            report.pixels = file.width * file.height
            is_jpeg = file.format in ("JPEG", "MPO")  # A camera adds a preview as a second frame.
            if getattr(file, "is_animated", False) and not is_jpeg:
                report.warn(WHOLE_FILE, "only the first frame is read; save each as a picture")
            ImageOps.exif_transpose(file, in_place=True)
            is_deep_grey = file.mode.startswith("I")
            image = (file.point(lambda grey: grey / 256) if is_deep_grey else file).convert("RGBA")
            noise = _NOISE_IN_A_PHOTO * (is_jpeg or (file.format == "WEBP" and b"VP8 " in data))
            file.close()
    except Image.DecompressionBombError:
        report.stop(WHOLE_FILE, TOO_MANY_PIXELS)
    except Exception:  # Pillow's decoders raise a dozen unrelated types.
        report.stop(WHOLE_FILE, "the picture is damaged; export it again as PNG")
    clear = image.getchannel("A").point(lambda alpha: 255 * (alpha < 128))
    image.putalpha(255)
    image.paste((0, 0, 0, 0), mask=clear)
    if not clear.getbbox():
        _erase(image, (0, 0, 0), noise)
    return image, noise


def _erase(image: Image.Image, color: tuple[int, ...], noise: int) -> None:
    near = [255 * (abs(value - wanted) <= noise) for wanted in color for value in range(256)]
    in_all_bands = image.convert("RGB").point(near).convert("L").point([0] * 255 + [255])
    image.paste((0, 0, 0, 0), mask=in_all_bands)


def _background(image: Image.Image, noise: int) -> tuple[int, ...] | None:
    """The colour of most of the border, unless that is empty or there is nothing else."""
    small = image.resize((16, 16), Image.Resampling.NEAREST).tobytes()
    pixels = [tuple(small[at : at + 4]) for at in range(0, len(small), 4)]
    border = pixels[:16] + pixels[-16:] + pixels[::16] + pixels[15::16]
    usual = tuple(map(median_low, zip(*border, strict=True)))
    alike = {pixel for pixel in pixels if dist(pixel, usual) <= 2 * noise}
    is_plain = sum(pixel in alike for pixel in border) > 0.6 * len(border)
    is_all = all(high - low <= noise for low, high in ImageStat.Stat(image).extrema)
    return usual[:3] if is_plain and usual[3] and not is_all else None


def _reductions(image: Image.Image) -> list[OptionValues]:
    """In its own shape, it gets no more rows than fit on one screen."""
    columns = min(max(TOWER_ROWS * image.width // image.height // 2, 1), _USUAL_COLUMNS)
    return [{"columns": _USUAL_COLUMNS}, {"columns": columns, "keep_shape": True}]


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


def _resized(
    report: FileReport, image: Image.Image, size: tuple[int, float], *, exactly: bool
) -> Image.Image:
    """A brick is half as high as it is wide, so a picture keeps its shape with twice the rows."""
    columns, rows = size[0], max(1, round(size[1] * (1 + report.options.keep_shape)))
    check_extent(rows, columns, WHOLE_FILE)
    way = Image.Resampling.NEAREST if exactly else Image.Resampling.BOX
    image = image.resize((columns, rows), way)
    if exactly and image.getcolors(_MOST_COLORS + 1):
        return image
    if exactly:
        report.warn(WHOLE_FILE, f"the picture's colours were reduced to {_MOST_COLORS}")
    count = _MOST_COLORS if exactly else _COLORS_WHEN_REDUCED
    fewer = image.convert("RGB").quantize(count, Image.Quantize.MAXCOVERAGE).convert("RGBA")
    fewer.putalpha(image.getchannel("A"))
    return fewer


def _rows(report: FileReport, image: Image.Image, clear: str) -> list[list[str]]:
    """Each cell's symbol is its colour, so that `--legend` can name it, or else `clear`."""
    if max(image.getchannel("A").tobytes()) < 128:
        advice = "draw the bricks in colour"
        report.stop(WHOLE_FILE, f"the picture is all transparent or black; {advice}")
    pixels = memoryview(image.tobytes()).cast("I")
    colors = {pixel: pixel.to_bytes(4, sys.byteorder) for pixel in set(pixels)}
    symbols = {
        key: hex_color(*rgba[:3]) if rgba[3] >= 128 else clear for key, rgba in colors.items()
    }
    cells = list(map(symbols.__getitem__, pixels))
    rows = [cells[at : at + image.width] for at in range(0, len(cells), image.width)]
    while set(rows[-1]) == {clear}:
        rows.pop()
    return rows

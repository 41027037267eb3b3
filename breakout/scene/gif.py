"""Packs pictures into a GIF one by one. Pillow's `save` would first hold them all in memory."""

from collections.abc import Iterable

from PIL import GifImagePlugin, Image, ImageChops

_UNCHANGED = 255
"""The palette's last entry, which lets the frame before show through."""


def encode_gif(frames: Iterable[tuple[Image.Image, float]]) -> bytes:
    """From RGB pictures of one size, each with the seconds for which it shows. It loops."""
    parts: list[bytes] = []
    before, seconds = None, 0.0
    for picture, shown_for in frames:
        if before is None:
            parts += GifImagePlugin.getheader(picture.quantize(), info={"loop": 0})[0]
        patch, corner = _changed_part(before, picture)
        # A GIF counts in hundredths of a second. Rounding the total keeps the film in time.
        hundredths = round((seconds + shown_for) * 100) - round(seconds * 100)
        parts += GifImagePlugin.getdata(
            patch,
            corner,
            duration=10 * hundredths,
            disposal=1,
            transparency=_UNCHANGED,
            include_color_table=True,
        )
        before, seconds = picture, seconds + shown_for
    return b"".join([*parts, b";"])


def _changed_part(
    before: Image.Image | None, picture: Image.Image
) -> tuple[Image.Image, tuple[int, int]]:
    changed = Image.new("L", picture.size, 255)
    if before is not None:
        red, green, blue = ImageChops.difference(before, picture).split()
        changed = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    box = changed.getbbox() or (0, 0, 1, 1)
    patch = picture.crop(box).quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)
    patch.putpalette(bytes(patch.getpalette() or ()).ljust(3 * 256, b"\0"))
    patch.paste(_UNCHANGED, mask=changed.crop(box).point(lambda value: 0 if value else 255))
    return patch, box[:2]

"""Colours as people write them."""

import re

from breakout.game.kinds import COLORS

_HEX = re.compile(r"#(?:[0-9a-f]{3}){1,2}")
_RGB = re.compile(r"rgb\( *(\d{1,3}) *, *(\d{1,3}) *, *(\d{1,3}) *\)")


def parse_color(value: object) -> str | None:
    """A colour as lower-case `#rrggbb`, or None. The game's own names win over those of CSS."""
    text = value.strip().lower() if isinstance(value, str) else ""
    if _HEX.fullmatch(text):
        return text if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:])
    if len(text) == 8 and text.startswith("0x"):
        return parse_color("#" + text[2:])
    if (rgb := _RGB.fullmatch(text)) and max(map(int, rgb.groups())) < 256:
        return hex_color(*map(int, rgb.groups()))
    return COLORS.get(text) or _css_color(text.replace(" ", ""))


def hex_color(red: int, green: int, blue: int) -> str:
    return f"#{red:02x}{green:02x}{blue:02x}"


def _css_color(name: str) -> str | None:
    if not name.isalpha():
        return None
    from PIL import ImageColor  # Imported here, as few levels need it.

    return hex_color(*ImageColor.getrgb(name)[:3]) if name in ImageColor.colormap else None

"""The font for each character: the bundled one, or for other scripts one of the system's."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

from PIL.ImageFont import FreeTypeFont, Layout

from breakout.formats.wording import folded
from breakout.language import spoken
from breakout.system import font_folders

Face = Literal["regular", "bold", "mono", "title"]

_BUNDLED = {
    "regular": "Liberation_Sans_Regular.ttf",
    "bold": "Liberation_Sans_Bold.ttf",
    "mono": "Liberation_Mono_Regular.ttf",
    "title": "Liberation_Sans_Bold.ttf",
}
_KNOWN = (
    ("zh", "NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", 2),
    ("zh", "NotoSansCJK-VF.ttc", "", 2),
    ("zh", "msyh.ttc", "msyhbd.ttc", 0),
    ("zh", "Hiragino Sans GB.ttc", "", 0),
    ("ja", "NotoSansCJK-Regular.ttc", "NotoSansCJK-Bold.ttc", 0),
    ("ja", "NotoSansCJK-VF.ttc", "", 0),
    ("ja", "YuGothM.ttc", "YuGothB.ttc", 0),
    ("ja", "ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc", 0),
)
"""Chinese and Japanese draw the same characters differently, so each has its usual fonts on Linux,
Windows and macOS: the regular file, the bold one, and the index within them."""
_SUFFIXES = (".ttf", ".otf", ".ttc")
_LESS_PLAIN = ("bold", "italic", "oblique", "light", "thin", "black", "condensed", "mono", "serif")
_PLACEHOLDERS = "lastresort"
"""macOS's font that has a box for every character."""
_IN_NO_FONT = "\uffff"
_PROBE_PIXELS = 24
_RANGE = 0x1000


class Family(NamedTuple):
    regular: Path
    bold: Path
    index_in_file: int = 0


_found: list[Family] = []
"""Those that a search has turned up, so that a script keeps to one."""
_scripts_in_no_font: set[tuple[str, int]] = set()
"""Each within one range of Unicode, so that a rare character does not stand for common ones."""


@lru_cache(maxsize=128)
def font(pixels: int, face: str = "regular", family: Family | None = None) -> FreeTypeFont:
    """With no `family`, one of those that arcade bundles, found without importing it."""
    if family:
        is_bold = face in ("bold", "title")
        path = family.bold if is_bold else family.regular
        chosen = FreeTypeFont(path, max(pixels, 1), family.index_in_file)
        with suppress(OSError, ValueError):  # Only a variable font has its weights in one file.
            chosen.set_variation_by_name("Bold" if is_bold else "Regular")
        return chosen
    arcade = find_spec("arcade")
    if arcade is None or arcade.origin is None:
        raise ModuleNotFoundError("arcade, whose fonts are needed, is not installed")
    folder = Path(arcade.origin).parent / "resources/system/fonts/ttf/Liberation"
    return FreeTypeFont(folder / _BUNDLED[face], max(pixels, 1), layout_engine=Layout.BASIC)


def in_fonts(text: str, pixels: int, face: str) -> list[tuple[str, FreeTypeFont]]:
    """The text in pieces, each with its font."""
    pieces = groupby(text, lambda character: _family_for(character, spoken()))
    return [("".join(piece), font(pixels, face, family)) for family, piece in pieces]


def can_show(text: str) -> bool:
    return all(_family_for(each, spoken()) or _has(None, each) for each in text)


@lru_cache(maxsize=8192)
def _family_for(character: str, language: str) -> Family | None:
    """None stands for the bundled font, which draws a box if it too lacks the character."""
    if character.isascii() or _has(None, character):
        return None
    for family in (*_known_families(language), *_found):
        if _has(family, character):
            return family
    # A search opens every font, which is too slow to do in vain for each letter of a name.
    script = unicodedata.name(character, "").partition(" ")[0], ord(character) // _RANGE
    for path in () if script in _scripts_in_no_font else _system_fonts().values():
        if _has(family := Family(path, path), character):
            _found.append(family)
            return family
    _scripts_in_no_font.add(script)
    return None


@lru_cache(maxsize=1024)
def _has(family: Family | None, character: str) -> bool:
    try:
        probe = font(_PROBE_PIXELS, "regular", family)
        return bytes(probe.getmask(character)) != bytes(probe.getmask(_IN_NO_FONT))
    except OSError:  # It is damaged, or holds pictures of one size only.
        return False


def _known_families(language: str) -> Iterator[Family]:
    files = _system_fonts()
    for _, regular, bold, index in sorted(_KNOWN, key=lambda row: not language.startswith(row[0])):
        if path := files.get(folded(regular)):
            yield Family(path, files.get(folded(bold), path), index)


@cache
def _system_fonts() -> dict[str, Path]:
    """By name, the plainest first."""
    files = {
        name: path
        for folder in font_folders()
        for path in folder.rglob("*")
        if (name := folded(path.name)).endswith(_SUFFIXES) and _PLACEHOLDERS not in name
    }
    names = sorted(files, key=lambda name: (sum(word in name for word in _LESS_PLAIN), name))
    return {name: files[name] for name in names}

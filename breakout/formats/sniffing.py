"""What a file seems to be, by its content or its extension."""

import re
from contextlib import suppress

from breakout.formats.legend import Legend
from breakout.formats.report import LevelError
from breakout.formats.toml_reader import parse_toml
from breakout.formats.toml_syntax import is_toml

SOURCE_SUFFIXES = {
    suffix: comment
    for comment, suffixes in {
        "#": ".py .pyw .gd .rb .jl .nim .ex .exs .pl .coffee",
        "--": ".lua .p8 .moon .hs .elm",
        "//": ".js .mjs .cjs .jsx .ts .html .htm .c .h .cc .cpp .cxx .hpp .ino .pde .cs .java .kt "
        ".scala .swift .go .rs .dart .hx .as .gml .php .zig .odin",
    }.items()
    for suffix in suffixes.split()
}
"""The extensions of source code, each with the mark that starts a comment in its language."""

PICTURE = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0{4}|RIFF.{4}WEBP", re.DOTALL)
_SNIFFED = 2**16

# Rows of moving bricks have angle brackets too, so one tag is not enough.
_XML = re.compile(
    r"""\s*+(?: <\?xml | <!DOCTYPE | <!--\s+[A-Za-z] | <(?:map|tileset)\b
              | <[A-Za-z][\w:-]*+ (?: \s++[\w:]++\ ?=\ ?["'] | >.*?</ | /> ) )""",
    re.VERBOSE | re.DOTALL,
)
_JSON = re.compile(
    r"""\s*+ (?: //[^\n]*+\s*+ | /\*.*?\*/\s*+ )*+
        (?: \{\s*+["}/] | \[\s*+[\[{"/] | \[[-\d\s]++, )""",
    re.VERBOSE | re.DOTALL,
)
_CODE = re.compile(
    r"""(?: [\w\]]\ *+= | \breturn | \bdefault ) [\w\ .\[\]]{0,40}? \s*+
        [\[{(] \s*+ (?: [\[{("'\#] | [-\w.]++\ *+[,=:(] | -- | // )
      | \w: \s*+ \[ \s*+ \[
      | ^\s*+ \{ \s*+ (?: \{ | \w++\ *+[,:=] )""",
    re.VERBOSE,
)
_BRACKET_OR_QUOTE = re.compile(r"""[\[{("'`]""")
_LIST_OF_ROWS = re.compile(r"(?:layout|rows|grid) *+= *+[\[{]")
_TILED_XML = re.compile(
    r"<(?:map|tileset)\b[^<>]{0,999}?(?:tilewidth|orientation)=|<objectgroup\b|<data encoding="
)
_TILED_JSON = re.compile(r'"(?:tilelayer|objectgroup|tiledversion)"')


def nested_syntax(text: str, suffix: str, overrides: Legend) -> str | None:
    """`json`, `xml`, `source`, or None for any other text."""
    start = text[:_SNIFFED]
    if _XML.match(text) and suffix not in (".html", ".htm"):
        return "xml"
    if suffix in SOURCE_SUFFIXES and _BRACKET_OR_QUOTE.search(text):
        return None if _is_level_in_toml(text) else "source"
    if _JSON.match(text) or (suffix in (".json", ".tmj") and start.lstrip()[:1] in ("{", "[")):
        return "json"
    if suffix == ".toml" or start.startswith("```") or not overrides.keys().isdisjoint("[{("):
        return None
    may_be_ours = is_toml(text, named_so=False) and not _LIST_OF_ROWS.search(start)
    return "source" if _CODE.search(start) and not may_be_ours else None


def is_tiled(text: str, syntax: str | None, suffix: str) -> bool:
    if syntax == "xml":
        return bool(_TILED_XML.search(text) or (suffix == ".tmx" and "<map" in text))
    has_layers = '"layers"' in text and (suffix in (".tmj", ".tmx") or '"tilewidth"' in text)
    return syntax == "json" and bool(has_layers or _TILED_JSON.search(text))


def _is_level_in_toml(text: str) -> bool:
    """A level of the game's own may be valid Python as well."""
    with suppress(LevelError):
        return is_toml(text, named_so=False) and bool(parse_toml(text))
    return False

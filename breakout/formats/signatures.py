"""What a file seems to be, by its first bytes or its extension."""

import re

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

_PICTURE = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM.{4}\0{4}|RIFF.{4}WEBP", re.DOTALL)

_AS_CSV = "save the sheet as CSV"
_AS_JSON = "have the program write JSON or CSV"
_AS_PNG = "export it as PNG"
_AS_TEXT = "copy the rows of bricks into a plain text file"
_NO_LEVEL = "name a level file instead"
_OTHER_FILES = (
    (rb"PK\x03\x04.*(?:xl/|opendocument\.spreadsheet|Index/Document)", "a workbook", _AS_CSV),
    (rb"PK\x03\x04.*(?:word/|opendocument\.text)|%PDF-|\{\\rtf", "a document", _AS_TEXT),
    (rb"PK\x03\x04|\xd0\xcf\x11\xe0", "a workbook or an archive", f"{_AS_CSV}, or unpack it"),
    (rb"\x1f\x8b|7z\xbc|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar *\0", "an archive", "unpack it"),
    (rb"8BPS\0|gimp xcf|II\*\0|MM\0\*|.{4}\xe0\xa5.\0", "a picture of another format", _AS_PNG),
    (rb"OggS\0|ID3[\2-\4]|fLaC\0|RIFF.{4}WAVE|MThd\0", "a sound", _NO_LEVEL),
    (rb"\x7fELF|MZ.\0|\xca\xfe\xba\xbe|\x1bLua|\0asm", "a compiled program", "open its source"),
    (rb"\x80[\2-\5]|\xac\xed\0|\x93NUMPY|SQLite format", "a program's data", _AS_JSON),
)  # fmt: skip


def is_picture(data: bytes) -> bool:
    return _PICTURE.match(data) is not None


def describe_other_file(data: bytes) -> str | None:
    """What a file of a kind that never loads seems to be, and what to do."""
    for signature, what, advice in _OTHER_FILES:
        if re.match(signature, data, re.DOTALL):
            return f"this seems to be {what}; {advice}"
    return None

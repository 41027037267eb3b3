"""From a file to text, however it was saved."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from math import inf
from pathlib import Path

from breakout.formats.files import ON_DISK, Files
from breakout.formats.limits import MAX_BYTES, TOO_LARGE
from breakout.formats.report import WHOLE_FILE, Place, PlacedError, place_of
from breakout.formats.wording import quoted

_ENCODINGS = ["utf_32", "utf_16", "utf_8"]
"""The first that fits is taken. What fits none is taken for Windows-1252."""
_FOREIGN_WORD = re.compile(r"[^\0-\x7f]\w*")
_DOS_END_OF_FILE = "\x1a"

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

Warn = Callable[[Place, str], None]


class UnreadableError(PlacedError):
    """A file gives no text."""

    def __init__(self, message: str) -> None:
        super().__init__(WHOLE_FILE, message)


class NotTextError(UnreadableError):
    """A file holds binary data."""


def read_bytes(path: Path, files: Files) -> bytes:
    try:
        return files.read(path)
    except FileNotFoundError:
        raise UnreadableError("there is no such file or folder; check the path") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnreadableError(f"the file cannot be read: {cause}") from None


def read_text(path: Path, files: Files = ON_DISK, warn: Warn | None = None) -> str:
    return decode(read_bytes(path, files), warn)


def decode(data: bytes, warn: Warn | None = None) -> str:
    for signature, what, advice in _OTHER_FILES:
        if re.match(signature, data, re.DOTALL):
            raise NotTextError(f"this seems to be {what}; {advice}")
    if len(data) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    encoding = encoding_of(data)
    text = tidy(data.decode(encoding, "replace"))
    if "\0" in text:
        raise NotTextError(
            "this seems to be binary data, or else damaged text or UTF-16 with no BOM; "
            "save the level as UTF-8 text, CSV, JSON or PNG"
        )
    if encoding == "cp1252" and data.startswith(BOM_UTF8):
        raise UnreadableError("the file starts as UTF-8 but is damaged; save it again as UTF-8")
    if warn and encoding == "cp1252" and (word := _FOREIGN_WORD.search(text)):
        warn(
            place_of(text, word.start()),
            f"this file is not UTF-8, so it was taken for Windows-1252, which gives "
            f"{quoted(word[0])} here; save it as UTF-8",
        )
    return text


def encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Here, as `import breakout` need not wait for it.

    # Rows of bricks look like noise in any encoding, so the library's own ranking is of no use.
    fitting = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    return min((match.encoding for match in fitting), key=_ENCODINGS.index, default="cp1252")


def tidy(text: str) -> str:
    """Drop the marks that are not content, and end every line with `\\n`."""
    text = text.lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE)
    # The first form is what a Windows program makes of CRLF by translating it once more.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")

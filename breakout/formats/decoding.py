"""From a file to text, however it was saved."""

import codecs
from pathlib import Path

from breakout.formats.files import ON_DISK, Files
from breakout.formats.limits import MAX_BYTES, TOO_LARGE

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOS_END_OF_FILE = "\x1a"


class UnreadableError(Exception):
    """A file gives no text. The message says why."""


class NotTextError(UnreadableError):
    """A file holds binary data."""


def read_text(path: Path, files: Files = ON_DISK) -> str:
    try:
        data = files.read(path)
    except FileNotFoundError:
        raise UnreadableError("there is no such file or folder; check the path") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UnreadableError(f"the file cannot be read: {cause}") from None
    if data.startswith(_WORKBOOK_MARKS):
        raise NotTextError("this is a workbook or an archive; save the sheet as CSV, or unpack it")
    if len(data) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    text = _decode(data)
    if "\0" in text:
        raise NotTextError("this is binary data, or UTF-16 with no BOM; save the level as UTF-8")
    return tidy(text)


def tidy(text: str) -> str:
    """Drop the marks that are not content, and end every line with `\\n`."""
    text = text.lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE)
    # The first form is what a Windows program makes of CRLF by translating it once more.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            try:
                return data.decode(encoding)
            except UnicodeDecodeError as error:
                raise UnreadableError(
                    f"the file starts as {encoding.upper()} but is damaged at byte "
                    f"{error.start:,}; save it again as UTF-8"
                ) from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")

"""From a file to text, however it was saved."""

import codecs
from pathlib import Path

from breakout.formats.files import ON_DISK, Files
from breakout.formats.limits import MAX_BYTES, TOO_LARGE
from breakout.formats.signatures import describe_other_file

# UTF-32 comes first because its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DOS_END_OF_FILE = "\x1a"


class UnreadableError(Exception):
    """A file gives no text. The message says why."""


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


def read_text(path: Path, files: Files = ON_DISK) -> str:
    return decode(read_bytes(path, files))


def decode(data: bytes) -> str:
    if description := describe_other_file(data):
        raise NotTextError(description)
    if len(data) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    text = _characters(data)
    if "\0" in text:
        halves = data[:1000:2], data[1:1000:2]
        if any(not any(one) and all(other) for one, other in (halves, halves[::-1])):
            raise NotTextError("this seems to be UTF-16 with no BOM; save the level as UTF-8")
        raise NotTextError(
            "this seems to be binary data, which only its own program can read; "
            "export the level as text, CSV, JSON or PNG"
        )
    return tidy(text)


def tidy(text: str) -> str:
    """Drop the marks that are not content, and end every line with `\\n`."""
    text = text.lstrip("\ufeff").removesuffix(_DOS_END_OF_FILE)
    # The first form is what a Windows program makes of CRLF by translating it once more.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _characters(data: bytes) -> str:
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

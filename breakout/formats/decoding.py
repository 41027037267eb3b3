"""From a file to text, however it was saved."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from math import inf
from pathlib import Path

from breakout.formats.files import ON_DISK, Files
from breakout.formats.limits import MAX_BYTES, TOO_LARGE
from breakout.formats.report import Place, place_of
from breakout.formats.signatures import describe_other_file
from breakout.formats.wording import quoted

_ENCODINGS = ["utf_32", "utf_16", "utf_8"]
"""The first that fits is taken. What fits none is taken for Windows-1252."""
_FOREIGN_WORD = re.compile(r"[^\0-\x7f]\w*")
_DOS_END_OF_FILE = "\x1a"

Warn = Callable[[Place, str], None]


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


def read_text(path: Path, files: Files = ON_DISK, warn: Warn | None = None) -> str:
    return decode(read_bytes(path, files), warn)


def decode(data: bytes, warn: Warn | None = None) -> str:
    if description := describe_other_file(data):
        raise NotTextError(description)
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

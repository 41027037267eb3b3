"""A file's encoding and line ends, so that it is saved the way that it was written."""

import codecs
import re
from collections import Counter

from breakout.formats.decoding import encoding_of

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
"""Python would write these in the machine's own byte order, and not in the file's."""
_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")


def encode_like(original: bytes, text: str) -> bytes:
    """Text that the original's encoding cannot hold becomes UTF-8."""
    encoding = _encoding(original)
    old = original.decode(encoding, "replace")
    body = old.lstrip("\ufeff")
    text = old[: len(old) - len(body)] + _end_lines_like(body, text)
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError:
        return text.encode()
    # Some Windows-1252 text is valid UTF-8 too, and would be read as that.
    return data if data.decode(_encoding(data)) == text else text.encode()


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS:
        if data.startswith(mark):
            return encoding
    return encoding_of(data)


def _end_lines_like(old: str, text: str) -> str:
    """A line that is still there keeps its end. The others get the commonest one."""
    parts = _LINE_END.split(old)
    old_lines, ends = parts[:-1:2], parts[1::2]
    usual = Counter(ends).most_common(1)[0][0] if ends else "\n"
    *lines, last = text.split("\n")
    moved = len(old_lines) - len(lines)

    def end(index: int) -> str:
        for old_index in (index, index + moved):
            if 0 <= old_index < len(ends) and old_lines[old_index] == lines[index]:
                return ends[old_index]
        return usual

    ended = "".join(line + end(index) for index, line in enumerate(lines)) + last
    # A lone CR before another line's LF would read as a single line end.
    return ended if _LINE_END.sub("\n", ended) == text else text.replace("\n", usual)

"""The names of a zip's files. Windows writes them in its own code page, and does not say which."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from breakout.formats.wording import folded

if TYPE_CHECKING:
    from zipfile import ZipInfo

UNKNOWN_CODE_PAGE = (
    "the zip's file names are in the code page of the Windows that made it, and it does not say "
    "which; unpack it there, and pack it with breakout convert FOLDER SET.zip --to zip"
)

_NAME_IS_UTF8 = 0x800
_QUOTED = re.compile(r""""[^"\n]*"|'[^'\n]*'""")
_CODE_PAGES = (
    *("utf-8", "cp437"),  # macOS writes the first without saying so. The second is the standard.
    *("cp850", "cp852", "cp857", "cp775", "cp866", "cp737", "cp862", "cp720", "cp874", "cp1258"),
    *("cp932", "cp936", "cp949", "cp950"),
)


class Names(NamedTuple):
    paths: list[str]
    """For each member, with `/` between folders."""
    in_doubt: bool
    """Whether the code page is a guess."""


def names_of(members: Sequence["ZipInfo"], listing: Callable[[], str]) -> Names:
    """`listing` gives the text of the zip's `set.toml`, which spells the names as they were meant.

    Failing that, a wrong code page shows in stray folders: half of a Japanese or Chinese
    character may have the code of a backslash.
    """
    raw = [_bytes_in_no_known_code(member) or member.filename for member in members]
    if all(isinstance(name, str) for name in raw):
        return Names(_decoded(raw, "utf-8"), False)
    listed = {folded(text[1:-1]) for text in _QUOTED.findall(listing())}
    misfits = {}
    for page in _CODE_PAGES:
        with suppress(UnicodeError):
            paths = _decoded(raw, page)
            unlisted = sum(folded(path.rpartition("/")[2]) not in listed for path in paths)
            misfits[page] = unlisted, sum(path.count("/") for path in paths)
    page = min(misfits, key=misfits.__getitem__)
    paths = _decoded(raw, page)
    names = (path.rpartition("/")[2] for path in paths)
    are_vouched_for = all(name.isascii() or folded(name) in listed for name in names)
    return Names(paths, page != "utf-8" and not are_vouched_for)


def _decoded(names: Sequence[bytes | str], page: str) -> list[str]:
    texts = (name if isinstance(name, str) else name.decode(page) for name in names)
    return [text.replace("\\", "/") for text in texts]


def _bytes_in_no_known_code(member: "ZipInfo") -> bytes | None:
    """zipfile reads them as code page 437, unless it finds the true name in an extra field."""
    is_as_read = member.filename.replace("\\", "/") == member.orig_filename.replace("\\", "/")
    if member.flag_bits & _NAME_IS_UTF8 or member.filename.isascii() or not is_as_read:
        return None
    return member.orig_filename.encode("cp437")

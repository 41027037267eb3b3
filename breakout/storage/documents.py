"""What every stored file shares: JSON that opens with its kind and its format version.

Settings, scores, runs and habits are one JSON object. Saves and replays are JSON Lines in gzip,
with such an object as the first line. Gzip members can be joined end to end, so a part that does
not change is compressed once and reused, and each brings its own checksum.
"""

import gzip
import stat
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

import msgspec

from breakout.formats import printable
from breakout.migrations import FORMAT, migrate

MIB = 2**20
_LONGEST_HEADER = 64 * 1024
_LARGEST_PLAIN_FILE = 32 * MIB
_LONGEST_REASON = 200

T = TypeVar("T")


class DamagedError(ValueError):
    """A file is not what it should be. The reason may quote it, so it is made safe to show."""

    def __init__(self, reason: object) -> None:
        super().__init__(printable(str(reason)[:_LONGEST_REASON]))


class NewerError(ValueError):
    """A later version of the game wrote this file."""


class PlainFile(msgspec.Struct):
    """All that a file of one JSON object holds."""

    KIND: ClassVar[str]

    @classmethod
    def empty(cls) -> Self:
        """What stands for a file that is not there."""
        return cls()


PlainT = TypeVar("PlainT", bound=PlainFile)


class _Label(msgspec.Struct):
    kind: str
    format: int


def encode(kind: str, body: msgspec.Struct) -> bytes:
    label = {"kind": f"breakout-{kind}", "format": FORMAT}
    return msgspec.json.encode(label | msgspec.to_builtins(body))


def decode(kind: str, data: bytes, body: type[T]) -> T:
    """Raises unless it is a file of this kind that this version can read."""
    label = parse(data, _Label)
    if label.kind != f"breakout-{kind}" or label.format < 1:
        raise DamagedError(f"it is not a {kind} file")
    if label.format > FORMAT:
        raise NewerError
    if label.format < FORMAT:
        try:
            data = msgspec.json.encode(migrate(kind, parse(data, dict[str, Any])))
        except (ValueError, RecursionError) as error:
            raise DamagedError(error) from None
    return parse(data, body)


def parse(data: bytes | msgspec.Raw, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedError(error) from None


def read_plain(shape: type[PlainT], path: Path) -> PlainT:
    _check_file(path, _LARGEST_PLAIN_FILE)
    return decode(shape.KIND, path.read_bytes(), shape)


def encode_plain(body: PlainFile) -> bytes:
    return msgspec.json.format(encode(body.KIND, body)) + b"\n"


def pack(lines: Iterable[bytes]) -> bytes:
    """One gzip member."""
    return gzip.compress(b"".join(line + b"\n" for line in lines), compresslevel=6, mtime=0)


class Lines:
    """The lines of a packed file. No more is ever unpacked than the limits allow."""

    def __init__(self, stream: BufferedIOBase, limit: int) -> None:
        self._stream = stream
        self._limit = self._room = limit

    def header(self) -> bytes:
        return self.next(_LONGEST_HEADER)

    def next(self, longest: int) -> bytes:
        line = self._stream.readline(min(longest, self._room) + 1)
        self._room -= len(line)
        if self._room < 0:
            raise DamagedError(f"it unpacks to more than {self._limit // MIB} MiB, the limit")
        if len(line) > longest:
            raise DamagedError("a part of it is too large")
        if not line.endswith(b"\n"):
            raise DamagedError("it is cut short")
        return line[:-1]

    def expect_end(self) -> None:
        """This also makes gzip test the last checksum."""
        if self._stream.read(1):
            raise DamagedError("it goes on past its end")


@contextmanager
def unpack(path: Path, limit: int) -> Iterator[Lines]:
    """`limit` is in bytes, and holds both before and after unpacking."""
    _check_file(path, limit)
    try:
        with gzip.open(path) as stream:
            yield Lines(stream, limit)
    except EOFError:
        raise DamagedError("it is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise DamagedError("it cannot be unpacked") from None


def _check_file(path: Path, limit: int) -> None:
    status = path.stat()
    # Reading a pipe or a device might never end.
    if not stat.S_ISREG(status.st_mode):
        raise DamagedError("it is not an ordinary file")
    if status.st_size > limit:
        raise DamagedError(f"it is larger than {limit // MIB} MiB, the limit")

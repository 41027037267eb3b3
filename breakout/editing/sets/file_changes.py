"""Changes to files that can be undone. None overwrites or deletes what it has not seen."""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from breakout.editing.design import with_details
from breakout.editing.level_file import SaveError, Source, Write, read_if_there
from breakout.formats.file_names import free_path
from breakout.formats.wording import folded
from breakout.system import when_free

REMOVED = ".removed"
"""The folder, inside a set's, where its removed levels lie. Nothing reads a hidden folder."""

Change = Callable[[], "Change"]
"""Does something, and returns the change that undoes it. Raises SaveError."""


def together(changes: Sequence[Change]) -> Change:
    """All of them, or none."""
    inverses: list[Change] = []
    try:
        for change in changes:
            inverses.insert(0, change())
    except (SaveError, OSError) as error:
        for inverse in inverses:
            with suppress(SaveError, OSError):
                inverse()
        raise SaveError(getattr(error, "strerror", None) or str(error)) from None
    return partial(together, inverses)


def move(source: Path, target: Path) -> Change:
    # Where letter case makes no difference, a file may still change the case of its own name.
    is_itself = source.name.lower() == target.name.lower() and target.name not in (
        path.name for path in source.parent.iterdir()
    )
    if os.path.lexists(target) and not (is_itself and source.parent == target.parent):
        raise SaveError(f"there is a file {target.name} already")
    when_free(source, lambda: source.rename(target))
    return partial(move, target, source)


def renaming(source: Path, target: Path, relist: Change, write: Write) -> list[Change]:
    """Wherever these are cut short, done or undone, the set's list names a file that is there."""
    if folded(source.name) == folded(target.name):
        return [partial(move, source, target), relist]  # Either name finds it.
    return [partial(_copy, source, target, write), relist, partial(_drop, source, target, write)]


def _copy(source: Path, target: Path, write: Write) -> Change:
    if os.path.lexists(target):
        raise SaveError(f"there is a file {target.name} already")
    if source.is_symlink():
        target.symlink_to(source.readlink())
    else:
        write(target, when_free(source, source.read_bytes))
        with suppress(OSError):  # Some file systems have no permissions to set.
            shutil.copymode(source, target)
    return partial(_drop, target, source, write)


def _drop(path: Path, twin: Path, write: Write) -> Change:
    if read_if_there(path) != read_if_there(twin):
        raise SaveError(f"another program has changed {path.name}")
    when_free(path, path.unlink)
    return partial(_copy, twin, path, write)


def put_away(path: Path) -> Change:
    folder = path.parent / REMOVED
    folder.mkdir(exist_ok=True)
    away = free_path(folder, path.stem, suffix=path.suffix)
    move(path, away)
    return partial(_bring_back, away, path)


def _bring_back(away: Path, path: Path) -> Change:
    move(away, path)
    with suppress(OSError):
        away.parent.rmdir()
    return partial(put_away, path)


def create(path: Path, data: bytes, write: Write) -> Change:
    """Undoing it puts the file away, since it may have been worked on by then."""
    rewrite(path, None, data, write)
    return partial(put_away, path)


def rewrite(path: Path, old: bytes | None, new: bytes | None, write: Write) -> Change:
    """None stands for no file."""
    if read_if_there(path) != old:
        raise SaveError(f"another program has changed {path.name}")
    if new is None:
        when_free(path, path.unlink)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        write(path, new)
    return partial(rewrite, path, new, old, write)


def rename_level(path: Path, name: str, write: Write) -> Change:
    source = Source(path)
    if not source.report.levels or not os.path.lexists(path):
        raise SaveError(f"{path.name} cannot be read")
    file = source.open()
    old = file.saved.details.name
    file.save(with_details(file.saved, name=name), write)
    return partial(rename_level, path, old, write)

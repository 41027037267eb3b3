"""Copying a set: to a folder that can be changed, or to a zip that can be sent."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

from breakout.editing.level_file import SaveError, Write
from breakout.editing.sets.folder import SetFolder, file_stem, has_own_name
from breakout.editing.toml_text import one_line, set_key, top_values
from breakout.formats import SET_FILE, read_path, set_toml, to_toml
from breakout.formats.file_names import free_path
from breakout.formats.finding import over_the_limit
from breakout.formats.folders import set_folder, theme_files
from breakout.formats.set_file import SetReport
from breakout.formats.zip_writer import TooLargeError, to_zip


def copy_set(original: SetFolder, parent: Path, write: Write) -> Path:
    """Returns the new folder, which has a TOML file for each level. Raises SaveError."""
    title = original.title
    folder = free_path(parent, file_stem(title, "levels"), suffix="")
    levels = _level_files(original)
    info = replace(original.info, title=f"{title} copy", levels=tuple(levels))
    try:
        files = {**levels, **_theme_files(original.path), SET_FILE: set_toml(info).encode()}
        folder.mkdir(parents=True)
        try:
            for name, data in files.items():
                write(folder / name, data)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except OSError as error:
        raise SaveError(error.strerror or str(error)) from None
    return folder


def packed(original: SetFolder, own_themes: Path) -> tuple[bytes, list[str]]:
    """What `convert --to zip` writes, and the files that it passes over. Raises SaveError."""
    reports = read_path(original.path, **original.options)
    for report in reports + over_the_limit(original.path, reports):
        for error in report.errors:
            raise SaveError(f"{error.path.name} has an error: {error.message}")
    others = (each for each in reports if not (each.levels or isinstance(each, SetReport)))
    left_out = [each.path.name for each in others if each.path != original.path]
    try:
        return to_zip(original.path, reports, own_themes), left_out
    except (TooLargeError, OSError) as error:
        raise SaveError(str(error)) from None


def zip_path(text: str, folder: Path) -> Path:
    """Where an author means a zip to go. Raises ValueError."""
    if not (name := os.path.expanduser(text.strip())):  # noqa: PTH111
        raise ValueError("type a name for the file")
    return folder / (name if name.lower().endswith(".zip") else f"{name}.zip")


def _level_files(original: SetFolder) -> dict[str, bytes]:
    """By name. A TOML level keeps its text. The names are made here: a zip's cannot be trusted."""
    files: dict[str, bytes] = {}
    for member in original.members:
        if member.report and member.report.errors:
            raise SaveError(f"{member.name} has errors")
        for level in member.levels:
            stem = file_stem(level.name, "level")
            name = free_path(Path(), stem, lambda path: path.name in files).name
            if member.report and has_own_name(member):
                text = member.report.text
                if "name" not in top_values(text):
                    text = set_key(text, "name", one_line(level.name))
            else:
                text = to_toml(level)
            files[name] = text.encode()
    return files


def _theme_files(path: Path) -> dict[str, bytes]:
    folder, files = set_folder(path)
    themes = theme_files(folder, files).values()
    return {theme.name: files.read(theme) for theme in themes}

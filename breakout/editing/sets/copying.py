"""Copying a set that cannot be changed to a folder that can."""

import shutil
from dataclasses import replace
from pathlib import Path

from breakout.editing.level_file import SaveError, Write
from breakout.editing.sets.folder import SetFolder, file_stem, has_own_name
from breakout.editing.toml_text import one_line, set_key, top_values
from breakout.formats import SET_FILE, set_toml, to_toml
from breakout.formats.file_names import free_path
from breakout.formats.folders import set_folder, theme_files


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

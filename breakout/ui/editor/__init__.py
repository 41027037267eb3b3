"""The level editor's screens. `breakout.editing` is their model."""

from breakout.ui.editor.entrances import choose_level_to_edit, open_editor

__all__ = ["choose_level_to_edit", "open_editor"]

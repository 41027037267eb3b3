"""The level editor's model: edits, undo and saving, with no window. Start at `design.py`."""

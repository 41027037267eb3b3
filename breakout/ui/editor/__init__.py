"""The level editor's screens. `breakout.editing` is their model."""

"""Bare grids: rows of symbols from a text editor or a spreadsheet. Start at `reader.py`."""

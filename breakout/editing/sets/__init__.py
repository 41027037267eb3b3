"""Editing a set: its list of levels and their files. Start at `folder.py`."""

"""Layouts that stand somewhere in JSON, XML or source code. Start at `reader.py`."""

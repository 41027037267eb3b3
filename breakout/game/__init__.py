"""The rules: a deterministic game with no window, clock or files. Start at `tick.py`."""

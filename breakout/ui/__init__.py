"""The window and all that it shows. Only this package imports arcade. Start at `window.py`."""

"""The files that are kept: settings, scores, saved games and replays. Start at `store.py`."""

"""Settings, scores, saved games and replays. Start at `store.py` and `playthrough.py`."""

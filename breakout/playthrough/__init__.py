"""A game being played: its mode, recording, playback and rewind. Start at `playthrough.py`."""

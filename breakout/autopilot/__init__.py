"""Players that need no hands: the autopilot, and modelled people. Start at `players.py`."""

"""Races on the screen. `playthrough.race` decides them."""

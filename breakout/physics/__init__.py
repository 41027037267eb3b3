"""Shapes and collisions. Nothing here knows about Breakout."""

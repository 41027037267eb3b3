"""A game being played, and the menus that come up over it."""

"""What a court looks like, with no display. The window and `render` both draw from this.

A `Scene` watches a game and describes each moment as a `Frame`, which is lists of pictures with
their places. Read `frame.py`, then `scene.py`. Nothing here changes a game.
"""

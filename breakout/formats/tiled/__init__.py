"""Maps from the Tiled editor, old and new. Start at `reader.py`.

Only a few fields matter here, and each fault needs its line, which no Tiled library would tell.
"""

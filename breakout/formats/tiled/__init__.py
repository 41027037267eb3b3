"""Maps from the Tiled editor, old and new. Start at `reader.py`.

Only a few fields matter here, and each fault needs its line, so the standard library's parsers
serve better than a Tiled library does.
"""

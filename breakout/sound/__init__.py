"""Music and sounds, synthesised from notes with no sound device. docs/sound.md is the guide.

The notes are plain data. Only `synthesis`, `rendering`, `music` and `mixer` import NumPy.
"""

SAMPLE_RATE = 44_100

"""The music, one track to a file. `notation` says how to read it."""

from breakout.sound.tracks import boss, cosmos, foundry, glacier, meadow, reef, title

TRACKS = {
    "title": title.TRACK,
    "meadow": meadow.TRACK,
    "reef": reef.TRACK,
    "foundry": foundry.TRACK,
    "glacier": glacier.TRACK,
    "cosmos": cosmos.TRACK,
    "boss": boss.TRACK,
}

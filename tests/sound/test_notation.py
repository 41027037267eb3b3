from dataclasses import replace

import pytest

from breakout.sound.instruments import FLUTE
from breakout.sound.notation import LAYERS, Part, Section, Track, count_bars
from breakout.sound.tracks import TRACKS

C_MAJOR = {0, 2, 4, 5, 7, 9, 11}


def played(line, chords="C", **changes):
    """The start, the length and the pitch of each note, at a beat a second."""
    voicings = {"C": "C2 G2 G3 C4 E4", "G": "G2 D2 G3 B3 D4"}
    track = Track("D minor", 60, voicings, {"flute": Part(FLUTE, 0, 0, line)}, (Section(chords),))
    return [note[:3] for note in replace(track, **changes).notes()]


def test_words_share_a_bar_and_are_held_across_its_end():
    assert played("C4 . F#4 Bb4 | - A4", "C | C") == [
        (0, 1, 60),
        (2, 1, 66),
        (3, 3, 70),
        (6, 2, 69),
    ]


def test_a_short_line_repeats_and_follows_the_chords():
    assert played("b 3'", "C | G") == [(0, 2, 36), (2, 2, 76), (4, 2, 43), (6, 2, 74)]
    assert played("2", "C G") == [(0, 2, 60), (2, 2, 59)]
    assert [pitch for _, _, pitch in played("* x")] == [55, 60, 64, 62]


def test_swing_delays_only_the_notes_between_beats():
    assert [start for start, _, _ in played("x x x x", beats=2, swing=0.1)] == [0, 0.6, 1, 1.6]


def test_a_word_that_is_no_note_is_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        played("H4")


def test_no_two_tracks_share_a_key_or_a_tempo():
    assert len({track.key for track in TRACKS.values()}) == len(TRACKS)
    assert len({track.tempo for track in TRACKS.values()}) == len(TRACKS)


@pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
class TestEachTrack:
    def test_every_line_fills_its_section(self, track):
        for section in track.sections:
            for line in (*section.lines.values(), *(part.line for part in track.parts.values())):
                assert section.bars % count_bars(line) == 0, line

    def test_every_part_plays_and_every_layer_has_one(self, track):
        assert {note.part for note in track.notes()} == set(track.parts.values())
        assert {part.layer for part in track.parts.values()} == set(range(LAYERS))

    def test_it_is_in_the_key_that_the_sounds_are_moved_to(self, track):
        in_key = [(note.pitch - track.transposition) % 12 in C_MAJOR for note in track.notes()]
        assert sum(in_key) > 0.9 * len(in_key)

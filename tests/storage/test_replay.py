"""A replay from a stranger."""

import gzip
import json
import os
import random
import tracemalloc
from contextlib import suppress
from dataclasses import fields

import pytest

from breakout import Intent
from breakout.migrations import FORMAT
from breakout.playthrough.playback import Playback
from breakout.storage.replay import BUTTONS, MAX_BYTES, ReplayError, check_record_path, load_replay
from tests.storage.support import begin, play, read_lines, write_lines

HEADER, LEVEL, FIRST, SECOND, LAST = range(5)


@pytest.fixture
def path(store):
    playthrough = begin(store)
    play(playthrough, 400)
    return playthrough.close()


def put(lines, place, value):
    for step in place[:-1]:
        lines = lines[step]
    lines[place[-1]] = value


def places(data, place=()):
    """Where each value is, but for the middle of a long list."""
    if isinstance(data, dict | list):
        for step in data if isinstance(data, dict) else range(min(len(data), 5)):
            yield (*place, step)
            yield from places(data[step], (*place, step))


@pytest.mark.parametrize(
    ("place", "value", "reason"),
    [
        ((HEADER, "kind"), "breakout-save", "not a replay file"),
        ((HEADER, "format"), FORMAT + 1, "update the game"),
        ((HEADER, "rules"), "modern-9999", "update the game"),
        ((HEADER, "rules"), "cricket", "damaged"),
        ((LAST, "snapshot", "rules", "ruleset"), "modern-9999", "update the game"),
        ((HEADER, "level_count"), 10**9, "level_count"),
        ((HEADER, "first_level"), 10**12, "first_level"),
        ((HEADER, "first_level"), 1, "out of place"),
        ((HEADER, "segment_count"), 0, "segment_count"),
        ((HEADER, "segment_count"), 2, "past its end"),
        ((HEADER, "segment_count"), 4, "cut short"),
        ((LEVEL,), "\x1b[2J = 1", "a level in it"),
        ((FIRST, "move", 3), float("nan"), "malformed"),
        ((FIRST, "target_x", 3), float("inf"), "malformed"),
        ((FIRST, "target_x", 3), 10**400, "out of range"),
        ((FIRST, "buttons", 3), sum(BUTTONS.values()) + 1, "buttons"),
        ((FIRST, "buttons"), [0] * 100_000, "buttons"),
        ((FIRST, "move"), [], "incomplete"),
        ((SECOND, "checks"), "", "incomplete"),
        ((SECOND, "snapshot", "tick"), 5, "out of place"),
        ((SECOND, "snapshot", "balls", 0, "x"), float("nan"), "malformed"),
        ((SECOND, "snapshot", "balls", 0, "vx"), 1e300, "vx"),
        ((LAST, "snapshot", "lives"), 10**9, "lives"),
        ((LAST, "snapshot", "effects"), {"\x1b[2J": 1}, "unknown"),
    ],
    ids=lambda value: ascii(value)[:40],
)
def test_a_forged_value_is_refused_with_its_reason(path, place, value, reason):
    lines = read_lines(path)
    put(lines, place, value)
    write_lines(path, lines)
    with pytest.raises(ReplayError) as caught:
        load_replay(path)
    assert reason in str(caught.value).removeprefix(str(path))
    assert str(caught.value).isprintable()


def test_a_swarm_of_balls_is_refused(path):
    lines = read_lines(path)
    lines[FIRST]["snapshot"]["balls"] *= 5000
    write_lines(path, lines)
    with pytest.raises(ReplayError, match="balls at once"):
        load_replay(path)


def test_a_title_stays_text(path):
    lines = read_lines(path)
    lines[HEADER]["title"] = "\x1b[2J" * 1000
    write_lines(path, lines)
    assert load_replay(path).title == "\ufffd[2J" * 50


@pytest.mark.parametrize("sound_lines", [HEADER, LEVEL, FIRST])
def test_a_bomb_is_refused_before_it_is_unpacked(path, sound_lines):
    write_lines(path, read_lines(path)[:sound_lines])
    path.write_bytes(path.read_bytes() + gzip.compress(b" " * 2**20) * 2000)
    tracemalloc.start()
    with pytest.raises(ReplayError, match="too large"):
        load_replay(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < MAX_BYTES


def test_many_lines_that_each_fit_are_refused_together(path):
    header, level, first, *_ = read_lines(path)
    write_lines(path, [header | {"segment_count": 5000}, level])
    padded = gzip.compress(json.dumps(first).encode() + b" " * 2**21 + b"\n")
    path.write_bytes(path.read_bytes() + padded * 100)
    with pytest.raises(ReplayError, match="unpacks to more than 64 MiB"):
        load_replay(path)


def test_a_little_text_cannot_ask_for_millions_of_cells(path):
    huge = "layout = '''\n" + "R" * 64 + "\n" * 4999 + "R\n'''"
    write_lines(path, [read_lines(path)[HEADER] | {"level_count": 2000}] + [huge] * 2000)
    with pytest.raises(ReplayError, match="levels are too large"):
        load_replay(path)


def test_deep_nesting_is_refused(path):
    write_lines(path, read_lines(path)[:FIRST])
    path.write_bytes(path.read_bytes() + gzip.compress(b'{"snapshot":' + b"[" * 10**6 + b"\n"))
    with pytest.raises(ReplayError, match="damaged"):
        load_replay(path)


def test_a_huge_file_is_not_read(path):
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(ReplayError, match="larger than 64 MiB"):
        load_replay(path)


@pytest.mark.posix("named pipes")
def test_a_pipe_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(ReplayError, match="not an ordinary file"):
        load_replay(tmp_path / "pipe")


def test_a_file_cut_or_flipped_anywhere_is_refused_or_means_the_same(path):
    data, original, rng = path.read_bytes(), load_replay(path), random.Random(0)
    ends_of_parts = [at for at in range(len(data)) if data.startswith(b"\x1f\x8b", at)]
    for at in [*ends_of_parts, len(data) - 1, *rng.sample(range(len(data)), 100)]:
        path.write_bytes(data[:at])
        with pytest.raises(ReplayError):
            load_replay(path)
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :])
        with suppress(ReplayError):
            assert load_replay(path) == original


def test_any_value_swapped_for_another_is_refused_or_plays(path):
    text, rng, played = json.dumps(read_lines(path)), random.Random(0), 0
    odd = [None, True, -1, 0, 1, 2**53, 10**30, 1e6, -1e6, 5e-324, "", "victory", [], {}]
    for place in rng.choices(list(places(json.loads(text))), k=120):
        lines = json.loads(text)
        put(lines, place, rng.choice(odd))
        write_lines(path, lines)
        with suppress(ReplayError):
            playback = Playback(load_replay(path))
            for position in (10, 320, 330, 400):
                playback.seek(position)
            played += playback.position == 400
    assert 10 < played < 110


def test_a_recording_may_go_to_a_new_file_an_empty_one_or_an_old_replay(path, tmp_path, store):
    (tmp_path / "empty").touch()
    for target in (tmp_path / "new", tmp_path / "empty", path):
        check_record_path(target)
        assert begin(store, record_to=target).close() == (None if target == path else target)
        playthrough = begin(store, record_to=target)
        playthrough.step(Intent(fire=True))
        assert playthrough.close() == target


def test_a_recording_may_go_nowhere_else(path, tmp_path, breakout_home):
    (tmp_path / "level.toml").write_text("layout = 'R'")
    write_lines(path, [{"kind": "breakout-replay", "format": FORMAT + 1}])
    for target, reason in [
        (tmp_path / "level.toml", "is not a replay"),
        (next(breakout_home.glob("saves/*.save")), "is not a replay"),
        (tmp_path, "is not a replay"),
        (tmp_path / "missing" / "new", "folder does not exist"),
        (path, "newer version"),
    ]:
        with pytest.raises(ReplayError, match=reason):
            check_record_path(target)


@pytest.mark.posix("symbolic links, and its words for a bad path")
def test_a_recording_cannot_go_to_an_impossible_path(tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    for name, reason in [("n" * 300, "too long"), ("loop", "symbolic links")]:
        with pytest.raises(ReplayError, match=reason):
            check_record_path(tmp_path / name)


def test_every_button_of_an_intent_has_a_bit_of_its_own():
    assert set(BUTTONS) == {field.name for field in fields(Intent) if field.type is bool}
    assert sorted(BUTTONS.values()) == [2**power for power in range(len(BUTTONS))]

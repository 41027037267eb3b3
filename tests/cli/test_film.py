"""`breakout replay --gif`."""

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from breakout.cli import main
from breakout.formats import parse_toml
from breakout.playthrough.playthrough import Playthrough
from breakout.scene.gif import encode_gif
from breakout.storage.level_set import LevelSet
from breakout.storage.store import Store
from tests.examples import ROOT

REPLAY = str(ROOT / "tests/release_1/replays/game-04.replay")


def test_a_stretch_of_a_replay_becomes_a_film_of_that_length(tmp_path):
    path = tmp_path / "rally.gif"
    assert (
        main(
            [
                "replay",
                REPLAY,
                "--gif",
                str(path),
                "--width",
                "160",
                "--start",
                "5",
                "--seconds",
                "2",
            ]
        )
        == 0
    )
    with Image.open(path) as film:
        frames = [
            (frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)
        ]
    assert frames[0][0].width == 160
    assert sum(duration for _, duration in frames) == pytest.approx(2000, abs=50)
    assert frames[0][0].tobytes() != frames[-1][0].tobytes()


def test_frames_come_back_as_they_went_in(tmp_path):
    pictures = [Image.new("RGB", (40, 30), "navy") for _ in range(4)]
    pictures[1].paste("white", (5, 5, 9, 9))
    pictures[1].paste("black", (30, 20, 34, 24))
    path = tmp_path / "film.gif"
    path.write_bytes(encode_gif((picture, 0.05) for picture in pictures))
    with Image.open(path) as film:
        for picture, frame in zip(pictures, ImageSequence.Iterator(film), strict=True):
            difference = ImageChops.difference(picture, frame.convert("RGB"))
            assert max(high for _, high in ImageStat.Stat(difference).extrema) <= 8


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["notes.txt"], "is no GIF"),
        (["no/film.gif"], "folder"),
        (["a.gif", "--start", "999"], "long"),
    ],
)
def test_a_mistake_is_named_and_costs_nothing(tmp_path, monkeypatch, capsys, options, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["replay", REPLAY, "--gif", *options]) != 0
    assert message in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_film_is_in_the_theme_that_lies_beside_the_replay(tmp_path):
    level_set = LevelSet("set", "Set", [parse_toml("theme = 'mine'\nlayout = 'RR'")])
    replay, film = tmp_path / "game.replay", tmp_path / "game.gif"
    Playthrough.begin(Store(print), level_set, "normal", seed=1, record_to=replay).close()
    (tmp_path / "mine.theme.toml").write_text("palette = { sky = '#000', court = '#600' }")
    assert main(["replay", str(replay), "--gif", str(film), "--width", "100"]) == 0
    with Image.open(film) as first:
        assert first.convert("RGB").getpixel((25, 50)) == pytest.approx((102, 0, 0), abs=8)

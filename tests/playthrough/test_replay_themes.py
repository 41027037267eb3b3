import shutil
from dataclasses import replace

import msgspec
import pytest

from breakout import load_levels
from breakout.cli import main
from breakout.playthrough.playthrough import Playthrough
from breakout.playthrough.replay_themes import themes_of
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import LONGEST_THEME, load_replay
from tests.formats.files import write


def dunes(folder, theme="title = 'Düne'", title="Dunes"):
    write(folder, "set.toml", f"title = '{title}'\ntheme = 'Sand'")
    write(folder, "1.txt", "RR")
    write(folder, "unused.theme.toml", "")
    write(folder, "sand.theme.toml", theme)
    return folder


def recorded(store, path, tmp_path, *, knows_its_path=True):
    level_set = LevelSet("set", "Dunes", load_levels(path), path if knows_its_path else None)
    game = Playthrough.begin(store, level_set, "normal", seed=1, record_to=tmp_path / "a.replay")
    return load_replay(game.close())


def title_shown(replay):
    return themes_of(replay, pytest.fail).for_level(replay.levels[0], 0).title


def test_a_replay_has_its_theme_when_the_set_is_gone(store, tmp_path):
    replay = recorded(store, dunes(tmp_path / "dunes"), tmp_path)
    shutil.rmtree(tmp_path / "dunes")
    write(tmp_path, "sand.theme.toml", "title = 'A namesake'")
    assert (list(replay.themes), title_shown(replay)) == (["sand"], "Düne")


def test_one_of_format_2_takes_it_from_the_installed_set_of_its_title(store, tmp_path):
    replay = recorded(store, dunes(tmp_path / "dunes"), tmp_path, knows_its_path=False)
    replay = replace(replay, header=msgspec.structs.replace(replay.header, carries_themes=False))
    assert main(["install", str(dunes(tmp_path / "b", "title = 'Other'", "Beach"))]) == 0
    assert title_shown(replay) == "Dawn Meadow"
    assert main(["install", str(tmp_path / "dunes")]) == 0
    assert title_shown(replay) == "Düne"


@pytest.mark.parametrize("theme", ["#" * LONGEST_THEME, b"\0\1"], ids=["huge", "binary"])
def test_a_theme_that_cannot_be_carried_does_not_cost_the_replay(store, tmp_path, theme):
    assert recorded(store, dunes(tmp_path / "dunes", theme), tmp_path).themes == {}

import pytest

from breakout import load_levels
from breakout.ui.dropping import open_dropped_file
from breakout.ui.title import TitleScreen
from tests.formats.files import picture, write, zipped
from tests.ui.driving import choose, play, run, show, tap, words_shown

ABOUT = 'title = "Castle"\nauthor = "Ada"\ndescription = "Storm\\nit."\ntheme = "dusk"'


@pytest.fixture
def drop(window, tmp_path):
    show(window, TitleScreen)

    def drop_set(row="RR"):
        members = {"set.toml": ABOUT, "1.txt": row, "dusk.theme.toml": 'title = "Dusk"'}
        open_dropped_file(window.app, write(tmp_path, "download.zip", zipped(members)))

    return drop_set


def installed(window):
    return [picture(*load_levels(path)) for path in window.app.store.levels_folder.iterdir()]


def test_a_set_is_installed_shown_and_played_in_its_theme(window, drop):
    drop()
    shown = words_shown(window)
    assert {"Castle", "Storm it.", "0 of 1 level cleared · by Ada"} <= set(shown)
    tap(window, "ENTER")
    assert window.top.playthrough.level_set.title == "Castle"
    assert window.app.appearance.theme_of(window.top.game.level, 0).title == "Dusk"


def test_my_levels_does_not_show_the_installed_sets_again(window, drop):
    drop()
    tap(window, "LEFT", "UP")
    run(window, 0.5)
    assert any("Levels that you make" in line for line in words_shown(window))


@pytest.mark.parametrize(
    ("answer", "kept", "caption"),
    [
        ("Cancel", "RR", "Levels"),
        ("Play without installing", "RR", "Level 1"),
        ("Replace it", "GG", "Levels"),
    ],
)
def test_another_version_is_asked_about(window, drop, answer, kept, caption):
    drop()
    drop("GG")
    choose(window, answer)
    assert (installed(window), window.top.caption) == ([kept], caption)


def test_a_game_that_a_set_is_dropped_on_is_saved(window, drop):
    play(window)
    tap(window, "SPACE")
    run(window, 0.25)
    drop()
    window.app.store.flush()
    assert window.app.store.saves.load("test")


def test_a_single_level_just_plays(window, drop, tmp_path):
    open_dropped_file(window.app, write(tmp_path, "a.txt", "RR"))
    assert (window.top.caption, installed(window)) == ("Level 1", [])


def test_a_folder_with_a_bad_file_plays_and_is_not_installed(window, drop, tmp_path):
    write(tmp_path, "set/a.txt", "RR")
    open_dropped_file(window.app, write(tmp_path, "set/b.toml", "layout = 'q'").parent)
    assert (window.top.caption, installed(window)) == ("Level 1", [])


def test_namesakes_are_listed_by_their_files(window, drop, tmp_path):
    for place, row in (("a", "R"), ("b", "G")):
        write(tmp_path, f"{place}/levels/1.txt", row)
        window.on_file_drop(0, 0, [write(tmp_path, f"{place}/levels/2.txt", row * 2).parent])
    assert {"levels.zip", "levels-2.zip"} <= set(words_shown(window))

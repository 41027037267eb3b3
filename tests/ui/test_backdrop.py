import arcade
import pytest
from PIL import Image, ImageChops

from breakout import Game
from breakout.art.scenery import scenery_image
from breakout.art.themes import shipped_theme
from breakout.formats import parse_toml
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.replay import load_replay
from breakout.ui.cross_fade import CrossFade
from breakout.ui.editor import open_editor
from breakout.ui.screens.play import PlayScreen, try_level
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.screens.settings import SettingsScreen
from breakout.ui.screens.starting import continue_game
from breakout.ui.screens.title import TitleScreen
from breakout.ui.set_loading import load_level_set
from tests.ui.driving import choose, play, run, tap

SIZE = 1280, 720


def frame(window, seconds=0.0, intensity=0.0, low=False):
    """The backdrop alone, with a court in the middle."""
    backdrop = window.backdrop
    backdrop.intensity = intensity
    backdrop.update(seconds)
    backdrop.draw(SIZE, low=low)
    backdrop.draw_court((400, 20, 480, 660), 1)
    return arcade.get_image().convert("RGB")


def settled(window, theme):
    window.on_draw()
    window.backdrop.show(theme)
    frame(window)
    window.backdrop.settle()
    return frame(window)


@pytest.fixture
def themed(window):
    """Makes a theme in the player's folder."""
    play(window)

    def make(name, text):
        (window.store.themes_folder / f"{name}.theme.toml").write_text(text)
        window.own_themes = window.read_themes()
        return window.themes.named(name)

    return make


@pytest.mark.parametrize("can_copy", [True, False])
def test_the_window_shows_the_scene_upright_and_calms_it_in_the_court(window, themed, can_copy):
    window.backdrop._fade.can_copy = can_copy
    theme = themed("a", "backdrop.sky = { paint = 'sky', colors = ['#f80', '#0cf'] }")
    shown = settled(window, theme)
    differs = ImageChops.difference(shown, scenery_image(theme, SIZE)).getbbox()
    assert differs == (400 - 4, 40 - 4, 880 + 4, 720)
    assert max(shown.getpixel((640, 360))) < 80


@pytest.mark.parametrize("can_copy", [True, False])
def test_a_world_comes_down_behind_a_soft_edge_or_on_low_a_hard_one(window, themed, can_copy):
    window.backdrop._fade.can_copy = can_copy
    red, blue = (
        themed(name, f"palette.sky = '{sky}'")
        for name, sky in zip("ab", ("#f00", "#00f"), strict=True)
    )
    settled(window, red)
    window.backdrop.prepare(blue)
    settled(window, red)
    window.backdrop.show(blue)
    assert frame(window).getpixel((5, 5)) == (255, 0, 0)
    half_way = frame(window, 0.45)
    reds = [half_way.getpixel((5, y))[0] for y in range(720)]
    assert reds == sorted(reds)
    assert (reds[312], reds[360], reds[408]) == (0, pytest.approx(128, abs=3), 255)
    assert frame(window, 0.45).getpixel((5, 719)) == (0, 0, 255)

    window.backdrop.prepare(red)
    settled(window, blue)
    window.backdrop.show(red)
    frame(window, low=True)
    wiped = frame(window, 0.45, low=True)
    assert (wiped.getpixel((5, 350)), wiped.getpixel((5, 370))) == ((255, 0, 0), (0, 0, 255))

    window.settings.reduced_motion = True
    window.backdrop.prepare(red)
    settled(window, blue)
    window.backdrop.show(red)
    assert frame(window).getpixel((5, 5)) == (255, 0, 0)


def test_the_scene_drifts_builds_with_the_combo_and_can_be_stilled(window, themed):
    theme = themed("a", "backdrop.dust = { paint = 'drift', wind = 0.1, combo = [0, 1] }")
    first = settled(window, theme)
    assert frame(window, 0.5) != first

    window.settings.reduced_motion = True
    resting = frame(window)
    assert frame(window, 0.5) == resting
    roused, on_low = frame(window, 9, intensity=1), frame(window, low=True)
    light = [sum(picture.tobytes()) for picture in (resting, on_low, roused)]
    assert light[0] < light[1] < light[2]


def test_the_players_theme_overrides_the_levels_and_brings_its_music(window):
    screen = play(window)
    window.push(SettingsScreen(window))
    for _ in range(2):
        choose(window, "Theme")
    window.pop()
    window.on_update(0.01)
    window.on_draw()
    assert window.backdrop.theme is shipped_theme("reef")
    assert screen.music(None).track == "reef"
    window.settings.theme = "deleted since"
    assert window.theme_of(screen.game.level, 0).name == "meadow"


@pytest.fixture
def own_set(tmp_path):
    """A set with a theme of its own, which has the name of a shipped one."""
    (tmp_path / "1.toml").write_text("theme = 'high-contrast'\nlayout = 'RR'")
    (tmp_path / "high-contrast.theme.toml").write_text("title = 'Mine'")
    return load_level_set(tmp_path / "1.toml").level_set


def theme_shown(window):
    window.on_update(0.01)
    window.on_draw()
    return window.backdrop.theme.title


def test_a_sets_theme_is_found_for_its_game_its_save_and_its_replay(window, own_set):
    record_to = window.store.drafts_folder / "game.replay"
    playthrough = Playthrough.begin(window.store, own_set, "easy", seed=1, record_to=record_to)
    window.push(TitleScreen(window))
    window.push(PlayScreen(window, playthrough))
    tap(window, "SPACE")
    run(window, 0.1)
    assert theme_shown(window) == "Mine"
    window.pop()
    assert window.themes.named("high-contrast") is shipped_theme("high-contrast")
    continue_game(window, playthrough.slot.name)
    assert theme_shown(window) == "Mine"
    window.replace(ReplayScreen(window, load_replay(record_to)), 2)
    assert theme_shown(window) == "Mine"


def test_a_set_cannot_replace_the_theme_that_the_player_chose(window, own_set):
    window.settings.theme = "high-contrast"
    window.push(PlayScreen(window, Playthrough.begin(window.store, own_set, "easy", seed=1)))
    assert theme_shown(window) == shipped_theme("high-contrast").title


def test_a_test_play_has_the_theme_that_lies_beside_the_edited_level(window, own_set):
    open_editor(window, own_set.path)
    try_level(window, own_set.levels[0])
    assert theme_shown(window) == "Mine"


@pytest.mark.parametrize("chosen", ["", "high-contrast"])
def test_a_theme_with_no_music_leaves_it_to_the_level_or_the_worlds(window, chosen):
    window.settings.theme = chosen
    names = ["", "", "classic", "classic", "cosmos", "missing", ""]
    levels = [parse_toml(f"theme = '{name}'\nlayout = 'RR'") for name in names]
    tracks = [window.music_of(Game(levels, first_level=n)).track for n in range(len(levels))]
    assert tracks == ["meadow", "meadow", "meadow", "reef", "cosmos", "reef", "foundry"]


def test_a_picture_that_was_never_shown_is_not_faded_from(window):
    fade = CrossFade(window.ctx)
    fade.cut_to(Image.new("RGB", SIZE, "red"))
    for color in ("blue", "lime"):
        fade.draw_picture()
        fade.update(0.6)  # One slow frame.
        fade.fade_to(Image.new("RGB", SIZE, color), 1, 0)
    fade.draw_picture()
    fade.draw_remains()
    assert arcade.get_image().getpixel((5, 715))[:3] == (255, 0, 0)

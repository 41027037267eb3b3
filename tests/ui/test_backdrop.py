import threading
from contextlib import closing

import arcade
import pytest
from PIL import Image, ImageChops
from pyglet import gl

from breakout import Game
from breakout.art.pane import dim_tint, tinted, with_court
from breakout.art.scenery import paint_scenery, scenery_image
from breakout.art.themes import shipped_theme
from breakout.formats import parse_toml
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.replay import load_replay
from breakout.ui.backdrop import Backdrop
from breakout.ui.editor.entrances import open_editor
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.play.screen import PlayScreen, try_levels
from breakout.ui.play.starting import continue_game
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.set_loading import load_level_set
from breakout.ui.title import TitleScreen
from tests.ui.driving import choose, play, run, show, tap

SIZE = 1280, 720
COURT, COURT_FROM_TOP = (400, 100, 480, 580), (400, 40, 480, 580)
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SUNSET = "backdrop.sky = { paint = 'sky', colors = ['#f80', '#0cf'] }\n"
HILLS = "backdrop.hills = { paint = 'ridge' }\n"


@pytest.fixture
def backdrop(window, monkeypatch, request):
    """One that has drawn nothing yet. Its parameter says if the driver forces antialiasing on."""
    if getattr(request, "param", False):
        monkeypatch.setattr(window.ctx.info, "get", lambda name: name == gl.GL_SAMPLE_BUFFERS)
        monkeypatch.delattr(gl, "glBlitFramebuffer")
    window.default_camera.use()
    with closing(Backdrop(window.ctx, window.app.settings)) as backdrop:
        yield backdrop


with_and_without_antialiasing = pytest.mark.parametrize("backdrop", [False, True], indirect=True)


@pytest.fixture
def themed(window):
    """Makes a theme in the player's folder."""

    def make(text, name="own"):
        (window.app.store.themes_folder / f"{name}.theme.toml").write_text(text)
        return window.app.appearance.read_themes().named(name)

    return make


@pytest.fixture
def skies(themed):
    """Themes that are all red, all green and all blue."""
    return [themed(f"palette.sky = '#{sky}'", sky) for sky in ("f00", "0f0", "00f")]


@pytest.fixture
def painter(monkeypatch):
    """It notes the themes that it paints, and paints only while its `may_paint` is set."""

    def paint(theme, size, pause):
        paint.has_begun.set()
        paint.may_paint.wait()
        paint.themes.append(theme)
        return paint_scenery(theme, size, pause)

    paint.themes, paint.has_begun, paint.may_paint = [], threading.Event(), threading.Event()
    paint.may_paint.set()
    monkeypatch.setattr("breakout.ui.scenery.paint_scenery", paint)
    yield paint
    paint.may_paint.set()


def frame(backdrop, seconds=0.0, *, courts=(COURT,), size=SIZE, low=False, dimmed=False):
    backdrop.update(seconds)
    backdrop.draw(size, low=low, dimmed=dimmed)
    for court in courts:
        backdrop.draw_court(court, 1)
    return arcade.get_image().convert("RGB")


def settled(backdrop, theme, *prepared):
    """The theme is on show with its court, and the others are painted."""
    backdrop.prepare(theme, *prepared)
    for each in (*prepared, theme):
        backdrop.show(each)
        backdrop.wait()
    frame(backdrop)
    return frame(backdrop)


def by_pillow(theme, court=COURT_FROM_TOP):
    return with_court(scenery_image(theme, SIZE), theme, court, 1)


def difference(one, other):
    """The greatest in any channel of any pixel."""
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def top_and_bottom(picture):
    return picture.getpixel((5, 0)), picture.getpixel((5, 719))


@with_and_without_antialiasing
@pytest.mark.parametrize("pattern", ["line", "vine"])
def test_every_frame_from_the_first_has_the_scenery_and_court_that_pillow_makes(
    backdrop, themed, pattern
):
    backdrop.show(theme := themed(f"{SUNSET}{HILLS}frame.pattern = '{pattern}'"))
    for _ in range(3):
        assert difference(frame(backdrop), by_pillow(theme)) <= 2


def test_the_pane_is_dark_fades_out_below_and_leaves_the_rest_of_the_scenery(backdrop, themed):
    shown = settled(backdrop, theme := themed(SUNSET))
    changed = ImageChops.difference(shown, scenery_image(theme, SIZE)).getbbox()
    assert changed == (400 - 4, 40 - 4, 880 + 4, pytest.approx(620 + 70, abs=4))
    blues = [shown.getpixel((640, y))[2] for y in (360, 640, 660, 700)]
    assert blues[0] < 80 < blues[1] < blues[2] < blues[3]


def test_a_first_frame_with_two_courts_has_both(backdrop, themed):
    backdrop.show(theme := themed(SUNSET))
    courts = (100, 70, 400, 580), (700, 70, 400, 580)
    expected = with_court(by_pillow(theme, courts[0]), theme, courts[1], 1)
    for _ in range(2):
        assert difference(frame(backdrop, courts=courts), expected) <= 2


def test_a_court_goes_when_it_is_no_longer_drawn(backdrop, themed):
    settled(backdrop, theme := themed(SUNSET))
    shown = [frame(backdrop, 1, courts=[(400, 100, 0, 0)]) for _ in range(3)]
    assert shown[-1] == scenery_image(theme, SIZE)


def test_dimming_fades_quickly_unless_motion_is_reduced(window, backdrop, themed):
    bright = settled(backdrop, theme := themed(SUNSET))
    dark = tinted(by_pillow(theme), dim_tint(theme))
    assert difference(frame(backdrop, dimmed=True), bright) <= 2
    assert difference(frame(backdrop, 0.08, dimmed=True), Image.blend(bright, dark, 0.5)) <= 4
    assert difference(frame(backdrop, 0.08, dimmed=True), dark) <= 3

    window.app.settings.reduced_motion = True
    assert frame(backdrop) == bright


@with_and_without_antialiasing
def test_a_world_comes_down_behind_a_soft_edge(backdrop, skies):
    red, _, blue = skies
    settled(backdrop, red, blue)
    backdrop.show(blue)
    assert top_and_bottom(frame(backdrop)) == (RED, RED)
    half_way = frame(backdrop, 0.45)
    reds = [half_way.getpixel((5, y))[0] for y in range(720)]
    assert reds == sorted(reds)
    assert (reds[312], reds[360], reds[408]) == (0, pytest.approx(128, abs=3), 255)
    assert top_and_bottom(frame(backdrop, 0.45)) == (BLUE, BLUE)


def test_on_low_the_edge_is_hard(backdrop, skies):
    red, _, blue = skies
    settled(backdrop, red, blue)
    backdrop.show(blue)
    frame(backdrop, low=True)
    wiped = frame(backdrop, 0.45, low=True)
    assert (wiped.getpixel((5, 359)), wiped.getpixel((5, 360))) == (BLUE, RED)


def test_a_world_that_was_hardly_seen_is_not_faded_from(backdrop, skies):
    settled(backdrop, *skies)
    for theme in skies[1:]:
        backdrop.show(theme)
        frame(backdrop, 0.1)
    assert top_and_bottom(frame(backdrop, 0.35)) == (BLUE, RED)


def test_after_a_wait_nothing_of_another_world_or_its_court_is_seen(backdrop, skies):
    red, green, blue = skies
    settled(backdrop, red, blue)
    backdrop.show(blue)
    frame(backdrop)
    backdrop.wait()
    assert top_and_bottom(frame(backdrop)) == (BLUE, BLUE)
    backdrop.show(green)
    backdrop.wait()
    assert frame(backdrop, courts=()).getcolors() == [(1280 * 720, GREEN)]


def test_no_frame_but_the_first_waits_for_the_painter(backdrop, skies, painter):
    red, _, blue = skies
    settled(backdrop, red)
    painter.may_paint.clear()
    backdrop.show(blue)
    assert top_and_bottom(frame(backdrop, 9)) == (RED, RED)
    assert top_and_bottom(frame(backdrop, size=(2560, 1440))) == (RED, RED)


def test_painting_begins_with_show_and_what_is_shown_goes_first(backdrop, skies, themed, painter):
    red, green, blue = skies
    painter.may_paint.clear()
    backdrop.show(first := themed(SUNSET))
    assert painter.has_begun.wait(30)
    backdrop.prepare(green, blue)
    backdrop.show(first)
    backdrop.show(red)
    painter.may_paint.set()
    backdrop.wait()
    backdrop.show(blue)
    backdrop.wait()
    assert painter.themes == [first, red, green, blue]


def test_going_back_and_forth_between_two_worlds_paints_each_once(backdrop, skies, painter):
    red, _, blue = skies
    for shown, other in ((red, blue), (blue, red), (red, blue), (blue, red)):
        backdrop.show(shown)
        backdrop.prepare(other)
        backdrop.wait()
    assert painter.themes == [red, blue]


def test_scenery_that_is_painted_smaller_than_the_window_is_enlarged(backdrop, themed, monkeypatch):
    def paint_small(theme, size, pause):
        return paint_scenery(theme, (321, 180), pause)

    monkeypatch.setattr("breakout.ui.scenery.paint_scenery", paint_small)
    backdrop.show(theme := themed(SUNSET + HILLS))
    enlarged = scenery_image(theme, (321, 180)).resize(SIZE, Image.Resampling.BILINEAR)
    assert difference(frame(backdrop), with_court(enlarged, theme, COURT_FROM_TOP, 1)) <= 3


def test_drawing_leaves_the_viewport_the_scissor_and_the_camera(window, backdrop, skies):
    def state():
        context, boxes = window.ctx, [(gl.GLint * 4)(), (gl.GLint * 4)()]
        gl.glGetIntegerv(gl.GL_VIEWPORT, boxes[0])
        gl.glGetIntegerv(gl.GL_SCISSOR_BOX, boxes[1])
        matrices = context.view_matrix, context.projection_matrix
        return [*map(list, boxes), context.active_framebuffer, context.current_camera, *matrices]

    arcade.Camera2D(arcade.LBWH(10, 20, 300, 400), scissor=arcade.LBWH(30, 40, 50, 60)).use()
    before = state()
    backdrop.show(skies[0])
    backdrop.draw(SIZE, low=False, dimmed=True)
    backdrop.draw_court(COURT, 1)
    assert state() == before


def test_the_scenery_drifts_builds_with_the_combo_and_can_be_stilled(window, backdrop, themed):
    theme = themed("backdrop.dust = { paint = 'drift', wind = 0.1, combo = [0, 1] }")
    first = settled(backdrop, theme)
    assert frame(backdrop, 0.5) != first

    window.app.settings.reduced_motion = True
    resting = frame(backdrop)
    assert frame(backdrop, 0.5) == resting
    backdrop.intensity = 1
    roused, on_low = frame(backdrop, 9), frame(backdrop, low=True)
    light = [sum(picture.tobytes()) for picture in (resting, on_low, roused)]
    assert light[0] < light[1] < light[2]


def test_the_players_theme_overrides_the_levels_and_brings_its_music(window):
    screen = play(window)
    show(window, SettingsScreen)
    for _ in range(2):
        choose(window, "Theme")
    window.top.close()
    window.on_update(0.01)
    window.on_draw()
    assert window.app.backdrop.theme is shipped_theme("reef")
    assert screen.music(None).track == "reef"
    window.app.settings.theme = "deleted since"
    assert window.app.appearance.theme_of(screen.game.level, 0).name == "meadow"


@pytest.fixture
def own_set(tmp_path):
    """A set with a theme of its own, which has the name of a shipped one."""
    (tmp_path / "1.toml").write_text("theme = 'high-contrast'\nlayout = 'RR'")
    (tmp_path / "high-contrast.theme.toml").write_text("title = 'Mine'")
    return load_level_set(tmp_path / "1.toml").level_set


def theme_shown(window):
    window.on_update(0.01)
    window.on_draw()
    return window.app.backdrop.theme.title


def test_a_sets_theme_is_found_for_its_game_its_save_and_its_replay(window, own_set):
    record_to = window.app.store.drafts_folder / "game.replay"
    playthrough = Playthrough.begin(window.app.store, own_set, "easy", seed=1, record_to=record_to)
    show(window, TitleScreen)
    show(window, PlayScreen, playthrough)
    tap(window, "SPACE")
    run(window, 0.1)
    assert theme_shown(window) == "Mine"
    window.top.close()
    assert window.app.appearance.themes.named("high-contrast") is shipped_theme("high-contrast")
    continue_game(window.app, playthrough.slot.name)
    assert theme_shown(window) == "Mine"
    window.top.returns_to.give_way_to(ReplayScreen(window.app, load_replay(record_to)))
    assert theme_shown(window) == "Mine"


def test_a_set_cannot_replace_the_theme_that_the_player_chose(window, own_set):
    window.app.settings.theme = "high-contrast"
    show(window, PlayScreen, Playthrough.begin(window.app.store, own_set, "easy", seed=1))
    assert theme_shown(window) == shipped_theme("high-contrast").title


def test_a_test_play_has_the_theme_that_lies_beside_the_edited_level(window, own_set):
    open_editor(window.app, own_set.path)
    try_levels(window.app, [own_set.levels[0]])
    assert theme_shown(window) == "Mine"


@pytest.mark.parametrize("chosen", ["", "high-contrast"])
def test_a_theme_with_no_music_leaves_it_to_the_level_or_the_worlds(window, chosen):
    window.app.settings.theme = chosen
    names = ["", "", "classic", "classic", "cosmos", "missing", ""]
    levels = [parse_toml(f"theme = '{name}'\nlayout = 'RR'") for name in names]
    tracks = [
        window.app.appearance.music_of(Game(levels, first_level=n)).track
        for n in range(len(levels))
    ]
    assert tracks == ["meadow", "meadow", "meadow", "reef", "cosmos", "reef", "foundry"]

"""The court, the HUD and the prompts, in a real window."""

from itertools import combinations, product

import pytest

from tests.game.support import give_at_once
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from dataclasses import replace
from types import SimpleNamespace

import arcade

from breakout import Vec2, campaign
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.storage.replay import load_replay
from breakout.ui.box import Box
from breakout.ui.court.banners import Prompt, open_space
from breakout.ui.court.hud_layout import HudBeside, HudInBars
from breakout.ui.court.view import CourtView
from breakout.ui.play.screen import PlayScreen
from breakout.ui.screen import Screen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.widgets.card import Panel
from breakout.ui.widgets.layout import Row
from tests.scene.support import BOSS, WALL, new_game
from tests.storage.test_fixtures import FIXTURES
from tests.ui.driving import play, run, show, words_shown

SIZES = ((800, 600), (1280, 720), (1920, 1080), (720, 720), (480, 1000))
LAYOUTS = (WALL, BOSS, "R" * 14 + "\n", ("R" * 14 + "\n") * 18, ("R" * 64 + "\n") * 30, "RR\n" * 90)


def overlap(one, other):
    return min(one.within(other).size) > 0.01


def shown_everywhere(window):
    for layout in LAYOUTS:
        level = new_game(layout).level
        level_set = LevelSet("test", "Test", [replace(level, hint="A hint of two lines. " * 4)])
        screen = show(
            window, PlayScreen, Playthrough.begin(window.app.store, level_set, "easy", seed=1)
        )
        screen.view.settle()
        for size in SIZES:
            window.stage.resize(*size)
            yield screen


def plates(screen, kind):
    screen.widgets.lay_out()
    [part] = (each for each in screen.widgets.root.walk() if isinstance(each, kind))
    return [each.box for each in part.walk() if isinstance(each, Panel)]


def test_the_court_keeps_its_shape_and_the_hud_keeps_off_it_in_any_window(window):
    for screen in shown_everywhere(window):
        for name in ("laser", "floor", "lightning", "gold-rush", "slow-ball"):
            give_at_once(screen.game, name)
        parts = plates(screen, HudBeside | HudInBars)
        box, court = screen.view.box, screen.game.court
        assert box.width / box.height == pytest.approx(court.width / court.height, rel=0.01)
        assert [pair for pair in combinations([box, *parts], 2) if overlap(*pair)] == []
        for part in (box, *parts):
            assert part.within(window.stage.bounds) == pytest.approx(part)


def test_a_prompt_keeps_off_the_ball_and_where_there_is_room_off_the_bricks(window):
    for screen in shown_everywhere(window):
        cards, view = plates(screen, Prompt), screen.view
        [ball] = screen.game.balls
        things = [Box.around(view.to_canvas(ball.x, ball.y), 2, 2)]
        if open_space(view).height > 130:
            things += [view.box_of(brick.box) for brick in screen.game.bricks_in_view]
        assert cards
        assert [pair for pair in product(cards, things) if overlap(*pair)] == []


def test_a_world_is_named_under_its_first_levels_bricks_until_the_serve(window):
    level_set = LevelSet("test", "Test", campaign())
    for index, is_named in ((8, True), (9, False)):
        playthrough = Playthrough.begin(
            window.app.store, level_set, "easy", seed=1, first_level=index
        )
        show(window, PlayScreen, playthrough).view.settle()
        assert ("Coral Reef" in words_shown(window)) == is_named


def is_red(window, view, x, y=705):
    red, _, blue = arcade.get_pixel(*window.stage.to_pixels(*view.to_canvas(x, y)))[:3]
    return red > blue + 60


def test_darkness_hides_the_bricks(window):
    screen = play(window, "R" * 10)
    for is_lit in (True, False):
        run(window, 1)
        window.on_draw()
        assert is_red(window, screen.view, 90) == is_lit
        give_at_once(screen.game, "darkness")


def test_two_courts_in_one_window_each_show_their_own_game(window):
    class TwoCourts(Screen):
        def content(self):
            return Row(*views)

    window.app.settings.reduced_motion = True
    views = [CourtView(window.app, new_game(row)) for row in ("RRRRR.....", ".....RRRRR")]
    show(window, TwoCourts)
    for view in views:
        view.settle()
    window.on_draw()
    assert [[is_red(window, view, x) for x in (90, 510)] for view in views] == [[1, 0], [0, 1]]


def test_a_slow_display_does_not_turn_the_effects_down(window, monkeypatch):
    monkeypatch.setattr(type(window.screen), "get_mode", lambda screen: SimpleNamespace(rate=30))
    play(window)
    run(window, 4, fps=30)
    assert not window.app.appearance.low_effects
    run(window, 4, fps=15)
    assert window.app.appearance.low_effects


def test_the_effects_are_turned_down_when_frames_run_late_but_not_for_one_stall(window):
    play(window)
    window.on_update(1.9)
    run(window, 3, fps=60)
    assert not window.app.appearance.low_effects
    run(window, 4, fps=30)
    assert window.app.appearance.low_effects
    window.app.settings.effects = "full"
    assert not window.app.appearance.low_effects


@pytest.mark.parametrize(("calm", "slowed"), [(False, True), (True, False)])
def test_the_last_brick_slows_the_clock_unless_motion_is_reduced(window, calm, slowed):
    window.app.settings.reduced_motion = calm
    screen = play(window, "R", "R")
    screen.game.add_ball(Vec2(300, 600), Vec2(0, 400))
    run(window, 1)
    assert (screen.game.bricks_left, screen.game.tick < 50) == (0, slowed)


def test_a_right_click_leaves_a_replay(window):
    below = play(window)
    show(window, ReplayScreen, load_replay(FIXTURES / "format-2/replays/last-game.replay"))
    window.on_draw()
    window.on_mouse_press(600, 300, arcade.MOUSE_BUTTON_RIGHT, 0)
    assert window.top is below

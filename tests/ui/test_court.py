"""The court, the HUD and the prompts, in a real window."""

from itertools import combinations

import pytest

from tests.game.support import give_at_once
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import arcade

from breakout import Vec2
from breakout.game.units import BALL_RADIUS
from breakout.storage.replay import load_replay
from breakout.ui.canvas import Box
from breakout.ui.court.banners import draw_prompt
from breakout.ui.court.hud_layout import arrange, court_room, notes_room
from breakout.ui.court.view import CourtView
from breakout.ui.screens.replay import ReplayScreen
from tests.scene.support import BOSS, WALL, new_game
from tests.storage.test_fixtures import FIXTURES
from tests.ui.driving import play, run

SIZES = ((800, 600), (1280, 720), (1920, 1080), (720, 720), (480, 1000))
LAYOUTS = (WALL, BOSS, "R" * 14 + "\n", ("R" * 14 + "\n") * 18, ("R" * 64 + "\n") * 30, "RR\n" * 90)
READINGS = ("score", "lives", "combo", "beam", "level")


def overlap(a, b):
    across, down = min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)
    return across > 0.01 and down > 0.01


def shown_everywhere(window):
    canvas = window.stage
    for layout in LAYOUTS:
        view = CourtView(window, new_game(layout))
        for size in SIZES:
            canvas.resize(*size)
            view.draw(court_room(canvas, view.game), 1.0)
            yield view


def on_canvas(view, thing, half_width, half_height):
    left, top = view.to_canvas(thing.x - half_width, thing.y + half_height)
    right, foot = view.to_canvas(thing.x + half_width, thing.y - half_height)
    return Box(left, top, right - left, foot - top)


def test_the_hud_and_the_f3_panel_fit_the_window_and_keep_off_the_court(window):
    for view in shown_everywhere(window):
        canvas, game = window.stage, view.game
        for name in ("laser", "floor", "lightning", "gold-rush", "slow-ball"):
            give_at_once(game, name)
        hud = arrange(canvas, game, view.box, READINGS, badges=8)
        parts = [*hud.readings.values(), *hud.effects, *hud.badges, hud.notes]
        parts += [hud.boss] * game.level.has_boss
        assert [pair for pair in combinations([view.box, *parts], 2) if overlap(*pair)] == []
        for part in (*parts, panel := notes_room(canvas, game, view.box)[0]):
            assert canvas.bounds.contains(part.x, part.y)
            assert canvas.bounds.contains(part.right, part.bottom)
        assert not overlap(panel, view.box)


def test_a_portrait_window_gets_larger_text_above_the_court(window):
    canvas, game = window.stage, new_game()
    canvas.resize(480, 1000)
    court = court_room(canvas, game)
    hud = arrange(canvas, game, court, READINGS, badges=0)
    assert hud.zoom * canvas.scale > 0.8
    assert len({box.y for box in hud.readings.values() if box.bottom < court.y}) == 2


def test_a_prompt_keeps_off_the_bricks_and_the_ball(window, monkeypatch):
    cards = []
    monkeypatch.setattr(window.stage, "fill", lambda box, *style: cards.append(box))
    for view in shown_everywhere(window):
        game = view.game
        if window.stage.size == SIZES[-2]:
            game.add_ball(Vec2(game.court.center.x, 130), Vec2(0, 100))
        cards.clear()
        hint = "" if game.in_flight else "A hint that is long enough for two lines. " * 3
        draw_prompt(window.stage, view, "Space to serve", "Move with the mouse", hint)
        things = [on_canvas(view, brick, 30, 15) for brick in game.bricks_in_view]
        things += [on_canvas(view, ball, BALL_RADIUS, BALL_RADIUS) for ball in game.balls]
        assert cards
        assert not any(overlap(card, thing) for card in cards for thing in things)


def test_two_courts_in_one_window_each_show_their_own_game(window):
    play(window)
    window.clear()
    views = [CourtView(window, new_game(row)) for row in ("RRRRR.....", ".....RRRRR")]
    for index, view in enumerate(views):
        view.settle()
        view.draw(Box(480 * index, 0, 470, 720), 1.0)

    def is_red(view, x):
        red, _, blue = arcade.get_pixel(*window.stage.to_pixels(*view.to_canvas(x, 705)))[:3]
        return red > blue + 60

    assert [[is_red(view, x) for x in (90, 510)] for view in views] == [[1, 0], [0, 1]]


def test_the_effects_are_turned_down_when_frames_run_late_but_not_for_one_stall(window):
    play(window)
    window.on_update(1.9)
    run(window, 3, fps=60)
    assert not window.low_effects
    run(window, 4, fps=30)
    assert window.low_effects
    window.settings.effects = "full"
    assert not window.low_effects


@pytest.mark.parametrize(("calm", "slowed"), [(False, True), (True, False)])
def test_the_last_brick_slows_the_clock_unless_motion_is_reduced(window, calm, slowed):
    window.settings.reduced_motion = calm
    screen = play(window, "R", "R")
    screen.game.add_ball(Vec2(300, 600), Vec2(0, 400))
    run(window, 1)
    assert (screen.game.bricks_left, screen.game.tick < 50) == (0, slowed)


def test_a_right_click_leaves_a_replay(window):
    below = play(window)
    window.push(ReplayScreen(window, load_replay(FIXTURES / "format-2/replays/last-game.replay")))
    window.on_draw()
    window.on_mouse_press(600, 300, arcade.MOUSE_BUTTON_RIGHT, 0)
    assert window.top is below

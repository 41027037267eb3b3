"""Plays docs/examples/tiny_breakout.py through its own handlers."""

import runpy

import pytest

from tests.examples import ROOT
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

EXAMPLE = ROOT / "docs/examples/tiny_breakout.py"


@pytest.fixture
def game(own_display, monkeypatch):
    monkeypatch.setenv("DISPLAY", own_display)
    game = runpy.run_path(str(EXAMPLE))["TinyBreakout"]()
    yield game
    game.close()


def play(game, pointer):
    """To the end, or for five minutes. Returns what the window then says."""
    for tick in range(5 * 60 * 64):
        if not (game.lives and game.bricks):
            break
        game.on_mouse_press(0, 0, 1, 0)
        game.on_mouse_motion(pointer(tick), 0, 0, 0)
        game.on_fixed_update(1 / 64)
        assert 0 < game.ball.center.x < 600
    game.on_draw()
    return game.label.text


def test_it_can_be_lost_and_then_won(game):
    assert play(game, lambda tick: 0).startswith("Game over")
    game.on_mouse_press(0, 0, 1, 0)
    assert (game.lives, len(game.bricks)) == (3, 40)
    assert play(game, lambda tick: game.ball.center.x + tick % 71 - 35).startswith("You win")


def test_it_is_under_100_lines():
    assert len(EXAMPLE.read_text(encoding="utf-8").splitlines()) < 100

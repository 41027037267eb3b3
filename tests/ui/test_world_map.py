"""The world map and the ending, on a campaign of two short worlds."""

import pytest

from tests.game.support import arrange, smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.ui.screens.title import TitleScreen
from breakout.ui.screens.world_map import MapScreen
from tests.storage.support import level, served
from tests.ui.driving import choose, click, run, run_until, tap, words_shown

THEMES = ("meadow", "meadow", "reef", "reef")
LEVELS = [level("R" * (n + 1), f"theme = '{theme}'") for n, theme in enumerate(THEMES)]


@pytest.fixture
def world_map(window):
    window.settings.reduced_motion = True
    window.push(TitleScreen(window))
    window.push(MapScreen(window, LevelSet(CAMPAIGN, "Campaign", LEVELS)))
    return window.top


def clear_the_level(window):
    game = window.top.game
    for brick in game.bricks:
        smash(game, brick)
    run(window, 0.1)


def test_the_title_leads_to_the_first_serve_in_two_presses(window):
    window.push(TitleScreen(window))
    tap(window, "ENTER")
    assert "START" in words_shown(window)
    tap(window, "ENTER")
    assert window.top.caption == "Level 1"


def test_every_device_opens_any_level(window, world_map):
    tap(window, "LEFT", "UP", "RIGHT", "RIGHT", "ENTER")
    assert window.top.caption == "Level 3"
    window.pop()
    for button in ("leftshoulder", "right", "a"):
        window._on_button(button)
    assert window.top.caption == "Level 2"
    window.pop()
    click(window, 700, 50)  # The second world's tab.
    click(window, 522, 218)
    assert window.top.caption == "Level 4"


def test_the_map_shows_new_medals_and_moves_on_to_the_saved_game(window, world_map):
    tap(window, "ENTER")
    clear_the_level(window)
    run_until(window, "Level 2")
    window.pop()
    assert world_map.selected == 1
    assert {"3 / 6", "3 / 12", "SAVED"} <= set(words_shown(window))
    tap(window, "ENTER")
    choose(window, "Continue the saved game")
    assert window.screens[-2].game.score == 2100
    choose(window, "Leave the game")
    assert window.top is world_map


@pytest.mark.parametrize("slot", ["campaign", "campaign/2"])
def test_the_map_asks_once_about_a_saved_game_whatever_its_slot(window, world_map, slot):
    saved = served(window.store, *LEVELS, key=CAMPAIGN)
    saved.slot.name = slot
    arrange(saved.game, score=50)
    saved.close()
    world_map.on_uncover()
    tap(window, "ENTER")
    assert "You have a saved game" in words_shown(window)
    tap(window, "DOWN", "ENTER")
    assert window.top.game.score == 0


def test_a_cleared_level_can_be_played_alone(window, world_map):
    tap(window, "ENTER")
    clear_the_level(window)
    run_until(window, "Level 2")
    window.pop()
    tap(window, "LEFT", "ENTER")
    choose(window, "Play this level")
    assert window.top.playthrough.mode.name == "single level"


def test_the_last_level_leads_to_the_ending_and_then_to_the_score(window, world_map):
    tap(window, "DOWN", "RIGHT", "ENTER")
    clear_the_level(window)
    run_until(window, "The end")
    tap(window, "SPACE", "SPACE")  # Meant for the ball.
    run(window, 1.75)
    tap(window, "SPACE")
    assert "Thank you for playing. The map holds 9 more medals." in words_shown(window)
    tap(window, "SPACE")
    assert window.top.caption == "Victory"

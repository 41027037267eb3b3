"""The world map and the ending, on a campaign of two short worlds."""

import pytest

from tests.game.support import arrange, smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import MOUSE_BUTTON_RIGHT, get_pixel

from breakout import campaign
from breakout.art.scenery import scenery_image
from breakout.art.themes import shipped_theme
from breakout.playthrough.milestones import milestones
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.fingerprint import fingerprint
from breakout.storage.level_set import CAMPAIGN, LevelSet
from breakout.storage.records import Best, Conditions
from breakout.ui.play.screen import PlayScreen
from breakout.ui.screens.world_map import MapScreen
from breakout.ui.title import TitleScreen
from tests.storage.support import level, served
from tests.ui.driving import (
    choose,
    click,
    control,
    run,
    run_until,
    says,
    screens,
    show,
    tap,
    words_shown,
)

THEMES = ("meadow", "meadow", "reef", "reef")
LEVELS = [level("R" * (n + 1), f"theme = '{theme}'") for n, theme in enumerate(THEMES)]


@pytest.fixture
def world_map(window):
    window.app.settings.reduced_motion = True
    show(window, TitleScreen)
    show(window, MapScreen, LevelSet(CAMPAIGN, "Campaign", LEVELS))
    return window.top


def clear_the_level(window):
    game = window.top.game
    for brick in game.bricks:
        smash(game, brick)
    run(window, 0.1)


def test_the_title_leads_to_the_first_serve_in_two_presses(window):
    show(window, TitleScreen)
    tap(window, "ENTER")
    assert " START " in words_shown(window)
    tap(window, "ENTER")
    assert window.top.caption == "Level 1"


def test_every_device_opens_any_level(window, world_map):
    tap(window, "UP", "RIGHT", "DOWN", "ENTER")
    assert window.top.caption == "Level 3"
    window.top.close()
    for button in ("leftshoulder", "right", "a"):
        window.on_button(button)
    assert window.top.caption == "Level 2"
    window.top.close()
    click(window, *control(window, "Coral Reef").box.center)
    stop = control(window, " 4 ").children[1].box.center
    click(window, *stop, MOUSE_BUTTON_RIGHT)
    assert window.top is world_map
    click(window, *stop)
    assert window.top.caption == "Level 4"


def test_the_map_shows_new_medals_and_moves_on_to_the_saved_game(window, world_map):
    tap(window, "ENTER")
    clear_the_level(window)
    run_until(window, "Level 2")
    window.top.close()
    assert world_map.selected == 1
    assert {"4 / 8", "4 / 16", " SAVED "} <= set(words_shown(window))
    tap(window, "ENTER")
    choose(window, "Continue the saved game")
    assert screens(window)[-2].game.score == 8800
    choose(window, "Leave the game")
    assert window.top is world_map


@pytest.mark.parametrize("slot", ["campaign", "campaign/2"])
def test_the_map_asks_once_about_a_saved_game_whatever_its_slot(window, world_map, slot):
    saved = served(window.app.store, *LEVELS, key=CAMPAIGN)
    saved.slot.name = slot
    arrange(saved.game, score=50)
    saved.close()
    world_map.on_show_view()
    tap(window, "ENTER")
    assert "You have a saved game" in words_shown(window)
    tap(window, "DOWN", "ENTER")
    assert window.top.game.score == 0


def test_a_cleared_level_can_be_played_alone(window, world_map):
    tap(window, "ENTER")
    clear_the_level(window)
    run_until(window, "Level 2")
    window.top.close()
    tap(window, "LEFT", "ENTER")
    choose(window, "Play this level")
    assert window.top.playthrough.mode.name == "single level"


@pytest.mark.parametrize(("seconds", "said"), [(75, True), (0, False)])
def test_a_best_time_is_told(window, world_map, seconds, said):
    window.app.store.add_best(
        fingerprint(LEVELS[0]), Conditions("modern-1", "normal"), Best(1, seconds)
    )
    tap(window, "ENTER")
    clear_the_level(window)
    run(window, 3)
    assert says(window, "Your fastest yet") == said


def test_the_last_level_leads_to_the_ending_and_then_to_the_score(window, world_map):
    tap(window, "PAGEDOWN", "RIGHT", "ENTER")
    clear_the_level(window)
    run_until(window, "The end")
    window.app.settings.reduced_motion = False
    tap(window, "SPACE", "SPACE")  # Meant for the ball.
    run(window, 1.75)
    tap(window, "SPACE")
    assert "Thank you for playing. The map holds 12 more medals." in words_shown(window)
    tap(window, "SPACE")
    assert window.top.caption == "Victory"


def test_the_ending_waits_for_the_last_boss_wherever_it_is(window):
    window.app.settings.reduced_motion = True
    bosses = [level("e" * n, "legend.e.kind = 'boss'\nboss.health = 1") for n in (1, 2)]
    show(window, TitleScreen)
    show(window, MapScreen, LevelSet(CAMPAIGN, "Campaign", bosses))
    tap(window, "RIGHT", "ENTER")
    run(window, 0.1)
    clear_the_level(window)
    run_until(window, "Victory")
    assert says(window, "you must still beat: Boss")
    screens(window)[-2].close()
    tap(window, "ENTER")
    run(window, 0.1)
    clear_the_level(window)
    slot = window.top.playthrough.slot.name
    window.top.close()
    show(window, PlayScreen, Playthrough.resume(window.app.store, slot))
    tap(window, "SPACE")
    run_until(window, "The end")
    window.top.close()
    assert not milestones(window.app.store, window.top.playthrough).earns_the_ending
    run_until(window, "Level 2")


def test_enough_medals_open_a_worlds_secret_level(window, world_map):
    tap(window, "RIGHT", "RIGHT", "ENTER")
    assert says(window, "Win 6 more medals in this world")
    assert not says(window, "Walled Garden")
    tap(window, "LEFT", "LEFT", "ENTER")
    for opened in (False, True):
        clear_the_level(window)
        run(window, 3)
        assert says(window, "A secret level has opened") == opened
        run_until(window, f"Level {2 + opened}")
    window.top.close()
    tap(window, "LEFT", "ENTER")
    assert [level.name for level in window.top.game.levels] == ["Walled Garden"]
    assert window.top.caption == "Secret level"
    clear_the_level(window)
    run_until(window, "Level finished")
    screens(window)[-2].close()
    window.app.settings.difficulty = "hard"
    world_map.on_show_view()
    world_map.selected = len(LEVELS)
    assert says(window, "Walled Garden")


def test_the_title_and_the_map_show_the_world_that_the_player_has_reached(window):
    served(window.app.store, *campaign(), key=CAMPAIGN, first_level=17).close()
    show(window, TitleScreen)
    run(window, 1 / 64)
    assert window.app.backdrop.theme.name == "foundry"
    window.app.settings.theme = "classic"
    run(window, 1 / 64)
    window.on_draw()
    choose(window, "Campaign")
    window.on_draw()
    foundry = scenery_image(shipped_theme("foundry"), (1280, 720))
    assert get_pixel(2, 400)[:3] == pytest.approx(foundry.getpixel((2, 319)), abs=12)

"""What the play screen adds to the rules: rewind, skip, single ticks, reloading and endings."""

import os
import shutil

import pytest

from tests.game.support import arrange, give_at_once, smash
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import get_pixel, key

from breakout import Vec2
from breakout.autopilot.bot import Bot
from breakout.autopilot.players import new_player
from breakout.formats import shipped_levels
from breakout.playthrough.modes import WATCH
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.records import Conditions
from breakout.storage.replay import load_replay
from breakout.storage.store import Store
from breakout.ui.play.screen import PlayScreen, try_levels
from breakout.ui.play.starting import start_game
from breakout.ui.screens.browser import BrowserScreen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.screens.scores import ScoresScreen
from breakout.ui.set_loading import load_level_set
from breakout.ui.title import TitleScreen
from breakout.ui.watch import Watcher
from tests.examples import ROOT
from tests.storage.support import QUICK, add_score, high_scores
from tests.storage.test_fixtures import FIXTURES
from tests.ui.driving import (
    choose,
    control,
    play,
    point_at,
    run,
    run_until,
    says,
    screens,
    show,
    tap,
)

SEALED = "###\n#R#\n###\n"


def test_holding_rewind_runs_a_practice_game_backward_and_no_other(window):
    for difficulty, tick in (("practice", 64), ("normal", 160)):
        screen = play(window, difficulty=difficulty)
        tap(window, "SPACE")
        run(window, 2)
        window.on_key_press(key.R, 0)
        run(window, 0.5)
        window.on_draw()
        window.on_key_release(key.R, 0)
        assert screen.game.tick == tick


def test_a_sealed_level_is_skipped_by_its_key_or_from_the_pause_menu(window):
    screen = play(window, SEALED, SEALED, "RRR")
    tap(window, "N")
    run(window, 4.1)
    assert screen.playthrough.level_number == 2
    tap(window, "P")
    choose(window, "Skip this level")
    run(window, 4.1)
    assert (screen.playthrough.level_number, screen.game.score) == (3, 0)


def test_with_the_colliders_shown_the_game_goes_a_tick_at_a_time(window):
    screen = play(window)
    screen.playthrough.game.add_ball(Vec2(300, 580), Vec2(0, 380))
    tap(window, "F3", "PERIOD", "PERIOD", "PERIOD")
    run(window, 1)
    window.on_draw()
    assert (screen.game.tick, screen.game.score) == (3, 100)
    tap(window, "COMMA")
    run(window, 1)
    assert screen.game.tick == 67


def test_a_high_score_is_kept_if_the_window_closes_during_name_entry(window):
    play(window, "R").playthrough.game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run_until(window, "Victory")
    run(window, 0.1)
    window.on_text("Ad")
    window.on_close()
    (score,) = high_scores(Store(pytest.fail), "test")
    assert (score.name, score.score) == ("Ad", 2100)


def test_a_high_score_is_kept_if_the_window_closes_before_the_summary(window):
    play(window, "R").playthrough.game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run(window, 0.25)
    window.on_close()
    assert [entry.score for entry in high_scores(Store(pytest.fail), "test")] == [2100]


def test_continue_offers_the_save_of_every_set(window, tmp_path):
    show(window, TitleScreen)
    for name in ("older", "newer"):
        (tmp_path / name).write_text("RRR")
        window.on_file_drop(0, 0, [str(tmp_path / name)])
        tap(window, "SPACE")
        run(window, 0.25)
        window.top.close()
    tap(window, "RIGHT", "ENTER")
    assert screens(window)[-2].playthrough.level_set.title == "older"


def test_play_again_starts_afresh(window):
    play(window, "R", difficulty="practice").playthrough.game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run_until(window, "Victory")
    tap(window, "SPACE")  # Meant for the ball.
    choose(window, "Play again")
    game = window.top.playthrough.game
    assert (game.score, game.bricks_left, len(screens(window))) == (0, 1, 2)
    assert window.app.store.records().tables == []


def test_a_new_game_asks_before_it_replaces_a_saved_one(window):
    playthrough = play(window).playthrough
    tap(window, "SPACE")
    run(window, 2)
    window.top.close()
    start_game(window.app, playthrough.level_set)
    choose(window, "Continue the saved game")
    assert window.top.caption == "Paused"
    assert screens(window)[-2].playthrough.game.snapshot() == playthrough.game.snapshot()


def test_continuing_and_leaving_at_once_keeps_the_last_replay(window):
    playthrough = play(window).playthrough
    tap(window, "SPACE")
    run(window, 1)
    window.top.close()
    choose(window, "Continue")
    window.top.returns_to.close()
    assert load_replay(playthrough.close()).length == 64


def test_watch_reloads_on_save_and_shows_an_error_over_the_last_good_level(window, tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("RRR")

    def start(level_set, index):
        return PlayScreen(
            window.app, Playthrough.begin(window.app.store, level_set, "easy", seed=0, mode=WATCH)
        )

    def save(text):
        path.write_text(text)
        os.utime(path, ns=(0, len(text)))
        watcher.poll()
        watcher.poll()

    watcher = Watcher(window.app, path, lambda: load_level_set(path), start)
    window.app.screens.push(start(load_level_set(path).level_set, 0))
    window.on_deactivate()  # The author is in a text editor.
    run(window, 1 / 64)
    save("RRR\nRQR\n")
    assert window.app.notices.showing.startswith("level.txt:2:2: ")
    assert screens(window)[0].playthrough.game.bricks_left == 3
    save("RRRRR")
    assert window.top.playthrough.game.bricks_left == 5
    assert window.app.notices.pinned is None


def test_a_bot_plays_under_its_own_name(window):
    play(window, autopilot=Bot(ROOT / "docs/examples/bot.py"))
    assert says(window, "bot is playing")


def test_a_replay_pauses_steps_seeks_and_changes_speed(window):
    playthrough = play(window, autopilot=new_player()).playthrough
    run(window, 12)
    window.top.give_way_to(ReplayScreen(window.app, load_replay(playthrough.close())))
    playback = window.top.playback
    run(window, 1)
    tap(window, "SPACE")
    run(window, 1)
    assert playback.position == 64
    tap(window, "PERIOD", "PERIOD", "COMMA", "RIGHT")
    assert playback.position == 65 + 5 * 64
    tap(window, "UP")
    run(window, 1 / 64)
    tap(window, "SPACE")
    run(window, 1)
    assert playback.position == 65 + 7 * 64
    tap(window, "END", "F3")
    window.on_draw()
    assert playback.game.snapshot() == playthrough.game.snapshot()


def test_an_effect_loses_no_time_to_a_pause_or_its_countdown(window):
    game = play(window).game
    tap(window, "SPACE")
    run(window, 1 / 64)
    give_at_once(game, "gun")
    tap(window, "P")
    run(window, 10)
    tap(window, "P")
    run(window, 1)
    assert game.effects == {"gun": 5 * 64}


def test_a_kill_at_name_entry_leaves_the_score_under_the_last_name_used(window):
    window.app.settings.player_name = "Zoë"
    play(window, "R").game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run_until(window, "Victory")
    run(window, 0.1)
    window.on_text("Ad")
    assert [entry.name for entry in high_scores(Store(pytest.fail), "test")] == ["Zoë"]


@pytest.mark.parametrize("captured", [False, True])
def test_the_paddle_goes_at_once_to_where_the_mouse_went_during_the_countdown(window, captured):
    window.app.settings.capture_mouse = captured
    screen = play(window)
    tap(window, "SPACE")
    run(window, 0.25)
    tap(window, "P", "P")
    run(window, 0.5)
    if captured:
        window.on_mouse_motion(0, 0, -2000, 0)
    else:
        point_at(window, 0)
    window.on_draw()
    paddle = screen.game.paddle
    assert (screen.game.tick, paddle.x) == (16, 300)
    while screen.game.tick < 19:
        run(window, 1 / 64)
    assert paddle.x == pytest.approx(paddle.half_width)


def test_continue_shows_the_bricks_behind_the_pause_card(window):
    play(window, "RRRRRRRRRR\n" * 2)
    tap(window, "SPACE")
    run(window, 0.25)
    window.top.close()
    choose(window, "Continue")
    run(window, 0.5)
    window.on_draw()
    screen = screens(window)[-2]
    brick = screen.game.bricks[0]
    on_it, below = (
        get_pixel(*window.stage.to_pixels(*screen.view.to_canvas(brick.x, y)))[0]
        for y in (brick.y, brick.y - 60)
    )
    assert on_it > below + 30


def test_a_level_picked_in_levels_spares_the_campaigns_save_and_leads_to_the_next(window):
    show(window, TitleScreen)
    start_game(window.app, load_level_set(shipped_levels()).level_set)
    campaign = window.top.playthrough
    arrange(campaign.game, score=500)
    tap(window, "SPACE")
    run(window, 0.25)
    window.top.close()
    for answer in ("Play on from here", "Play this level"):
        screens(window)[0].open(BrowserScreen(window.app))
        tap(window, "LEFT", "LEFT", "RIGHT", "RIGHT", "ENTER")
        choose(window, answer)
        assert window.top.caption == "Level 2"
        tap(window, "SPACE")
        run(window, 0.25)
    smash(window.top.game, *window.top.game.bricks)
    run_until(window, "Level finished")
    window.on_draw()
    choose(window, "Next level")
    assert window.top.caption == "Level 3"
    window.top.close()
    assert window.top.caption == "Levels"
    assert (
        Playthrough.resume(window.app.store, "campaign").game.snapshot() == campaign.game.snapshot()
    )


def test_the_window_plays_by_the_rules_and_at_the_speed_in_the_settings(window):
    assert window.app.settings.ruleset == "modern"
    for ruleset in ("modern", "classic"):
        window.app.settings.ruleset = ruleset
        try_levels(window.app, [QUICK])
        assert window.top.game.rules.ruleset == ruleset
    window.app.settings.game_speed = 70
    keeper = play(window).playthrough.scorekeeper
    tap(window, "SPACE")
    run(window, 0.25)
    assert keeper.conditions == Conditions("classic", "normal", 70)


def test_high_scores_open_on_the_table_of_the_settings_and_reach_every_other(window, breakout_home):
    shutil.copy(FIXTURES / "format-1" / "scores.json", breakout_home)
    window.app.settings.ruleset, window.app.settings.difficulty = "classic", "hard"
    for conditions in (Conditions("classic", "easy", 80), Conditions("classic", "hard")):
        add_score(window.app.store, 5, key="campaign", conditions=conditions)
    show(window, ScoresScreen)
    headings = []
    for _ in range(5):
        headings.append(control(window, "Each difficulty").value)
        tap(window, "RIGHT")
    assert headings == [
        "Hard, classic rules",
        "Easy, classic rules, 80% speed",
        "Normal, classic rules, from the first release",
        "Level bests from the first release",
        "Hard, classic rules",
    ]

"""What the play screen adds to the rules: rewind, skip, single ticks, reloading and endings."""

import os

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import key

from breakout import Vec2
from breakout.game.effects import collect
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.replay import load_replay
from breakout.ui.screens.play import PlayScreen
from breakout.ui.screens.replay import ReplayScreen
from breakout.ui.screens.starting import start_game
from breakout.ui.screens.title import TitleScreen
from breakout.ui.set_loading import load_level_set
from breakout.ui.watch import Watcher
from tests.ui.driving import choose, play, run, tap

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
    run(window, 1)
    window.on_text("Ad")
    window.on_close()
    (score,) = window.store.high_scores("test", "normal")
    assert (score.name, score.score) == ("Ad", 2100)


def test_a_high_score_is_kept_if_the_window_closes_before_the_summary(window):
    play(window, "R").playthrough.game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run(window, 0.25)
    window.on_close()
    assert [entry.score for entry in window.store.high_scores("test", "normal")] == [2100]


def test_continue_offers_the_save_of_every_set(window, tmp_path):
    window.push(TitleScreen(window))
    for name in ("older", "newer"):
        (tmp_path / name).write_text("RRR")
        window.on_file_drop(0, 0, [str(tmp_path / name)])
        tap(window, "SPACE")
        run(window, 0.25)
        window.pop()
    tap(window, "RIGHT", "ENTER")
    assert window.screens[-2].playthrough.level_set.title == "older"


def test_play_again_starts_afresh(window):
    play(window, "R", difficulty="practice").playthrough.game.add_ball(Vec2(300, 660), Vec2(0, 380))
    run(window, 1)
    tap(window, "SPACE")  # Meant for the ball.
    choose(window, "Play again")
    game = window.top.playthrough.game
    assert (game.score, game.bricks_left, len(window.screens)) == (0, 1, 2)
    assert window.store.high_scores("test", "practice") == []


def test_a_new_game_asks_before_it_replaces_a_saved_one(window):
    playthrough = play(window).playthrough
    tap(window, "SPACE")
    run(window, 2)
    window.pop()
    start_game(window, playthrough.level_set)
    choose(window, "Continue the saved game")
    assert window.top.caption == "Paused"
    assert window.screens[-2].playthrough.game.snapshot() == playthrough.game.snapshot()


def test_continuing_and_leaving_at_once_keeps_the_last_replay(window):
    playthrough = play(window).playthrough
    run(window, 1)
    window.pop()
    choose(window, "Continue")
    window.pop(2)
    assert load_replay(playthrough.close()).length == 64


def test_watch_reloads_on_save_and_shows_an_error_over_the_last_good_level(window, tmp_path):
    path = tmp_path / "level.txt"
    path.write_text("RRR")

    def start(level_set, index):
        return PlayScreen(
            window, Playthrough.begin(window.store, level_set, "easy", seed=0, keep=False)
        )

    def save(text):
        path.write_text(text)
        os.utime(path, ns=(0, len(text)))
        watcher.poll()
        watcher.poll()

    watcher = Watcher(window, path, lambda: load_level_set(path), start)
    window.push(start(load_level_set(path).level_set, 0))
    window.on_deactivate()  # The author is in a text editor.
    run(window, 1 / 64)
    save("RRR\nRQR\n")
    assert window.notices.showing.startswith("level.txt:2:2: ")
    assert window.screens[0].playthrough.game.bricks_left == 3
    save("RRRRR")
    assert window.top.playthrough.game.bricks_left == 5
    assert window.notices.pinned is None


def test_a_replay_pauses_steps_seeks_and_changes_speed(window):
    playthrough = play(window, autopilot=True).playthrough
    run(window, 12)
    window.replace(ReplayScreen(window, load_replay(playthrough.close())))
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
    state = play(window).state
    tap(window, "SPACE")
    run(window, 1 / 64)
    collect(state, "gun")
    tap(window, "P")
    run(window, 10)
    tap(window, "P")
    run(window, 1)
    assert state.effects == {"gun": 5 * 64}

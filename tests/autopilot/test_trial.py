import pytest

from breakout import Intent, Rules, Vec2
from breakout.autopilot import trial
from breakout.autopilot.trial import Trial, play_level, play_out, time_limit
from tests.game.support import let_fall, level, new_game


class Script:
    """A player that waits, and has things happen to the game at given ticks."""

    def __init__(self, happenings):
        self._happenings = happenings

    def intent(self, game):
        self._happenings.get(game.tick, lambda _: None)(game)
        return Intent()


def lose_the_ball(game):
    game.add_ball(Vec2(20, -50), Vec2(0, -380))


def win_a_life(game):
    let_fall(game, "extra-life", game.paddle.x, game.paddle.y)


def break_a_brick(game):
    ball = game.add_ball(Vec2(game.bricks[0].x, game.bricks[0].box.bottom - 12), Vec2(0, 380))
    ball.set_speed(128)


@pytest.mark.parametrize("endless", [False, True])
def test_lives_are_counted_alike_whether_or_not_they_are_endless(endless):
    script = {1: lose_the_ball, 2: win_a_life, 3: lose_the_ball, 4: win_a_life, 5: break_a_brick}
    result = play_out(new_game("R.........", endless_lives=endless), Script(script))
    assert (result.lives_lost, result.lives_won, result.lives_needed) == (2, 2, 2)


def test_the_last_bricks_many_balls_and_the_longest_lull_are_timed():
    script = dict.fromkeys((63, 191, 223, 255), break_a_brick)
    result = play_out(new_game("R.R.R.R..."), Script(script))
    assert (result.seconds, result.last_bricks_seconds) == (4, 3)
    assert result.many_balls_seconds == 33 / 64
    assert result.longest_lull_seconds == 127 / 64


def test_a_cleared_level_reports_its_game_time():
    ticks = []
    result = play_level(level("..RRRR...."), watch=lambda game: ticks.append(game.tick))
    assert (result.cleared, result.seconds, result.bricks_left) == (True, len(ticks) / 64, 0)


def test_a_sealed_brick_is_not_skipped(monkeypatch):
    monkeypatch.setattr(trial, "TIME_LIMIT_SECONDS", 15)
    monkeypatch.setattr(trial, "SECONDS_PER_TOWER_ROW", 0)
    result = play_level(level("R#........ ##....R..."), rules=Rules())
    assert (result.cleared, result.seconds, result.bricks_left) == (False, 15, 1)


def test_a_level_with_nothing_to_break_is_cleared_at_once():
    assert play_level(level("#..#")) == Trial(bricks_left=0, lives=3, seconds=0)


def test_only_a_tower_gets_more_than_ten_minutes():
    assert [time_limit(level("R " * rows)) for rows in (1, 30, 60)] == [600, 600, 1200]

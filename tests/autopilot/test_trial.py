from breakout import Rules
from breakout.autopilot import trial
from breakout.autopilot.trial import Trial, play_level, time_limit
from tests.game.support import level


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

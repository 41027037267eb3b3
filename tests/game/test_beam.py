"""The special move."""

from breakout import Intent
from tests.game.support import brick_at, give, hit, kinds, new_game, run


def test_the_combo_charges_it_and_it_says_so_once():
    game = new_game("RRRRRRRRRR " * 6, ruleset="modern")
    events = []
    while game.charge < 1:
        assert "beam" not in kinds(game.step(Intent(special=True)))
        events += hit(game, game.bricks[-1])
    assert game.combo == 31
    assert kinds(events + hit(game, game.bricks[-1])).count("charged") == 1
    assert game.charge == 1


def test_it_drills_up_the_paddles_column_past_what_it_cannot_harm():
    game = new_game("hhhhhhhhhh R2RRRRRRRR .S........ .#........ RRRRRRRRRR", ruleset="modern")
    give(game, "full-charge")
    run(game, 8, target_x=90)
    events = game.step(Intent(special=True)) + run(game, 80)
    assert kinds(events)[:4] == ["beam", "brick-broken", "brick-hit", "brick-broken"]
    assert brick_at(game, 0, 1).hits == 99 - 9
    assert [brick_at(game, row, 1).kind.name for row in (2, 3)] == ["shielded", "wall"]
    assert (game.charge, game.beam_ticks) == (0, 0)


def test_the_paddle_sweeps_it():
    game = new_game("RRRRRRRRRR", ruleset="modern")
    give(game, "full-charge")
    run(game, 64, special=True, move=0.4)
    assert [brick.cell[1] for brick in game.bricks] == [0, 1, 2, 3, 4]

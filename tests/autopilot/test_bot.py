import pytest

from breakout import Game, Rules, campaign, new_run
from breakout.autopilot.bot import Bot
from breakout.autopilot.trial import play_out
from breakout.cli import main
from breakout.user_code import UserCodeError
from tests.examples import ROOT


def test_the_example_clears_the_first_level():
    game = Game(campaign(), rules=Rules.preset("practice"))
    assert play_out(game, Bot(ROOT / "docs/examples/bot.py")).cleared


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1.0", "must return an Intent, not float"),
        ("return game.ball", "bot.py:3: AttributeError"),
        ("game.step(); return Intent()", "must not step the game"),
    ],
)
def test_a_mistake_in_play_is_named(tmp_path, body, message):
    path = tmp_path / "bot.py"
    path.write_text(f"from breakout import Intent\ndef intent(game):\n    {body}\n")
    with pytest.raises(UserCodeError, match=message):
        Bot(path).intent(Game(campaign()))


def bot_of(tmp_path, intent):
    path = tmp_path / "bot.py"
    path.write_text(f"from breakout import Intent\ndef intent(game):\n    return {intent}\n")
    return Bot(path)


@pytest.mark.parametrize(
    ("intent", "taken"),
    [
        ("Intent(fire=True)", [0]),
        ("Intent(choose=2 if game.tick >= 191 else None)", [2]),
        ("Intent(skip=game.tick >= 191)", []),
    ],
)
def test_the_first_offer_is_taken_for_a_bot_that_gives_no_answer(tmp_path, intent, taken):
    game, bot = new_run(1), bot_of(tmp_path, intent)
    offers = game.offers
    while game.offers:
        game.step(bot.intent(game))
    assert (game.tick, game.perks) == (3 * 64, [offers[index] for index in taken])


def test_a_choice_that_is_not_on_offer_is_the_bots_fault(tmp_path):
    with pytest.raises(UserCodeError, match="from 0 to 2, not 3"):
        bot_of(tmp_path, "Intent(choose=3)").intent(new_run(1))


@pytest.mark.parametrize("command", ["play --bot", "run --bot", "race --against"])
def test_a_file_that_cannot_load_opens_no_window(tmp_path, capsys, command):
    path = tmp_path / "bot.py"
    path.write_text("def intent(game)\n")
    assert main([*command.split(), str(path)]) == 1
    assert "bot.py:1: SyntaxError" in capsys.readouterr().err

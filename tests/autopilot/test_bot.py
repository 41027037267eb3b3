import pytest

from breakout import Game, Rules, campaign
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


def test_a_file_that_cannot_load_opens_no_window(tmp_path, capsys):
    path = tmp_path / "bot.py"
    path.write_text("def intent(game)\n")
    assert main(["play", "--bot", str(path)]) == 1
    assert "bot.py:1: SyntaxError" in capsys.readouterr().err

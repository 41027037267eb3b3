"""Pictures of a game, with no display."""

import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat

from breakout import Intent, render
from breakout.autopilot.pilot import Autopilot
from breakout.scene.renderer import Renderer
from tests.game.support import give_at_once
from tests.scene.support import BOSS, WALL, new_game, throw


def at(image, game, x, y):
    court = game.court
    return image.getpixel(
        (x / court.width * image.width, (court.top - y) / court.height * image.height)
    )


def film(game, renderer, frames):
    """About ten a second."""
    for _ in range(frames):
        for _ in range(6):
            renderer.observe(game, game.step(Intent(special=True)))
        yield renderer.draw(game)


@pytest.mark.parametrize("size", [(640, None), (160, 210)])
def test_things_are_drawn_where_they_are(size):
    game = new_game("RRRRR.....")
    throw(game, (450, 300), (0, 1))
    image = Renderer(*size, plain=bool(size[1])).draw(game)
    assert (image.mode, image.size) == ("RGB", (size[0], size[1] or 768))
    red, _, blue = at(image, game, 90, 705)
    assert red > blue + 60
    assert min(at(image, game, 450, 300)) > 180
    assert max(at(image, game, 450, 705)) < 110


@pytest.mark.parametrize("layout", [WALL, "R.>.2*#R.s\n" * 3, BOSS, "R........R\n" * 40])
def test_a_renderer_that_keeps_its_bricks_draws_what_a_new_one_does(layout):
    game, pilot, renderer = new_game(layout, WALL), Autopilot(), Renderer(173)
    for tick in range(700):
        game.step(pilot.intent(game))
        if tick % 99 == 0:
            assert renderer.draw(game).tobytes() == render(game, 173).tobytes()
    assert game.score


def test_a_film_has_effects_and_is_the_same_every_time():
    def last_frame():
        game = new_game()
        throw(game, (300, 560), (0, 400))
        return [*film(game, Renderer(200), 2)][-1].tobytes(), render(game, 200).tobytes()

    (first, still), (second, _) = last_frame(), last_frame()
    assert first == second != still


@pytest.mark.parametrize("layout", ["**********\n" * 10, BOSS + "RRRRRRRRRR\n" * 3])
def test_nothing_flashes(layout):
    """The court never brightens by a tenth of white within a tenth of a second."""
    game = new_game(layout, WALL, more="[boss]\nhealth = 2" if "e" in layout else "")
    throw(game, (300, 300), (100, 500))
    for name in ("full-charge", "multiball", "lightning", "comet-swarm", "floor"):
        give_at_once(game, name)
    frames = [frame.convert("L") for frame in film(game, Renderer(100), 36)]
    assert not game.bricks_left
    for before, after in pairwise(frames):
        assert ImageStat.Stat(ImageChops.subtract(after, before)).mean[0] < 25.5


@pytest.mark.parametrize("width", [1, 7, 2000])
def test_any_width_will_do(width):
    assert render(new_game("R" * 64), width).width == width


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((new_game(), 0), ValueError, "width must be from 1"),
        ((new_game(), 10**6), ValueError, "width must be from 1"),
        ((new_game(), 64.5), TypeError, "integer"),
        (("level.toml",), TypeError, "only a Game"),
    ],
)
def test_a_bad_argument_is_explained(arguments, error, words):
    with pytest.raises(error, match=words):
        render(*arguments)


def test_pillow_is_loaded_only_to_draw_and_arcade_never():
    program = (
        "import sys, breakout; print('PIL' in sys.modules);"
        "breakout.render(breakout.Game(breakout.campaign()), 64);"
        "print('PIL' in sys.modules, 'arcade' in sys.modules, 'pyglet' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.split() == ["False", "True", "False", "False"], done.stderr

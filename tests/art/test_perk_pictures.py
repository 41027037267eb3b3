from itertools import combinations

from PIL import ImageChops

from breakout.art.perks import BADGES, perk_image
from breakout.game.rulesets import MODERN

PERKS = [*MODERN.perks, *MODERN.fusions, *MODERN.paddles, *MODERN.twists]


def test_every_perk_has_a_picture_that_differs_from_the_others_in_grey():
    assert sorted(BADGES) == sorted(PERKS)
    greys = {name: perk_image(name, 48).convert("L") for name in PERKS}
    for one, other in combinations(PERKS, 2):
        differing = sum(ImageChops.difference(greys[one], greys[other]).histogram()[64:])
        assert differing > 30, (one, other)

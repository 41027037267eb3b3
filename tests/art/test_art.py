from itertools import combinations, pairwise

from PIL import Image, ImageChops, ImageStat

from breakout.art.bricks import brick_image
from breakout.art.powerups import power_up_image
from breakout.art.preview import render_level, thumbnail
from breakout.formats import parse_toml
from breakout.game.kinds import KINDS
from breakout.game.level import brick_spec
from breakout.game.powerups import POWER_UPS, Benefit


def share_that_differs(one, other):
    """Of two pictures seen in grey, on black."""
    greys = [
        Image.alpha_composite(Image.new("RGBA", image.size, "black"), image).convert("L")
        for image in (one, other)
    ]
    plainly = ImageChops.difference(*greys).point(lambda difference: difference > 24)
    return ImageStat.Stat(plainly).mean[0]


def test_brick_kinds_of_one_colour_still_look_different():
    specs = [brick_spec(kind, color="#80a0c0") for kind in KINDS]
    specs += [brick_spec(color="#80a0c0", moves=way) for way in ("left", "up")]
    for one, other in combinations(specs, 2):
        assert share_that_differs(brick_image(one, 30), brick_image(other, 30)) > 0.03, (one, other)


def test_a_brick_looks_different_after_every_hit():
    pictures = [brick_image(brick_spec(hits=9), 30, hits) for hits in range(9, 0, -1)]
    assert all(share_that_differs(*pair) > 0.005 for pair in pairwise(pictures))


def test_every_power_up_looks_different_in_grey():
    for one, other in combinations(POWER_UPS, 2):
        difference = share_that_differs(power_up_image(one, 32), power_up_image(other, 32))
        assert difference > 0.02, (one, other)


def test_the_outline_alone_tells_good_from_bad():
    outlines = {
        (power_up.benefit, power_up_image(name, 32).getchannel("A").tobytes())
        for name, power_up in POWER_UPS.items()
    }
    assert len(outlines) == len({outline for _, outline in outlines}) == len(Benefit)


def test_previews_put_bricks_where_the_level_has_them():
    level = parse_toml("layout = '''\nR.\n.B\n'''")
    image = render_level(level)
    red, empty, blue = (image.getpixel(at) for at in ((60, 45), (120, 45), (120, 75)))
    assert image.size == (180, 120)
    assert red[0] > 200 > red[2]
    assert blue[2] > 200 > blue[0]
    assert max(empty) < 60
    assert thumbnail(level, (147, 112)).size == (147, 112)

from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from breakout.art.bosses import parts_around
from breakout.art.bricks import brick_image
from breakout.art.powerups import power_up_image
from breakout.art.preview import render_level
from breakout.art.themes import WORLDS, shipped_theme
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


@pytest.mark.parametrize("world", WORLDS)
@pytest.mark.parametrize("color", ["#ffffff", "#f2555a", "#5585f5"])
def test_a_brick_is_lit_from_the_top_left_and_is_darker_than_the_ball(world, color):
    grey = brick_image(brick_spec(color=color), 60, None, shipped_theme(world)).convert("L")
    top, bottom, left, right = map(grey.getpixel, ((60, 3), (60, 54), (3, 30), (115, 30)))
    assert top > bottom + 60
    assert left > right + 30
    assert ImageStat.Stat(grey).mean[0] < 205


def boss_part(layout, row, column):
    legend = "a = { kind = 'boss-armor' }\ne = { kind = 'boss', color = '#ffffff' }"
    level = parse_toml(f"layout = '''\n{layout}\n'''\n[legend]\n{legend}")
    return brick_image(level.cells[row][column], 30, around=parts_around(level, row, column))


def test_parts_of_a_boss_that_touch_at_a_corner_hold_on_to_each_other():
    assert boss_part("a.\n.e", 0, 0).getpixel((58, 28))[3] == 255
    assert boss_part("a..\n..e", 0, 0).getpixel((58, 28))[3] == 0


def test_an_eye_scowls_toward_the_body():
    left, right = boss_part("aa.\naea", 1, 1), boss_part(".aa\naea", 1, 1)
    brow = (14, 0, 46, 15)
    assert share_that_differs(left.crop(brow), right.crop(brow)) > 0.1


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

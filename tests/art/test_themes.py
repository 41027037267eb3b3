from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import pytest
from PIL import Image, ImageChops, ImageStat

from breakout.art.border import PATTERNS
from breakout.art.bosses import parts_around
from breakout.art.bricks import HIT_COUNTERS, brick_image
from breakout.art.features import HIDES
from breakout.art.finishes import FINISHES
from breakout.art.palette import MUTED, WHITE
from breakout.art.pane import dim_tint, pane_tint, tinted, with_court
from breakout.art.pieces import PADDLE_SHAPES, ball_image, paddle_image
from breakout.art.preview import postcard
from breakout.art.scenery import PAINTERS, paint_scenery, parameters_of, scenery_image
from breakout.art.scenery.silhouettes import SHAPES
from breakout.art.theme import Layer
from breakout.art.themes import SHIPPED, WORLDS, Theme, Themes, shipped_theme
from breakout.art.themes.reader import MAX_LAYERS, PARAMETERS, STYLES, read_theme
from breakout.formats import load_levels, parse_toml
from breakout.game.kinds import KINDS
from breakout.game.level import brick_spec
from breakout.physics.shapes import Side
from breakout.sound.tracks import TRACKS
from tests.art.test_art import share_that_differs
from tests.examples import ROOT, blocks

LEVEL = parse_toml("layout = 'RR'")
GREY = "#80a0c0"
each_theme = pytest.mark.parametrize("name", SHIPPED)


@cache
def scenery(name):
    return paint_scenery(shipped_theme(name), (320, 180))[0]


def write(folder, text, name="mine"):
    path = folder / f"{name}.theme.toml"
    path.write_text(text, encoding="utf-8")
    return path


def contrast(color, picture):
    """With the picture's lightest pixel, as the web's accessibility guidelines reckon it."""

    def luminance(rgb):
        linear = [c / 3294 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in rgb]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    lightest = max(luminance(rgb) for _, rgb in picture.getcolors(10**6))
    return (luminance(color) + 0.05) / (lightest + 0.05)


def test_the_worlds_differ_as_thumbnails():
    for one, other in combinations(WORLDS, 2):
        difference = ImageChops.difference(scenery(one).reduce(10), scenery(other).reduce(10))
        assert max(ImageStat.Stat(difference).mean) > 25, (one, other)


def test_each_world_has_its_music():
    assert [shipped_theme(name).music for name in WORLDS] == list(WORLDS)
    assert set(WORLDS) <= set(TRACKS)


@each_theme
def test_the_ball_and_the_faintest_text_stand_out(name):
    theme = shipped_theme(name)
    assert contrast(WHITE, tinted(scenery(name), pane_tint(theme))) >= 4.5
    assert contrast(MUTED, tinted(scenery(name), dim_tint(theme))) >= 4.5


@each_theme
def test_kinds_faces_and_hits_differ_in_grey(name):
    def picture(spec, hits=None, faces=None):
        return brick_image(spec, 30, hits, shipped_theme(name), faces)

    specs = [brick_spec(kind, color=GREY) for kind in KINDS]
    specs += [brick_spec(color=GREY, moves=way) for way in ("left", "up")]
    for one, other in combinations(specs, 2):
        assert share_that_differs(picture(one), picture(other)) > 0.025, (one, other)
    eye = brick_spec("boss", color=GREY)
    for pair in combinations([picture(eye, None, (side,)) for side in Side], 2):
        assert share_that_differs(*pair) > 0.05
    for pair in pairwise(picture(brick_spec(color=GREY, hits=hits)) for hits in range(1, 8)):
        assert share_that_differs(*pair) > 0.005


def test_a_boss_has_no_gap_between_its_parts():
    level = parse_toml("layout = 'bbR'\n[legend]\nb = { kind = 'boss' }")
    parts = [parts_around(level, 0, column) for column in range(3)]
    assert [sorted(dict(each)) for each in parts] == [[(0, 0), (1, 0)], [(-1, 0), (0, 0)], []]
    part = brick_image(level.cells[0][0], 30, around=parts[0]).getchannel("A")
    assert (part.getpixel((0, 1)), part.getpixel((59, 1))) == (0, 255)


@each_theme
def test_the_tiniest_pictures_can_be_made(name):
    theme = shipped_theme(name)
    for height in (1, 2, 5):
        for kind in KINDS:
            assert brick_image(brick_spec(kind, hits=6), height, None, theme).height == height
        assert paddle_image(height, height, WHITE, theme).size == ball_image(height, theme).size
    for size in ((1, 1), (200, 3), (3, 200)):
        picture = paint_scenery(theme, size)[0]
        assert with_court(picture, theme, (0, 0, *size), 0.01).size == size


def test_a_scene_comes_out_the_same_each_time():
    assert paint_scenery(shipped_theme("reef"), (320, 180))[0] == scenery("reef")


@pytest.mark.parametrize("painter", PAINTERS)
def test_a_painter_takes_every_value_that_the_reader_allows(painter):
    def allowed(key):
        for value in (-180, -1, 0, 0.002, 0.01, 0.02, 1, 2, 3, 180, 400, "#fff", "gear"):
            try:
                yield PARAMETERS[key](value)
            except ValueError:
                continue

    for key in parameters_of(painter):
        values = list(allowed(key))
        for value in (values[0], values[-1]):
            layer = Layer("only", painter, {key: value})
            picture, drifters = paint_scenery(Theme(backdrop=(layer,)), (48, 27))
            assert picture.size == (48, 27)
            assert all(0 <= drifter.pose(1e4)[3] <= 1 for drifter in drifters)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_leaves_a_mark(shape):
    layer = Layer("only", "scatter", {"shape": shape, "size": (1, 1), "colors": (WHITE,)})
    picture = paint_scenery(Theme(backdrop=(layer,)), (60, 60))[0]
    assert picture != Image.new("RGB", (60, 60), Theme().palette.sky)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("title = 3", 1, "title must be text"),
        ("\nformat = 2", 2, "reads theme format 1"),
        ("title = 'a", 1, "not valid TOML"),
        ("\npalete = {}", 2, "did you mean 'palette'"),
        ("frame = 'vine'", 1, "frame must be a table"),
        ("[[backdrop]]", 1, "backdrop must be a table"),
        ("[palette]\n\nsky = '#12'", 3, "unknown color"),
        ("[bricks]\nfinish = 'glas'", 2, "did you mean 'glass'"),
        ("[backdrop.a]\npaint = 'sky'\n[backdrop.b]\ny = 1", 3, "names its painter"),
        ("[backdrop.a]\npaint = 'rige'", 2, "did you mean 'ridge'"),
        ("[backdrop.a]\npaint = 'sky'\ncount = 3", 3, "unknown key 'count'"),
        ("[backdrop.a]\npaint = 'sky'\ncolors = []", 3, "from 1 to 12 colors"),
        ("[backdrop.a]\npaint = 'stars'\ncount = 99999", 3, "from 1 to 400"),
        ("[backdrop.a]\npaint = 'glow'\nx = nan", 3, "must be a number"),
        ("[backdrop.a]\npaint = 'row'\nsize = [1, 1, 1]", 3, "one number, or two"),
        (
            "[backdrop]\n" + "".join(f"l{n}.paint = 'sky'\n" for n in range(60)),
            MAX_LAYERS + 2,
            "the limit",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_located(tmp_path, text, line, words):
    theme, report = read_theme(write(tmp_path, text))
    assert (theme, [error.line for error in report.errors]) == (None, [line])
    assert words in report.errors[0].message


def test_levels_with_no_theme_or_a_missing_one_go_through_the_worlds():
    for level in (LEVEL, replace(LEVEL, theme="../gone")):
        names = [Themes().for_level(level, index).name for index in range(15)]
        assert tuple(dict.fromkeys(names)) == WORLDS
    assert Themes().for_level(replace(LEVEL, theme="Reef"), 0).name == "reef"


def test_a_theme_beside_the_levels_comes_first_and_is_no_level(tmp_path):
    own, levels = tmp_path / "own", tmp_path / "levels"
    for folder in (own, levels):
        folder.mkdir()
        write(folder, f"title = '{folder.name}'")
    (levels / "1.toml").write_text("theme = 'mine'\nlayout = 'RR'")
    [level], themes = load_levels(levels), Themes([own])
    assert themes.for_level(level, 0).title == "own"
    for path in (levels, levels / "1.toml"):
        assert Themes([own], beside=path).for_level(level, 0).title == "levels"


def test_a_broken_theme_is_warned_of_once_and_passed_over(tmp_path):
    write(tmp_path, "\ntitle = 3")
    warnings = []
    themes, level = Themes([tmp_path], warnings.append), replace(LEVEL, theme="mine")
    assert [themes.for_level(level, 0).name for _ in range(2)] == ["meadow"] * 2
    assert [warning.split(" ")[0] for warning in warnings] == ["mine.theme.toml:2:1:"]


def test_the_manual_lists_every_name_and_its_example_is_a_theme(tmp_path):
    page = ROOT / "docs/themes.md"
    tables = SHIPPED, PAINTERS, PARAMETERS, SHAPES, FINISHES, HIDES, PATTERNS, *STYLES.values()
    names = [name for table in (*tables, HIT_COUNTERS, PADDLE_SHAPES) for name in table]
    text = page.read_text(encoding="utf-8")
    assert [name for name in names if f"`{name}`" not in text] == []
    for painter in PAINTERS:
        assert f"| {' '.join(f'`{key}`' for key in parameters_of(painter))} |" in text, painter
    theme, report = read_theme(write(tmp_path, blocks(page, "toml")[0][1]))
    assert (report.errors, len(paint_scenery(theme, (64, 36))[1]) > 0) == ([], True)


def drifters(layers=1, **arguments):
    backdrop = tuple(Layer(str(name), "drift", arguments) for name in range(layers))
    return paint_scenery(Theme(backdrop=backdrop), (90, 90))[1]


def test_large_drifters_are_few_however_many_layers_they_are_in():
    assert len(drifters(layers=9, count=200, size=(0.5, 0.5))) == 6


@pytest.mark.parametrize("rise", [-1, 1])
def test_a_drifter_in_a_narrow_band_does_not_flash(rise):
    [drifter] = drifters(count=1, down=(0.8, 0.82), rise=rise, spin=1)
    is_dim = [drifter.pose(frame / 60)[3] < 0.5 for frame in range(600)]
    assert 0 < sum(before > after for before, after in pairwise(is_dim)) <= 5


@pytest.mark.parametrize("size", [(300, 200), (8, 4), (40, 400)])
def test_a_postcard_shows_the_bricks_before_their_worlds_scenery(size):
    theme = shipped_theme("foundry")
    dark, bright = (postcard(LEVEL, size, theme, bright=each) for each in (False, True))
    assert bright.getpixel((0, size[1] - 1))[:3] == pytest.approx(
        scenery_image(theme, size).getpixel((0, size[1] - 1)), abs=8
    )
    assert sum(dark.tobytes()) < sum(bright.tobytes())
    assert bright.convert("RGB") != scenery_image(theme, size)

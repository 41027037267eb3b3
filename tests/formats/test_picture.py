import pytest
from PIL import Image, ImageDraw

from tests.formats.files import image_of, picture, read, saved

ART = "R.B./.GG./RRBB"


def loaded(folder, image, kind="PNG", **options):
    report = read(folder, "a", saved(image, kind), **options)
    assert (report.errors, report.format) == ([], "picture")
    return picture(report.levels[0]), [warning.message for warning in report.warnings]


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGBA", "PNG"), ("RGB", "PNG"), ("P", "PNG"), ("P", "GIF"), ("RGB", "BMP")]
)
def test_a_pixel_is_a_brick(tmp_path, mode, kind):
    image = image_of(ART + "/....")
    image = image.convert("RGB").quantize() if mode == "P" else image.convert(mode)
    assert loaded(tmp_path, image, kind) == (ART, [])


def test_black_is_a_brick_where_there_is_transparency(tmp_path):
    image = image_of("R.R")
    image.putpixel((0, 0), (0, 0, 0, 255))
    assert loaded(tmp_path, image) == ("x.R", [])


@pytest.mark.parametrize(
    "size", [(80, 60), (128, 48), (250, 188)], ids=["square", "wide", "uneven"]
)
def test_enlarged_pixel_art_is_recognised(tmp_path, size):
    assert loaded(tmp_path, image_of(ART).resize(size, Image.Resampling.NEAREST)) == (ART, [])


@pytest.mark.parametrize("art", ["RRRR/RRRR", "RRRR/RRRR/GGGG/GGGG", "RRGG"])
def test_small_art_with_broad_stripes_keeps_its_size(tmp_path, art):
    assert loaded(tmp_path, image_of(art)) == (art, [])


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_large_picture_is_reduced(tmp_path, kind):
    image = Image.new("RGB", (400, 200))
    image.paste(
        Image.radial_gradient("L").resize((200, 200)).point(lambda v: 255 - v // 2), (200, 0)
    )
    [level] = read(tmp_path, "a", saved(image, kind), columns=20).levels
    assert (level.columns, level.rows) == (20, 10)
    assert {column for (_, column), _ in level.filled()} == set(range(10, 20))
    assert 1 < len({brick.color for _, brick in level.filled()}) <= 16


def disc(ground):
    image = Image.new("RGB", (200, 200), ground)
    ImageDraw.Draw(image).ellipse((20, 20, 179, 179), "orange")
    return image


@pytest.mark.parametrize("kind", ["MPO", "WEBP"])
def test_a_camera_s_jpeg_and_a_lossy_webp_read_like_a_jpeg(tmp_path, kind):
    image = disc((7, 9, 12))
    more = {"save_all": True, "append_images": [image]} if kind == "MPO" else {}
    report = read(tmp_path, "a", saved(image, kind, **more), columns=10)
    expected = read(tmp_path, "b", saved(image, "JPEG"), columns=10).levels[0]
    assert (report.levels[0].bricks, report.warnings) == (expected.bricks, [])
    assert expected.bricks < 70


@pytest.mark.parametrize(("kind", "ground"), [("PNG", "white"), ("JPEG", "skyblue")])
def test_a_picture_can_keep_its_shape_and_lose_its_background(tmp_path, kind, ground):
    data = saved(disc(ground), kind)
    [warning] = read(tmp_path, "a", data, columns=10).warnings
    assert "background=empty" in warning.message
    report = read(tmp_path, "a", data, columns=10, keep_shape=True, legend="background=empty")
    rows, columns = map(set, zip(*(cell for cell, _ in report.levels[0].filled()), strict=True))
    assert (len(columns), len(rows), report.warnings) == (8, 16, [])


def test_pixel_art_keeps_its_shape_with_two_bricks_for_a_pixel(tmp_path):
    assert loaded(tmp_path, image_of("R.G/.B."), keep_shape=True) == ("R.G/R.G/.B./.B.", [])


def test_the_legend_names_colours(tmp_path):
    assert loaded(tmp_path, image_of("RG"), legend="#f2555a=wall") == ("#G", [])


def test_an_animation_gives_its_first_frame_and_says_so(tmp_path):
    data = saved(image_of("R.G"), "PNG", save_all=True, append_images=[image_of("BBB")])
    report = read(tmp_path, "a.png", data)
    assert (picture(report.levels[0]), "first frame" in report.warnings[0].message) == ("R.G", True)


@pytest.mark.parametrize(
    ("data", "words"),
    [(saved(image_of(ART))[:50], "damaged"), (saved(image_of("..")), "all transparent")],
    ids=["damaged", "blank"],
)
def test_a_picture_that_gives_no_level_says_why(tmp_path, data, words):
    assert words in read(tmp_path, "a.png", data).errors[0].message

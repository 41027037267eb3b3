import arcade
from PIL import Image

from breakout.ui.textures import texture


def square(side, red):
    return Image.new("RGBA", (side, side), (red, 0, 0, 255))


def show(window, *squares):
    """Draws them in a row, and returns the red of each as the window has it."""
    window.on_draw()
    canvas = window.stage
    for place, (side, red) in enumerate(squares):
        canvas.image(texture(square, side, red), canvas.from_pixels(40 * place + side // 2, 400))
    canvas.flush()
    shown = arcade.get_image()
    return [shown.getpixel((40 * place + 5, 320))[0] for place in range(len(squares))]


def test_a_full_atlas_keeps_only_what_is_on_show_and_does_not_grow(window):
    atlas = window.ctx.default_atlas
    size, kept = atlas.size, texture(square, 30, 255)
    for red in range(40):
        assert show(window, (30, 255), (300, red)) == [255, red]
    assert atlas.size == size
    assert texture(square, 30, 255) is kept
    assert sum(each.size == (300, 300) for each in atlas.textures) < 20


def test_the_atlas_grows_when_what_is_on_show_fills_it(window):
    size = window.ctx.default_atlas.size
    assert show(window, *((500, red) for red in range(12))) == [*range(12)]
    assert window.ctx.default_atlas.size > size

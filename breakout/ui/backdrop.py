"""A still, faint night sky at the sides of a wide window."""

from random import Random

import arcade

from breakout.art import stencils
from breakout.art.palette import ACCENT, TEXT, alpha
from breakout.ui.canvas import STAGE_HEIGHT, STAGE_WIDTH
from breakout.ui.sprites import texture

_STARS = 160


class Backdrop:
    def __init__(self) -> None:
        self._stars: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList()
        self._size = (0, 0)

    def draw(self, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = size
            self._scatter_stars(*size)
        self._stars.draw(pixelated=True)

    def _scatter_stars(self, width: int, height: int) -> None:
        self._stars.clear()
        random = Random(1)
        for _ in range(_STARS):
            image = texture(stencils.disc, max(round(random.choice((2, 2, 3)) * height / 720), 2))
            x, y = random.random() * width // 1, random.random() * height // 1
            if abs(x - width / 2) < height * STAGE_WIDTH / STAGE_HEIGHT / 2:
                continue  # Behind text, a star would pass for a full stop.
            star = arcade.BasicSprite(image, 1, x + image.width / 2, y + image.height / 2)
            star.color = alpha(random.choice((TEXT, ACCENT)), random.uniform(0.08, 0.26))
            self._stars.append(star)

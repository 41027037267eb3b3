"""Draws the paddle, the balls, and whatever else flies in the court."""

from collections.abc import Callable, Hashable
from itertools import pairwise
from math import atan2, degrees, dist, inf

from PIL import Image, ImageOps

from breakout.art import stencils
from breakout.art.palette import ACCENT, BAD, GOLD, GOOD, MUTED, WHITE, Rgb, Rgba, alpha
from breakout.art.pieces import ball_image, paddle_image
from breakout.art.powerups import ASPECT, power_up_image
from breakout.game.game import Game
from breakout.game.model.court import FLOOR_HEIGHT
from breakout.game.model.pieces import FALL_SPEED
from breakout.game.modifiers import Modifiers
from breakout.game.systems.gun import SHOT_SPEED
from breakout.game.units import BALL_RADIUS, TICK_RATE
from breakout.ui.court.tracks import TRAIL_TICKS, Point, Tracks
from breakout.ui.sprites import SpritePool, texture

_OPAQUE = (255, 255, 255, 255)
_MOST_TRAILS = 16
_MARGIN = 2


class Painter:
    """Puts sprites into a pool, taking the court's units."""

    def __init__(self, pool: SpritePool, scale: float) -> None:
        self.pool, self.scale = pool, scale

    def picture(
        self, at: Point, size: Point, color: Rgba, make: Callable[..., Image.Image], *args: Hashable
    ) -> None:
        """`make(*args)`, stretched to `size` in pixels, that may lie between two pixels."""
        image = texture(_with_margin, make, *args)
        # arcade samples from the middle of the outermost pixels, so it shows one pixel fewer.
        width = size[0] * (image.width - 1) / (image.width - 2 * _MARGIN)
        height = size[1] * (image.height - 1) / (image.height - 2 * _MARGIN)
        self.pool.put(image, at[0] * self.scale, at[1] * self.scale, width, height, color)

    def block(
        self, x: float, y: float, width: float, height: float, color: Rgb, opacity: float
    ) -> None:
        scale, tint = self.scale, alpha(color, opacity)
        self.pool.put(
            texture(stencils.block), x * scale, y * scale, width * scale, height * scale, tint
        )

    def dot(self, x: float, y: float, size: float, color: Rgb, opacity: float) -> None:
        pixels = max(round(size * self.scale), 2)
        self.picture((x, y), (pixels, pixels), alpha(color, opacity), stencils.disc, pixels)

    def paddle(self, game: Game, at: Point, width: float, recoil: float, opacity: float) -> None:
        """`width` eases toward the true one, and `recoil` runs from 1 to 0 after a hit."""
        scale, paddle = self.scale, game.paddle
        trim = _paddle_color(game.modifiers)
        size = max(round(2 * paddle.half_width * scale), 4), max(round(20 * scale), 2)
        x, y = at[0], at[1] - 5 * recoil
        if game.modifiers.gun:
            self.block(x, y + 13, 7, 10, trim, opacity)
        wide, high = width * (1 + 0.06 * recoil) * scale, size[1] * (1 - 0.18 * recoil)
        self.picture((x, y), (wide, high), alpha(WHITE, opacity), paddle_image, *size, trim)

    def balls(self, game: Game, tracks: Tracks, fraction: float, *, trails: bool) -> None:
        scale, put = self.scale, self.pool.put
        special = _ball_color(game.modifiers)
        # However wide the court, the ball stays large enough to follow.
        size = max(round(2 * BALL_RADIUS * scale), 7)
        tint = (*(special or WHITE), 255)
        places = [(ball, tracks.ball(ball, fraction)) for ball in tracks.trails]
        if trails:
            for ball, at in places[:_MOST_TRAILS]:
                self._trail([*list(tracks.trails[ball])[:-1], at], special or ACCENT)
        for _, (x, y) in places:
            if special and not game.modifiers.miss_chance:
                put(texture(stencils.glow), x * scale, y * scale, 3 * size, 3 * size, tint)
            self.picture((x, y), (size, size), tint, ball_image, size)

    def drops(self, game: Game, fraction: float) -> None:
        behind, height = (1 - fraction) / TICK_RATE, max(round(32 * self.scale), 16)
        for drop in game.drops:
            at, size = (drop.x, drop.y + FALL_SPEED * behind), (round(height * ASPECT), height)
            self.picture(at, size, _OPAQUE, power_up_image, drop.name, height)
        for shot in game.shots:
            self.block(shot.x, shot.y - SHOT_SPEED * behind - 6, 4, 18, GOLD, 1)

    def floor(self, game: Game) -> None:
        if game.modifiers.floor:
            # It fades as the effect that holds it up runs out.
            rows, effects = game.power_ups, game.effects
            ticks = max((effects[n] for n in effects if rows[n].modifiers.floor), default=inf)
            court = game.court
            opacity = min(0.25 + ticks / (2 * TICK_RATE), 1.0)
            self.block(court.width / 2, court.bottom, court.width, 2 * FLOOR_HEIGHT, GOOD, opacity)

    def _trail(self, points: list[Point], color: Rgb) -> None:
        """A tapering streak over the straight stretch that the ball has just flown."""
        head = points[-1]
        tail = points[0]
        for later, earlier in pairwise(points[::-1]):
            if dist(head, earlier) < dist(head, later) + dist(later, earlier) - 0.5:
                tail = later  # It bounced here.
                break
        length, scale = dist(head, tail), self.scale
        if length > BALL_RADIUS:
            self.pool.put(
                texture(stencils.streak),
                (head[0] + tail[0]) / 2 * scale,
                (head[1] + tail[1]) / 2 * scale,
                length * scale,
                1.9 * BALL_RADIUS * scale,
                alpha(color, 0.75 * len(points) / TRAIL_TICKS),
                -degrees(atan2(head[1] - tail[1], head[0] - tail[0])),
            )


def _ball_color(modifiers: Modifiers) -> Rgb | None:
    looks: tuple[tuple[object, Rgb], ...] = (
        (modifiers.pierces, (130, 240, 255)),
        (modifiers.explodes, (255, 165, 80)),
        (modifiers.miss_chance, MUTED),
        (modifiers.scatters, (225, 160, 255)),
    )
    return next((color for applies, color in looks if applies), None)


def _paddle_color(modifiers: Modifiers) -> Rgb:
    looks = ((modifiers.frozen, WHITE), (modifiers.gun, BAD), (modifiers.sticky, GOOD))
    return next((color for applies, color in looks if applies), ACCENT)


def _with_margin(make: Callable[..., Image.Image], *args: Hashable) -> Image.Image:
    """A clear margin lets the edge fade out, where it would otherwise be cut off square."""
    return ImageOps.expand(make(*args), _MARGIN, (128, 136, 160, 0))

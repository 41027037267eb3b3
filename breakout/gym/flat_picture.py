"""The court as flat boxes on black, as an Atari would show it.

The usual wrappers ask for six pictures in each step, so this is made to be quick. It uses none of
the game's art, which may be repainted with no harm to a trained agent.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np
from gymnasium.spaces import Box

from breakout.art.palette import Rgb, brightness, mix, rgb
from breakout.game.events import Event
from breakout.game.game import Game, Status
from breakout.game.level import Level
from breakout.game.model.pieces import Brick, Comet, Shot
from breakout.game.units import BALL_RADIUS
from breakout.gym.observations import HEIGHT, WIDTH, Observation
from breakout.physics.contacts import NORMALS

# They differ in brightness too, since most agents see only that.
_WHITE, _YELLOW, _GREEN, _RED = (255, 255, 255), (255, 230, 60), (80, 240, 130), (230, 30, 40)
_BLUE, _GRAY, _BLACK = (40, 90, 255), (70, 70, 70), (0, 0, 0)

_Patch = tuple[float, float, float, float, Rgb]
"""The x and y of its centre, its half width and half height, and its colour."""


class FlatPicture:
    def __init__(self, levels: Sequence[Level], *, gray: bool = False) -> None:
        self._shapes = {False: (HEIGHT, WIDTH, 3), True: (HEIGHT, WIDTH)}
        self.space, self._gray = Box(0, 255, self._shapes[gray], np.uint8), gray
        self._view: tuple[Game, int, float] | None = None

    def observe(self, game: Game, events: Sequence[Event]) -> Observation:
        if events and self._is_of(game) and any(event.brick_id for event in events):
            self._repaint_still_bricks(game)
        return self.draw(game, gray=self._gray)

    def draw(self, game: Game, *, gray: bool) -> Observation:
        """The still bricks are as last observed."""
        if not self._is_of(game):
            self._start_afresh(game)
        if game.modifiers.darkness:
            picture = np.zeros_like(self._still[gray])
        else:
            picture = self._still[gray].copy()
            for brick in game.moving_bricks:
                self._paint(picture, _brick(brick))
        self._paint(picture, _pieces(game))
        return picture

    def _is_of(self, game: Game) -> bool:
        return self._view == (game, game.level_index, game.court.top)

    def _start_afresh(self, game: Game) -> None:
        court = game.court
        self._view = game, game.level_index, court.top
        self._top, self._across, self._up = court.top, WIDTH / court.width, HEIGHT / court.height
        self._still = {gray: np.zeros(shape, np.uint8) for gray, shape in self._shapes.items()}
        self._painted: set[tuple[Brick, int, bool]] = set()
        self._repaint_still_bricks(game)

    def _repaint_still_bricks(self, game: Game) -> None:
        still = set(game.bricks_in_view).difference(game.moving_bricks)
        before, self._painted = self._painted, {(b, b.hits, b.visible) for b in still}
        gone = [(b.x, b.y, b.half_width, b.half_height, _BLACK) for b, *_ in before - self._painted]
        new = [patch for brick, *_ in self._painted - before for patch in _brick(brick)]
        for picture in self._still.values():
            self._paint(picture, gone + new)

    def _paint(self, picture: Observation, patches: Iterable[_Patch]) -> None:
        """Each edge is rounded by itself, and no patch is thinner than a pixel."""
        across, up, gray = self._across, self._up, picture.ndim == 2
        for x, y, half_width, half_height, color in patches:
            down = self._top - y
            left, right = round((x - half_width) * across), round((x + half_width) * across)
            top, foot = round((down - half_height) * up), round((down + half_height) * up)
            if right >= 0 and foot >= 0:
                rows = slice(max(top, 0), max(foot, top + 1))
                picture[rows, max(left, 0) : max(right, left + 1)] = _ink(color, gray)


@lru_cache(maxsize=1024)
def _ink(color: Rgb, gray: bool) -> Observation:
    return np.array(round(255 * brightness(color)) if gray else color, np.uint8)


def _brick(brick: Brick) -> Iterator[_Patch]:
    """One that takes more hits has a dark core, and a closed face is gray."""
    if not brick.visible:
        return
    x, y, half_width, half_height = brick.x, brick.y, brick.half_width, brick.half_height
    if not brick.kind.breakable:
        yield x, y, half_width, half_height, _GRAY
        return
    color = mix(rgb(brick.spec.color), _WHITE, 0.2)
    yield x, y, half_width, half_height, color
    if brick.hits > 1:
        yield x, y, min(4 * brick.hits, 24), 4, mix(color, _BLACK, 0.6)
    for side, (across, up) in NORMALS.items():
        if side not in brick.open_faces:
            at = x + across * (half_width - 5), y + up * (half_height - 5)
            yield *at, 5 if across else half_width, 5 if up else half_height, _GRAY


def _pieces(game: Game) -> Iterator[_Patch]:
    paddle = game.paddle
    if game.status is Status.PLAYING:
        yield from _hazards_and_helps(game)
    x, y, half_width = paddle.x, paddle.y, paddle.half_width
    yield x, y, half_width, paddle.half_height, _WHITE if paddle.solid else _GRAY
    if game.charge:
        yield x, y, half_width * game.charge, 4, _BLUE
    for ball in game.balls if game.status is Status.PLAYING else ():
        yield ball.x, ball.y, BALL_RADIUS, BALL_RADIUS, _WHITE


def _hazards_and_helps(game: Game) -> Iterator[_Patch]:
    paddle, ((middle_x, middle_y), (across, up)) = game.paddle, game.court
    if game.modifiers.floor:
        yield middle_x, middle_y - up, across, 8, _GREEN
    if game.beam_ticks:
        yield paddle.x, paddle.y + up, 5, up, _BLUE
    if game.boss and (attack := game.marked_attack):
        for mark in game.boss.marks:
            yield mark.x, paddle.y, attack.reach, 30, _GREEN if attack.to_catch else _RED
    shots: list[Shot | Comet] = [*game.shots, *game.comets]
    for shot in shots:
        yield shot.x, shot.y, 3, 10, _YELLOW
    for drop in game.drops:
        yield drop.x, drop.y, 22, 8, _RED if drop.harmful else _GREEN

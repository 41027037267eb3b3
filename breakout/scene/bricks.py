"""The bricks: most keep still, and the rest move, fly in, or recoil from a hit."""

from math import hypot, pi, sin

from breakout.art.bosses import parts_around
from breakout.art.bricks import brick_image
from breakout.art.palette import WHITE, alpha
from breakout.art.themes import Theme
from breakout.game.game import Game
from breakout.game.model.pieces import Brick
from breakout.game.units import CELL_HEIGHT, CELL_WIDTH
from breakout.scene.frame import Frame, Look, Picture, PlacedPicture, Point, picture
from breakout.scene.tracks import Tracks

ARRIVAL_SECONDS = 0.8
"""All have landed by then, before the quickest serve can get far."""
_FLIGHT_SECONDS = 0.3
_RECOIL_SECONDS = 0.26


class Bricks:
    """It reads only those in view, so a tower costs no more to draw than any level."""

    def __init__(self) -> None:
        self._age = ARRIVAL_SECONDS
        self._recoils: dict[Brick, tuple[float, Point]] = {}
        self._made_for: tuple[Look, float] | None = None
        self._hits: dict[Brick, int] = {}
        self._placed: dict[Brick, PlacedPicture] = {}
        self._still: frozenset[PlacedPicture] = frozenset()

    @property
    def have_landed(self) -> bool:
        return self._age >= ARRIVAL_SECONDS

    def fly_in(self) -> None:
        self._age = 0.0

    def push(self, brick: Brick, by: Point) -> None:
        """It gives way by that much, and springs back."""
        self._recoils[brick] = self._age, by

    def settle(self) -> None:
        self._age = ARRIVAL_SECONDS
        self._recoils.clear()

    def update(self, seconds: float) -> None:
        self._age += seconds
        since = self._age - _RECOIL_SECONDS
        self._recoils = {brick: push for brick, push in self._recoils.items() if push[0] > since}

    def describe(self, frame: Frame, game: Game, tracks: Tracks) -> None:
        if frame.look.calm:
            self.settle()
        bricks, arriving = game.bricks_in_view, {}
        if not self.have_landed:
            arriving = {b: flown for b in bricks if (flown := self._flown(b, game)) < 1}
        loose = dict.fromkeys([*game.moving_bricks, *arriving, *self._recoils])
        self._keep_still(frame, game, {b: b.hits for b in bricks if b not in loose})
        for brick in loose:
            flown = arriving.get(brick, 1.0)
            if brick.hits and brick.visible and flown > 0:
                (x, y), (across, up) = tracks.place(brick), self._recoil(brick)
                away = (1 - flown) ** 3
                at = x + across + (x - game.court.center.x) * 0.5 * away, y + up + 170 * away
                frame.loose_bricks.append(_place(frame, game, brick, at, 2 * flown))

    def _keep_still(self, frame: Frame, game: Game, hits: dict[Brick, int]) -> None:
        """Comparing the hits finds every change, even after a seek, with no need for events."""
        if self._made_for != (frame.look, frame.scale):
            self._made_for, self._hits = (frame.look, frame.scale), {}
            self._still = frozenset()
        if hits != self._hits:
            self._placed = {
                brick: self._placed[brick]
                if self._hits.get(brick) == left and brick in self._placed
                else _place(frame, game, brick, (brick.x, brick.y))
                for brick, left in hits.items()
                if brick.visible
            }
            self._hits, self._still = hits, frozenset(self._placed.values())
        frame.still_bricks = self._still

    def _flown(self, brick: Brick, game: Game) -> float:
        """The share of its way in that is behind it. The wave spreads from the top's middle."""
        court = game.court
        far = hypot(brick.x - court.center.x, brick.y - court.top)
        wait = min(far / hypot(court.width / 2, court.height * 0.6), 1.0)
        return (self._age - wait * (ARRIVAL_SECONDS - _FLIGHT_SECONDS)) / _FLIGHT_SECONDS

    def _recoil(self, brick: Brick) -> Point:
        if brick not in self._recoils:
            return 0.0, 0.0
        pushed_at, (across, up) = self._recoils[brick]
        along = (self._age - pushed_at) / _RECOIL_SECONDS
        swing = 1.6 * sin(along**0.7 * 2 * pi) * (1 - along) ** 2
        return across * swing, up * swing


def brick_picture(game: Game, brick: Brick, theme: Theme, height: int) -> Picture:
    """One that has just broken is shown with its last hit."""
    around = parts_around(game.level, *brick.cell) if brick.in_boss else frozenset()
    hits = max(brick.hits, 1)
    return picture(brick_image, brick.spec, height, hits, theme, brick.open_faces, around)


def _place(
    frame: Frame, game: Game, brick: Brick, at: Point, opacity: float = 1.0
) -> PlacedPicture:
    shown = brick_picture(game, brick, frame.look.theme, frame.pixels(CELL_HEIGHT, 1))
    return PlacedPicture(shown, *at, CELL_WIDTH, CELL_HEIGHT, alpha(WHITE, opacity))

"""Where a ball will go. This only looks ahead: it decides no real bounce and changes nothing."""

from collections.abc import Iterator, Mapping
from math import ceil, copysign, sqrt
from typing import NamedTuple

from breakout.game.bounces import COS_20, SIN_20
from breakout.game.chain import MAX_TRAVEL, TICK
from breakout.game.field import REACH
from breakout.game.kinds import Toughness
from breakout.game.pieces import BALL_RADIUS, Brick
from breakout.game.state import State
from breakout.physics.body import Body
from breakout.physics.contacts import bounce, push_out
from breakout.physics.shapes import Circle, Vec2

_LOOK = 2 * (REACH - BALL_RADIUS)
"""The length of path that one query of the grid covers, from the middle of that length."""
_MOST_MOVERS_LED = 24
"""Any more are taken to stand still, which keeps a prediction cheap."""


class Touch(NamedTuple):
    """A moment of a flight at which the ball meets something."""

    x: float
    y: float
    ticks: float
    """Counted from now."""
    brick: Brick | None = None
    hits_left: int = 0
    """What the brick could take before this touch; 0 if the touch does it no harm."""
    landed: bool = False
    """The ball has come down to the paddle's line."""


def predict_path(state: State, position: Vec2, velocity: Vec2, max_bounces: int = 8) -> list[Vec2]:
    """The start and corners of a path, up to the first breakable brick or the paddle's line.

    It ends sooner at a random bounce, or after `max_bounces`.
    """
    path = [position]
    for touch in Flight(state, position, velocity).touches():
        if touch.brick and touch.hits_left and not touch.brick.kind.breakable:
            continue  # The energy ball flies straight through armor.
        path.append(Vec2(touch.x, touch.y))
        if touch.hits_left or len(path) > max_bounces + 1:
            break
    return path


def paddle_line(state: State) -> float:
    """The height of a ball's centre when it rests on the paddle."""
    return state.paddle.y + state.paddle.half_height + BALL_RADIUS


class Flight:
    """An imagined ball. It leaps over open space, and meets solids as the real one does."""

    def __init__(
        self,
        state: State,
        position: Vec2,
        velocity: Vec2,
        ticks: float = 0.0,
        hits_left: Mapping[Brick, int] | None = None,
    ) -> None:
        """A flight that starts `ticks` from now, when some bricks have only `hits_left`."""
        self.state = state
        self.x, self.y = position
        self.velocity = velocity
        self.speed = sqrt(velocity.x * velocity.x + velocity.y * velocity.y)
        self.ticks = ticks
        self.hits_left = dict(hits_left or {})
        self._energy_ends = state.effects.get("energy-ball", 0)
        self._leads_movers = 0 < len(state.field.movers) <= _MOST_MOVERS_LED
        self._passed: set[Body] = {brick for brick, hits in self.hits_left.items() if not hits}
        """The bricks to look past in the grid: broken by now, or moved from there."""
        if self._leads_movers:
            self._passed.update(state.field.movers)

    def touches(self) -> Iterator[Touch]:
        """Each touch in turn, until the ball lands or its way cannot be known. It may never end."""
        if self.speed < 1:
            return
        state, line = self.state, paddle_line(self.state)
        # Leaps are whole sub-steps, since the depth of a contact shifts the path after it.
        sub_steps = ceil((self.speed + state.field.fastest_mover) * TICK / MAX_TRAVEL)
        stride = self.speed * TICK / sub_steps
        while True:
            movers = self._movers_when_passed() if self._leads_movers else {}
            across, up = self.velocity.x / self.speed, self.velocity.y / self.speed
            strides = max(1, ceil(self._free_distance(across, up, line, movers) / stride))
            self.x += across * strides * stride
            self.y += up * strides * stride
            self.ticks += strides / sub_steps
            if self.y <= line and up < 0:
                yield Touch(self.x, self.y, self.ticks, landed=True)
                return

            solids = self._bricks_here(movers)
            if self.ticks < self._energy_ends:
                for body, brick in list(solids.items()):
                    if brick.kind.toughness is not Toughness.NEVER:
                        del solids[body]
                        yield self._strike(brick, destroy=True)
            walls = self._walls_here()
            if not solids and not walls:
                continue
            center, contacts = push_out(
                Circle(Vec2(self.x, self.y), BALL_RADIUS), [*solids, *walls]
            )
            if center is None:
                return
            self.x, self.y = center
            for contact in contacts:
                velocity = bounce(self.velocity, contact)
                if velocity == self.velocity:
                    continue
                self.velocity = self._steepened(velocity)
                struck = solids.get(contact.body)
                if struck is None:
                    yield Touch(self.x, self.y, self.ticks)
                    continue
                yield self._strike(struck, destroy=False)
                if struck.kind.scatters or "chaos-ball" in state.effects:
                    return

    def _free_distance(
        self, across: float, up: float, line: float, movers: Mapping[Body, Brick]
    ) -> float:
        """How far the ball can go before its bounding box meets anything."""
        court, x, y = self.state.court, self.x, self.y
        # A tiny slope in place of none spares the divisions a special case.
        across, up = across or 1e-12, up or 1e-12
        side = court.width - BALL_RADIUS if across > 0 else BALL_RADIUS
        end = court.top - BALL_RADIUS if up > 0 else line
        nearest = min((side - x) / across, (end - y) / up)

        per_x, per_y = 1 / across, 1 / up
        near, passed = self.state.field.grid.near, self._passed
        looked, middle = 0.0, _LOOK / 2
        bodies = [*movers, *near(x + across * middle, y + up * middle)] if movers else None
        while looked < nearest:
            middle = looked + _LOOK / 2
            for body in bodies or near(x + across * middle, y + up * middle):
                to_x, to_y = body.x - x, body.y - y
                width, height = body.half_width + BALL_RADIUS, body.half_height + BALL_RADIUS
                if abs(to_x * up - to_y * across) >= width * abs(up) + height * abs(across):
                    continue
                to_x, to_y = to_x * per_x, to_y * per_y
                width, height = width * abs(per_x), height * abs(per_y)
                if to_x + width > 0 < to_y + height and body not in passed:
                    nearest = min(nearest, max(to_x - width, to_y - height))
            bodies = None
            looked += _LOOK
        return nearest

    def _bricks_here(self, movers: Mapping[Body, Brick]) -> dict[Body, Brick]:
        """The bricks that the ball touches, by the box that each will have."""
        x, y = self.x, self.y
        here: dict[Body, Brick] = {
            brick: brick
            for brick in self.state.field.grid.near(x, y)
            if abs(brick.y - y) <= brick.half_height + BALL_RADIUS
            and abs(brick.x - x) <= brick.half_width + BALL_RADIUS
            and brick not in self._passed
            and self._touches(brick)
        }
        for body, brick in movers.items():
            if self._touches(body):
                here[body] = brick
        return here

    def _walls_here(self) -> list[Body]:
        court = self.state.court
        clear = (
            BALL_RADIUS < self.x < court.width - BALL_RADIUS and self.y < court.top - BALL_RADIUS
        )
        return [] if clear else [wall for wall in court.walls if self._touches(wall)]

    def _touches(self, body: Body) -> bool:
        return body.distance_squared(self.x, self.y) <= BALL_RADIUS * BALL_RADIUS

    def _movers_when_passed(self) -> dict[Body, Brick]:
        """Each mover's box at the time when this leg of the flight reaches its row."""
        court, vy = self.state.court, self.velocity.y
        boxes = {}
        for mover in self.state.field.movers:
            if self.hits_left.get(mover) == 0:
                continue
            width, height = mover.half_width, mover.half_height
            gap = (mover.y - self.y) * copysign(1, vy) - height - BALL_RADIUS
            seconds = self.ticks * TICK + (max(gap, 0.0) / abs(vy) if vy else 0.0)
            x = _fold(mover.x + mover.vx * seconds, width, court.width - width)
            y = mover.y + mover.vy * seconds
            boxes[Body(mover.id, x, y, width, height)] = mover
        return boxes

    def _strike(self, brick: Brick, *, destroy: bool) -> Touch:
        hits = self.hits_left.get(brick, brick.hits) if destroy or brick.kind.breakable else 0
        if hits:
            destroy = destroy or "explosive-ball" in self.state.effects
            self.hits_left[brick] = 0 if destroy else hits - 1
            if not self.hits_left[brick]:
                self._passed.add(brick)
        return Touch(self.x, self.y, self.ticks, brick, hits)

    def _steepened(self, velocity: Vec2) -> Vec2:
        if abs(velocity.y) >= self.speed * SIN_20:
            return velocity
        across, up = copysign(COS_20, velocity.x), copysign(SIN_20, velocity.y)
        return Vec2(self.speed * across, self.speed * up)


def _fold(value: float, low: float, high: float) -> float:
    """Where something that turns back at both ends is, had it gone straight on to `value`."""
    span = high - low
    return high - abs((value - low) % (2 * span) - span)

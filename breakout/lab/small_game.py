"""A small Breakout on a student's collision code. Naive code stands in for what is not written."""

from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import copysign, cos, dist, hypot, sin
from typing import Any

from breakout.art.palette import ACCENT, BAD, COURT, GOLD, GOOD, TEXT, WHITE, alpha, mix
from breakout.game.units import BALL_RADIUS, TICK
from breakout.lab.answers import touches
from breakout.lab.course import Course
from breakout.lab.exercise import Exercise
from breakout.lab.exercises import EXERCISES, GAMES_OWN
from breakout.lab.figures import Disc, Figure, Line, solid
from breakout.lab.kit import Flight, Kit, along, within_reach
from breakout.lab.marking import Grade
from breakout.lab.naive import PLAINEST
from breakout.lab.subject import Subject, is_usable
from breakout.physics.shapes import Aabb, Circle, Vec2

VIEW = Aabb(Vec2(0, 0), Vec2(230, 200))
_SIDES = Aabb(Vec2(-220, -10), Vec2(10, 190)), Aabb(Vec2(220, -10), Vec2(10, 190))
_STEEL = [Aabb(Vec2(x, 10), Vec2(30, 15)) for x in (-120, -60)]
_WALLS = [*_SIDES, Aabb(Vec2(0, 190), Vec2(230, 10)), *_STEEL]
_ROWS = {130: BAD, 100: GOLD, 70: GOOD}
_PADDLE = Aabb(Vec2(0, -170), Vec2(45, 8))
_PADDLE_STEP = 30
_STEEPEST_STEER = 1.0
"""In radians from straight up."""
_SERVES = (0.45, -0.3, 0.7, -0.6, 0.2)
_LIVES = 3
_LONGEST_AWAY = 8 / TICK
"""The autopilot takes a ball to be trapped if it does not fly across the middle in that time."""
_PLAYED = Grade.RIGHT, Grade.TIES, Grade.WRONG
_NOTICED = 1.5
"""A smaller difference in place or in velocity is not a fault."""


class SmallGame:
    velocity: Vec2 | None
    """None until the ball is served."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self.speed, self.plays_itself = 380, False
        self.target = 0.0
        """Where the paddle is to go."""
        self.restart()

    def restart(self) -> None:
        """With the student's files as they are now."""
        self.errors: dict[Exercise, object] = {}
        """The last answer of each that could not be used."""
        self.kit, self._comparisons = self._students_kit(), dict(self._pairs_of_kits())
        self.faults = Counter[Exercise]()
        self._rings = deque[Vec2](maxlen=6)
        self._serves = 0
        self._new_game()

    @property
    def status(self) -> str:
        if not self.bricks:
            return "Cleared!"
        return f"Bricks: {len(self.bricks)}   Balls: {self.lives}" if self.lives else "Game over"

    def serve(self) -> None:
        """In flight it gives a new ball, since a fault may have trapped the old one."""
        if not (self.lives and self.bricks):
            self._new_game()
        self._new_ball()
        self._serves += 1
        self.velocity = self._heading(_SERVES[self._serves % len(_SERVES)])

    def set_speed(self, speed: int) -> None:
        if self.velocity:
            self.velocity = along(Vec2(0, 0), self.velocity, speed / self.speed)
        self.speed = speed

    def tick(self) -> None:
        if self.plays_itself:
            if self.velocity is None or self._ticks_away > _LONGEST_AWAY:
                self.serve()
            self.target = self.ball.center.x + 30 * sin(len(self.bricks) + self._bounces)
        self._move_paddle()
        if self.velocity is None:
            self._new_ball()
        else:
            self._move_ball(self.velocity)

    def figures(self) -> Iterator[Figure]:
        for wall in _WALLS:
            yield from solid(wall)
        for brick in self.bricks:
            yield from solid(brick, mix(_ROWS[int(brick.center.y)], COURT, 0.35))
        yield from solid(self.paddle, ACCENT)
        for leg in pairwise(self._trail):
            yield Line(*leg, alpha(TEXT, 0.35), 1)
        for ring in self._rings:
            yield Disc(ring, BALL_RADIUS + 3, alpha(BAD, 1), 1.5)
        yield Disc(self.ball.center, BALL_RADIUS, alpha(WHITE, 0.9))
        for spark in self._sparks:
            yield Disc(spark, 3.5, alpha(GOLD, 1))

    def _students_kit(self) -> Kit:
        """If they have only a `hit_side`, the other parts are the game's."""
        kit = PLAINEST.swap(**{each.name: each.right for each in GAMES_OWN})
        for exercise, subject in self._course.subjects.items():
            if not subject.is_out:  # Loaded again, so that it imports their own earlier answers.
                subject = Subject(subject.path, exercise, kit)
            kit = kit.swap(**{exercise.name: self._part(subject)})
        return kit

    def _pairs_of_kits(self) -> Iterator[tuple[Exercise, tuple[Kit, Kit]]]:
        """They differ in one unfinished exercise, and are right in those before it."""
        cured = PLAINEST
        for exercise in EXERCISES:
            cured = cured.swap(**{exercise.name: exercise.right})
            if exercise in self._course.unfinished:
                part = self._part(self._course.subjects[exercise])
                yield exercise, (cured.swap(**{exercise.name: part}), cured)

    def _part(self, subject: Subject) -> Any:
        exercise, naive = subject.exercise, getattr(PLAINEST, subject.exercise.name)

        def part(*arguments: object) -> Any:
            if is_usable(answer := subject.answer(*arguments)):
                return answer
            self.errors[exercise] = answer
            return naive(*arguments)

        has_answers = self._course.verdicts[exercise].grade in _PLAYED
        return part if has_answers else naive

    def _new_game(self) -> None:
        columns = range(-180, 181, 60)
        self.bricks = [Aabb(Vec2(x, y), Vec2(30, 15)) for y in _ROWS for x in columns]
        self.paddle, self.lives, self._bounces = _PADDLE, _LIVES, 0
        self._new_ball()

    def _new_ball(self) -> None:
        self.ball = Circle(Vec2(self.paddle.center.x, self.paddle.top + 16), BALL_RADIUS)
        self.velocity, self._ticks_away = None, 0
        self._trail, self._sparks = deque[Vec2](maxlen=60), deque[Vec2](maxlen=3)

    def _move_paddle(self) -> None:
        paddle = self.paddle
        target = min(max(self.target, VIEW.left + 30), VIEW.right - 30)
        wanted = round(min(max(target - paddle.center.x, -_PADDLE_STEP), _PADDLE_STEP))

        def allowed(kit: Kit) -> int:
            # In whole numbers, flush is exactly flush.
            return min((round(kit.flush_stop(paddle, wanted, wall)) for wall in _SIDES), key=abs)

        if wanted:
            end = along(paddle.center, Vec2(copysign(paddle.half_size.x, wanted), 0))
            self._count_faults(end, lambda one, other: allowed(one) == allowed(other))
            self.paddle = paddle._replace(center=along(paddle.center, Vec2(allowed(self.kit), 0)))

    def _move_ball(self, velocity: Vec2) -> None:
        ball, boxes = self.ball, [self.paddle, *_WALLS, *self.bricks]
        near = within_reach(ball, hypot(*velocity) * TICK + BALL_RADIUS, boxes)

        def fly(kit: Kit) -> Flight:
            return kit.fly(ball, velocity, near, TICK)

        if near:
            self._count_faults(ball.center, lambda one, other: _look_alike(fly(one), fly(other)))
        flight = self.kit.fly(ball, velocity, near, TICK, self._respond)
        self.ball, self.velocity = flight.ball, flight.velocity
        self._trail += flight.path
        has_crossed = ball.center.y * self.ball.center.y <= 0 and self.velocity == velocity
        self._ticks_away = 0 if has_crossed else self._ticks_away + 1
        if not (self.bricks and touches(self.ball, VIEW)):
            # A ball that a fault let through a wall costs nothing.
            if self.ball.center.y < VIEW.bottom and not self.plays_itself:
                self.lives -= 1
            self._new_ball()

    def _respond(self, flight: Flight) -> None:
        self._sparks += flight.hits.values()
        self._bounces += len(flight.hits)
        self.bricks = [brick for brick in self.bricks if brick not in flight.hits]
        if self.paddle in flight.hits and flight.velocity.y > 0:
            off_center = (flight.ball.center.x - self.paddle.center.x) / self.paddle.half_size.x
            flight.velocity = self._heading(min(max(off_center, -1), 1) * _STEEPEST_STEER)
        flight.hits.clear()

    def _count_faults(self, place: Vec2, agree: Callable[[Kit, Kit], bool]) -> None:
        """A fault is a tick that would go otherwise if that one exercise were right."""
        for number, (exercise, kits) in enumerate(self._comparisons.items()):
            if not agree(*kits):
                self.faults[exercise] += 1
                if not number:
                    self._rings.append(place)

    def _heading(self, radians: float) -> Vec2:
        return Vec2(self.speed * sin(radians), self.speed * cos(radians))


def _look_alike(one: Flight, other: Flight) -> bool:
    seen = ([each.ball.center, each.velocity, *each.hits.values()] for each in (one, other))
    return one.hits.keys() == other.hits.keys() and max(map(dist, *seen)) <= _NOTICED

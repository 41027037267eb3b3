"""Watches one game, and describes any moment of it as a `Frame`."""

from collections.abc import Sequence
from math import exp, pi, sin

from breakout.art.palette import GOLD, Rgb
from breakout.game.events import Event
from breakout.game.game import Game, Status
from breakout.game.units import CELL_HEIGHT
from breakout.scene.boss import draw_boss
from breakout.scene.bricks import Bricks
from breakout.scene.combo import ComboShow, heat_of
from breakout.scene.frame import FLARE, RAY, Frame, Look
from breakout.scene.guide import Guide
from breakout.scene.pieces import draw_balls, draw_drops, draw_floor, draw_paddle
from breakout.scene.reactions import REACTIONS
from breakout.scene.slow_motion import SlowMotion
from breakout.scene.sparks import Spark, Sparks, length_of
from breakout.scene.tracks import Tracks
from breakout.scene.weapons import draw_beam, draw_comets, draw_finale, draw_shots

_SHAKE_UNITS = 4.0
_GIVE_SECONDS = 0.34
_EMBERS_A_SECOND = 26


class Scene:
    """Call `observe` after every tick, `update` as real time passes, and `describe` for a frame."""

    def __init__(self, game: Game, look: Look, *, guides: bool = False, slows: bool = True) -> None:
        self.bricks, self.sparks = Bricks(), Sparks(look)
        self._guide = Guide() if guides else None
        self._slows = slows
        self._clock = 0.0
        self.row_pixels = round(CELL_HEIGHT)
        """The height of the bricks' pictures in the last frame."""
        self.jump_to(game)
        if not game.level_seconds:
            self.bricks.fly_in()

    @property
    def look(self) -> Look:
        return self.sparks.look

    @look.setter
    def look(self, look: Look) -> None:
        self.sparks.look = look

    def jump_to(self, game: Game) -> None:
        """Show a moment that does not follow from the last: a seek or a rewind."""
        self.game, self._level_index = game, game.level_index
        self._tracks, self.slow_motion = Tracks(), SlowMotion()
        self._tracks.record(game)
        self._combo = ComboShow(game)
        self.boss_parts = [brick for brick in game.moving_bricks if brick.in_boss]
        """They are kept after its end, to be thrown about."""
        self.last_marks = game.boss.marks if game.boss else ()
        """As they were before this tick, in which their attack may have landed."""
        self.settle()

    def settle(self) -> None:
        """End every fade and glide at once. Under a menu they would stay half-way."""
        game = self.game
        self.bricks.settle()
        self.sparks.clear()
        self.lit_perks: dict[str, float] = {}
        """Those that have just acted, each with the seconds for which that still shows."""
        self.bottom, self.heat = game.court.bottom, heat_of(game)
        self._shake, self._since_pressed = 0.0, _GIVE_SECONDS
        self._paddle_width = 2 * game.paddle.half_width
        self._paddle_opacity, self._brick_opacity = _paddle_opacity(game), _brick_opacity(game)

    def observe(self, game: Game, events: Sequence[Event]) -> None:
        if game is not self.game or game.level_index != self._level_index:
            self.jump_to(game)
        self._tracks.record(game)
        for event in events:
            if react := REACTIONS.get(event.kind):
                react(self, event)
        self._combo.observe(self, events)
        self.last_marks = game.boss.marks if game.boss else ()

    def update(self, real_seconds: float) -> None:
        game = self.game
        self.slow_motion.update(game, real_seconds, steady=self.look.calm or not self._slows)
        seconds = real_seconds * self.slow_motion.pace
        self._clock += seconds
        self._since_pressed += seconds
        self.sparks.update(seconds)
        self.bricks.update(seconds)
        self.lit_perks = {name: t - seconds for name, t in self.lit_perks.items() if t > seconds}
        self._send_up_embers(seconds)
        self.heat = _ease(self.heat, heat_of(game), 3 * seconds)
        self.bottom = _ease(self.bottom, game.court.bottom, 9 * seconds)
        self._shake = _ease(self._shake, 0.0, 9 * seconds)
        self._paddle_width = _ease(self._paddle_width, 2 * game.paddle.half_width, 22 * seconds)
        self._paddle_opacity = _ease(self._paddle_opacity, _paddle_opacity(game), 25 * seconds)
        self._brick_opacity = _ease(self._brick_opacity, _brick_opacity(game), 7 * seconds)

    def describe(self, row_pixels: int, fraction: float = 1.0) -> Frame:
        """For bricks `row_pixels` high, `fraction` of the way between the last two ticks."""
        game, tracks, calm = self.game, self._tracks, self.look.calm
        tracks.fraction, self.row_pixels = fraction, row_pixels
        clock, shake = (0.0, 0.0) if calm else (self._clock, self._shake * _SHAKE_UNITS)
        frame = Frame(
            self.look,
            row_pixels / CELL_HEIGHT,
            clock,
            self.heat,
            self.bottom,
            (shake * sin(clock * 71), shake * sin(clock * 53)),
            self._brick_opacity,
        )
        playing = game.status is Status.PLAYING
        self.bricks.describe(frame, game, tracks)
        self._light_the_walls(frame)
        self.sparks.describe(frame, "lights", "waves", "wreckage", "bits")
        if playing:
            if self._guide and self.bricks.have_landed:
                self._guide.draw(frame, game)
            draw_floor(frame, game)
            for draw in (draw_boss, draw_finale, draw_beam, draw_shots, draw_comets):
                draw(frame, game, tracks)
        self.sparks.describe_words(frame, [*game.balls, *game.drops] if playing else [])
        at, give = tracks.place(game.paddle), 0.0 if calm else self._give()
        draw_paddle(frame, game, at, self._paddle_width, give, self._paddle_opacity)
        if playing:  # These come last, so that nothing can hide them.
            draw_drops(frame, game, tracks)
            draw_balls(frame, game, tracks)
        return frame

    # For the reactions

    def shake(self, strength: float) -> None:
        self._shake = max(self._shake, strength)

    def press_paddle(self) -> None:
        self._since_pressed = 0.0

    def announce(self, words: str, color: Rgb, size: float = 52) -> Spark:
        court = self.game.court
        at = court.center.x, court.bottom + 0.27 * court.height
        return self.sparks.say(words, at, color, size * self.game.scale, 1.3, "headlines")

    def say_over_paddle(self, words: str, color: Rgb, size: float = 21) -> Spark:
        game, margin = self.game, max(90 * self.game.scale, 0.3 * size * length_of(words))
        x = min(max(game.paddle.x, margin), game.court.width - margin)
        return self.sparks.say(words, (x, game.paddle.y + 48), color, size, 1.1)

    def _give(self) -> float:
        """Down, then a little way up, then to rest."""
        along = min(self._since_pressed / _GIVE_SECONDS, 1.0)
        return 1.5 * sin(along**0.6 * 2 * pi) * (1 - along) ** 2

    def _light_the_walls(self, frame: Frame) -> None:
        """They glow as the combo builds."""
        court, color = self.game.court, self.look.theme.palette.glow
        for x in (0.0, court.width) if self.heat and self.look.full_effects else ():
            top = x, self.bottom + court.height
            frame.lights.line(RAY, (x, self.bottom), top, 44, color, 0.6 * self.heat)

    def _send_up_embers(self, seconds: float) -> None:
        """Along the walls, where they are not taken for anything that matters."""
        random, court = self.sparks.random, self.game.court
        wanted = self.look.full_effects and not self.look.calm
        if wanted and random.random() < _EMBERS_A_SECOND * self.heat**2 * seconds:
            inset, size = random.uniform(2, 34), random.uniform(12, 24)
            x = random.choice((inset, court.width - inset))
            y = court.bottom + random.uniform(0, court.height * 0.7)
            rise = random.uniform(90, 260)
            self.sparks.add(Spark(FLARE, GOLD, x, y, size, size, 1.1, vy=rise, shines=True))


def _paddle_opacity(game: Game) -> float:
    return 1.0 if game.paddle.solid else 0.1


def _brick_opacity(game: Game) -> float:
    return 0.07 if game.modifiers.darkness else 1.0 if game.status is Status.PLAYING else 0.3


def _ease(value: float, target: float, rate: float) -> float:
    """Close in on the target at the same pace whatever the frame rate, and land on it."""
    return target if abs(target - value) < 0.004 else target + (value - target) * exp(-rate)

"""Pictures of perks. A badge shows what sets a perk off, small, above what it does."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from breakout.art.palette import BLACK, INK, WHITE, Rgb, mix
from breakout.art.pen import Pen
from breakout.art.powerups import SYMBOLS

Sign = Callable[[Pen], None]


class Badge(NamedTuple):
    color: Rgb
    effect: Sign
    cause: Sign | None = None


@lru_cache(maxsize=256)
def perk_image(name: str, pixels: int) -> Image.Image:
    """Square. The picture is shared: copy it."""
    color, effect, cause = BADGES[name]
    pen = Pen((pixels, pixels), 48, mix(color, INK, 0.45), mix(color, INK, 0.8))
    pen.cut_box(23.5, 23.5, 9)
    pen.ink = color
    pen.box(-23.5, -23.5, 23.5, 23.5, 9, line=2)
    image = pen.finish()
    if cause is None:
        _paste_sign(image, effect, WHITE, 1.0, 0.5)
    else:
        _paste_sign(image, cause, mix(color, WHITE, 0.45), 0.6, 0.24)
        _paste_sign(image, effect, WHITE, 0.82, 0.68)
    return image


def _paste_sign(image: Image.Image, sign: Sign, color: Rgb, size: float, height: float) -> None:
    """`size` and `height` are shares of the badge's."""
    pixels = max(round(image.width * size), 1)
    pen = Pen((pixels, pixels), 40, BLACK, BLACK)
    sign(pen)
    corner = (image.width - pixels) // 2, round(image.height * height - pixels / 2)
    image.paste((*color, 255), corner, pen.finish().convert("L").point(lambda v: v * (v > 60)))


def _face(*normals: tuple[int, int]) -> Sign:
    """A brick, with a ball at each of these faces."""

    def draw(pen: Pen) -> None:
        for x, y in normals:
            pen.box(-9, -5 - 4 * y, 9, 5 - 4 * y, 1.5)
            pen.circle(15 * x, 7 * y, 4.4)

    return draw


def _paddle(ball_x: float) -> Sign:
    def draw(pen: Pen) -> None:
        pen.box(-16, 4, 16, 10, 3)
        pen.circle(ball_x, -3, 4.6)

    return draw


def _text(text: str) -> Sign:
    return lambda pen: pen.text(text, 22)


def _ceiling(pen: Pen) -> None:
    pen.box(-17, -10, 17, -6)
    pen.line((-11, 9), (0, -2), (11, 9), width=3)


def _wall(pen: Pen) -> None:
    pen.box(10, -12, 14, 12)
    pen.line((-9, 10), (6, 0), (-9, -10), width=3)


def _beam(pen: Pen) -> None:
    pen.box(-13, 8, 13, 12, 2)
    pen.polygon((-2.5, 7), (2.5, 7), (6, -12), (-6, -12))


def _catch(pen: Pen) -> None:
    pen.box(-16, 6, 16, 11, 2.5)
    pen.box(-9, -9, 9, 2, 5.5, line=2.6)


def _serve(pen: Pen) -> None:
    pen.box(-16, 6, 16, 11, 2.5)
    pen.polygon((-8, 2), (0, -11), (8, 2))


def _lost(pen: Pen) -> None:
    pen.circle(0, -6, 5)
    pen.polygon((-9, 2), (0, 12), (9, 2))


def _row(pen: Pen) -> None:
    for x in (-17, -5, 7):
        pen.box(x, -4, x + 10, 4, 1)


def _column(pen: Pen) -> None:
    for y in (-10, 1):
        pen.box(-10, y, 10, y + 9, 1.5)


def _stack(pen: Pen) -> None:
    pen.polygon((-11, -12), (11, -12), (0, 14))


def _blast(pen: Pen) -> None:
    pen.star(0, 0, 13, 6, 8)


def _clover(pen: Pen) -> None:
    for x, y in ((-6, -6), (6, -6), (-6, 6), (6, 6)):
        pen.circle(x, y, 6.4)


def _flag(pen: Pen) -> None:
    pen.line((-10, -14), (-10, 14), width=3)
    pen.polygon((-9, -14), (14, -7), (-9, 1))


def _ends(pen: Pen) -> None:
    pen.box(-16, 4, 16, 10, 3)
    for x in (-13, 13):
        pen.circle(x, -3, 4.6)


def _closed(pen: Pen) -> None:
    pen.box(-12, -10, 12, 2, 1.5, line=2.6)
    pen.box(-16, 4, 16, 10)


def _combo(pen: Pen) -> None:
    for step, x in enumerate((-14, -4, 6)):
        pen.box(x, 4 - 8 * step, x + 8, 11, 1)


def _bar(half_width: float) -> Sign:
    return lambda pen: pen.box(-half_width, -4.5, half_width, 4.5, 4)


def _times(factor: int) -> Sign:
    return _text(f"×{factor}")  # noqa: RUF001


_ABOVE, _BELOW = _face((0, -1)), _face((0, 1))
_LEFT, _RIGHT, _SIDES = _face((-1, 0)), _face((1, 0)), _face((-1, 0), (1, 0))
_RETURN = _paddle(0)
_SPLIT, _COMET, _ZAP = SYMBOLS["multiball"], SYMBOLS["comet-swarm"], SYMBOLS["lightning"]
_CHARGE, _SHOTS, _FLOOR = SYMBOLS["full-charge"], SYMBOLS["laser"], SYMBOLS["floor"]

_OF_SIDES: Rgb = (245, 207, 69)
_OF_THE_BEAM: Rgb = (69, 196, 238)
_OF_COMETS: Rgb = (176, 130, 250)
_OF_BALLS: Rgb = (110, 150, 250)
_OF_BLASTS: Rgb = (247, 140, 60)
_OF_SHOTS: Rgb = (240, 127, 180)
_OF_DROPS: Rgb = (99, 204, 98)
_OF_SAFETY: Rgb = (45, 200, 175)
_AT_A_PRICE: Rgb = (242, 75, 80)
_OF_SCORE: Rgb = (190, 225, 70)
_FUSED: Rgb = (255, 110, 235)
_OF_TRAITS: Rgb = (190, 200, 220)

BADGES = {
    "skylight": Badge(_OF_SIDES, _blast, _ABOVE),
    "broadside": Badge(_OF_SIDES, _row, _SIDES),
    "uppercut": Badge(_OF_SIDES, _column, _BELOW),
    "rainmaker": Badge(_OF_SIDES, _clover, _ABOVE),
    "southpaw": Badge(_OF_SIDES, _SPLIT, _LEFT),
    "right-hook": Badge(_OF_SIDES, _COMET, _RIGHT),
    "lightning-rod": Badge(_OF_SIDES, _ZAP, _ABOVE),
    "flanker": Badge(_OF_SIDES, _CHARGE, _SIDES),
    "pile-driver": Badge(_OF_SIDES, SYMBOLS["energy-ball"], _ceiling),
    "bank-shot": Badge(_OF_SIDES, SYMBOLS["explosive-ball"], _wall),
    "dynamo": Badge(_OF_THE_BEAM, _CHARGE),
    "long-beam": Badge(_OF_THE_BEAM, _beam),
    "prism": Badge(_OF_THE_BEAM, _SPLIT, _beam),
    "aegis": Badge(_OF_THE_BEAM, _FLOOR, _beam),
    "capacitor": Badge(_OF_THE_BEAM, _CHARGE, _catch),
    "stargazer": Badge(_OF_COMETS, _COMET, _RETURN),
    "impact": Badge(_OF_COMETS, _blast, _COMET),
    "encore": Badge(_OF_COMETS, _flag),
    "wishing-star": Badge(_OF_COMETS, _COMET, _catch),
    "last-word": Badge(_OF_COMETS, _COMET, _lost),
    "triplets": Badge(_OF_BALLS, _SPLIT, _serve),
    "juggler": Badge(_OF_BALLS, SYMBOLS["extra-ball"], _RETURN),
    "crowd-fire": Badge(_OF_BALLS, _SHOTS, _SPLIT),
    "powder-keg": Badge(_OF_BLASTS, SYMBOLS["explosive-ball"]),
    "shrapnel": Badge(_OF_BLASTS, _ZAP, _blast),
    "salvage": Badge(_OF_BLASTS, _clover, _blast),
    "sidearm": Badge(_OF_SHOTS, _SHOTS, _paddle(13)),
    "armory": Badge(_OF_SHOTS, _SHOTS),
    "shell-shock": Badge(_OF_SHOTS, _blast, _SHOTS),
    "lodestone": Badge(_OF_DROPS, SYMBOLS["good-magnet"]),
    "clover": Badge(_OF_DROPS, _clover),
    "slow-burn": Badge(_OF_DROPS, SYMBOLS["extra-time"]),
    "antidote": Badge(_OF_DROPS, lambda pen: pen.plus(0, 0, 13, 9)),
    "broad-paddle": Badge(_OF_SAFETY, SYMBOLS["wide-paddle"]),
    "second-wind": Badge(_OF_SAFETY, SYMBOLS["extra-life"]),
    "safety-net": Badge(_OF_SAFETY, _FLOOR),
    "deep-breath": Badge(_OF_SAFETY, SYMBOLS["slow-ball"], _catch),
    "glass-cannon": Badge(_AT_A_PRICE, _ZAP, SYMBOLS["narrow-paddle"]),
    "wrecking-ball": Badge(_AT_A_PRICE, _times(2), SYMBOLS["fast-ball"]),
    "gambler": Badge(_AT_A_PRICE, _clover, SYMBOLS["bad-magnet"]),
    "blood-pact": Badge(_AT_A_PRICE, _COMET, SYMBOLS["extra-life"]),
    "wild-thing": Badge(_AT_A_PRICE, _SPLIT, SYMBOLS["chaos-ball"]),
    "penthouse": Badge(_OF_SIDES, _times(25), _ABOVE),
    "port": Badge(_OF_SIDES, _combo, _LEFT),
    "starboard": Badge(_OF_SIDES, _times(12), _RIGHT),
    "underdog": Badge(_OF_SIDES, _combo, _BELOW),
    "skywalker": Badge(_OF_SIDES, _combo, _ceiling),
    "stalactite": Badge(_OF_SIDES, _stack, _ABOVE),
    "pickpocket": Badge(_OF_SIDES, SYMBOLS["points-10000"], _SIDES),
    "can-opener": Badge(_OF_SIDES, _blast, _closed),
    "bullseye": Badge(_OF_SCORE, _combo, _RETURN),
    "daredevil": Badge(_OF_SCORE, _combo, _ends),
    "pyromaniac": Badge(_OF_BLASTS, _combo, _blast),
    "astronomer": Badge(_OF_COMETS, _times(5), _COMET),
    "bounty-hunter": Badge(_OF_SHOTS, _times(5), _SHOTS),
    "ringmaster": Badge(_OF_BALLS, SYMBOLS["gold-rush"], _SPLIT),
    "magpie": Badge(_OF_DROPS, _combo, _catch),
    "live-wire": Badge(_OF_SCORE, SYMBOLS["gold-rush"], _ZAP),
    "soloist": Badge(_OF_SCORE, _times(2), lambda pen: pen.circle(0, 0, 8)),
    "redline": Badge(_AT_A_PRICE, SYMBOLS["gold-rush"], SYMBOLS["fast-ball"]),
    "iron-will": Badge(_AT_A_PRICE, _times(3), SYMBOLS["extra-life"]),
    "tightrope": Badge(_AT_A_PRICE, _combo, SYMBOLS["narrow-paddle"]),
    "head-start": Badge(_OF_SCORE, _combo, _flag),
    "cushion": Badge(_OF_SCORE, _FLOOR, _combo),
    "keepsake": Badge(_OF_SCORE, _combo),
    "fever": Badge(_OF_SCORE, _COMET, _combo),
    "thunderstorm": Badge(_FUSED, _ZAP),
    "meteor-shower": Badge(_FUSED, _COMET),
    "supernova": Badge(_FUSED, _blast),
    "haymaker": Badge(_FUSED, _row, _blast),
    "fault-line": Badge(_FUSED, _stack, _blast),
    "fusillade": Badge(_FUSED, _SHOTS, _row),
    "carousel": Badge(_FUSED, _SPLIT),
    "cornucopia": Badge(_FUSED, _clover, _row),
    "jackpot": Badge(_FUSED, SYMBOLS["gold-rush"]),
    "virtuoso": Badge(_FUSED, SYMBOLS["energy-ball"]),
    "barge": Badge(_OF_TRAITS, _bar(19), SYMBOLS["wide-paddle"]),
    "mitt": Badge(_OF_TRAITS, SYMBOLS["sticky-paddle"]),
    "needle": Badge(_OF_TRAITS, _bar(8), _times(2)),
    "gunboat": Badge(_OF_TRAITS, _bar(15), SYMBOLS["gun"]),
    "lens": Badge(_OF_TRAITS, _bar(15), _CHARGE),
    "dealer": Badge(_OF_TRAITS, _bar(15), SYMBOLS["joker"]),
    "minefield": Badge(_OF_TRAITS, SYMBOLS["explosive-ball"], _row),
    "downpour": Badge(_OF_TRAITS, _catch),
    "sprint": Badge(_OF_TRAITS, SYMBOLS["fast-ball"]),
    "high-ground": Badge(_OF_TRAITS, _ABOVE),
    "solar-flare": Badge(_OF_TRAITS, _beam, _blast),
    "market-day": Badge(_OF_TRAITS, SYMBOLS["joker"]),
    "starry-night": Badge(_OF_TRAITS, SYMBOLS["darkness"]),
    "glass-house": Badge(_OF_TRAITS, SYMBOLS["weak-ball"]),
}

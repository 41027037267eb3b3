"""The table of power-ups. `effects.py` applies them.

Add new rows at the end: the order is part of every stored game's luck. A released row stays as it
is, and `rulesets.py` names what each version changes in it.
"""

from functools import partial

from breakout.game import effects
from breakout.game.model.rows import Benefit, Group, PowerUp
from breakout.game.modifiers import Modifiers
from breakout.game.systems import balls, comets, damage, lives_and_levels, paddle

POWER_UPS: dict[str, PowerUp] = {}

BAD, MIXED = Benefit.BAD, Benefit.MIXED


def _row(power_up: PowerUp) -> PowerUp:
    POWER_UPS[power_up.name] = power_up
    return power_up


# fmt: off
_row(PowerUp("points-200", "200 points", weight=4, points=200))
_row(PowerUp("points-500", "500 points", weight=4, points=500))
_row(PowerUp("points-1000", "1,000 points", weight=3, points=1000))
_row(PowerUp("points-2000", "2,000 points", weight=2, points=2000))
_row(PowerUp("points-5000", "5,000 points", weight=1, points=5000))
_row(PowerUp("points-10000", "10,000 points", points=10000))
_row(PowerUp("wide-paddle", "A wider paddle",
    weight=12, on_collect=partial(paddle.resize_paddle, steps=1)))
_row(PowerUp("extra-life", "One more life",
    weight=2, on_collect=lives_and_levels.add_life))
_row(PowerUp("extra-ball", "One more ball",
    weight=18, on_collect=balls.serve_extra_ball))
_row(PowerUp("joker", "Takes good drops twice",
    weight=1, on_collect=effects.collect_good_drops_twice))
_row(PowerUp("gold-rush", "Bricks drop points",
    weight=2, seconds=20, modifiers=Modifiers(gold_rush=True)))
_row(PowerUp("sticky-paddle", "Catch, aim and let go",
    weight=5, seconds=20, modifiers=Modifiers(sticky=True), on_end=balls.launch_held_balls))
_row(PowerUp("slow-ball", "Lowest ball speed",
    weight=4, seconds=20, modifiers=Modifiers(at_lowest_speed=True), group=Group.SPEED))
_row(PowerUp("good-magnet", "Attracts good drops",
    weight=3, seconds=20, modifiers=Modifiers(attracts_good=True), group=Group.MAGNET))
_row(PowerUp("floor", "No ball can fall out",
    weight=6, seconds=10, modifiers=Modifiers(floor=True), on_collect=balls.lift_onto_floor))
_row(PowerUp("explosive-ball", "Every hit explodes",
    weight=7, seconds=10, modifiers=Modifiers(explodes=True), group=Group.BALL))
_row(PowerUp("energy-ball", "Cuts through bricks",
    weight=7, seconds=5, modifiers=Modifiers(pierces=True), group=Group.BALL))
_row(PowerUp("gun", "Fire to shoot bricks",
    weight=8, seconds=5, modifiers=Modifiers(gun=True)))

_row(PowerUp("mystery", "Any other power-up", MIXED,
    weight=3, on_collect=effects.collect_any_other))
_row(PowerUp("extra-time", "Effects last 7 s more", MIXED,
    weight=2, on_collect=partial(effects.prolong_effects, seconds=7)))
_row(PowerUp("end-effects", "Ends timed effects", MIXED,
    weight=1, on_collect=effects.end_all_effects))

_row(PowerUp("narrow-paddle", "A narrower paddle", BAD,
    weight=5, on_collect=partial(paddle.resize_paddle, steps=-1)))
_row(PowerUp("fast-ball", "Top ball speed", BAD,
    weight=4, seconds=20, modifiers=Modifiers(at_top_speed=True), group=Group.SPEED))
_row(PowerUp("darkness", "Hides the bricks", BAD,
    weight=1, seconds=20, modifiers=Modifiers(darkness=True)))
_row(PowerUp("ghost-paddle", "A still paddle vanishes", BAD,
    weight=1, seconds=20, modifiers=Modifiers(ghost=True)))
_row(PowerUp("bad-magnet", "Attracts bad drops", BAD,
    weight=1, seconds=20, modifiers=Modifiers(attracts_bad=True), group=Group.MAGNET))
_row(PowerUp("chaos-ball", "Random brick bounces", BAD,
    weight=2, seconds=10, modifiers=Modifiers(scatters=True)))
_row(PowerUp("weak-ball", "40% of hits do nothing", BAD,
    weight=2, seconds=10, modifiers=Modifiers(miss_chance=0.4), group=Group.BALL))
_row(PowerUp("frozen-paddle", "The paddle cannot move", BAD,
    weight=1, seconds=1, modifiers=Modifiers(frozen=True), stacks=False))

_row(PowerUp("multiball", "Splits every ball in three",
    since=1, weight=17, on_collect=balls.split_balls))
_row(PowerUp("laser", "The paddle fires by itself",
    since=1, weight=6, seconds=10, modifiers=Modifiers(laser=True)))
_row(PowerUp("lightning", "Each break hits two more",
    since=1, weight=4, seconds=7, modifiers=Modifiers(arcs=2)))
_row(PowerUp("comet-swarm", "Five comets hunt bricks",
    since=1, weight=6, on_collect=partial(comets.launch_comets, count=5)))
_row(PowerUp("full-charge", "Charges the beam",
    since=1, weight=3, on_collect=partial(damage.add_charge, amount=1.0)))
# fmt: on

"""The table of perks. A perk is an effect with no timer: it lasts the run.

A row has `modifiers`, or says that `when` something happens, it will `do` something. What one
perk does can set off another. Add new rows at the end, with a `since`, as for power-ups.
`rulesets.py` names what each version changes in a released row.
"""

from breakout.game.events import EventKind
from breakout.game.model.rows import Benefit, Perk
from breakout.game.modifiers import Modifiers
from breakout.game.runs import actions as do
from breakout.game.runs import triggers as when
from breakout.game.systems.lives_and_levels import add_life, pay_a_life
from breakout.physics.shapes import Side

LEFT, RIGHT, TOP, BOTTOM = Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM
_ANY_HIT = when.hit_on(*Side)
_RETURN = when.on(EventKind.PADDLE_HIT)
_EXPLOSION = when.on(EventKind.EXPLOSION)
_BEAM = when.on(EventKind.BEAM)
_GOOD_CATCH = when.catch(Benefit.GOOD)

# fmt: off
_ROWS = (
    # The side that was hit
    Perk("skylight", "A hit on the top of a brick sets off a blast",
        when=when.hit_on(TOP), do=do.blast, simple=True),
    Perk("broadside", "A hit on a brick's side runs three bricks along its row",
        when=when.hit_on(LEFT, RIGHT), do=do.hit_behind(3), simple=True),
    Perk("uppercut", "Every second hit from below also hits the brick above",
        when=when.hit_on(BOTTOM), every=2, do=do.hit_behind(1), most=2, simple=True),
    Perk("rainmaker", "Every third hit from above drops something good",
        when=when.hit_on(TOP), every=3, do=do.drop_something_good),
    Perk("southpaw", "A hit on a brick's left side splits the ball",
        when=when.hit_on(LEFT), do=do.split_the_ball),
    Perk("right-hook", "A hit on a brick's right side sends two comets",
        when=when.hit_on(RIGHT), do=do.comets(2)),
    Perk("lightning-rod", "A hit from above throws lightning at two more bricks",
        when=when.hit_on(TOP), do=do.zap(2), most=2),
    Perk("flanker", "Each hit on a brick's side fills a sixth of the beam",
        when=when.hit_on(LEFT, RIGHT), do=do.charge(1 / 6 + 1e-9), most=2),
    Perk("pile-driver", "A hit on the ceiling lets every ball cut through for a second",
        when=when.court_hit_on(BOTTOM), do=do.lend("energy-ball", 1)),
    Perk("bank-shot", "Just after a side wall, every ball is explosive",
        when=when.court_hit_on(LEFT, RIGHT), do=do.lend("explosive-ball", 0.5)),

    # The beam
    Perk("dynamo", "The beam charges twice as fast",
        Modifiers(charge_rate=1 / 64), most=2, simple=True),
    Perk("long-beam", "The beam fires for twice as long", Modifiers(beam_seconds=1), most=2),
    Perk("prism", "Firing the beam splits every ball in three", when=_BEAM, do=do.split_every_ball),
    Perk("aegis", "Firing the beam raises a floor for fifteen seconds",
        when=_BEAM, do=do.lend("floor", 15)),
    Perk("capacitor", "Each good catch fills a quarter of the beam",
        when=_GOOD_CATCH, do=do.charge(1 / 4)),

    # Comets
    Perk("stargazer", "Every third return sends a comet",
        when=_RETURN, every=3, do=do.comets(1), most=3, simple=True),
    Perk("impact", "Each brick that a comet breaks explodes", Modifiers(comets_explode=True)),
    Perk("encore", "The finale begins twelve bricks sooner", Modifiers(finale_bricks=12), most=2),
    Perk("wishing-star", "Each good catch sends two comets",
        when=_GOOD_CATCH, do=do.comets(2), most=2),
    Perk("last-word", "Each ball that you lose sends two comets",
        when=when.on(EventKind.BALL_LOST), do=do.comets(2), most=2),

    # More balls
    Perk("triplets", "Each life and level starts with three balls",
        when=when.first_serve, do=do.split_every_ball, simple=True),
    Perk("juggler", "Every sixth return splits the ball",
        when=_RETURN, every=6, do=do.split_the_ball, most=2, simple=True),
    Perk("crowd-fire", "With two balls or more, each return fires two shots",
        when=when.return_in_a_crowd, do=do.shoot),

    # Explosions
    Perk("powder-keg", "Every tenth hit sets off a blast",
        when=_ANY_HIT, every=10, do=do.blast, most=3, simple=True),
    Perk("shrapnel", "Each blast throws lightning at two more bricks",
        when=_EXPLOSION, do=do.zap(2), most=2),
    Perk("salvage", "Every blast drops something good",
        when=_EXPLOSION, do=do.drop_something_good),

    # Shots
    Perk("sidearm", "A return off either end of the paddle fires two shots",
        when=when.return_far_from_the_paddle, do=do.shoot, simple=True),
    Perk("armory", "Each life and level starts with the laser",
        when=when.first_serve, do=do.lend("laser", 12), simple=True),
    Perk("shell-shock", "Every third brick that a shot or the beam breaks explodes",
        when=when.shot_or_beam_break, every=3, do=do.blast),

    # Drops
    Perk("lodestone", "Good drops drift to the paddle", Modifiers(attracts_good=True), simple=True),
    Perk("clover", "Bricks drop power-ups half as often again",
        Modifiers(drop_chance=0.045), most=2, simple=True),
    Perk("slow-burn", "Good power-ups last twice as long", Modifiers(good_effects_longer=1)),
    Perk("antidote", "Bad drops drift to you, do no harm, and each sends three comets",
        Modifiers(immune=True, attracts_bad=True),
        when=when.catch(Benefit.BAD), do=do.comets(3)),

    # Safety
    Perk("broad-paddle", "The paddle is a fifth wider",
        Modifiers(paddle_width=22), most=3, simple=True),
    Perk("second-wind", "Two more lives", on_take=lambda state: add_life(state, 2), simple=True),
    Perk("safety-net", "Each life and level starts with a floor for fifteen seconds",
        when=when.first_serve, do=do.lend("floor", 15), simple=True),
    Perk("deep-breath", "Each good catch slows the ball for six seconds",
        when=_GOOD_CATCH, do=do.lend("slow-ball", 6)),

    # At a price
    Perk("glass-cannon", "Each brick that a ball breaks throws lightning at another",
        Modifiers(arcs=1, paddle_width=-20), price="A narrower paddle"),
    Perk("wrecking-ball", "Every hit counts twice, except on a boss",
        Modifiers(ball_speed=30, top_speed=30), when=when.dent, do=do.hit_again,
        price="A faster ball"),
    Perk("gambler", "Bricks drop power-ups twice as often",
        Modifiers(drop_chance=0.09, attracts_bad=True), price="Bad drops drift to the paddle"),
    Perk("blood-pact", "Every return sends a comet",
        when=_RETURN, do=do.comets(1), on_take=pay_a_life, price="A life, unless it is your last"),
    Perk("wild-thing", "Every sixth hit splits the ball",
        Modifiers(scatters=True), when=_ANY_HIT, every=6, do=do.split_the_ball,
        price="The ball leaves bricks at random angles"),
)
# fmt: on

PERKS = {perk.name: perk for perk in _ROWS}

"""The table of perks. A perk is an effect with no timer: it lasts the run.

A row has `modifiers`, or says that `when` something happens, it will `do` something. What one
perk does can set off another. Add new rows at the end, with a `since`, as for power-ups.
`rulesets.py` names what each version changes in a released row.
"""

from breakout.game.events import EventKind
from breakout.game.model.rows import Benefit, Perk, Rarity
from breakout.game.modifiers import Modifiers
from breakout.game.runs import actions as do
from breakout.game.runs import triggers as when
from breakout.game.systems.lives_and_levels import add_life, pay_a_life
from breakout.physics.shapes import Side

LEFT, RIGHT, TOP, BOTTOM = Side.LEFT, Side.RIGHT, Side.TOP, Side.BOTTOM
UNCOMMON, RARE = Rarity.UNCOMMON, Rarity.RARE
_ANY_HIT = when.hit_on(*Side)
_RETURN = when.on(EventKind.PADDLE_HIT)
_CEILING = when.court_hit_on(BOTTOM)
_EXPLOSION = when.on(EventKind.EXPLOSION)
_BEAM = when.on(EventKind.BEAM)
_GOOD_CATCH = when.catch(Benefit.GOOD)

# fmt: off
_ROWS = (
    # The side that was hit
    Perk("skylight", "A hit on the top of a brick sets off a blast",
        when=when.hit_on(TOP), do=do.blast, simple=True, uses="tops", gives="blasts"),
    Perk("broadside", "A hit on a brick's side runs three bricks along its row",
        when=when.hit_on(LEFT, RIGHT), do=do.hit_behind(3), simple=True, uses="sides"),
    Perk("uppercut", "Every second hit from below also hits the brick above",
        when=when.hit_on(BOTTOM), every=2, do=do.hit_behind(1), most=2, simple=True,
        uses="bottoms"),
    Perk("rainmaker", "Every third hit from above drops something good",
        when=when.hit_on(TOP), every=3, do=do.drop_something_good, uses="tops", gives="drops"),
    Perk("southpaw", "A hit on a brick's left side splits the ball",
        when=when.hit_on(LEFT), do=do.split_the_ball, uses="sides", gives="balls", rarity=UNCOMMON),
    Perk("right-hook", "A hit on a brick's right side sends two comets",
        when=when.hit_on(RIGHT), do=do.comets(2), uses="sides", gives="comets", rarity=UNCOMMON),
    Perk("lightning-rod", "A hit from above throws lightning at two more bricks",
        when=when.hit_on(TOP), do=do.zap(2), most=2,
        uses="tops", gives="lightning", rarity=UNCOMMON),
    Perk("flanker", "Each hit on a brick's side fills a sixth of the beam",
        when=when.hit_on(LEFT, RIGHT), do=do.charge(1 / 6 + 1e-9), most=2,
        uses="sides", gives="beam"),
    Perk("pile-driver", "A hit on the ceiling lets every ball cut through for a second",
        when=_CEILING, do=do.lend("energy-ball", 1),
        uses="ceiling", rarity=UNCOMMON),
    Perk("bank-shot", "Just after a side wall, every ball is explosive",
        when=when.court_hit_on(LEFT, RIGHT), do=do.lend("explosive-ball", 0.5),
        gives="blasts", rarity=RARE),

    # The beam
    Perk("dynamo", "The beam charges twice as fast",
        Modifiers(charge_rate=1 / 64), most=2, simple=True, gives="beam"),
    Perk("long-beam", "The beam fires for twice as long", Modifiers(beam_seconds=1), most=2,
        uses="beam"),
    Perk("prism", "Firing the beam splits every ball in three", when=_BEAM, do=do.split_every_ball,
        uses="beam", gives="balls", rarity=UNCOMMON),
    Perk("aegis", "Firing the beam raises a floor for fifteen seconds",
        when=_BEAM, do=do.lend("floor", 15), uses="beam"),
    Perk("capacitor", "Each good catch fills a quarter of the beam",
        when=_GOOD_CATCH, do=do.charge(1 / 4), uses="drops", gives="beam"),

    # Comets
    Perk("stargazer", "Every third return sends a comet",
        when=_RETURN, every=3, do=do.comets(1), most=3, simple=True, gives="comets"),
    Perk("impact", "Each brick that a comet breaks explodes", Modifiers(comets_explode=True),
        uses="comets", gives="blasts", rarity=UNCOMMON),
    Perk("encore", "The finale begins twelve bricks sooner", Modifiers(finale_bricks=12), most=2,
        gives="comets"),
    Perk("wishing-star", "Each good catch sends two comets",
        when=_GOOD_CATCH, do=do.comets(2), most=2, uses="drops", gives="comets", rarity=UNCOMMON),
    Perk("last-word", "Each ball that you lose sends two comets",
        when=when.on(EventKind.BALL_LOST), do=do.comets(2), most=2, uses="balls", gives="comets"),

    # More balls
    Perk("triplets", "Each life and level starts with three balls",
        when=when.first_serve, do=do.split_every_ball, simple=True, gives="balls"),
    Perk("juggler", "Every sixth return splits the ball",
        when=_RETURN, every=6, do=do.split_the_ball, most=2, simple=True, gives="balls"),
    Perk("crowd-fire", "With two balls or more, each return fires two shots",
        when=when.return_in_a_crowd, do=do.shoot, uses="balls", gives="shots", rarity=UNCOMMON),

    # Explosions
    Perk("powder-keg", "Every tenth hit sets off a blast",
        when=_ANY_HIT, every=10, do=do.blast, most=3, simple=True, gives="blasts"),
    Perk("shrapnel", "Each blast throws lightning at two more bricks",
        when=_EXPLOSION, do=do.zap(2), most=2, uses="blasts", gives="lightning"),
    Perk("salvage", "Every blast drops something good",
        when=_EXPLOSION, do=do.drop_something_good, uses="blasts", gives="drops", rarity=UNCOMMON),

    # Shots
    Perk("sidearm", "A return off either end of the paddle fires two shots",
        when=when.return_far_from_the_paddle, do=do.shoot, simple=True, uses="ends", gives="shots"),
    Perk("armory", "Each life and level starts with the laser",
        when=when.first_serve, do=do.lend("laser", 12), simple=True, gives="shots"),
    Perk("shell-shock", "Every third brick that a shot or the beam breaks explodes",
        when=when.shot_or_beam_break, every=3, do=do.blast,
        uses="shots beam", gives="blasts", rarity=UNCOMMON),

    # Drops
    Perk("lodestone", "Good drops drift to the paddle", Modifiers(attracts_good=True), simple=True,
        uses="drops"),
    Perk("clover", "Bricks drop power-ups half as often again",
        Modifiers(drop_chance=0.045), most=2, simple=True, gives="drops"),
    Perk("slow-burn", "Good power-ups last twice as long", Modifiers(good_effects_longer=1),
        uses="drops", rarity=UNCOMMON),
    Perk("antidote", "Bad drops drift to you, do no harm, and each sends three comets",
        Modifiers(immune=True, attracts_bad=True),
        when=when.catch(Benefit.BAD), do=do.comets(3),
        uses="curses", gives="comets", rarity=UNCOMMON),

    # Safety
    Perk("broad-paddle", "The paddle is a fifth wider",
        Modifiers(paddle_width=22), most=3, simple=True),
    Perk("second-wind", "Two more lives", on_take=lambda state: add_life(state, 2), simple=True,
        rarity=RARE),
    Perk("safety-net", "Each life and level starts with a floor for fifteen seconds",
        when=when.first_serve, do=do.lend("floor", 15), simple=True, gives="floor"),
    Perk("deep-breath", "Each good catch slows the ball for six seconds",
        when=_GOOD_CATCH, do=do.lend("slow-ball", 6), uses="drops"),

    # At a price
    Perk("glass-cannon", "Each brick that a ball breaks throws lightning at another",
        Modifiers(arcs=1, paddle_width=-20), price="A narrower paddle",
        gives="lightning", rarity=UNCOMMON),
    Perk("wrecking-ball", "Every hit counts twice, except on a boss",
        Modifiers(ball_speed=30, top_speed=30), when=when.dent, do=do.hit_again,
        price="A faster ball", rarity=RARE),
    Perk("gambler", "Bricks drop power-ups twice as often",
        Modifiers(drop_chance=0.09, attracts_bad=True), price="Bad drops drift to the paddle",
        gives="drops curses", rarity=UNCOMMON),
    Perk("blood-pact", "Every return sends a comet",
        when=_RETURN, do=do.comets(1), on_take=pay_a_life, price="A life, unless it is your last",
        gives="comets", rarity=RARE),
    Perk("wild-thing", "Every sixth hit splits the ball",
        Modifiers(scatters=True), when=_ANY_HIT, every=6, do=do.split_the_ball,
        price="The ball leaves bricks at random angles", gives="balls", rarity=RARE),

    # Score, by the face that was hit
    Perk("penthouse", "A hit from above pays 25 times", since=2,
        when=when.hit_on(TOP), do=do.pay(25), simple=True, uses="tops",
        price="A hit from below pays nothing by itself",
        forfeit=(when.hit_on(BOTTOM), do.pay(0))),
    Perk("port", "A hit on a brick's left side adds 20 to the combo", since=2,
        when=when.hit_on(LEFT), do=do.combo(20), simple=True, uses="sides", gives="combo",
        price="A hit on a right side takes 5 from it",
        forfeit=(when.hit_on(RIGHT), do.lose_combo(5))),
    Perk("starboard", "A hit on a brick's right side pays twelve times", since=2,
        when=when.hit_on(RIGHT), do=do.pay(12), uses="sides",
        price="A hit on a left side pays nothing by itself",
        forfeit=(when.hit_on(LEFT), do.pay(0))),
    Perk("underdog", "A hit from below adds 5 to the combo", since=2,
        when=when.hit_on(BOTTOM), do=do.combo(5), simple=True, uses="bottoms", gives="combo",
        price="A hit on the ceiling takes 10 from it", forfeit=(_CEILING, do.lose_combo(10))),
    Perk("skywalker", "A hit on the ceiling adds 30 to the combo", since=2,
        modifiers=Modifiers(ball_speed=20, top_speed=20), when=_CEILING, do=do.combo(30),
        uses="ceiling tops", gives="combo", price="A faster ball"),
    Perk("stalactite", "A hit from above also hits the five bricks below", since=2,
        when=when.hit_on(TOP), do=do.hit_behind(5), simple=True, uses="tops"),
    Perk("pickpocket", "Every second hit on a brick's side drops 10,000 points", since=2,
        when=when.hit_on(LEFT, RIGHT), every=2, do=do.drop("points-10000"),
        uses="sides", gives="drops"),
    Perk("can-opener", "A ball that meets a closed face sets off a blast, and adds 25 to the combo",
        since=2, when=when.glance, do=do.all_of(do.blast, do.combo(25)), gives="blasts"),

    # Score, by the return
    Perk("bullseye", "A return off the paddle's middle third adds 12 to the combo", since=2,
        when=when.return_off_the_middle, do=do.combo(12), simple=True, gives="combo",
        price="A return off an end takes 10 from it",
        forfeit=(when.return_off_an_end, do.lose_combo(10))),
    Perk("daredevil", "A return off either end of the paddle adds 20 to the combo", since=2,
        modifiers=Modifiers(paddle_width=-10), when=when.return_off_an_end, do=do.combo(20),
        uses="ends", gives="combo", price="A narrower paddle"),

    # Score, from a build
    Perk("pyromaniac", "Each blast adds 20 to the combo, and pays 1,000 times the multiplier",
        modifiers=Modifiers(ball_speed=20, top_speed=20), when=_EXPLOSION,
        do=do.all_of(do.bonus(1000), do.combo(20)),
        since=2, simple=True, uses="blasts", gives="combo", price="A faster ball"),
    Perk("astronomer", "A brick that a comet breaks pays five times", since=2,
        modifiers=Modifiers(paddle_width=-10), when=when.paid_by_comet, do=do.pay(5),
        simple=True, uses="comets", price="A narrower paddle"),
    Perk("bounty-hunter", "A hit by a shot or the beam pays five times", since=2,
        when=when.paid_by_shot_or_beam, do=do.pay(5), simple=True, uses="shots beam",
        price="A shot that meets a closed face takes 3 from the combo",
        forfeit=(when.wasted_shot, do.lose_combo(3))),
    Perk("ringmaster", "Bricks pay once more for each extra ball in play", since=2,
        when=when.paid_with_balls(2), do=do.pay_for_each_extra_ball, simple=True, uses="balls",
        price="A lost ball takes 5 more from the combo",
        forfeit=(when.on(EventKind.BALL_LOST), do.lose_combo(5))),
    Perk("magpie", "Each good catch adds 20 to the combo", since=2,
        modifiers=Modifiers(bad_drop_chance=0.02), when=_GOOD_CATCH, do=do.combo(20),
        simple=True, uses="drops", gives="combo curses", price="More bad drops"),
    Perk("live-wire", "Each bolt of lightning pays 1,500 points, times the multiplier", since=2,
        when=when.on(EventKind.ZAP), do=do.bonus(1500), uses="lightning", rarity=UNCOMMON),

    # Score, at a price
    Perk("soloist", "With one ball in play, bricks pay double", since=2,
        when=when.paid_with_balls(1, 1), do=do.pay(2), rarity=UNCOMMON,
        price="With more balls, each return takes 3 from the combo",
        forfeit=(when.return_in_a_crowd, do.lose_combo(3))),
    Perk("redline", "Bricks pay double", since=2,
        modifiers=Modifiers(ball_speed=50, top_speed=50), when=when.paid, do=do.pay(2),
        most=2, rarity=UNCOMMON, price="A much faster ball"),
    Perk("iron-will", "Bricks pay three times", since=2,
        modifiers=Modifiers(lives_refilled_to=-3), when=when.paid, do=do.pay(3),
        rarity=RARE, price="A clear gives no life back"),
    Perk("tightrope", "Each brick that breaks adds 2 more to the combo", since=2,
        modifiers=Modifiers(paddle_width=-20), when=when.on(EventKind.BRICK_BROKEN), do=do.combo(2),
        gives="combo", rarity=RARE, price="A much narrower paddle"),

    # The combo
    Perk("head-start", "Each life and level starts with 40 more combo", since=2,
        when=when.first_serve, do=do.combo(40), most=2, simple=True, gives="combo"),
    Perk("cushion", "What would break the combo takes only a quarter of it, unless it costs a life",
        since=2, modifiers=Modifiers(combo_spared=0.75), uses="combo", rarity=UNCOMMON),
    Perk("keepsake", "Half of the combo carries into the next level", since=2,
        modifiers=Modifiers(combo_kept=0.5), uses="combo", rarity=RARE),
    Perk("fever", "Every second rise of the multiplier sends a comet", since=2,
        when=when.on(EventKind.MULTIPLIER_ROSE), every=2, do=do.comets(1),
        uses="combo", gives="comets", rarity=UNCOMMON),
)
# fmt: on

PERKS = {perk.name: perk for perk in _ROWS}

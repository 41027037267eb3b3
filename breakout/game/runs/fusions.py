"""The table of fusions. A run that holds both parts of one has it too, with no pick spent."""

from breakout.game.events import EventKind
from breakout.game.model.rows import Perk
from breakout.game.runs import actions as do
from breakout.game.runs import triggers as when
from breakout.physics.shapes import Side

_RETURN = when.on(EventKind.PADDLE_HIT)

# fmt: off
_ROWS = (
    Perk("thunderstorm", "Every third blast throws lightning at eight more bricks",
        parts=("skylight", "shrapnel"), when=when.on(EventKind.EXPLOSION), every=3, do=do.zap(8)),
    Perk("meteor-shower", "Every eighth return sends six comets",
        parts=("stargazer", "impact"), when=_RETURN, every=8, do=do.comets(6)),
    Perk("supernova", "Firing the beam sets off three blasts among the bricks",
        parts=("dynamo", "prism"), when=when.on(EventKind.BEAM), do=do.blast_bricks(3)),
    Perk("haymaker", "Every fourth hit on a brick's side blows up the row beyond it",
        parts=("southpaw", "right-hook"), when=when.hit_on(Side.LEFT, Side.RIGHT), every=4,
        do=do.blast_behind(1, 4, 7)),
    Perk("fault-line", "Every eighth hit from above or below blows up the column beyond it",
        parts=("uppercut", "stalactite"), when=when.hit_on(Side.TOP, Side.BOTTOM), every=8,
        do=do.blast_behind(1, 4, 7)),
    Perk("fusillade", "Every third return fires a wall of nine shots",
        parts=("armory", "sidearm"), when=_RETURN, every=3, do=do.volley(9)),
    Perk("carousel", "Every tenth return splits every ball in three",
        parts=("triplets", "juggler"), when=_RETURN, every=10, do=do.split_every_ball),
    Perk("cornucopia", "Every fortieth brick rains five good drops",
        parts=("lodestone", "clover"), when=when.on(EventKind.BRICK_BROKEN), every=40,
        do=do.rain(5)),
    Perk("jackpot", "Every sixth hit from above rains seven drops of 5,000 points",
        parts=("penthouse", "rainmaker"), when=when.hit_on(Side.TOP), every=6,
        do=do.rain(7, "points-5000")),
    Perk("virtuoso", "Every fifth return lets every ball cut through for a second and a half",
        parts=("bullseye", "daredevil"), when=_RETURN, every=5, do=do.lend("energy-ball", 1.5)),
)
# fmt: on

FUSIONS = {row.name: row for row in _ROWS}

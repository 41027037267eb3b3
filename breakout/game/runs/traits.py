"""The tables of what a run holds from its start: a paddle, hardships, and the twist of a day."""

from collections.abc import Callable
from dataclasses import replace

from breakout.game.events import EventKind
from breakout.game.level import MAX_BOSS_HEALTH, MAX_HITS, BrickSpec, Level, brick_spec
from breakout.game.model.rows import Perk
from breakout.game.model.state import State
from breakout.game.modifiers import Modifiers
from breakout.game.runs import actions as do
from breakout.game.runs import triggers as when
from breakout.physics.shapes import Side

_RETURN = when.on(EventKind.PADDLE_HIT)


def _one_in(count: int, change: Callable[[BrickSpec], BrickSpec]) -> Callable[[Level], Level]:
    """Changes that share of the plain bricks, alike on both sides of the middle."""

    def reshape(level: Level) -> Level:
        def at(row: int, column: int) -> BrickSpec | None:
            spec, out = level.cells[row][column], abs(column - level.columns // 2)
            is_plain = spec and spec == brick_spec(color=spec.color, hits=spec.hits)
            return change(spec) if spec and is_plain and (row + 3 * out) % count == 0 else spec

        rows, columns = range(level.rows), range(level.columns)
        return replace(level, cells=tuple(tuple(at(y, x) for x in columns) for y in rows))

    return reshape


def _tougher(spec: BrickSpec) -> BrickSpec:
    return brick_spec(color=spec.color, hits=min(spec.hits + 1, MAX_HITS))


def _enrage_boss(level: Level) -> Level:
    phases = tuple(replace(phase, every=phase.every - 1) for phase in level.boss.phases)
    return replace(level, boss=replace(level.boss, phases=phases)) if level.has_boss else level


def _fatten_boss(level: Level) -> Level:
    health = min(level.boss.health * 4 // 3, MAX_BOSS_HEALTH)
    return replace(level, boss=replace(level.boss, health=health)) if level.has_boss else level


def _add_rerolls(state: State) -> None:
    state.rerolls += 4


def _table(*rows: Perk) -> dict[str, Perk]:
    return {row.name: row for row in rows}


# fmt: off
PADDLES = _table(
    Perk("barge", "It is 50% wider",
        Modifiers(paddle_wider=0.5, ball_speed=50, top_speed=50), price="A much faster ball"),
    Perk("mitt", "It holds every ball, for you to aim and let go",
        Modifiers(sticky=True), price="Each return takes 2 from the combo",
        forfeit=(_RETURN, do.lose_combo(2))),
    Perk("needle", "Bricks pay double",
        Modifiers(paddle_wider=-0.25), when=when.paid, do=do.pay(2), price="A quarter narrower"),
    Perk("gunboat", "For a second after each return, the serve button shoots",
        Modifiers(ball_speed=40, top_speed=40), when=_RETURN, do=do.lend("gun", 1),
        gives="shots", price="A faster ball"),
    Perk("lens", "The beam charges four times as fast",
        Modifiers(charge_rate=3 / 64, drop_chance=-0.045), gives="beam",
        price="Bricks drop half as many power-ups"),
    Perk("dealer", "It starts with four more rerolls, and can keep four more",
        Modifiers(most_rerolls=4, paddle_wider=-0.1), on_take=_add_rerolls,
        price="A tenth narrower"),
)

HARDSHIPS = _table(
    Perk("haste", "The ball is faster", Modifiers(ball_speed=35, top_speed=35)),
    Perk("bad-luck", "Bricks drop more bad power-ups", Modifiers(bad_drop_chance=0.02)),
    Perk("thick-walls", "Half of the bricks take another hit", reshape=_one_in(2, _tougher)),
    Perk("fury", "Bosses attack a second sooner", reshape=_enrage_boss),
    Perk("worn-paddle", "The paddle is a tenth narrower", Modifiers(paddle_wider=-0.1)),
    Perk("slim-purse", "You can keep three fewer rerolls", Modifiers(most_rerolls=-3)),
    Perk("drought", "Bricks drop fewer power-ups", Modifiers(drop_chance=-0.03)),
    Perk("giants", "Bosses have a third more health", reshape=_fatten_boss),
    Perk("no-mercy", "A clear gives a life back only up to two", Modifiers(lives_refilled_to=-1)),
    Perk("frenzy", "The ball is much faster still", Modifiers(ball_speed=110, top_speed=110)),
)

TWISTS = _table(
    Perk("minefield", "One brick in thirteen is explosive",
        reshape=_one_in(13, lambda _: brick_spec("explosive"))),
    Perk("downpour", "Twice the drops, and more of them bad",
        Modifiers(drop_chance=0.09, bad_drop_chance=0.03)),
    Perk("sprint", "The ball is much faster, and bricks pay double",
        Modifiers(ball_speed=60, top_speed=60), when=when.paid, do=do.pay(2)),
    Perk("high-ground", "A hit from above adds 20 more to the combo",
        when=when.hit_on(Side.TOP), do=do.combo(20)),
    Perk("solar-flare", "The beam charges twice as fast, and fires twice as long",
        Modifiers(charge_rate=1 / 64, beam_seconds=1)),
    Perk("market-day", "You start with four more rerolls, and can keep four more",
        Modifiers(most_rerolls=4), on_take=_add_rerolls),
    Perk("starry-night", "Every second return sends a comet",
        when=_RETURN, every=2, do=do.comets(1)),
    Perk("glass-house", "Every eighth hit on a side splits the ball; a lost ball halves the combo",
        when=when.hit_on(Side.LEFT, Side.RIGHT), every=8, do=do.split_the_ball,
        forfeit=(when.on(EventKind.BALL_LOST), do.halve_combo)),
)
# fmt: on

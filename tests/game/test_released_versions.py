"""A released version of the rules never changes. If one of these fails, so do players' replays.

Make the change in a new version instead, and never take a released version's checksums again.
The scripts use exact arithmetic alone, so that they play alike on every machine.
"""

import json
import struct
import zlib
from collections.abc import Mapping
from dataclasses import astuple, fields, is_dataclass
from enum import Enum
from functools import cache
from itertools import product
from math import inf
from pathlib import Path

import pytest

from breakout import Game, Intent, Rules, Vec2, new_run
from breakout.game.events import EventKind
from breakout.game.level import BossSpec, brick_spec
from breakout.game.rulesets import find_ruleset
from breakout.storage.fingerprint import fingerprint
from tests.game.support import (
    LEGEND,
    arrange,
    clear_level,
    give_at_once,
    holding,
    let_fall,
    level,
    smash,
    started_run,
)

CHECKSUMS = {
    "classic": {
        "every_kind": 2673728344,
        "every_power_up": 1655338011,
        "a_boss": 533121519,
        "a_tower": 3315785795,
        "dead_ends": 2406593172,
        "long_rallies": 1599951683,
    },
    "modern-1": {
        "every_kind": 2321945129,
        "every_power_up": 2825343158,
        "a_boss": 1983901668,
        "a_tower": 2200374475,
        "dead_ends": 658562428,
        "long_rallies": 3077328442,
        "every_perk": 3609234228,
        "runs": 977837810,
    },
    "modern-2": {
        "every_kind": 3780023233,
        "every_power_up": 2274591814,
        "a_boss": 4194893449,
        "a_tower": 3363737145,
        "dead_ends": 4111943417,
        "long_rallies": 4264625897,
        "every_perk": 2858221741,
        "later_bosses": 3176355514,
        "later_perks": 670384674,
        "fine_points": 5574607,
        "climbs": 2047231521,
    },
}

KINDS = "plain wall armored chaotic explosive healing growing hidden shielded boss boss-armor"
ATTACKS = "strike barrage hex build"
MOTIFS = "Diamond Keep Chevrons Pyramid Waves Arches Wings Hourglass Quilt Moon Pillars Heart"
MOTIFS += " Lattice Crown Sentinel Mantis Leviathan Oracle"
DIFFICULTIES = "easy normal hard practice"
PERK_COUNT, POWER_UP_COUNT = 42, 34
LATER_ATTACKS = "sting pinch hammer avalanche starfall scythe bite bomb gaze"
GUARDS = "brood stagger front shell"
LATER_PERK_COUNT, FUSION_COUNT, PADDLE_COUNT, TWIST_COUNT, TOP_TIER = 24, 10, 6, 8, 10


class Trace:
    """A checksum of all that happened, and the names of what took part."""

    def __init__(self):
        self.checksum, self.seen, self.story = 0, set(), []
        self._kinds = {}

    def note(self, *values):
        self.checksum = zlib.crc32(repr(values).encode(), self.checksum)

    def step(self, game, intent):
        attack = game.boss and game.boss.next_attack
        if game.tick == 0:
            self._kinds = {brick.id: brick.kind.name for brick in game.bricks}
        events = game.step(intent)
        things = (game.paddle, *game.balls, *game.drops, *game.shots, *game.comets)
        places = [at for each in (*things, *game.moving_bricks) for at in (each.x, each.y)]
        numbers = [game.score, game.lives, game.charge, game.paddle.half_width, *places]
        numbers += sorted(game.effects.values())
        self.checksum = zlib.crc32(struct.pack(f"<{len(numbers)}d", *numbers), self.checksum)
        for event in events:
            self.note(event.kind.value, event.side and event.side.value, *event[1:3], *event[4:8])
            self.seen |= {event.kind, event.power_up, (event.kind, event.perk)}
            self.story.append((event, game.lives, game.charge, game.effects))
            if event.ball_id and not game.level_index:
                self.seen.add(self._kinds.get(event.brick_id))
            if event.kind is EventKind.BOSS_ATTACK:
                self.seen.add(attack)

    def play(self, game, ticks, meddle=None):
        while game.tick < ticks and not game.is_over:
            if meddle and game.balls:
                meddle(game)
            self.step(game, scripted(game))


def scripted(game):
    """By mouse, then by keys, then with a swing to a far side. Now and then it rests."""
    tick, paddle = game.tick, game.paddle
    ball = min(game.balls, key=lambda ball: (ball.vy > 0, ball.y))
    x = ball.x + (tick // 50 % 9 - 4) * paddle.half_width / 4.2
    buttons = {"fire": tick % 400 < 300, "special": tick % 16 == 0}
    if tick % 500 >= 470:
        return Intent(**buttons)
    if tick % 500 >= 460:
        return Intent(target_x=tick // 500 % 2 * game.court.right, **buttons)
    if tick % 500 >= 300:
        return Intent(move=min(max((x - paddle.x) / 20, -1), 1), boost=tick % 2, **buttons)
    return Intent(target_x=x, **buttons)


def game_of(version, *layouts, seed=0, difficulty="practice", table=""):
    levels = [level(layout, LEGEND + table) for layout in layouts]
    return Game(levels, seed, Rules.preset(difficulty, version))


def from_above(game):
    """More balls, behind the wall, where they hit tops and sides."""
    if game.tick % 150 == 20 and len(game.balls) < 4:
        x = 20 + game.tick * 7 % (int(game.court.right) - 40)
        game.add_ball(Vec2(x, game.court.top - 15), Vec2(game.tick % 300 * 4 - 380, 228))


def every_kind(trace, version):
    wide = ". 2R*RSR!R+2x?R*R+ .s..RRRRRR...e.. 3?3#..=3@3..!.*. RR.L...^..A..+.x .>....f...N....."
    jammed = ". R9*!S?x+R9 >>>>>>>>>> .@..=..#.d ... 2.#..P..*+"
    for seed, difficulty in enumerate(DIFFICULTIES.split()):
        layouts = (wide, jammed, "R")[seed % 2 :]
        trace.play(game_of(version, *layouts, seed=seed, difficulty=difficulty), 1800, from_above)
        idle = game_of(version, wide, difficulty=difficulty)
        # The first misses of `modern-2` are free.
        while idle.tick < (2500 if version == "modern-2" else 700):
            trace.step(idle, Intent(fire=True, move=-1))
    return {*KINDS.split()[:-2], "brick-healed", "brick-grown", "life-lost", "game-over"}


def every_power_up(trace, version):
    names = list(find_ruleset(version).power_ups)[:POWER_UP_COUNT]
    repeats = ["wide-paddle"] * 5 + ["narrow-paddle"] * 7 + ["multiball"] * 3 + ["extra-ball"]
    layout = ". " + "h2R=2hR@2h " * 3 + "RRRRRRRRRR " * 5
    for seed, gifts in enumerate([names[::3], names[1::3], names[2::3], names[::-1] * 2, repeats]):
        pause = 1200 // len(gifts)

        def meddle(game, gifts=gifts, pause=pause):
            if gifts and game.tick % pause == 9:
                let_fall(game, gifts.pop(0), game.paddle.x, game.paddle.y)
            if game.tick % 60 == 0:
                name = ("points-200", "bad-magnet", "good-magnet")[game.tick // 60 % 3]
                let_fall(game, name, game.tick * 13 % 600, 90 + game.tick % 7 * 20)

        trace.play(game_of(version, layout, seed=seed), 1500, meddle)
    luck = game_of(version, "RRRRRRRRRRRRRRRRRRRR " * 24 + "h")
    smash(luck, *luck.bricks)
    trace.note([drop.name for drop in luck.drops])
    return set(names)


def a_boss(trace, version):
    table = f"""
    [boss]
    health = 15
    phases = [
        {{ speed = 0, attacks = "{ATTACKS}", every = 2 }},
        {{ speed = 200, attacks = "build hex strike", every = 2.5, open = "left right top" }},
        {{ speed = 90, attacks = "barrage strike", every = 2 }},
    ]
    """
    for seed in range(2):
        game = game_of(
            version, ". ..qQQq...* ...QQ..... . . RR2SS..2RR", "R", seed=seed, table=table
        )
        trace.play(game, 3600, from_above)
    return {*ATTACKS.split(), "boss", "boss-armor", "boss-phase", "boss-defeated", "level-started"}


def a_tower(trace, version):
    layout = "R......... " + ". " * 12 + "#........# ...N...... . ....R..d.. =....+.... " * 5
    game = game_of(version, layout + "#...P....#")
    give_at_once(game, "floor")
    trace.play(game, 2500, lambda game: game.tick % 200 or give_at_once(game, "comet-swarm"))
    return {"brick-crumbled"}


def dead_ends(trace, version):
    """When help comes, and when a level may be skipped."""
    layouts = ("R=........ =.........", "h" * 10 + " ####MM####", "....Q..... ##########")
    for layout in (*layouts, "h#........ .#........", "RRRRRRRRRR"):
        game = game_of(version, layout, "R", "R", table="[boss]\nhealth = 999")
        if layout != layouts[0]:
            arrange(game, stuck_ticks=(0 if "M" in layout else 40) * 64)
        while game.tick < 1500 and not game.is_over:
            trace.play(game, game.tick + 16, stall if "h#" in layout else None)
            trace.note(game.skip_reason and game.skip_reason.name)
        trace.step(game, Intent(skip=True))
        for _ in range(260):
            trace.step(game, Intent(fire="Q" in layout))
    return {"level-skipped", "ball-returned"}


def stall(game):
    if game.in_flight:
        game.balls[0].position, game.balls[0].velocity = Vec2(400, 300), Vec2(0, 1)


def long_rallies(trace, version):
    """The speed reaches its top, the combo its highest multiplier, and the finale comes."""
    for difficulty in DIFFICULTIES.split():
        game = game_of(version, "RRRRRRRRRR " * 10, "RRRR " * 8, difficulty=difficulty)
        arrange(game, flight_ticks=140 * 64, combo=25)
        give_at_once(game, "energy-ball", "floor", "floor", "multiball")
        trace.play(game, 1200)
    return {"brick-broken"} if version == "classic" else {"finale", "beam", "level-cleared"}


@cache
def _with_perks(version, *perks):
    trace = Trace()
    game = holding(
        game_of(version, ". .9........ . " + ".3R32R23R. " * 4 + "2.*.2R.*.2", "R"), *perks
    )
    give_at_once(game, "full-charge", "comet-swarm")
    gifts = ["full-charge", "darkness", "gun", "floor", "comet-swarm", "laser"]

    def meddle(game):
        arrange(game, balls=game.balls[-7:])  # So that there is room for a split.
        from_above(game)
        if gifts and game.tick % 130 == 40:
            let_fall(game, gifts.pop(0), game.paddle.x, game.paddle.y)
        if game.tick % 130 == 90:
            let_fall(game, ("points-500", "weak-ball")[game.tick // 130 % 2], 30, 200)
        if game.tick % 60 == 50:
            game.add_ball(Vec2(game.paddle.x + game.tick % 90 - 45, 70), Vec2(0, -380))
        if game.tick % 40 == 5 and game.tick < 130:
            way = game.tick // 40 % 2 * 2 - 1
            game.add_ball(Vec2(90 - 43 * way, 675), Vec2(380 * way, 9))
            game.add_ball(Vec2(90, 703), Vec2(9, -380))
        if game.tick % 300 == 100:
            game.add_ball(Vec2(15, 8), Vec2(0, -380))

    trace.play(game, 700, meddle)
    return trace


def every_perk(trace, version):
    """A perk counts as seen if the same script plays otherwise without it."""
    perks = list(find_ruleset(version).perks)[:PERK_COUNT]
    for name in perks:
        held = _with_perks(version, name)
        trace.note(held.checksum)
        if held.story != _with_perks(version).story:
            trace.seen.add(name)
    for start in range(4):
        trace.note(_with_perks(version, *perks[start::4] * 2).checksum)
    for x in range(245, 356):  # Each place on the paddle, with one, two or three balls.
        game = holding(game_of(version, "R"), "sidearm", "crowd-fire")
        for ball in range(1 + x % 3):
            game.add_ball(Vec2(x, 67 + 100 * ball), Vec2(0, -380))
        trace.step(game, Intent())
    return set(perks)


def runs(trace, version):
    """The levels of a seed, the offers, how far each perk stacks, and the order of unlocks."""
    needs = find_ruleset(version).unlocks
    trace.note(needs)
    for seed in range(40):
        for made in new_run(seed, ruleset=version).levels:
            trace.note(fingerprint(made))
            trace.seen.add(made.name.split()[-1])
    for seed in range(PERK_COUNT // 2):
        game = new_run(seed, ruleset=version, pool=list(needs)[2 * seed :][:2] if seed else None)
        arrange(game, lives=1)
        while not game.is_over:
            clear_level(game)
            trace.note(game.offers, game.lives, game.score)
            game.step(Intent(choose=0) if game.offers else Intent(skip=True))
            while not game.bricks_left and not game.is_over:
                game.step(Intent(fire=True))
    return set(MOTIFS.split())


def later_bosses(trace, version):
    """Each attack that `modern-2` brought, behind each guard in turn."""
    guards = GUARDS.split()
    for seed, attack in enumerate(LATER_ATTACKS.split()):
        table = f"""
        [boss]
        health = 12
        phases = [
            {{ speed = 90, attacks = "{attack}", every = 2 }},
            {{ speed = 140, attacks = "sting starfall", every = 2, guard = "{guards[seed % 4]}" }},
        ]
        """
        game = game_of(version, ". ..QqqQ...* ...QQ..... . . RR2..R.2RR", seed=seed, table=table)
        trace.play(game, 2000, from_above)
        trace.note(game.boss and game.boss.health)
    return {*LATER_ATTACKS.split(), "attack-answered", "attack-suffered", "boss-opened"}


def later_perks(trace, version):
    """Each that `modern-2` brought must act and ask its price, and so must each fusion."""
    ruleset = find_ruleset(version)
    perks = list(ruleset.perks.values())[PERK_COUNT:][:LATER_PERK_COUNT]
    fusions = list(ruleset.fusions.values())[:FUSION_COUNT]
    builds = [[perk.name for perk in perks[start::3]] for start in range(3)]
    layout = ". ...9..S... . " + "3R32R23R3. " * 9 + "SSSSS....."

    def meddle(game):
        arrange(game, balls=game.balls[-1 - game.tick // 200 % 2 * 5 :])
        from_above(game)
        if game.tick % 40 == 30:
            game.add_ball(Vec2(game.paddle.x + game.tick % 110 - 55, 70), Vec2(0, -380))
        if game.tick % 50 == 5:
            way = game.tick // 50 % 2 * 2 - 1
            game.add_ball(Vec2(210 - 43 * way, 675), Vec2(380 * way, 9))
        if game.tick % 300 == 280:
            game.add_ball(Vec2(15, 8), Vec2(0, -380))
        if game.tick % 200 == 90:
            gifts = ("lightning", "full-charge", "laser", "comet-swarm", "energy-ball")
            give_at_once(game, gifts[game.tick // 200 % 5])
            let_fall(game, "points-500", game.paddle.x, game.paddle.y)

    for build in (*builds, *(fusion.parts for fusion in fusions)):
        trace.play(holding(game_of(version, layout, layout), *build), 1200, meddle)
    acts = {(EventKind.PERK_ACTED, row.name) for row in (*perks, *fusions) if row.do}
    return acts | {(EventKind.PERK_FORFEIT, row.name) for row in perks if row.forfeit}


def fine_points(trace, version):
    """What earns a reroll, how large a brood is, and where the paddle's ends and middle lie."""
    for seconds, is_life_lost in product((0, 25, 200), (False, True)):
        game = started_run(5, ruleset=version)
        trace.play(game, 70)
        arrange(game, rerolls=0, tick=game.tick + seconds * 64, life_lost=is_life_lost)
        clear_level(game)
        while not game.offers:
            game.step(Intent(fire=True))
        trace.note(game.rerolls, game.score)
        trace.seen.add(game.rerolls)
    table = '[boss]\nphases = [{ speed = 0, attacks = "sting", every = 9, guard = "brood" }]'
    trace.play(game := game_of(version, ". .QQQQQQQQ. . . . R", table=table), 64)
    trace.note(len(game.bricks))
    trace.seen.add(any(brick.grown for brick in game.bricks) and "a brood")
    for offset in range(-55, 56):
        game = holding(game_of(version, "RRRRRRRRRR"), "sidearm", "bullseye", "daredevil")
        game.add_ball(Vec2(game.paddle.x + offset, 67), Vec2(0, -380))
        trace.step(game, Intent())
        trace.note(game.combo)
    return {0, 1, 2, "a brood", "shot"}


def climbs(trace, version):
    """Whole runs with each paddle, twist and tier, with rerolls, and on beyond the win."""
    ruleset = find_ruleset(version)
    paddles = [None, *list(ruleset.paddles)[:PADDLE_COUNT]]
    trace.note(ruleset.unlocks)
    for tier in range(TOP_TIER + 1):
        game = new_run(20270100 + tier, "easy", tier, paddles[tier % 7], ruleset=version)
        trace.seen |= {game.run.paddle, game.run.twist}
        while game.level_index < 14:
            trace.note(game.offers, game.rerolls, game.lives, game.score)
            if game.offers:
                trace.step(game, Intent(reroll=game.level_index % 3 == 0))
                trace.step(game, Intent(choose=game.level_index % len(game.offers)))
            trace.note(fingerprint(game.level))
            trace.seen.add(game.level.name.split()[-1])
            if game.level_index == tier % 4:
                trace.play(game, game.tick + 500, from_above)
            index = game.level_index
            while game.bricks_left:
                clear_level(game)
            while game.level_index == index and not game.offers:
                game.step(Intent(fire=True, go_on=True))
    traits = *paddles, *list(ruleset.twists)[:TWIST_COUNT]
    return {*traits, *MOTIFS.split(), "Toad", "Imp", "Owl"}


@pytest.mark.parametrize(
    ("version", "script"),
    [(version, script) for version in CHECKSUMS for script in CHECKSUMS[version]],
)
def test_it_plays_as_it_did(version, script):
    trace = Trace()
    must_occur = globals()[script](trace, version)
    assert must_occur - trace.seen == set()
    assert trace.checksum == CHECKSUMS[version][script]


def plain_values(value):
    """Its numbers, flags and names, nested as they are. A function is left to the games."""
    if is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Mapping):
        return {str(name): plain_values(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return [plain_values(each) for each in value]
    return value.name if isinstance(value, Enum) else "inf" if value == inf else value


def differences(released, now, path=""):
    if not isinstance(released, dict):
        return [] if released == now else [f"{path} was {released}, and is {now}"]
    return [
        d for name in released for d in differences(released[name], now[name], f"{path}.{name}")
    ]


@pytest.mark.parametrize("version", CHECKSUMS)
def test_its_numbers_are_as_they_were(version):
    """Games cannot notice a small change to a chance or to a rare limit."""
    released = json.loads((Path(__file__).parent / "released" / f"{version}.json").read_bytes())
    assert differences(released, plain_values(find_ruleset(version))) == []


def test_the_defaults_of_a_level_file_are_as_they_were():
    """A save or a replay holds its levels as files, which leave these out."""
    assert brick_spec(moves="left").speed == 90
    assert astuple(BossSpec())[1:] == (
        24,
        ((90, ("strike",), 6, None, None), (150, ("barrage", "strike"), 5, None, None)),
    )

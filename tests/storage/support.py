"""Levels with everything in them, a player, and ways to get inside stored files."""

import gzip
import json
import os
import random
import subprocess
import sys
from pathlib import Path

from breakout import Intent
from breakout.formats import parse_toml
from breakout.game.powerups import POWER_UPS
from breakout.playthrough.playthrough import Playthrough
from breakout.storage.level_set import LevelSet
from breakout.storage.records import Conditions, Score, TableKey

ROOT = Path(__file__).parents[2]
NORMAL = Conditions("classic", "normal")


def level(layout, more=""):
    """A level from rows that are split by any white space."""
    rows = "\n".join(layout.split())
    return parse_toml(f"layout = '''\n{rows}\n'''\n{more}")


def _zoo():
    """Every kind of brick, over rows that drop every power-up."""
    symbols = "abdefhijklmnqsuxzABDEFHIJKLMNQSUXZ"
    names = dict(zip(symbols, POWER_UPS, strict=False))
    legend = "".join(f'{symbol} = {{ drop = "{name}" }}\n' for symbol, name in names.items())
    cells = "".join(names).ljust(40, "R")
    drops = " ".join(cells[start : start + 10] for start in range(0, 40, 10))
    return level(f"#2*+!?=@3# .<..^...>. ..+.!!.?.. {drops}", f"[legend]\n{legend}")


QUICK = level("**********")
"""The first hit clears it."""
ZOO = _zoo()
TOWER = level("R.*.<.!.2. ***..+.*** " * 2 + "********** " * 32)
ENDLESS = level("hhhhhhhhhh " * 3, "[legend]\nh = { hits = 99 }")


def begin(store, *levels, key="set", difficulty="normal", seed=1, **options):
    level_set = LevelSet(key, key.title(), list(levels or [ZOO]))
    options = {"ruleset": "classic", **options}
    return Playthrough.begin(store, level_set, difficulty, seed=seed, **options)


def served(store, *levels, **options):
    """A game that has gone just far enough to be saved."""
    playthrough = begin(store, *levels, **options)
    playthrough.step(Intent(fire=True))
    return playthrough


def add_score(store, score, name="A", key="set", conditions=NORMAL):
    store.put_score(TableKey(key, conditions), key.title(), Score(name, score, 1))


def high_scores(store, key="set", conditions=NORMAL, first_level=0):
    return store.records().scores(TableKey(key, conditions, first_level))


def bests(playthrough, store):
    return store.bests(playthrough.level_set, playthrough.scorekeeper.conditions)


def mouse(game):
    """A shaky hand that follows the lowest ball. It depends on nothing but the game."""
    if game.offers:
        return Intent(choose=0)
    rng = random.Random(game.tick)
    x = min(game.balls, key=lambda ball: ball.y).x if game.balls else 0
    return Intent(target_x=round(4 * (x + 70 * rng.random() - 35)) / 4, fire=rng.random() < 0.2)


def careless(game):
    """Serves, and gets out of the way."""
    if game.offers:
        return Intent(choose=0)
    return Intent(target_x=600.0 if game.balls and game.balls[0].x < 300 else 0.0, fire=True)


def play(playthrough, ticks, player=mouse):
    return [event for _ in range(ticks) for event in playthrough.step(player(playthrough.game))]


def play_until(playthrough, kind, player=mouse):
    for _ in range(20_000):
        if any(event.kind == kind for event in play(playthrough, 1, player)):
            return
    raise AssertionError(f"no {kind}")


def read_lines(path):
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]


def write_lines(path, lines):
    text = "".join(json.dumps(line) + "\n" for line in lines)
    path.write_bytes(gzip.compress(text.encode(), compresslevel=1))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def start_python(code, *arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-c", code, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def run_python(code, *arguments, **environment):
    with start_python(code, *arguments, **environment) as process:
        output, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    return output

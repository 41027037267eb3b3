"""Awkward level files, random edits, and designs drawn as text."""

from functools import partial

from hypothesis import strategies as st

from breakout.editing import regions
from breakout.editing.brushes import BrickBrush, DropBrush, mirror_left_half, paint, paint_and_grow
from breakout.editing.design import (
    Design,
    delete_row,
    insert_row,
    with_columns,
    with_details,
    with_paddle,
    with_rows,
)
from breakout.formats import parse_toml
from breakout.game.attacks import ATTACKS
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import DIRECTIONS, BossPhase, BossSpec, brick_spec
from breakout.game.powerups import POWER_UPS
from breakout.physics.shapes import Side

RED = BrickBrush(brick_spec(color=COLORS["red"]))
PINK = BrickBrush(brick_spec(color="#ff99cc"))
ERASER = BrickBrush(None)

FILES = [
    "# one\nformat = 1 # two\nname = 'N' # three\nlayout = '''\nRRm.\n.2#*\n''' # four\n\n"
    "[legend] # five\n# six\nm = { hits = 2, drop = 'gun' } # seven\n",
    "layout = '''\n    rr gg\n\n      b\n    '''\n# the end",
    "layout = '''\nRR\n  G\n  '''",
    'layout = "RG\\nB." # one line\n',
    "layout = '''RRR\n#P#'''\nrandom_drops = false\n",
    "layout = '''\n  RR  \n GGGG \n'''\nauthor = '''\nAda'''\n",
    "layout = '''\nRmR\nn..\n.p.\n'''\ndrops = '''\nbg\n\n.b.\n'''\n"
    "[legend.m]\ndrop = 'floor' # m\n\n# drops\n[drop_legend]\nb = 'Extra-Ball'\ng = 'gun'\n"
    "[legend.n]\nkind = 'empty'\ndrop = 'joker'\n",
    "legend = { x = { hits = 4 }, R = { kind = 'wall' } } # a\nlayout = 'xRr'\ndrops = '...'\n",
    "legend.x.hits = 4 # dotted\nlayout = 'x.x'\nlegend.y = { moves = 'down' }\nname = 'Late'\n",
    "layout = '''\n. _\n'.\\\n'''\n[legend]\n'.' = { hits = 2 }\n' ' = { kind = 'wall' }\n"
    "\"'\" = { color = 'red' }\n'\\' = {}\nP = { hits = 3 }\n",
    'layout = """\n"R\\\\\n"""\n[legend]\n\'"\' = { color = "red" }\n\'\\\' = {}\n',
    "par = 60 # par\ntheme = 'reef'\nlayout = 'e'\n[boss] # boss\nhealth = 9 # health\n\n"
    "# first\n[[boss.phases]]\nopen = 'top'\n\n# second\n[[boss.phases]]\n# fast\nspeed = 200\n\n"
    "# legend\n[legend]\ne = { kind = 'boss' }\n",
    "boss = { phases = [{ every = 3 }] } # inline\nlayout = 'R'\nhint = 'Last'",
    "boss.health = 5 # dotted\nball_speed = 1.0\nlayout = 'R'\n",
    "layout = 'R'\n[[boss.phases]] # only\nattacks = 'hex, build'\n",
]


def design_of(*rows):
    return Design.of(parse_toml("layout = '''\n" + "\n".join(rows) + "\n'''"))


def _cell(design, at):
    return at[0] % len(design.rows), at[1] % design.columns


def _stroke(shape, start, end, brush, mirror, design):
    return paint(design, shape(_cell(design, start), _cell(design, end)), brush, mirror=mirror)


def _fill(start, brush, design):
    return paint(design, regions.flood(design, _cell(design, start)), brush)


def _grow(at, brush, design):
    return paint_and_grow(design, {at[0]: [at[1] % design.columns]}, brush)


def _paddle(column, design):
    return with_paddle(design, None if column is None else column % design.columns)


def _call(edit, number, design):
    return edit(design, number)


def _edit(function, *arguments):
    return st.builds(partial, st.just(function), *arguments)


_numbers = st.integers(0, 7)
_cells = st.tuples(_numbers, _numbers)
_bricks = st.builds(
    brick_spec,
    st.sampled_from(list(KINDS)),
    color=st.sampled_from([None, COLORS["red"], "#123456"]),
    hits=st.sampled_from([None, 2, 99]),
    moves=st.sampled_from([None, *DIRECTIONS]),
)
_brushes = (
    st.sampled_from([RED, ERASER])
    | st.builds(BrickBrush, _bricks)
    | st.builds(DropBrush, st.sampled_from([None, *POWER_UPS]))
)
_shapes = st.sampled_from([regions.line, regions.rectangle])
_sizers = st.sampled_from([with_rows, with_columns, insert_row, delete_row])
_words = st.text(st.characters(codec="utf-8"), max_size=5)
_phases = st.builds(
    BossPhase,
    st.sampled_from([90.0, 12.5]),
    st.lists(st.sampled_from(list(ATTACKS)), max_size=2).map(tuple),
    st.sampled_from([6.0, 2.0]),
    st.sampled_from([None, (Side.LEFT, Side.TOP)]),
)
DETAILS = {
    "name": _words,
    "author": _words,
    "random_drops": st.booleans(),
    "theme": _words,
    "hint": _words,
    "goal": st.sampled_from([None, 250_000]),
    "par": st.sampled_from([None, 30.0, 1.5]),
    "ball_speed": st.sampled_from([1.0, 0.75]),
    "boss": st.builds(
        BossSpec, _words, st.integers(1, 30), st.lists(_phases, min_size=1, max_size=3).map(tuple)
    ),
}
"""Values for each field of a level that is not drawn in its grid."""

edits = st.lists(
    st.one_of(
        _edit(_stroke, _shapes, _cells, _cells, _brushes, st.booleans()),
        _edit(_fill, _cells, _brushes),
        _edit(_grow, _cells, _brushes),
        _edit(_paddle, st.none() | _numbers),
        _edit(_call, _sizers, _numbers),
        st.just(mirror_left_half),
        *(st.builds(partial, st.just(with_details), **{k: v}) for k, v in DETAILS.items()),
    ),
    min_size=1,
    max_size=8,
)
"""Lists of functions from a design to a design."""

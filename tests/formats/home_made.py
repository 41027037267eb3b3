"""Files that only their authors can explain: the text, its doubt, the options and the levels."""

import json

_RECORDS = [{"row": n // 3, "col": n % 3, "look": "wall" if n < 3 else "red"} for n in range(6)]
_WIDE = [{"color": "red", "at": 0, "pos": {"x": 2 * x, "y": y}} for x in range(3) for y in (0, 1)]

HOME_MADE = {
    "tokens.txt": (
        "MY-FORT\n2.5\nG\n_-_ R-_ R-K _-_\nB-_ B-_ B-_ B-K\n\nZ\n",
        "may be a name or a setting",
        {"lines": "4-5", "legend": "_-_=empty,R-_=red,R-K=red,B-_=blue,B-K=blue"},
        ".RR./BBBB",
    ),
    "marked.txt": (
        "BEGIN_STAGE\nspeed:6\nBEGIN_ROWS\n--rrrr--\n-gggggg-\nEND_ROWS\n\nBEGIN_ROWS\n"
        "---bb---\n--bbbb--\nEND_ROWS\n",
        "may be a name or a setting",
        {"lines": "4-5,9-10"},
        "..RRRR../.GGGGGG. ...BB.../..BBBB..",
    ),
    "named.txt": (
        "A day at the coast\nThe dunes\n2 2 2 2\n2 0 0 2\n\nThe second beach\n3 0 3\n0 3 0\n",
        "may be a name or a setting",
        {"lines": "3-4,7-"},
        "2222/2..2 3.3/.3.",
    ),
    "triples.csv": (
        "2,,\n2,0,5,3,0,5,2,0,5\n4,1,1,0,1,1,4,1,1\n",
        "may be a name or a setting",
        {"lines": "2-3", "every": 3},
        "232/4.4",
    ),
    "records.lvl": (
        "fort\n2 2\n0 0 1 0x33AAFFFF Wide\n1 0 2 0x33AAFFFF Wide\n0 1 3 0x33AAFFFF Wide\n"
        "1 1 1 0x33AAFFFF Wide\n",
        "may be a name or a setting",
        {"lines": "3-6", "fields": "x=1,y=2,hits=3"},
        "C2/3C",
    ),
    "counted.txt": (
        "5\n0 0 1\n1 0 1\n2 0 2\n0 1 3\n2 1 3\n",
        "may be a name or a setting",
        {"lines": "2-6", "fields": "x=1,y=2,hits=3"},
        "CC2/3.3",
    ),
    "tuples.py": (
        "LEVEL = [(0, 0, 1), (1, 0, 1), (2, 0, 2), (1, 1, 3)]",
        "may be a brick that starts with x and y",
        {"fields": "x=1,y=2,hits=3"},
        "CC2/.3.",
    ),
    "groups.csv": (
        "2,4,0, 0,0,0, 3,2,1\n4,1,0, 2,1,1, 0,0,0\n",
        "groups of 3",
        {"every": 3},
        "2.3/42.",
    ),
    "blocks.c": (
        "char levels[2][6] = {\n{2,2,2,\n 3,0,3},\n{4,0,0,\n 0,0,4}};",
        "it may be a level",
        {"columns": 3},
        "222/3.3 4../..4",
    ),
    "settings.txt": (
        "NAME=Fort\nROWS=2\nCOLS=8\nBEGIN\nRRRRRRRR\nG.BBBB.G\nEND\n",
        "may be a name or a setting",
        {"lines": "5-6"},
        "RRRRRRRR/G.BBBB.G",
    ),
    "described.json": (
        '{"legend": {"R": "Hot one", "#": "never breaks", ".": "a gap"}, "rows": ["R#R", "R.R"]}',
        "legend was not understood",
        {"legend": "R=plain,#=wall,.=empty"},
        "C#C/C.C",
    ),
    "i-j.xml": (
        '<L><B j="0" i="0" type="red"/><B j="0" i="1" type="red"/><B j="1" i="2" type="2"/></L>',
        "no layout",
        {"fields": "x=i,y=j"},
        "RR./..2",
    ),
    "look.json": (
        json.dumps({"blocks": _RECORDS}),
        "a brick's 'look' has no effect",
        {"fields": "kind=look"},
        "###/RRR",
    ),
    "wide.json": (
        json.dumps(_WIDE).replace('"at": 0, ', ""),
        "a gap after every brick",
        {"every": 2},
        "RRR/RRR",
    ),
    "palette.js": (
        "Levels = [{colors: Palettes.dusk, bricks: ['wwkk', ' eE ']}]",
        "legend was not understood",
        {"legend": "w=plain,k=plain,e=plain,E=plain"},
        "CCCC/.CC.",
    ),
    "edges.json": (
        '{"rows": ["2AA3"], "legend": {"2": "edge_w", "3": "edge_e", "A": "stone"}}',
        "legend was not understood",
        {"legend": "2=1,3=1,A=1"},
        "CCCC",
    ),
    "zero.json": (
        '{"front": [["_", "0", "_"], ["0", "Y", "0"]]}',
        "each of '0', '_' was read as empty",
        {"legend": "0=plain"},
        ".C./CYC",
    ),
    "spacer.txt": (
        "SPACER\nSPACER\nred red red\nblue blue blue\n",
        "unknown symbol 'SPACER'",
        {"legend": "SPACER=empty"},
        ".../.../RRR/BBB",
    ),
    "skip.txt": (
        "green green green\nSKIP\nred red red\nred red red\n",
        "unknown symbol 'SKIP'",
        {"legend": "SKIP=empty"},
        "GGG/.../RRR/RRR",
    ),
}

"""Levels in the shapes that hobby games keep theirs in, each with its picture."""

NUMBERS = "2.3/.44"
COLORS = "RB./.GR"

ROWS = {
    "bare.json": ("[[2,0,3],[0,4,4]]", NUMBERS),
    "strings.json": ('{"width": 3, "height": 2, "rows": ["2 3", " 44"]}', NUMBERS),
    "one-string.json": ('{"map": "2.3\\n.44\\n"}', NUMBERS),
    "separated.json": ('{"grid": ["2,0,3", "0,4,4"]}', NUMBERS),
    "flat.json": ('{"cols": 3, "bricks": [2, 0, 3, 0, 4, 4]}', NUMBERS),
    "loose.json": ('// One\n{"a": [[2.0, null, "3"], /* x */ [false, 4, 4],],}', NUMBERS),
    "names.json": ('[["red", "blue", ""], [null, "Green", "red"]]', COLORS),
    "letters.json": ('{"bricks": [["R", "B", " "], [" ", "G", "R"]]}', COLORS),
    "records.json": ('[[{"hp": 2}, null, {"hp": 3}], [{"hp": 0}, {"hp": 4}, {"hp": 4}]]', NUMBERS),
    "wrapped.json": ('{"rows": [{"cells": [2, 0, 3]}, {"cells": [0, 4, 4]}]}', NUMBERS),
    "legend.json": (
        '{"legend": {"a": "red", "b": {"color": "blue"}, "x": "green"}, "map": ["ab.", ".xa"]}',
        COLORS,
    ),
    "tiles.json": ('{"data": [[0, 6, -1], [-1, 11, 8]]}', COLORS),
    "lines.xml": ("<level>\n <row>2 0 3</row>\n <row>0 4 4</row>\n</level>", NUMBERS),
    "text.xml": ("<level><![CDATA[\n    2.3\n    .44\n  ]]></level>", NUMBERS),
    "attributes.xml": ('<map><row bricks="2.3"/><row bricks=".44"/></map>', NUMBERS),
    "cells.xml": (
        "<level><row><c>2</c><c>0</c><c>3</c></row><row><cell/><c>4</c><c>4</c></row></level>",
        NUMBERS,
    ),
    "elements.xml": (
        '<level><row><brick color="red"/><brick color="blue"/><empty/></row>'
        '<row><empty/><brick type="G"/><brick color="red"/></row></level>',
        COLORS,
    ),
    "numbered.xml": (
        '<Level><Line Number="2">2-3</Line><Line>-44</Line><Line Number="5">2--</Line></Level>',
        ".../2.3/.44/.../2..",
    ),
    "game.py": (
        '''"""Breakout.

Move with the arrow keys, and don't drop the ball.
"""
import pygame

WIDTH, HEIGHT = 640, 480  # it's [small
COLORS = [(255, 0, 0), (0, 255, 0)]
DIRECTIONS = [[1, 0], [0, 1], [-1, 0]]
MENU = ["Start", "Options", "Quit"]
LEVEL: list[list[int]] = [
    [2, 0, 3],  # top
    # [9, 9, 9],
    [0, 4, 4],
]

def draw(screen):
    for y, row in enumerate(LEVEL):
        pygame.draw.rect(screen, COLORS[y], (y * 2, WIDTH // 2, 60, 20))
''',
        NUMBERS,
    ),
    "string.py": ('class One:\n    board = """\\\n    2 3\n     44\n    """.split()\n', NUMBERS),
    "tuples.py": ("wall = np.array(((2, 0, 3), (0, 4, 4)), dtype=int)\n", NUMBERS),
    "constants.py": ("level = [[RED, BLUE, None], [None, Color.GREEN, RED_BRICK]]\n", COLORS),
    "lists.py": ("level = [list('2.3'), list('.44')]\n", NUMBERS),
    "game.js": (
        """'use strict';
const canvas = document.getElementById('game'); // see http://example.org/[
const colorMap = { 'R': 'red', 'B': 'blue', 'G': 'green' };
const sounds = ['hit.wav', 'win.wav'];
export const level1 = [
  ['R','B',''],
  ['','G','R'],
];
for (let row = 0; row < level1.length; row++) {
  if (/[(]/.test(name)) bricks.push({ x: row * 2, y: size, width: 20 });
}
""",
        COLORS,
    ),
    "gap.js": ("var map = [[2, 3, 3], [], [4, 4]]", "233/.../44."),
    "template.ts": ("export const stage: string = `\n2.3\n.44\n`;\n", NUMBERS),
    "joined.js": ('var level = "2.3" +\n            ".44";\n', NUMBERS),
    "page.html": (
        "<!DOCTYPE html><body><p>Don't miss</p>\n<script>\nlet bricks = [[2,0,3],[0,4,4]];\n"
        "</script></body>",
        NUMBERS,
    ),
    "table.lua": (
        "--[[ old = {{1, 1}, {1, 1}} ]]\nlocal M = {}\nM.bricks = {\n  {2, 0, 3}; -- top\n"
        "  {0, 4, 4};\n}\nfor i = 1, #M.bricks do print(i) end\nreturn M\n",
        NUMBERS,
    ),
    "long.lua": ("return [[\n2 3\n 44\n]]\n", NUMBERS),
    "level.c": (
        "#include <stdio.h>\n#define ROWS 2\n"
        "static const uint8_t level[ROWS][3] PROGMEM = {\n  {2, 0, 3}, /* top */\n  {0, 4, 4}\n};\n"
        'int main(void) { init(1, 2); draw(3, 4); printf("%d\\n", level[0][0]); return 0; }\n',
        NUMBERS,
    ),
    "flat.h": ("const int map[] = {\n  2, 0, 3,\n  0, 4, 4,\n};\n", NUMBERS),
    "hex.h": ("const int map[2][3] = {{0x02, 0x00, 0x03}, {0x00, 0x04, 0x04}};\n", NUMBERS),
    "adjacent.cpp": ('const char *layout =\n  "2.3\\n"\n  ".44\\n";\n', NUMBERS),
    "Level.java": (
        "public class Level {\n  private final int[][] map = new int[][] {\n"
        "    {2, 0, 3},\n    {0, 4, 4}\n  };\n  int at(int x) { return map[0][x]; }\n}\n",
        NUMBERS,
    ),
    "Level.cs": (
        "class L\n{\n  int[,] blocks = new int[2, 3]\n  {\n    {2, 0, 3},\n    {0, 4, 4},\n  };\n}",
        NUMBERS,
    ),
    "level.go": ("var grid = [2][3]int{\n\t{2, 0, 3},\n\t{0, 4, 4},\n}\n", NUMBERS),
    "level.rs": ("const MAP: [[u8; 3]; 2] = [[2, 0, 3], [0, 4, 4]];\n", NUMBERS),
    "vec.rs": ("let map = vec![vec![2, 0, 3], vec![0, 4, 4]];\n", NUMBERS),
    "Level.kt": ("val rows = listOf(intArrayOf(2, 0, 3), intArrayOf(0, 4, 4))\n", NUMBERS),
    "level.rb": ("LEVEL = [[:red, :blue, nil], [nil, :green, :red]].freeze\n", COLORS),
    "level.gd": ('extends Node\nvar layout := [\n\t"2.3",\n\t".44"\n]\n', NUMBERS),
    "code.txt": ("level = [\n  [2, 0, 3],\n  [0, 4, 4],\n]\n", NUMBERS),
    "pasted.txt": ("{2, 0, 3},\n{0, 4, 4},\n", NUMBERS),
    "pasted-lists.txt": ("[2, 0, 3]\n[0, 4, 4]\n", NUMBERS),
    "aliases.js": ("var X = null, a = 'red', O = 'blue';\nbricks = [[a, O, X], [X, G, a]]", COLORS),
    "parts.py": ("top = [2, 0, 3]\nlow = [0, 4, 4]\nlevel = [top, low]\n", NUMBERS),
    "appended.py": ("wall = []\nwall.append('2.3')\nwall.append('.44')\nBrick(60, 20)", NUMBERS),
    "Rows.java": ("map[0] = new int[]{2, 0, 3};\nmap[1] = new int[]{0, 4, 4};\n", NUMBERS),
    "long.js": (
        "n = 5\nmap = [[2,3,4,5,6,7,8,9,0,2], [2, 3, 4, 5, 6, 7, 8, 9, 0, 2]]",
        "23456789.2/23456789.2",
    ),
    "slashes.json": ('{"level": "203/044"}', NUMBERS),
    "flat.xml": ('<level><bricks rows="2" columns="3">2,0,3,0,4,4</bricks></level>', NUMBERS),
    "arrays.xml": (
        "<grid><a><i>2</i><i>0</i><i>3</i></a><a><i>0</i><i>4</i><i>4</i></a></grid>",
        NUMBERS,
    ),
    "boxes.txt": ("[2][ ][3]\n[ ][4][4]\n", NUMBERS),
    "bars.txt": ("| 2 |   | 3 |\n|   | 4 | 4 |\n", NUMBERS),
    "names.csv": ("red,blue,\n,green,red\n", COLORS),
    "names.txt": ("red blue .\nempty GREEN red\n", COLORS),
    "hex.csv": ("#f2555a;#5585F5;\n;#63cc62;0xf2555a\n", COLORS),
    "kinds.csv": ("wall,red,wall\n2,0,2\n", "#R#/2.2"),
}

BRICK_LISTS = {
    "cells.json": (
        '[{"x":0,"y":0,"hits":2},{"x":2,"y":0,"hits":3},{"x":1,"y":1,"hp":4},{"x":2,"y":1,"type":4}]',
        NUMBERS,
    ),
    "pixels.json": (
        '{"bricks": [{"x": 35, "y": 50, "color": "red"}, {"x": 100, "y": 50, "color": "blue"},'
        '{"x": 100, "y": 75, "color": "green"}, {"x": 165, "y": 75, "color": [242, 85, 90]}]}',
        COLORS,
    ),
    "sized.json": (
        '[{"x": 0, "y": 0, "w": 40, "h": 20}, {"x": 120, "y": 20, "w": 40, "h": 20},'
        '{"x": 40, "y": 0.0, "w": 40, "h": 20}]',
        "CC../...C",
    ),
    "columns.json": ('[{"row": 1, "col": 1}, {"row": 1, "col": 7}]', "C.....C"),
    "by-column.json": (
        '[[{"x":0,"y":0,"status":1},{"x":0,"y":30,"status":0}],'
        '[{"x":85,"y":0,"status":1},{"x":85,"y":30,"status":1}]]',
        "CC/.C",
    ),
    "world.json": (
        '{"blocks": [{"position": {"x": -1.5, "y": 0.5}}, {"position": [0, 0.5]},'
        '{"position": {"x": 3, "y": 1.0, "z": 0}, "unbreakable": true}]}',
        "CC../...#",
    ),
    "bricks.xml": (
        '<level><brick x="10" y="10" color="red"/>'
        "<brick><x>60</x><y>10</y><color>blue</color></brick></level>",
        "RB",
    ),
    "Calls.java": (
        "void build() {\n  setSize(640, 480);\n  bricks.add(new Brick(10, 20, Color.RED));\n"
        "  bricks.add(new Brick(70, 20, Color.BLUE));\n  bricks.add(new Brick(70, 40, 2));\n}\n",
        "RB/.2",
    ),
    "tables.lua": ("return { {x = 1, y = 1, life = 2}, {x = 3, y = 1, life = 3} }", "2.3"),
    "records.txt": ("Brick 40 20\nBrick 80 20\nBrick 160 20\n", "CC.C"),
    "counted.txt": ("3\nred 40 20\nblue 80 20\nwall 80 40\n", "RB/.#"),
    "header.csv": ("x;y;color;hits\n0;0;red;\n1E+00;0;;2\n1;1;blue;1\n", "R2/.B"),
}

SETS = {
    "nested.json": ("[[[2, 2], [3, 3]], [[4, 4], [0, 2]]]", ["nested 1", "nested 2"]),
    "strings.json": ('{"levels": [["22.", "33."], ["44.", ".2."]]}', ["strings 1", "strings 2"]),
    "named.json": (
        '{"author": "Ada", "levels": [{"name": "Gate", "rows": ["22", "33"]},'
        '{"name": "Keep", "rows": ["44", ".2"]}]}',
        ["Gate", "Keep"],
    ),
    "keyed.js": ("levels = {gate: [[2, 2], [3, 3]], keep: [[4, 4], [0, 2]]}", ["gate", "keep"]),
    "apart.py": ("LEVEL_1 = ['22', '33']\nLEVEL_2 = ['44', '.2']\n", ["LEVEL_1", "LEVEL_2"]),
    "texts.py": ("MAPS = ['''\n22\n33\n''', '''\n44\n.2\n''']\n", ["texts 1", "texts 2"]),
    "indexed.lua": (
        "levels = {}\nlevels[1] = {{2, 2}, {3, 3}}\nlevels[2] = {{4, 4}, {0, 2}}\n",
        ["indexed 1", "indexed 2"],
    ),
    "cube.c": ("int maps[2][2][2] = {{{2,2},{3,3}}, {{4,4},{0,2}}};", ["cube 1", "cube 2"]),
    "Switch.java": (
        "switch (n) {\n case 1: return new int[][] {{2,2},{3,3}};\n"
        " case 2: return new int[][] {{4,4},{0,2}};\n}",
        ["Switch 1", "Switch 2"],
    ),
    "set.xml": (
        '<Set><Level Name="Gate"><Line>22</Line><Line>33</Line></Level>'
        "<Level><Name>Keep</Name><Line>44</Line><Line>-2</Line></Level></Set>",
        ["Gate", "Keep"],
    ),
    "lists.json": (
        '[[{"x":0,"y":0,"hp":2},{"x":1,"y":0,"hp":2},{"x":0,"y":1,"hp":3},{"x":1,"y":1,"hp":3}],'
        '[{"x":0,"y":0,"hp":4},{"x":1,"y":0,"hp":4},{"x":1,"y":1,"hp":2}]]',
        ["lists 1", "lists 2"],
    ),
    "headed.txt": ("Level 1\n22\n33\n\n# Level 2: Keep\n\n44\n.2\n", ["Level 1", "Level 2: Keep"]),
}
"""Each holds `22/33` and `44/.2`, under these names."""

import pytest

from breakout.game.kinds import COLORS
from tests.formats.files import picture, places, read, toml_level
from tests.formats.shapes import BRICK_LISTS, ROWS, SETS


@pytest.mark.parametrize("name", [*ROWS, *BRICK_LISTS])
def test_a_layout_is_found_without_a_word(tmp_path, name):
    text, expected = (ROWS | BRICK_LISTS)[name]
    report = read(tmp_path, name, text)
    assert (report.errors, report.warnings) == ([], [])
    assert list(map(picture, report.levels)) == [expected]
    assert report.format.endswith("-bricks") == (name in BRICK_LISTS)


@pytest.mark.parametrize("name", SETS)
def test_several_layouts_are_a_set(tmp_path, name):
    text, names = SETS[name]
    report = read(tmp_path, name, text)
    assert (report.errors, report.warnings) == ([], [])
    assert [picture(level).replace("./", "/").rstrip(".") for level in report.levels] == [
        "22/33",
        "44/.2",
    ]
    assert [level.name for level in report.levels] == names
    assert {level.author for level in report.levels} == {"Ada" if "Ada" in text else ""}


def test_a_record_has_every_key_of_a_legend_entry(tmp_path):
    text = """[{"x": 0, "y": 0, "kind": "healing", "colour": "gold", "health": 2, "score": 70,
        "powerUp": "gun", "moves": "left", "speed": 120, "open": ["top", "left"]}]"""
    entry = (
        'kind = "healing", color = "#ffd700", hits = 2, points = 70, drop = "gun", '
        'moves = "left", speed = 120, open = "top left"'
    )
    twin = read(tmp_path, "a.toml", toml_level("m", after=f"legend.m = {{ {entry} }}"))
    assert read(tmp_path, "a.json", text).levels == twin.levels != []


def test_each_level_may_have_a_legend_of_its_own(tmp_path):
    text = "levels = [{colors: {a: 'red'}, rows: ['aA']}, {colors: {a: 'blue'}, rows: ['a.']}]"
    assert list(map(picture, read(tmp_path, "a.js", text).levels)) == ["RR", "B."]


def test_a_level_whose_rows_look_like_words_stays_in_its_set(tmp_path):
    text = '{"levels": [{"map": ["RR", "GG"]}, {"map": ["hum", "muh"]}]}'
    levels = read(tmp_path, "a.json", text, legend="h=2,u=3,m=4").levels
    assert list(map(picture, levels)) == ["RR/GG", "234/432"]


def test_colours_may_be_triples(tmp_path):
    text = "PALETTE = [(9, 9, 200), (200, 9, 9)]\nlevel = [[(255, 128, 0), None, 'red']]"
    [level] = read(tmp_path, "a.py", text).levels
    assert [brick and brick.color for brick in level.cells[0]] == ["#ff8000", None, COLORS["red"]]


def test_source_is_never_run(tmp_path):
    text = f"open({str(tmp_path / 'ran')!r}, 'w')\nlevel = [[2, 3], [4, 5]]\n"
    assert picture(read(tmp_path, "a.py", text).levels[0]) == "23/45"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("text", [toml_level("xx", after='legend.x = { kind = "wall" }'), "##"])
def test_the_games_own_formats_load_under_a_programs_extension(tmp_path, text):
    assert picture(read(tmp_path, "a.py", text).levels[0]) == "##"


@pytest.mark.parametrize(
    ("name", "text", "expected", "place", "words"),
    [
        (
            "a.json",
            '{"map": [[2, 3]],\n"ballSpeed": 3}',
            "23",
            (2, 14),
            "'ballSpeed' has no effect",
        ),
        ("a.xml", "<l><Line>23</Line>\n<Gift>1</Gift></l>", "23", (2, 7), "'Gift' has no effect"),
        ("a.json", '{"a": ["23", "45"],\n"b": ["__", "__"]}', "23/45", (2, 6), "'b' has no effect"),
        ("a.json", '[{"x": 0, "y": 0, "glow": 1}]', "C", (1, 27), "'glow' has no effect"),
        ("a.json", '[{"x": 0, "y": 0, "drop": "pizza"}]', "C", (1, 2), "unknown power-up"),
        ("a.js", "level = [[2, 3]]\nheart = [[1, 0], [1, 1]]", "23", (2, 9), "'heart' is left out"),
        ("a.js", "level = [[2], [3, 3]]\nbonus = [[1, 0], [1, 1]]", "2./33", (2, 9), "left out"),
        ("a.json", "[[40, 20], [80, 20], [80, 40]]", "CC/.C", (1, 1), "as a brick's x and y"),
        ("a.csv", "40,20,2\n80,20,3\n80,40,4\n", "23/.4", (1, 1), "as a brick's x and y"),
        ("a.py", "bricks = [(0, 0), (1, 0), (1, 1)]", "CC/.C", (1, 10), "as a brick's x and y"),
        ("a.json", '[[0, 0, "red"], [1, 0, "blue"]]', "RB", (1, 1), "as a brick's x and y"),
        ("a.js", "[Brick(0, 0), Brick(1, 0), Brick(x, y)]", "CC", (1, 1), "never run"),
        ("a.txt", "# my level\n# by me\n2 0 2\n", "2.2", (1, 1), "as comments"),
        ("a.js", "colors = [[2, 3], [4, 5]]", "23/45", (1, 10), "took 'colors' as a layout"),
        ("a.py", "levels = [['RR'],\n random_level()]", "RR", (2, 14), "no layout written out"),
        ("a.txt", "x y\n0 0\n40 0\n83 0\n120 0\n160 0\n", "CCCCC", (4, 1), "moved 3 pixels"),
    ],
)
def test_nothing_is_guessed_or_left_out_in_silence(tmp_path, name, text, expected, place, words):
    report = read(tmp_path, name, text)
    assert (list(map(picture, report.levels)), places(report.warnings)) == ([expected], [place])
    assert words in report.warnings[0].message


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("a.json", '{"rows": [[1, 1],\n [1, "q"]]}', (2, 7), "unknown symbol 'q'"),
        ("a.py", 'level = """\n    RR\n    Rq\n"""', (3, 6), "unknown symbol 'q'"),
        ("a.xml", "<l>\n<row>RR</row>\n<row>Rq</row></l>", (3, 7), "unknown symbol 'q'"),
        ("a.json", '{"rows": [[1, 1],\n [1, 1', (2, 2), "never closed"),
        ("a.lua", "return {\n{1, 1},\n{1, 1},", (1, 8), "never closed"),
        ("a.json", '{"rows": [[1, 1}]}', (1, 16), "closes nothing"),
        ("a.json", '{"rows": ["RR,\n"RR"]}', (1, 11), "not valid JSON"),
        ("a.xml", "<l><row>RR</row>\n<row>RR</l>", (2, 10), "not valid XML"),
        ("a.xml", '<!DOCTYPE l [\n<!ENTITY a "aaaa">]><l/>', (2, 12), "declarations"),
        ("a.py", "level = [\n [1, 1],\n [2] * 2,\n]", (3, 2), "never run"),
        ("a.py", "level = ['RR',\n 'G' * 2]", (2, 3), "never run"),
        ("a.py", "level = [[1, 1], [1, n + 1]]", (1, 22), "never run"),
        ("a.py", "level = [[1] * 8 for _ in range(4)]", (1, 1), "no layout written out"),
        ("a.js", "const files = ['level1.txt', 'level2.txt']", (1, 1), "source code"),
        ("a.json", '{"levels": ["easy", "hard"], "v": [1, 2]}', (1, 1), "JSON with no layout"),
        ("a.js", "function f() { c.moveTo(1, 2); c.moveTo(3, 4); }", (1, 1), "no layout"),
        ("a.json", '```json\n{"map": [[1, 1]]}\n```', (1, 1), "Markdown fence"),
        ("a.json", '{"map": [[1, 1, 1, 1, 1, 1, 1, 1, 1, q]]}', (1, 38), "unknown symbol 'q'"),
        ("a.py", "level = [[1, 1],\n make_row()]", (2, 10), "never run"),
        ("a.yaml", "name: One\nlayout:\n  - RR\n", (1, 1), "seems to be YAML"),
        ("a.xml", "<project><name>Mine</name></project>", (1, 1), "XML with no layout"),
        ("a.json", '[{"x": 0, "y": 0},\n{"x": 1}]', (2, 1), "no x or no y"),
        ("a.xml", '<l><row index="1">RR</row>\n<row index="1">G</row></l>', (2, 1), "twice"),
        ("a.txt", "Level 1\nRR\nLevel 2\nLevel 3\nRR", (4, 1), "no rows"),
    ],
)
def test_an_error_has_its_place_and_its_cause(tmp_path, name, text, place, words):
    report = read(tmp_path, name, text)
    assert (places(report.errors), report.levels) == ([place], [])
    assert words in report.errors[0].message


ADD = "{0}.append({1!r})\n".format


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.py", ADD("lvl1", "RR") + ADD("lvl1", "GG") + ADD("lvl2", "BB") * 2, "RR/GG BB/BB"),
        ("a.py", (ADD("lvl1", "RR") + ADD("lvl2", "BB")) * 2, "RR/RR BB/BB"),
        ("a.py", "".join(ADD("level", row) for row in ([2, 2], [3], [], [4, 4])), "22/3./../44"),
        ("a.py", "level = ['RR']\n" + ADD("level", "GG"), "RR/GG"),
        ("a.py", ("def f():\n level = []\n" + (" " + ADD("level", "RR")) * 2) * 2, "RR/RR RR/RR"),
        ("a.js", "level = []\nlevel[2] = [4,4]\nlevel[0] = [2,2]\nlevel[1] = [3,3]", "22/33/44"),
        ("a.py", "level = [[2, 2], [3, 3], [4, 4]]\nlevel[1] = [5, 5]", "22/55/44"),
        ("a.lua", "level = {}\nlevel[1] = {2, 2}\nlevel[2] = {3, 3}", "22/33"),
        ("a.lua", "levels[2] = {{2,2},{2,2}}\nlevels[1] = {{3,3},{3,3}}", "33/33 22/22"),
        ("a.java", 'String level = "";\nlevel += "RR\\n";\nlevel += "GG\\n";', "RR/GG"),
        ("a.py", "level = [[2, 2], [3, 3]]\ndef hit(x, y):\n    level[y][x] = 0", "22/33"),
        ("a.lua", "level = {}\nlevel[0] = 'RR'\nlevel[1] = 'GG'", "RR/GG"),
        ("a.js", "level[2] = 'GG'\nlevel[1] = 'RR'", "RR/GG"),
        ("a.lua", "level = {'RR', 'GG'}\nlevel[1] = 'BB'", "BB/GG"),
        ("a.php", "$level = array();\n$level[] = 'RR';\n$level[] = 'GG';", "RR/GG"),
        (
            "a.js",
            "".join(f"levels[{n // 2}][{n % 2}] = [2, {n + 2}];" for n in range(4)),
            "22/23 24/25",
        ),
        ("a.py", "level = ['RR', 'GG']\ndef f():\n level[y][x] = ' '\n level[y][z] = ' '", "RR/GG"),
        ("a.py", "level = ['RR', 'GG']\nplay(level=level)", "RR/GG"),
        ("a.ron", "Stage(\n id: 3,\n cells: [\n [0,2],\n [2,2],\n ],\n)", ".2/22"),
        ("a.json", '[{"size": 3, "bricks": "RRRR_RRRR"}]', "RRR/R.R/RRR"),
    ],
)
def test_a_form_of_code_is_read_exactly(tmp_path, name, text, expected):
    report = read(tmp_path, name, text)
    assert (" ".join(map(picture, report.levels)), report.warnings) == (expected, [])


@pytest.mark.parametrize(
    "code",
    [
        *("ROWS[::-1]", "ROWS[1:]", "ROWS * 2", "ROWS.reverse()", "np.flipud(ROWS)", "f(ROWS).T"),
        *("ROWS\nlevel.reverse()", "ROWS\nlevel = level[::-1]", "ROWS\nlevel[0][1] = 0"),
        *("ROWS\ndel level[0]", "ROWS\nlevel.append([1] * 2)", "ROWS\nf()\nlevel[1] = [6, 6]"),
        *("ROWS\nlevel = level[1:]", "ROWS\nlevel = level + level", "ROWS\nlevel[1:] = []"),
        *("ROWS\nlevel = [row[::-1] for row in level]", "ROWS\nlevel = list(zip(*level))"),
        "[]" + "\nlevel[0] = [2, 3]\nlevel[1] = [4, 5]" * 2,
        "[]\nfor (;;)\n{\n    level.push([2, 3])\n    level.push([4, 5])\n}",
        "[mirror([2, 3]), [4, 5]]",
        "[]\nlevel[0] = [2, 3]\nlevel[2] = [4, 5]",
        "[]\nfor _ in range(3):\n    level.append([2, 3])\n    level.append([4, 5])",
        "[[1] * 2 for _ in range(3)]\nlevel[0] = [2, 3]\nlevel[1] = [4, 5]",
    ],
)
def test_a_form_that_is_not_followed_is_named(tmp_path, code):
    report = read(tmp_path, "a.py", "level = " + code.replace("ROWS", "[[2, 3], [4, 5]]"))
    assert "is never run" in (report.errors + report.warnings)[0].message


def test_a_function_does_not_change_the_list_above_it(tmp_path):
    report = read(tmp_path, "a.py", "level = ['RR', 'GG']\ndef cheat():\n    level[1] = '..'")
    assert list(map(picture, report.levels)) == ["RR/GG"]
    assert "is never run" in report.warnings[0].message


def test_rows_beside_a_missing_comma_are_not_dropped_in_silence(tmp_path):
    report = read(tmp_path, "a.py", "level = ['RRR',\n'GG.'\n'B.B',\n'YYY']")
    assert places(report.warnings) == [(1, 11), (4, 2)]


@pytest.mark.parametrize("name", ["a", "rows", "matrix"])
def test_the_lists_of_an_ordinary_program_are_doubted(tmp_path, name):
    text = f"{name} = [[1, 2], [3, 4]]\n" + "print(1)\n" * 9
    [warning] = read(tmp_path, "level.py", text).warnings
    assert "nothing says that it is one" in warning.message
    assert read(tmp_path, "level.py", text + "# Draw the paddle").warnings == []


def test_a_level_of_no_known_width_is_neither_dropped_nor_cut_in_silence(tmp_path):
    text = '[{"bricks": "RRRRR__RR__RRRRR"}, {"size": 3, "bricks": "____G____"}]'
    assert "'bricks' is left out" in read(tmp_path, "a.json", text).warnings[0].message
    [warning] = read(tmp_path, "a.json", text, columns=4).warnings
    assert "9 values do not fill rows of 4" in warning.message


def test_the_layer_option_picks_grids_by_name(tmp_path):
    text = "level = [[2, 3]]\nheart = [[4, 4], [5, 5]]\nstar = [[6, 6]]"
    report = read(tmp_path, "a.js", text, layer=["Heart", "star"])
    assert (list(map(picture, report.levels)), report.warnings) == (["44/55", "66"], [])
    assert "'level', 'heart', 'star'" in read(tmp_path, "a.js", text, layer="x").errors[0].message

import pytest

from breakout.system import command_line
from tests.formats.files import picture, places, read


@pytest.mark.parametrize(
    ("name", "text", "reading", "expected"),
    [
        ("a.txt", "RRgg\n.2#.\n", "character", "RRGG/.2#."),
        ("a.txt", "\nRR\n\nR\n\n \n", "character", "../RR/../R."),
        ("a.txt", "2222\n3003", "character", "2222/3..3"),
        ("a.txt", "  R\n R R\nR R R", "character", "..R../.R.R./R.R.R"),
        ("a.txt", "RR  \nGG\t\n", "character", "RR/GG"),
        ("a.txt", "R\xa0RR\nGGGG", "character", "R.RR/GGGG"),
        ("a.txt", "<!?>\n<..>", "character", "<!?>/<..>"),
        ("a.txt", "R . G\n# 2 2", "space", "R.G/#22"),
        ("a.txt", "2  3\t4\n2  0\t4\n", "space", "234/2.4"),
        ("a.txt", "2,0 3,0\n4,0 0,0", "space", "23/4."),
        ("a.csv", "2,,R\n3\n,,\n", "comma", "2.R/3.."),
        ("a.csv", "4,4\n,\n3,3", "comma", "44/../33"),
        ("a.csv", ",2,2,\n,3,3,", "comma", ".22./.33."),
        ("a.csv", '"2", "r" ,"",\'#\'\n2 ,\t2, 2, 2', "comma", "2R.#/2222"),
        ("a.csv", "2.0,+3,04,5.00E+00,0.0", "comma", "2345."),
        ("a.csv", '"2,0","3,00"\n"0,0","4,0"', "comma", "23/.4"),
        ("a.csv", "2,0;3,0\n0,0;4,0", "semicolon", "23/.4"),
        ("a.csv", "sep=;\r\n2;;3\r\n#;2;#\r\n;;\r\n", "semicolon", "2.3/#2#"),
        ("a.tsv", "\t2\t3\n2\t\t\n", "tab", ".23/2.."),
        ("a.toml", "2,3\n4,5", "comma", "23/45"),
        ("a.txt", "2 3\n2 0 2\n3 3 3", "space", "2.2/333"),
        ("a.txt", "3 2\n2 0 2\n3 3 3", "space", "2.2/333"),
        ("a.txt", "4x2\nRRRR\nGGGG", "character", "RRRR/GGGG"),
        ("a.csv", "2,3\n2,0,2\n3,3,3", "comma", "2.2/333"),
        ("a.csv", "3,4\n2,2\n3,3", "comma", "34/22/33"),
        ("a.csv", "-1,0,1\n1.0E+01,\u22121,-2147483645", "tile-number", ".RO/Y.G"),
        ("a.txt", "-1  0\n 9 -1", "tile-number", ".R/O."),
        ("a.lvl", "1 0 2 \t \n3 4 5", "learnopengl", "#.B/GYO"),
        ("a.txt", "RR GG\nBB YY", "character", "RR.GG/BB.YY"),
        ("a.txt", "R.R G.G\nB.B Y.Y", "character", "R.R.G.G/B.B.Y.Y"),
        ("a.txt", "#222 #333\n#444 #555", "character", "#222.#333/#444.#555"),
        ("a.txt", "red\nblue\nred", "space", "R/B/R"),
        ("a.csv", "red+1,explosive\nnone,BlueBrick", "comma", "R*/.B"),
        ("a.csv", "12,12,12\n0,12,-1", "tile-number", "TTT/RT."),
        ("a.csv", "red,,Orange\ngreen,violet,blue", "comma", "R.O/GVB"),
        ("a.txt", "red\ngreen green\nblue blue", "space", "R./GG/BB"),
        ("a.LVL", "1,12\n0,2", "learnopengl", "#T/.B"),
    ],
)
def test_clear_grids_load_without_a_word(tmp_path, name, text, reading, expected):
    report = read(tmp_path, name, text)
    assert (report.errors, report.warnings) == ([], [])
    assert (report.format, picture(report.levels[0])) == (f"{reading}-grid", expected)
    assert report.levels[0].name == "a"


@pytest.mark.parametrize(
    ("text", "title", "expected"),
    [
        ("The old fort,,\n2,0,2", "The old fort", "2.2"),
        ('"Fort, the old";;\n;;\n2;0;2', "Fort, the old", "2.2"),
        ("Tower\nRRRRRRRR", "Tower", "RRRRRRRR"),
        ("CASTLE\nRRRRRR", "CASTLE", "RRRRRR"),
        ("Hello, world\nRRRR\nGGGG", "Hello, world", "RRRR/GGGG"),
        ("# Level 2\n\nRR", "Level 2", "RR"),
        ("Level 2\n2 0 2\n3 3 3", "Level 2", "2.2/333"),
        ("Level = [hard]\n2,0,2", "Level = [hard]", "2.2"),
        ("Gold\n2,0,2", "Gold", "2.2"),
        ("Red wall,\n2,2", "Red wall", "22"),
        ("Gold\nred,,blue\nred,red,red", "Gold", "R.B/RRR"),
        ("The gate\nred,,blue\nred,red,red", "The gate", "R.B/RRR"),
        ("Robot\n2,0,2", "Robot", "2.2"),
        ("\u0417\u0430\u043c\u043e\u043a\nRR", "\u0417\u0430\u043c\u043e\u043a", "RR"),
        ("Small keep\n2 3\n2 0 2\n3 3 3", "Small keep", "2.2/333"),
    ],
)
def test_a_first_line_of_words_is_the_name(tmp_path, text, title, expected):
    report = read(tmp_path, "a.txt", text)
    [level] = report.levels
    assert (level.name, picture(level), places(report.warnings)) == (title, expected, [(1, 1)])


@pytest.mark.parametrize(
    ("name", "text", "expected", "words"),
    [
        ("a.txt", "2 2\n3 3\n4 4", "33/44", "as the grid's size"),
        ("a.txt", "16 16\nRRRR\nGGGG", "C6.C6/RRRR./GGGG.", "may be a name or a setting"),
        ("a.txt", "R G B\nB G R", "R.G.B/B.G.R", "a gap after every brick"),
        ("a.txt", "R0R\n_R_", "R.R/.R.", "each of '0', '_' was read as empty"),
        ("a.txt", "Bob\nRRR\nBBB", "BOB/RRR/BBB", "if it is a title"),
        ("a.txt", "4 4\n222\n333", "4.4/222/333", "may be a name or a setting"),
        ("a.csv", "4,4\n2,2,2\n3,3,3", "44./222/333", "may be a name or a setting"),
        ("a.txt", "Robot\nGGGGGG", "ROBOT./GGGGGG", "if it is a title"),
        ("a.txt", "2 0 2\n3 3\n2 2 2", "2...2/3.3../2.2.2", "a gap after every brick"),
        ("a.txt", "2 2 2\n2 O 2", "2.2.2/2.O.2", "a gap after every brick"),
        ("a.txt", "2 2 2\n 3 3 3", "222/333", "read as separators"),
        ("a.csv", "4,4\n\n3,3", "44/../33", "blank line"),
        ("a.csv", "2,2,\n3,3,", "22/33", "empty columns"),
        ("a.csv", "4,,\n2,0,2,2\n3,3,3,3", "4.../2.22/3333", "may be a name or a setting"),
        ("a.txt", "2\nRRRR\nGGGG", "2.../RRRR/GGGG", "may be a name or a setting"),
        ("a.csv", "-1\n22", ".C/22", "two or more"),
        ("a.lvl", "1 2 0\nR 3 3", "C2./R33", "not a wall"),
    ],
)
def test_a_doubtful_reading_is_announced(tmp_path, name, text, expected, words):
    report = read(tmp_path, name, text)
    [warning] = report.warnings
    assert picture(report.levels[0]) == expected
    assert words in warning.message


@pytest.mark.parametrize(
    ("name", "text", "place", "words"),
    [
        ("a.csv", "b,b\nb,b\nn,n", (3, 1), command_line(["--legend", "n=empty"])),
        ("a.csv", '2, "2",  x', (1, 10), "'x'"),
        ("a.txt", "RRXRRR\nGGGGGG", (1, 3), "'X'"),
        ("a.txt", "roygbiv\nGGGGGGG", (1, 6), "'i'"),
        ("a.txt", "ooyyggtx\nGGGG", (1, 8), "'x'"),
        ("a.csv", "ROY,G,B\n2,2,2", (1, 1), "'ROY'"),
        ("a.csv", "ROY\n2,2,2", (1, 1), "'ROY'"),
        ("a.txt", "RRRR\nRR,R\nRRRR", (2, 3), "','"),
        ("a.csv", "2,12", (1, 3), "1 to 9"),
        ("a.csv", "2,2.5", (1, 3), "'2.5'"),
        ("a.txt", "22 22\n", (1, 1), "spaces separate"),
        ("a.csv", "-1,4\n7,R", (2, 3), "every cell is a whole number"),
        ("a.txt", "3 3\n2 0 2\n3 3 3", (1, 1), "--lines 2-3 (3 by 2, 5 bricks)"),
        ("a.lvl", "1 1 1\n2 2\n3 3 3", (1, 1), "same count"),
        ("a.txt", "-1 4 4\n2 2\n3 3 3", (1, 1), "same count"),
        ("a.txt", "RRRR\nmade last summer\nRRRR", (2, 1), "may be a name or a setting"),
        ("a.txt", "Remember to buy some milk.", (1, 1), "reads as words"),
        ("a.txt", "\f", (1, 1), "empty"),
        ("a.csv", " \n,,\n", (1, 1), "empty"),
        ("a.txt", "P\nR", (1, 1), "last row"),
    ],
)
def test_an_unclear_grid_is_an_error(tmp_path, name, text, place, words):
    report = read(tmp_path, name, text)
    assert (places(report.errors), report.levels) == ([place], [])
    assert words in report.errors[0].message


def test_a_long_row_with_two_typos_is_no_title(tmp_path):
    assert places(read(tmp_path, "a.txt", "RROOYYGGXZ\nRRRR").errors) == [(1, 9)]


@pytest.mark.parametrize(
    ("text", "legend", "expected"),
    [
        ("b,b\nn,B", "b=wall,n=empty", "##/.B"),
        ("n b\nb b", "n=empty", ".B/BB"),
        ("-1,14\n0,14", "14=wall", ".#/R#"),
        ("R,R\n,,,", ",=wall", "R#R/###"),
        ("sand,air\nair,sand", "sand=yellow,air=empty", "Y./.Y"),
    ],
)
def test_the_legend_option_wins(tmp_path, text, legend, expected):
    assert picture(read(tmp_path, "a.csv", text, legend=legend).levels[0]) == expected

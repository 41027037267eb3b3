import pytest

from breakout import load_levels
from breakout.cli import COMMANDS, main
from tests.formats.files import picture, places, read, toml_level, write


@pytest.mark.parametrize(
    ("name", "text", "options", "expected"),
    [
        ("a.txt", "RR\nGG\nBB\nYY", {"lines": "3-, 1"}, "BB/YY RR"),
        ("a.txt", "2 2\n3 3\n4 4", {"lines": "1-99"}, "22/33/44"),
        ("a.cfg", "name = One\nRR\nGG", {"lines": "2-3"}, "RR/GG"),
        ("a.yaml", "rows: |\n 2,3\n 4,5", {"lines": "2-3"}, "23/45"),
        ("a.py", "a = [\n[2, 3],\n[4, 5],\n[6, 7]]", {"lines": "2-3"}, "23/45"),
        ("a.json", '{"a": [\n"RG",\n"BY",\n"OO"]}', {"lines": "2-3"}, "RG/BY"),
        ("a.py", "a = '''\nRG\nBY\n'''", {"lines": "2-3"}, "RG/BY"),
        ("a.xml", "<l>\n<row>RG</row>\n<row>BY</row>\n</l>", {"lines": "2-3"}, "RG/BY"),
        ("a.txt", "RxxGxx\n.xxBxx", {"every": 3}, "RG/.B"),
        ("a.txt", "R_ G_\n__ B_", {"every": 3}, "RG/.B"),
        ("a.txt", "R." * 64, {"every": 2}, "R" * 64),
        ("a.csv", "2,9," * 63 + "2,9", {"every": 2}, "2" * 64),
        ("a.json", '{"map": [2, 9, 3, 9, 4, 9, 5, 9]}', {"every": 2, "columns": 2}, "23/45"),
        ("a.json", "[[40, 20, 2, 9], [80, 20, 3, 9]]", {"fields": "x=1,y=2,hits=3"}, "23"),
        ("a.csv", "c;across;down\nred;0;1\n;1;0", {"fields": "x=across,y=down,kind=c"}, ".C/R."),
        ("a.txt", "red 0 0\nblue 0 1", {"fields": "color=1,x=3,y=2"}, "RB"),
        ("a.py", "b = [Brick(0, 0), Brick(0, 1)]", {"fields": "x=2,y=1"}, "CC"),
        ("a.json", '[{"row": 0, "col": 0}, {"row": 1, "col": 0}]', {"fields": "x=row,y=col"}, "CC"),
        ("a.json", '[{"x": 0, "y": 0, "type": "q", "t": "wall"}]', {"fields": "kind=t"}, "#"),
    ],
)
def test_an_option_explains_a_file(tmp_path, name, text, options, expected):
    levels = load_levels(write(tmp_path, name, text), **options)
    assert " ".join(map(picture, levels)) == expected


@pytest.mark.parametrize(
    ("name", "text", "options", "place", "words"),
    [
        ("a.txt", "x\nRR\nRq", {"lines": "2-3"}, (3, 2), "unknown symbol 'q'"),
        ("a.txt", "RxxGxx\nRxxqxx", {"every": 3}, (2, 4), "unknown symbol 'q'"),
        ("a.py", "x\n\n[[2, 2],\n [2, q]]", {"lines": "3-4"}, (4, 6), "unknown symbol 'q'"),
        ("a.txt", "RR\nGG\n", {"lines": "3-4"}, (1, 1), "has 2 lines"),
        ("a.txt", "RR\n\nGG", {"lines": "2"}, (2, 1), "no rows"),
        ("a.json", '[{"i": 0, "j": 0}]', {"fields": "x=i,y=k"}, (1, 1), "correct --fields"),
    ],
)
def test_an_error_keeps_its_place_in_the_whole_file(tmp_path, name, text, options, place, words):
    [error] = read(tmp_path, name, text, **options).errors
    assert (places([error]), words in error.message) == ([place], True)


def test_a_line_that_is_no_brick_is_not_dropped_in_silence(tmp_path):
    report = read(tmp_path, "a.txt", "0 0\n1 0\nend", fields="x=1,y=2")
    assert (picture(*report.levels), "left out" in report.warnings[0].message) == ("CC", True)


@pytest.mark.parametrize("options", [{"lines": "1"}, {"every": 2}, {"fields": "x=1,y=2"}])
def test_a_level_of_the_game_s_own_is_read_whole(tmp_path, options):
    report = read(tmp_path, "a.toml", toml_level("RG"), **options)
    assert (picture(*report.levels), "has no effect" in report.warnings[0].message) == ("RG", True)


@pytest.mark.parametrize(
    "options",
    [
        *({"lines": lines} for lines in ("0-3", "5-2", "a", "1,,2", "-3")),
        *({"fields": fields} for fields in ("x", "x=0", "z=1", "x=1,x=2")),
        *({"every": every} for every in (0, -1, 13, "two")),
    ],
    ids=str,
)
def test_a_bad_option_is_refused_before_any_file_is_read(options):
    with pytest.raises(ValueError, match=r"write|must be|unknown field|twice"):
        load_levels("nowhere", **options)
    [(name, value)] = options.items()
    with pytest.raises(SystemExit, match="2"):
        main(["check", "nowhere", f"--{name}={value}"])


@pytest.mark.parametrize("command", sorted(COMMANDS.keys() - {"run", "replay", "lab", "uninstall"}))
def test_each_command_that_reads_levels_has_every_option(capsys, command):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    words = set(capsys.readouterr().out.split())
    assert words >= {"--legend", "--layer", "--columns", "--lines", "--fields", "--every"}

import codecs
import os

import pytest

from breakout.art.themes import reader as theme_reader
from breakout.formats import (
    LevelError,
    finding,
    iter_reports,
    load_levels,
    printable,
    read_path,
    reading,
    set_file,
)
from breakout.formats.finding import over_the_limit
from breakout.formats.limits import MAX_SET_CELLS
from tests.formats import files
from tests.formats.files import picture, read, toml_level, write, zipped
from tests.formats.oversized import OVERSIZED, SPARSE

NAME = "Caf\xe9 \u20ac"
TEXTS = {
    "a.toml": toml_level("RR", "", "G", before=f'name = "{NAME}"\n'),
    "a.csv": f"{NAME};\n2;\n;3\n",
    "Set": files.lbreakout_level(name=NAME),
    "a.tmx": files.tmx(files.tmx_properties(name=NAME), files.tile_layer("a", [[1], [2]])),
}


def names(levels):
    return [level.name for level in levels]


@pytest.mark.parametrize("name", TEXTS)
def test_any_encoding_line_end_and_extension_give_the_same_level(tmp_path, name):
    clean = load_levels(write(tmp_path, name, TEXTS[name]))
    assert names(clean) == [NAME]
    for line_end in ("\n", "\r\n", "\r"):
        text = TEXTS[name].replace("\n", line_end)
        saved = [text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")]
        for data in [*saved, codecs.BOM_UTF16_BE + text.encode("utf-16-be")]:
            assert load_levels(str(write(tmp_path, "other.TXT", data))) == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["¤\nR#..RR##RR##.\n", "é\néééé....\n.#.\n+\n", "·\n<?+@\n", "#"])
def test_text_that_looks_like_noise_keeps_its_encoding(tmp_path, text, encoding):
    assert read(tmp_path, "a.txt", text.encode(encoding)).text == text


@pytest.mark.parametrize(
    ("name", "encoding", "shown"),
    [("Радуга", "cp1251", "Ðàäóãà"), ("été", "cp1252", "été"), ("ー", "cp932", "\ufffd")],
)
def test_a_file_that_is_taken_for_windows_1252_says_so(tmp_path, name, encoding, shown):
    texts = {"1.toml": toml_level("R", before=f"\nname = '{name}'\n")}
    texts |= dict.fromkeys(("set.toml", "a.theme.toml"), f"\ntitle= '{name}'")
    for saved_as, warnings in (("utf-8", []), ("utf-16", []), (encoding, [(2, 9)])):
        for file, text in texts.items():
            write(tmp_path, file, text.encode(saved_as))
        reports = [*read_path(tmp_path), theme_reader.read_theme(tmp_path / "a.theme.toml")[1]]
        assert [files.places(report.warnings) for report in reports] == [warnings] * 3
    assert f"Windows-1252, which gives {shown!r}" in reports[1].warnings[0].message
    assert picture(*reports[1].levels) == "R"


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("RR\n".encode("utf-16-le"), "UTF-16 with no BOM"),
        ("RR\n".encode("utf-16")[:-1], "damaged"),
        (codecs.BOM_UTF8 + b"RR\xe9", "starts as UTF-8 but is damaged"),
        (b"PK\x03\x04", "as CSV"),
        (b"PK\x03\x04\0xl/workbook.xml", "a workbook; save the sheet as CSV"),
        (b"%PDF-1.7", "a document"),
        (b"\x1f\x8b\x08\0", "an archive"),
        (b"8BPS\0\1", "as PNG"),
        (b"\x80\x04\x95\0", "a program's data"),
        (b"\1\0\0\2\2\1", "binary data"),
    ],
)
def test_what_is_not_text_is_named(tmp_path, data, words):
    assert words in read(tmp_path, "a.csv", data).errors[0].message


@pytest.mark.parametrize("name", ["missing.toml", "x" * 5000, "a\0b"], ids=range(3))
def test_a_path_that_cannot_be_opened_is_a_level_error(tmp_path, name):
    with pytest.raises(LevelError) as caught:
        load_levels(tmp_path / name)
    assert caught.value.path == tmp_path / name


def test_a_folder_loads_in_natural_order(tmp_path):
    for name in ("10.txt", "boss-2.csv", "2.toml", "Boss.txt", "a.txt"):
        write(tmp_path, name, toml_level("R"))
    assert names(load_levels(tmp_path)) == ["2", "10", "a", "Boss", "boss-2"]


def test_one_bad_file_is_reported_and_the_others_load(tmp_path):
    for name, text in {"1.txt": "RR", "2.txt": "Rq", "3.csv": "just some words", "4": "GG"}.items():
        write(tmp_path, name, text)
    reports = read_path(tmp_path)
    assert [(len(r.levels), len(r.errors)) for r in reports] == [(1, 0), (0, 1), (0, 1), (1, 0)]
    with pytest.raises(LevelError, match=r"2\.txt:1:2: unknown symbol 'q'.*\n.*3\.csv:1:1"):
        load_levels(tmp_path)


@pytest.mark.parametrize("fault", [OverflowError, RecursionError, KeyError])
def test_whatever_a_reader_raises_costs_only_its_file(tmp_path, monkeypatch, fault):
    def faulty(report, *_):
        raise fault("\x1b[2J")

    for module, name in (
        (reading, "read_toml"),
        (set_file, "_read_keys"),
        (theme_reader, "_Reader"),
    ):
        monkeypatch.setattr(module, name, faulty)
    for name, text in {"set.toml": "", "1.toml": toml_level("R"), "2.txt": "G"}.items():
        write(tmp_path, name, text)
    *bad, good = read_path(tmp_path)
    bad.append(theme_reader.read_theme(write(tmp_path, "a.theme.toml", ""))[1])
    assert [fault.__name__ in report.errors[0].message for report in bad] == [True] * 3
    assert picture(*good.levels) == "G"


@pytest.mark.parametrize("zero", ["1.2e-15", "-7E-300", "0e10", "0.0e+00", ".5e-9"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", '[{"x":0,"y":0},{"x":40,"y":ZERO},{"x":80,"y":0}]'),
        ("a.py", "bricks = [Brick(0, 0), Brick(40, ZERO), Brick(80, 0)]"),
        ("a.xml", '<l><brick x="0" y="0"/><brick x="40" y="ZERO"/><brick x="80" y="0"/></l>'),
        ("a.csv", "x,y\n0,0\n40,ZERO\n80,0"),
    ],
)
def test_a_number_may_have_any_exponent(tmp_path, name, text, zero):
    report = read(tmp_path, name, text.replace("ZERO", zero))
    assert (report.levels[0].rows, report.levels[0].bricks, report.warnings) == (1, 3, [])


def test_a_brick_that_is_impossibly_far_away_is_named(tmp_path):
    text = f'[{{"x":0,"y":0}},\n {{"x":40,"y":20}},\n {{"x":{"9" * 400},"y":0}}]'
    [error] = read(tmp_path, "a.json", text).errors
    assert (error.line, "mend that number" in error.message) == (3, True)


@pytest.mark.parametrize(
    "text",
    [
        "<a>" + "".join(f'<brick x="{n % 50}" y="{n // 50}"/>' for n in range(4000)) + "</a>",
        f"/* {'a' * 70_000} */ {[[1] * 50] * 80}",
    ],
    ids=["xml", "json"],
)
def test_a_long_file_is_known_for_what_it_is(tmp_path, text):
    assert read(tmp_path, "level.dat", text).levels[0].bricks == 4000


def test_a_set_is_read_no_further_than_its_limit_on_cells(tmp_path):
    tower, fitting = "R" * 64 + "\nR" * 4999, MAX_SET_CELLS // (64 * 5000)
    for number in range(fitting + 3):
        write(tmp_path, f"folder/{number}.txt", tower)
    write(tmp_path, "a.zip", zipped({f"{number}/a.txt": tower for number in range(fitting + 3)}))
    for name in ("folder", "a.zip"):
        *good, last = read_path(tmp_path / name)
        assert (len(good), "2,000,000 cells" in last.errors[0].message) == (fitting, True)
    assert over_the_limit(tmp_path, good) == []
    assert "2,000,000 cells" in over_the_limit(tmp_path, good * 2)[0].errors[0].message
    rows = [[1] * 64] + [[1]] * 4999
    write(tmp_path, "other/a.json", str({"levels": [rows] * (fitting + 1)}).replace("'", '"'))
    too_large, small = read_path(write(tmp_path, "other/b.txt", "R").parent)
    assert ("2,000,000 cells" in too_large.errors[0].message, len(small.levels)) == (True, 1)


def test_pictures_count_toward_a_limit_even_if_they_give_no_level(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "MAX_SET_PIXELS", 9)
    blank = files.saved(files.image_of("../.."))
    path = write(tmp_path, "a.zip", zipped({f"{number}.lvl": blank for number in range(9)}))
    reports = read_path(path)
    assert (len(reports), "pixels, the limit" in reports[-1].errors[0].message) == (3, True)


def test_a_colour_that_looks_like_an_exponent_stays_a_colour(tmp_path):
    text = 'bricks = [Brick("00e500", 0, 0), Brick("00e500", 40, 0), Brick("00e500", 80, 0)]'
    [level] = read(tmp_path, "a.py", text, legend="00e500=green").levels
    assert picture(level) == "GGG"


def test_other_things_in_a_folder_do_no_harm(tmp_path):
    write(tmp_path, "1.txt", "RR")
    for name in ("README.md", "LICENSE", "a.png", "a.tsx", ".a.toml", "a.toml~", "a.bak", "#a#"):
        write(tmp_path, name, "qqq")
    write(tmp_path, "notes.txt", "Ideas for the next set of levels")
    write(tmp_path, "package.json", '{"name": "x"}')
    write(tmp_path, "z.bin", b"\0\1")
    write(tmp_path, "scores.json", '[["Ada", 900], ["Bo", 70]]')
    for name in ("a.js", "a.lua", "a.c"):
        write(tmp_path, name, "level = {{1, 1}, {1, 1}}")
    warned = [report.path.name for report in read_path(tmp_path) if report.warnings]
    assert (names(load_levels(tmp_path)), warned) == (
        ["1"],
        ["notes.txt", "package.json", "scores.json", "z.bin"],
    )


@pytest.mark.posix("symbolic links")
def test_inner_folders_are_sets_of_their_own(tmp_path):
    write(tmp_path, "b/3.txt", "R")
    write(tmp_path, "a/2.txt", "R")
    (tmp_path / "a/loop").symlink_to(tmp_path)
    assert names(load_levels(tmp_path)) == ["2", "3"]
    write(tmp_path, "1.txt", "R")
    assert names(load_levels(tmp_path)) == ["1"]
    assert [report.path.name for report in read_path(tmp_path) if report.warnings] == ["a", "b"]
    assert [report.path.stem for report in iter_reports(tmp_path, deep=True)] == ["1", "2", "3"]


def test_a_folder_with_no_levels_is_an_error(tmp_path):
    with pytest.raises(LevelError, match="no level files"):
        load_levels(tmp_path)


@pytest.mark.posix("file names that are bytes")
def test_a_file_name_that_is_not_unicode_gives_a_name_that_can_be_stored(tmp_path):
    [level] = load_levels(write(tmp_path, os.fsdecode(b"caf\xe9.txt"), "R"))
    assert level.name == "caf?"


@pytest.mark.parametrize("name", OVERSIZED)
def test_input_past_a_limit_is_refused(tmp_path, name):
    words, make = OVERSIZED[name]
    *others, error = read(tmp_path, name, make(20_000)).errors
    assert words in error.message
    assert len(others) == (1000 if "1,000 errors" in words else 0)


@pytest.mark.parametrize("name", SPARSE)
def test_a_small_file_of_the_largest_level_stays_small_in_memory(tmp_path, name):
    [level] = read(tmp_path, name, SPARSE[name]).levels
    assert (level.columns, level.rows) == (64, 5000)
    assert len(set(map(id, level.cells))) <= 2


@pytest.mark.parametrize("quotes", ["'''", '"""'])
def test_comments_and_a_legend_that_is_used_may_pass_the_limit_on_keys(tmp_path, quotes):
    symbols = [chr(0x4E00 + number) for number in range(6400)]
    rows = "\n".join("".join(symbols[start : start + 64]) for start in range(0, 6400, 64))
    legend = "".join(f'"{s}" = {{ color = "#{ord(s):06x}" }}\n' for s in symbols)
    text = f"# {'a' * 200_000}\nlayout = {quotes}\n{rows}\n{quotes}\n[legend]\n{legend}"
    [level] = read(tmp_path, "a.toml", text).levels
    assert len({brick.color for _, brick in level.filled()}) == 6400


@pytest.mark.parametrize(
    "entry", ['legend."{}" = {{ color = "#{:06x}" }}', "[legend.'{}']\npoints = {}"]
)
def test_thousands_of_unused_legend_entries_load(tmp_path, entry):
    legend = "\n".join(entry.format(chr(code), code) for code in range(0x4E00, 0x4E00 + 8000))
    assert read(tmp_path, "a.toml", toml_level("R", after=legend)).levels


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"legend": "R=wall,r=empty,x=2"}, "--legend has no effect for 'r', 'x'"),
        ({"layer": "Bricks"}, "--layer has no effect"),
        ({"keep_shape": True}, "--keep-shape has no effect"),
        ({"columns": 8}, "--columns has no effect"),
    ],
)
def test_an_option_with_no_effect_gets_one_warning_for_a_whole_set(tmp_path, options, words):
    write(tmp_path, "1.txt", "GG")
    for path in (write(tmp_path, "2.txt", "RG"), tmp_path):
        [warning] = [each for report in read_path(path, **options) for each in report.warnings]
        assert (warning.path, words in warning.message) == (path, True)


@pytest.mark.parametrize(
    "more", ['legend.x = { kind = "wall", hits = 3 }', 'drop_legend.b = "gun"']
)
def test_a_key_with_no_effect_gets_a_warning(tmp_path, more):
    [warning] = read(tmp_path, "a.toml", toml_level("R", after=more)).warnings
    assert (warning.line, "has no effect" in warning.message) == (4, True)


def test_input_at_the_limits_loads(tmp_path):
    for name, text in {
        "a.txt": "R" * 64 + "\nR" * 4999,
        "b.toml": toml_level("R" * 64, *"R" * 4999),
        "c.json": str([[1] * 64] + [[1]] * 4999),
    }.items():
        [level] = read(tmp_path, name, text).levels
        assert (level.columns, level.rows) == (64, 5000)
    assert len(read(tmp_path, "Set", files.lbreakout_level() * 2000).levels) == 2000


def test_a_folder_of_too_many_files_is_refused(tmp_path):
    for number in range(2001):
        (tmp_path / f"{number}.txt").touch()
    with pytest.raises(LevelError, match="2,000 levels"):
        load_levels(tmp_path)


def test_a_flood_of_errors_is_cut_short_and_says_so(tmp_path):
    errors = read(tmp_path, "a.toml", toml_level(*"P" * 2000)).errors
    assert (len(errors), "more than 1,000 errors" in errors[-1].message) == (1001, True)


def test_printable_keeps_text_and_disarms_controls():
    assert printable("[b]\xe9\t\x1b[2J\x9b\u202e\n") == "[b]\xe9 \ufffd[2J\ufffd\ufffd\ufffd"

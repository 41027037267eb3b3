import io
import unicodedata
import zipfile
from random import Random

import pytest

from breakout import LevelError, load_levels
from breakout.art.themes import Themes
from breakout.formats import iter_reports, read_path, set_title, zip_holding
from breakout.formats.zip_reader import MAX_DEPTH, MAX_MEMBERS, MAX_ZIP_BYTES
from tests.formats.files import picture, tile_layer, tmx, toml_level, write, zipped

LEVEL = toml_level("RR")
SET = {
    "set.toml": 'title = "Castle"\ntheme = "dusk"\nlevels = ["z.toml", "été.tmx"]',
    "z.toml": LEVEL,
    "été.tmx": tmx('<tileset firstgid="1" source="art/t.tsx"/>', tile_layer("bricks", [[1, 2]])),
    "art/t.tsx": '<tileset><tile id="0" class="wall"/></tileset>',
    "dusk.theme.toml": 'title = "Dusk"',
}


def from_a_mac(members):
    """In a top folder, with resource forks, and with decomposed UTF-8 names that are not marked."""
    named = {f"My set/{name}": text for name, text in members.items()}
    named |= {f"__MACOSX/My set/._{name}": b"\0\5\26\7" for name in members}
    named |= {"My set/": "", "My set/.DS_Store": b"\0", "My set/.removed/old.toml": LEVEL}
    data = zipped({name.replace("é", "@@@"): text for name, text in named.items()})
    return data.replace(b"@@@t@@@", unicodedata.normalize("NFD", "été").encode())


def from_windows(members):
    named = {f"Castle/{name}".replace("é", "@"): text for name, text in members.items()}
    data = zipped({**named, "README.txt": "Have fun", "Castle/Thumbs.db": b"\0"})
    return data.replace(b"@t@", "été".encode("cp437")).replace(b"Castle/", b"Castle\\")


def climbing(members):
    return zipped({f"/C:/../../{name}": text for name, text in members.items()})


@pytest.mark.parametrize("name", ["a.zip", "A.ZIP", "download"])
@pytest.mark.parametrize("pack", [zipped, from_a_mac, from_windows, climbing])
def test_a_zip_reads_as_its_folder_however_it_was_made(tmp_path, pack, name):
    path = write(tmp_path, name, pack(SET))
    first, second = load_levels(path)
    assert (picture(first), second.cells[0][0].kind, second.theme) == ("RR", "wall", "dusk")
    assert [warning for report in read_path(path) for warning in report.warnings] == []
    assert set_title(path) == "Castle"
    assert Themes(beside=path).named("dusk").title == "Dusk"
    assert list(tmp_path.iterdir()) == [path]


def in_code_page(page, members):
    """zipfile would mark the names as UTF-8, so stand-ins of the same length are swapped out."""
    names = {name: name.encode(page) for name in members}
    stand_ins = {name: chr(65 + n) * len(names[name]) for n, name in enumerate(members)}
    data = zipped({stand_ins[name]: text for name, text in members.items()})
    for name in members:
        data = data.replace(stand_ins[name].encode(), names[name])
    return data


FOREIGN = {
    "cp850": ["portão", "l'été à Ørsta"],
    "cp852": ["łódź", "żółć"],
    "cp866": ["радуга", "замок"],
    "cp932": ["ソラ", "表"],
    "cp936": ["山", "水"],  # These bytes are valid UTF-8 too.
    "cp950": ["功夫", "許"],
}


@pytest.mark.parametrize("folder", ["", "{}/", "{}\\"])
@pytest.mark.parametrize("page", FOREIGN)
def test_names_in_a_code_page_are_read_as_the_set_file_spells_them(tmp_path, page, folder):
    names, folder = FOREIGN[page], folder.format(FOREIGN[page][0])
    members = {f"{folder}{name}.toml": LEVEL for name in names}
    members[f"{folder}set.toml"] = f"levels = {[f'{name}.toml' for name in names]}"
    reports = read_path(write(tmp_path, "a.zip", in_code_page(page, members)))
    assert [level.name for report in reports for level in report.levels] == names
    assert not any(report.errors or report.warnings for report in reports)


@pytest.mark.parametrize("page", ["cp850", "cp866", "cp932", "cp950"])
def test_with_no_list_of_names_no_level_vanishes_and_the_doubt_is_named(tmp_path, page):
    members = {f"{name}.toml": LEVEL for name in (*FOREIGN[page], "plain")}
    of_zip, *reports = read_path(write(tmp_path, "a.zip", in_code_page(page, members)))
    assert "code page" in of_zip.warnings[0].message
    assert [len(report.levels) for report in reports] == [1, 1, 1]


@pytest.mark.parametrize("names", [["表"], ["ソラ", "ソ"], ["表", "extra/1"]], ids=range(3))
def test_half_of_a_character_is_never_taken_for_a_folder_mark(tmp_path, names):
    data = in_code_page("cp932", {f"{name}.txt": "R" for name in names})
    found = {level.name for level in load_levels(write(tmp_path, "a.zip", data))}
    assert found == set(names) - {"extra/1"}


def test_a_name_that_no_code_page_gives_is_an_error_with_the_cause(tmp_path):
    members = {"set.toml": "levels = ['радуга.toml']", "радуга.toml": LEVEL}
    path = write(tmp_path, "a.zip", in_code_page("koi8-r", members))
    with pytest.raises(LevelError, match=r"no level file 'радуга\.toml'.*code page.*--to zip"):
        load_levels(path)
    assert sum(len(report.levels) for report in read_path(path)) == 1


def test_a_listed_name_matches_in_any_letter_case_and_an_exact_one_first(tmp_path):
    members = {"set.toml": "levels = ['ÉTÉ.TXT', 'A.txt', 'a.txt']", "été.txt": "R"}
    reports = read_path(write(tmp_path, "a.zip", zipped({**members, "a.txt": "B", "A.txt": "G"})))
    assert [picture(level) for report in reports for level in report.levels] == ["R", "G", "B"]
    assert not any(report.errors or report.warnings for report in reports)


def test_a_name_with_thousands_of_digits_is_sorted_like_any(tmp_path):
    members = {f"{'9' * 5000}.txt": "G", "1.txt": "R"}
    assert list(map(picture, load_levels(write(tmp_path, "a.zip", zipped(members))))) == ["R", "G"]


def test_a_member_has_a_path_that_can_be_read_again(tmp_path):
    path = write(tmp_path, "a.zip", zipped({"1.toml": LEVEL, "2.csv": "R,R\nR,q\n"}))
    good, bad = read_path(path)
    assert bad.errors[0][:3] == (path / "2.csv", 2, 3)
    assert [(each.path, each.levels) for each in read_path(good.path)] == [(good.path, good.levels)]
    assert (zip_holding(good.path), zip_holding(tmp_path / "1.toml")) == (path, None)
    assert "no such file" in read_path(path / "3.toml")[0].errors[0].message


def test_a_map_in_a_zip_reaches_no_file_outside_it(tmp_path):
    write(tmp_path, "art/t.tsx", SET["art/t.tsx"])
    path = write(tmp_path, "a.zip", zipped({"a.tmx": SET["été.tmx"].replace("art/", "../art/")}))
    [report] = read_path(path)
    assert "not found" in report.warnings[0].message


def test_a_zip_in_a_folder_is_a_set_of_its_own(tmp_path):
    write(tmp_path, "a.zip", zipped({"packed.toml": LEVEL, "inner.zip": zipped({"x.toml": LEVEL})}))
    write(tmp_path, "cut.zip", zipped(SET)[:90])
    assert [level.name for level in load_levels(tmp_path)] == ["packed"]
    write(tmp_path, "loose.toml", LEVEL)
    assert [level.name for level in load_levels(tmp_path)] == ["loose"]
    reports = list(iter_reports(tmp_path, deep=True))
    assert [report.path.name for report in reports if report.warnings] == ["inner.zip", "cut.zip"]
    assert sum(len(report.levels) for report in reports) == 2


def test_members_of_one_name_are_warned_of(tmp_path):
    path = write(tmp_path, "a.zip", zipped({"a.txt": "R", "./a.txt": "G"}))
    of_zip, member = read_path(path)
    assert ("only the last" in of_zip.warnings[0].message, picture(*member.levels)) == (True, "G")


def with_password():
    data = bytearray(zipped({"a.toml": LEVEL}))
    data[data.index(b"PK\1\2") + 8] |= 1
    return bytes(data)


REFUSED = {
    "no level files": lambda: zipped({}),
    "damaged": lambda: zipped(SET)[:-30],
    "password": with_password,
    "Deflate": lambda: zipped(SET, zipfile.ZIP_BZIP2),
    "32 MiB": lambda: zipped({f"{n}.txt": bytes(MAX_ZIP_BYTES // 8) for n in range(9)}),
    "10,000 files": lambda: zipped(
        {f"{n}": "" for n in range(MAX_MEMBERS + 1)}, zipfile.ZIP_STORED
    ),
    "deep": lambda: zipped({"a/" * MAX_DEPTH + "a.toml": LEVEL}),
}


@pytest.mark.parametrize("said", REFUSED)
def test_a_zip_that_cannot_be_read_gets_one_error(tmp_path, said):
    [report] = read_path(write(tmp_path, "a.zip", REFUSED[said]()))
    [error] = report.errors
    assert (report.format, said in error.message) == ("zip", True)


def test_a_member_that_understates_its_size_is_not_unpacked_past_it(tmp_path):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("a.txt", "RR\n" * 10**6)
        packed.filelist[0].file_size = 6
    with pytest.raises(LevelError, match="damaged"):
        load_levels(write(tmp_path, "a.zip", buffer.getvalue()))


def test_a_workbook_is_no_set(tmp_path):
    path = write(tmp_path, "a.xlsx", zipped({"[Content_Types].xml": "", "xl/a.txt": "RR"}))
    with pytest.raises(LevelError, match="workbook"):
        load_levels(path)


def test_a_mangled_zip_gives_levels_or_a_level_error(tmp_path):
    whole, random, loaded, rounds = zipped(SET), Random(1), 0, 150
    directory = whole.index(b"PK\1\2")
    for _ in range(rounds):
        data = bytearray(whole)
        for _ in range(random.randint(1, 3)):
            start = random.randrange(random.choice([0, directory]), len(data))
            new = random.choice([random.randbytes(1), b"\xff" * 4, b"\0\0", b"/", b":"])
            data[start : start + len(new)] = new if random.random() < 0.9 else b""
        path = write(tmp_path, "a.zip", bytes(data))
        assert set_title(path) in ("Castle", "a")
        loaded += not any(report.errors for report in read_path(path))
    assert 0 < loaded < rounds

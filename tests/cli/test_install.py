import os
import re
import subprocess
import sys

import pytest

from breakout import load_levels
from breakout.cli import main
from breakout.formats import set_title
from tests.examples import ROOT, blocks
from tests.formats.files import lbreakout_level, picture, write, zipped


@pytest.fixture
def install(tmp_path):
    def run(title="Castle", author="Ada", row="R", *options):
        about = f"title = '{title}'\nauthor = '{author}'"
        path = write(tmp_path, "download.zip", zipped({"set.toml": about, "1.txt": row}))
        return main(["install", str(path), *options])

    return run


def installed(home):
    return {path.name: picture(load_levels(path)[0]) for path in (home / "levels").iterdir()}


def test_another_version_replaces_a_set_only_if_asked(install, breakout_home, capsys):
    assert install() == install() == 0
    assert "installed already" in capsys.readouterr().out
    assert install("Castle", "Ada", "G") == 1
    assert "--force" in capsys.readouterr().err
    assert installed(breakout_home) == {"castle.zip": "R"}
    assert install("Castle", "Ada", "G", "--force") == 0
    assert installed(breakout_home) == {"castle.zip": "G"}


def test_a_set_is_uninstalled_by_its_title_and_its_zip_is_kept(install, breakout_home, capsys):
    assert install() == install("Moat") == 0
    assert main(["uninstall", "Keep"]) == 1
    assert "you have 'Castle', 'Moat'" in capsys.readouterr().err
    assert main(["uninstall", "castle"]) == 0
    assert installed(breakout_home) == {"moat.zip": "R"}
    assert set_title(breakout_home / "replaced/castle.zip") == "Castle"


def test_uninstall_takes_no_namesake_and_no_folder_of_one_s_own(install, breakout_home, capsys):
    assert install() == install("Castle", "Bo", "G") == 0
    own = write(breakout_home, "levels/mine/1.txt", "B")
    assert [main(["uninstall", name]) for name in ("Castle", "mine", "../levels")] == [1] * 3
    assert "'castle.zip', 'castle-2.zip'" in capsys.readouterr().err
    assert main(["uninstall", "castle-2.zip"]) == 0
    assert (installed(breakout_home), own.exists()) == ({"castle.zip": "R", "mine": "B"}, True)


def test_the_version_that_is_replaced_is_kept(install, breakout_home, capsys):
    for row in "RGB":
        assert install("Castle", "Ada", row, "--force") == 0
    kept = sorted((breakout_home / "replaced").iterdir(), key=lambda path: path.stem)
    assert [picture(*load_levels(path)) for path in kept] == ["R", "G"]
    assert str(kept[-1]) in capsys.readouterr().out


@pytest.mark.parametrize("about", ["", "author = 'Ada'", "title = 'levels'"])
def test_sets_that_only_share_a_name_are_both_kept(tmp_path, breakout_home, capsys, about):
    def install(place, row, *options):
        write(tmp_path, f"{place}/levels/set.toml", about)
        folder = write(tmp_path, f"{place}/levels/1.txt", row).parent
        return main(["install", str(folder), *options])

    assert install("first", "R") == install("second", "G", "--force") == 0
    assert installed(breakout_home) == {"levels.zip": "R", "levels-2.zip": "G"}
    assert "levels.zip seems to be another set" in capsys.readouterr().out
    (breakout_home / "levels/levels.zip").unlink()
    assert (install("second", "B"), install("second", "B", "--force")) == (1, 0)
    assert installed(breakout_home) == {"levels-2.zip": "B"}


@pytest.mark.parametrize(
    ("about", "rows", "is_version"),
    [("", "R G BB", True), ("", "R GG BB", False), ("title = 'A'\nauthor = 'Ada'", "BB", True)],
)
def test_a_version_from_elsewhere_is_signed_or_has_most_levels(tmp_path, about, rows, is_version):
    for place, layouts in (("old", "R G B"), ("new", rows)):
        members = {f"{number}.txt": row for number, row in enumerate(layouts.split())}
        path = write(tmp_path, f"{place}/a.zip", zipped({"set.toml": about, **members}))
        status = main(["install", str(path)])
    assert status == is_version


def test_other_sets_of_a_like_name_are_left_alone_even_by_force(install, breakout_home):
    write(breakout_home, "levels/castle.zip/1.txt", "Y")
    assert install() == install("Castle", "Bob", "G", "--force") == 0
    assert installed(breakout_home) == {"castle.zip": "Y", "castle-2.zip": "R", "castle-3.zip": "G"}


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../Up", "up"), ("Замок", "замок"), ("CON", "-con"), ("?", "set"), ("x" * 999, "x" * 40)],
)
def test_any_title_gives_a_plain_file_name(install, breakout_home, title, name):
    assert install(title) == 0
    assert set_title(breakout_home / "levels" / f"{name}.zip") == title


def test_a_set_with_errors_is_not_installed(install, breakout_home, capsys):
    assert install("Castle", "Ada", "Rq") == 1
    assert "1.txt:1:2" in capsys.readouterr().err
    assert list(breakout_home.rglob("*.zip")) == []


def test_a_file_of_levels_is_installed_under_its_name(tmp_path, breakout_home):
    source = write(tmp_path, "Old Bridge", lbreakout_level() * 2)
    assert main(["install", str(source)]) == 0
    [path] = (breakout_home / "levels").iterdir()
    assert (set_title(path), load_levels(path)) == ("Old Bridge", load_levels(source))


def test_a_set_that_the_menus_list_is_not_copied(breakout_home):
    folder = write(breakout_home, "levels/mine/1.txt", "R").parent
    assert main(["install", str(folder)]) == 0
    assert installed(breakout_home) == {"mine": "R"}


def test_the_manuals_way_from_an_idea_to_an_installed_set(tmp_path, monkeypatch, breakout_home):
    page = ROOT / "docs/making-levels.md"
    names = re.findall(r"Save this as `(.+)`", page.read_text(encoding="utf-8"))
    for name, (_, text) in zip(names, blocks(page, "toml"), strict=True):
        write(tmp_path, name, text)
    monkeypatch.chdir(tmp_path)
    for _, block in blocks(page, "sh"):
        for _, command, *words in map(str.split, block.splitlines()):
            assert command == "play" or main([command, *words]) == 0
    levels = load_levels(breakout_home / "levels/castle-siege.zip")
    assert [level.name for level in levels] == ["The Moat", "The Keep"]


@pytest.mark.posix("a locale that cannot spell every file name")
def test_names_that_the_locale_cannot_spell(tmp_path, breakout_home):
    members = {"Замок/set.toml": 'title = "Замок"', "Замок/ров.txt": "R"}
    path = write(tmp_path, "a.zip", zipped(members))
    locale = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    subprocess.run([sys.executable, "-m", "breakout", "install", path], env=locale, check=True)
    assert list(installed(breakout_home).values()) == ["R"]

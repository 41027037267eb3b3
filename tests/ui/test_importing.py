"""From other programs' files to an installed set, in the window."""

import shlex

import pytest
from PIL import Image, ImageDraw

from breakout import load_levels
from breakout.cli import main
from breakout.editing.importing import Import
from breakout.storage.files import write_atomically
from breakout.storage.installing import has_been_updated
from breakout.storage.level_set import LevelSet
from breakout.storage.store import Store
from breakout.ui.editor.entrances import open_editor
from breakout.ui.title import TitleScreen
from tests.formats.files import picture, saved, toml_level, write, zipped
from tests.ui.driving import (
    choose,
    click,
    control,
    focused,
    run,
    says,
    screens,
    show,
    tap,
    words_on,
)

STAGES = "Stage one\nspeed: fast\nRRxx\nGGxx\n\nStage two\nspeed: slow\nxxBB\nBBxx\n"


@pytest.fixture(autouse=True)
def downloads(window, tmp_path, monkeypatch):
    folder = tmp_path / "Downloads"
    folder.mkdir()
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: folder)
    show(window, TitleScreen)
    return folder


def click_on(window, *labels):
    """A control, or a list's row, whose words start so."""
    for label in labels:
        run(window, 1 / 64)
        (tree := window.top.widgets).lay_out()
        found = (each for each in tree.root.walk() if not each.children)
        shown = [each for each in found if any(w.startswith(label) for w in words_on(each))]
        click(window, *shown[-1].box.center)


def test_a_picture_and_a_text_become_an_installed_set_with_the_mouse_alone(
    window, downloads, tmp_path, monkeypatch
):
    sun = Image.new("RGB", (200, 200), "white")
    ImageDraw.Draw(sun).ellipse((20, 20, 179, 179), "orange")
    write(downloads, "sun.png", saved(sun))
    write(downloads, "stages.txt", STAGES)
    click_on(window, "More", "Level editor", "Open a file", "sun.png", "--columns 15", "--legend")
    click_on(window, "Save as TOML", "A new set", "Import a file", "stages.txt", "--lines")
    click_on(window, "Save as TOML", "Export a zip", "OK")
    assert [screen.caption for screen in screens(window)][2:] == [
        "Level editor",
        "Editing the set sun",
    ]

    monkeypatch.setenv("BREAKOUT_HOME", str(tmp_path / "empty"))
    window.app.store = Store(print)
    click_on(window, "Back", "Back", "Back", "Levels", "Open a file", "sun.zip")
    disc, *stages = load_levels(tmp_path / "empty/levels/sun.zip")
    assert (disc.columns, disc.cells[0][0]) == (15, None)
    assert list(map(picture, stages)) == ["RRCC/GGCC", "CCBB/BBCC"]

    click_on(window, "Remove", "Remove it")
    assert not list(window.app.store.levels_folder.iterdir())
    assert len(load_levels(tmp_path / "empty/replaced/sun.zip")) == 3


def test_lines_and_symbols_are_picked_and_the_command_does_the_same(window, downloads, capsys):
    window.open_file(write(downloads, "my stages.txt", STAGES))
    page = window.top
    assert says(window, "may be a name or a setting")
    click_on(window, "GGxx", "RRxx", "unknown", "wall")
    assert list(map(picture, page.source.report.levels)) == ["RR##/GG##"]
    click_on(window, "Copy")
    assert main(["show", *shlex.split(page.source.command)[2:]]) == 0
    assert "4 columns, 2 rows, 8 bricks, 4 to break" in capsys.readouterr().out
    click_on(window, "Play")
    assert picture(window.top.game.level) == "RR##/GG##"
    tap(window, "ESCAPE")
    click_on(window, "Save as TOML", "My levels")
    assert picture(*load_levels(window.app.store.levels_folder)) == "RR##/GG##"
    assert window.top.caption == "Editing my-stages.toml"


def test_a_line_starts_a_range_the_next_ends_it_and_one_inside_removes_it(tmp_path):
    source, seen = Import(write(tmp_path, "a.txt", STAGES), {"legend": "x=2,B=3"}), []
    for number in (9, 8, 3, 4, 9):
        source.pick_line(number)
        seen.append(source.options["lines"])
    assert seen == ["9-9", "8-9", "8-9,3-3", "8-9,3-4", "3-4"]
    assert (source.options["legend"], source.report.warnings) == ("x=2", [])


def test_a_range_that_runs_to_the_end_keeps_its_last_line(tmp_path):
    source = Import(write(tmp_path, "a.txt", STAGES), {"lines": "8-"})
    source.pick_line(3)
    assert source.options["lines"] == "8-9,3-3"


def test_a_bad_option_is_told_and_the_last_good_one_holds(window, downloads):
    window.open_file(write(downloads, "a.txt", STAGES))
    window.top.widgets.focus(control(window, "It takes only these lines"))
    run(window, 1 / 64)
    for text in ("3-4", "x"):
        window.on_text(text)
    assert says(window, "is no range of lines")
    assert window.top.source.options["lines"] == "3-4"


def test_the_editor_takes_options_and_never_rewrites_a_file_that_needs_them(window, tmp_path):
    path = write(tmp_path, "a.toml", toml_level("Rx"))
    open_editor(window.app, path, options={"legend": "x=wall"})
    file = window.top.document.file
    assert (picture(file.saved.to_level()), file.is_read_only) == ("R#", True)


def test_a_set_is_played_from_its_editor_and_one_with_errors_is_not_exported(window, downloads):
    write(downloads, "set/1.txt", "RR")
    open_editor(window.app, write(downloads, "set/2.txt", "GG").parent)
    choose(window, "Play the set")
    assert list(map(picture, window.top.game.levels)) == ["RR", "GG"]
    write(downloads, "set/3.toml", "layout = 'q'")
    tap(window, "ESCAPE")
    click_on(window, "Export a zip", "OK")
    assert says(window, "3.toml has an error")
    assert not list(downloads.glob("*.zip"))


def test_an_export_names_the_files_that_it_lacks(window, downloads):
    write(downloads, "set/1.txt", "RR")
    open_editor(window.app, write(downloads, "set/2.json", '{"a": 1}').parent)
    click_on(window, "Export a zip", "OK")
    run(window, 1 / 64)
    assert says(window, "It lacks '2.json'")


def test_a_member_that_is_imported_takes_its_own_place(window):
    own = window.app.store.levels_folder
    write(own, "fort/2.txt", "GG")
    open_editor(window.app, write(own, "fort/1.txt", "RRq").parent)
    click_on(window, "Edit", "--legend")
    assert focused(window) == "Play"
    click_on(window, "Save as TOML", "fort")
    assert [screen.caption for screen in screens(window)][1:] == ["Editing the set fort"]
    assert list(map(picture, load_levels(own / "fort"))) == ["RR.", "GG"]
    assert [path.read_text() for path in own.glob("fort/*/1.txt")] == ["RRq"]


def test_an_imported_level_brings_its_theme(tmp_path):
    write(tmp_path, "dusk.theme.toml", "title = 'Dusk'")
    path = write(tmp_path, "a.toml", toml_level("R", before="theme = 'dusk'\n"))
    new_set = Import(path, {}).save_in(tmp_path / "own", write_atomically, as_set=True)
    write(tmp_path, "dusk.theme.toml", "title = 'Another'")
    Import(path, {}).save_in(new_set, write_atomically, as_set=False)
    assert (new_set / "dusk.theme.toml").read_text() == "title = 'Dusk'"


def test_options_that_leave_an_offer_open_lead_to_the_page(window, tmp_path):
    open_editor(window.app, write(tmp_path, "a.txt", "R.0x"), options={"legend": "x=wall"})
    assert window.top.caption == "Import"


def test_a_set_that_was_read_with_options_is_not_taken_for_updated(tmp_path):
    folder = write(tmp_path, "set/1.txt", "R1").parent
    assert not has_been_updated(LevelSet("key", "", load_levels(folder, legend="1=wall"), folder))


def test_a_dropped_set_file_that_has_an_error_is_no_level_to_import(window, downloads):
    write(downloads, "set/1.txt", "RR")
    window.open_file(write(downloads, "set/set.toml", "version = 1.5"))
    assert picture(window.top.game.level) == "RR"


def test_continue_says_that_a_save_has_the_older_levels(window, downloads):
    def drop(version, rows):
        about = f"title = 'Fort'\nversion = {version}"
        window.open_file(
            write(downloads, f"{rows[0]}.zip", zipped({"set.toml": about, "1.txt": rows}))
        )

    drop(1, "3333\n3333")
    tap(window, "ENTER", "SPACE")
    run(window, 0.2)
    window.top.close()
    assert (says(window, "Fort, level 1"), says(window, "older levels")) == (True, False)
    drop("'1.10'", "GG")
    assert says(window, "Version 1 of Fort is installed, and this is version 1.10")
    choose(window, "Replace it")
    assert says(window, "version 1.10")
    window.top.close()
    window.top.widgets.focus(control(window, "Continue"))
    assert says(window, "older levels")


def test_the_editor_sees_a_theme_that_is_added_or_changed_while_it_is_open(window, tmp_path):
    open_editor(window.app, write(tmp_path, "a.toml", toml_level("R", before="theme = 'dusk'\n")))
    for title in ("Dusk", "Night"):
        write(tmp_path, "dusk.theme.toml", f"title = '{title}'")
        run(window, 1.1, fps=16)
        assert window.top.board.theme.title == title

"""The editor's screens, in a window of this process."""

from random import Random

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import arcade
from arcade import key

from breakout import load_levels
from breakout.editing.toolbox import Layer
from breakout.formats import parse_toml, to_toml
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import DIRECTIONS
from breakout.game.powerups import POWER_UPS
from breakout.ui.editor import choose_level_to_edit, open_editor
from breakout.ui.editor.screen import EditorScreen
from breakout.ui.menu import Question
from tests.editing.support import plan_of
from tests.ui.driving import choose, run, tap

LEVEL = "# mine\nlayout = '''\nRRRR\n....\n'''\n"
THEIRS = "layout = 'GG'\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(LEVEL)
    return path


def edit(window, path):
    open_editor(window, path)
    return window.top


def click(window, x, y, button=arcade.MOUSE_BUTTON_LEFT):
    window.top.on_pointer_press(x, y, button)
    window.top.on_pointer_release(x, y, button)


def paint(editor, cell):
    click(editor.window, *editor.board.view.box_of(cell).center)


def ctrl(window, symbol):
    window.on_key_press(symbol, key.MOD_CTRL)
    window.on_key_release(symbol, key.MOD_CTRL)


def drafts(window):
    window.store.flush()
    return list(window.store.drafts_folder.iterdir())


def test_the_brush_panel_has_everything_and_the_grid_is_in_the_middle(window, path):
    editor = edit(window, path)
    window.on_draw()
    toolbox, bounds, found = editor.toolbox, window.stage.bounds, set()
    for spot in list(editor._buttons._spots):
        if spot.box.right < editor.board.view.area.x and window.top is editor:
            assert bounds.contains(spot.box.right, spot.box.bottom)
            click(window, *spot.box.center)
            brick = toolbox.brick
            found |= {brick.kind, brick.color, brick.hits, brick.moves, toolbox.drop, toolbox.layer}
            if window.top is not editor:
                tap(window, "ESCAPE")
    assert found >= {*KINDS, *COLORS.values(), *range(1, 10), *DIRECTIONS, *POWER_UPS, *Layer}

    tap(window, "KEY_1")
    click(window, *bounds.center)
    assert editor.document.history.plan.to_level().bricks == 5


def test_closing_asks_and_only_discard_loses_the_work(window, path):
    editor = edit(window, path)
    paint(editor, (1, 0))
    window.on_close()
    window.on_close()
    choose(window, "Keep editing")
    assert window.screens == [editor]
    tap(window, "ESCAPE")
    assert drafts(window)
    choose(window, "Discard")
    assert (window.screens, drafts(window), path.read_text()) == ([], [], LEVEL)

    paint(edit(window, path), (1, 0))
    window.on_close()
    choose(window, "Save")
    assert (window.screens, drafts(window)) == ([], [])
    assert path.read_text() == LEVEL.replace("....", "C...")


def test_a_change_by_another_program_is_asked_about_even_across_a_crash(window, path):
    editor = edit(window, path)
    paint(editor, (1, 0))
    assert str(path) in editor.on_crash()
    window.quit()
    path.write_text(THEIRS)
    edit(window, path)
    tap(window, "ESCAPE")
    ctrl(window, key.S)
    tap(window, "ENTER")
    ctrl(window, key.S)
    choose(window, "Save mine as a copy")
    assert path.read_text() == THEIRS
    assert load_levels(path.with_name("level-2.toml"))[0].bricks == 5
    assert not drafts(window)


def test_a_second_editor_of_a_file_is_not_offered_the_first_ones_work(window, path):
    first = edit(window, path)
    paint(first, (1, 0))
    run(window, 0.1)
    [draft] = (path for path in drafts(window) if path.suffix == ".toml")
    second = edit(window, path)
    assert isinstance(second, EditorScreen)
    paint(second, (1, 1))
    tap(window, "ESCAPE")
    choose(window, "Discard")
    assert draft in drafts(window)
    assert load_levels(draft)[0].cells == first.document.history.plan.to_level().cells


def test_discarding_one_left_over_draft_offers_the_next(window, path):
    editors = [edit(window, path), edit(window, path)]
    for column, editor in enumerate(editors):
        editor.document.history.do(plan_of("G" * (column + 1)))
        editor.on_crash()
    edit(window, path)
    choose(window, "Discard it")
    choose(window, "Discard it")
    assert (window.top.document.unsaved, drafts(window)) == (False, [])


def test_a_level_of_a_set_is_chosen_and_saved_as_a_new_file(window, tmp_path):
    path = tmp_path / "Set"
    text = "".join(
        f"Level:\nAda\n{name}\nBricks:\n"
        + "dddddddddddddd\n" * 18
        + "Bonus:\n"
        + ("." * 14 + "\n") * 18
        for name in ("One", "Two")
    )
    path.write_text(text)
    edit(window, path)
    tap(window, "DOWN")
    run(window, 0.2)
    window.on_draw()
    tap(window, "ENTER")
    ctrl(window, key.S)
    assert load_levels(tmp_path / "Set-002.toml") == load_levels(path)[1:]
    assert path.read_text() == text


def test_a_controller_makes_a_level_from_the_title_screens_list(window):
    choose_level_to_edit(window)
    for name in ("a", "down", "rightshoulder", "a", "b", "a"):
        window._on_button(name)
    [level] = load_levels(window.store.levels_folder)
    assert [brick.color for _, brick in level.filled()] == [COLORS["red"]]
    for name in ("down", "a"):
        window._on_button(name)
    assert window.top.document.history.plan.to_level() == level


def test_the_form_makes_a_tower_and_undo_scrolls_back_to_the_change(window, path):
    editor = edit(window, path)
    tap(window, "N")
    window.on_text("n")
    run(window, 0.02)
    for text in ("Tall", "Zoë", "65"):
        window.on_text(text)
        tap(window, "TAB")
    window.on_text("500")
    tap(window, "ENTER")
    window.on_draw()
    window.on_text("64")
    tap(window, "ENTER")
    run(window, 0.02)
    tap(window, "END")
    paint(editor, (499, 63))
    level = editor.document.history.plan.to_level()
    assert (level.name, level.author, level.rows, level.columns) == ("Tall", "Zoë", 500, 64)
    assert level.cells[499][63]
    tap(window, "HOME")
    ctrl(window, key.Z)
    assert editor.board.view.nearest((499, 0)) == (499, 0)


def test_the_window_shows_each_change_and_marks_a_sealed_brick(window, path):
    path.write_text("layout = '''\n#R#.......\n#.#.......\n'''")
    editor = edit(window, path)

    def look_at(cell):
        editor.board.cursor = None
        run(window, 0.2)
        window.on_draw()
        return arcade.get_pixel(*window.stage.to_pixels(*editor.board.view.box_of(cell).center))

    free, gap = look_at((0, 1)), look_at((1, 1))
    editor.toolbox.choose_kind("wall")
    paint(editor, (1, 1))
    assert look_at((1, 1)) == look_at((1, 0)) != gap
    assert look_at((0, 1)) != free
    ctrl(window, key.Z)
    assert (look_at((0, 1)), look_at((1, 1))) == (free, gap)


def test_random_input_leaves_a_valid_level_that_undoes_to_the_first(window, path):
    editor, dice = edit(window, path), Random(1)
    names = "B R F E I M P N C KEY_3 TAB SPACE BACKSPACE INSERT DELETE PLUS MINUS END Z Y"
    symbols = [getattr(key, name) for name in f"{names} UP DOWN LEFT RIGHT".split()]
    for step in range(1500):
        x, y = dice.randrange(1280), dice.randrange(660)
        symbol, button = dice.choice(symbols), dice.choice([1, 1, 1, 2, 4])
        window.on_key_press(symbol, dice.choice([0, 0, key.MOD_CTRL, key.MOD_SHIFT]))
        dice.choice([window.on_mouse_press, window.on_mouse_release])(x, y, button, 0)
        window.on_mouse_motion(dice.randrange(-99, 1400), dice.randrange(-99, 800), 0, 0)
        window.on_key_release(symbol, 0)
        if step % 100 == 0:
            window.on_draw()
        if window.top is not editor:
            window.pop()
        editor.update(0.01)
    history = editor.document.history
    assert parse_toml(to_toml(history.plan.to_level())) == history.plan.to_level()
    assert history.can_undo
    while history.can_undo:
        history.undo()
    assert [history.plan.to_level()] == load_levels(path)


def test_a_bad_file_opens_no_editor(window, path):
    path.write_text("layout = '%'")
    assert not isinstance(edit(window, path), EditorScreen | Question)


def test_a_dropped_file_opens_over_the_editor_and_each_asks_before_closing(window, path):
    first = edit(window, path)
    paint(first, (1, 0))
    window.on_file_drop(0, 0, [str(path.with_name("other.toml"))])
    second = window.top
    paint(second, (1, 0))
    window.on_close()
    choose(window, "Discard")
    choose(window, "Keep editing")
    paint(second, (1, 1))
    assert window.screens == [first, second]
    assert first.document.unsaved
    assert second.document.unsaved

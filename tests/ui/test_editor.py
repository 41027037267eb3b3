"""The editor's screens, in a window of this process."""

import multiprocessing
import time
from random import Random

import pytest

from breakout.editing.design import Design
from tests.ui.desktop import skip_without_arcade, wait_until

skip_without_arcade()

import arcade
from arcade import key

from breakout import load_levels
from breakout.art.palette import rgb
from breakout.autopilot.skills import SKILLS
from breakout.formats import parse_toml, to_toml
from breakout.game.kinds import COLORS, KINDS
from breakout.game.level import BossPhase, BossSpec
from breakout.game.powerups import POWER_UPS
from breakout.language import title_of
from breakout.physics.shapes import Side
from breakout.ui.editor.color_picker import Pad
from breakout.ui.editor.entrances import choose_level_to_edit, open_editor
from breakout.ui.editor.screen import EditorScreen
from breakout.ui.screen import Question
from tests.editing.support import design_of
from tests.ui.driving import (
    choose,
    click,
    control,
    point,
    run,
    says,
    screens,
    scroll,
    tap,
    words_shown,
)

LEVEL = "# mine\nlayout = '''\nRRRR\n....\n'''\n"
THEIRS = "layout = 'GG'\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "level.toml"
    path.write_text(LEVEL)
    return path


def edit(window, path):
    open_editor(window.app, path)
    return window.top


def cell_at(editor, cell):
    editor.widgets.lay_out()
    return editor.board.view.box_of(cell).center


def paint(editor, cell, button=arcade.MOUSE_BUTTON_LEFT):
    click(arcade.get_window(), *cell_at(editor, cell), button)


def ctrl(window, symbol):
    window.on_key_press(symbol, key.MOD_CTRL)
    window.on_key_release(symbol, key.MOD_CTRL)


def drafts(window):
    window.app.store.flush()
    return list(window.app.store.drafts_folder.iterdir())


def use(window, words):
    """Scroll to a control, and click it."""
    window.top.widgets.focus(control(window, words))
    click(window, *control(window, words).box.center)


def fill_in(window, *texts):
    """Type in the open form's fields from the one in focus, or pass one over for None."""
    form = window.top
    form.widgets.lay_out()
    fields = form.fields[form.fields.index(form.widgets.focused) :]
    for field, text in zip(fields, texts, strict=False):
        if text is not None:
            form.widgets.focus(field)
            tap(window, "BACKSPACE")
            window.on_text(text)
    tap(window, "ENTER")


def drag(window, start, end):
    start, end = (window.stage.to_pixels(*cell_at(window.top, cell)) for cell in (start, end))
    window.on_mouse_press(*start, arcade.MOUSE_BUTTON_LEFT, 0)
    window.on_mouse_release(*end, arcade.MOUSE_BUTTON_LEFT, 0)


def test_the_brush_panel_scrolls_to_any_number_of_power_ups(window, path, monkeypatch):
    for number in range(80):
        monkeypatch.setitem(POWER_UPS, f"new-{number}", POWER_UPS["gun"])
    monkeypatch.setattr("breakout.ui.editor.brush_panel.describe_drop", str)
    editor = edit(window, path)
    use(window, "Drops")
    scroll(window, *control(window, "gun").box.center, -100)
    click(window, *control(window, "new-79").box.center)
    assert editor.toolbox.drop == "new-79"


def test_the_left_button_paints_the_right_erases_and_the_middle_picks(window, path):
    editor = edit(window, path)
    for cell, button in (
        ((0, 0), "MIDDLE"),
        ((1, 3), "LEFT"),
        ((0, 1), "RIGHT"),
        ((1, 0), "RIGHT"),
    ):
        paint(editor, cell, getattr(arcade, f"MOUSE_BUTTON_{button}"))
    assert editor.document.history.design.rows == design_of("R.RR", "...R").rows


def test_a_held_arrow_stops_at_the_boards_edge_and_a_new_press_goes_on(window, path):
    editor = edit(window, path)
    window.on_key_press(key.LEFT, 0)
    run(window, 2)
    assert (editor.board.has_focus, editor.board.cursor[1]) == (True, 0)
    tap(window, "LEFT")
    assert not editor.board.has_focus


def test_a_refused_rename_keeps_what_was_typed(window, path):
    path.with_name("taken.toml").write_text(THEIRS)
    edit(window, path.parent)
    tap(window, "F2")
    fill_in(window, "Mine", "taken.toml")
    assert [field.text for field in window.top.fields] == ["Mine", "taken.toml"]
    assert says(window, "Nothing was changed")


def test_everything_that_a_legend_can_say_can_be_painted(window, path):
    editor = edit(window, path)
    for kind in KINDS:
        use(window, f"{title_of(kind)}:")
        assert editor.toolbox.brick.kind == kind
    for hint in (
        "Shielded",
        "Teal",
        "Hits to break: 3",
        "Left",
        "Starts by moving up",
    ):
        use(window, hint)
    for hint, text in (("How fast", "12.5"), ("What the brick is worth", "1,500")):
        use(window, hint)
        fill_in(window, text)
    paint(editor, (1, 0))
    for hint in ("Drops", "Gun:", "A drop on an empty cell"):
        use(window, hint)
    paint(editor, (1, 1))
    ctrl(window, key.S)
    assert path.read_text() == LEVEL.replace("....", "ad..").replace(
        "layout", "random_drops = true\nlayout"
    ) + (
        '\n[legend]\na = { kind = "shielded", color = "teal", hits = 3, points = 1500, '
        'moves = "up", speed = 12.5, open = ["right", "top"] }\n'
        'd = { kind = "empty", drop = "gun" }\n'
    )


def test_the_forms_set_the_details_and_the_boss_and_refuse_a_bad_value(window, path):
    edit(window, path)
    tap(window, "N")
    fill_in(window, None, None, None, None, "reef", "Aim high", "75", "9,000", "nan", "off")
    assert "Ball speed must be a number from 0.5 to 2, not nan" in words_shown(window)
    fill_in(window, "1,5")
    window.on_key_press(key.N, key.MOD_SHIFT)
    use(window, "Add a phase")
    window.top.widgets.focus(window.top.fields[0])
    fill_in(window, "Crab", "30", *[None] * 10, "200", "hex build", "3", "top", "brood")
    ctrl(window, key.S)
    [level] = load_levels(path)
    assert (level.theme, level.hint, level.par, level.ball_speed) == ("reef", "Aim high", 75, 1.5)
    last = BossPhase(200, ("hex", "build"), 3, (Side.TOP,), "brood")
    assert level.goal == 9000
    assert level.boss == BossSpec("Crab", 30, (*BossSpec().phases, last))
    assert not level.random_drops


def test_the_picker_gives_the_colour_that_it_shows(window, path):
    editor = edit(window, path)
    tap(window, "C")
    run(window, 0.3)
    window.on_draw()
    square, bar = (each.box for each in window.top.widgets.controls if isinstance(each, Pad))
    click(window, bar.x + 100, bar.y + 5)
    window.on_draw()
    x, y = square.x + 300, square.y + 60
    shown = arcade.get_pixel(*window.stage.to_pixels(x, y))
    click(window, x, y)
    tap(window, "ENTER")
    assert rgb(editor.toolbox.brick.color) == pytest.approx(shown[:3], abs=4)


def test_bricks_are_moved_and_copied_to_another_level(window, path):
    editor = edit(window, path)
    tap(window, "S")
    drag(window, (0, 0), (0, 1))
    drag(window, (0, 1), (1, 2))
    assert editor.document.history.design.rows == design_of("..RR", ".RR.").rows
    ctrl(window, key.X)
    assert editor.document.history.design.rows == design_of("..RR", "....").rows
    path.with_name("other.toml").write_text("layout = 'G'")
    other = edit(window, path.with_name("other.toml"))
    ctrl(window, key.V)
    window.on_key_press(key.DOWN, key.MOD_SHIFT)
    assert other.document.history.design.rows == design_of("G.", "RR").rows
    window.set_clipboard_text("no level")
    ctrl(window, key.V)
    assert other.document.history.design.rows == design_of("G.", "RR").rows


def test_save_as_leaves_the_original_and_asks_before_it_replaces_a_file(window, path):
    theirs = path.with_name("theirs.toml")
    theirs.write_text(THEIRS)
    editor = edit(window, path)
    paint(editor, (1, 0))
    use(window, "Save as")
    fill_in(window, "theirs")
    tap(window, "ENTER")
    use(window, "Save as")
    fill_in(window, "new/mine")
    assert (path.read_text(), theirs.read_text(), drafts(window)) == (LEVEL, THEIRS, [])
    assert editor.document.file.path.read_text().startswith("# mine")
    assert load_levels(path.parent / "new" / "mine.toml")[0].bricks == 5


@pytest.mark.parametrize("shipped", [False, True])
def test_an_installed_or_read_only_level_is_saved_in_the_own_folder(
    window, path, monkeypatch, shipped
):
    if shipped:
        monkeypatch.setattr("breakout.editing.ownership.shipped_levels", lambda: path.parent)
    else:
        path.chmod(0o444)
    paint(edit(window, path), (1, 0))
    ctrl(window, key.S)
    assert (list(path.parent.glob("*.toml")), path.read_text()) == ([path], LEVEL)
    assert load_levels(window.app.store.levels_folder / path.name)[0].bricks == 5


def test_a_test_play_has_the_theme_that_lies_beside_the_level(window, path):
    path.write_text("theme = 'own'\npar = 20\n" + LEVEL)
    path.with_name("own.theme.toml").write_text("title = 'Own'")
    edit(window, path)
    tap(window, "T")
    run(window, 0.1)
    window.on_draw()
    assert (window.top.game.level.par, window.app.backdrop.theme.name) == (20, "own")


def test_one_key_shows_each_skills_figures_and_closing_ends_the_players(window, path):
    editor = edit(window, path)
    tap(window, "D")
    estimate = editor.actions.difficulty.estimate
    wait_until(lambda: run(window, 0.02) or estimate.progress == 1, "the plays")
    assert words_shown(window).count("5/5") == len(SKILLS)
    assert set(estimate.last_cells()) <= {(0, column) for column in range(4)}
    assert estimate.last_cells().total() >= len(estimate.plays)
    paint(editor, (1, 0))
    tap(window, "D")
    assert multiprocessing.active_children()
    window.quit()
    assert not multiprocessing.active_children()


def test_closing_asks_and_only_discard_loses_the_work(window, path):
    editor = edit(window, path)
    paint(editor, (1, 0))
    window.on_close()
    window.on_close()
    choose(window, "Keep editing")
    assert screens(window) == [editor]
    tap(window, "ESCAPE")
    assert drafts(window)
    choose(window, "Discard")
    assert (screens(window), drafts(window), path.read_text()) == ([], [], LEVEL)

    paint(edit(window, path), (1, 0))
    window.on_close()
    choose(window, "Save")
    assert (screens(window), drafts(window)) == ([], [])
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
    assert load_levels(draft)[0].cells == first.document.history.design.to_level().cells


def test_discarded_work_is_unsaved_again_if_the_window_stays_open(window, path):
    other = path.with_name("other.toml")
    other.write_text(LEVEL)
    for each in (path, other):
        paint(edit(window, each), (1, 0))
    window.on_close()
    choose(window, "Discard")
    choose(window, "Keep editing")
    run(window, 0.1)
    tap(window, "ESCAPE")
    choose(window, "Save")
    assert load_levels(other)[0].bricks == 5


def test_closing_the_window_asks_once_for_each_editor(window, path):
    for _ in range(2):
        paint(edit(window, path), (1, 0))
    window.on_close()
    for _ in range(2):
        run(window, 0.1)
        choose(window, "Discard")
    assert (screens(window), drafts(window)) == ([], [])


def test_discarding_one_left_over_draft_offers_the_next(window, path):
    editors = [edit(window, path), edit(window, path)]
    for column, editor in enumerate(editors):
        editor.document.history.do(design_of("G" * (column + 1)))
        editor.on_crash()
    edit(window, path)
    choose(window, "Discard it")
    choose(window, "Discard it")
    assert (window.top.document.unsaved, drafts(window)) == (False, [])


@pytest.mark.parametrize("answer", ["Restore it", "Discard it"])
def test_a_draft_is_offered_though_its_file_has_an_error(window, path, answer):
    choose_level_to_edit(window.app)
    paint(edit(window, path), (1, 0))
    window.top.close()
    path.write_text("layout = 'RR")
    edit(window, path)
    choose(window, answer)
    if answer == "Restore it":
        ctrl(window, key.S)
        assert load_levels(path.with_name("level-2.toml"))[0].bricks == 5
        tap(window, "ESCAPE")
    assert (len(screens(window)), drafts(window), path.read_text()) == (1, [], "layout = 'RR")


@pytest.mark.parametrize("in_a_set", [False, True])
def test_discarded_work_is_no_longer_listed(window, path, in_a_set):
    edit(window, path.parent) if in_a_set else choose_level_to_edit(window.app)
    paint(edit(window, path), (1, 0))
    tap(window, "ESCAPE")
    assert drafts(window)
    window.app.store.background.submit("a slow disk", lambda: time.sleep(0.2))
    choose(window, "Discard")
    assert "Unsaved work" not in words_shown(window)


def test_a_level_of_a_set_is_chosen_and_saved_in_the_own_folder(window, tmp_path):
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
    assert load_levels(window.app.store.levels_folder / "Set-002.toml") == load_levels(path)[1:]
    assert path.read_text() == text


def test_a_set_is_made_ordered_and_listed_and_what_cannot_be_read_is_not(window):
    own = window.app.store.levels_folder
    (own / "broken.toml").write_text("layout = '%'")
    (own / "photos").mkdir()
    choose_level_to_edit(window.app)
    tap(window, "DOWN", "ENTER")
    fill_in(window, "The Castle", "Ada", None, "reef")
    for name in ("Gate", "Moat"):
        tap(window, "A")
        fill_in(window, name)
        assert window.top.board.theme.name == "reef"
        paint(window.top, (1, 1))
        tap(window, "ESCAPE")
        choose(window, "Save")
    window.on_key_press(key.UP, key.MOD_SHIFT)
    tap(window, "F2")
    fill_in(window, "Ditch")
    tap(window, "DELETE")
    ctrl(window, key.Z)
    levels = load_levels(own / "the-castle")
    assert [(level.name, level.author, level.bricks) for level in levels] == [
        ("Ditch", "Ada", 1),
        ("Gate", "Ada", 1),
    ]
    assert "reef" not in (own / "the-castle" / "gate.toml").read_text()
    tap(window, "ESCAPE")
    shown = words_shown(window)
    assert "The Castle" in shown
    assert not {"broken.toml", "photos"} & set(shown)
    (own / "broken.toml").unlink()
    edit(window, own)
    tap(window, "ENTER")
    assert window.top.set.path == own / "the-castle"


def test_a_controller_makes_a_level_from_the_title_screens_list(window):
    choose_level_to_edit(window.app)
    for name in ("a", "down", "rightshoulder", "a", "b", "a"):
        window.on_button(name)
    [level] = load_levels(window.app.store.levels_folder)
    assert [brick.color for _, brick in level.filled()] == [COLORS["red"]]
    for name in ("down", "down", "down", "a"):
        window.on_button(name)
    assert window.top.document.history.design.to_level() == level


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
    run(window, 0.02)
    window.on_text("64")
    tap(window, "ENTER")
    run(window, 0.02)
    tap(window, "END")
    paint(editor, (499, 63))
    level = editor.document.history.design.to_level()
    assert (level.name, level.author, level.rows, level.columns) == ("Tall", "Zoë", 500, 64)
    assert level.cells[499][63]
    tap(window, "HOME")
    ctrl(window, key.Z)
    assert editor.board.view.nearest((499, 0)) == (499, 0)


def test_it_warns_of_a_boss_phase_that_no_ball_can_hurt_until_that_is_mended(window, path):
    path.write_text("layout = '...e......'\nlegend.e.kind = 'boss'\nboss.phases = [{open = 'top'}]")
    survey = edit(window, path).board.survey
    assert "No ball can hurt the boss in phase 1" in words_shown(window)
    survey.update(Design.of(parse_toml(path.read_text().replace("top", "left"))))
    assert survey.unhurtable == []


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
    first = load_levels(path)
    names = "B R F E I S M P N C X V KEY_3 TAB SPACE BACKSPACE INSERT DELETE PLUS MINUS END Z Y"
    symbols = [getattr(key, name) for name in f"{names} UP DOWN LEFT RIGHT".split()]
    for step in range(800):
        x, y = dice.randrange(1280), dice.randrange(660)
        symbol, button = dice.choice(symbols), dice.choice([1, 1, 1, 2, 4])
        window.on_key_press(symbol, dice.choice([0, 0, key.MOD_CTRL, key.MOD_SHIFT]))
        dice.choice([window.on_mouse_press, window.on_mouse_release])(x, y, button, 0)
        window.on_mouse_motion(dice.randrange(-99, 1400), dice.randrange(-99, 800), 0, 0)
        window.on_key_release(symbol, 0)
        if step % 100 == 0:
            window.on_draw()
        if window.top is not editor:
            window.top.close()
        editor.on_update(0.01)
    history = editor.document.history
    assert parse_toml(to_toml(history.design.to_level())) == history.design.to_level()
    assert history.can_undo
    while history.can_undo:
        history.undo()
    assert [history.design.to_level()] == first


def test_a_bad_file_opens_no_editor(window, path):
    path.write_text("layout = '%'")
    assert not isinstance(edit(window, path), EditorScreen | Question)
    path.with_suffix(".zip").write_bytes(b"PK\x03\x04 and no more")
    edit(window, path.with_suffix(".zip"))
    assert not screens(window)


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
    assert screens(window) == [first, second]
    assert first.document.unsaved
    assert second.document.unsaved


def test_the_keys_work_the_board_wherever_the_mouse_has_been(window, path):
    editor = edit(window, path)
    use(window, "Eraser")
    point(window, *cell_at(editor, (0, 1)))
    point(window, *control(window, "Close").box.center)
    run(window, 0.1)
    tap(window, "DELETE")
    assert (editor.board.cursor, editor.document.unsaved) == (None, False)
    tap(window, "SPACE")
    assert window.top is editor
    assert editor.board.cursor


def test_no_arrow_changes_the_level(window, path):
    editor, luck = edit(window, path), Random(1)
    for _ in range(60):
        tap(window, *[luck.choice(("UP", "DOWN", "LEFT", "RIGHT"))] * luck.randint(1, 8))
    assert not editor.document.history.can_undo


def test_shift_does_not_end_a_drag(window, path):
    editor = edit(window, path)
    window.on_mouse_press(*window.stage.to_pixels(*cell_at(editor, (1, 0))), 1, 0)
    tap(window, "LSHIFT", modifiers=key.MOD_SHIFT)
    assert editor.board.gesture


def test_enter_accepts_a_form_after_a_word_is_picked(window, path):
    editor = edit(window, path)
    tap(window, "N")
    use(window, "…")
    use(window, "reef")
    tap(window, "ENTER")
    assert (window.top, editor.document.history.design.details.theme) == (editor, "reef")

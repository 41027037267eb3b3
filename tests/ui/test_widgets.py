"""The widgets, on screens made for the test."""

import re
from functools import partial

import pytest

from tests.examples import ROOT
from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from arcade import MOUSE_BUTTON_RIGHT, key

from breakout.ui.screen import Screen
from breakout.ui.widgets.buttons import Button, Choice, Slider
from breakout.ui.widgets.card import Card
from breakout.ui.widgets.layout import Columns, Grid, share
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.text import Line, Text
from breakout.ui.widgets.text_field import TextField
from tests.ui.driving import (
    choose,
    click,
    control,
    focused,
    point,
    press,
    run,
    scroll,
    show,
    tap,
    words_shown,
)


def holding(window, content):
    screen = show(window, type("Made", (Screen,), {"content": lambda screen: content()}))
    run(window, 1 / 64)
    window.on_draw()
    return screen


@pytest.mark.parametrize(
    ("room", "lengths"),
    [(400, [50, 100, 250]), (250, [50, 100, 100]), (170, [50, 60, 60]), (45, [25, 10, 10])],
)
def test_what_grows_takes_the_spare_room_and_the_longest_gives_way_first(room, lengths):
    spans = (50, 50), (20, 100), (20, 200)
    assert share(spans, [False, False, True], room) == pytest.approx(lengths, abs=0.2)


def test_a_card_is_as_high_as_what_it_holds_until_it_must_scroll(window):
    heights = []
    for count in (1, 2, 3, 40):
        labels = [f"Button {number}" for number in range(count)]
        screen = holding(
            window, lambda labels=labels: Card("A", *(Button(n, print) for n in labels))
        )
        heights.append(screen.widgets.root.children[0].box.height)
    assert heights[1] - heights[0] == pytest.approx(heights[2] - heights[1])
    assert heights[0] < heights[1] < heights[3] <= 720
    assert "Button 39" not in words_shown(window)
    tap(window, "UP")
    assert (focused(window), "Button 39" in words_shown(window)) == ("Button 39", True)


def test_columns_and_grids_reflow_in_a_narrow_window_at_the_same_size_of_text(window, monkeypatch):
    def content():
        return Columns(
            Grid(Button(str(n), print).wide(140) for n in range(4)), Button("Last", print)
        )

    screen = holding(window, content)
    for size, rows in (((1280, 720), 1), ((480, 720), 3)):
        monkeypatch.setattr(window, "get_framebuffer_size", lambda size=size: size)
        window.on_draw()
        assert len({each.box.y for each in screen.widgets.controls}) == rows
        assert window.stage.scale > 0.83


def test_text_wraps_and_loses_nothing_but_one_line_is_cut_short(window):
    words = "Some words. " * 9 + "/a/path" * 20
    holding(window, lambda: Card("", Text(words), Line(words)))
    *lines, cut = words_shown(window)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")
    assert re.fullmatch(r"Some words\. Some .*…", cut)


def test_the_focus_stays_with_its_control_when_another_comes_or_goes(window):
    extra = []
    holding(
        window,
        lambda: Card(
            "", Button("New", print) if extra else None, Button("A", print), Button("B", print)
        ),
    )
    tap(window, "DOWN")
    extra.append(1)
    assert focused(window) == "B"


def test_only_the_left_button_presses_and_a_disabled_button_does_nothing(window):
    done = []

    def button(label, **options):
        return Button(label, lambda: done.append(label), **options)

    holding(
        window,
        lambda: Card("", button("A", keys="F2", button="x"), button("B", keys="B", enabled=False)),
    )
    click(window, *control(window, "A").box.center, MOUSE_BUTTON_RIGHT)
    click(window, *control(window, "B").box.center)
    tap(window, "B", "ENTER")
    tap(window, "F2", modifiers=key.MOD_CTRL)
    assert done == []
    click(window, *control(window, "A").box.center)
    tap(window, "F2", "ENTER")
    press(window, "x", "a")
    assert done == ["A"] * 5


def test_a_held_key_repeats_and_stops_at_the_end_of_a_menu(window):
    holding(window, lambda: Card("", *(Button(str(number), print) for number in range(6))))
    window.on_key_press(key.DOWN, 0)
    run(window, 0.3)
    assert focused(window) == "1"
    run(window, 2)
    assert focused(window) == "5"
    tap(window, "DOWN")
    assert focused(window) == "0"


def test_a_choice_and_a_slider_go_both_ways_by_key_and_by_mouse(window):
    turns, values = [], []
    holding(
        window,
        lambda: Card(
            "",
            Choice("Choice", "x", turns.append),
            Slider("Slider", "50", 50, range(0, 101, 10), values.append),
        ),
    )
    tap(window, "LEFT", "RIGHT", "DOWN", "LEFT", "RIGHT")
    for arrow in ("◄", "►"):
        parts = control(window, "Choice").walk()
        click(
            window, *next(each for each in parts if getattr(each, "text", "") == arrow).box.center
        )
    box = control(window, "Slider").box
    click(window, box.x + 20, box.center[1])  # On its label.
    window.on_mouse_press(*window.stage.to_pixels(box.right - 140, box.center[1]), 1, 0)
    point(window, 0, 0)
    assert (turns, values[:2], values[3:]) == ([-1, 1, -1, 1], [40, 60], [0])


@pytest.mark.parametrize("cell_width", [None, 120])
def test_a_list_makes_only_what_is_in_view_and_keeps_its_selection_there(window, cell_width):
    chosen = []
    rows = ListView(lambda index: Line(f"#{index}"), chosen.append, cell_width=cell_width)
    rows.fill(100_000)
    holding(window, lambda: Card("", rows))

    def is_in_view():
        return (
            f"#{rows.index}" in words_shown(window)
            and rows.view.contains(*rows.focus_box[:2])
            and rows.focus_box.bottom < rows.view.bottom
        )

    for name in ["DOWN"] * 20 + ["PAGEDOWN", "PAGEDOWN", "UP", "PAGEUP"] + ["UP"] * 17:
        tap(window, name)
        assert is_in_view()
    scroll(window, *rows.box.center, -50)
    assert not is_in_view()
    tap(window, "DOWN")
    assert is_in_view()
    assert len(rows.children) < 80
    click(window, *rows.box_of(rows.index + 1).center)
    assert chosen == [rows.index]
    click(window, rows.bar.center[0], rows.bar.bottom - 0.6)
    assert any(len(words) == len("#99999") for words in words_shown(window))


def test_a_field_is_typed_in_and_its_letters_are_no_shortcuts(window):
    done = []
    field = TextField("Name", "Old", submit=lambda: done.append(field.text), longest=5)
    holding(window, lambda: Card("", field, Button("Save", print, keys="S")))
    window.on_text(" ")
    assert field.text == "Old"
    tap(window, "S")
    window.on_text("sno\tw")
    tap(window, "LEFT", "BACKSPACE", "HOME", "DELETE")
    window.on_text("Kitten")
    point(window, *control(window, "Save").box.center)
    tap(window, "ENTER")
    assert done == ["Kitnw"]


def test_a_controller_spells_with_keys_on_the_screen(window):
    field = TextField("Name")
    screen = holding(window, lambda: Card("", Button("First", print), field))
    press(window, "down", "a", "a", "right", "a", "a", "x", "y", "down", "a", "b")
    assert (field.text, window.top, focused(window)) == ("Ab l", screen, "Name")


def test_the_screen_in_the_guide_is_short_and_works(window):
    guide = (ROOT / "docs/contributing.md").read_text(encoding="utf-8")
    [source] = re.findall(r"## Add a screen.*?```python\n(.*?)```", guide, re.DOTALL)
    exec(source, names := {})
    below = show(window, Screen)
    show(window, names["DiceScreen"])
    tap(window, "DOWN", "RIGHT")
    choose(window, "Roll")
    assert any(re.fullmatch("[1-6] [1-6] [1-6]", words) for words in words_shown(window))
    choose(window, "Back")
    assert (window.top, len(source.splitlines()) <= 20) == (below, True)


def test_shift_counts_in_a_shortcut_except_on_digits_and_signs(window):
    done = []
    keys = "Ctrl+Z", "Del", "1", "Plus"
    holding(window, lambda: Card("", *(Button(k, partial(done.append, k), keys=k) for k in keys)))
    tap(window, "Z", modifiers=key.MOD_CTRL | key.MOD_SHIFT)
    tap(window, "DELETE", "KEY_1", "PLUS", modifiers=key.MOD_SHIFT)
    tap(window, "S", modifiers=key.MOD_CTRL)
    assert (done, focused(window)) == (["1", "Plus"], "Ctrl+Z")


def test_the_focus_goes_along_when_a_page_is_turned(window):
    holding(window, lambda: Card("", *(Button(f"Row {number}", print) for number in range(40))))
    tap(window, "PAGEDOWN")
    assert "Row 0" not in words_shown(window)
    assert focused(window) in words_shown(window)


def test_the_letter_that_moves_the_focus_to_a_field_is_not_typed(window):
    field = TextField("Name", "Ada")
    holding(window, lambda: Card("", Button("First", print), field))
    tap(window, "S")
    window.on_text("s")
    assert (field.has_focus, field.text) == (True, "Ada")


def test_a_held_button_does_not_repeat_an_action_that_forbids_it(window):
    turns = []

    def turn(way):
        turns.append(way)
        window.hand_input_to_top()  # As full screen does.

    holding(window, lambda: Card("", Choice("Full screen", "Off", turn)))
    window.on_key_press(key.RIGHT, 0)
    run(window, 1)
    assert turns == [1]

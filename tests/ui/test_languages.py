"""The setting, and text in other scripts. test_every_screen.py walks each language."""

import gzip
import json

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from breakout.art.text import line_width
from breakout.language import languages, speak, spoken, tr
from breakout.ui.editor.fields import value_field
from breakout.ui.languages import has_font, use_language
from breakout.ui.options.settings import SettingsScreen
from breakout.ui.widgets.text import fit
from tests.art.fonts import needs_chinese, only_fonts_in
from tests.ui.driving import choose, control, run, says, show, tap, words_shown
from tests.ui.tour import Tour


def turn_to(window, code):
    codes = ["", *languages()]
    for _ in codes[codes.index(window.app.settings.language) : codes.index(code)]:
        choose(window, "Language")
    run(window, 0.1)


def test_the_setting_changes_a_paused_game_at_once_and_is_kept(window, breakout_home):
    Tour(window, name="")._play(1)
    tap(window, "P")
    run(window, 1, fps=8)
    choose(window, "Settings")
    assert control(window, "Language").value == "System"
    turn_to(window, "ru")
    assert (window.caption, says(window, "Русский")) == ("Breakout - Настройки", True)
    tap(window, "ESCAPE")
    assert says(window, tr("Leave the game"))
    choose(window, "Resume")
    assert (window.top.caption, says(window, "Радуга")) == ("Уровень 2", True)
    window.app.store.flush()
    assert json.loads((breakout_home / "settings.json").read_bytes())["language"] == "ru"


@pytest.mark.parametrize("code", ["de", "ru"])
def test_the_game_starts_in_the_systems_language(code, monkeypatch, request):
    monkeypatch.setenv("LANGUAGE", code)
    window = request.getfixturevalue("window")
    assert (spoken(), window.app.settings.language) == (code, "")


def test_a_language_with_no_font_is_listed_with_what_to_install(window, tmp_path):
    with only_fonts_in(tmp_path):
        show(window, SettingsScreen)
        turn_to(window, "ja")
        assert (spoken(), control(window, "Language").value) == ("en", "Japanese")
        assert says(window, "Japanese needs a font.")
        turn_to(window, languages()[-1])
        assert says(window, "Chinese needs a font.")


@pytest.mark.parametrize(
    ("code", "shown", "typed"),
    [("en", "1.125", "412,300"), ("de", "1,125", "412.300"), ("fr", "1,125", "412 300")],
)
def test_the_editor_reads_numbers_as_the_language_writes_them(code, shown, typed):
    speak(code)
    field = value_field("", 1.125, float)
    assert field.text == shown
    assert (field.read(shown), field.read(typed)) == (1.125, 412_300)
    for sign in ".,":
        assert [field.read(text.replace(".", sign)) for text in ("0.125", "5.000")] == [0.125, 5000]


def test_a_japanese_font_is_not_taken_for_a_chinese_one(monkeypatch):
    def in_japanese_font(text):
        return "?" not in text.encode("shift_jis", "replace").decode("shift_jis")

    monkeypatch.setattr("breakout.ui.languages.can_show", in_japanese_font)
    assert (has_font("ja"), has_font("zh_CN")) == (True, False)


def test_nothing_that_is_stored_is_translated(window, breakout_home):
    use_language("ru", pytest.fail)
    tour = Tour(window, name="")
    for stop in (tour.title, tour.scores, tour.a_run, tour.race):
        window.app.screens.return_to(window.app.screens.home)
        for _ in stop():
            assert words_shown(window)
    window.app.devices.bindings.rebind("left", ord(" "))
    window.app.store.save_settings()
    window.quit()
    window.app.store.flush()
    files = [path for path in breakout_home.rglob("*.*") if path.suffix != ".lock"]
    assert {path.suffix for path in files} == {".json", ".save", ".replay"}
    for path in files:
        data = path.read_bytes() if path.suffix == ".json" else gzip.decompress(path.read_bytes())
        assert [each for each in path.name + data.decode() if "\u0400" <= each <= "\u04ff"] == []


@needs_chinese
@pytest.mark.parametrize(
    ("text", "across", "lines"),
    [
        ("打碎所有砖块", 4, ["打碎所有", "砖块"]),
        ("打碎砖块。接住球", 4, ["打碎砖", "块。接住", "球"]),
        ("これは「ボール」です", 4, ["これは", "「ボー", "ル」です"]),
        ("あたりショット", 4, ["あたり", "ショット"]),
        ("按一下Space键", 4, ["按一下", "Space键"]),
    ],
)
def test_it_wraps_without_spaces_but_keeps_marks_and_words_whole(text, across, lines):
    room = round(line_width("打" * across, 20, "regular"))
    assert fit(text, 20, 14, "regular", room, 20) == (20, tuple(lines))


@needs_chinese
def test_text_that_is_cut_short_gains_no_spaces():
    assert fit("一二三四五六七八九十", 20, 20, "regular", 80, 2)[1] == ("一二三四", "五六七…")

"""Messages, the catalogues that translate them, and the choice of a language."""

import ast
import os
import plistlib
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from breakout import campaign, language, new_run, translating
from breakout.formats import parse_toml
from breakout.language import (
    and_list,
    as_date,
    as_number,
    as_percent,
    languages,
    or_list,
    read_catalogue,
    speak,
    spoken,
    title_of,
    tr,
    tr_count,
)
from breakout.ui.languages import language_for, language_name, use_language
from breakout.ui.wording import boss_name, level_hint, level_name, set_name, theme_context
from tests.examples import ROOT

template = cache(translating.template)
BRICKS = "{count} brick", "{count} bricks"


@pytest.fixture
def catalogues(tmp_path, monkeypatch):
    """A folder of its own, with German alone."""
    shutil.copy(language.CATALOGUES / "de.po", tmp_path)
    for module in (language, translating):
        monkeypatch.setattr(module, "CATALOGUES", tmp_path)
    monkeypatch.setattr(translating, "template", template)
    monkeypatch.setattr(language, "_compiled", language._compiled.__wrapped__)
    languages.cache_clear()
    yield tmp_path
    languages.cache_clear()


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_the_shipped_languages():
    assert {"en", "de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN"} <= set(languages())


@pytest.mark.parametrize("code", languages()[1:])
def test_every_message_is_translated_and_keeps_its_places(code):
    """`python -m breakout.translating` puts new messages into the catalogues."""
    catalogue = read_catalogue(code)
    assert translating.untranslated(catalogue, template()) == []
    assert list(translating.faults(catalogue, template())) == []


@pytest.mark.parametrize(
    ("message", "translation", "fault"),
    [
        ("Level {number}", "Level", "has other places"),
        ("Level {number}", "Level {nummer}", "has other places"),
        ("Level {number}", "Level {number}}", "has other places"),
        (BRICKS, ("{count} Stein",), "needs all 2 plural forms"),
        (BRICKS, ("{count} Stein", ""), "needs all 2 plural forms"),
        (BRICKS, ("ein Stein", "{count} Steine"), "has other places"),
        ("Long gone", "Längst weg", "is no longer in the game"),
    ],
)
def test_a_fault_in_a_catalogue_is_found(message, translation, fault):
    catalogue = read_catalogue("de")
    catalogue.delete(message)
    catalogue.add(message, translation)
    [found] = translating.faults(catalogue, template())
    assert fault in found


def test_a_message_that_is_gone_empty_or_fuzzy_is_missing():
    catalogue = read_catalogue("de")
    catalogue.delete("Back")
    catalogue["Help"].string = ""
    catalogue["Quit"].flags.add("fuzzy")
    assert sorted(translating.untranslated(catalogue, template())) == ["Back", "Help", "Quit"]


def test_no_call_hides_its_message_from_the_catalogues():
    """Babel would pass over an f-string, or the second half of `a if b else c`."""
    places = {"tr": [0], "tr_later": [0], "tr_in": [0, 1], "tr_count": [0, 1]}
    hidden = []
    for path in (ROOT / "breakout").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        for call in ast.walk(ast.parse(source)) if "breakout.language" in source else ():
            name = isinstance(call, ast.Call) and getattr(call.func, "id", "")
            words = [call.args[index] for index in places.get(name, ())]
            if any(isinstance(each, ast.JoinedStr | ast.IfExp | ast.BinOp) for each in words):
                hidden.append(ast.unparse(call))
            elif words and all(isinstance(each, ast.Constant) for each in words):
                context = words.pop(0).value if name == "tr_in" else None
                hidden += [] if template().get(words[0].value, context) else [ast.unparse(call)]
    assert hidden == []


@pytest.mark.parametrize("ruleset", ["modern-1", "modern-2"])
def test_the_levels_of_runs_are_in_the_catalogues(ruleset):
    for level in (level for seed in range(8) for level in new_run(seed, ruleset=ruleset).levels):
        for words in filter(None, (level.name, level.hint)):
            assert template().get(words, theme_context(level.theme))


def test_plurals_follow_the_language():
    def forms(*counts):
        return [tr_count(*BRICKS, count).removeprefix(str(count)) for count in counts]

    assert forms(0, 1, 2) == [" bricks", " brick", " bricks"]
    speak("ru")
    assert len(set(forms(1, 2, 5))) == 3
    assert forms(21, 22, 11) == forms(1, 2, 5)
    speak("fr")
    assert forms(0) == forms(1) != forms(2)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["1,234,567.5", "80%", "25 Dec 2026", "a, b and c", "a or b"]),
        ("de", ["1.234.567,5", "80\xa0%", "25.12.2026", "a, b und c", "a oder b"]),
        ("zh_CN", ["1,234,567.5", "80%", "2026年12月25日", "a、b和c", "a或b"]),
    ],
)
def test_numbers_dates_and_lists_follow_the_language(code, expected):
    speak(code)
    day = as_date(date(2026, 12, 25))
    assert [as_number(1234567.5), as_percent(0.8), day, and_list("abc"), or_list("ab")] == expected
    assert tr("{score}", score=1234567.5) == expected[0]
    assert as_number(1234567.5, decimals=2) == expected[0] + "0"


def test_what_fills_a_place_stays_text():
    speak("de")
    assert tr("{a} {b} {", a="{b}", b="Back") == "{b} Back {"
    assert tr("") == ""


def test_only_the_games_own_names_are_translated():
    own, rainbow, queen = (
        parse_toml('name = "Rainbow"\ntheme = "meadow"\nlayout = "R"'),
        *campaign()[1:8:6],
    )
    speak("de")
    assert (level_name(rainbow), level_name(own), level_hint(own)) == ("Regenbogen", "Rainbow", "")
    assert (boss_name(queen), title_of("powder-keg")) == ("Bienenkönigin", "Pulverfass")
    assert (set_name("Campaign"), set_name("Settings")) == ("Kampagne", "Settings")
    assert set_name("Daily run 2026-12-25").endswith("25.12.2026")
    assert set_name("Daily run 20261225") == "Daily run 20261225"
    assert set_name("Campaign", key="0123abcd") == "Campaign"
    for level in (*new_run(1).levels, *new_run(1, ruleset="modern-1").levels):
        assert level_name(level) != level.name == level_name(replace(level, author="Ann"))
    assert (rainbow.name, campaign()[1].name) == ("Rainbow", "Rainbow")


@pytest.mark.parametrize(
    ("setting", "variables", "code"),
    [
        ("", {"LANG": "de_AT.UTF-8"}, "de"),
        ("", {"LANG": "pt_PT"}, "pt_BR"),
        ("", {"LANG": "de@euro"}, "de"),
        ("", {"LANG": "de_DE", "LANGUAGE": "eo"}, "de"),
        ("", {"LANG": "de_DE", "LC_ALL": "ru_RU.UTF-8"}, "ru"),
        ("", {"LANG": "de_DE", "LANGUAGE": "eo:fr:de"}, "fr"),
        ("", {"LANGUAGE": "en_US:de"}, "en"),
        ("", {"LANG": "C.UTF-8"}, "en"),
        ("", {}, "en"),
        ("es", {"LANG": "de_DE"}, "es"),
        ("en", {"LANG": "de_DE"}, "en"),
        ("../gone", {"LANG": "de_DE"}, "de"),
    ],
)
def test_the_systems_language_is_the_default(monkeypatch, setting, variables, code):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(os, "environ", variables)
    assert language_for(setting) == code


def test_a_mac_names_its_languages_in_its_preferences(monkeypatch, user_home):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert language_for("") == "en"
    path = user_home / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    chosen = {"AppleLanguages": ["eo", "zh-Hans-US", "en-US"]}
    path.write_bytes(plistlib.dumps(chosen, fmt=plistlib.FMT_BINARY))
    assert language_for("") == "zh_CN"


def test_one_file_adds_a_language(catalogues, capsys):
    assert translating.main(["it"]) == 1
    assert f"it.po: {len(template()):,} messages to translate" in capsys.readouterr().out
    assert "msgstr[0] is for counts such as 1.\n" in (catalogues / "it.po").read_text("utf-8")
    edit(catalogues / "it.po", '\nmsgid "Back"\nmsgstr ""', '\nmsgid "Back"\nmsgstr "Indietro"')
    translating.main(["it"])
    languages.cache_clear()
    use_language("it", pytest.fail)
    assert (language_name("it"), tr("Back"), tr("Settings")) == ("Italiano", "Indietro", "Settings")


@pytest.mark.parametrize("code", ["en", "pt-PT", "italian", "IT", "it.po", "xx"])
def test_only_a_languages_code_starts_a_catalogue(catalogues, code):
    assert translating.main([code]) == 1
    assert [path.name for path in catalogues.iterdir()] == ["de.po"]


def test_a_catalogue_reads_alike_as_windows_saves_it(catalogues):
    path = catalogues / "de.po"
    path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    speak("de")
    assert tr("Back") == "Zurück"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("de", 'msgid "Back"\nmsgstr "Zurück"'.encode("cp1252")),
        ("de", b'msgid "Back"\nstray words'),
        ("de", b'msgid "Back"\nmsgstr "Retour'),
        ("de", b'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n !=;"'),
        ("german", b""),
    ],
)
def test_a_damaged_catalogue_is_named_and_english_stands_in(catalogues, name, content):
    (catalogues / f"{name}.po").write_bytes(content)
    warnings = []
    use_language(name, warnings.append)
    [warning] = warnings
    assert (spoken(), warning.startswith(f"{name}.po cannot be read: ")) == ("en", True)
    assert translating.main([name]) == 1
    assert (catalogues / f"{name}.po").read_bytes() == content


def test_the_commands_stay_english(breakout_home):
    def output():
        command = [sys.executable, "-m", "breakout", "check", "levels/02-rainbow.toml"]
        return subprocess.check_output(command, cwd=ROOT, env={**os.environ, "LANGUAGE": "de"})

    settings = '{"kind": "breakout-settings", "format": 3, "language": "de"}'
    (breakout_home / "settings.json").write_text(settings)
    assert b"1 level" in output()

"""Scripts that the bundled font lacks. CI has Debian's fonts-noto-cjk."""

import shutil
import string

import pytest

from breakout.art import fonts
from breakout.art.fonts import can_show, in_fonts
from breakout.art.text import line_width, text_image
from breakout.language import languages, read_catalogue, speak
from tests.art.fonts import needs_chinese, only_fonts_in

BOX = "\U0010fffd"


def families(text, face="regular"):
    return [(piece, *font.getname()) for piece, font in in_fonts(text, 20, face)]


@needs_chinese
@pytest.mark.parametrize("face", ["regular", "bold", "title", "mono"])
def test_a_chinese_name_is_drawn_in_any_language(face):
    pictures = {text_image(f"A{each}b", 24, face).tobytes() for each in f"长城{BOX}"}
    assert len(pictures) == 3
    assert line_width("A长城b", 24, face) == pytest.approx(line_width("Ab", 24, face) + 48, abs=2)
    right_half = text_image("长城长城b", 24, face).getchannel("A").getbbox()[2]
    assert right_half > 4 * 24


@needs_chinese
@pytest.mark.posix("Debian's fonts")
def test_each_language_has_its_own_shapes_of_a_character():
    assert families("a直", "bold") == [
        ("a", "Liberation Sans", "Bold"),
        ("直", "Noto Sans CJK SC", "Bold"),
    ]
    speak("ja")
    assert families("直") == [("直", "Noto Sans CJK JP", "Regular")]


@needs_chinese
def test_a_font_of_any_name_is_found_among_damaged_ones(tmp_path):
    [(_, found)] = in_fonts("长", 20, "regular")
    (tmp_path / "deep").mkdir()
    shutil.copy(found.path, tmp_path / "deep/Unheard Of.TTC")
    (tmp_path / "a.ttf").write_text("not a font")
    with only_fonts_in(tmp_path):
        assert not can_show("\N{CJK UNIFIED IDEOGRAPH-30000}")
        assert can_show("长城")
        assert not can_show(BOX)


def test_with_no_font_for_a_script_it_is_searched_for_once(tmp_path, monkeypatch):
    (tmp_path / "a.ttf").write_text("not a font")
    tried, has = [], fonts._has
    monkeypatch.setattr(
        fonts, "_has", lambda family, each: tried.append(family) or has(family, each)
    )
    with only_fonts_in(tmp_path):
        assert [piece for piece, *_ in families("a长里门间")] == ["a长里门间"]
        assert (can_show("Zoë Ωμέγα Жук"), can_show("长")) == (True, False)
    assert len([*filter(None, tried)]) == 1


@pytest.mark.parametrize("code", languages()[1:])
def test_every_character_of_a_catalogue_has_a_glyph(code, tmp_path):
    """A language that the bundled font can name needs no other."""
    words = "".join("".join(each.string) for each in read_catalogue(code) if each.id)
    used = "".join(set(words) - set(string.whitespace))
    with only_fonts_in(tmp_path):
        lacking = [each for each in used if not can_show(each)]
    if len(lacking) > 100:
        if not can_show(max(lacking, key=words.count)):
            pytest.skip(f"it needs a font for {code}")
        speak(code)
        lacking = [each for each in lacking if not can_show(each)]
    assert lacking == []

import os

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdfium2 import PdfDocument

from shipsheet._drawing import fonts
from shipsheet._drawing.faces import BOLD, REGULAR
from shipsheet._drawing.pdf import paint_pdf
from shipsheet._drawing.shapes import Page, TextLine
from shipsheet._drawing.svg import paint_svg

RUNE = "ᚠ"  # in none of our fonts, the extra's included


@pytest.fixture(autouse=True)
def _no_extra_fonts(monkeypatch):
    monkeypatch.delenv("SHIPSHEET_FONTS", raising=False)


@pytest.fixture
def rune_font(tmp_path):
    """A font whose one letter is a triangle, one em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((500, 700))
    pen.lineTo((1000, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "rune"])
    builder.setupCharacterMap({ord(RUNE): "rune"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "rune": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "rune": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Rune", "styleName": "Regular", "psName": "Rune"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(tmp_path / "my runes.ttf")
    return tmp_path / "my runes.ttf"


@pytest.mark.parametrize("text", ["Żółw", "Пётр Великий", "Ἀργώ", "2 × ½ – ±", "a\tb\u200b\u00a0"])
def test_the_main_font_has_european_scripts(text):
    assert fonts.missing_letters(text) == ""
    assert fonts.font_files_for(text) == []


def test_a_missing_letter_is_named_once_and_is_never_an_empty_box():
    assert fonts.missing_letters(f"a{RUNE}b{RUNE}") == RUNE
    assert fonts.runs(f"a{RUNE}") == [(REGULAR.file, "a?")]


def test_a_loose_accent_joins_its_letter():
    assert fonts.runs("e\u0301", "bold") == [(BOLD.file, "é")]


def test_a_heading_is_drawn_and_measured_in_spaced_capitals():
    assert fonts.runs("Straße", "heading") == [(BOLD.file, "STRASSE")]
    spacing = fonts.text_width("Straße", 10, "heading") - fonts.text_width("STRASSE", 10, "bold")
    assert spacing == pytest.approx(7 * 0.04 * 10 * 25.4 / 72)


def test_the_users_own_font_fills_a_gap(rune_font, monkeypatch):
    without = fonts.text_width(RUNE, 72)
    monkeypatch.setenv("SHIPSHEET_FONTS", f"{rune_font}{os.pathsep}")
    page = Page(100, 100, (TextLine(10, 20, f"a{RUNE}b", 10),))

    assert fonts.missing_letters(RUNE) == ""
    assert fonts.font_files_for(f"é{RUNE}") == [rune_font]
    assert without < fonts.text_width(RUNE, 72) == pytest.approx(25.4)
    assert PdfDocument(paint_pdf([page], ""))[0].get_textpage().get_text_range() == f"a{RUNE}b"
    assert "500 -700" in paint_svg(page)


@pytest.mark.parametrize(("content", "reason"), [(None, "No such file"), (b"x", "not a TrueType")])
def test_a_bad_font_file_is_named(content, reason, tmp_path, monkeypatch):
    file = tmp_path / "bad.ttf"
    if content:
        file.write_bytes(content)
    monkeypatch.setenv("SHIPSHEET_FONTS", str(file))
    with pytest.raises(fonts.FontError, match=rf"bad\.ttf.*SHIPSHEET_FONTS.*{reason}"):
        fonts.missing_letters(RUNE)


def test_the_cjk_extra_has_all_three_scripts():
    pytest.importorskip("rendercv_fonts")
    assert fonts.missing_letters("长城 やまと 거북선") == ""

"""`--css FILE`: WeasyPrint prints the HTML in a club's own style."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pdfplumber
import pytest

import shipsheet
from shipsheet._documents.html import fonts, pdf
from support.paper import MM, print_faults, text_of
from support.ships import ROOT, run

WITHOUT_PANGO = """
import cffi, sys
def refuse(self, name, flags=0):
    raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
from shipsheet._cli.main import main
sys.exit(main(sys.argv[1:]))
"""
SHIP = "expanse/donnager"


@pytest.fixture
def css(folder):
    Path("club.css").write_text("article { --accent: #00ff00 }\nh1::after { content: ' of Żagań' }")
    return Path("club.css")


@pytest.mark.pango
@pytest.mark.parametrize("command", ["cards", "ranges"])
def test_a_club_restyles_the_pdf(capsys, css, command):
    result = run(capsys, command, SHIP, "--css", css, "--paper", "letter", "-o", "a.pdf")

    made = Path("a.pdf").read_bytes()
    assert (result.status, result.err) == (0, "")
    assert "THE EXPANSE FOR FULL THRUST OF ŻAGAŃ" in text_of(made)
    assert print_faults(made) == []
    with pdfplumber.open(io.BytesIO(made)) as book:
        assert book.pages[0].width == pytest.approx(8.5 * 72, abs=0.1)
        assert (0, 1, 0) in {letter["non_stroking_color"] for letter in book.chars}
        assert all("Fira" in letter["fontname"] for letter in book.chars)


@pytest.mark.pango
@pytest.mark.parametrize(
    ("size", "paper"), [("poker", (63.5, 88.9)), ("tarot", (70, 120)), ("index", (76.2, 127))]
)
def test_each_restyled_card_is_a_page_of_its_own_size_with_no_page_number(css, size, paper):
    made = shipsheet.render_cards(SHIP, size=size, css=css)

    with pdfplumber.open(io.BytesIO(made)) as book:
        assert {(round(p.width / MM, 1), round(p.height / MM, 1)) for p in book.pages} == {paper}
        assert f"1 / {len(book.pages)}" not in book.pages[0].extract_text()


@pytest.mark.pango
@pytest.mark.parametrize(
    "rule",
    [
        "@import 'private.css';",
        "h1 { background: url(private.css) }",
        "h1 { background: url(FOLDER/private.css) }",
        "@font-face { font-family: x; src: url(FOLDER/private.css) }",
    ],
)
def test_a_style_sheet_can_read_no_other_file(capsys, css, rule):
    Path("private.css").write_text("h1::after { content: 'Launch codes' }")
    css.write_text("/* Ours */\n" + rule.replace("FOLDER", Path.cwd().as_uri()))

    result = run(capsys, "ranges", SHIP, "--css", css, "-o", "a.pdf")

    assert result.status == 1
    assert result.err.startswith("club.css:2:1: error: a style sheet may not read")
    assert not Path("a.pdf").exists()


@pytest.mark.pango
def test_a_rule_that_is_ignored_is_reported_with_its_line(capsys, css):
    css.write_text("h1 { color: red }\nh2 { colour: red }")

    result = run(capsys, "ranges", SHIP, "--css", css, "-o", "a.pdf")

    assert result.status == 0
    assert result.err.startswith("club.css: warning: Ignored `colour: red ` at 2:6")


def test_a_missing_style_sheet_is_named(capsys, folder):
    result = run(capsys, "cards", SHIP, "--css", "lost.css")

    assert (result.status, result.err[:40]) == (1, "lost.css:1:1: error: cannot read this fi")


def test_a_style_sheet_is_not_ignored_for_csv(capsys, css):
    assert run(capsys, "ranges", SHIP, "--css", css, "--format", "csv").status == 2
    with pytest.raises(ValueError, match="not CSV"):
        shipsheet.render_ranges(SHIP, format="csv", css=css)


def without_pango(*words):
    path = {"PYTHONPATH": str(ROOT / "generator")}
    argv = [sys.executable, "-c", WITHOUT_PANGO, *words]
    return subprocess.run(argv, capture_output=True, text=True, env=os.environ | path, check=True)


def test_without_pango_the_restyled_pages_come_as_html(css):
    done = without_pango("cards", SHIP, "--css", css, "-o", "a.pdf")

    assert done.stdout == "a.html\n"
    assert done.stderr.startswith(str(shipsheet.PangoMissingError()))
    assert "of Żagań" in Path("a.html").read_text("utf-8")


def test_a_whole_pack_needs_no_pango(folder):
    done = without_pango("pack", "expanse/ceres-run", "-o", "a.pdf")

    assert (done.stdout, done.stderr) == ("a.pdf\n", "")
    text = text_of(Path("a.pdf").read_bytes())
    assert all(words in text for words in ("VECTOR MOVEMENT", "MISSILES THAT GET PAST PDS"))


@pytest.mark.parametrize(
    ("platform", "advice"), [("linux", "apt install"), ("darwin", "brew"), ("win32", "MSYS2")]
)
def test_the_advice_suits_the_platform(monkeypatch, platform, advice):
    monkeypatch.setattr(pdf.sys, "platform", platform)

    assert advice in str(shipsheet.PangoMissingError())


@pytest.mark.pango
@pytest.mark.parametrize("harfbuzz_subset", [True, False])
def test_the_same_bytes_on_another_day(monkeypatch, css, harfbuzz_subset):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    if not harfbuzz_subset:
        monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)

    today = shipsheet.render_ranges(SHIP, css=css)
    monkeypatch.setattr("time.time", lambda: 2e9)
    fonts._data_url.cache_clear()

    assert shipsheet.render_ranges(SHIP, css=css) == today
    assert "SOURCE_DATE_EPOCH" not in os.environ
